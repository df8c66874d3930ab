"""What results add up to: the names, each one's record and words. They come oldest first."""

from collections.abc import Sequence

from game.rules.state import Seat
from game.screens.wording.names import shown_name
from game.screens.wording.opponents import character
from game.study.results import Result, Side, WinningWord, games_of
from game.text import say

_RAREST_WORDS = 5


def names(results: Sequence[Result]) -> list[str]:
    """Everyone who has a result, the latest player first."""
    found: dict[str, str] = {}
    for result in reversed(results):
        for seat, side in enumerate(result.sides):
            if result.seat_of(side.name) == seat:
                found.setdefault(side.name.casefold(), side.name)
    return list(found.values())


def rarest_words(results: Sequence[Result], name: str) -> list[WinningWord]:
    """The person's best finds: the rarest first, then the longest."""
    own = [result.sides[seat] for result, seat in games_of(results, name)]
    found = {word.word: word for side in own for word in side.words}
    ranked = sorted(found.values(), key=lambda word: (-word.rarity, -len(word.word)))
    return ranked[:_RAREST_WORDS]


def person_name(name: str) -> str:
    """What Progress calls the person whose results have this name."""
    return shown_name(name) if name else say("You")


def record(results: Sequence[Result], name: str) -> list[tuple[str | int, ...]]:
    """Each opponent, the latest first, with the games that the person won, drew and lost."""
    tallies: dict[tuple[bool, str], tuple[str, list[bool | None]]] = {}
    for result, seat in reversed(games_of(results, name)):
        shown = _opponent(other := result.sides[1 - seat])
        _, won = tallies.setdefault((not other.level, shown.casefold()), (shown, []))
        won.append(None if result.winner is None else result.winner == seat)
    return [(shown, *map(won.count, (True, None, False))) for shown, won in tallies.values()]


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
