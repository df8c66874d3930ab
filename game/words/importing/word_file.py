"""Reads a word list as people save one. docs/own-words.md lists the forms."""

from typing import NamedTuple

from game.words.importing.columns import Column, finding_total, surveying
from game.words.importing.entries import content, is_form_field
from game.words.importing.faults import Cause, NoWordListError, Reason, Skipped
from game.words.importing.guessing import guessing
from game.words.importing.layout import EVERY_COLUMN, Layout, Shape
from game.words.importing.sieve import Sieve
from game.words.importing.text_file import Sheet, TextFile, check_size, sniffing
from game.words.index import Index, indexing
from game.work import Work

EVERY_SHEET = -1

_SAMPLE = 2000  # characters
_SAMPLE_LINES = 100


class Choices(NamedTuple):
    """What a person can settle about a file. None, or no encoding, leaves it to be guessed."""

    encoding: str = ""
    sheet: int = 0
    column: int | None = None
    heading: bool | None = None
    drop_accents: bool | None = None
    drop_names: bool | None = None


class WordFile(NamedTuple):
    """A word list, and what became of the rest of its file."""

    index: Index  # type: ignore[assignment]  # it hides tuple.index, which nobody needs here
    taken: int
    repeats: int
    skipped: dict[Reason, Skipped]
    trimmed: Skipped  # the entries that were taken without their bullet, article or meaning
    comments: int
    layout: Layout
    choices: Choices  # as they were given or guessed. A document has no encoding
    columns: list[Column]  # none, unless there are several to choose from
    sheets: list[tuple[str, int]]  # likewise: each with its count of rows
    names: int  # the entries that capitals set apart
    accents: str  # the letters that have one to drop


def reading(data: bytes | list[bytes], choices: Choices | None = None) -> Work[WordFile]:
    """Read a file, whole or in pieces. Raises NoWordListError, which says why it is no list.

    With no choices, there is nobody to see a preview, so no word loses its accents, and none
    is dropped for its capital.
    """
    pieces = [data] if isinstance(data, bytes) else data
    chosen = choices or Choices(drop_accents=False, drop_names=False)
    file, sheets = yield from _opening(pieces, chosen)
    sample = yield from _sampling(file)
    layout = yield from guessing(sample, chosen.column, heading=chosen.heading)
    sieve = Sieve(layout)
    yield from sieve.sifting(file, (yield from finding_total(file, layout)))
    sieve.check()
    spelling, drop_accents, drop_names = sieve.spelling, chosen.drop_accents, chosen.drop_names
    if drop_accents is None:
        drop_accents = spelling.accents_are_unwanted
    if drop_names is None:
        drop_names = spelling.names_are_unwanted(hunspell=layout.shape is Shape.HUNSPELL)
    yield from sieve.dropping_strays()
    if drop_names and spelling.has_names:
        yield from sieve.dropping_names()
    try:
        words = sieve.drain(drop_accents=drop_accents)
        index = yield from indexing(words, turkish=spelling.turkish)
    except ValueError:
        raise NoWordListError(Cause.MANY_LETTERS) from None
    if not (taken := sum(len(shelf.commonness) for shelf in index.shelves.values())):
        raise NoWordListError(Cause.NO_WORDS)
    return WordFile(
        index,
        taken,
        sieve.taken - taken,
        dict(sieve.skipped),
        sieve.trimmed,
        sieve.comments,
        layout,
        chosen._replace(
            encoding="" if sheets else file.encoding,
            column=EVERY_COLUMN if layout.shape is Shape.FLOWING else layout.column,
            heading=layout.heading > 0,
            drop_accents=drop_accents,
            drop_names=drop_names,
        ),
        (yield from surveying(file, layout, sample)) if choices else [],
        [(sheet.name, sheet.rows) for sheet in sheets if len(sheets) > 1],
        spelling.capitalised if spelling.has_names else 0,
        "".join(sorted(spelling.accents())),
    )


def _opening(pieces: list[bytes], choices: Choices) -> Work[tuple[TextFile, list[Sheet]]]:
    check_size(sum(map(len, pieces)))
    if not (pieces and pieces[0].startswith((b"PK\x03\x04", b"PK\x05\x06"))):
        return (yield from sniffing(pieces, choices.encoding)), []
    from game.words.importing.office import opening

    yield
    if not (sheets := (yield from opening(pieces))):
        raise NoWordListError(Cause.NO_WORDS)
    if choices.sheet != EVERY_SHEET:
        return sheets[choices.sheet].text, sheets
    return TextFile([piece for sheet in sheets for piece in sheet.text.pieces], "UTF-8"), sheets


def _sampling(file: TextFile) -> Work[list[tuple[int, str]]]:
    """The first lines that hold anything, however long a licence stands above them."""
    sample, size = [], 0
    for lines in file.batches():
        for number, line in lines:
            if number not in file.titles and (held := content(line)) and not is_form_field(held):
                sample.append((number, held))
                size += len(held)
                if (size > _SAMPLE and len(sample) > 1) or len(sample) == _SAMPLE_LINES:
                    return sample
        yield
    return sample
