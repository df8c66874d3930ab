"""How the live game looks once it is over: the result, and the ways on."""

from functools import partial

from game.rules.game import Game
from game.rules.moves import Refute
from game.rules.setup import Player
from game.rules.state import Ending
from game.screens.play.other_seat import awaited
from game.screens.routes import ToDialog, ToLevel, ToScreen, ToSendTrap
from game.screens.scene import Action, Scene, Slot
from game.screens.wording.names import name
from game.screens.wording.narration import result
from game.screens.wording.opponents import above, rung_at
from game.table import requests
from game.table.table import Table
from game.text import say, sentences


def ending(table: Table, undo: Action) -> Scene:
    """The scene of a finished game."""
    game, (headline, why) = table.game, result(table.game)
    stopped = game.outcome and game.outcome.reason is Ending.TWO_PASSES
    if stopped and game.has_its_words and not game.letter_fits:
        why = say("No letter fits anywhere.")  # so Play on ends the game too
    actions: dict[Slot, Action] = {
        "second": Action(say("Review"), ToScreen.REVIEW),
        "first": Action(say("Share"), ToDialog.SHARE),
    }
    if not undo.disabled:
        actions["third"] = undo._replace(icon="")
    # The leading button lies over the letter keys, which make no move until a square is chosen.
    leading, request = Action(say("Rematch"), ToScreen.REMATCH, primary=True), table.request
    others, news = list[Action](), ""
    if table.watched:
        leading = actions.pop("second")._replace(primary=True)
        news = say("You are only looking, so it does not count in your progress.")
    elif table.needs_a_link:
        leading = actions.pop("first")._replace(label=say("Send"), primary=True)
        news = say("Send the end of this game first.")
    elif request and request.kind == "rematch" and request.by in table.here:
        why, leading = awaited(table, request)
    elif request and request.kind == "rematch":
        headline, why = say("{name} wants a rematch.", name=name(game, request.by)), headline
        # Rematch keeps all its room, since this player may be reaching for it too.
        refuse = partial(requests.answer, table, request, agreed=False)
        actions["third"] = Action(say("Not now"), refuse)
    elif beaten := _beaten_computer(table.game):
        assert beaten.level
        rung = rung_at(beaten.level)
        news = say("★ You earn the star of {name}.", name=rung.name())
        if game.setup.helped:
            news = say("☆ With help, you earn the hollow star of {name}.", name=rung.name())
        if not beaten.matched and (coming := above(rung)):
            others, route = [leading._replace(primary=False)], ToLevel(coming.level, rematch=True)
            leading = Action(say("Next: {name}", name=coming.name()), route, primary=True)
    if game.word_list.language and any(isinstance(move, Refute) for move in game.moves):
        others.insert(0, Action(say("Send this trap"), ToSendTrap(game)))
    return Scene(
        game,
        headline,
        sentences(why, news),
        answers=(*others, leading),
        actions=actions,
    )


def _beaten_computer(game: Game) -> Player | None:
    if game.outcome is None or (winner := game.outcome.winner) is None:
        return None
    players = game.setup.players
    return players[1 - winner] if players[1 - winner].level and not players[winner].level else None
