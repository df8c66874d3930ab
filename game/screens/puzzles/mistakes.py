"""Learn from your mistakes: each comes back as a puzzle until it is solved."""

from game.screens.puzzles.puzzle_screen import PuzzleScreen, Words
from game.screens.puzzles.wording import waiting_line
from game.screens.routes import ToDialog, ToMistake
from game.screens.scene import Action
from game.storage.mistakes import Mistake, Mistakes
from game.study.puzzles import Puzzle
from game.text import say


class OwnMistake(PuzzleScreen):
    """Any answers without a wrong claim solve it. It ends by itself once none can be bettered."""

    def __init__(self, puzzle: Puzzle, words: Words, mistakes: Mistakes, mistake: Mistake) -> None:
        super().__init__(puzzle, words, {"screen": "mistake", "mistake": mistake.entry})
        self._mistakes, self._mistake = mistakes, mistake

    def title(self) -> str:
        return say("Learn from your mistakes")

    def keep(self, puzzle: Puzzle) -> None:
        grades = set(map(puzzle.grade, puzzle.best))
        if grades.isdisjoint(("open", "lost")):
            self._mistakes.solve(self._mistake)
        self.puzzle = puzzle if "below" in grades else puzzle.made_final()

    def news(self) -> str:
        left = len(self._mistakes.waiting())
        return waiting_line(left) if left else say("Every mistake is solved.")

    def ways_on(self) -> tuple[Action, ...]:
        more, left = Action(say("More puzzles"), ToDialog.PUZZLES), self._mistakes.waiting()
        if not left:
            return (more._replace(primary=True),)
        label = say("Try again") if left == [self._mistake] else say("Next puzzle")
        return more, Action(label, ToMistake(self._mistake.id), primary=True)
