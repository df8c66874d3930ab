"""The daily puzzle of today or of a past day."""

from datetime import date
from typing import NamedTuple

from game.rules.board import Square
from game.rules.game import Game
from game.screens.puzzles import dates
from game.screens.puzzles.dates import Dates
from game.screens.puzzles.fill_screen import Filling, Words
from game.screens.puzzles.screen import Frame
from game.screens.puzzles.search import Searching, found_line
from game.screens.puzzles.wording import difficulty_name, score_line, streak_line
from game.screens.routes import ToDay, ToDialog, ToResult
from game.screens.scene import Action, Scene, Slot
from game.screens.stage.from_scene import clock_face
from game.storage.daily import FIRST_DAY, Diary
from game.storage.stores import Fields
from game.study.fill_or_claim import FillPuzzle, Grade
from game.study.puzzles import Puzzle, Search, difficulty_on
from game.text import say, say_count, sentences
from game.words.languages import ENGLISH, language_of
from game.words.lexicon import Lexicon

_NIGHT_ENDS = 4  # o'clock
_COLOURS: dict[Grade, str] = {"above": "🟪", "par": "🟩", "below": "🟨", "lost": "🟥"}


def day_to_play(diary: Diary) -> date:
    """Today, unless yesterday's puzzle was left half done, or was open as midnight passed."""
    now = dates.now()
    if (begun := diary.unfinished(now)) and diary.day(now.date()).result == "new":
        state = diary.day(begun)
        if state.answers or state.claims or now.hour < _NIGHT_ENDS:
            return begun
    return now.date()


class DiaryPage(NamedTuple):
    """One day of a diary, and what either kind of daily puzzle says about it."""

    diary: Diary
    day: date
    written: Dates

    @property
    def place(self) -> Fields:
        """What opens this day again."""
        return {"screen": "daily", "language": self.diary.language, "day": self.day.isoformat()}

    def title(self) -> str:
        """The screen's name."""
        return say("Daily puzzle, {date}", date=self.written.write(self.day, "day"))

    def news(self) -> str:
        """What the day did for the streak."""
        if (state := self.diary.day(self.day)).late and state.result == "solved":
            return say("Solved late, so it does not count for the streak.")
        next_one = say("A new puzzle comes at midnight.") if self.day == dates.today() else ""
        return sentences(streak_line(self.diary.streaks(dates.now())), next_one)

    def ways_on(self, *result: str) -> tuple[Action, ...]:
        """The buttons at the end. ``result`` is the lines that tell how the puzzle went."""
        about = [difficulty_name(difficulty_on(self.day))]
        if self.diary.language != ENGLISH:
            about.append(language_of(self.diary.language).name)
        head = say("Empty Squares #{number}", number=(self.day - FIRST_DAY).days + 1)
        lines = [f"{head} ({', '.join(about)})", *filter(None, result)]
        if self.diary.day(self.day).late:
            lines.append(say("Played late"))
        elif self.day == dates.today() and (run := self.diary.streaks(dates.now()).current) > 1:
            lines.append(say_count("{count} day in a row", "{count} days in a row", run))
        share = Action(say("Share result"), ToResult("\n".join(lines)), primary=True)
        if self.day < dates.today() and not self.diary.day(dates.today()).over:
            return Action(say("Today’s puzzle"), ToDay()), share
        return Action(say("More puzzles"), ToDialog.PUZZLES), share


class Daily(Filling):
    """Each answer is stored at once, so a reload takes back no claim."""

    def __init__(self, page: DiaryPage, puzzle: FillPuzzle, words: Words) -> None:
        super().__init__(puzzle, words, Frame(page.title, self._ways_on, page.place))
        self._page = page

    def enter(self) -> None:
        self.keep(self.puzzle)

    def select(self, square: Square) -> None:
        self.keep(self.puzzle)  # another tab may have answered
        super().select(square)

    def keep(self, puzzle: FillPuzzle) -> None:
        self.puzzle = self._page.diary.keep(self._page.day, puzzle, dates.now())

    def news(self) -> str:
        return self._page.news()

    def _ways_on(self) -> tuple[Action, ...]:
        # Sorted by colour: in the board's order, a yellow would show that its square is not empty.
        grades = list(map(self.puzzle.grade, self.puzzle.best))
        colours = "".join([colour * grades.count(grade) for grade, colour in _COLOURS.items()])
        return self._page.ways_on(colours, score_line(self.puzzle))


class OldDaily(Searching):
    """The Find puzzle of a day that an older release stored. It has no hints."""

    def __init__(self, page: DiaryPage, puzzle: Puzzle, lexicon: Lexicon) -> None:
        frame = Frame(page.title, self._ways_on, page.place)
        super().__init__(puzzle, Game(puzzle.board, lexicon, puzzle.rules), frame)
        self._page = page
        self.search = page.diary.keep_search(page.day, self.search, dates.now())

    def with_claim(self, square: Square) -> Search:
        diary, day, _ = self._page
        return diary.keep_search(day, self.search.with_claim(square), dates.now())

    def restore(self, place: Fields) -> None:
        pass  # the diary has the claims

    def help(self) -> dict[Slot, Action]:
        return {}

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.over or scene.selected:
            return scene
        lost = "" if self.search.solved else scene.detail
        return scene._replace(detail=sentences(lost, self._page.news()))

    def _ways_on(self) -> tuple[Action, ...]:
        search, seconds = self.search, self._page.diary.day(self._page.day).seconds
        marks = "".join(["✅" if square in search.found else "❌" for square in search.claims])
        time = say("Time: {time}", time=clock_face(seconds)) if seconds else ""
        return self._page.ways_on(f"{marks} {found_line(search)}", time)
