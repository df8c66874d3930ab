"""A person's results in words: the record against each opponent, and each game."""

from collections import Counter
from collections.abc import Sequence

from game.rules.state import Seat
from game.screens.wording.names import shown_name
from game.screens.wording.opponents import character
from game.study.results import Result, Side
from game.text import say


def person_name(name: str) -> str:
    """What Progress calls the person whose results have this name."""
    return shown_name(name) if name else say("You")


def record(results: Sequence[Result], name: str) -> list[tuple[str, int, int, int]]:
    """Each opponent, the latest first, with the games that the person won, drew and lost."""
    tallies: dict[tuple[bool, str], tuple[str, Counter[float]]] = {}
    for result in reversed(results):
        if (seat := result.seat_of(name)) is not None:
            shown = _opponent(other := result.sides[1 - seat])
            _, games = tallies.setdefault((not other.level, shown.casefold()), (shown, Counter()))
            games[result.points(seat)] += 1
    return [(shown, games[1], games[0.5], games[0]) for shown, games in tallies.values()]


def game_line(result: Result, seat: Seat, date: str) -> str:
    """One result, as the person in a seat had it."""
    own, other = result.sides[seat], result.sides[1 - seat]
    fields = {"name": _opponent(other), "score": f"{own.score}–{other.score}"}
    if result.winner is None:
        outcome, endings = say("Drew {score} with {name}", **fields), {}
    elif result.winner == seat:
        outcome = say("Won {score} against {name}", **fields)
        endings = {"resign": say("by resignation"), "timeout": say("won on time")}
    else:
        outcome = say("Lost {score} to {name}", **fields)
        endings = {"resign": say("resigned"), "timeout": say("lost on time")}
    notes = endings.get(result.ending or ""), say("assisted") if result.helped else ""
    return " · ".join(filter(None, [outcome, *notes, date.replace(" ", "\u00a0")]))


def _opponent(side: Side) -> str:
    if side.level is None:
        return person_name(side.name)
    return say("Match me") if side.matched else character(side.level, matched=False).name()
