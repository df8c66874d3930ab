"""What the stage shows of a game's word list."""

from functools import lru_cache

from game.rules.game import Game
from game.rules.setup import Setup
from game.screens.names import PRACTICE
from game.storage.stores import Storage
from game.storage.word_lists import catalogue
from game.text import language, listed, say
from game.words.languages import ENGLISH, languages
from game.words.letters import alphabetical
from game.words.lexicon import Lexicon

IN_VIEW = 200  # nobody knows which words are in so short a list, so they are shown


def words_in_view(game: Game) -> tuple[str, ...]:
    """The words to show beside the board: those of a short list that is played alone."""
    if game.word_list.language or game.setup.id == PRACTICE:
        return ()
    return _playable(game.word_list, game.rules.min_word, max(game.board.width, game.board.height))


@lru_cache(maxsize=1)
def _playable(lexicon: Lexicon, shortest: int, longest: int) -> tuple[str, ...]:
    words = lexicon if len(lexicon) <= IN_VIEW else ()
    return tuple(sorted((w for w in words if shortest <= len(w) <= longest), key=alphabetical))


def list_name(storage: Storage, setup: Setup) -> str:
    """What a game's words are called. It is empty for English words on an English page."""
    english = not setup.language and setup.word_list == Lexicon.bundled().identity
    if english and language() == ENGLISH:
        return ""
    bundled = languages().get(ENGLISH if english else setup.language)
    own = setup.extra_words or ("" if bundled else setup.word_list)
    names = [dict(catalogue(storage)).get(own) or say("a missing word list")] if own else []
    return listed([*names, bundled.name] if bundled else names)
