"""Medians, spreads and turn-taking: what every row of the table is made of."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

HEADING = (
    "| what | this game | baseline | ratio | target | met |\n| --- | --- | --- | --- | --- | --- |"
)


def in_turns(
    rounds: int, ours: Callable[[], T], baseline: Callable[[], T]
) -> tuple[list[T], list[T]]:
    """Measure both in every round, swapping who goes first, so that noise falls on both alike."""
    results: tuple[list[T], list[T]] = ([], [])
    turns = [(ours, results[0]), (baseline, results[1])]
    for _ in range(rounds):
        for measure, samples in turns:
            samples.append(measure())
        turns.reverse()
    return results


def percentile(samples: Sequence[float], rank: int) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[rank - 1]


def figure(samples: Sequence[float], unit: str) -> str:
    """The median, with the least and the greatest sample."""
    median, low, high = map(_number, (statistics.median(samples), min(samples), max(samples)))
    return f"{median}{unit}" if low == high else f"{median}{unit} ({low} to {high})"


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


@dataclass(frozen=True)
class Row:
    """One sample of each side for each round. The ratio is taken within a round."""

    what: str
    unit: str
    ours: Sequence[float]
    baseline: Sequence[float]
    at_most: float | None = None

    def __str__(self) -> str:
        ratios = [a / b for a, b in zip(self.ours, self.baseline, strict=True)]
        ratio, target, met = figure(ratios, "×"), "", ""
        if self.at_most:
            target = f"{self.at_most:g}× or less"
            met = "yes" if statistics.median(ratios) <= self.at_most else "no"
        sides = [figure(samples, f" {self.unit}") for samples in (self.ours, self.baseline)]
        return f"| {' | '.join([self.what, *sides, ratio, target, met])} |"
