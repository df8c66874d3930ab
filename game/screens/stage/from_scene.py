"""The choices that follow from any scene: what the deck holds, who faces it, and so on."""

from typing import Literal, TypeAlias

from game.rules.game import Game
from game.rules.state import CLAIM_POINTS, Seat
from game.screens.scene import Scene
from game.screens.wording.names import name
from game.text import say
from game.words.languages import ENGLISH
from game.words.lexicon import Lexicon

Deck: TypeAlias = Literal["panel", "answers", "ways", "keys"]


def deck_of(scene: Scene) -> Deck:
    """What fills the deck. The ways in make room for the keys once a square is chosen."""
    if scene.panel is not None:
        return "panel"
    if scene.answers:
        return "answers"
    return "ways" if scene.ways_in and not (scene.keys_live or scene.word_field) else "keys"


def ink_of(scene: Scene) -> Seat | None:
    """Whose colour the controls take. After a draw it is nobody's."""
    game = scene.game
    if scene.ink is not None:
        return scene.ink
    return game.outcome.winner if game.outcome else game.to_act


def waiting_line(scene: Scene, facing: Seat) -> str:
    """The prompt at the edge of the player who is not to act."""
    return say("Waiting for {name}", name=name(scene.game, facing))


def pending_points(game: Game, seat: Seat) -> int:
    """The part of a score that a claim would lose again, if its answer were a challenge."""
    claiming = game.pending and game.pending.kind == "claim" and seat != game.to_act
    return CLAIM_POINTS if claiming else 0


def has_meanings(lexicon: Lexicon) -> bool:
    """Whether its words may be in the dictionary, which is English. Latin letters sort first."""
    return lexicon.language in ("", ENGLISH) and lexicon.alphabet[:1].isascii()


def needs_input_method(lexicon: Lexicon) -> bool:
    """Whether its letters may be of a script that is not typed key by key."""
    return not (lexicon.language or lexicon.alphabet.isascii())
