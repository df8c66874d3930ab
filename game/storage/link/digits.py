"""Packs a series of choices into letters and digits, which no chat app takes for punctuation.

A choice among n costs log2(n) bits: the choices are the digits of a number in a mixed radix. The
number is cut into blocks, so that the time is linear.
"""

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

_BLOCK = 40  # characters
_CAPACITY = len(DIGITS) ** _BLOCK
_MAX_BITS = 140


def spell(number: int, length: int) -> str:
    """A number in so many characters, lowest first."""
    characters = []
    for _ in range(length):
        number, digit = divmod(number, len(DIGITS))
        characters.append(DIGITS[digit])
    return "".join(characters)


def value(characters: str) -> int:
    """The number that `spell` wrote."""
    number = 0
    for character in reversed(characters):
        number = number * len(DIGITS) + DIGITS.index(character)
    return number


class Writer:
    """Takes choices. ``str`` gives their characters."""

    def __init__(self) -> None:
        self._blocks: list[str] = []
        self._number, self._scale = 0, 1

    def choice(self, chosen: int, among: int) -> None:
        """One of ``among`` possibilities, counted from zero."""
        if self._scale * among > _CAPACITY:
            self._blocks.append(spell(self._number, _BLOCK))
            self._number, self._scale = 0, 1
        self._number += chosen * self._scale
        self._scale *= among

    def number(self, number: int) -> None:
        """Zero or more, with small numbers cheap (Elias's gamma code)."""
        bits = (number + 1).bit_length() - 1
        for more in [*[1] * bits, 0]:
            self.choice(more, 2)
        self.choice(number + 1 - 2**bits, 2**bits)

    def text(self, text: str) -> None:
        """A short text, not empty. Characters of one script are cheap."""
        codes = list(map(ord, text))
        lowest, spread = min(codes), max(codes) - min(codes)
        for number in (len(codes), lowest, spread):
            self.number(number)
        for code in codes:
            self.choice(code - lowest, spread + 1)

    def __str__(self) -> str:
        return "".join(self._blocks) + (spell(self._number, _BLOCK).rstrip("0") or "0")


class Reader:
    """Gives back a writer's choices. Raises ValueError where no writer could have made them."""

    def __init__(self, characters: str) -> None:
        self._characters, self._read = characters, 0
        self._number, self._scale = 0, _CAPACITY + 1

    def choice(self, among: int) -> int:
        """One of ``among`` possibilities."""
        if among < 1:
            raise ValueError("there is nothing to choose from")
        if self._scale * among > _CAPACITY:
            if not (block := self._characters[self._read : self._read + _BLOCK]):
                raise ValueError("it ends too soon")
            self._number, self._scale, self._read = value(block), 1, self._read + _BLOCK
        self._number, chosen = divmod(self._number, among)
        self._scale *= among
        return chosen

    def number(self) -> int:
        """Zero or more."""
        for bits in range(_MAX_BITS):
            if not self.choice(2):
                return (1 << bits) - 1 + self.choice(1 << bits)
        raise ValueError("a number is too large")

    def text(self, longest: int) -> str:
        """A text of at most so many characters."""
        length, lowest, spread = self.number(), self.number(), self.number()
        if length > longest or lowest + spread > 0x10FFFF:
            raise ValueError("a text is out of range")
        return "".join([chr(lowest + self.choice(spread + 1)) for _ in range(length)])
