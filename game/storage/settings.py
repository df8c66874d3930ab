"""The choices in Settings, which belong to the device and not to one game."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self, TypeAlias

from game.changes import Changes
from game.storage.fields import with_defaults, written_over
from game.storage.stores import Storage, decode, load, save
from game.text import language
from game.words.languages import ENGLISH, languages

NAME = "settings"  # web/shell.js and language.js read from here before the first paint
_VERSION = 1  # a setting can be added without a new version: each is read by itself

_Language: TypeAlias = Annotated[str, lambda code: code in ("", ENGLISH) or code in languages()]


@dataclass(frozen=True)
class Settings:
    """Each setting, with its default."""

    theme: Literal["auto", "light", "dark"] = "auto"
    face_to_face: bool = False
    hints: Literal["off", "computer", "on"] = "computer"  # "computer": only against the computer
    word_list: str = ""  # the identity of the list last chosen, or "" for a bundled one
    turn_sheet: bool = True  # face to face, the sheet turns to the player to act
    sound: bool = True
    key_layout: Literal["alphabet", "keyboard"] = "keyboard"
    language: _Language = ""  # the page's, or "" to follow the device
    word_language: _Language = ""  # the bundled list last chosen, or "" to follow the page
    patterns: bool = False  # the two inks differ by pattern as well as by colour
    told_of_clearing: bool = False  # that a tab of Safari may lose an online seat

    @property
    def words_in(self) -> str:
        """The language of a new game's words."""
        return self.word_language or language()

    @classmethod
    def load(cls, storage: Storage) -> Self:
        """The saved settings, with the default for any that is missing or makes no sense."""
        return with_defaults(cls, load(storage, NAME, _VERSION))

    def save(self, storage: Storage) -> None:
        save(storage, NAME, _VERSION, written_over(load(storage, NAME, _VERSION), self))


def merge(storage: Storage, text: str) -> None:
    """Put stored settings from elsewhere over the device's. Raises `Unreadable`."""
    save(storage, NAME, _VERSION, load(storage, NAME, _VERSION) | decode(text, _VERSION))


class SettingsStore:
    """The settings in force. It keeps each change, and announces it."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.current = Settings.load(storage)
        self.changes = Changes()

    def change(self, **changes: Any) -> None:
        """Use and keep new values for these settings."""
        self.keep(replace(self.current, **changes))

    def keep(self, settings: Settings) -> None:
        """Use and keep all of these."""
        settings.save(self._storage)
        self.reload()

    def reload(self) -> None:
        """Use what is stored, which another tab or a backup may have changed."""
        fields = vars(self.current) | load(self._storage, NAME, _VERSION)
        if (stored := with_defaults(Settings, fields)) != self.current:
            self.current = stored
            self.changes.announce()
