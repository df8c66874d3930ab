"""The lists on this device, the ways to add one, and the pages that those lead to."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from game.errors import Refused, Unavailable
from game.screens.forms import (
    Button,
    Download,
    Entry,
    FileButton,
    Form,
    Group,
    Item,
    Note,
    PickedFile,
    tidied,
    word_lines,
)
from game.screens.routes import Go, ToDialog
from game.screens.tasks import in_slices
from game.screens.word_lists.preview import Preview
from game.storage import mistakes
from game.storage.games.library import GAMES
from game.storage.lists import typed_words
from game.storage.lists.catalogue import MAX_LIST_NAME, ListEntry, catalogue, rename
from game.storage.lists.own_lists import OwnLists
from game.storage.lists.typed_words import TYPED, Drafts, Edit
from game.storage.settings import SettingsStore
from game.storage.stores import PREFIX, RetryingStorage, Storage
from game.text import say, say_count, sentences
from game.words.importing.sheets import finding_sheets, sheets_of
from game.words.importing.text_file import Sheet, TextFile, check_size
from game.words.importing.word_file import Choices
from game.words.index import pack_in_pieces
from game.words.letters import alphabetical
from game.work import Work

T = TypeVar("T")

_SORTED = 5000  # words. A longer list would take too long to sort for editing
_AS_IT_IS = Choices(heading=False, drop_accents=False, drop_names=False)  # for a kept list


class LiveGame(NamedTuple):
    """The game on the board, which may be waiting for a list."""

    has_its_words: Callable[[], bool]
    keep_list: Callable[[str, str, list[bytes]], Awaitable[bool]]  # as `Session.keep_list`


class WordLists(Form):
    """Its pages: all the lists, typing, a new list's preview, and a kept list's own."""

    style = "word-lists"

    def __init__(
        self,
        storage: RetryingStorage,
        lists: OwnLists,
        settings: SettingsStore,
        game: LiveGame,
        go: Go,
        download: Download,
    ) -> None:
        super().__init__()
        self._storage, self._lists, self._settings = storage, lists, settings
        self._game, self._go, self._download = game, go, download
        self._behind: list[str] = []  # the pages that Back returns to
        (self._typed, self._edits), self._name = typed_words.read(storage), ""
        self._entry: ListEntry | None = None  # the list just added, in view, or being edited
        self._restored = False  # the game on the board lacked the list that was just added
        self._preview: Preview | None = None
        self._source = ""  # the preview's key among the edits

    def title(self) -> str:
        return say("Word lists")

    def body(self) -> list[Item]:
        if self.page == "typing":
            return [Entry("typed", say("Words"), self._typed, self._retype, rows=10)]
        if self.page == "preview" and self._preview:
            rename = partial(setattr, self, "_name")
            name = Entry("name", say("Name"), self._name, rename, say("My words"), MAX_LIST_NAME)
            old = [self._entry.name] if self._entry else []
            notes = [Note("old", say("This takes the place of {name}.", name=one)) for one in old]
            return [name._replace(then="keep"), *notes, *self._preview.items()]
        if self.page == "words" and self._entry:
            edit = Button(
                "edit", say("See and edit the words"), partial(self._reading, self._edit_list)
            )
            return [Note("list-name", self._name, "title"), Note("size", self._entry.words), edit]
        about = say("Add a class’s spellings or another language, from a text, Excel or Word file.")
        label = say("Go on with the typed words") if self._typed.strip() else ""
        typing = Button("type", label or say("Type or paste words instead"), self._type)
        return [*map(self._row, catalogue(self._storage)), Note("about", about), typing]

    def footer(self) -> list[Item]:
        back = Button("back", say("Back"), self.back)
        play = Button("play", say("Play with this list"), self._play, "primary")
        match self.page:
            case "typing":
                add = partial(self._reading, self._read_typed)
                return [back, Button("add-typed", say("Add these words"), add, "primary")]
            case "preview":
                cancel = Button("no", say("Cancel"), self._cancel)
                keep = self._to_the_end(say("Saving…"), self._keep)
                edit = Button("edit-text", say("Edit text"), self._edit_text)
                return [cancel, edit, Button("keep", say("Keep this list"), keep, "primary")]
            case "words":
                save = self._to_the_end(say("Saving…"), self._save)
                return [back, Button("save", say("Save as file"), save), play]
        offered = self._entry and not self._restored
        file = FileButton("add", say("Add a file"), self._add, "" if self._entry else "primary")
        done = Button("done", say("Done"), self.close, "primary" if self._restored else "")
        return [done, file, play] if offered else [done, file]

    def pages_behind(self) -> int:
        return len(self._behind)

    def back(self) -> None:
        if not self._behind:
            self.close()
            return
        self.give_up()
        edit = self._edits.get(self._source)
        if self.page == "preview":
            self._preview = None
        self._turn(self._behind[-1])
        if self.page == "preview":
            self._reading(self._read_typed)
        elif edit and edit.taps:
            self.report(say("Your corrections are kept for when you open these words again."))

    def change(self, change: Callable[..., object], *value: object) -> None:
        super().change(change, *value)
        if self.page == "preview" and self._preview:
            self._remember(self._preview.corrections.decided)

    def _remember(self, taps: dict[str, bool]) -> None:
        replaces = self._entry.identity if self._entry else ""
        self._edits[self._source] = Edit(self._name, replaces, taps)
        self._retype(self._typed)

    def _cancel(self) -> None:
        """Forget the edit. Typed text stays, as the start of a new list."""
        self._edits.pop(self._source, None)
        self._retype(self._typed)
        if self._source == TYPED and self._entry:
            self._turn("")
        else:
            self.back()

    def _turn(self, page: str) -> None:
        """Go on to a page, or back to it if it is behind this one."""
        trail = [*self._behind, self.page]
        self._behind = trail[: trail.index(page)] if page in trail else trail
        self.page, self.status = page, ""
        if page in ("", "words"):
            self._preview, self._source = None, ""
        if not page:
            self._entry, self._restored = None, False
        elif page == "words" and self._entry:
            self._name = self._entry.name

    def _to_the_end(self, doing: str, job: Callable[[], Awaitable[str]]) -> Callable[[], None]:
        return partial(self.run, doing, job, uninterruptible=True)

    def _reading(self, job: Callable[[], Awaitable[None]]) -> None:
        self.run(say("Reading… A large list takes a while."), job)

    def _row(self, entry: ListEntry) -> Group:
        key, name = entry
        look, ask = partial(self._open, entry), partial(self._ask_to_delete, entry)
        items: list[Item] = [
            Button(f"open-{key}", name, look, "row", entry.words),
            Button(f"delete-{key}", say("Delete {name}", name=name), ask, "quiet", icon="delete"),
        ]
        return Group(key, "list-row", items)

    def _play(self) -> None:
        self._settings.change(word_list=self._entry.identity if self._entry else "")
        self.close()
        self._go(ToDialog.NEW_GAME)

    def _add(self, file: PickedFile) -> None:
        async def read() -> None:
            check_size(file.size)
            sheets = await in_slices(finding_sheets(await file.read(file.size)))
            name = file.name.rpartition(".")[0] or file.name
            self._entry, self._name = None, name[:MAX_LIST_NAME]
            await self._show(sheets)

        self._reading(read)

    async def _show(self, sheets: list[Sheet], source: str = "") -> None:
        """Preview a text, with what was done to it before."""
        choices = _AS_IT_IS if self._entry else Choices()
        preview: Preview = Preview(sheets, choices, lambda: self._reading(preview.read))
        await preview.read()
        self._preview, self._source = preview, source or preview.identity
        if edit := self._edits.get(self._source):
            self._name, preview.corrections.decided = edit.name, edit.taps
        self._turn("preview")

    def _type(self) -> None:
        self.give_up()
        if not self._typed.strip():
            self._edits.pop(TYPED, None)
        edit, lists = self._edits.get(TYPED, Edit("", "", {})), catalogue(self._storage)
        self._entry = next((entry for entry in lists if entry.identity == edit.replaces), None)
        self._name, self._restored = edit.name, False
        self._turn("typing")

    def _retype(self, text: str) -> None:
        self._typed = text
        typed_words.write(self._storage, Drafts(text, self._edits))

    async def _read_typed(self) -> None:
        text = TextFile([self._typed.encode(errors="replace")])
        check_size(len(text.pieces[0]))
        if self._preview:
            self._preview.retype(text)
            await self._preview.read()
            self._turn("preview")
        else:
            await self._show(sheets_of(text), TYPED)

    def _edit_text(self) -> None:
        preview = self._preview
        assert preview is not None

        def edit() -> None:
            self.give_up()
            if self._source != TYPED:
                self._edits.pop(self._source, None)
                self._source, self._typed = TYPED, "".join(preview.text.chunks())
            self._remember(preview.corrections.decided)
            self._turn("typing")

        if self._source != TYPED and sum(map(len, preview.text.pieces)) > typed_words.LONGEST:
            too_long = say("This text is too long to edit here. Find a word, and tap it instead.")
            self.report(too_long, problem=True)
        elif self._source != TYPED and self._typed.strip():
            title = say("Replace the words that you typed earlier?")
            self.ask(title, self._typed[:80], say("Replace"), edit)
        else:
            edit()

    async def _edit_list(self) -> None:
        identity = self._entry.identity if self._entry else ""
        if TYPED in self._edits and self._edits[TYPED].replaces == identity and self._typed.strip():
            await self._read_typed()
            return
        lexicon = await self._lists.lexicon(identity)
        words = sorted(lexicon, key=alphabetical) if len(lexicon) <= _SORTED else lexicon
        pieces = await in_slices(_listing(map(str.encode, word_lines(words))))
        await self._show([Sheet(TextFile(pieces))], f"kept {identity}")

    async def _keep(self) -> str:
        preview, old, name = self._preview, self._entry, tidied(self._name)
        source, known = self._source, dict(catalogue(self._storage))
        assert preview is not None
        if source == TYPED:  # Keep may come before the edited text has been read
            await self._read_typed()
        elif not preview.is_read:
            await preview.read()
        index = await in_slices(preview.corrections.indexing())
        if not index.shelves:
            raise Refused(say("No word is taken yet. Tap one, or edit the text."))
        new, lacking = ListEntry(index.identity, name), not self._game.has_its_words()
        packed = await in_slices(_listing(pack_in_pieces(index)))
        safe = await self._game.keep_list(new.identity, name, packed)
        self._settings.change(word_list=new.identity)
        self._turn("")
        self._entry, self._restored = new, lacking and self._game.has_its_words()
        if not safe:
            raise Unavailable(
                say("The browser’s storage is blocked or full: the list lasts for this visit.")
            )
        self._edits.pop(source, None)
        self._retype("" if source == TYPED else self._typed)
        if old and old.identity == new.identity:
            rename(self._storage, new.identity, name)
            return say("Saved.") if await self._storage.kept() else ""
        if new.identity in known:
            return say("You have these words already, as {name}.", name=known[new.identity])
        added = say_count("Added, with {count} word.", "Added, with {count} words.", new.size)
        return sentences(added, await self._replace(old, new) if old else "")

    async def _replace(self, old: ListEntry, new: ListEntry) -> str:
        """An edited list takes the place of the old one, which stays if anything needs it."""
        needed = await in_slices(_finding_need(self._storage, old.identity))
        if not needed:
            await self._lists.delete(old.identity)
        elif old.name == new.name:
            rename(self._storage, old.identity, say("{name} (earlier)", name=old.name))
        rename(self._storage, new.identity, new.name)
        return say("The earlier list stays, since a game or a puzzle needs it.") if needed else ""

    def _open(self, entry: ListEntry) -> None:
        self._entry = entry
        self._turn("words")

    async def _save(self) -> str:
        assert self._entry is not None
        identity, name = self._entry
        await self._download(name, "txt", word_lines(await self._lists.lexicon(identity)))
        return say("Saved.")

    def _ask_to_delete(self, entry: ListEntry) -> None:
        detail = say(
            "Its games and puzzles need it. Save it as a file first, to add it again later."
        )
        delete = self._to_the_end("", partial(self._delete, entry.identity))
        self.ask(say("Delete {name}?", name=entry.name), detail, say("Delete"), delete)

    async def _delete(self, identity: str) -> str:
        await self._lists.delete(identity)
        if self._settings.current.word_list == identity:
            self._settings.change(word_list="")
        self._turn("")
        return say("Deleted.")


def _finding_need(storage: Storage, identity: str) -> Work[bool]:
    """Whether a saved game or a puzzle has the list's identity in its record."""
    for key in storage.keys():  # noqa: SIM118
        if key.startswith((GAMES, PREFIX + mistakes.NAME)) and identity in (storage.get(key) or ""):
            return True
        yield
    return False


def _listing(items: Iterable[T]) -> Work[list[T]]:
    found = []
    for item in items:
        found.append(item)
        yield
    return found
