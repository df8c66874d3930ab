"""The daily puzzle of today or of a past day."""

from datetime import date

from game.rules.board import Square
from game.rules.game import Game
from game.screens.puzzles import dates
from game.screens.puzzles.calendar import streak_line
from game.screens.puzzles.choices import NAMES
from game.screens.puzzles.screen import Frame
from game.screens.puzzles.search import Searching, found_line
from game.screens.routes import ToDay, ToDialog, ToResult
from game.screens.scene import Action, Scene, Slot
from game.screens.stage.staging import clock_face
from game.storage.daily import DAY, Diary
from game.storage.stores import Fields, Storage
from game.study.puzzles import Puzzle, Search
from game.text import say, say_count, sentences
from game.words.languages import ENGLISH, language_of
from game.words.lexicon import Lexicon

_LONGEST_THOUGHT = 300  # seconds: after a longer wait between taps, the player was away
_NIGHT_ENDS = 4  # o'clock


def day_to_play(diary: Diary) -> date:
    """Today, unless yesterday's puzzle was left half done, or open as midnight passed."""
    now, today = dates.now(), dates.today()
    under_way = diary.day(today - DAY).claims or now.hour < _NIGHT_ENDS
    if diary.unfinished(today) and under_way and diary.day(today).result == "new":
        return today - DAY
    return today


class Daily(Searching):
    """A search without help, kept after every tap."""

    def __init__(self, day: date, puzzle: Puzzle, lexicon: Lexicon, storage: Storage) -> None:
        place = {"screen": "daily", "language": lexicon.language, "day": day.isoformat()}
        frame = Frame(self._title, self._ways_on, place)
        super().__init__(puzzle, Game(puzzle.board, lexicon, puzzle.rules), frame)
        self._day, self._diary = day, Diary(storage, lexicon.language)
        self._since = dates.now()
        self.search = self._diary.resume(day, self.search)

    def enter(self) -> None:
        self._keep(self.search)

    def leave(self) -> None:
        super().leave()
        self._keep(self.search)

    def select(self, square: Square) -> None:
        super().select(square)
        self.search = self._keep(self.search)

    def claiming(self, square: Square) -> Search:
        return self._keep(self.search.claiming(square))

    def _keep(self, attempt: Search) -> Search:
        search, now = self._diary.resume(self._day, attempt), dates.now()
        seconds = int(now.timestamp()) - int(self._since.timestamp())
        self._diary.keep(self._day, search, now.date(), max(0, min(seconds, _LONGEST_THOUGHT)))
        self._since = now
        return search

    def place(self) -> Fields:
        return self.frame.place  # the diary has the rest

    def help(self) -> dict[Slot, Action]:
        return {"third": self._to_today()} if self._day < dates.today() else {}

    def scene(self) -> Scene:
        scene, today = super().scene(), dates.today()
        if not self.search.over or self._selected:
            return scene
        if (state := self._diary.day(self._day)).late and state.result == "solved":
            news = say("Solved late, so it does not count for the streak.")
        else:
            news = streak_line(self._diary, today)
        if self._day == today:
            news = sentences(news, say("A new puzzle comes at midnight."))
        return scene._replace(detail=news if self.search.solved else sentences(scene.detail, news))

    def _title(self) -> str:
        return say("Daily puzzle, {date}", date=dates.date_name(self._day))

    def _to_today(self) -> Action:
        return Action(say("Today’s puzzle"), ToDay(dates.today()))

    def _ways_on(self) -> tuple[Action, ...]:
        more = Action(say("More puzzles"), ToDialog.PUZZLES)
        note = say("it gives nothing away")
        share = Action(say("Share result"), ToResult(self._result()), primary=True, note=note)
        if self._day < dates.today() and not self._diary.day(dates.today()).over:
            return more, self._to_today(), share
        return more, share

    def _result(self) -> str:
        """How the claims went, and neither where they were nor any word."""
        search, state = self.search, self._diary.day(self._day)
        about = [NAMES[search.puzzle.difficulty]()]
        if self._diary.language != ENGLISH:
            about.append(language_of(self._diary.language).name)
        head = say("Empty Squares, daily puzzle {date}", date=self._day.isoformat())
        marks = "".join(["✅" if square in search.found else "❌" for square in search.claims])
        lines = [f"{head} ({', '.join(about)})", f"{marks} {found_line(search)}"]
        if state.seconds:
            lines.append(say("Time: {time}", time=clock_face(state.seconds)))
        if state.late:
            lines.append(say("Played late"))
        elif (streak := self._diary.streak(self._day)) > 1:
            lines.append(say_count("{count} day in a row", "{count} days in a row", streak))
        return "\n".join(lines)
