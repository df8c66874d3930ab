"""The dialog that gives a name's results to another name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.rules.setup import MAX_NAME
from game.screens.forms import Button, Entry, Form, Item, Note, tidied
from game.screens.progress.record import person_name
from game.storage.choices import GameChoices
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study.results import name_against_computer
from game.text import say, sentences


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
        use = say("Its stars, results and words move to the new name.")
        merging = say("To merge two names, type the other one.") if self._others else ""
        return [field, Note("use", sentences(use, merging))]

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
                title = say("Merge into “{name}”?", name=person_name(other))
                detail = say("The two names become one, and cannot be parted again.")
                self.ask(title, detail, say("Merge"), partial(self._rename, other))
                return
        self._rename(typed)

    def _rename(self, name: str) -> None:
        Results(self._storage).rename(self._name, name)
        old = self._name.casefold()
        if current_player(self._storage).casefold() == old:
            set_player(self._storage, name)
        if self._name and (last := GameChoices.load(self._storage)):  # New game offers these next
            one, other = (name if own.casefold() == old else own for own in last.names)
            replace(last, names=(one, other)).save(self._storage)
        self.close()
        self._done(name)
