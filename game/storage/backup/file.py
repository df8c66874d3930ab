"""Everything on a device as one file. docs/records.md describes the format."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.errors import Refused, TooNew
from game.storage.games.library import CURRENT, current
from game.storage.stores import PREFIX, Fields, MemoryStorage, Storage
from game.text import say
from game.words.importing.text_file import TextFile
from game.words.index import unpacking
from game.work import Work

TITLE = "Empty Squares backup"
MAX_BACKUP = 200 * 2**20
_VERSION = 2
_CHUNKS_A_LINE = 6000  # 3 MB or more, and no stored text comes near that


class PackedList(NamedTuple):
    """An imported word list."""

    identity: str
    name: str
    pieces: list[bytes]


class Backup(NamedTuple):
    """What a backup holds."""

    texts: dict[str, str]  # by storage key
    lists: list[PackedList]

    @property
    def current(self) -> str:
        """The key of the game that was being played."""
        storage = MemoryStorage()
        storage.set(PREFIX + CURRENT, self.texts.get(PREFIX + CURRENT, ""))
        return current(storage)


def backing_up(storage: Storage, lists: Iterable[PackedList]) -> Work[list[str]]:
    """The lines of a backup. Raises Refused if it would be too large to restore."""
    lines, check = [], 0
    for item in _items(storage, lists):
        check = _checksum(item, check)
        lines.append(json.dumps({**item, "check": check}) + "\n")
        yield
    if sum(map(len, lines)) > MAX_BACKUP:
        raise Refused(say("A backup can be 200 MB at most. Remove a word list and try again."))
    return lines


def _items(storage: Storage, lists: Iterable[PackedList]) -> Iterator[Fields]:
    yield {TITLE: _VERSION}
    for key in sorted(storage.keys()):
        if key.startswith(PREFIX) and (text := storage.get(key)) is not None:
            yield {"key": key, "text": text}
    for identity, name, pieces in lists:
        yield {"list": identity, "name": name}
        for piece in pieces:
            yield {"piece": b2a_base64(piece, newline=False).decode(), "crc": zlib.crc32(piece)}
    yield {"end": True}


def _checksum(item: Fields, before: int) -> int:
    """The checksum of a line and all before it. An editor's spaces or encoding do not count."""
    return zlib.crc32(json.dumps(item, sort_keys=True).encode(), before)


def is_backup(file: TextFile) -> bool:
    """Whether a file has a backup's title in its first line."""
    return f'"{TITLE}"' in file.head().partition("\n")[0]


def reading_backup(file: TextFile) -> Work[Backup]:
    """Read all of a backup before any of it is used. Raises Refused that names a bad line."""
    reader, number, parts = _Reader(), 0, [""]
    for chunk in chain(file.chunks(), ["\n"]):
        first, *others = chunk.split("\n")
        parts.append(first)
        if len(parts) > _CHUNKS_A_LINE:
            raise _damaged(number + 1)
        for start in others:
            line, number, parts = "".join(parts).strip(), number + 1, [start]
            if line:
                reader.take(line, number)
                yield
        yield
    if not reader.ended:
        raise Refused(say("The file is cut off before its end."))
    for identity, name, pieces in reader.lists:
        try:
            sound = (yield from unpacking(pieces, thoroughly=True)).identity == identity
        except Refused:
            sound = False
        if not sound:
            raise Refused(say("The word list “{name}” is damaged.", name=name[:40]))
    return Backup(reader.texts, reader.lists)


def _damaged(number: int) -> Refused:
    return Refused(say("Line {number} is damaged, or one before it is missing.", number=number))


class _Reader:
    """Gathers a backup line by line."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.lists: list[PackedList] = []
        self.version, self.ended, self._check = 0, False, 0

    def take(self, line: str, number: int) -> None:
        try:
            item = json.loads(line)
            sound = isinstance(item, dict) and self._take(item)
        except (ValueError, RecursionError):
            sound = False
        if self.version > _VERSION:
            raise TooNew(say("This backup needs a newer release of Empty Squares."))
        if not sound:
            raise _damaged(number)

    def _take(self, item: Fields) -> bool:
        check, first = item.pop("check", None), not self.version
        if first and type(version := item.get(TITLE)) is int:
            self.version = version
        self._check = _checksum(item, self._check)
        if self.ended or self.version < 1 or check != (self._check if self.version > 1 else None):
            return False
        match item:
            case {"key": str(key), "text": str(text)} if key.startswith(PREFIX):
                return self.texts.setdefault(key, text) == text
            case {"list": str(identity), "name": str(name)}:
                self.lists.append(PackedList(identity, name, []))
            case {"piece": str(text), "crc": crc} if self.lists:
                self.lists[-1].pieces.append(piece := a2b_base64(text))
                return bool(zlib.crc32(piece) == crc)
            case {"end": True}:
                self.ended = True
            case _:
                return first
        return True
