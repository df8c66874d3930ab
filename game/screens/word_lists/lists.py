"""The lists on this device, the ways to add one, and the pages that those lead to."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.errors import Unavailable
from game.screens.forms import (
    Button,
    Entry,
    FileButton,
    Form,
    Group,
    Item,
    Note,
    PickedFile,
    tidied,
)
from game.screens.forms.files import Download, word_lines
from game.screens.routes import Go, ToDialog
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.word_lists.browsing import Browser
from game.storage.lists.catalogue import MAX_LIST_NAME, ListEntry, catalogue
from game.text import say, say_count
from game.words.index import pack_in_pieces
from game.work import Work

if TYPE_CHECKING:
    from game.screens.word_lists.preview import Preview

_WORDS_A_PAGE = 200


class WordLists(Form):
    """Its pages: all the lists, words to type, a new list's preview, and a kept list's words."""

    style = "word-lists"

    def __init__(self, session: Session, go: Go, download: Download) -> None:
        super().__init__()
        self._session, self._go, self._download = session, go, download
        self._name = self._typed = ""
        self._offered = ""  # the list that Play is for: the one just added, or the one in view
        self._restored = False  # the game on the board lacked the list that was just added
        self._preview: Preview | None = None
        self._browser: Browser | None = None

    def title(self) -> str:
        return say("Word lists")

    def body(self) -> list[Item]:
        if self._preview:
            rename = partial(setattr, self, "_name")
            name = Entry(
                "name", say("Name"), self._name, rename, say("My words"), MAX_LIST_NAME, "keep"
            )
            return [name, *self._preview.items()]
        if self._browser:
            return [Note("list-name", self._name, "title"), *self._browser.items()]
        if self.page == "typing":
            retype = partial(setattr, self, "_typed")
            return [Entry("typed", say("Words"), self._typed, retype, rows=8)]
        about = say("Add a class’s spellings or another language, from a text, Excel or Word file.")
        rows: list[Item] = [self._row(entry) for entry in catalogue(self._session.storage)]
        typing = Button("type", say("Type or paste words instead"), partial(self._turn, "typing"))
        return [*rows, Note("about", about), typing]

    def footer(self) -> list[Item]:
        back = Button("back", say("Back"), self.back)
        play = Button("play", say("Play with this list"), self._play, "primary")
        if self._preview:
            keep = Button("keep", say("Keep this list"), self._keep_when_read, "primary")
            return [Button("cancel", say("Cancel"), self.back), keep]
        if self._browser:
            save = partial(self.run, say("Saving…"), self._save, firm=True)
            return [back, Button("save", say("Save as file"), save), play]
        if self.page == "typing":
            return [back, Button("add-typed", say("Add these words"), self._add_typed, "primary")]
        style = "" if self._offered or self._restored else "primary"
        add = FileButton("add", say("Add a file"), self._add_file, style)
        done = Button("done", say("Done"), self.close, "primary" if self._restored else "")
        return [done, add, play] if self._offered else [done, add]

    def pages_behind(self) -> int:
        return bool(self.page) + bool(self._preview and self._preview.typed)

    def back(self) -> None:
        if self.page:
            self._turn("typing" if self.pages_behind() > 1 else "")
        else:
            self.close()

    def _row(self, entry: ListEntry) -> Group:
        key, name = entry
        delete = say("Delete {name}", name=name)
        items: list[Item] = [
            Button(
                f"open-{key}",
                name,
                partial(self.run, "", partial(self._open, entry)),
                "row",
                entry.words,
            ),
            Button(f"delete-{key}", delete, partial(self._ask, entry), "quiet", icon="delete"),
        ]
        return Group(key, "list-row", items)

    def _turn(self, page: str = "") -> None:
        """Go back to the lists, or to the words that are being typed."""
        self.give_up()
        self._preview = self._browser = None
        self.page, self.status, self._offered = page, "", ""

    def _play(self) -> None:
        self._session.settings_store.change(word_list=self._offered)
        self.close()
        self._go(ToDialog.NEW_GAME)

    def _add_file(self, file: PickedFile) -> None:
        name = file.name.rpartition(".")[0] or file.name
        self._reading(partial(self._preview_of, file._replace(name=name), typed=False))

    def _add_typed(self) -> None:
        async def read(_limit: int) -> list[bytes]:
            return [self._typed.encode(errors="replace")]

        self._reading(partial(self._preview_of, PickedFile("", 0, read), typed=True))

    def _reading(self, job: Callable[[], Awaitable[None]]) -> None:
        self.run(say("Reading… A large list takes a while."), job)

    async def _preview_of(self, file: PickedFile, *, typed: bool) -> None:
        from game.screens.word_lists.preview import Preview
        from game.words.importing.text_file import check_size

        check_size(file.size)
        preview = Preview(
            await file.read(file.size), lambda: self._reading(preview.read), typed=typed
        )
        await preview.read()
        self._preview, self._name, self.page = preview, file.name[:MAX_LIST_NAME], "preview"

    def _keep_when_read(self) -> None:
        self.run(say("Saving…"), self._keep, firm=True)

    async def _keep(self) -> str:
        session, preview, name = self._session, self._preview, self._name
        if preview and preview.file is None:
            await preview.read()
        if preview is None or (file := preview.file) is None:
            return ""
        identity, known = file.index.identity, dict(catalogue(session.storage))
        packed = await in_slices(_listing(pack_in_pieces(file.index)))
        lacking = not session.table.game.has_its_words
        kept = await session.keep_list(identity, tidied(name), packed)
        session.settings_store.change(word_list=identity)
        self._turn()
        self._restored = lacking and session.table.game.has_its_words
        self._offered = "" if self._restored else identity
        self._typed = "" if preview.typed else self._typed
        if not kept:
            raise Unavailable(
                say("The browser’s storage is blocked or full: the list lasts for this visit.")
            )
        if identity in known:
            return say("You have these words already, as {name}.", name=known[identity])
        return say_count("Added, with {count} word.", "Added, with {count} words.", file.taken)

    async def _open(self, entry: ListEntry) -> None:
        self._browser = Browser(await self._session.lists.lexicon(entry.identity), _WORDS_A_PAGE)
        self._name, self.page, self._offered = entry.name, "words", entry.identity

    async def _save(self) -> str:
        name, lexicon = self._name, await self._session.lists.lexicon(self._offered)
        await self._download(name, "txt", word_lines(lexicon))
        return say("Saved.")

    def _ask(self, entry: ListEntry) -> None:
        detail = say("Its games stay, but need the list again to go on with the same words.")
        delete = partial(self.run, "", partial(self._delete, entry), firm=True)
        self.ask(say("Delete {name}?", name=entry.name), detail, say("Delete"), delete)

    async def _delete(self, entry: ListEntry) -> str:
        await self._session.lists.delete(entry.identity)
        if self._session.settings.word_list == entry.identity:
            self._session.settings_store.change(word_list="")
        if self._offered == entry.identity:
            self._offered = ""
        return say("Deleted.")


def _listing(pieces: Iterable[bytes]) -> Work[list[bytes]]:
    listed = []
    for piece in pieces:
        listed.append(piece)
        yield
    return listed
