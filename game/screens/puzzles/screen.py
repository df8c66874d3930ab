"""What a Find puzzle and a Refute puzzle share: hints in steps, and a way to give up."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.board import Square
from game.rules.game import Game
from game.screens.scene import Action, Flag, Moment, Scene, Slot
from game.screens.screen import Screen
from game.screens.stage.flags import hinted
from game.storage.stores import Fields
from game.study.hints import Hint
from game.study.puzzles import Puzzle
from game.text import say


class Frame(NamedTuple):
    """What any puzzle's screen is told about where the puzzle comes from."""

    title: Callable[[], str]
    ways_on: Callable[[], tuple[Action, ...]]  # the buttons once it is over
    place: Fields  # what sets the same puzzle again
    solved: Callable[[], object] = lambda: None


class PuzzleScreen(Screen):
    """One attempt at a puzzle."""

    def __init__(self, puzzle: Puzzle, start: Game, frame: Frame) -> None:
        """``start`` is a game on the puzzle's board, which says what words count."""
        super().__init__()
        self.puzzle, self.start, self.frame = puzzle, start, frame
        self.moment: Moment | None = None
        self.hints_shown = 0
        self.given_up = False

    def hints(self) -> tuple[Hint, ...]:
        """The steps towards the next thing to find."""
        raise NotImplementedError

    def position(self) -> Scene:
        """The scene before its title and caption are added."""
        raise NotImplementedError

    def scene(self) -> Scene:
        rule = say("Only whole words count.")
        if not self.puzzle.rules.whole_words:
            rule = say("Other letters may touch a word’s ends.")
        return self.position()._replace(
            title=self.frame.title(), scores=False, caption=rule, moment=self.moment, ink=0
        )

    def game_to_share(self) -> Game:
        return self.position().game

    def place(self) -> Fields:
        return {**self.frame.place, "hints": self.hints_shown, "given up": self.given_up}

    def restore(self, place: Fields) -> None:
        """Go on from a `place`. A damaged one raises what reading it raises."""
        self.hints_shown = max(0, min(int(place["hints"]), len(self.hints())))
        self.given_up = bool(place["given up"])

    def hint(self) -> None:
        """Give one more step."""
        self.hints_shown += 1

    def give_up(self) -> None:
        """Show the answer."""
        self.given_up = True

    def help(self) -> dict[Slot, Action]:
        """The buttons for a player who is stuck."""
        spent = say("That was the last hint.") if self.hints_shown >= len(self.hints()) else ""
        return {
            "hint": Action(say("Hint"), self.hint, disabled=spent, icon="hint"),
            "third": Action(say("Give up"), self.give_up),
        }

    def advice(self, task: str) -> tuple[str, dict[Square, Flag]]:
        """The last hint given and the squares that it marks. Before any hint, the task."""
        if not self.hints_shown:
            return task, {}
        hint = self.hints()[self.hints_shown - 1]
        return hint.text, dict.fromkeys(hint.squares, hinted())
