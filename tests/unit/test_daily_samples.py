"""Older releases stored a day's claims and no board, so its Find puzzle must never change."""

from datetime import date
from pathlib import Path

import pytest

from game import Lexicon
from game.study.daily_puzzle import making_old_daily
from game.work import finish

# Each line is a date, its difficulty, the rows of its board and its empty squares.
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("code", ["en", "fr", "es", "de"])
def test_each_date_keeps_its_puzzle(code):
    lines = (SAMPLES / f"daily-puzzles-{code}.txt").read_text(encoding="utf-8").splitlines()
    days = [date.fromisoformat(line.split()[0]) for line in lines]
    assert len({day.weekday() for day in days}) == 7
    for day, line in zip(days, lines, strict=True):
        puzzle = finish(making_old_daily(day, Lexicon.bundled(code)))
        empty = " ".join(map(str, puzzle.empty))
        assert f"{day} {puzzle.difficulty} {'/'.join(puzzle.board.rows)} {empty}" == line
