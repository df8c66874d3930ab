"""Draws a sheet for pen and paper: a blank grid, lines for the score, and the rules."""

from js import HTMLElement
from pyscript import document, window

from game.rules.game import Game
from game.screens.menus.how_to_play import steps
from game.screens.printing.form import Printer
from game.text import say
from game.ui.kit.dom import el


def printer() -> Printer:
    paper = el("div", id="paper")

    def load(game: Game | None) -> None:
        document.documentElement.classList.toggle("printing", bool(game))
        if game:
            paper.replaceChildren(_page(game))
            document.body.append(paper)
        else:
            paper.remove()

    return Printer(load, window.print)


def _page(game: Game) -> HTMLElement:
    title = el("span", "Empty Squares", translate="no"), el("small", say("A word game for two"))
    rows = [el("tr", *[el("td") for _ in row]) for row in game.board.rows]
    labels = say("Name"), say("Initials"), say("Score")
    on_paper = say("Claim with your initials. A challenge replaces them with its word’s letter.")
    return el(
        "div.page",
        el("h2", *title),
        el("table", *rows),
        *[el("p.tally", *[el("span", label) for label in labels]) for _ in game.scores],
        el("ol", *[el("li", step.text) for step in steps(game)], el("li", on_paper)),
    )
