"""The My games dialog."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.screens.progress.tally import TallyLine
from game.screens.routes import Go, ToDialog
from game.screens.saves.my_games import GameRow, MyGames, Section
from game.screens.shell.session import Session
from game.text import language, say
from game.ui.kit import files
from game.ui.kit.dialog import ask
from game.ui.kit.dom import el, icon
from game.ui.kit.job_dialog import JobDialog

if TYPE_CHECKING:
    from js import HTMLElement


def show(session: Session, go: Go) -> None:
    """Open the dialog."""
    _MyGamesDialog(MyGames(session, _dated), go).open()


def _dated(seconds: int) -> str:
    date, parts = window.Date.new(seconds * 1000), {"day": "numeric", "month": "short"}
    if date.getFullYear() != window.Date.new().getFullYear():
        parts["year"] = "numeric"
    # The device knows the region, which decides between "25 Dec" and "Dec 25".
    regional = [tag for tag in window.navigator.languages if tag.startswith(f"{language()}-")]
    try:
        return date.toLocaleDateString([*regional, language()][0], to_js(parts))
    except JsException:  # some systems give a tag that is not valid, such as en-US@posix
        return date.toLocaleDateString(language(), to_js(parts))


class _MyGamesDialog(JobDialog):
    def __init__(self, games: MyGames, go: Go) -> None:
        super().__init__(say("My games"))
        self._games, self._go = games, go
        self.footer.append(
            self.button(say("Backup"), self.closing(partial(go, ToDialog.BACKUP))),
            self.button(say("Open a link or file"), self.closing(partial(go, ToDialog.OPEN_GAME))),
        )
        games.changes.listen(self._draw)
        self.closed.listen(partial(games.changes.forget, self._draw))
        self.run("", games.refresh)

    def _draw(self) -> None:
        games, nodes = self._games, []
        for title, rows in (
            (say("Unfinished"), self._game_rows(games.unfinished)),
            (say("Games won"), [_tally_row(line) for line in games.tally]),
            (say("Finished"), self._game_rows(games.finished)),
            (say("Cannot be opened"), [self._fault_row(*fault) for fault in games.faults.items()]),
        ):
            nodes += [el("h3", title), el("ul.rows", *rows)] if rows else []
        none = say("No games yet. Each one is kept here from its first move.")
        self.body.replaceChildren(*nodes or [el("p", none)])
        self.body.focus()

    def _job(self, job: Callable[[str], Awaitable[str | None]], key: str) -> Callable[[], None]:
        return partial(self.run, "", partial(job, key))

    def _game_rows(self, section: Section) -> list[HTMLElement]:
        rows = [self._game_row(row) for row in section.rows]
        if section.more:
            more = partial(self.run, "", self._games.show_more)
            rows.append(el("li", self.button(say("Show older games"), more)))
        return rows

    def _game_row(self, row: GameRow) -> HTMLElement:
        label = [el("small.label", row.label)] if row.label else []
        summary = el("span", _score(row.names, row.scores, (0, 1)), el("small", row.facts), *label)
        resume, replay = self._job(self._resume, row.key), self._job(self._replay, row.key)
        return el(
            "li",
            self.button(summary, resume, "row", aria_current=row.live and "true"),
            self.button(say("Replay"), replay, aria_label=say("Replay {game}", game=row.title)),
            self._bin(
                row.key, say("Delete {game}", game=row.title), say("Delete {game}?", game=row.title)
            ),
        )

    def _fault_row(self, key: str, fault: str) -> HTMLElement:
        save = self._job(partial(self._games.save_as_it_is, download=files.download), key)
        delete = self._bin(key, say("Delete this save"), say("Delete this save?"))
        return el("li", el("span.row", fault), self.button(say("Save as file"), save), delete)

    def _bin(self, key: str, label: str, question: str) -> HTMLElement:
        delete = self._job(self._games.delete, key)
        confirm = partial(ask, question, say("This cannot be undone."), say("Delete"), delete)
        return self.button(icon("delete"), confirm, "quiet", aria_label=label)

    async def _resume(self, key: str) -> None:
        await self._games.resume(key)
        self.close()

    async def _replay(self, key: str) -> None:
        route = await self._games.replay(key)
        self.close()
        self._go(route)


def _score(
    names: tuple[str, str], points: tuple[int, int], seats: tuple[int | None, int | None]
) -> HTMLElement:
    one, other = (el("bdi", name, data_seat=seat) for name, seat in zip(names, seats, strict=True))
    return el("b", one, " {}–{} ".format(*points), other)


def _tally_row(line: TallyLine) -> HTMLElement:
    draws = [el("small", say("Draws: {count}", count=line.draws))] if line.draws else []
    return el("li", el("span.row", _score(line.names, line.wins, (None, None)), *draws))
