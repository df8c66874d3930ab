"""A language's words and block list: read from the project's files, or handed over by the page."""

from collections.abc import Iterator
from pathlib import Path

from game.resources import resource
from game.words.index import Index, indexing, unpack, unpacking
from game.words.languages import ENGLISH, language_of
from game.work import Work, finish

_END_OF_BLOCKED = b"\0"

_indexes: dict[str, Index] = {}
_blocked: dict[str, tuple[str, ...]] = {}


def index_of(code: str) -> Index:
    """The language's words. In a browser, only English is here before `receiving`."""
    if code not in _indexes:
        packed = resource("wordlists/english.pack")  # the build makes it for the browser
        if code == ENGLISH and packed.exists():
            _indexes[code] = unpack(packed.read_bytes())
        else:
            entries = map(str.split, _lines(_file(code, "english.txt", "words.txt")))
            _indexes[code] = finish(indexing((word, int(size)) for word, size in entries))
    return _indexes[code]


def blocked_in(code: str) -> tuple[str, ...]:
    """The language's block list."""
    if code not in _blocked:
        _blocked[code] = tuple(_lines(_file(code, "blocklist.txt", "blocklist.txt")))
    return _blocked[code]


def at_hand(code: str) -> bool:
    """Whether the language's words need no fetching."""
    return code == ENGLISH or code in _indexes


def bundle(blocked: tuple[str, ...], packed: bytes) -> bytes:
    """A block list and a packed index as one download."""
    return " ".join(blocked).encode() + _END_OF_BLOCKED + packed


def receiving(code: str, data: bytes) -> Work[None]:
    """Take in what `bundle` wrote. Raises ValueError if it is damaged."""
    blocked, _, packed = data.partition(_END_OF_BLOCKED)
    index = yield from unpacking([packed])
    _blocked.setdefault(code, tuple(blocked.decode().split()))
    _indexes.setdefault(code, index)


def _file(code: str, in_english: str, in_others: str) -> Path:
    if code == ENGLISH:
        return resource(f"wordlists/{in_english}")
    return resource(f"wordlists/{language_of(code).code}/{in_others}")


def _lines(path: Path) -> Iterator[str]:
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return (line for line in lines if line and not line.startswith("#"))
