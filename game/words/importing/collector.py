"""Goes through a word file, and collects its words and what it skips."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from math import isclose

from game.words import letters
from game.words.importing import entries
from game.words.importing.faults import Cause, NoWordListError, Reason, Skipped
from game.words.importing.layout import Layout, Shape
from game.words.importing.layout_words import TOTALS
from game.words.importing.spelling import Spelling
from game.words.importing.text_file import TextFile
from game.words.letters import LONGEST_WORD
from game.work import Work

_JOINERS = str.maketrans("", "", "-‐‑'’./| ")
_ENTRIES_A_STEP = 80


class Collector:
    """The words so far, as they are written, and what was left out."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.spelling = Spelling()
        self.skipped: defaultdict[Reason, Skipped] = defaultdict(Skipped)
        self.trimmed = Skipped()  # the entries that held more than their word
        self.comments = 0
        self.taken = 0  # with repeats
        self._runs: list[str] = []  # words joined by spaces, as millions of strings would not fit
        self._strange = 0  # entries that no list of words would hold
        self._amounts, self._sum = 0, 0.0  # of the last number in each row

    def collecting(self, file: TextFile) -> Work[None]:
        """Take in a file."""
        words = self._words(file)
        while batch := list(islice(words, _ENTRIES_A_STEP)):
            if run := " ".join(filter(None, batch)):
                self._runs.append(run)
                self.spelling.add(run)
            yield

    def _words(self, file: TextFile) -> Iterator[str]:
        """A word for each entry, or "" for one that has none."""
        layout = self._layout
        simple = layout.shape is not Shape.TABLE or layout.loose or 0 in layout.columns
        for number, line in layout.lines(file):
            if not (simple and number > layout.heading and line.isalpha()):
                yield from map(self._word, self._fields(number, line) or [""])
            elif line.isascii() and 2 <= len(line) <= LONGEST_WORD:
                yield line
            else:
                yield self._word(line)

    def _fields(self, number: int, line: str) -> list[str]:
        layout = self._layout
        if not (held := entries.content(line)):
            self.comments += entries.is_comment(line)
            return []
        label, rest = layout.label(held)
        # Each sheet of a workbook, or page of a document, may repeat the heading.
        repeated = layout.names[1:] and tuple(layout.cells(rest)) == layout.names
        if number <= layout.heading or repeated or entries.is_title(held):
            label, rest = held, ""
        if label and layout.shape is not Shape.HUNSPELL:
            self.skipped[Reason.HEADING].add(label)
        fields = layout.fields(rest) if rest else []
        if layout.shape is Shape.TABLE and self._is_total(layout.cells(rest)):
            self.skipped[Reason.TOTAL].add(held)
            return []
        return [one for field in fields for one in entries.alternatives(field)]

    def _is_total(self, row: list[str]) -> bool:
        """Whether a row says Total and adds up the rows above it. TOTAL is a word too."""
        try:
            amount = float([*filter(entries.is_number, row)][-1].rstrip("%").replace(",", "."))
        except (IndexError, ValueError):
            return False
        adds_up = self._amounts > 1 and isclose(amount, self._sum, rel_tol=0.005)  # with rounding
        self._amounts, self._sum = self._amounts + 1, self._sum + amount
        return adds_up and any(cell.lower() in TOTALS for cell in row)

    def _word(self, field: str) -> str:
        word = self._layout.word(field)
        capitals = letters.upper(word[: 4 * LONGEST_WORD])
        if capitals.isalpha() and 2 <= len(capitals) <= LONGEST_WORD:
            if word != field:
                self.trimmed.add(field)
            return word
        if field:
            reason = Reason.HEADING if entries.is_label(word) else _reason(capitals)
            self.skipped[reason].add(field)
            prose = self._layout.prose and word.count(" ") > 1
            self._strange += prose or reason in (Reason.NOT_LETTERS, Reason.DAMAGED)
        return ""

    def fault(self) -> NoWordListError | None:
        """Why the file seems to be no word list, if most of it is not words."""
        if self.spelling.words >= max(1, self._strange):
            return None
        faults = {why: found for why, found in self.skipped.items() if why is not Reason.HEADING}
        if not faults:
            return NoWordListError(Cause.NO_WORDS)
        reason = max(faults, key=lambda why: faults[why].count)
        entry = faults[reason].entries[0][:40]
        return NoWordListError(Cause.FEW_WORDS, entry=entry, reason=reason.value())

    def dropping(self, reason: Reason, unwanted: Callable[[str], bool]) -> Work[None]:
        """Skip some of the words that were collected."""
        for place, run in enumerate(self._runs):
            kept: list[str] = []
            for word in run.split():
                (self.skipped[reason].add if unwanted(word) else kept.append)(word)
            self._runs[place] = " ".join(kept)
            yield

    def drain(self, *, drop_accents: bool) -> Iterator[tuple[str, int]]:
        """The words in capitals, as the index takes them. It leaves the collector empty."""
        turkish, folding = self.spelling.turkish, self.spelling.folding(drop_accents=drop_accents)
        while self._runs:
            capitals = letters.upper(self._runs.pop(), turkish=turkish)
            for word in (capitals.translate(folding) if folding else capitals).split():
                if word.isalpha() and len(word) <= LONGEST_WORD:
                    self.taken += 1
                    yield word, 0
                else:
                    self.skipped[_reason(word)].add(word)


def _reason(word: str) -> Reason:
    if word.isalpha():
        return Reason.ONE_LETTER if len(word) == 1 else Reason.TOO_LONG
    if "\N{REPLACEMENT CHARACTER}" in word:
        return Reason.DAMAGED
    if word.translate(_JOINERS).isalpha():
        return Reason.PHRASE if " " in word else Reason.JOINED
    return Reason.NOT_LETTERS
