"""The Word lists dialog: a class's spelling list, or another language."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from game.screens.tasks import in_slices
from game.storage.word_lists import ListEntry, catalogue
from game.ui.app import App
from game.ui.kit import files
from game.ui.kit.dialog import ask
from game.ui.kit.dom import Node, el, icon
from game.ui.kit.forms import field, text_input
from game.ui.kit.job_dialog import JobDialog
from game.words.importing.word_file import MAX_WORD_FILE, TOO_LARGE, WordFile, reading
from game.words.index import pack_in_pieces
from game.words.lexicon import Lexicon
from game.work import Work

_WORDS_A_PART = 500
_FEW_WORDS = 1000


def show(app: App) -> None:
    """Open the dialog."""
    WordLists(app).open()


class WordLists(JobDialog):
    """The lists on this device, and the ways to add one."""

    def __init__(self, app: App) -> None:
        super().__init__("Word lists")
        self._app, self._keeper = app, app.keeper
        self._rows, self._report = el("ul.rows"), el("section.report", hidden=True)
        self._name = text_input(maxlength=60, placeholder="My words")
        self._typed = el("textarea", rows=5, autocapitalize="off", spellcheck="false")
        add_typed = self.button("Add these words", lambda: self.run("Reading…", self._add_typed))
        self.body.append(
            self._report,
            self._rows,
            el("p.note", "A list is a text file with one word on each line, in any language."),
            el(
                "details",
                el("summary", "Type or paste words instead"),
                el("div", field("Name", self._name), field("Words", self._typed), add_typed),
            ),
        )
        self.footer.append(
            files.picker(self, "Add a file", self._file_chosen, "primary"),
            self.button("Done", self.close),
        )
        self._refresh()

    def _refresh(self) -> None:
        english = ListEntry(Lexicon.bundled().identity, "English")
        rows = [el("li", _summary(english, ", built in"))]
        for entry in catalogue(self._keeper.storage):
            save = partial(self.run, "Saving…", partial(self._save, entry))
            delete = partial(self.run, "", partial(self._delete, entry))
            detail = "Its games stay, but need the list again to go on with the same words."
            confirm = partial(ask, f"Delete {entry.name}?", detail, "Delete", delete)
            rows.append(
                el(
                    "li",
                    _summary(entry),
                    self.button("Save as file", save, aria_label=f"Save as file: {entry.name}"),
                    self.button(
                        icon("delete"), confirm, "quiet", aria_label=f"Delete {entry.name}"
                    ),
                )
            )
        self._rows.replaceChildren(*rows)

    def _file_chosen(self, file: Node) -> None:
        async def add() -> str:
            if file.size > MAX_WORD_FILE:
                raise ValueError(TOO_LARGE)
            return await self._add(
                file.name.rpartition(".")[0] or file.name, await files.read(file)
            )

        self._report.hidden = True
        self.run("Reading… A large list takes a while.", add)

    async def _add_typed(self) -> str:
        said = await self._add(self._name.value, [self._typed.value.encode(errors="replace")])
        self._name.value = self._typed.value = ""
        return said

    async def _add(self, name: str, pieces: list[bytes]) -> str:
        keeper, file = self._keeper, await in_slices(reading(pieces))
        identity = file.index.identity
        packed = await in_slices(_listing(pack_in_pieces(file.index)))
        kept = await keeper.keep_list(identity, name, packed)
        keeper.save_settings(replace(keeper.settings, word_list=identity))
        if not self.node.open:
            self._app.notify("The word list is ready. Choose it under New game.")
            return ""
        self._refresh()
        play = self.closing(partial(self._app.open, "menus.new_game"))
        self._report.replaceChildren(
            *_report(file), self.button("Play with this list", play, "primary")
        )
        self._report.hidden = False
        self.body.scrollTop = 0
        if not kept:
            raise OSError("The browser’s storage is blocked or full: the list lasts for this visit")
        return f"Added, with {ListEntry(identity, name).words}."

    async def _save(self, entry: ListEntry) -> str:
        lexicon = await self._keeper.lexicon(entry.identity)
        await files.download(entry.name, "txt", _lines(iter(lexicon)))
        return "Saved."

    async def _delete(self, entry: ListEntry) -> str:
        keeper = self._keeper
        await keeper.lists.delete(entry.identity)
        if keeper.settings.word_list == entry.identity:
            keeper.save_settings(replace(keeper.settings, word_list=""))
        self._report.hidden = True
        self._refresh()
        self.body.focus()
        return "Deleted."


def _summary(entry: ListEntry, more: str = "") -> Node:
    return el("span.row", el("b", entry.name), el("small", entry.words + more))


def _report(file: WordFile) -> Iterator[Node]:
    repeats = f", {file.repeats:,} repeated" if file.repeats else ""
    skipped = sum(skipped.count for skipped in file.skipped.values())
    yield el("h3", f"{file.taken:,} taken, {skipped:,} skipped{repeats}")
    yield el("p", "Letters: ", el("span", " ".join(file.index.alphabet), translate="no"))
    for note in file.notes:
        yield el("p", note)
    if file.taken < _FEW_WORDS:
        yield el("p", "With so few words, a small board makes the best game.")
    for reason, lines in file.skipped.items():
        shown = [f"line {number}: {text}" for number, text in lines.examples]
        if more := lines.count - len(shown):
            shown.append(f"and {more:,} more")
        yield el(
            "details",
            el("summary", f"{lines.count:,} skipped: {reason}"),
            el("p.lines", "\n".join(shown)),
        )


def _listing(pieces: Iterable[bytes]) -> Work[list[bytes]]:
    listed = []
    for piece in pieces:
        listed.append(piece)
        yield
    return listed


def _lines(words: Iterator[str]) -> Iterator[str]:
    while part := list(islice(words, _WORDS_A_PART)):
        yield "\n".join([*part, ""])
