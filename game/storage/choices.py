"""What New game remembers: the names and choices that the last game was started with."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Literal, TypeAlias

from game.rules.board import MAX_SIDE, MIN_SIDE, Board
from game.rules.options import MIN_WORDS, Rules
from game.rules.presets import SHORT, Preset
from game.rules.setup import MAX_HEAD_START, MAX_INITIALS, MAX_NAME, MAX_TARGET
from game.storage.stores import Fields, Storage, load, save

NAME = "new-game"
MATCH_ME = 0
MINUTES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)
INCREMENTS = (0, 1, 2, 3, 5, 10, 15, 20, 30, 60)
SIDES = range(MIN_SIDE, MAX_SIDE + 1)
HEAD_STARTS = range(MAX_HEAD_START + 1)
TARGETS = range(MAX_TARGET + 1)  # 0 is none
_VERSION = 1  # a choice can be added without a new version: each is read by itself

Opponent: TypeAlias = Literal["person", "computer", "link"]


@dataclass(frozen=True)
class GameChoices:
    """The state of the dialog. A choice that does not apply to this opponent is kept unused."""

    opponent: Opponent = "person"
    names: tuple[str, str] = ("", "")
    initials: tuple[str, str] = ("", "")
    level: int = MATCH_ME
    first: int = 0
    width: int = SHORT.board.width
    height: int = SHORT.board.height
    min_word: int = SHORT.rules.min_word
    whole_words: bool = SHORT.rules.whole_words
    everyday: bool = SHORT.everyday
    target: int = 0
    dealt: bool = False
    bluffing: bool = False
    head_start: tuple[int, int] = (0, 0)
    hints: tuple[bool, bool] | None = None
    timed: bool = False
    minutes: tuple[int, int] = (5, 5)
    increment: int = 5
    word_list: str = ""  # the imported list that the board was chosen for
    together: bool = False  # a short list is played with a bundled one

    @property
    def shape(self) -> Preset:
        """The choices that a preset makes. It has no say in the others."""
        rules = Rules(self.min_word, self.whole_words)
        return Preset(
            "",
            Board.blank(self.width, self.height),
            rules,
            self.everyday,
            self.target or None,
            self.dealt,
        )

    def shaped(self, preset: Preset) -> GameChoices:
        """With a preset's choices."""
        return replace(
            self,
            width=preset.board.width,
            height=preset.board.height,
            min_word=preset.rules.min_word,
            whole_words=preset.rules.whole_words,
            everyday=preset.everyday,
            target=preset.target or 0,
            dealt=preset.dealt,
        )

    @classmethod
    def load(cls, storage: Storage) -> GameChoices | None:
        """The remembered choices, if any, with the default for one that makes no sense."""
        stored = load(storage, NAME, _VERSION)
        usable: Fields = {}
        for field in fields(cls):
            value = stored.get(field.name)
            value = tuple(value) if isinstance(value, list) else value
            if _is_sound(
                field.name, value, (False, False) if field.default is None else field.default
            ):
                usable[field.name] = value
        return cls(**usable) if stored else None

    def save(self, storage: Storage) -> None:
        """Remember these choices."""
        save(storage, NAME, _VERSION, vars(self))


_ALLOWED = {
    "opponent": ("person", "computer", "link"),
    "level": range(6),
    "first": (0, 1),
    "width": SIDES,
    "height": SIDES,
    "min_word": MIN_WORDS,
    "head_start": HEAD_STARTS,
    "target": TARGETS,
    "minutes": MINUTES,
    "increment": INCREMENTS,
}
_LONGEST = {"names": MAX_NAME, "initials": MAX_INITIALS}


def _is_sound(name: str, value: object, like: object) -> bool:
    if isinstance(like, tuple):
        pair = value if isinstance(value, tuple) else ()
        return len(pair) == len(like) and all(_is_sound(name, one, like[0]) for one in pair)
    if name in _LONGEST:
        return isinstance(value, str) and len(value) <= _LONGEST[name]
    return type(value) is type(like) and value in _ALLOWED.get(name, (value,))
