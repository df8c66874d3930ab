"""Draws pages for pen and paper."""

from js import HTMLElement
from pyscript import document, window

from game.screens.printing.drawing import Grid, drawing
from game.screens.printing.form import Printer
from game.screens.printing.paper import Page
from game.text import say
from game.ui.kit.dom import el, svg


def printer() -> Printer:
    paper = el("div", id="paper")

    def load(pages: list[Page]) -> None:
        paper.replaceChildren(*map(_page, pages))
        document.documentElement.classList.toggle("printing", bool(pages))
        if pages:
            document.body.append(paper)
        else:
            paper.remove()

    return Printer(load, window.print)


def preview(pages: list[Page]) -> HTMLElement:
    """The pages in small."""
    return el("div.preview", *map(_page, pages), role="img", aria_label=say("Preview"))


def _page(page: Page) -> HTMLElement:
    """One sheet. The styles hide the parts that it lacks."""
    scores = [el("p", *[el("span", label) for label in page.score_lines]) for _ in range(2)]
    return el(
        "div.page",
        el("h2", el("span", "Empty Squares", translate="no"), el("small", page.title)),
        _grid(page.grid),
        el("div.tally", *(scores if page.score_lines else ())),
        el("h3", page.heading) if page.heading else "",
        el("p", page.note),
        el("ol", *[el("li", step) for step in page.steps]),
        el("ul", *[el("li", label) for label in page.blanks]),
        *[el("p.answer", answer) for answer in page.answers],
    )


def _grid(grid: Grid) -> HTMLElement:
    box, shapes = drawing(grid)
    return svg("svg", *[svg(tag, text, **given) for tag, text, given in shapes], viewBox=box)
