"""The words of a short list, which are shown beside the board."""

from functools import lru_cache

from game.rules.game import Game
from game.screens.wording.names import PRACTICE
from game.text.rich import as_written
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
    playable = [word for word in words if shortest <= len(word) <= longest]
    return tuple(map(as_written, sorted(playable, key=alphabetical)))
