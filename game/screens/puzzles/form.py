"""The Puzzles dialog: the daily puzzle, the player's own mistakes, and practice."""

from collections.abc import Sequence
from functools import partial

from game.screens.forms import Button, Form, Group, Item, Note, pick
from game.screens.puzzles import dates
from game.screens.puzzles.calendar import Calendar
from game.screens.puzzles.dates import Dates
from game.screens.puzzles.wording import difficulty_name, streak_line, waiting_line
from game.screens.routes import Go, ToDay, ToForm, ToPractice, ToScreen
from game.storage.bookmarks import bookmark
from game.storage.daily import Diary
from game.storage.mistakes import Mistakes
from game.storage.settings import SettingsStore
from game.storage.stores import Storage
from game.study.puzzle_maker import difficulty_on
from game.study.puzzles import DIFFICULTIES, Difficulty
from game.text import say
from game.words.languages import language_of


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
        self.difficulty: Difficulty = next(filter(self._is_begun, DIFFICULTIES), "easy")

    def title(self) -> str:
        return say("Puzzles")

    def body(self) -> list[Item]:
        levels = [(level, difficulty_name(level)) for level in DIFFICULTIES]
        choose = partial(setattr, self, "difficulty")
        items: list[Item] = [
            Group("daily", "daily", self._daily()),
            *self._mistakes(),
            Note("practice", say("Practice"), "title"),
            pick("difficulty", say("Difficulty"), levels, self.difficulty, choose, "cards"),
        ]
        if len(self._languages) > 1:
            names = [(code, language_of(code).name) for code in self._languages]
            chosen, label = self._settings.current.words_in, say("Language of the words")
            items.append(pick("language", label, names, chosen, self._choose_language))
        return items

    def footer(self) -> list[Item]:
        start = self.closing(self._go, ToPractice(self.difficulty))
        begun = self._is_begun(self.difficulty)
        label = say("Go on with practice") if begun else say("Start practice")
        return [Button("start", label, start)]

    def _is_begun(self, difficulty: Difficulty) -> bool:
        name = f"practice {self._settings.current.words_in} {difficulty}"
        return bool(bookmark(self._storage, name))

    def _daily(self) -> list[Item]:
        diary, now = Diary(self._storage, self._settings.current.words_in), dates.now()
        today, written, go = now.date(), self._written, self._go
        about = [written.write(today, "day"), difficulty_name(difficulty_on(today))]
        calendar = self.closing(lambda: go(ToForm(Calendar(diary, written, go))))
        ways: list[Item] = [Button("calendar", say("Calendar"), calendar)]
        if not (state := diary.day(today)).closed:
            label = say("See today’s result") if state.finished else say("Play today’s")
            ways.append(Button("play", label, self.closing(go, ToDay()), "primary"))
        return [
            Note("daily-title", say("Daily puzzle"), "title"),
            Note("about", " · ".join([*about, say("the same for everyone")])),
            Note("streak", streak_line(diary.streaks(now)), ""),
            Group("ways", "ways-on", ways),
        ]

    def _mistakes(self) -> list[Item]:
        count = len(Mistakes(self._storage).waiting())
        learn = Button(
            "learn", say("Learn from your mistakes"), self.closing(self._go, ToScreen.MISTAKES)
        )
        note = Note("waiting", waiting_line(count))
        return [learn, note] if count else [note]

    def _choose_language(self, code: str) -> None:
        self._settings.change(word_language=code)
