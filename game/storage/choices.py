"""What New game remembers: the names and choices that the last game was started with."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, TypeAlias

from game.rules.board import MAX_SIDE, MIN_SIDE, Board
from game.rules.options import MIN_WORDS, Rules
from game.rules.presets import PRESETS, SHORT, SPRINT, Preset
from game.rules.setup import MAX_HEAD_START, MAX_INITIALS, MAX_NAME, MAX_TARGET, TENTHS
from game.storage.fields import with_defaults, written_over
from game.storage.stores import Storage, load, save

NAME = "new-game"
MATCH_ME = 0
MINUTES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)
INCREMENTS = (0, 1, 2, 3, 5, 10, 15, 20, 30, 60)
SIDES = range(MIN_SIDE, MAX_SIDE + 1)
HEAD_STARTS = range(MAX_HEAD_START + 1)
TARGETS = range(MAX_TARGET + 1)  # 0 is none
_VERSION = 1  # a choice can be added without a new version: each is read by itself

Opponent: TypeAlias = Literal["person", "computer", "link"]
Name: TypeAlias = Annotated[str, lambda text: len(text) <= MAX_NAME]
_Initials: TypeAlias = Annotated[str, lambda text: len(text) <= MAX_INITIALS]
_HeadStart: TypeAlias = Annotated[int, HEAD_STARTS]
_Minutes: TypeAlias = Annotated[int, MINUTES]


@dataclass(frozen=True)
class GameChoices:
    """Each choice in New game. One that does not apply to this opponent is kept for later."""

    opponent: Opponent = "person"
    names: tuple[Name, Name] = ("", "")
    initials: tuple[_Initials, _Initials] = ("", "")
    level: Annotated[float, TENTHS | {MATCH_ME}] | None = None  # None is the next on the ladder
    first: Annotated[int, (0, 1)] = 0
    width: Annotated[int, SIDES] = SHORT.board.width
    height: Annotated[int, SIDES] = SHORT.board.height
    min_word: Annotated[int, MIN_WORDS] = SHORT.rules.min_word
    whole_words: bool = SHORT.rules.whole_words
    everyday: bool = SHORT.everyday
    target: Annotated[int, TARGETS] = 0
    dealt: bool = False
    bluffing: bool = False
    head_start: tuple[_HeadStart, _HeadStart] = (0, 0)
    hints: tuple[bool, bool] | None = None
    timed: bool = False
    minutes: tuple[_Minutes, _Minutes] = (5, 5)
    increment: Annotated[int, INCREMENTS] = 5
    word_list: str = ""  # the imported list that the board was chosen for
    together: bool = False  # a short list is played with a bundled one
    computer_preset: str = SPRINT.key  # the last that was played against the computer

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

    @property
    def computer_shape(self) -> Preset:
        """The kind of game that was last played against the computer."""
        if self.opponent == "computer" and not self.word_list:
            return self.shape
        return next((one for one in PRESETS if one.key == self.computer_preset), SPRINT)

    def shaped(self, preset: Preset) -> Self:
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

    def led_by(self, name: str) -> Self:
        """With this person as Player 1. If they were Player 2, the two change places."""
        if name == self.names[0]:
            return self
        if name and name == self.names[1]:
            return replace(self, names=self.names[::-1], initials=self.initials[::-1])
        return replace(self, names=(name, self.names[1]), initials=("", self.initials[1]))

    @classmethod
    def load(cls, storage: Storage) -> Self | None:
        """The remembered choices, if any, with the default for one that makes no sense."""
        stored = load(storage, NAME, _VERSION)
        return with_defaults(cls, stored) if stored else None

    def save(self, storage: Storage) -> None:
        save(storage, NAME, _VERSION, written_over(load(storage, NAME, _VERSION), self))
