"""The dialog that switches who is playing on this device."""

from functools import partial

from game.rules.setup import MAX_NAME
from game.screens.forms import Button, Entry, Form, Group, Item, Note, tidied
from game.screens.wording.names import shown_name
from game.storage.player import current_player, known_players, set_player
from game.storage.stores import Storage
from game.text import say


class WhoIsPlaying(Form):
    """A button for each name that the device knows, and a field for a new one."""

    style = "players"

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage, self._typed = storage, ""
        self._playing, self._names = current_player(storage), known_players(storage)

    def title(self) -> str:
        return say("Who is playing?")

    def body(self) -> list[Item]:
        use = say("New games against the computer, by link and online take this name.")
        names: list[Item] = [
            Button(
                f"name-{name}",
                shown_name(name) if name else say("No name"),
                partial(self._switch, name),
                current=name == self._playing,
            )
            for name in [*self._names, ""]
        ]
        retype = partial(setattr, self, "_typed")
        new = Entry(
            "new", say("Another name"), self._typed, retype, "", MAX_NAME, entered=self._add
        )
        return [Group("names", "ways", names), new, Note("use", use)]

    def footer(self) -> list[Item]:
        return [Button("done", say("Done"), self._add, "primary")]

    def _add(self) -> bool:
        self._switch(tidied(self._typed) or self._playing)
        return True

    def _switch(self, name: str) -> None:
        set_player(self._storage, name)
        self.close()
