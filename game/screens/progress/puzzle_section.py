"""The part of Progress about puzzles. They belong to the device, and not to one name."""

from collections.abc import Callable

from game.screens.forms import Button, Figures, Group, Item, Note
from game.screens.puzzles.choices import waiting_line
from game.screens.puzzles.dates import today
from game.storage import daily
from game.storage.mistakes import Mistakes
from game.storage.settings import Settings
from game.storage.stores import PREFIX, Storage
from game.text import say
from game.words.languages import language_of


def puzzle_section(storage: Storage, learn: Callable[[], None]) -> list[Item]:
    """Each language's streak, and the mistakes that wait. ``learn`` opens those."""
    rows = []
    for code in daily.languages_played(storage) or [Settings.load(storage).words_in]:
        diary = daily.Diary(storage, code)
        rows.append((language_of(code).name, diary.streak(today()), diary.best_streak()))
    waiting = len(Mistakes(storage).waiting())
    mistakes: list[Item] = [Note("waiting", waiting_line(waiting))]
    if waiting:
        mistakes.insert(0, Button("learn", say("Learn from your mistakes"), learn))
    return [
        Note("puzzles", say("Puzzles"), "title"),
        Figures("streaks", (say("Daily puzzle"), say("Streak"), say("Best streak")), rows),
        Group("mistakes", "learn", mistakes),
    ]


def has_puzzles(storage: Storage) -> bool:
    """Whether `reset_puzzles` has anything to forget."""
    return bool(daily.languages_played(storage) or Mistakes(storage).waiting())


def reset_puzzles(storage: Storage) -> None:
    """Forget the daily puzzles and the mistakes."""
    storage.remove(PREFIX + daily.NAME)
    Mistakes(storage).reset()
