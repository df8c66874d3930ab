"""Reads a word list as people save one. docs/own-words.md lists the forms."""

from typing import NamedTuple

from game.errors import Refused
from game.words.importing.collector import Collector
from game.words.importing.entries import content, is_title
from game.words.importing.faults import Cause, NoWordListError, Reason, Skipped
from game.words.importing.json_lists import json_sheets
from game.words.importing.layout import Layout, Shape
from game.words.importing.layout_guess import guessing
from game.words.importing.spelling import is_name, scripts
from game.words.importing.text_file import ENCODINGS, Sheet, TextFile, check_size, detected
from game.words.index import Index, indexing
from game.work import Work

_SAMPLE = 2000  # characters
_SAMPLE_LINES = 100
_OTHER_TEXTS = {
    ("{\\rtf",): Cause.NOT_TEXT,
    ("<!doctype", "<html", "<?xml"): Cause.WEB_PAGE,
    ("empty squares record", '{"empty squares backup"'): Cause.SAVED_GAME,
}


class Choices(NamedTuple):
    """What a person can settle about a text. None leaves it to be guessed."""

    columns: frozenset[int] | None = None
    heading: bool | None = None
    drop_accents: bool | None = None
    drop_names: bool | None = None


class WordFile(NamedTuple):
    """A word list, and what became of the rest of its file."""

    words: Index
    fault: NoWordListError | None  # why it seems to be no word list
    repeats: int
    skipped: dict[Reason, Skipped]
    trimmed: Skipped  # the entries that were taken without their bullet, article or meaning
    comments: int
    layout: Layout
    choices: Choices  # as they were given or guessed
    names: int  # the entries that capitals set apart
    accents: str  # the letters that have one to drop


def reading_without_preview(data: bytes) -> Work[Index]:
    """A file's words when nobody sees a preview: all accents and names are kept."""
    sheets = yield from finding_sheets([data])
    choices = Choices(drop_accents=False, drop_names=False)
    file = yield from reading(likeliest(sheets).text, choices)
    if file.fault or not file.words.shelves:
        raise file.fault or NoWordListError(Cause.NO_WORDS)
    return file.words


def finding_sheets(pieces: list[bytes]) -> Work[list[Sheet]]:
    """The texts in a file, one or more. Raises NoWordListError if it has none."""
    check_size(sum(map(len, pieces)))
    if pieces and pieces[0].startswith((b"PK\x03\x04", b"PK\x05\x06")):  # a zip file
        from game.words.importing.office import reading_sheets

        return (yield from reading_sheets(pieces))
    text = detected(pieces)
    return sheets_of(
        text, guessed=text.encoding in ENCODINGS and not all(map(bytes.isascii, pieces))
    )


def sheets_of(text: TextFile, *, guessed: bool = False) -> list[Sheet]:
    """A text, or the lists in it if it is JSON. Raises NoWordListError for another format."""
    for openings, cause in _OTHER_TEXTS.items():
        if text.head().lower().startswith(openings):
            raise NoWordListError(cause)
    return json_sheets(text) or [Sheet(text, guessed=guessed)]


def likeliest(sheets: list[Sheet]) -> Sheet:
    """The first sheet that is at least half as long as any other, and so no cover."""
    most = max(sheet.rows for sheet in sheets)
    return next(sheet for sheet in sheets if 2 * sheet.rows >= most)


def reading(text: TextFile, choices: Choices) -> Work[WordFile]:
    """Find the words in a text. Raises NoWordListError if they have too many letters."""
    sample = yield from _sampling(text)
    heading = text.headed or None if choices.heading is None else choices.heading
    layout = yield from guessing(sample, choices.columns, heading=heading)
    found = Collector(layout)
    yield from found.collecting(text)
    spelling, drop_accents, drop_names = found.spelling, choices.drop_accents, choices.drop_names
    if drop_accents is None:
        drop_accents = spelling.accents_are_unwanted
    if drop_names is None:
        drop_names = spelling.names_are_unwanted(hunspell=layout.shape is Shape.HUNSPELL)
    if strays := spelling.strays():
        yield from found.dropping(Reason.STRAY, lambda word: scripts(word) in strays)
    if drop_names and spelling.names:
        yield from found.dropping(Reason.NAME, is_name)
    try:
        words = found.drain(drop_accents=drop_accents)
        index = yield from indexing(words, turkish=spelling.turkish)
    except Refused:
        raise NoWordListError(Cause.MANY_LETTERS) from None
    return WordFile(
        index,
        found.fault(),
        found.taken - sum(len(shelf.commonness) for shelf in index.shelves.values()),
        dict(found.skipped),
        found.trimmed,
        found.comments,
        layout,
        Choices(layout.columns, layout.heading > 0, drop_accents, drop_names),
        spelling.names,
        "".join(sorted(spelling.accents())),
    )


def _sampling(text: TextFile) -> Work[list[tuple[int, str]]]:
    """The first lines that hold anything, however long a licence stands above them."""
    sample, size = [], 0
    for number, line in text.lines():
        if (held := content(line)) and not is_title(held):
            sample.append((number, held))
            size += len(held)
        if (size > _SAMPLE and len(sample) > 1) or len(sample) == _SAMPLE_LINES:
            break
        yield
    return sample
