"""Reads a word list as people save one. docs/own-words.md lists the forms."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from game.errors import Refused
from game.words import letters
from game.words.importing import entries, faults
from game.words.importing.faults import Reason, Skipped
from game.words.importing.layout import Layout, Shape
from game.words.importing.layout_guess import guessing
from game.words.importing.layout_words import TOTALS
from game.words.importing.sheets import finding_sheets, likeliest
from game.words.importing.spelling import Spelling, is_name, scripts
from game.words.importing.text_file import TextFile
from game.words.index import Index, indexing
from game.words.letters import LONGEST_WORD
from game.work import Work

_JOINERS = str.maketrans("", "", "-‐‑'’./| ")
_ENTRIES_A_STEP = 80


class Choices(NamedTuple):
    """What a person can settle about a text. None leaves it to be guessed."""

    columns: frozenset[int] | None = None
    heading: bool | None = None
    drop_accents: bool | None = None
    drop_names: bool | None = None


def reading_without_preview(data: bytes) -> Work[Index]:
    """A file's words when nobody sees a preview: all accents and names are kept."""
    text = likeliest((yield from finding_sheets([data]))).text
    file = yield from reading(text, Choices(drop_accents=False, drop_names=False))
    if file.fault or not file.words.shelves:
        raise file.fault or Refused(faults.NO_WORDS())
    return file.words


def reading(text: TextFile, choices: Choices) -> Work["WordFile"]:
    """Find the words in a text. Raises Refused if they have too many letters."""
    heading = text.headed or None if choices.heading is None else choices.heading
    file = WordFile((yield from guessing(text, choices.columns, heading=heading)))
    yield from file.collecting(text, choices)
    return file


class WordFile:
    """A word list, and what became of the rest of its file."""

    words: Index
    choices: Choices  # as they were given or guessed

    def __init__(self, layout: Layout) -> None:
        self.layout, self.spelling = layout, Spelling()
        self.skipped: defaultdict[Reason, Skipped] = defaultdict(Skipped)
        self.trimmed = Skipped()  # the entries that held more than their word
        self._runs: list[str] = []  # words joined by spaces, as millions of strings would not fit
        self._strange = 0  # entries that no list of words would hold

    def collecting(self, text: TextFile, choices: Choices) -> Work[None]:
        """Take in a text."""
        words, layout, spelling = self._words(text), self.layout, self.spelling
        while batch := list(islice(words, _ENTRIES_A_STEP)):
            if run := " ".join(filter(None, batch)):
                self._runs.append(run)
                spelling.add(run)
            yield
        names = spelling.names_are_unwanted(hunspell=layout.shape is Shape.HUNSPELL)
        guess = Choices(layout.columns, layout.heading > 0, spelling.accents_are_unwanted, names)
        made = {name: choice for name, choice in choices._asdict().items() if choice is not None}
        self.choices = guess._replace(**made)
        if strays := spelling.strays():
            yield from self._dropping(Reason.STRAY, lambda word: scripts(word) in strays)
        if self.choices.drop_names and spelling.names:
            yield from self._dropping(Reason.NAME, is_name)
        self.words = yield from indexing(self._capitals(), turkish=spelling.turkish)

    def _words(self, file: TextFile) -> Iterator[str]:
        """A word for each entry, or "" for one that has none."""
        layout = self.layout
        simple = layout.shape is not Shape.TABLE or layout.loose or 0 in layout.columns
        for number, line in layout.lines(file):
            if not (simple and number > layout.heading and line.isalpha()):
                yield from map(self._word, self._fields(number, line) or [""])
            elif line.isascii() and 2 <= len(line) <= LONGEST_WORD:
                yield line
            else:
                yield self._word(line)

    def _fields(self, number: int, line: str) -> list[str]:
        layout = self.layout
        if not (held := entries.content(line)):
            return []
        label, rest = layout.label(held)
        row = layout.cells(rest) if layout.shape is Shape.TABLE or layout.names else []
        # Each sheet of a workbook, or page of a document, may repeat the heading.
        repeated = row[1:] and tuple(row) == layout.names
        total = TOTALS.intersection(row) and any(map(entries.is_number, row))
        if number <= layout.heading or repeated or total or entries.is_title(held):
            label, rest = held, ""
        if label and layout.shape is not Shape.HUNSPELL:
            self.skipped[Reason.HEADING].add(label)
        fields = layout.fields(rest) if rest else []
        return [one for field in fields for one in entries.alternatives(field)]

    def _word(self, field: str) -> str:
        word = self.layout.word(field)
        capitals = letters.upper(word[: 4 * LONGEST_WORD])
        if capitals.isalpha() and 2 <= len(capitals) <= LONGEST_WORD:
            if word != field:
                self.trimmed.add(field)
            return word
        if field:
            reason = Reason.HEADING if entries.is_label(word) else _reason(capitals)
            self.skipped[reason].add(field)
            prose = self.layout.prose and word.count(" ") > 1
            self._strange += prose or reason is Reason.NOT_LETTERS
        return ""

    @property
    def fault(self) -> Refused | None:
        """Why the file seems to be no word list, if most of it is not words."""
        if self.spelling.words >= max(1, self._strange):
            return None
        bad = {why: found for why, found in self.skipped.items() if why is not Reason.HEADING}
        if not bad:
            return Refused(faults.NO_WORDS())
        reason = max(bad, key=lambda why: bad[why].count)
        entry = bad[reason].entries[0][:40]
        return Refused(faults.FEW_WORDS(entry=entry, reason=reason.value()))

    def _dropping(self, reason: Reason, unwanted: Callable[[str], bool]) -> Work[None]:
        for place, run in enumerate(self._runs):
            kept: list[str] = []
            for word in run.split():
                (self.skipped[reason].add if unwanted(word) else kept.append)(word)
            self._runs[place] = " ".join(kept)
            yield

    def _capitals(self) -> Iterator[tuple[str, int]]:
        """The words as the index takes them. Each run is let go once it is used."""
        folding = self.spelling.folding(drop_accents=bool(self.choices.drop_accents))
        while self._runs:
            capitals = letters.upper(self._runs.pop(), turkish=self.spelling.turkish)
            for word in capitals.translate(folding).split():
                if word.isalpha() and len(word) <= LONGEST_WORD:
                    yield word, 0
                else:
                    self.skipped[_reason(word)].add(word)


def _reason(word: str) -> Reason:
    if word.isalpha():
        return Reason.ONE_LETTER if len(word) == 1 else Reason.TOO_LONG
    if word.translate(_JOINERS).isalpha():
        return Reason.PHRASE if " " in word else Reason.JOINED
    return Reason.NOT_LETTERS
