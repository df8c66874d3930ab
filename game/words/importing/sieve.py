"""Sorts the entries of a word file into words and the rest, and counts them all."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator

from game.words import letters
from game.words.importing.entries import alternatives, content, is_comment, is_form_field, is_label
from game.words.importing.faults import Cause, NoWordListError, Reason, Skipped
from game.words.importing.layout import Layout, Shape
from game.words.importing.spelling import Spelling, is_name, scripts
from game.words.importing.text_file import UNREADABLE, TextFile
from game.words.letters import LONGEST_WORD
from game.work import Work

_JOINERS = str.maketrans("", "", "-‐‑'’. ")
_ENTRIES_A_STEP = 60  # that are more than a bare word


class Sieve:
    """The words so far, as they are written, and what was left out."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.spelling = Spelling()
        self.skipped: defaultdict[Reason, Skipped] = defaultdict(Skipped)
        self.trimmed = Skipped()  # the entries that held more than their word
        self.comments = 0
        self.taken = 0  # with repeats
        # Words joined by spaces, and their line numbers: millions of strings would fill the memory.
        self._runs: list[tuple[str, array[int]]] = []
        self._strange = 0  # entries that no list of words would hold

    def sifting(self, file: TextFile, total: int) -> Work[None]:
        """Take in a file. The line with the number ``total`` is a sum."""
        layout, work = self._layout, 0
        flowing = layout.shape is Shape.FLOWING
        plain = layout.shape is not Shape.TABLE or layout.loose or layout.column == 0
        special = file.titles | {total}
        for lines in file.batches(layout.separator if flowing else ""):
            words, numbers = [], array("I")
            for number, line in lines:
                if number <= layout.heading or number in special:
                    self._skip_line(
                        Reason.TOTAL if number == total else Reason.HEADING, number, line
                    )
                    continue
                if plain and line.isascii() and line.isalpha() and 2 <= len(line) <= LONGEST_WORD:
                    words.append(line)
                    numbers.append(number)
                    continue
                for field in [line] if plain and line.isalpha() else self._fields(number, line):
                    if word := self._word(number, field):
                        words.append(word)
                        numbers.append(number)
                    if (work := work + 1) % _ENTRIES_A_STEP == 0:
                        yield
            if words:
                self._runs.append((" ".join(words), numbers))
                self.spelling.add(self._runs[-1][0])
            yield

    def _skip_line(self, reason: Reason, number: int, line: str) -> None:
        if is_comment(line):
            self.comments += 1
        elif content(line) and self._layout.shape is not Shape.HUNSPELL:
            self.skipped[reason].add(number, line)

    def _fields(self, number: int, line: str) -> list[str]:
        layout = self._layout
        if not (held := content(line)):
            self.comments += is_comment(line)
            return []
        label, rest = (held, "") if is_form_field(held) else layout.label(held)
        if label:
            self.skipped[Reason.HEADING].add(number, label)
        # Each sheet of a workbook, or page of a document, may repeat the heading.
        if (
            layout.names[1:]
            and layout.names[0] in rest
            and tuple(layout.cells(rest)) == layout.names
        ):
            self.skipped[Reason.HEADING].add(number, line)
            return []
        fields = layout.fields(rest) if rest else []
        return [one for field in fields for one in alternatives(field)] if "/" in rest else fields

    def _word(self, number: int, field: str) -> str:
        word = self._layout.word(field)
        capitals = letters.upper(word[: 4 * LONGEST_WORD])
        if capitals.isalpha() and 2 <= len(capitals) <= LONGEST_WORD:
            if word != field:
                self.trimmed.add(number, field)
            return word
        reason = Reason.HEADING if is_label(word) else _fault(capitals)
        self.skipped[reason].add(number, field)
        self._strange += reason in (Reason.NOT_LETTERS, Reason.DAMAGED) or word.count(" ") > 1
        return ""

    def check(self) -> None:
        """Raise NoWordListError if what was read is mostly not words."""
        if self.spelling.words >= max(1, self._strange):
            return
        faults = {why: found for why, found in self.skipped.items() if why is not Reason.HEADING}
        if not faults:
            raise NoWordListError(Cause.NO_WORDS)
        reason = max(faults, key=lambda why: faults[why].count)
        line, entry = faults[reason].examples[0]
        raise NoWordListError(Cause.FEW_WORDS, line=line, entry=entry, reason=reason.value())

    def dropping_strays(self) -> Work[None]:
        """Leave out the words that have letters of another script than the list's."""
        if strays := self.spelling.strays():
            yield from self._dropping(Reason.STRAY, lambda word: scripts(word) in strays)

    def dropping_names(self) -> Work[None]:
        """Leave out the words that have capitals."""
        yield from self._dropping(Reason.NAME, is_name)

    def _dropping(self, reason: Reason, unwanted: Callable[[str], bool]) -> Work[None]:
        for place, (run, numbers) in enumerate(self._runs):
            words, kept = [], array("I")
            for word, number in zip(run.split(), numbers, strict=True):
                if unwanted(word):
                    self.skipped[reason].add(number, word)
                else:
                    words.append(word)
                    kept.append(number)
            self._runs[place] = " ".join(words), kept
            yield

    def drain(self, *, drop_accents: bool) -> Iterator[tuple[str, int]]:
        """The words in capitals, as the index takes them. It leaves the sieve empty."""
        turkish, folding = self.spelling.turkish, self.spelling.folding(drop_accents=drop_accents)
        self._runs.reverse()
        while self._runs:
            run, numbers = self._runs.pop()
            capitals = letters.upper(run, turkish=turkish)
            words = (capitals.translate(folding) if folding else capitals).split()
            for word, number in zip(words, numbers, strict=True):
                if word.isalpha() and len(word) <= LONGEST_WORD:
                    self.taken += 1
                    yield word, 0
                else:
                    self.skipped[_fault(word)].add(number, word)


def _fault(word: str) -> Reason:
    if word.isalpha():
        return Reason.ONE_LETTER if len(word) == 1 else Reason.TOO_LONG
    if UNREADABLE in word:
        return Reason.DAMAGED
    if word.translate(_JOINERS).isalpha():
        return Reason.PHRASE if " " in word else Reason.JOINED
    return Reason.NOT_LETTERS
