"""The dialog that asks before a person's progress is reset."""

from collections.abc import Callable
from functools import partial

from game.screens.forms import Button, Form, Item, Note, Toggle
from game.screens.progress.puzzle_section import reset_puzzles
from game.screens.progress.record import person_name
from game.storage.results import Results
from game.storage.stores import Storage
from game.text import say


class ResetProgress(Form):
    """Resets one person. The puzzles belong to the whole device, so they have a switch."""

    style, focus = "reset", "cancel"

    def __init__(
        self, storage: Storage, name: str, done: Callable[[], None], *, puzzles: bool
    ) -> None:
        super().__init__()
        self._storage, self._name, self._done, self._puzzles = storage, name, done, puzzles

    def title(self) -> str:
        if not self._name:
            return say("Reset your progress?")
        return say("Reset the progress of {name}?", name=person_name(self._name))

    def body(self) -> list[Item]:
        note = say("Streaks and mistakes, for everyone on this device.")
        choose = partial(setattr, self, "_puzzles")
        return [
            Note("what", say("The stars, results and words start afresh. Saved games stay."), ""),
            Toggle("puzzles", say("Puzzles too"), note, self._puzzles, choose),
        ]

    def footer(self) -> list[Item]:
        return [
            Button("cancel", say("Cancel"), self.close),
            Button("reset", say("Reset"), self.closing(self._reset), "danger"),
        ]

    def _reset(self) -> None:
        Results(self._storage).reset(self._name)
        if self._puzzles:
            reset_puzzles(self._storage)
        self._done()
