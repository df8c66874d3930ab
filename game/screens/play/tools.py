"""Undo, Redo and Hint, and why each cannot be pressed."""

from collections.abc import Callable

from game.rules.state import Ending
from game.screens.play.turn import Turn
from game.screens.scene import Action, Slot
from game.table.table import Table
from game.table.undo import can_redo, undo_request
from game.text import say


def tools(turn: Turn, hint: Callable[[], None]) -> dict[Slot, Action]:
    """The small buttons of the bottom row."""
    table, draft = turn.table, turn.draft
    no_undo = "" if undo_request(table) else _why_no_undo(table)
    no_redo = "" if can_redo(table) else _why_no_redo(turn)
    row: dict[Slot, Action] = {
        "undo": Action(say("Undo"), turn.undo, disabled=no_undo, icon="undo")
    }
    if table.undone or not table.remote:  # an undo that was agreed is not redone
        row["redo"] = Action(say("Redo"), turn.redo, disabled=no_redo, icon="redo")
    hints = table.may_hint if table.shared else table.hints_for(0) or table.hints_for(1)
    if hints:
        no_hint = ""
        if not table.my_move:
            no_hint = say("A hint must wait for your turn.")
        elif draft.hints and draft.hints_shown == len(draft.hints):
            no_hint = say("That is the whole hint.")
        row["hint"] = Action(say("Hint"), hint, disabled=no_hint, icon="hint")
    return row


def _why_no_undo(table: Table) -> str:
    if table.game.outcome and table.game.outcome.reason is Ending.TIME:
        return say("A game lost on time stays lost.")
    return say("There is no move to undo")


def _why_no_redo(turn: Turn) -> str:
    square = getattr(turn.table.undone[-1], "square", None) if turn.table.undone else None
    return (square and turn.cost_of_a_claim(square)) or say("There is no move to redo")
