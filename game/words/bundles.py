"""The files that hold a language's words and its block list."""

from collections.abc import Iterator
from pathlib import Path

from game.resources import resource
from game.words.index import Index, indexing, pack, unpacking
from game.words.languages import ENGLISH, language_of
from game.work import Work, finish

_indexes: dict[str, Index] = {}


def loading(code: str) -> Work[Index]:
    """The language's words. In a browser, its `browser_files` must have been fetched."""
    if code not in _indexes:
        packed = resource(_name(code, "words.pack"))
        if packed.exists():
            index = yield from unpacking([packed.read_bytes()])
        else:
            entries = map(str.split, _lines(resource(_name(code, "words.txt"))))
            index = yield from indexing((word, int(size)) for word, size in entries)
        _indexes.setdefault(code, index)
    return _indexes[code]


def block_list(code: str) -> tuple[str, ...]:
    """The words of the language that players may use but the game never offers."""
    return tuple(_lines(resource(_name(code, "blocklist.txt"))))


def browser_files(code: str) -> dict[str, bytes]:
    """What a browser needs to play in the language, by each file's name as a resource."""
    blocked = _name(code, "blocklist.txt")
    return {
        _name(code, "words.pack"): pack(finish(loading(code))),
        blocked: resource(blocked).read_bytes(),
    }


def _name(code: str, file: str) -> str:
    if code == ENGLISH:
        return f"wordlists/{file.replace('words', 'english')}"
    return f"wordlists/{language_of(code).code}/{file}"


def _lines(path: Path) -> Iterator[str]:
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return (line for line in lines if line and not line.startswith("#"))
