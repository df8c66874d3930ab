"""The words that a game is played with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from game.resources import resource
from game.words import letters
from game.words.index import Index, indexing, pack, unpack
from game.words.shelf import LetterSet, Shelf, WordSet
from game.work import finish

UNRANKED = 0  # the commonness of every word in a list that does not say


class Lexicon:
    """An immutable set of upper-case words, indexed for pattern queries."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @staticmethod
    @cache
    def bundled() -> Lexicon:
        """The English list that comes with the game."""
        packed = resource("wordlists/english.pack")  # the build makes it for the browser
        if packed.exists():
            return Lexicon.unpack(packed.read_bytes())
        lines = resource("wordlists/english.txt").read_text(encoding="utf-8").upper().splitlines()
        entries = (line.split() for line in lines if line and not line.startswith("#"))
        return Lexicon(finish(indexing((word, int(size)) for word, size in entries)))

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Lexicon:
        """A lexicon of these words, in any case. Raises ValueError for one that is not letters."""
        if isinstance(words, str):
            raise TypeError("from_words takes a list of words, not one string")
        given = [stripped for word in words if (stripped := word.strip())]
        turkish = letters.turkish_evidence("".join(given)) > 0
        capitals = [letters.upper(word, turkish=turkish) for word in given]
        for word in capitals:
            if not word.isalpha():
                raise ValueError(f"“{word[:40]}” is not a word: it holds more than letters")
        return cls(finish(indexing(((word, UNRANKED) for word in capitals), turkish=turkish)))

    @classmethod
    def from_bytes(cls, data: bytes) -> Lexicon:
        """The words in a file as people save one. Raises ValueError if it is no word list."""
        from game.words.importing.word_file import reading

        return cls(finish(reading(data)).index)

    @classmethod
    def unpack(cls, data: bytes) -> Lexicon:
        """The lexicon that `pack` wrote."""
        return cls(unpack(data))

    def pack(self) -> bytes:
        """The index as bytes that load without parsing."""
        return pack(self._index)

    @property
    def alphabet(self) -> str:
        """Every letter that the words use."""
        return self._index.alphabet

    @property
    def identity(self) -> str:
        """Names the list in a record. Narrowing it or allowing a word keeps the name."""
        return self._index.identity

    @property
    def turkish(self) -> bool:
        """Whether the capital of i is İ."""
        return self._index.turkish

    @property
    def shelves(self) -> Mapping[int, Shelf]:
        """The index, by length of word."""
        return self._index.shelves

    def upper(self, text: str) -> str:
        """Text in capitals, as this list's language writes them."""
        return letters.upper(text, turkish=self._index.turkish)

    def spell(self, found: LetterSet) -> str:
        """The letters of a set, in the alphabet's order."""
        return "".join([letter for code, letter in enumerate(self.alphabet) if found >> code & 1])

    def matching(self, pattern: str) -> Iterator[tuple[int, str]]:
        """The commonness and spelling of the words that match ``..E.T``, commonest first."""
        if shelf := self.shelves.get(len(pattern)):
            for number in shelf.numbers(shelf.matching(pattern)):
                yield shelf.commonness[number], shelf.word(number)

    def keeping(self, choose: Callable[[Shelf], WordSet]) -> Lexicon:
        """The words chosen from each shelf. It shares this lexicon's index, so it is cheap."""
        shelves = {length: shelf.keeping(choose(shelf)) for length, shelf in self.shelves.items()}
        return Lexicon(self._index._replace(shelves=shelves))

    def with_word(self, word: str) -> Lexicon:
        """This lexicon and one more upper-case word."""
        if word in self:
            return self
        alphabet = "".join(dict.fromkeys(self.alphabet + word))
        shelf = self.shelves.get(len(word)) or Shelf.of_columns(alphabet, [b""] * len(word), b"")
        shelves = {**self.shelves, len(word): shelf.with_word(word, alphabet)}
        return Lexicon(self._index._replace(alphabet=alphabet, shelves=shelves))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = self.upper(word)
        shelf = self.shelves.get(len(word))
        return shelf is not None and word.isalpha() and shelf.matching(word) != 0

    def __iter__(self) -> Iterator[str]:
        for shelf in self.shelves.values():
            yield from map(shelf.word, shelf.numbers(shelf.members))

    def __len__(self) -> int:
        return sum(shelf.members.bit_count() for shelf in self.shelves.values())

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self)} words>"
