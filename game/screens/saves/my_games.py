"""My games: every saved game, to resume, replay or delete."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from game.errors import Refused
from game.rules.game import Game
from game.rules.record import parse_record
from game.screens.forms import Button, Download, Form, Group, Item, Note
from game.screens.online.leaving import deleting_resigns, resign_and_delete
from game.screens.progress.recording import Recorder
from game.screens.routes import Go, ToDialog, ToReview
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.list_name import list_name
from game.screens.wording.names import about, name
from game.storage.games.saved import Saved
from game.storage.stores import Damaged
from game.table.table import Watched
from game.text import later, say, say_count, say_in, sentences
from game.text.rich import Inked, joined
from game.words.lexicon import Lexicon
from game.work import Work

_PAGE = 20  # rows added at a time


class GameRow(NamedTuple):
    """One game in the list."""

    key: str
    names: tuple[str, str]
    scores: tuple[int, int]
    facts: str
    label: str
    live: bool
    deleting: str  # what that means for a player at another device

    @property
    def title(self) -> str:
        """What its buttons call it."""
        return say("{one} v {other}", one=self.names[0], other=self.names[1])


class Section(NamedTuple):
    """The newest of the unfinished games, or of the finished ones."""

    rows: list[GameRow]
    more: bool = False


class MyGames(Form):
    """The list, and what its buttons do."""

    style = "saves"

    def __init__(
        self, session: Session, go: Go, download: Download, dated: Callable[[int], str]
    ) -> None:
        """``dated`` writes a time in seconds as a date in the page's language."""
        super().__init__()
        self._session, self._go, self._download, self._dated = session, go, download, dated
        self._shown, self._listed = _PAGE, False
        self.unfinished = self.finished = Section([])
        self._done_with: list[str] = []  # finished games that owe the other player nothing
        self.faults: dict[str, str] = {}  # by key, why a save cannot be opened
        self.run("", self._refresh)
        session.library.changes.listen(self._follow)

    def close(self) -> None:
        if not self.closed:
            self._session.library.changes.forget(self._follow)
        super().close()

    def _follow(self) -> None:
        """A move may come from another device or tab while the list is open."""
        if not self.busy:
            self.run("", self._refresh)

    def title(self) -> str:
        return say("My games")

    def body(self) -> list[Item]:
        sections: dict[str, list[Item]] = {
            say("Unfinished"): self._game_items(self.unfinished),
            say("Finished"): [*self._game_items(self.finished), *self._clearing()],
            say("Cannot be opened"): [self._fault_item(*fault) for fault in self.faults.items()],
        }
        items: list[Item] = [
            Group(title, "rows", [Note(f"{title}:", title, "title"), *rows])
            for title, rows in sections.items()
            if rows
        ]
        if self._listed and not items:
            return [
                Note("none", say("No games yet. Each one is kept here from its first move."), "")
            ]
        return items

    def footer(self) -> list[Item]:
        return [
            Button("backup", say("Backup"), self.closing(self._go, ToDialog.BACKUP)),
            Button("open", say("Open a link or file"), self.closing(self._go, ToDialog.OPEN_GAME)),
        ]

    def _game_items(self, section: Section) -> list[Item]:
        items: list[Item] = [self._game_item(row) for row in section.rows]
        if section.more:
            more = partial(self.run, "", self._show_more)
            items.append(Button(f"after-{section.rows[-1].key}", say("Show older games"), more))
        return items

    def _clearing(self) -> list[Item]:
        count, label = len(self._done_with), say("Delete finished games")
        question = say_count(
            "Delete {count} finished game?", "Delete {count} finished games?", count
        )
        cost = sentences(say("Progress keeps their results."), say("This cannot be undone."))
        job = partial(self._delete, *self._done_with)
        delete = partial(self.run, say("Deleting…"), job, uninterruptible=True)
        ask = partial(self.ask, question, cost, say("Delete"), delete)
        return [Button("delete-finished", label, ask)] if count > 1 else []

    def _game_item(self, row: GameRow) -> Group:
        key, (one, other) = row.key, row.names
        score = joined([Inked.of(one, 0), " {}–{} ".format(*row.scores), Inked.of(other, 1)])
        facts = f"{row.facts}\n{row.label}".strip()
        resume, replay = self._job_for(key, self._resume), self._job_for(key, self._replay)
        items: list[Item] = [
            Button(f"resume-{key}", score, resume, "row", facts, current=row.live),
            Button(
                f"replay-{key}", say("Replay"), replay, spoken=say("Replay {game}", game=row.title)
            ),
            self._bin(
                key,
                say("Delete {game}", game=row.title),
                say("Delete {game}?", game=row.title),
                untold=row.deleting,
            ),
        ]
        return Group(f"game-{key}", "list-row", items)

    def _fault_item(self, key: str, fault: str) -> Group:
        items: list[Item] = [
            Note(f"fault-{key}", fault, ""),
            Button(f"save-{key}", say("Save as file"), self._job_for(key, self._save_as_it_is)),
            self._bin(key, say("Delete this save"), say("Delete this save?")),
        ]
        return Group(f"damaged-{key}", "list-row", items)

    def _bin(self, key: str, label: str, question: str, *, untold: str = "") -> Button:
        delete = self._job_for(key, self._delete)
        cost = sentences(say("This cannot be undone."), untold)
        ask = partial(self.ask, question, cost, say("Delete"), delete)
        return Button(f"delete-{key}", label, ask, "quiet", icon="delete")

    def _job_for(self, key: str, job: Callable[[str], Awaitable[str | None]]) -> Callable[[], None]:
        return partial(self.run, "", partial(job, key), uninterruptible=True)

    async def _refresh(self) -> None:
        await in_slices(self._listing())
        self._listed = True

    def _listing(self) -> Work[None]:
        games, self.faults = yield from self._session.library.listing()
        self.unfinished = yield from self._section(games, over=False)
        self.finished = yield from self._section(games, over=True)
        over = {key: saved for key, saved in games.items() if saved.to_act is None}
        self._done_with = [key for key, saved in over.items() if not _is_unsent(saved)]

    def _section(self, games: dict[str, Saved], *, over: bool) -> Work[Section]:
        keys, rows = [key for key, saved in games.items() if (saved.to_act is None) == over], []
        for key in keys[: self._shown]:
            try:
                rows.append(self._row(key, games[key]))
            except Refused:
                self.faults[key] = str(Damaged())
            yield
        return Section(rows, len(keys) > self._shown)

    def _row(self, key: str, saved: Saved) -> GameRow:
        kind = Watched if saved.watched else Game
        start, pairing = (
            kind.start(parse_record(saved.record).setup, Lexicon.bundled()),
            saved.pairing,
        )
        short = [
            say("only looked at") if saved.watched else "",
            (say("online") if pairing.secret else say("by link")) if pairing else "",
            say("not sent yet") if _is_unsent(saved) else "",
            say_count("{count} move", "{count} moves", saved.moves),
            "{} × {}".format(*saved.size),
            self._dated(saved.time),
        ]
        # A line may break between facts, but not inside a short one.
        facts = [_standing(start, saved), *[fact.replace(" ", "\xa0") for fact in short]]
        facts.append(list_name(self._session.storage, start.setup))
        return GameRow(
            key,
            (name(start, 0), name(start, 1)),
            (saved.scores[0], saved.scores[1]),
            "\xa0· ".join(filter(None, facts)),
            saved.label and say_in("a second game", "Copy"),
            live=key == self._session.table.key,
            deleting=_deleting(saved),
        )

    async def _show_more(self) -> None:
        self._shown += _PAGE
        await self._refresh()

    async def _resume(self, key: str) -> None:
        try:
            await self._session.switch_to(key)
        except Refused:
            await self._refresh()  # it is gone, or now among those that cannot be opened
            raise
        self.close()

    async def _replay(self, key: str) -> None:
        await self._session.loader.load(key)  # so that a fault is told here, in the dialog
        self.closing(self._go, ToReview(key))()

    async def _delete(self, *keys: str) -> str:
        """Forget games, but not their results."""
        session = self._session
        if any(map(deleting_resigns, session.library.readable(keys[:1]).values())):
            await resign_and_delete(session, keys[0])
        else:
            await Recorder(session.storage, session.loader).before_deleting(*keys)
            session.delete(*keys)
        await self._session.storage.kept()
        await self._refresh()
        return say("Deleted.")

    async def _save_as_it_is(self, key: str) -> None:
        """Hand over a save that cannot be opened, for someone to mend."""
        text = self._session.library.text(key) or ""
        await self._download(f"Empty Squares save {key}", "txt", [text])


def _is_unsent(saved: Saved) -> bool:
    return saved.pairing is not None and saved.pairing.sent < saved.moves


def _deleting(saved: Saved) -> str:
    if deleting_resigns(saved):
        return say("Deleting this game resigns it.")
    waits = saved.seat is not None and saved.to_act is not None
    return say("The other player is not told.") if waits else ""


def _standing(start: Game, saved: Saved) -> str:
    if saved.pairing and saved.pairing.secret and not (saved.pairing.theirs or saved.seat != 0):
        return say("Nobody has joined yet")
    if saved.pairing and saved.asked:
        return say("{name} waits for your answer", name=name(start, 1 - saved.pairing.seat))
    if saved.to_act is not None and saved.to_act == saved.seat:
        return say("Your move")
    if saved.to_act is not None:
        return about(start, saved.to_act, later("Your move"), later("{name} to play"))
    if saved.winner is None:
        return say("Drawn")
    return about(start, saved.winner, later("You won"), later("{name} won"))
