"""What is printed."""

from game.screens.printing.form import Printer, Printing
from tests.unit.filling import Filling
from tests.unit.harness import Page


def test_the_printer_holds_the_last_choice_until_the_dialog_closes():
    loaded = []
    dialog = Filling(Page(), lambda: Printing(Printer(loaded.append, print)))
    dialog.set("Board", "Family")
    dialog.form.close()
    classic, family, closed = loaded
    assert (classic.board.width, classic.setup.everyday) == (12, False)
    assert (family.board.width, family.setup.everyday) == (6, True)
    assert closed is None
