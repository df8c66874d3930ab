"""The mistakes that wait to be solved as puzzles, and the ids of those that are solved."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, NamedTuple

from game.errors import Refused
from game.rules.board import Square
from game.rules.record import END
from game.storage.fields import checked
from game.storage.stores import Fields, Storage, decode, load, save
from game.study.mistake_puzzles import Kind

NAME = "mistakes"
MAX_WAITING = 200  # the newest are kept, so that they never crowd out the saved games

_VERSION = 1


class _Entry(NamedTuple):
    kind: Kind
    names: Annotated[str, str.split]  # of one square or more
    record: str


class Mistake(NamedTuple):
    """A position in which a player overlooked something."""

    kind: Kind
    squares: tuple[Square, ...]
    record: str  # of a game that starts from the position

    @staticmethod
    def parse(entry: object) -> Mistake:
        """The mistake that has this `entry`. Raises Refused if there is none."""
        kind, names, record = checked(_Entry, entry)
        return Mistake(kind, tuple(map(Square.parse, names.split())), record)

    @property
    def entry(self) -> list[str]:
        """How it is stored."""
        return [self.kind, " ".join(map(str, self.squares)), self.record]

    @property
    def id(self) -> str:
        """The same on every device and in every release, for the same position in any game."""
        # Ids already stored were made from a record of the oldest version that could hold it.
        version = 2 if re.search("^(everyday words|language):", self.record, re.MULTILINE) else 1
        record = re.sub(r"\d+", str(version), self.record, count=1).removesuffix(f"{END}\n")
        return f"{zlib.crc32(json.dumps(self._replace(record=record).entry).encode()):08x}"


class Mistakes:
    """The mistakes on this device. It reads the storage each time, as another tab may write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def waiting(self) -> list[Mistake]:
        """Those not solved yet, the last reviewed first."""
        return self._read()[0]

    def add(self, mistakes: Iterable[Mistake]) -> None:
        """Put a game's mistakes first."""
        waiting, solved = self._read()
        self._keep([*mistakes, *waiting], solved)

    def solve(self, mistake: Mistake) -> None:
        """Mark a mistake as solved, so that it does not come back."""
        waiting, solved = self._read()
        self._keep(waiting, {*solved, mistake.id})

    def drop(self, mistake: Mistake) -> None:
        """Forget one that can no longer be set."""
        waiting, solved = self._read()
        self._keep([other for other in waiting if other != mistake], solved)

    def merge(self, text: str) -> None:
        """Add another device's mistakes. One that is solved on either device stays solved."""
        (waiting, solved), (theirs, done) = self._read(), _parsed(decode(text, _VERSION))
        self._keep([*waiting, *theirs], solved | done)

    def _read(self) -> tuple[list[Mistake], set[str]]:
        return _parsed(load(self._storage, NAME, _VERSION))

    def _keep(self, mistakes: list[Mistake], solved: set[str]) -> None:
        by_id = {one.id: one for one in mistakes}
        waiting = [one.entry for own, one in by_id.items() if own not in solved]
        fields = {"waiting": waiting[:MAX_WAITING], "solved": " ".join(sorted(solved))}
        save(self._storage, NAME, _VERSION, fields)


def _parsed(fields: Fields) -> tuple[list[Mistake], set[str]]:
    entries, solved, waiting = fields.get("waiting"), fields.get("solved"), []
    for entry in entries if isinstance(entries, list) else ():
        with suppress(Refused):
            waiting.append(Mistake.parse(entry))
    return waiting, set(solved.split() if isinstance(solved, str) else ())
