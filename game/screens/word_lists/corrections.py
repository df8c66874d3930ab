"""The words of a preview as buttons. A tap leaves a word out of the list, or takes it in."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from game.screens.forms import Button, Drawing, Group, Item, Note
from game.screens.word_lists.browser import Browser
from game.text import say, say_count
from game.text.rich import FINAL_FORMS
from game.words import letters
from game.words.importing.faults import Reason, Skipped
from game.words.importing.word_file import WordFile
from game.words.index import Index, indexing
from game.words.lexicon import Lexicon
from game.work import Work

_WORDS_A_PAGE = 30
_ENTRIES_AT_FIRST, _ENTRIES_MORE = 4, 20
_LETTERS = re.compile(r"[^\W\d_]+")


class WordRow(NamedTuple):
    """Words that can be tapped, and whether each is in the list."""

    entry: str  # what the file has there, if they are its parts
    words: dict[str, bool]


class Corrections:
    """What a person has decided about single words. It outlasts another reading of the file."""

    def __init__(self, file: WordFile) -> None:
        self.decided: dict[str, bool] = {}  # whether each word is taken
        self._shown: dict[str, int] = {}  # how many entries of each kind are in view
        self.follow(file)

    def follow(self, file: WordFile) -> None:
        """Apply the decisions to a new reading."""
        self._file, self._lexicon = file, Lexicon(file.words)
        self._browser = Browser(self._lexicon, _WORDS_A_PAGE)
        self.decided = {self._spelled(word): taken for word, taken in self.decided.items()}

    def count(self) -> int:
        """How many words the list has now."""
        changes = [taken - (word in self._lexicon) for word, taken in self.decided.items()]
        return len(self._lexicon) + sum(changes)

    def indexing(self) -> Work[Index]:
        """The list as it is to be kept."""
        decided = dict(self.decided)
        if not decided:
            return self._file.words
        untouched = (word for word in self._lexicon if word not in decided)
        words = chain(untouched, filter(decided.get, decided))
        return (yield from indexing(((w, 0) for w in words), turkish=self._lexicon.turkish))

    def taken(self) -> list[Item]:
        """A page of the words. A typed word that the file lacks is offered before them."""
        typed = self._spelled(self._browser.start.strip())
        new = self._row("", [] if typed in self._lexicon else [typed])
        page = WordRow("", {word: self.decided.get(word, True) for word in self._browser.words()})
        offer = [Drawing("new-word", "word buttons", [new], self._toggle)] if new.words else []
        return [
            *self._browser.controls(say("Find or add a word")),
            Note("tip", say("Tap a word to leave it out, or to take it.")),
            *offer,
            Drawing("words", "word buttons", [page], self._toggle),
        ]

    def added(self) -> list[Item]:
        """The words that the person took. They come last, so that a tap moves nothing above."""
        row = self._row("", [word for word in self.decided if word not in self._lexicon])
        words = Drawing("added-words", "word buttons", [row], self._toggle)
        title = Note("added-title", say("Added by you"), "title")
        return [Group("added", "report", [title, words])] if row.words else []

    def skipped(self) -> Iterator[Item]:
        """The entries that were skipped or cut, each with the words that it could give."""
        for reason in filter(self._file.skipped.get, Reason):
            found = self._file.skipped[reason]
            label = say_count(
                "{count} skipped: {reason}",
                "{count} skipped: {reason}",
                found.count,
                reason=reason.value(),
            )
            yield self._entries(reason.name, label, found)
        if count := self._file.trimmed.count:
            label = say_count(
                "{count} entry cut to its word", "{count} entries cut to their word", count
            )
            yield self._entries("trimmed", label, self._file.trimmed)

    def _entries(self, key: str, label: str, found: Skipped) -> Group:
        shown = self._shown.get(key, _ENTRIES_AT_FIRST)
        rows = [self._row(entry, self._parts(entry, key)) for entry in found.entries[:shown]]
        items: list[Item] = [
            Note(f"{key}-title", label, "title"),
            Drawing(f"{key}-entries", "word buttons", rows, self._toggle),
        ]
        if len(found.entries) > shown:
            more = partial(self._shown.update, {key: shown + _ENTRIES_MORE})
            items.append(Button(f"{key}-more", say("Show more"), more))
        elif rest := found.count - len(rows):
            items.append(Note(f"{key}-rest", say("and {count} more", count=rest)))
        return Group(key, "report", items)

    def _parts(self, entry: str, kind: str) -> list[str]:
        """The words in an entry. "auf/stehen" and "ice cream" are joined too, up to a meaning."""
        head = _LETTERS.findall(self._spelled(self._file.layout.word(entry)))
        joins = kind == Reason.JOINED.name or (kind == Reason.PHRASE.name and len(head) == 2)
        return ["".join(head)] * joins + _LETTERS.findall(self._spelled(entry))

    def _row(self, entry: str, words: Iterable[str]) -> WordRow:
        return WordRow(entry, {word: self._has(word) for word in words if _playable(word)})

    def _has(self, word: str) -> bool:
        return self.decided.get(word, word in self._lexicon)

    def _toggle(self, word: str) -> None:
        self.decided[word] = not self._has(word)

    def _spelled(self, text: str) -> str:
        """Text in capitals, as the file's own words were written."""
        if self._file.choices.drop_accents:
            return self._lexicon.typed(text)
        return "".join([FINAL_FORMS.get(one, one) for one in self._lexicon.upper(text)])


def _playable(word: str) -> bool:
    return word.isalpha() and 2 <= len(word) <= letters.LONGEST_WORD
