"""The mode for the daily puzzle."""

from datetime import date
from functools import partial

from game.rules.board import Square
from game.screens.scene import Action, Scene
from game.storage.daily import Diary, setting_daily, share_text
from game.study.puzzles import Puzzle, Search
from game.ui.app import App
from game.ui.learning.daily_card import named, streak_line, today
from game.ui.learning.preparing import enter_when_ready
from game.ui.learning.puzzle_search import Searching
from game.words.lexicon import Lexicon


def show(app: App) -> None:
    """Open today's puzzle where it was left."""
    day = today()  # the dialog may have stood open past midnight
    enter_when_ready(app, setting_daily(day, Lexicon.bundled()), partial(Daily, app, day))


class Daily(Searching):
    """A search without help, kept after every claim. It counts for the day it was opened on."""

    helping = False

    def __init__(self, app: App, day: date, puzzle: Puzzle) -> None:
        self._app, self._day, self._diary = app, day, Diary(app.keeper.storage)
        ways_on = (
            Action("More puzzles", partial(app.open, "learning.puzzles"), note="practise any time"),
            Action("Share result", self._share, primary=True, note="it gives nothing away"),
        )
        super().__init__(self._diary.resume(day, puzzle), f"Daily puzzle, {named(day)}", ways_on)

    def claiming(self, square: Square) -> Search:
        return self._diary.claim(self._day, self.search, square)

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.search.over:
            return scene
        streak = self._diary.streak(self._day)
        return scene._replace(caption=f"{streak_line(streak)}. A new puzzle comes at midnight.")

    def _share(self) -> None:
        text = share_text(self._day, self.search, self._diary.streak(self._day))
        self._app.open("learning.daily_share", text)
