"""The dialog that gives a name's results to another name."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.setup import MAX_NAME
from game.screens.forms import Button, Entry, Form, Group, Item, Note, tidied
from game.screens.progress.record import person_name
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study.results import name_against_computer
from game.text import say


class Rename(Form):
    """A name that is already in use merges the two."""

    style, focus = "reset", "name"

    def __init__(
        self, storage: Storage, name: str, names: Sequence[str], done: Callable[[str], None]
    ) -> None:
        """``done`` is given the new name."""
        super().__init__()
        self._storage, self._name, self._done, self._typed = storage, name, done, ""
        self._others = [other for other in names if name != other == name_against_computer(other)]

    def title(self) -> str:
        return say("Rename “{name}”", name=person_name(self._name))

    def body(self) -> list[Item]:
        retype = partial(setattr, self, "_typed")
        field = Entry("name", say("New name"), self._typed, retype, "", MAX_NAME, then="rename")
        merges: list[Item] = [
            Button(
                f"merge-{other}",
                say("Merge into “{name}”", name=person_name(other)),
                partial(self._ask_to_merge, other),
            )
            for other in self._others
        ]
        use = Note("use", say("Its stars, results and words move to the new name."))
        return [field, use, *([Group("merges", "tiles", merges)] if merges else [])]

    def footer(self) -> list[Item]:
        blank = not tidied(self._typed)
        return [
            Button("cancel", say("Cancel"), self.close),
            Button("rename", say("Rename"), self._take_typed, "primary", disabled=blank),
        ]

    def _take_typed(self) -> None:
        typed = tidied(self._typed)
        if name_against_computer(typed) != typed:
            taken = say("Blue and Red are for players with no name. Choose another.")
            self.report(taken, problem=True)
            return
        for other in self._others:
            if typed.casefold() in (other.casefold(), person_name(other).casefold()):
                self._ask_to_merge(other)
                return
        self._rename(typed)

    def _ask_to_merge(self, other: str) -> None:
        title = say("Merge into “{name}”?", name=person_name(other))
        detail = say("The two names become one, and cannot be parted again.")
        self.ask(title, detail, say("Merge"), partial(self._rename, other))

    def _rename(self, name: str) -> None:
        Results(self._storage).rename(self._name, name)
        if current_player(self._storage).casefold() == self._name.casefold():
            set_player(self._storage, name)
        self.close()
        self._done(name)
