"""The part of Progress about puzzles. They belong to the device, and not to one name."""

from collections.abc import Callable
from datetime import datetime, time

from game.screens.forms import Button, Figures, Group, Item, Note
from game.screens.puzzles import dates
from game.screens.puzzles.wording import waiting_line
from game.storage import daily
from game.storage.mistakes import Mistakes
from game.storage.settings import Settings
from game.storage.stores import Storage
from game.text import say
from game.words.languages import language_of

_LATEST_DAYS = 7


def puzzle_section(
    storage: Storage, learn: Callable[[], None], dated: Callable[[int], str]
) -> list[Item]:
    """Each language's streak and scores, and the mistakes that wait. ``learn`` opens those."""
    codes = daily.languages_played(storage) or [Settings.load(storage).words_in]
    diaries = [daily.Diary(storage, code) for code in codes]
    rows = [(language_of(diary.language).name, *diary.streaks(dates.now())) for diary in diaries]
    scores = [_scores(diary, dated) for diary in diaries]
    waiting = len(Mistakes(storage).waiting())
    mistakes: list[Item] = [Note("waiting", waiting_line(waiting))]
    if waiting:
        mistakes.insert(0, Button("learn", say("Learn from your mistakes"), learn))
    return [
        Note("puzzles", say("Puzzles"), "title"),
        Figures("streaks", (say("Daily puzzle"), say("Streak"), say("Best streak")), rows),
        *[table for table in scores if table.rows],
        Group("mistakes", "learn", mistakes),
    ]


def _scores(diary: daily.Diary, dated: Callable[[int], str]) -> Figures:
    solved = [(day, state) for day, state in diary.days().items() if state.over and state.board]
    rows = [
        (dated(int(datetime.combine(day, time(12)).timestamp())), puzzle.score, puzzle.par)
        for day, state in reversed(solved[-_LATEST_DAYS:])
        if (puzzle := state.puzzle)
    ]
    headings = language_of(diary.language).name, say("Score"), say("Par")
    return Figures(f"scores-{diary.language}", headings, rows)


def has_puzzles(storage: Storage) -> bool:
    """Whether `reset_puzzles` has anything to forget."""
    return bool(daily.languages_played(storage) or Mistakes(storage).waiting())


def reset_puzzles(storage: Storage) -> None:
    """Forget the daily puzzles and the mistakes."""
    daily.forget_days(storage)
    Mistakes(storage).reset()
