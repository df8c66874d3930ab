"""Reads a word list as people save one. docs/own-words.md lists the forms."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.words import letters
from game.words.importing.text_file import LEGACY, UNREADABLE, TextFile, sniffing
from game.words.importing.word_layout import Layout, content
from game.words.index import Index, indexing
from game.words.letters import LONGEST_WORD
from game.work import Work

MAX_WORD_FILE = 20 * 2**20
TOO_LARGE = "A word list can be 20 MB at most, and this file is larger"

_EXAMPLES_KEPT = 20  # for each reason
_LONGEST_LINE = 1000
_SAMPLE = 2000  # characters
_LINES_A_STEP = 300
_ROUNDING = 0.005  # how far a sum may be from that of its rounded rows
_JOINERS = str.maketrans("", "", "-‐‑'’. ")

_HEADING = "a heading"
_TOTAL = "the sum of the rows above"
_ONE_LETTER = "only one letter"
_TOO_LONG = f"longer than the largest board ({LONGEST_WORD} letters)"
_PHRASE = "more than one word"
_JOINED = "has a hyphen, apostrophe or full stop"
_DAMAGED = "has a character that could not be read"
_NOT_LETTERS = "has something other than letters"


@dataclass
class Skipped:
    """The entries that were left out for one reason."""

    count: int = 0
    examples: list[tuple[int, str]] = field(default_factory=list)  # line number and text


class WordFile(NamedTuple):
    """A word list, and what became of the lines of its file."""

    index: Index  # type: ignore[assignment]  # it hides tuple.index, which nobody needs here
    taken: int
    repeats: int
    skipped: dict[str, Skipped]  # by reason
    notes: list[str]


def reading(data: bytes | list[bytes]) -> Work[WordFile]:
    """Read a file, whole or in pieces. Raises ValueError, which says why it is no word list."""
    pieces = [bytes(data)] if isinstance(data, bytes | bytearray | memoryview) else data
    if not isinstance(pieces, list) or not all(isinstance(piece, bytes) for piece in pieces):
        raise TypeError(f"a word file is bytes, not {type(data).__name__}")
    if sum(map(len, pieces)) > MAX_WORD_FILE:
        raise ValueError(TOO_LARGE)
    try:
        file = yield from sniffing(pieces)
        _check_head(file.head(_SAMPLE), file.encoding)
        layout, sieve = Layout.of((yield from _sampling(file))), _Sieve()
        yield
        yield from sieve.sifting(file, layout, (yield from _finding_total(file, layout)))
        sieve.check()
    except ValueError as error:
        raise ValueError(f"This is not a word list: it {error}") from None
    turkish = sieve.turkish_evidence > 0
    try:
        index = yield from indexing(sieve.drain(turkish), turkish=turkish)
    except ValueError as error:
        raise ValueError(f"This list cannot be played with: {error}") from None
    taken = sum(len(shelf.commonness) for shelf in index.shelves.values())
    notes = _notes(file, layout, turkish)
    return WordFile(index, taken, sieve.words - taken, sieve.skipped, notes)


def _check_head(head: str, encoding: str) -> None:
    start = head.lstrip().lower()
    if start.startswith(("<!doctype", "<html", "<?xml")):
        raise ValueError("is a web page or XML, not plain text")
    if start.startswith(("empty squares record", '{"empty squares backup"')):
        raise ValueError("is a saved game or a backup. Open it from My games")
    # No Western language is mostly accents: this is Cyrillic or Greek in its own code page.
    foreign, alphabetic = sum(not c.isascii() for c in head), sum(map(str.isalpha, head))
    if encoding == LEGACY and alphabetic > 20 and foreign > 0.7 * alphabetic:
        raise ValueError("is in an encoding that cannot be told. Save it as UTF-8")


def _sampling(file: TextFile) -> Work[list[tuple[int, str]]]:
    """The first lines that hold anything, however long a licence stands above them."""
    sample, size = [], 0
    for lines in _batches(file, Layout()):
        for number, line in lines:
            if held := content(line):
                sample.append((number, held))
                if (size := size + len(held)) > _SAMPLE and len(sample) > 1:
                    return sample
        yield
    return sample


def _finding_total(file: TextFile, layout: Layout) -> Work[int]:
    """The number of a table's last line if that adds up the others, or 0. TOTAL is a word too."""
    end, last = 0, ""
    for lines in _batches(file, layout) if layout.table else ():
        end, last = next((line for line in reversed(lines) if content(line[1])), (end, last))
        yield
    if not layout.is_labelled_total(last) or (total := layout.amount(last)) is None:
        return 0
    rows, added = 0, 0.0
    for lines in _batches(file, layout):
        for number, line in lines:
            if layout.heading < number < end and (amount := layout.amount(line)) is not None:
                rows, added = rows + 1, added + amount
        yield
    return end if rows > 1 and abs(added - total) <= abs(total) * _ROUNDING else 0


