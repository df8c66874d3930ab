"""Every game on this device. Several tabs may share it, so nothing is written over unread."""

import time
from collections.abc import Callable
from functools import lru_cache

from game.changes import Changes
from game.storage.games.labels import TWO_TABS, UNREADABLE
from game.storage.games.saved import Saved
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
ONLINE = f"{PREFIX}online:"  # with a game's key: what `game.online` stores of it
CURRENT = "current"
_CURRENT_VERSION = 1


class Library:
    """The saved games, one to a key. It notices when another tab changes the live one."""

    def __init__(self, storage: Storage, clock: Callable[[], float] = time.time) -> None:
        self._storage = storage
        self._clock = clock
        self.changes = Changes()  # a game was stored
        self._damaged: set[str] = set()  # stored texts that looked sound until they were replayed
        self._live_key = ""  # the key of the live table
        self._seen: str | None = None  # what that key held when this tab last read or wrote it
        self._written: dict[str, Saved] = {}  # the last save by its text, so that no tap parses it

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
        return Saved.parse(text)

    def opening(self, key: str, lexicon: Lexicon) -> Work[Table]:
        """A stored game, replayed. Raises `Unreadable`, and from then on `read` does too."""
        text, saved = self.text(key) or "", self.read(key)
        try:
            return (yield from saved.opening(key, lexicon))
        except Unreadable:
            self._damaged.add(text)
            raise

    def listing(self) -> Work[tuple[dict[str, Saved], dict[str, str]]]:
        """The games that have begun, newest first, and what is wrong with each unreadable one."""
        games, faults = {}, {}
        for key in self.keys():
            try:
                if not (saved := self.read(key)).untouched:
                    games[key] = saved
            except Unreadable as error:
                faults[key] = str(error)
            yield
        return dict(sorted(games.items(), key=lambda item: -item[1].time)), faults

    def put(self, key: str, saved: Saved) -> str:
        """Store a game over whatever the key holds, and give the stored text."""
        self._storage.set(GAMES + key, text := saved.text())
        self.changes.announce()
        return text

    def delete(self, key: str) -> None:
        self._storage.remove(ONLINE + key)
        self._storage.remove(GAMES + key)

    def is_online(self, key: str) -> bool:
        """Whether a game is played online. Then it is never copied: `game.online` merges it."""
        return self._storage.get(ONLINE + key) is not None

    def watch(self, key: str, seen: str | None) -> None:
        """Make this the live game. ``seen`` is the stored text that its table was made from."""
        if key != self._live_key:
            self._drop_if_untouched(self._live_key)
        self._live_key, self._seen = key, seen

    def save(self, table: Table) -> None:
        """Store the live table. If another tab has saved other moves, store it as a copy."""
        stored = self.text(table.key)
        unseen = (table.key, stored) != (self._live_key, self._seen)
        if stored is not None and unseen and not table.online:
            self._copy_if_different(table, stored)
        saved = Saved.of(table, int(self._clock()))
        if stored is not None:
            before = self._written.get(stored) or _readable(stored)
            if before and before.played == saved.played:
                saved = saved._replace(time=before.time)  # a game is dated by its last move
        self.watch(table.key, text := self.put(table.key, saved))
        self._written = {text: saved}

    def catch_up(self, table: Table) -> bool:
        """Bring the live table up to what another tab has saved. Says whether it changed."""
        stored = self.text(table.key)
        if table.online or table.key != self._live_key or stored in (None, self._seen):
            return False
        try:
            newer = finish(self.opening(table.key, table.game.word_list))
        except Unreadable:
            return False  # the next save leaves it as it is, and makes a copy
        self._seen = stored
        # Not the moves alone: a bar, a redo or a sent link also changes what may be done next.
        if changed := Saved.of(newer, 0) != Saved.of(table, 0):
            table.become(newer)
        return changed

    def _copy_if_different(self, table: Table, stored: str) -> None:
        try:
            if Saved.of(table, 0).continues(Saved.parse(stored)):
                return  # every move of theirs is one of ours
            table.label = TWO_TABS
        except Unreadable:
            table.label = UNREADABLE
        table.key = copy_key(table.key)

    def _drop_if_untouched(self, key: str) -> None:
        try:
            if self.read(key).untouched:
                self.delete(key)
        except Unreadable:
            return


def _readable(text: str) -> Saved | None:
    try:
        return Saved.parse(text)
    except Unreadable:
        return None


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
