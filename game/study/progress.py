"""What the results of finished games add up to. Each function takes them oldest first."""

from collections.abc import Sequence

from game.study.results import Result, Side, WinningWord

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
    found = {word.word: word for side in _sides(results, name) for word in side.words}
    ranked = sorted(found.values(), key=lambda word: (-word.rarity, -len(word.word)))
    return ranked[:_RAREST_WORDS]


def _sides(results: Sequence[Result], name: str) -> list[Side]:
    return [result.sides[seat] for result in results if (seat := result.seat_of(name)) is not None]