def _notes(file: TextFile, layout: Layout, turkish: bool) -> list[str]:
    notes = []
    if layout.hunspell:
        notes.append("This is a Hunspell dictionary: its stems were taken, but not their endings.")
    elif layout.flowing:
        notes.append("The file has several words on a line, and each was taken.")
    elif layout.table:
        notes.append("The file has columns: the first word of each line was taken.")
    if file.encoding == LEGACY:
        notes.append(f"It was read as {LEGACY}. If its letters look wrong, save it as UTF-8.")
    if turkish:
        notes.append("I and İ are different letters in this list, as in Turkish.")
    return notes


class _Sieve:
    """Sorts a file's entries into words and the rest."""

    def __init__(self) -> None:
        self.words = 0
        self.turkish_evidence = 0
        self.skipped: dict[str, Skipped] = {}
        self._runs: list[str] = []  # as written, since the capital of i depends on the whole list
        self._strange = 0  # entries that no list of words would hold

    def sifting(self, file: TextFile, layout: Layout, total: int) -> Work[None]:
        for lines in _batches(file, layout):
            run = []
            for number, line in lines:
                if number <= layout.heading or number == total:
                    if content(line) and not layout.hunspell:
                        self._skip(_TOTAL if number == total else _HEADING, number, line)
                    continue
                for entry in [line] if line.isalpha() else layout.entries(line):
                    word = letters.upper(entry[: 4 * LONGEST_WORD])
                    if word.isalpha() and 2 <= len(word) <= LONGEST_WORD:
                        run.append(entry)
                    else:
                        self._skip(_fault(word), number, entry)
            if run:
                self.words += len(run)
                self._runs.append(" ".join(run))
                self.turkish_evidence += letters.turkish_evidence(self._runs[-1])
            yield

    def check(self) -> None:
        if self.words >= max(1, self._strange):
            return
        if not self.skipped:
            raise ValueError("holds no words")
        reason = max(self.skipped, key=lambda reason: self.skipped[reason].count)
        number, entry = self.skipped[reason].examples[0]
        raise ValueError(
            f"has few lines that are words (line {number} holds “{entry}”: {reason}). "
            "Put one word on each line"
        )

    def drain(self, turkish: bool) -> Iterator[tuple[str, int]]:
        while self._runs:
            for word in letters.upper(self._runs.pop(), turkish=turkish).split():
                if word.isalpha():
                    yield word, 0

    def _skip(self, reason: str, number: int, entry: str) -> None:
        if reason not in self.skipped:
            self.skipped[reason] = Skipped()
        skipped = self.skipped[reason]
        skipped.count += 1
        if len(skipped.examples) < _EXAMPLES_KEPT:
            skipped.examples.append((number, entry[:40]))
        if reason in (_NOT_LETTERS, _DAMAGED) or entry.count(" ") > 1:
            self._strange += 1


def _fault(word: str) -> str:
    if word.isalpha():
        return _ONE_LETTER if len(word) == 1 else _TOO_LONG
    if UNREADABLE in word:
        return _DAMAGED
    if word.translate(_JOINERS).isalpha():
        return _PHRASE if " " in word else _JOINED
    return _NOT_LETTERS


def _batches(file: TextFile, layout: Layout) -> Iterator[list[tuple[int, str]]]:
    """The filled lines and their numbers. A long line comes in parts, or as its start alone."""
    number, rest = 1, ""
    for chunk in file.chunks():
        *ended, rest = (rest + letters.visible(chunk)).split("\n")
        lines = [(at, line) for at, line in enumerate(ended, number) if line]
        number += len(ended)
        if len(rest) > _LONGEST_LINE:
            if layout.flowing and "#" not in rest:
                part, _, rest = rest.rpartition(layout.separator)
                lines.append((number, part))
            rest = rest[:_LONGEST_LINE]
        for start in range(0, len(lines) or 1, _LINES_A_STEP):
            yield lines[start : start + _LINES_A_STEP]
    yield [(number, rest)]
