"""How the live game looks once it is over."""

from game.players.levels import level_name
from game.rules.game import Game
from game.rules.setup import LEVELS
from game.screens.play.result import result_card
from game.screens.routes import ToDialog, ToLevel, ToReview, ToScreen
from game.screens.scene import Action, Scene, Slot
from game.screens.wording.narration import result
from game.table.table import Table
from game.text import say, sentences


def ending(table: Table, news: str) -> Scene:
    """The result, and the ways on."""
    game, unsent = table.game, table.unsent
    first_send = say("Send the end of this game first.") if unsent else ""
    actions: dict[Slot, Action] = {
        "third": Action(say("Review"), ToReview(game, table.key)),
        "second": Action(say("Rematch"), ToScreen.REMATCH, not unsent, disabled=first_send),
        "first": Action(say("Send") if unsent else say("Share"), ToDialog.SHARE, unsent),
    }
    headline, why = result(game)
    return Scene(
        game,
        headline,
        sentences(why, first_send, news),
        offer=_next_level(game),
        panel=result_card(game),
        actions=actions,
        ways_in=not unsent,
    )


def _next_level(game: Game) -> Action | None:
    """The step up, after a win against a named level."""
    if not game.outcome or game.outcome.winner is None:
        return None
    loser = game.setup.players[1 - game.outcome.winner]
    if not loser.level or loser.matched or loser.level >= LEVELS[-1]:
        return None
    level = int(loser.level) + 1
    return Action(say("Next level: {level}", level=level_name(level)), ToLevel(level))
