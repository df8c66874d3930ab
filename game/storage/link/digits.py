"""Packs a series of choices into letters and digits, which no chat app takes for punctuation.

The choices are combined into one large number, as hours, minutes and seconds combine into a count
of seconds, so none wastes any room. A new number is begun every 40 characters, because arithmetic
on one ever longer number would be slow.
"""

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

_BLOCK = 40  # characters
_CAPACITY = len(DIGITS) ** _BLOCK
_MAX_BITS = 140


def to_digits(number: int, length: int) -> str:
    """A number in base 62, in exactly this many characters, with the lowest digit first."""
    characters = []
    for _ in range(length):
        number, digit = divmod(number, len(DIGITS))
        characters.append(DIGITS[digit])
    return "".join(characters)


def from_digits(characters: str) -> int:
    """The number that `to_digits` wrote."""
    number = 0
    for character in reversed(characters):
        number = number * len(DIGITS) + DIGITS.index(character)
    return number


class Writer:
    """Collects choices. ``str(writer)`` gives the characters that hold them all."""

    def __init__(self) -> None:
        self._blocks: list[str] = []
        self._number, self._scale = 0, 1

    def choice(self, chosen: int, among: int) -> None:
        """Write which of ``among`` possibilities was chosen, counting from zero."""
        if self._scale * among > _CAPACITY:
            self._blocks.append(to_digits(self._number, _BLOCK))
            self._number, self._scale = 0, 1
        self._number += chosen * self._scale
        self._scale *= among

    def number(self, number: int) -> None:
        """Write a number from zero up. Small ones take little room (Elias's gamma code)."""
        bits = (number + 1).bit_length() - 1
        for more in [*[1] * bits, 0]:
            self.choice(more, 2)
        self.choice(number + 1 - 2**bits, 2**bits)

    def text(self, text: str) -> None:
        """Write a short text of one character or more. It takes least room if all in one script."""
        codes = list(map(ord, text))
        lowest, spread = min(codes), max(codes) - min(codes)
        for number in (len(codes), lowest, spread):
            self.number(number)
        for code in codes:
            self.choice(code - lowest, spread + 1)

    def __str__(self) -> str:
        return "".join(self._blocks) + (to_digits(self._number, _BLOCK).rstrip("0") or "0")


class Reader:
    """Gives back a writer's choices. Raises ValueError where no writer could have made them."""

    def __init__(self, characters: str) -> None:
        self._characters, self._read = characters, 0
        self._number, self._scale = 0, _CAPACITY + 1

    def choice(self, among: int) -> int:
        """Read what `Writer.choice` wrote."""
        if among < 1:
            raise ValueError("there is nothing to choose from")
        if self._scale * among > _CAPACITY:
            if not (block := self._characters[self._read : self._read + _BLOCK]):
                raise ValueError("it ends too soon")
            self._number, self._scale, self._read = from_digits(block), 1, self._read + _BLOCK
        self._number, chosen = divmod(self._number, among)
        self._scale *= among
        return chosen

    def number(self) -> int:
        """Read what `Writer.number` wrote."""
        for bits in range(_MAX_BITS):
            if not self.choice(2):
                return (1 << bits) - 1 + self.choice(1 << bits)
        raise ValueError("a number is too large")

    def text(self, longest: int) -> str:
        """Read what `Writer.text` wrote, if it has at most ``longest`` characters."""
        length, lowest, spread = self.number(), self.number(), self.number()
        if length > longest or lowest + spread > 0x10FFFF:
            raise ValueError("a text is out of range")
        return "".join([chr(lowest + self.choice(spread + 1)) for _ in range(length)])
