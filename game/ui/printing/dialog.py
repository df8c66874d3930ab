"""The Print dialog: a blank grid with the rules, or a puzzle with its answers."""

from pyscript import document, window

from game.screens.printing.form import Printing, boards, sheets
from game.screens.shell.session import Session
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el
from game.ui.kit.forms import Choice
from game.ui.printing.pages import page_node
from game.ui.puzzles.choice import PuzzleChoice


def show(session: Session) -> None:
    """Open the dialog. Pages stand ready before Print is tapped: Safari prints only in the tap."""
    printing, puzzle = Printing(session), PuzzleChoice()
    sheet, board = (
        Choice(say("What to print"), sheets(), "grid"),
        Choice(say("Board"), boards(), "classic"),
    )
    preview, paper = el("div.preview", role="img", aria_label=say("Preview")), el("div", id="paper")
    dialog = Dialog(say("Print"), "printing", sheet.node, board.node, *puzzle.nodes, preview)

    def choose() -> None:
        board.node.hidden = is_puzzle = sheet.value == "puzzle"
        for node in (*puzzle.nodes, another):
            node.hidden = not is_puzzle
        printing.choose(puzzle.value if is_puzzle else board.value)

    def draw() -> None:
        status.textContent = printing.status
        start.disabled = not printing.pages
        paper.replaceChildren(*map(page_node, printing.pages))
        if printing.pages:
            preview.replaceChildren(page_node(printing.pages[0]))  # the answers stay a surprise

    def clear() -> None:
        printing.leave()
        paper.remove()
        document.documentElement.classList.remove("printing")

    status, another = el("p.status", role="status"), dialog.button(say("Another puzzle"), choose)
    start = dialog.button(say("Print"), window.print, "primary")
    dialog.footer.append(status, another, start)
    dialog.on(dialog.body, "change", lambda _: choose())
    dialog.closed.listen(clear)
    dialog.follow(printing.changes, draw)
    document.body.append(paper)
    document.documentElement.classList.add("printing")  # now the paper is all that prints
    choose()
    dialog.open()
