"""Shows how a file was read before its list is kept, and takes other choices."""

from collections.abc import Callable, Iterator
from typing import Any

from game.screens.forms import Group, Item, Note, Option, Toggle, pick
from game.screens.tasks import in_slices
from game.screens.word_lists.browsing import Browser
from game.text import say, say_count
from game.words.importing.columns import Column
from game.words.importing.faults import Skipped
from game.words.importing.layout import EVERY_COLUMN, Shape
from game.words.importing.text_file import ENCODINGS
from game.words.importing.word_file import EVERY_SHEET, Choices, WordFile, reading
from game.words.lexicon import Lexicon

_WORDS_SHOWN = 40


class Preview:
    """A file, and the list that the choices make of it. ``chosen`` must have it `read` again."""

    def __init__(self, pieces: list[bytes], chosen: Callable[[], object], *, typed: bool) -> None:
        self._pieces, self._chosen, self.typed = pieces, chosen, typed
        self._choices = Choices(encoding="UTF-8" if typed else "")
        self._last: WordFile | None = None  # the last reading that gave words
        self._browser: Browser | None = None
        self.file: WordFile | None = None  # the reading by the present choices
        self._failed = False

    async def read(self) -> None:
        """Read the file by the choices. Raises ValueError if they make no word list of it."""
        try:
            file = await in_slices(reading(self._pieces, self._choices))
        except ValueError:
            self._failed = True
            raise
        self.file = self._last = file
        self._browser, self._failed = Browser(Lexicon(file.index), _WORDS_SHOWN), False

    def items(self) -> list[Item]:
        """What was taken, the choices, and what was left out."""
        file, browser = self._last, self._browser
        if file is None or browser is None:
            return []
        choices = [*self._where(file), *self._spelling(file)]
        if self._failed:
            return choices
        skipped = sum(found.count for found in file.skipped.values())
        counts = ", ".join(
            [
                say_count("{count} taken", "{count} taken", file.taken),
                say_count("{count} skipped", "{count} skipped", skipped),
            ]
        )
        keys = say_count(
            "{count} letter: {letters}",
            "{count} letters: {letters}",
            len(file.index.alphabet),
            letters=" ".join(file.index.alphabet),
        )
        report = [Note("counts", counts, "title"), *browser.items(), Note("keys", keys)]
        report += [Note(f"remark-{place}", text) for place, text in enumerate(_remarks(file))]
        report += _left_out(file)
        return [Group("report", "report", report), *choices]

    def _value(self, file: WordFile, name: str) -> Any:
        """A choice as it was made, or else as it was guessed."""
        given = getattr(self._choices, name)
        return getattr(file.choices, name) if given in (None, "") else given

    def _change(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            if name == "sheet":  # the guesses were about another table
                self._choices = self._choices._replace(column=None, heading=None)
            self._choices, self.file = self._choices._replace(**{name: value}), None
            self._chosen()

        return change

    def _toggle(self, file: WordFile, name: str, label: str, note: str = "") -> Toggle:
        return Toggle(name, label, note, self._value(file, name), self._change(name))

    def _where(self, file: WordFile) -> list[Item]:
        items: list[Item] = []
        if file.sheets:
            sheets = [(place, name) for place, (name, _) in enumerate(file.sheets)]
            sheets.append((EVERY_SHEET, say("All sheets")))
            items.append(
                pick("sheet", say("Sheet"), sheets, self._choices.sheet, self._change("sheet"))
            )
        if file.columns:
            total = sum(column.entries for column in file.columns)
            columns = [(column.place, _column(column, total)) for column in file.columns]
            columns.append((EVERY_COLUMN, Option(say("All columns"))))
            value, change = self._value(file, "column"), self._change("column")
            items.append(pick("column", say("Column"), columns, value, change, "columns"))
        if file.layout.shape is not Shape.HUNSPELL:
            items.append(self._toggle(file, "heading", say("The first line is a heading")))
        return items

    def _spelling(self, file: WordFile) -> list[Item]:
        items: list[Item] = []
        if file.names:
            note = say_count(
                "{count} entry has a capital.", "{count} entries have capitals.", file.names
            )
            items.append(self._toggle(file, "drop_names", say("Leave out names"), note))
        if file.accents:
            items.append(
                self._toggle(file, "drop_accents", say("Drop accents"), " ".join(file.accents))
            )
        if file.choices.encoding and not self.typed:
            value, change = self._value(file, "encoding"), self._change("encoding")
            label = say("Encoding, if the letters look wrong")
            items.append(
                pick("encoding", label, zip(ENCODINGS, ENCODINGS, strict=True), value, change)
            )
        return items


def _column(column: Column, total: int) -> Option:
    name = column.name[:30] or say("Column {number}", number=column.place + 1)
    others = total - column.entries
    left_out = say_count("leaves out {count} entry", "leaves out {count} entries", others)
    return Option(name, " · ".join(column.examples), left_out)


def _remarks(file: WordFile) -> list[str]:
    """What is not in the list, though it was not skipped for a fault, and what else to know."""
    choices = file.choices
    cells = sum(c.entries for c in file.columns if choices.column not in (EVERY_COLUMN, c.place))
    rows = sum(
        count
        for place, (_, count) in enumerate(file.sheets)
        if choices.sheet not in (EVERY_SHEET, place)
    )
    remarks = {
        say_count(
            "{count} repeat was left out.", "{count} repeats were left out.", file.repeats
        ): file.repeats,
        say_count(
            "{count} comment was left out.", "{count} comments were left out.", file.comments
        ): file.comments,
        say_count(
            "{count} entry in other columns was left out.",
            "{count} entries in other columns were left out.",
            cells,
        ): cells,
        say_count(
            "{count} row on other sheets was left out.",
            "{count} rows on other sheets were left out.",
            rows,
        ): rows,
        say("This is a Hunspell dictionary: its stems were taken, but not their endings."): (
            file.layout.shape is Shape.HUNSPELL
        ),
        say("I and İ are different letters in this list, as in Turkish."): file.index.turkish,
    }
    return [text for text, holds in remarks.items() if holds]


def _left_out(file: WordFile) -> Iterator[Group]:
    for reason, found in file.skipped.items():
        label = say_count(
            "{count} skipped: {reason}",
            "{count} skipped: {reason}",
            found.count,
            reason=reason.value(),
        )
        yield _lines(reason.name, label, found)
    if count := file.trimmed.count:
        label = say_count(
            "{count} entry cut to its word", "{count} entries cut to their word", count
        )
        yield _lines("trimmed", label, file.trimmed)


def _lines(key: str, label: str, found: Skipped) -> Group:
    lines = [say("line {line}: {entry}", line=line, entry=entry) for line, entry in found.examples]
    if more := found.count - len(lines):
        lines.append(say("and {count} more", count=more))
    return Group(key, "", [Note(f"{key}-lines", "\n".join(lines), "lines")], label)
