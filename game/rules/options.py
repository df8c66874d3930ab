"""The options that two players agree on before a game."""

from dataclasses import dataclass

from game.errors import Refused
from game.text import say

MIN_WORDS = range(2, 7)


@dataclass(frozen=True)
class Rules:
    """The rule options. docs/rules.md says what each one does."""

    min_word: int = 4
    whole_words: bool = False
    bluffing: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.min_word, int) or self.min_word not in MIN_WORDS:
            raise Refused(
                say("The shortest word is 2 to 6 letters, not {length}", length=repr(self.min_word))
            )
        if self.whole_words not in (True, False) or self.bluffing not in (True, False):
            raise ValueError("whole_words and bluffing are each True or False")


DEFAULT_RULES = Rules()
