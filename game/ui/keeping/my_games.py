"""The My games dialog: every saved game, to resume, replay or delete."""

from functools import partial
from time import localtime, strftime

from game.screens.tasks import in_slices
from game.storage.saved import Saved
from game.storage.tally import Tally, tallies
from game.ui.app import App
from game.ui.kit import files
from game.ui.kit.dialog import ask
from game.ui.kit.dom import Node, el, icon
from game.ui.kit.job_dialog import JobDialog
from game.work import Work

_PAGE = 20  # rows added at a time


def show(app: App) -> None:
    """Open the dialog."""
    MyGames(app).open()


class MyGames(JobDialog):
    """The list and what its buttons do."""

    def __init__(self, app: App) -> None:
        super().__init__("My games")
        self._app, self._library = app, app.keeper.library
        self._shown = _PAGE
        self.footer.append(
            self.button("Backup", self.closing(partial(app.open, "keeping.backup"))),
            self.button("Open a link or file", self.closing(partial(app.open, "keeping.opening"))),
        )
        self.run("", self._refresh)

    async def _refresh(self) -> None:
        self.body.replaceChildren(*await in_slices(self._sections()))
        self.body.focus()
        if not self.node.open:
            self.release()  # it closed before these rows were made

    def _sections(self) -> Work[list[Node]]:
        games, faults = yield from self._library.listing()
        sections: dict[str, list[Node]] = {"Unfinished": [], "Finished": []}
        for title, rows in sections.items():
            keys = [key for key in games if (games[key].to_act is None) == (title == "Finished")]
            for key in keys[: self._shown]:
                rows.append(self._game_row(key, games[key]))
                yield
            if len(keys) > self._shown:
                rows.append(el("li", self.button("Show older games", self._show_more)))
        sections["Cannot be opened"] = [self._fault_row(*fault) for fault in faults.items()]
        sections["Tally"] = [_tally_row(tally) for tally in tallies(games)[: self._shown]]
        nodes = []
        for title in ("Unfinished", "Tally", "Finished", "Cannot be opened"):
            if rows := sections[title]:
                nodes += [el("h3", title), el("ul.rows", *rows)]
        return nodes or [el("p", "No games yet. Each one is kept here from its first move.")]

    def _show_more(self) -> None:
        self._shown += _PAGE
        self.run("", self._refresh)

    def _game_row(self, key: str, saved: Saved) -> Node:
        (one, other), (first, second) = saved.names, saved.scores
        title = f"{one} v {other}"
        summary = el(
            "span",
            el(
                "b",
                el("bdi", one, data_seat=0),
                f" {first}–{second} ",
                el("bdi", other, data_seat=1),
            ),
            el("small", _standing(saved)),
            *([el("small.label", saved.label)] if saved.label else []),
        )
        live = key == self._app.table.key
        resume = partial(self.run, "", partial(self._resume, key))
        replay = partial(self.run, "", partial(self._replay, key))
        return el(
            "li",
            self.button(summary, resume, "row", aria_current=live and "true"),
            self.button("Replay", replay, aria_label=f"Replay {title}"),
            self._delete_button(key, title),
        )

    def _fault_row(self, key: str, fault: str) -> Node:
        save = partial(files.download, f"Empty Squares save {key}", "txt")
        return el(
            "li",
            el("span.row", f"A saved game that {fault}"),
            self.button("Save as file", lambda: self.run("", lambda: save([self._text(key)]))),
            self._delete_button(key, "this save"),
        )

    def _delete_button(self, key: str, title: str) -> Node:
        delete = partial(self.run, "", partial(self._delete, key))
        confirm = partial(ask, f"Delete {title}?", "This cannot be undone.", "Delete", delete)
        return self.button(icon("delete"), confirm, "quiet", aria_label=f"Delete {title}")

    def _text(self, key: str) -> str:
        return self._library.text(key) or ""

    async def _resume(self, key: str) -> None:
        try:
            await self._app.keeper.switch_to(key)
        except ValueError:
            await self._refresh()  # it is gone, or now among those that cannot be opened
            raise
        self.close()

    async def _replay(self, key: str) -> None:
        table = await self._app.keeper.table(key)
        self.close()
        self._app.open("learning.review", table.game)

    async def _delete(self, key: str) -> str:
        self._app.keeper.delete(key)
        await self._refresh()
        return "Deleted."


def _standing(saved: Saved) -> str:
    if saved.to_act is not None:
        state = f"{saved.names[saved.to_act]} to play"
    else:
        state = "Drawn" if saved.winner is None else f"{saved.names[saved.winner]} won"
    facts = [
        state,
        *([] if saved.seat is None else ["by link"]),
        "1 move" if saved.moves == 1 else f"{saved.moves} moves",
        "{} × {}".format(*saved.size),
        strftime("%d %b %Y", localtime(saved.time)).lstrip("0").removesuffix(strftime(" %Y")),
    ]
    # A line may break between facts, but not inside a short one.
    return "\xa0· ".join([facts[0], *[fact.replace(" ", "\xa0") for fact in facts[1:]]])


def _tally_row(tally: Tally) -> Node:
    (one, other), (first, second) = tally.names, tally.wins
    draws = [el("small", f"{tally.draws} drawn")] if tally.draws else []
    wins = el("b", el("bdi", one), f" {first}–{second} ", el("bdi", other))
    return el("li", el("span.row", wins, " in games won", *draws))
