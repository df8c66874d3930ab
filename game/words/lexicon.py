"""The words that a game is played with."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from game.errors import Refused
from game.text import say
from game.words import letters
from game.words.bundles import indexing_text, loading
from game.words.index import Index, indexing, pack, unpacking
from game.words.languages import ENGLISH, language_of
from game.words.shelf import LetterSet, Shelf, WordSet
from game.work import Work, finish

UNRANKED = 0  # the commonness of every word in a list that does not say
COMMONEST = 10


class Lexicon:
    """An immutable set of upper-case words, indexed for pattern queries."""

    def __init__(self, index: Index, language: str = "", extra_words: str = "") -> None:
        self._index = index
        self._language = language
        self._extra_words = extra_words

    @staticmethod
    def bundled(language: str = ENGLISH, wide: bool = False) -> Lexicon:
        """A list that comes with the game, by its language's code: "en", "fr", "es" or "de".

        With ``wide``, it also has the rare words that count only when a person shows them.
        """
        if not isinstance(language, str):
            raise TypeError("bundled takes a language's code, such as 'fr'")
        if not isinstance(wide, bool):
            raise TypeError("wide is True or False")
        return _with_wide_words(language) if wide else _bundled(language)

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Lexicon:
        """A lexicon of these words, in any case. Raises ValueError for one that is not letters."""
        if isinstance(words, str):
            raise TypeError("from_words takes a list of words, not one string")
        given = [stripped for word in words if (stripped := str.strip(word))]
        turkish = letters.turkish_evidence("".join(given)) > 0
        capitals = [letters.upper(word, turkish=turkish) for word in given]
        for word in capitals:
            if not word.isalpha():
                raise Refused(
                    say("“{word}” is not a word: it holds more than letters", word=word[:40])
                )
        return cls(finish(indexing(((word, UNRANKED) for word in capitals), turkish=turkish)))

    @classmethod
    def from_bytes(cls, data: bytes) -> Lexicon:
        """The words in a file as people save one. Raises ValueError if it is no word list."""
        from game.words.importing.word_file import reading_without_preview

        if not isinstance(data, bytes | bytearray | memoryview):
            raise TypeError("from_bytes takes the bytes of a file")
        return cls(finish(reading_without_preview(bytes(data))))

    @classmethod
    def unpack(cls, data: bytes) -> Lexicon:
        """The lexicon that `pack` wrote."""
        return cls(finish(unpacking([data])))

    def pack(self) -> bytes:
        """The index as bytes that load without parsing."""
        return pack(self._index)

    @property
    def alphabet(self) -> str:
        """Every letter that the words use."""
        return self._index.alphabet

    @property
    def identity(self) -> str:
        """The list's name in records. Narrowing the list or allowing a word keeps it."""
        return self._index.identity

    @property
    def language(self) -> str:
        """The language's code if the words come from a bundled list, or else ""."""
        return self._language

    @property
    def extra_words(self) -> str:
        """The identity of the list that `joining` added, or ""."""
        return self._extra_words

    @property
    def right_to_left(self) -> bool:
        """Whether most of the letters are of a script that reads from the right."""
        if self.alphabet.isascii():
            return False
        leftward = [unicodedata.bidirectional(letter) in ("R", "AL") for letter in self.alphabet]
        return 2 * sum(leftward) > len(leftward)

    @property
    def turkish(self) -> bool:
        """Whether the capital of i is İ."""
        return self._index.turkish

    @property
    def shelves(self) -> Mapping[int, Shelf]:
        """The index, by length of word."""
        return self._index.shelves

    def upper(self, text: str) -> str:
        """Text in capitals, as this list's word games write them: é is E in French."""
        capitals = letters.upper(text, turkish=self._index.turkish)
        # English does not fold, since its stored games may have allowed CAFÉ beside CAFE.
        if self._language in ("", ENGLISH):
            return capitals
        return language_of(self._language).fold(capitals)

    def typed(self, text: str) -> str:
        """`upper` for a player's input: é finds E in any list that has no É."""
        return letters.within(self.alphabet, self.upper(text))

    def spell(self, found: LetterSet) -> str:
        """A `LetterSet` as text, in the alphabet's order."""
        return "".join([letter for code, letter in enumerate(self.alphabet) if found >> code & 1])

    def matching(self, pattern: str) -> Iterator[tuple[int, str]]:
        """The commonness and spelling of the words that match ``..E.T``, commonest first."""
        if shelf := self.shelves.get(len(pattern)):
            for number in shelf.numbers(shelf.matching(pattern)):
                yield shelf.commonness[number], shelf.word(number)

    def narrowed(self, choose: Callable[[Shelf], WordSet]) -> Lexicon:
        """The words chosen from each shelf. It shares this lexicon's index, so it is cheap."""
        shelves = {length: shelf.narrowed(choose(shelf)) for length, shelf in self.shelves.items()}
        return self._with(self.alphabet, shelves)

    def with_word(self, word: str) -> Lexicon:
        """This lexicon and one more upper-case word."""
        if word in self:
            return self
        alphabet = "".join(dict.fromkeys(self.alphabet + word))
        shelf = self._shelf(len(word)).with_word(word, alphabet)
        return self._with(alphabet, {**self.shelves, len(word): shelf})

    def joining(self, other: Lexicon) -> Work[Lexicon]:
        """This bundled list and a short one, whose words count as the commonest.

        The identity stays, and `extra_words` names the other list.
        """
        added: dict[int, set[str]] = {}
        repeated: dict[int, WordSet] = {}
        for word in map(self.upper, other):
            if len(word) <= letters.LONGEST_WORD:
                added.setdefault(len(word), set()).add(word)
                same = self._shelf(len(word)).matching(word)
                repeated[len(word)] = repeated.get(len(word), 0) | same
            yield
        new = {letter for words in added.values() for letter in "".join(words)} - {*self.alphabet}
        alphabet = self.alphabet + "".join(sorted(sorted(new), key=letters.alphabetical))
        shelves = dict(self.shelves)
        for length, words in added.items():
            others = self._shelf(length).narrowed(~repeated[length])
            shelves[length] = others.with_imported(sorted(words), COMMONEST, alphabet)
            yield
        index = self._index._replace(alphabet=alphabet, shelves=dict(sorted(shelves.items())))
        return Lexicon(index, self._language, other.identity)

    def standing_in(self, capitals: str) -> Lexicon:
        """This list with these letters too. If most are of another script, only the letters."""
        own = sorted(set(filter(str.isalpha, capitals)), key=letters.alphabetical)
        if 2 * sum(letter < "\u0250" for letter in own) < len(own):
            return Lexicon(finish(indexing([]))._replace(alphabet="".join(own)))
        alphabet = "".join(dict.fromkeys([*self.alphabet, *own]))
        return self if alphabet == self.alphabet else self._with(alphabet, dict(self.shelves))

    def _shelf(self, length: int) -> Shelf:
        return self.shelves.get(length) or Shelf.of_columns(self.alphabet, [b""] * length, b"")

    def _with(self, alphabet: str, shelves: dict[int, Shelf]) -> Lexicon:
        index = self._index._replace(alphabet=alphabet, shelves=shelves)
        return Lexicon(index, self._language, self._extra_words)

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


@cache
def _bundled(language: str) -> Lexicon:
    return Lexicon(finish(loading(language)), language)


@cache
def _with_wide_words(language: str) -> Lexicon:
    return Lexicon(finish(indexing_text(language, "words", "wide")), language)
