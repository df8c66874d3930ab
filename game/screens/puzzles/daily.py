"""The daily puzzle of today or of a past day."""

from datetime import date

from game.rules.board import Square
from game.screens.puzzles import dates
from game.screens.puzzles.dates import Dates
from game.screens.puzzles.links import daily_link
from game.screens.puzzles.puzzle_screen import PuzzleScreen, Words
from game.screens.puzzles.wording import difficulty_name, score_line, streak_line
from game.screens.routes import ToDay, ToDialog, ToResult
from game.screens.scene import Action
from game.storage.daily import FIRST_DAY, Diary
from game.study.puzzle_maker import difficulty_on
from game.study.puzzles import Grade, Puzzle
from game.text import say, say_count, sentences
from game.words.languages import ENGLISH, language_of

_COLOURS: dict[Grade, str] = {"above": "🟪", "par": "🟩", "below": "🟨", "lost": "🟥"}


class Daily(PuzzleScreen):
    """Each answer is stored at once, so a reload takes back no claim."""

    def __init__(
        self, puzzle: Puzzle, words: Words, diary: Diary, day: date, written: Dates
    ) -> None:
        origin = {"screen": "daily", "language": diary.language, "day": day.isoformat()}
        super().__init__(puzzle, words, origin)
        self._diary, self._day, self._written = diary, day, written

    def title(self) -> str:
        return say("Daily puzzle, {date}", date=self._written.write(self._day, "day"))

    def enter(self) -> None:
        self.keep(self.puzzle)

    def select(self, square: Square) -> None:
        self.keep(self.puzzle)  # another tab may have answered
        super().select(square)

    def keep(self, puzzle: Puzzle) -> None:
        self.puzzle = self._diary.keep(self._day, puzzle, dates.now())

    def news(self) -> str:
        if self._diary.day(self._day).late:
            return say("Solved late, so it does not count for the streak.")
        next_one = say("A new puzzle comes at midnight.") if self._day == dates.today() else ""
        return sentences(streak_line(self._diary.streaks(dates.now())), next_one)

    def ways_on(self) -> tuple[Action, ...]:
        link = daily_link(self._diary.language, self._day)
        share = Action(say("Share result"), ToResult(self._result(), link), primary=True)
        if self._day < dates.today() and not self._diary.day(dates.today()).over:
            return Action(say("Today’s puzzle"), ToDay()), share
        return Action(say("More puzzles"), ToDialog.PUZZLES), share

    def _result(self) -> str:
        diary, day = self._diary, self._day
        about = [difficulty_name(difficulty_on(day))]
        if diary.language != ENGLISH:
            about.append(language_of(diary.language).name)
        head = say("Empty Squares #{number}", number=(day - FIRST_DAY).days + 1)
        # Sorted by colour: in the board's order, a yellow would show that its square is not empty.
        grades = list(map(self.puzzle.grade, self.puzzle.best))
        colours = "".join([colour * grades.count(grade) for grade, colour in _COLOURS.items()])
        lines = [f"{head} ({', '.join(about)})", colours, score_line(self.puzzle)]
        if diary.day(day).late:
            lines.append(say("Played late"))
        elif day == dates.today() and (run := diary.streaks(dates.now()).current) > 1:
            lines.append(say_count("{count} day in a row", "{count} days in a row", run))
        return "\n".join(lines)
