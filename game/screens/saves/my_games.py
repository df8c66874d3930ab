"""My games: every saved game, to open or delete."""

from collections.abc import Awaitable, Callable
from functools import partial

from game.errors import Refused
from game.rules.game import Game
from game.rules.record import parse_record
from game.screens.forms import Button, Download, Form, Group, Item, Note
from game.screens.progress.recording import Recorder
from game.screens.routes import Go, ToDialog
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.list_name import list_name
from game.screens.wording.names import about, name
from game.storage.games.saved import Saved
from game.storage.stores import Damaged
from game.table.pairing import HOST
from game.table.requests import resign
from game.table.table import Table, Watched
from game.text import later, say, say_count, say_in, sentences
from game.text.rich import Inked, joined
from game.words.lexicon import Lexicon
from game.work import Work

_PAGE = 20  # rows added at a time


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
        self._unfinished: list[Item] = []
        self._finished: list[Item] = []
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
            say("Unfinished"): self._unfinished,
            say("Finished"): [*self._finished, *self._clearing()],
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

    def _fault_item(self, key: str, fault: str) -> Group:
        items: list[Item] = [
            Note(f"fault-{key}", fault, ""),
            Button(f"save-{key}", say("Save as file"), self._job_for(key, self._save_as_it_is)),
            self._bin(key, say("Delete this save"), say("Delete this save?")),
        ]
        return Group(f"damaged-{key}", "list-row", items)

    def _bin(self, key: str, label: str, question: str, effect: str = "") -> Button:
        delete = self._job_for(key, self._delete)
        cost = sentences(say("This cannot be undone."), effect)
        ask = partial(self.ask, question, cost, say("Delete"), delete)
        return Button(f"delete-{key}", label, ask, "quiet", icon="delete")

    def _job_for(self, key: str, job: Callable[[str], Awaitable[str | None]]) -> Callable[[], None]:
        return partial(self.run, "", partial(job, key), uninterruptible=True)

    async def _refresh(self) -> None:
        await in_slices(self._listing())
        self._listed = True

    def _listing(self) -> Work[None]:
        games, self.faults = yield from self._session.library.listing()
        self._unfinished = yield from self._section(games, over=False)
        self._finished = yield from self._section(games, over=True)
        over = {key: saved for key, saved in games.items() if saved.to_act is None}
        self._done_with = [key for key, saved in over.items() if not _is_unsent(saved)]

    def _section(self, games: dict[str, Saved], *, over: bool) -> Work[list[Item]]:
        """The newest of the unfinished games, or of the finished ones."""
        keys = [key for key, saved in games.items() if (saved.to_act is None) == over]
        rows: list[Item] = []
        for key in keys[: self._shown]:
            try:
                rows.append(self._row(key, games[key]))
            except Refused:
                self.faults[key] = str(Damaged())
            yield
        if len(keys) > self._shown:
            more = partial(self.run, "", self._show_more)
            rows.append(Button(f"after-{keys[self._shown - 1]}", say("Show older games"), more))
        return rows

    def _row(self, key: str, saved: Saved) -> Group:
        kind = Watched if saved.watched else Game
        start = kind.start(parse_record(saved.record).setup, Lexicon.bundled())
        one, other = name(start, 0), name(start, 1)
        score = joined([Inked.of(one, 0), " {}–{} ".format(*saved.scores), Inked.of(other, 1)])
        game, live = say("{one} v {other}", one=one, other=other), key == self._session.table.key
        resume = self._job_for(key, self._resume)
        delete, question = say("Delete {game}", game=game), say("Delete {game}?", game=game)
        items: list[Item] = [
            Button(f"resume-{key}", score, resume, "row", self._facts(start, saved), current=live),
            self._bin(key, delete, question, _deleting(saved)),
        ]
        return Group(f"game-{key}", "list-row", items)

    def _facts(self, start: Game, saved: Saved) -> str:
        pairing = saved.pairing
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
        label = saved.label and say_in("a second game", "Copy")
        return "\n".join(["\xa0· ".join(filter(None, facts)), label]).strip()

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

    async def _delete(self, *keys: str) -> str:
        """Forget games, but not their results."""
        session = self._session
        saves = session.library.readable(keys[:1]).values()  # several are all finished
        resigning = any(map(_deleting_resigns, saves))
        if resigning:
            await self._change(keys[0], resign)
        await Recorder(session.storage, session.loader).before_deleting(*keys)
        if resigning:  # it leaves the list now, and the device once a relay has the resignation
            session.leave(*keys)
            await self._change(keys[0], _mark_deleted)
            session.library.upheavals.announce()
        else:
            session.delete(*keys)
        await session.storage.kept()
        await self._refresh()
        return say("Deleted.")

    async def _change(self, key: str, change: Callable[[Table], object]) -> None:
        library = self._session.library
        table = library.hold(await self._session.loader.load(key))
        with table.changing():
            change(table)
        library.release(table)

    async def _save_as_it_is(self, key: str) -> None:
        """Hand over a save that cannot be opened, for someone to mend."""
        text = self._session.library.text(key) or ""
        await self._download(f"Empty Squares save {key}", "txt", [text])


def _is_unsent(saved: Saved) -> bool:
    return saved.pairing is not None and saved.pairing.sent < saved.moves


def _mark_deleted(table: Table) -> None:
    assert table.remote
    table.remote.note(deleted=True)


def _deleting_resigns(saved: Saved) -> bool:
    online = saved.pairing and saved.pairing.secret and saved.pairing.theirs
    return bool(online) and saved.to_act is not None and not saved.watched


def _deleting(saved: Saved) -> str:
    if _deleting_resigns(saved):
        return say("Deleting this game resigns it.")
    waits = saved.seat is not None and saved.to_act is not None
    return say("The other player is not told.") if waits else ""


def _standing(start: Game, saved: Saved) -> str:
    if saved.seat == HOST and saved.pairing and saved.pairing.secret and not saved.pairing.theirs:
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
