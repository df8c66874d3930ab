"""How a puzzle shows its answers: on the open squares, and as a list."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.rules.board import CLAIMED, Square
from game.screens.scene import Action, OpenSquare, Panel
from game.study.puzzles import Grade, Puzzle, worth
from game.text import say, say_count, say_in


class Line(NamedTuple):
    """One open square in the list."""

    square: Square
    answer: str
    points: str
    grade: Grade
    selected: bool
    choose: Action  # its label describes the line to a screen reader


@dataclass(frozen=True)
class ScoreCard(Panel):
    """A line for each open square, and the total."""

    lines: tuple[Line, ...]
    total: int
    under_total: str


def score_card(
    puzzle: Puzzle, selected: Square | None, choose: Callable[[Square], object]
) -> ScoreCard:
    """The list of answers. Each square's par stays hidden until the end."""
    lines = []
    for square, best in puzzle.best.items():
        points = str(puzzle.points(square)) if square in puzzle.answers else ""
        if puzzle.finished:
            points = f"{points}/{worth(best)}"
        action = Action(_spoken(puzzle, square), partial(choose, square))
        answer, grade = _answer(puzzle, square), puzzle.grade(square)
        lines.append(Line(square, answer, points, grade, square == selected, action))
    under = say("par {par}", par=puzzle.par) if puzzle.finished else say("so far")
    return ScoreCard(tuple(lines), puzzle.score, under)


def open_squares(puzzle: Puzzle, selected: Square | None) -> dict[Square, OpenSquare]:
    """The marks on the board. The selected square shows no letter, as a word is drawn over it."""
    marks = {}
    for square, best in puzzle.best.items():
        answer = puzzle.answers.get(square, "")
        word = best if answer == CLAIMED else answer
        has_letter = word.isalpha() and square != selected
        letter = puzzle.proof(square, word).letters[square] if has_letter else ""
        state = "claimed" if word == CLAIMED else puzzle.grade(square)
        marks[square] = OpenSquare(state, letter, _spoken(puzzle, square))
    return marks


def _answer(puzzle: Puzzle, square: Square) -> str:
    if (answer := puzzle.answers.get(square, "")) != CLAIMED:
        return answer
    if puzzle.points(square):
        return say_in("a square that no word reaches", "empty")
    return say_in("a square of a puzzle", "lost")


def _spoken(puzzle: Puzzle, square: Square) -> str:
    if square not in puzzle.answers:
        return say("to fill or claim")
    return say_count(
        "{answer}, {count} point",
        "{answer}, {count} points",
        puzzle.points(square),
        answer=_answer(puzzle, square),
    )
