"""The dialog that sums a review up: each player's figures, and every mistake."""

from collections.abc import Callable, Iterable

from game.screens.narration import name
from game.screens.tasks import in_slices, spawn
from game.study.review import Review
from game.ui.app import App
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Event, Node, el
from game.ui.learning import commentary
from game.work import Work

_ALWAYS = ("found", "refuted", "missed", "gave away", "wrong claim", "let through")
_METHOD = (
    "Accuracy is the share of a player’s moves that held no mistake, by the whole word list."
    " An empty square counts as missed once for each player."
)


def show(app: App, review: Review, jump: Callable[[int], None]) -> None:
    """Open the dialog. A tap on a mistake goes to it."""
    dialog = Dialog("Summary", "summary")
    dialog.body.append(_figures(review), el("p.note", _METHOD))
    if any(moment.faulty for moment in review.moments):
        mistakes = el("ul.mistakes")
        dialog.body.append(el("h3", "Mistakes"), mistakes)

        def clicked(event: Event) -> None:
            if move := event.target.getAttribute("data-move"):
                dialog.close()
                jump(int(move))

        dialog.on(mistakes, "click", clicked)
        spawn(in_slices(_listing(review, mistakes)))
    dialog.open()


def _figures(review: Review) -> Node:
    tallies = (review.tally(0), review.tally(1))
    names = [el("th", name(review.start, seat), scope="col", data_seat=seat) for seat in (0, 1)]
    rows = [_row("Accuracy", (commentary.percentage(review.accuracy(seat)) for seat in (0, 1)))]
    rows += [
        _row(label, (str(tally[kind]) for tally in tallies))
        for kind, label in commentary.ROWS.items()
        if kind in _ALWAYS or review.start.rules.bluffing
    ]
    return el("table.figures", el("thead", el("tr", el("td"), *names)), el("tbody", *rows))


def _row(label: str, values: Iterable[str]) -> Node:
    cells = [el("td", value, data_seat=seat) for seat, value in enumerate(values)]
    return el("tr", el("th", label, scope="row"), *cells)


def _listing(review: Review, mistakes: Node) -> Work[None]:
    for move, moment in enumerate(review.moments, 1):
        if moment.faulty:
            what = "; ".join(
                f"{commentary.title(note)}: {commentary.listed(note.squares)}"
                for note in moment.notes
                if note.fault
            )
            who = el("b", name(review.start, moment.seat))
            parts = (el("small", f"Move {move}"), " ", who, " ", el("span", what))
            button = el("button", *parts, type="button", data_move=move, data_seat=moment.seat)
            mistakes.append(el("li", button))
            yield
