"""Practice puzzles, as many as a player likes."""

from functools import partial

from game.screens.scene import Action, Mode
from game.study.puzzles import Difficulty, Kind, Puzzle, Search
from game.ui.app import App
from game.ui.learning.preparing import enter_when_ready
from game.ui.learning.puzzle_choice import setting_any
from game.ui.learning.puzzle_refute import Refuting
from game.ui.learning.puzzle_search import Searching


def show(app: App, kind: Kind, difficulty: Difficulty) -> None:
    """Set a new puzzle and open it."""
    enter_when_ready(app, setting_any(kind, difficulty), partial(_mode, app))


def _mode(app: App, puzzle: Puzzle) -> Mode:
    title, same = f"{puzzle.difficulty.title()} puzzle", (puzzle.kind, puzzle.difficulty)
    ways_on = (
        Action(
            "More puzzles", partial(app.open, "learning.puzzles", *same), note="kind and difficulty"
        ),
        Action("Next puzzle", partial(show, app, *same), primary=True, note="one like this"),
    )
    if puzzle.claimed:
        return Refuting(puzzle, puzzle.claimed, title, ways_on, app.input.enter_word)
    return Searching(Search(puzzle), title, ways_on)
