"""The word index: one shelf for each length of word.

A set of words is an integer with one bit a word, so the words that match ``..E.T`` are the AND of
two integers. Words stand commonest first, so the lowest bit is the commonest word.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from game.words.letters import BLANK

WordSet: TypeAlias = int  # bit n: the shelf's nth word
LetterSet: TypeAlias = int  # bit n: the alphabet's nth letter


class Position(dict[str, WordSet]):
    """For one position in the word, the words that have each letter there. Built when asked."""

    def __init__(self, codes: bytes, alphabet: str) -> None:
        self.codes = codes  # for each word, its letter's place in the alphabet
        self._alphabet = alphabet

    def __missing__(self, letter: str) -> WordSet:
        code = self._alphabet.find(letter)
        words = 0
        if code >= 0 and self.codes:
            # Both steps run in C: the codes become binary digits, and the digits an integer.
            digits = self.codes.translate(b"0" * code + b"1" + b"0" * (255 - code))
            words = int(digits[::-1], 2)
        self[letter] = words
        return words

    def with_letter(self, letter: str, alphabet: str) -> Position:
        """This position with one more word. The sets that are built need not be built again."""
        longer = Position(self.codes + bytes([alphabet.index(letter)]), alphabet)
        longer.update(self)
        longer[letter] = self[letter] | 1 << len(self.codes)
        return longer


class Shelf:
    """The words of one length."""

    __slots__ = ("alphabet", "commonness", "imported", "members", "positions")

    def __init__(
        self,
        alphabet: str,
        positions: list[Position],
        commonness: bytes,
        members: WordSet,
        imported: int = 0,
    ) -> None:
        self.alphabet = alphabet
        self.positions = positions
        self.commonness = commonness  # one byte a word, never falling
        self.members = members  # a narrowed shelf shares the positions, and has fewer members
        self.imported = imported  # how many imported words stand before a bundled list's own

    @classmethod
    def of_columns(cls, alphabet: str, columns: list[bytes], commonness: bytes) -> Shelf:
        """A shelf whose nth column holds the code of each word's nth letter."""
        positions = [Position(codes, alphabet) for codes in columns]
        return cls(alphabet, positions, commonness, (1 << len(commonness)) - 1)

    def matching(self, pattern: str) -> WordSet:
        """The words that have the pattern's letters in their places."""
        words = self.members
        for position, mark in zip(self.positions, pattern, strict=True):
            if mark != BLANK and not (words := words & position[mark]):
                break
        return words

    def letters_at(self, index: int, words: WordSet) -> LetterSet:
        """The letters that some of these words have at one position."""
        position, letters = self.positions[index], 0
        while words:
            code = position.codes[words.bit_length() - 1]
            letters |= 1 << code
            words ^= words & position[self.alphabet[code]]
        return letters

    def numbers(self, words: WordSet) -> Iterator[int]:
        """The place of each of these words on the shelf, commonest first."""
        if not words:
            return
        first = (words & -words).bit_length() - 1
        yield first  # often the only one wanted, and far cheaper than the digits
        digits = bin(words)[::-1]
        number = digits.find("1", first + 1)
        while number >= 0:
            yield number
            number = digits.find("1", number + 1)

    def word(self, number: int) -> str:
        """The word at one place on the shelf."""
        return "".join([self.alphabet[position.codes[number]] for position in self.positions])

    def narrowed(self, words: WordSet) -> Shelf:
        """This shelf narrowed to some of its words."""
        members = self.members & words
        return Shelf(self.alphabet, self.positions, self.commonness, members, self.imported)

    def with_word(self, word: str, alphabet: str) -> Shelf:
        """This shelf with one more word, as rare as its rarest. The alphabet may have grown."""
        positions = [
            position.with_letter(letter, alphabet)
            for position, letter in zip(self.positions, word, strict=True)
        ]
        commonness = self.commonness + (self.commonness[-1:] or b"\0")
        members = self.members | 1 << len(self.commonness)
        return Shelf(alphabet, positions, commonness, members, self.imported)

    def with_imported(self, words: list[str], commonness: int, alphabet: str) -> Shelf:
        """This shelf with some words put first. They must be as common as its commonest."""
        coded = bytes(map(alphabet.index, "".join(words)))
        length, count = len(self.positions), len(words)
        columns = [coded[n::length] + position.codes for n, position in enumerate(self.positions)]
        shelf = Shelf.of_columns(alphabet, columns, bytes([commonness]) * count + self.commonness)
        shelf.imported = self.imported + count
        return shelf.narrowed(self.members << count | (1 << count) - 1)
