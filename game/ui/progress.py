"""The Progress dialog."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.screens.progress.page import Graph, Progress, Sheet
from game.screens.puzzles.choices import waiting_line
from game.screens.routes import Go, ToScreen
from game.screens.shell.session import Session
from game.screens.tasks import spawn
from game.text import say, say_in
from game.ui.assets import fetch_asset
from game.ui.kit.dialog import Dialog, ask
from game.ui.kit.dom import el, svg
from game.ui.kit.forms import checkbox, field, select, switch

if TYPE_CHECKING:
    from js import HTMLElement


def show(session: Session, go: Go) -> None:
    """Open the dialog."""
    page, dialog = Progress(session, fetch_asset), Dialog(say("Progress"), "progress")
    chooser, sections = select([], ""), el("div.sections")
    choosing = field(say("Player"), chooser)
    mistakes = dialog.closing(lambda: go(ToScreen.MISTAKES))
    learn = dialog.button(say("Learn from your mistakes"), mistakes)
    reset = dialog.button(say("Reset progress"), lambda: _confirm_reset(page), "danger")
    play = dialog.button(
        say("Play the computer"), dialog.closing(lambda: go(ToScreen.COMPUTER_GAME))
    )

    def draw() -> None:
        choosing.hidden, reset.hidden = page.anonymous, page.blank
        if page.loaded:
            names = [
                el("option", name, value=own, selected=own == page.name) for own, name in page.names
            ]
            chooser.replaceChildren(*names)
            sections.replaceChildren(*_sections(page.sheet()), _puzzles(page, learn))
            if page.blank:
                dialog.body.focus()  # the button that had it is gone

    dialog.body.append(choosing, sections)
    dialog.footer.append(reset, play)
    dialog.on(chooser, "change", lambda _: spawn(page.choose(chooser.value)))
    dialog.follow(page.changes, draw)
    dialog.closed.listen(spawn(page.load()).cancel)
    dialog.open()


def _confirm_reset(page: Progress) -> None:
    def reset() -> None:
        spawn(page.reset(puzzles=puzzles.checked))

    puzzles = checkbox(checked=page.alone)
    detail = say("The rating, results and words start afresh. Saved games stay.")
    note = say("Streaks and mistakes, for everyone on this device.")
    question = ask(page.reset_question, detail, say("Reset"), reset)
    question.body.append(switch(say("Puzzles too"), note, puzzles))


def _puzzles(page: Progress, learn: HTMLElement) -> HTMLElement:
    streaks = _table((say("Daily puzzle"), say("Streak"), say("Best streak")), page.streaks())
    waiting = page.mistakes()
    mistakes = el("div.learn", *([learn] if waiting else []), el("p.note", waiting_line(waiting)))
    return el("section", el("h3", say("Puzzles")), streaks, mistakes)


def _sections(sheet: Sheet | None) -> Iterable[HTMLElement]:
    if sheet is None:
        yield el("p", say("Finish a game, and its result shows here."))
        return
    note = say(
        "Assisted games do not move the rating: those with a hint, an allowed word,"
        " an undone claim or a head start."
    )
    yield el(
        "section",
        el("h3", say("Rating against the computer")),
        el("p.rating", el("b", str(sheet.rating)), el("span", sheet.next_level)),
        *([_graph(sheet.graph)] if sheet.graph else []),
        el("p.note", note),
    )
    if sheet.accuracy:
        bars = [_at(share, el("li", str(share))) for share in sheet.accuracy]
        heading = el("h3", say("Recent accuracy"))
        yield el("section", heading, el("p", sheet.mean_accuracy), el("ol.accuracy-bars", *bars))
    rows = [(names[1], wins[0], draws, wins[1]) for names, wins, draws in sheet.record]
    record = _table(
        (
            say("Opponent"),
            say_in("games", "Won"),
            say_in("games", "Drawn"),
            say_in("games", "Lost"),
        ),
        rows,
    )
    yield el("section", el("h3", say("Results")), record)
    if sheet.words:
        words = el("dl")
        for word, meaning in sheet.words:
            words.append(el("dt", word, translate="no"), el("dd", meaning, lang="en"))
        yield el("section", el("h3", say("Rarest winning words")), words)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> HTMLElement:
    head = el("tr", *[el("th", heading, scope="col") for heading in headings])
    body = [
        el("tr", el("th", el("bdi", str(name)), scope="row"), *[el("td", str(n)) for n in counts])
        for name, *counts in rows
    ]
    return el("table", el("thead", head), el("tbody", *body))


def _at(percent: float, node: HTMLElement) -> HTMLElement:
    node.style.setProperty("--at", f"{percent}%")  # a strict host refuses the style attribute
    return node


def _graph(graph: Graph) -> HTMLElement:
    line = svg("polyline", points=" ".join(f"{x},{y}" for x, y in graph.points))
    dots = svg("path", d="".join(f"M{x},{y}h0.001" for x, y in graph.points))
    plot = svg("svg", line, dots, viewBox="0 0 100 100", preserveAspectRatio="none")
    levels = [_at(height, el("span", name)) for height, name in graph.levels]
    return el("div.rating-graph", *levels, plot, role="img", aria_label=graph.spoken)
