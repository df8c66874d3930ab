"""Practice puzzles, as many as a player likes."""

from functools import partial

from game.rules.game import Game
from game.screens.puzzles.choices import title
from game.screens.puzzles.refute import Refuting
from game.screens.puzzles.screen import Frame, PuzzleScreen
from game.screens.puzzles.search import Searching
from game.screens.routes import ToPractice, ToPuzzles
from game.screens.scene import Action
from game.screens.tasks import in_slices
from game.study.puzzle_maker import setting
from game.text import say
from game.words.lexicon import Lexicon


async def practice(choice: ToPractice, seed: str, lexicon: Lexicon) -> PuzzleScreen:
    """The puzzle of a seed."""
    kind, difficulty = choice
    puzzle = await in_slices(setting(kind, difficulty, seed, lexicon))

    def ways_on() -> tuple[Action, ...]:
        return (
            Action(say("More puzzles"), ToPuzzles(choice)),
            Action(say("Next puzzle"), choice, primary=True, note=say("one like this")),
        )

    place = {"screen": "practice", "language": lexicon.language, "seed": seed, **choice._asdict()}
    frame = Frame(partial(title, difficulty), ways_on, place)
    start = Game(puzzle.board, lexicon, puzzle.rules)
    return (Refuting if puzzle.claimed else Searching)(puzzle, start, frame)
