"""Draws a sheet for pen and paper: a blank grid, lines for the score, and the rules."""

from js import HTMLElement
from pyscript import document, window

from game.rules.game import Game
from game.screens.menus.how_to_play import steps
from game.text import say
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.dom import el


def print_sheet(game: Game) -> None:
    """Print for a game's board size and rules. Call it during the tap, as Safari requires."""
    if not document.getElementById("paper"):
        document.body.prepend(paper := el("div", _page(game), id="paper"))
        open_dialogs[-1].closed.listen(paper.remove)  # some browsers print after the call returns
    window.print()


def _page(game: Game) -> HTMLElement:
    title = el("span", "Empty Squares", translate="no"), el("small", say("A word game for two"))
    grid = el("table", *[el("tr", *[el("td") for _ in row]) for row in game.board.rows])
    grid.style.setProperty("--shape", f"{game.board.width} / {game.board.height}")
    labels = say("Name"), say("Initials"), say("Score")
    on_paper = say("Claim with your initials. A challenge replaces them with its word’s letter.")
    return el(
        "div.page",
        el("h2", *title),
        grid,
        *[el("p.tally", *[el("span", label) for label in labels]) for _ in game.scores],
        el("ol", *[el("li", step.text) for step in steps(game)], el("li", on_paper)),
    )
