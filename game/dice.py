"""Seeded chance that falls the same way on every device and in every release of Python."""

import zlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


class Dice:
    """SplitMix64. `random` keeps the sequence of few of its methods, and is slow to load."""

    def __init__(self, seed: str) -> None:
        self._state = zlib.crc32(seed.encode())

    def below(self, limit: int) -> int:
        """A number from 0 to ``limit - 1``."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) % limit

    def pick(self, choices: Sequence[T]) -> T:
        """One of the choices."""
        return choices[self.below(len(choices))]

    def bit(self, bits: int) -> int:
        """The place of one of a number's set bits: the first from a place picked by chance."""
        skipped = self.below(bits.bit_length())
        later = bits >> skipped
        return skipped + (later & -later).bit_length() - 1

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in any order."""
        return sorted(items, key=lambda _: self.below(_MASK))
