"""The Puzzles dialog: the daily puzzle, the player's own mistakes, and practice."""

import asyncio
from collections.abc import Sequence
from functools import partial

from game.screens.forms import Button, Drawing, Form, Group, Item, Note, pick
from game.screens.puzzles import dates
from game.screens.puzzles.calendar import Calendar, Days, cells, open_day
from game.screens.puzzles.dates import Dates
from game.screens.puzzles.practice import practice_bookmark
from game.screens.puzzles.wording import (
    difficulty_cards,
    difficulty_name,
    streak_line,
    waiting_line,
)
from game.screens.routes import Go, ToDay, ToForm, ToPractice, ToScreen
from game.storage.bookmarks import bookmark, set_bookmark
from game.storage.daily import DAY, Diary
from game.storage.mistakes import Mistakes
from game.storage.settings import SettingsStore
from game.storage.stores import Storage
from game.study.puzzle_maker import difficulty_on
from game.study.puzzles import Difficulty
from game.text import say
from game.words.languages import language_of

_LOOK_AT_THE_DATE = 30  # seconds


class Puzzles(Form):
    """Shows the daily puzzle and the streak of the language that is chosen for the words."""

    style, focus = "puzzles", "play"

    def __init__(
        self,
        storage: Storage,
        settings: SettingsStore,
        word_languages: Sequence[str],
        written: Dates,
        go: Go,
    ) -> None:
        super().__init__()
        self._storage, self._settings, self._languages = storage, settings, word_languages
        self._written, self._go = written, go
        self.difficulty: Difficulty = "easy"
        self._today = dates.today()
        self._watch_the_date()

    def title(self) -> str:
        return say("Puzzles")

    def body(self) -> list[Item]:
        items: list[Item] = [
            Group("daily", "daily", self._daily()),
            Group("own-mistakes", "own-mistakes", self._mistakes()),
            Note("practice", say("Practice"), "title"),
            difficulty_cards(self.difficulty, partial(setattr, self, "difficulty")),
        ]
        name = practice_bookmark(self._settings.current.words_in, self.difficulty)
        if bookmark(self._storage, name):
            waits = Note("waits", say("The puzzle that you left unfinished comes first."))
            skip = partial(set_bookmark, self._storage, name, {})
            row: list[Item] = [waits, Button("skip", say("Skip it"), skip, "quiet")]
            items.append(Group("left", "own-mistakes", row))
        if len(self._languages) > 1:
            names = [(code, language_of(code).name) for code in self._languages]
            chosen, label = self._settings.current.words_in, say("Language of the words")
            items.append(pick("language", label, names, chosen, self._choose_language))
        return items

    def footer(self) -> list[Item]:
        start = self.closing(self._go, ToPractice(self.difficulty))
        return [Button("start", say("Start practice"), start)]

    def _daily(self) -> list[Item]:
        diary, now = Diary(self._storage, self._settings.current.words_in), dates.now()
        today, written, go = now.date(), self._written, self._go
        about = [written.write(today, "day"), difficulty_name(difficulty_on(today))]
        shown = [today - back * DAY for back in range(6, -1, -1)]
        week = Days(say("The last seven days"), cells(diary, shown, written, "weekday"))
        calendar = self.closing(lambda: go(ToForm(Calendar(diary, written, go))))
        ways: list[Item] = [Button("calendar", say("Calendar"), calendar)]
        if begun := diary.unfinished(now):
            resume = self.closing(go, ToDay(begun))
            ways.append(Button("yesterday", say("Continue yesterday’s"), resume, "primary"))
        if not (state := diary.day(today)).closed:
            label = say("Continue") if state.answers else say("Play today’s")
            label = say("See today’s result") if state.finished else label
            style = "" if begun or state.finished else "primary"
            ways.append(Button("play", label, self.closing(go, ToDay()), style))
        return [
            Note("daily-title", say("Daily puzzle"), "title"),
            Note("about", " · ".join([*about, say("the same for everyone")])),
            Drawing("week", "days", week, partial(open_day, self, go)),
            Note("streak", streak_line(diary.streaks(now)), ""),
            Group("ways", "ways-on", ways),
        ]

    def _mistakes(self) -> list[Item]:
        mistakes = Mistakes(self._storage)
        count = len(mistakes.waiting())
        note = Note("waiting", waiting_line(count))
        if not count:
            return [note]
        learn = self.closing(self._go, ToScreen.MISTAKES)
        question = say("Clear your mistakes?"), say("Reviewing a game brings its mistakes back.")
        clear = partial(self.ask, *question, say("Clear"), mistakes.reset)
        return [
            Button("learn", say("Learn from your mistakes"), learn),
            note,
            Button("clear", say("Clear"), clear, "quiet"),
        ]

    def _choose_language(self, code: str) -> None:
        self._settings.change(word_language=code)

    def _watch_the_date(self) -> None:
        """Show the new day if the dialog is left open past midnight."""
        if not self.closed:
            asyncio.get_event_loop().call_later(_LOOK_AT_THE_DATE, self._watch_the_date)
            if self._today != dates.today():
                self._today = dates.today()
                self.changes.announce()
