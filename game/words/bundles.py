"""Reads the files of a bundled list: as text from ``wordlists/``, or as the build packed them."""

from collections.abc import Iterator

from game.resources import resource
from game.words.index import Index, indexing, unpacking
from game.words.languages import ENGLISH, language_of
from game.work import Work

WIDE = 80  # the size of every word that only a wide list has

_indexes: dict[tuple[str, str], Index] = {}


def loading(code: str, part: str = "words") -> Work[Index]:
    """A language's "words", or its "wide" words. A browser must have fetched them first."""
    if (code, part) not in _indexes:
        packed = resource(file_name(code, f"{part}.pack"))
        if packed.exists():
            index = yield from unpacking([packed.read_bytes()])
        else:
            index = yield from indexing_text(code, part)
        _indexes.setdefault((code, part), index)
    return _indexes[code, part]


def indexing_text(code: str, *parts: str) -> Work[Index]:
    """One index of these parts of a language's list, from their text files."""
    entries = (line.partition(" ") for part in parts for line in lines(code, f"{part}.txt"))
    return indexing((word, int(size or WIDE)) for word, _, size in entries)


def file_name(code: str, file: str) -> str:
    """The name of one of a language's files, as a resource."""
    if code == ENGLISH:
        return f"wordlists/{file.replace('words', 'english')}"
    return f"wordlists/{language_of(code).code}/{file}"


def lines(code: str, file: str) -> Iterator[str]:
    """The lines of one of a language's text files, in capitals and without the comments."""
    text = resource(file_name(code, file)).read_text(encoding="utf-8")
    return (line for line in text.upper().splitlines() if line and not line.startswith("#"))
