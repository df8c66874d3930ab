"""Which puzzle a date has."""

from datetime import date

from game.study.fill_maker import making_fill
from game.study.fill_or_claim import FillPuzzle
from game.study.puzzle_maker import setting
from game.study.puzzles import Puzzle, difficulty_on
from game.words.lexicon import Lexicon
from game.work import Work


def making_daily(day: date, lexicon: Lexicon, wide: Lexicon) -> Work[FillPuzzle]:
    """The puzzle of a date."""
    return making_fill(difficulty_on(day), day.isoformat(), lexicon, wide)


def making_old_daily(day: date, lexicon: Lexicon) -> Work[Puzzle]:
    """The Find puzzle that older releases set on a date. They stored the claims and no board."""
    return setting("find", difficulty_on(day), day.isoformat(), lexicon)
