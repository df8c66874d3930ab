"""How the live game looks once it is over: the result, the best find, and three ways on."""

from dataclasses import dataclass
from functools import partial

from game.rules.moves import Refute
from game.rules.state import Seat
from game.screens.routes import ToDialog, ToReview, ToScreen
from game.screens.scene import Action, Panel, Scene, Slot
from game.screens.wording.names import about
from game.screens.wording.narration import result
from game.study.traps import best_challenges
from game.table.seats import Control
from game.table.table import Table
from game.text import Word, later, say, sentences


@dataclass(frozen=True)
class BestFind(Panel):
    """The word of the game's best challenge."""

    label: str
    word: Word
    seat: Seat


def ending(table: Table, news: str) -> Scene:
    """The scene of a finished game. ``news`` is what it did to the rating."""
    game, (headline, why) = table.game, result(table.game)
    actions: dict[Slot, Action] = {
        "third": Action(say("More"), ToDialog.RESULT),
        "second": Action(say("Review"), ToReview(table.key)),
        "first": Action(say("Share"), ToDialog.SHARE),
    }
    # The leading button lies over the letter keys, which make no move until a square is chosen.
    leading = Action(say("Rematch"), ToScreen.REMATCH)
    if table.seats.watched:
        leading = actions.pop("second")
        news = say("You are only looking, so it does not count in your progress.")
        actions["second"] = Action(say("It is mine"), partial(table.take_seat, None))
    elif table.unsent and not table.online:
        leading = actions.pop("first")._replace(label=say("Send"))
        news = say("Send the end of this game first.")
    return Scene(
        game,
        headline,
        sentences(why, news),
        panel=_best_find(table),
        answers=() if table.online else (leading._replace(primary=True),),  # OnlineScene has those
        actions=actions,
    )


def _best_find(table: Table) -> BestFind | None:
    """A person's word comes before the computer's."""
    game, people = table.game, [n for n in (0, 1) if table.seats[n] is not Control.COMPUTER]
    if not (moves := best_challenges(game, people) or best_challenges(game, (0, 1))):
        return None
    seat, challenge = game.history[moves[0] - 1].to_act, game.moves[moves[0] - 1]
    assert isinstance(challenge, Refute)
    label = about(game, seat, later("Best find, by you"), later("Best find, by {name}"))
    return BestFind(label, Word(challenge.proof.word), seat)
