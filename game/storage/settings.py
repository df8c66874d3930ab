"""What a device remembers from game to game."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from game.changes import Changes
from game.storage.stores import PREFIX, Storage, decode, save
from game.text import language

NAME = "settings"  # web/shell.js and language.js read from here before the first paint
_VERSION = 1  # a setting can be added without a new version: each is read by itself
_CHOICES = {
    "theme": ("auto", "light", "dark"),
    "hints": ("off", "computer", "on"),
    "key_layout": ("alphabet", "keyboard"),
}


@dataclass(frozen=True)
class Settings:
    """The choices that belong to the device rather than to a game."""

    theme: Literal["auto", "light", "dark"] = "auto"
    face_to_face: bool = False
    hints: Literal["off", "computer", "on"] = "computer"  # "computer": only against the computer
    word_list: str = ""  # the identity of the list last chosen, or "" for a bundled one
    turn_sheet: bool = True  # face to face, the sheet turns to the player to act
    sound: bool = True
    key_layout: Literal["alphabet", "keyboard"] = "alphabet"
    language: str = ""  # the page's, or "" to follow the device
    word_language: str = ""  # the bundled list last chosen, or "" to follow the page

    @property
    def words_in(self) -> str:
        """The language of a new game's words."""
        return self.word_language or language()

    @classmethod
    def load(cls, storage: Storage) -> Settings:
        """The saved settings, with the default for any that is missing or makes no sense."""
        try:
            return cls.parse(storage.get(PREFIX + NAME) or "")
        except ValueError:
            return cls()

    @classmethod
    def parse(cls, text: str) -> Settings:
        """The settings in stored text. Raises ValueError if none of it can be read."""
        fields, defaults = decode(text, _VERSION), vars(cls())
        usable = {
            name: value
            for name, value in fields.items()
            if name in defaults
            and type(value) is type(defaults[name])
            and value in _CHOICES.get(name, (value,))
        }
        return cls(**usable)

    def save(self, storage: Storage) -> None:
        """Keep these settings."""
        save(storage, NAME, _VERSION, vars(self))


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
        if (stored := Settings.load(self._storage)) != self.current:
            self.current = stored
            self.changes.announce()
