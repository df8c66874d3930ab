"""Everything on a device as one file. docs/records.md describes the format."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from game.storage.library import CURRENT, current
from game.storage.stores import PREFIX, MemoryStorage, Storage
from game.words.importing.text_file import TextFile
from game.words.index import unpacking
from game.work import Work

TITLE = "Empty Squares backup"
MAX_BACKUP = 200 * 2**20
_VERSION = 1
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
    """The lines of a backup. Raises ValueError if it would be too large to restore."""
    lines = []
    for item in _items(storage, lists):
        lines.append(json.dumps(item) + "\n")
        yield
    if sum(map(len, lines)) > MAX_BACKUP:
        raise ValueError("A backup can be 200 MB at most. Remove a word list and try again.")
    return lines


def _items(storage: Storage, lists: Iterable[PackedList]) -> Iterator[dict[str, object]]:
    yield {TITLE: _VERSION}
    for key in sorted(storage.keys()):
        if key.startswith(PREFIX) and (text := storage.get(key)) is not None:
            yield {"key": key, "text": text}
    for identity, name, pieces in lists:
        yield {"list": identity, "name": name}
        for piece in pieces:
            yield {"piece": b2a_base64(piece, newline=False).decode(), "crc": zlib.crc32(piece)}
    yield {"end": True}


def is_backup(file: TextFile) -> bool:
    """Whether a file starts as a backup does."""
    return file.head(1000).lstrip("{ \t\n\xa0").startswith(f'"{TITLE}"')


def reading_backup(file: TextFile) -> Work[Backup]:
    """Read all of a backup before any of it is used. Raises ValueError that names a bad line."""
    backup, ended, number, parts = Backup({}, []), False, 0, [""]
    for chunk in _ended(file):
        first, *others = chunk.split("\n")
        parts.append(first)
        if len(parts) > _CHUNKS_A_LINE:
            raise ValueError(f"line {number + 1} is too long")
        for start in others:
            line, number, parts = "".join(parts).strip(), number + 1, [start]
            if line:
                ended = _take(backup, _item(line, number), number)
                yield
        yield
    if not ended:
        raise ValueError("the file is cut off before its end")
    for packed in backup.lists:
        if (yield from unpacking(packed.pieces)).identity != packed.identity:
            raise ValueError(f"the word list “{packed.name[:40]}” is damaged")
    return backup


def _ended(file: TextFile) -> Iterator[str]:
    yield from file.chunks()
    yield "\n"


def _item(line: str, number: int) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise ValueError(f"line {number} is damaged or cut off") from None


def _take(backup: Backup, item: Any, number: int) -> bool:
    """Add a line's item to the backup, and say whether it is the last."""
    match item:
        case {"Empty Squares backup": int(version)}:
            if version > _VERSION:
                raise ValueError("it needs a newer release of Empty Squares")
        case {"key": str(key), "text": str(text)} if key.startswith(PREFIX):
            backup.texts[key] = text
        case {"list": str(identity), "name": str(name)}:
            backup.lists.append(PackedList(identity, name, []))
        case {"piece": str(text), "crc": crc} if backup.lists and (piece := _piece(text, crc)):
            backup.lists[-1].pieces.append(piece)
        case {"end": True}:
            return True
        case _:
            raise ValueError(f"line {number} is damaged")
    return False


def _piece(text: str, crc: object) -> bytes:
    try:
        piece = a2b_base64(text)
    except ValueError:
        return b""
    return piece if zlib.crc32(piece) == crc else b""
