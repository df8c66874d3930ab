"""A puzzle for practice, which is kept only until it is finished."""

from game.screens.puzzles.puzzle_screen import PuzzleScreen, Words
from game.screens.routes import ToDialog, ToPractice
from game.screens.scene import Action
from game.study.puzzles import DIFFICULTIES, Difficulty, Puzzle
from game.text import say


class Practice(PuzzleScreen):
    """It leads to another of the same difficulty."""

    def __init__(self, puzzle: Puzzle, words: Words, difficulty: Difficulty, seed: str) -> None:
        origin = {"screen": "practice", "language": words.game.word_list.language}
        super().__init__(puzzle, words, origin | {"difficulty": difficulty, "seed": seed})
        self._difficulty = difficulty

    def title(self) -> str:
        titles = say("Easy puzzle"), say("Medium puzzle"), say("Hard puzzle")
        return titles[DIFFICULTIES.index(self._difficulty)]

    def ways_on(self) -> tuple[Action, ...]:
        another = Action(say("Next puzzle"), ToPractice(self._difficulty), primary=True)
        return Action(say("More puzzles"), ToDialog.PUZZLES), another
