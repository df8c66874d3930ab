"""A review summed up: each player's figures, and every mistake."""

from typing import NamedTuple

from game.rules.state import Seat
from game.screens.review import commentary
from game.screens.wording.names import name
from game.study.review import Review
from game.text import say, sentences

_ALWAYS = ("found", "refuted", "missed", "gave away", "wrong claim", "let through")


class Line(NamedTuple):
    """A move that held a mistake."""

    move: int
    seat: Seat
    when: str
    what: str


class Summary(NamedTuple):
    """What the Summary dialog shows."""

    names: list[str]
    rows: list[tuple[str, list[str]]]  # a label, and a figure for each seat
    method: str
    mistakes: list[Line]


def summary(review: Review) -> Summary:
    """The review's summary. The rows about bluffs are for games that allow them."""
    game, tallies = review.start, (review.tally(0), review.tally(1))
    rows = [(say("Accuracy"), [commentary.percentage(review.accuracy(seat)) for seat in (0, 1)])]
    rows += [
        (label(), [str(tally[kind]) for tally in tallies])
        for kind, label in commentary.ROWS.items()
        if kind in _ALWAYS or game.rules.bluffing
    ]
    if any(game.setup.head_start):
        rows.append((say("Head start"), [str(points) for points in game.setup.head_start]))
    method = sentences(
        say("Accuracy is the share of a player’s moves that held no mistake."),
        say("Only everyday words counted.") if game.setup.everyday else "",
        say("An empty square counts as missed once for each player."),
    )
    lines = [_line(review, move) for move in review.mistakes]
    return Summary([name(game, 0), name(game, 1)], rows, method, lines)


def _line(review: Review, move: int) -> Line:
    moment = review.moments[move - 1]
    faults = [
        say(
            "{mistake}: {squares}",
            mistake=commentary.title(note),
            squares=commentary.named(note.squares),
        )
        for note in moment.notes
        if note.fault
    ]
    return Line(move, moment.seat, say("Move {number}", number=move), " · ".join(faults))
