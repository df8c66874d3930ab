"""A stored day holds claims and no board, so each date's puzzle must never change."""

from datetime import date
from pathlib import Path

import pytest

from game import Lexicon
from game.storage.daily import setting_daily
from game.work import finish

# Each line is a date, its difficulty, the rows of its board and its empty squares.
FROZEN = sorted((Path(__file__).parents[1] / "samples").glob("daily-puzzles-*.txt"))


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample.stem)
def test_each_date_keeps_its_puzzle(sample):
    lexicon = Lexicon.bundled(sample.stem.removeprefix("daily-puzzles-"))
    lines = sample.read_text(encoding="utf-8").splitlines()
    days = [date.fromisoformat(line.split()[0]) for line in lines]
    assert len({day.weekday() for day in days}) == 7
    for day, line in zip(days, lines, strict=True):
        puzzle = finish(setting_daily(day, lexicon))
        empty = " ".join(map(str, puzzle.empty))
        assert f"{day} {puzzle.difficulty} {'/'.join(puzzle.board.rows)} {empty}" == line
