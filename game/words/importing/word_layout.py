"""Where the words stand in the lines of a word file."""

from __future__ import annotations

from typing import NamedTuple

_SEPARATORS = "\t;,|"
_WRAPPING = " \t\xa0\u3000\"'“”„‘’«»[]"
_BULLETS = ("-", "–", "*", "•", "·")
_GLOSS_MARKS = (" - ", " – ", " — ", " = ", " (")
_JOINERS = str.maketrans("", "", "-‐‑'’")
_TOTALS = frozenset(["total", "totals", "sum", "summe", "gesamt", "totaal", "totale", "toplam"])
_HEADING_ROWS = 5
_WORD_HEADINGS = frozenset(
    ["word", "words", "term", "lemma", "spelling", "wort", "mot", "palabra", "kelime"]
)
_OTHER_HEADINGS = frozenset(
    ["meaning", "definition", "translation", "score", "frequency", "count", "rank", "notes"]
)


class Layout(NamedTuple):
    """What the first lines of a file show about all of them."""

    separator: str = ""  # between the fields of a line
    flowing: bool = False  # every field is a word. Otherwise only the first is
    hunspell: bool = False
    heading: int = 0  # the lines up to this number are about the words, not words themselves
    column: int = 0  # where the heading says that the words are
    counts: bool = False  # a number may follow a word. Otherwise “Week 3” is a title

    @classmethod
    def of(cls, sample: list[tuple[int, str]]) -> Layout:
        """The layout that a file's first lines of `content` suggest. Each comes with its number."""
        lines = [line for _, line in sample]
        if not lines:
            return cls()
        counted = lines[0].strip().isdecimal() and len(lines) > 1
        if counted or 2 * sum(map(_has_flags, lines)) > len(lines):
            return cls("\t", hunspell=True, heading=sample[0][0] if counted else 0)
        separator = max(_SEPARATORS, key=lambda mark: sum(mark in line.lstrip() for line in lines))
        table = [(number, line) for number, line in sample if separator in line.lstrip()]
        rows = [cls(separator)._fields_of(line) for _, line in table]
        counts = 2 * sum(map(_has_count, lines)) > len(lines)
        if not rows:
            return cls(counts=counts)
        if (at := _heading(rows)) is None:
            return cls(separator, flowing=_flows(rows, lines, separator), counts=counts)
        number, line = table[at]
        names = [cell.strip(_WRAPPING).lower() for cell in _cells(line, separator)]
        column = next((place for place, name in enumerate(names) if name in _WORD_HEADINGS), 0)
        return cls(separator, heading=number, column=column)

    @property
    def table(self) -> bool:
        """Whether each line has a word and other things, in columns."""
        return bool(self.separator) and not (self.flowing or self.hunspell)

    def entries(self, line: str) -> list[str]:
        """What stands where the line's words should be, without quotes, numbers or meanings."""
        line = content(line)
        if self.hunspell:
            return _stems(line)
        if self.table and _ends_a_cell(line, self.separator):
            return []
        fields = self._fields_of(line, self.column)
        words = [field for field in fields if not _is_number(field)] or fields[:1]
        return [_bare(word, self.counts) for word in (words if self.flowing else words[:1])]

    def is_labelled_total(self, line: str) -> bool:
        """Whether a row's word is one that a spreadsheet puts beside a sum."""
        return any(entry.lower() in _TOTALS for entry in self.entries(line))

    def amount(self, line: str) -> float | None:
        """The last number in a row."""
        numbers = list(filter(_is_number, self._fields_of(content(line))))
        try:
            return float(numbers[-1].rstrip("%").replace(",", "."))
        except (IndexError, ValueError):
            return None

    def _fields_of(self, line: str, start: int = 0) -> list[str]:
        cells = _cells(line, self.separator or "\t")[start:]
        return [field for cell in cells if (field := cell.strip(_WRAPPING))]


def _cells(line: str, separator: str) -> list[str]:
    """The line split as a spreadsheet would: not inside quotes, unless they wrap all of it."""
    parts = line.split('"')
    if len(parts) % 2 and not (len(parts) == 3 and not parts[0] and not parts[2]):
        parts[1::2] = [quoted.replace(separator, " ") for quoted in parts[1::2]]
    return '"'.join(parts).split(separator)


def content(line: str) -> str:
    """The line without its comment. It is empty if nothing else is there but separators."""
    if line.lstrip(_WRAPPING).startswith("#") or not line.strip(_WRAPPING + _SEPARATORS):
        return ""
    return line.partition(" #")[0].partition("\t#")[0].rstrip()


def _has_flags(line: str) -> bool:
    stem, _, flags = line.strip().partition("/")
    return stem.isalpha() and flags.isalnum() and not flags.islower()


def _stems(line: str) -> list[str]:
    """The stem in a Hunspell line, without its flags or fields such as po:noun."""
    parts = line.strip().partition("\t")[0].partition("/")[0].split()
    return [" ".join([parts[0], *[part for part in parts[1:] if ":" not in part]])] if parts else []


def _ends_a_cell(line: str, separator: str) -> bool:
    """Whether a line is the rest of a quoted meaning that has a line break in it."""
    before, quote, after = line.partition('"')
    closes = bool(quote and before.strip()) and not before.rstrip(" ").endswith(separator)
    return closes and "\t" not in before and after[:1] in ("", separator) and '"' not in after


def _has_count(line: str) -> bool:
    *words, last = line.split()
    return bool(words) and _is_number(last)


def _is_number(field: str) -> bool:
    return (
        not field.isalpha() and field.strip("+-.,)%").replace(".", "").replace(",", "").isdecimal()
    )


def _flows(rows: list[list[str]], lines: list[str], separator: str) -> bool:
    """Whether the lines are one long list that was wrapped, rather than the rows of a table."""
    widths = {len(row) for row in rows}
    if separator == "\t":
        return len(lines) == 1 and max(widths) > 2
    if len(rows) == 1:
        return not any(map(_is_number, rows[0][1:2]))
    fields = [field for row in rows for field in row]
    if 5 * sum(field.translate(_JOINERS).isalpha() for field in fields) < 4 * len(fields):
        return False  # there are scores or meanings
    return max(widths) > 2 or all(line.endswith(separator) for line in lines[:-1])


def _heading(rows: list[list[str]]) -> int | None:
    """Which row names the columns. A title may stand above it."""
    for at, row in enumerate(rows[: min(_HEADING_ROWS, len(rows) - 1)]):
        names = [field.lower() for field in row]
        if any(map(_is_number, names)):
            break
        named = not (_WORD_HEADINGS.isdisjoint(names) or _OTHER_HEADINGS.isdisjoint(names))
        above_numbers = all(any(map(_is_number, below)) for below in rows[at + 1 :])
        if len(names) > 1 and (named or above_numbers):
            return at
    return None


def _bare(entry: str, counts: bool) -> str:
    """The entry without the bullet or number before it, or the count or meaning after it."""
    if entry.isalpha():
        return entry
    for mark in _GLOSS_MARKS:
        entry = entry.partition(mark)[0]
    if (rest := entry.lstrip("0123456789")) != entry and rest.startswith((".", ")")):
        entry = rest[1:].strip() or entry
    parts = entry.split(maxsplit=3)
    if len(parts) > 1 and (parts[0] in _BULLETS or _is_number(parts[0])):
        del parts[0]
    if counts and len(parts) == 2 and _is_number(parts[1]):
        del parts[1]
    return " ".join(parts).strip(_WRAPPING + ",;") or entry
