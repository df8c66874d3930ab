"""Shows how a file was read before its list is kept, and takes other choices."""

from collections.abc import Callable, Iterator
from typing import Any

from game.screens.forms import Group, Item, Note, Toggle, pick
from game.screens.tasks import in_slices
from game.screens.word_lists.corrections import Corrections
from game.text import say, say_count
from game.words.importing.columns import listing_columns
from game.words.importing.faults import Skipped
from game.words.importing.layout import EVERY_COLUMN, Shape
from game.words.importing.sheets import likeliest, sheets_of
from game.words.importing.text_file import ENCODINGS, Sheet, TextFile
from game.words.importing.word_file import Choices, WordFile, reading


class Preview:
    """A file, and the list that the choices make of it. ``chosen`` must have it `read` again."""

    corrections: Corrections  # these are there once it has been read
    _file: WordFile
    _columns: dict[int, Skipped]

    def __init__(self, sheets: list[Sheet], choices: Choices, chosen: Callable[[], object]) -> None:
        self._sheets, self._choices, self._chosen = sheets, choices, chosen
        self._place = sheets.index(likeliest(sheets))  # one past the last is all of them
        self.text = sheets[self._place].text
        sure = sheets[0].rows or all(map(bytes.isascii, self.text.pieces))
        self._guess = "" if sure or self.text.encoding not in ENCODINGS else self.text.encoding
        self.is_read = False  # by the present choices

    async def read(self) -> None:
        """Read the text by the choices. Raises Refused if it cannot be played with."""
        file = await in_slices(reading(self.text, self._choices))
        self._file, self._columns = file, await in_slices(listing_columns(self.text, file.layout))
        if hasattr(self, "corrections"):
            self.corrections.follow(self._file)
        else:
            self.corrections = Corrections(self._file)
        self.is_read = True

    def retype(self, text: TextFile) -> None:
        """Take an edited text in place of the file."""
        self._sheets = sheets_of(text._replace(headed=self.text.headed))
        self._place, self._guess = self._sheets.index(likeliest(self._sheets)), ""
        self.text, self.is_read = self._sheets[self._place].text, False

    @property
    def identity(self) -> str:
        """That of the words as they were read, before any correction."""
        return self._file.words.identity

    def items(self) -> list[Item]:
        """Where the words are, those that were taken, those that were not, and their spelling."""
        file, taken = self._file, self.corrections.count()
        skipped = sum(found.count for found in file.skipped.values())
        counts = [
            say_count("{count} taken", "{count} taken", taken),
            say_count("{count} skipped", "{count} skipped", skipped),
        ]
        report = [Note("counts", ", ".join(counts), "title"), *self.corrections.taken()]
        fault = [Note("fault", str(file.fault), "problem")] if file.fault else []
        top = self._guess != "utf-8"  # which is hardly ever a wrong guess
        return [
            *fault,
            *self._encodings() * top,
            *self._places(),
            Group("report", "report", [*report, *self._remarks()]),
            *self.corrections.skipped(),
            *self.corrections.added(),
            *self._switches(),
            *self._encodings() * (not top),
        ]

    def _choose(self, **choices: Any) -> None:
        self._choices, self.is_read = self._choices._replace(**choices), False
        self._chosen()

    def _choice(self, name: str) -> Any:
        """A choice as it was made, or else as it was guessed."""
        made = getattr(self._choices, name)
        return getattr(self._file.choices, name) if made is None else made

    def _encodings(self) -> list[Item]:
        def choose(encoding: str) -> None:
            self.text = self.text._replace(encoding=encoding)
            self._choose()

        label = say("The encoding is a guess. Wrong letters? Try another")
        choice = pick("encoding", label, ENCODINGS.items(), self.text.encoding, choose)
        return [choice] if self._guess else []

    def _places(self) -> list[Item]:
        items: list[Item] = []
        if self._sheets[1:]:
            names = enumerate([*(sheet.name for sheet in self._sheets), say("All sheets")])
            items.append(pick("sheet", say("Sheet"), names, self._place, self._choose_sheet))
        if self._columns:
            title = Note("columns-title", say("Columns to take"), "title")
            items.append(Group("columns", "report", [title, *map(self._column, self._columns)]))
        return items

    def _choose_sheet(self, place: int) -> None:
        sheets = self._sheets[place : place + 1] or self._sheets
        self._place = place
        self.text = TextFile([piece for sheet in sheets for piece in sheet.text.pieces])
        self._choose(columns=None, heading=None)  # those were about another table

    def _column(self, place: int) -> Toggle:
        def choose(_: bool) -> None:
            places = frozenset(self._columns)
            chosen = (self._choice("columns") & places) ^ {place}
            self._choose(columns=EVERY_COLUMN if chosen == places else chosen)

        names, column = self._file.layout.names, self._columns[place]
        name = "".join(names[place : place + 1]) if sum(map(bool, names)) > 1 else ""
        name = f"{name[:30]} ({place + 1})" if name and names.count(name) > 1 else name[:30]
        note = say_count(
            "{count} entry: {examples}",
            "{count} entries: {examples}",
            column.count,
            examples=" · ".join(entry[:30] for entry in column.entries[:3]),
        )
        label = name or say("Column {number}", number=place + 1)
        return Toggle(f"column-{place}", label, note, place in self._choice("columns"), choose)

    def _switches(self) -> list[Item]:
        def switch(name: str, label: str, note: str = "") -> Toggle:
            return Toggle(
                name, label, note, self._choice(name), lambda on: self._choose(**{name: on})
            )

        file, items = self._file, list[Item]()
        if file.layout.shape is not Shape.HUNSPELL:
            items.append(switch("heading", say("The first line is a heading")))
        if file.spelling.names:
            items.append(switch("drop_names", say("Leave out names")))
        if accents := sorted(file.spelling.accents()):
            items.append(switch("drop_accents", say("Drop accents"), " ".join(accents)))
        return items

    def _remarks(self) -> Iterator[Item]:
        """What is not in the list, though it was not skipped for a fault."""
        in_view = self._sheets[self._place : self._place + 1] or self._sheets
        if rows := sum(one.rows for one in self._sheets) - sum(one.rows for one in in_view):
            left_out = say_count(
                "{count} row on other sheets was left out.",
                "{count} rows on other sheets were left out.",
                rows,
            )
            yield Note("other-sheets", left_out)
        if self._file.layout.shape is Shape.HUNSPELL:
            only = say(
                "This is a Hunspell dictionary: its stems were taken, but not their endings."
            )
            yield Note("stems", only)
