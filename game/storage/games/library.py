"""Every game on this device. Several tabs may share it, so nothing is written over unread."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from typing import TypeVar

from game.changes import Changes
from game.storage.games.saved import COPY, Saved, with_first_pairing
from game.storage.stores import (
    PREFIX,
    Damaged,
    Deleted,
    Storage,
    Unreadable,
    copy_key,
    encode,
    game_id,
    load,
    save,
)
from game.table.table import Table
from game.words.lexicon import Lexicon
from game.work import Work, finish

GAMES = f"{PREFIX}game:"
_FIRST_PAIRING = f"{PREFIX}online:"  # and a game's key. It stays, since an old tab may use it
CURRENT = "current"
_CURRENT_VERSION = 1

T = TypeVar("T")


class Library:
    """The saved games, one to a key. It keeps each table that is held in step with its save."""

    def __init__(self, storage: Storage, clock: Callable[[], float] = time.time) -> None:
        self._storage = storage
        self._clock = clock
        self.changes = Changes()  # a game was stored
        self._damaged: set[str] = set()  # stored texts that looked sound until they were replayed
        self.upheavals = Changes()  # games may have come or gone, other than by a held table
        self._holders = Counter[Table]()
        self._savers: dict[Table, Callable[[], None]] = {}
        self._last: dict[Table, Saved] = {}  # what each was saved as, so that no tap parses it

    def keys(self) -> list[str]:
        """The key of every stored game, readable or not."""
        stored = self._storage.keys()
        return [key.removeprefix(GAMES) for key in stored if key.startswith(GAMES)]

    def families(self) -> dict[str, list[str]]:
        """For each id, the keys of the game and of its copies, the original first."""
        families: dict[str, list[str]] = {}
        for key in sorted(self.keys()):
            families.setdefault(game_id(key), []).append(key)
        return families

    def text(self, key: str) -> str | None:
        """What is stored under a key."""
        return self._storage.get(GAMES + key)

    def read(self, key: str) -> Saved:
        """A stored game. Raises `Unreadable`."""
        if (text := self.text(key)) is None:
            raise Deleted
        if text in self._damaged:
            raise Damaged
        saved = Saved.parse(text)
        if saved.pairing and not saved.pairing.secret:
            with suppress(Unreadable):
                return with_first_pairing(saved, self._storage.get(_FIRST_PAIRING + key) or "")
        return saved

    def readable(self, keys: Iterable[str]) -> dict[str, Saved]:
        """The games under these keys that can be read."""
        games = {}
        for key in keys:
            with suppress(Unreadable):
                games[key] = self.read(key)
        return games

    def opening(self, key: str, lexicon: Lexicon) -> Work[Table]:
        """A stored game, replayed. Raises `Unreadable`, and from then on `read` does too."""
        text = self.text(key) or ""
        table = yield from self._noting_damage(text, self.read(key).opening(key, lexicon))
        table.stored = text
        return table

    def checking(self, key: str) -> Work[None]:
        """As `Saved.checking`. From then on `read` refuses a game that fails."""
        return self._noting_damage(self.text(key) or "", self.read(key).checking(key))

    def _noting_damage(self, text: str, work: Work[T]) -> Work[T]:
        try:
            return (yield from work)
        except Unreadable:
            self._damaged.add(text)
            raise

    def online(self) -> Work[dict[str, Saved]]:
        """The games that have a secret. Every start asks, so no other save is parsed."""
        games: dict[str, Saved] = {}
        for key in self.keys():
            if '"secret"' in (self.text(key) or "") or self._storage.get(_FIRST_PAIRING + key):
                games |= self.readable([key])
            yield
        return {key: game for key, game in games.items() if game.pairing and game.pairing.secret}

    def listing(self) -> Work[tuple[dict[str, Saved], dict[str, str]]]:
        """The games that have begun, newest first, and what is wrong with each unreadable one."""
        games, faults = {}, {}
        for key in self.keys():
            try:
                saved = self.read(key)
                if not (saved.untouched or (saved.pairing and saved.pairing.deleted)):
                    games[key] = saved
            except Unreadable as error:
                faults[key] = str(error)
            yield
        return dict(sorted(games.items(), key=lambda item: -item[1].time)), faults

    def put(self, key: str, saved: Saved) -> None:
        """Store a game over whatever the key holds."""
        self._storage.set(GAMES + key, saved.text())
        self.changes.announce()

    def delete(self, *keys: str) -> None:
        for key in keys:
            self._storage.remove(_FIRST_PAIRING + key)
            self._storage.remove(GAMES + key)
        self.upheavals.announce()

    # Held tables

    def hold(self, table: Table) -> Table:
        """Save a table at each change, and let it follow other tabs, until `release`.

        A game has one table. If it is held already, that is the one that is given back.
        """
        same = next((held for held in reversed(self._holders) if held.key == table.key), None)
        if same and bool(same.remote) == bool(table.remote) and (table.stored or table.remote):
            if table.game.has_its_words and not same.game.has_its_words:
                same.restart(type(same.game).start(same.game.setup, table.game.word_list))
            table = same
        if table not in self._holders:
            self._savers[table] = partial(self.save, table)
            table.changes.listen(self._savers[table])
            table.overtaken = partial(self._follow, table)
        self._holders[table] += 1
        table.overtaken()
        return table

    def release(self, table: Table) -> None:
        """Undo one `hold`. A game in which nothing was done goes with its last holder."""
        self._holders[table] -= 1
        if not self._holders[table]:
            del self._holders[table]
            table.changes.forget(self._savers.pop(table))
            self._last.pop(table, None)
            saved = self.readable([table.key]).get(table.key)
            if saved and saved.untouched and not self._is_held(table.key):
                self._storage.remove(GAMES + table.key)

    def _is_held(self, key: str) -> bool:
        return any(table.key == key for table in self._holders)

    def stored_elsewhere(self, key: str | None) -> None:
        """Another tab has written a game. None stands for any."""
        for table in list(self._holders):
            table.overtaken()
        self.changes.announce()
        if not (key and self._is_held(key) and self.text(key)):
            self.upheavals.announce()

    def save(self, table: Table) -> None:
        """Store a held table. If another tab has saved other moves, store it as a copy."""
        if self.text(table.key) not in (None, table.stored):
            self._last.pop(table, None)
            self._copy_if_different(table)
        last, saved = self._last.get(table), Saved.of(table, int(self._clock()))
        before = last or self.readable([table.key]).get(table.key)
        if before and before.played == saved.played:
            saved = saved._replace(time=before.time)  # a game is dated by its last move
        if saved != last:
            self._last[table], table.stored = saved, saved.text()
            self._storage.set(GAMES + table.key, table.stored)
            self.changes.announce()

    def _follow(self, table: Table) -> bool:
        """Bring a table up to what another tab has saved, and say whether it changed."""
        if table.stored is None or self.text(table.key) in (None, table.stored):
            return False
        try:
            newer = finish(self.opening(table.key, table.game.word_list))
        except Unreadable:
            return False  # the next save leaves it as it is, and makes a copy
        if newer.remote and not table.remote:
            return False  # likewise: another tab has taken a seat in a game that this one looks at
        table.stored = newer.stored
        self._last[table] = saved = Saved.of(newer, self.read(table.key).time)
        # Not the moves alone: a bar, a redo or a request also changes what may be done next.
        if changed := saved != Saved.of(table, saved.time):
            table.become(newer)
        return changed

    def _copy_if_different(self, table: Table) -> None:
        with suppress(Unreadable):
            stored = self.read(table.key)
            # Of two lists of moves on two devices, the rule of the match says which stands.
            if table.remote if stored.pairing else Saved.of(table, 0).continues(stored):
                return
        table.key, table.label = copy_key(table.key), COPY


def current(storage: Storage) -> str:
    """The key of the game that was played last, or an empty text."""
    key = load(storage, CURRENT, _CURRENT_VERSION).get("game")
    return key if isinstance(key, str) else ""


def set_current(storage: Storage, key: str) -> None:
    """Note which game a return visit should show."""
    if storage.get(PREFIX + CURRENT) != _pointer(key):  # it seldom changes, but every tap asks
        save(storage, CURRENT, _CURRENT_VERSION, {"game": key})


@lru_cache(maxsize=1)
def _pointer(key: str) -> str:
    return encode({"game": key}, _CURRENT_VERSION)
