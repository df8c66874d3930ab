"""A stored day holds claims and no board, so each date's English puzzle must never change."""

from datetime import date
from pathlib import Path

from game import Lexicon
from game.storage.daily import setting_daily
from game.work import finish

# Each line is a date, its difficulty, the rows of its board and its empty squares.
FROZEN = Path(__file__).parents[1] / "samples/daily-puzzles-en.txt"


def test_each_date_keeps_the_english_puzzle_of_the_first_release():
    lines = FROZEN.read_text(encoding="utf-8").splitlines()
    days = [date.fromisoformat(line.split()[0]) for line in lines]
    assert len({day.weekday() for day in days}) == 7
    for day, line in zip(days, lines, strict=True):
        puzzle = finish(setting_daily(day, Lexicon.bundled()))
        empty = " ".join(map(str, puzzle.empty))
        assert f"{day} {puzzle.difficulty} {'/'.join(puzzle.board.rows)} {empty}" == line
