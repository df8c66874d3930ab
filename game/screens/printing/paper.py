"""Pages for pen and paper, as data."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.board import CLAIMED
from game.rules.options import Rules
from game.rules.presets import Preset
from game.rules.state import CHALLENGE_POINTS, CLAIM_POINTS
from game.screens.printing.drawing import Grid
from game.study.puzzles import RIGHT_CLAIM, Puzzle
from game.study.reasons import word_fits
from game.text import language, say, say_count, sentences
from game.words.languages import language_of


class Page(NamedTuple):
    """One sheet, from top to bottom."""

    title: str
    grid: Grid
    score_lines: Sequence[str] = ()  # the labels on each player's line
    heading: str = ""
    note: str = ""
    steps: Sequence[str] = ()
    blanks: Sequence[str] = ()  # the labels of lines to write on
    answers: Sequence[str] = ()


def game_pages(preset: Preset) -> list[Page]:
    """A blank grid, room for the score, and the rules."""
    everyday = say("Use everyday words only.") if preset.everyday else ""
    steps = (
        sentences(say("Take turns to write one letter."), _fitting(preset.rules), everyday),
        say(
            "If no letter fits a square, it must stay empty. Before you write, claim any that you"
            " see by putting your initials in them. Each scores {points}.",
            points=CLAIM_POINTS,
        ),
        say(
            "Your opponent accepts each claim, or challenges it with a word that fits. Then its"
            " letter replaces your initials, you lose the point, they score {points}, and it is"
            " their turn.",
            points=CHALLENGE_POINTS,
        ),
        say(
            "You may pass instead of writing. The game ends when the grid is full, or after two"
            " passes in a row. The higher score wins."
        ),
    )
    labels = (say("Name"), say("Initials"), say("Score"))
    return [Page(say("A word game for two"), Grid(preset.board), labels, steps=steps)]


def puzzle_pages(puzzle: Puzzle, name: str, words_in: str) -> list[Page]:
    """A puzzle in a language's words, and its best answers on a second page."""
    board, squares, answers = puzzle.board, list(puzzle.best), []
    if words_in != language():
        name += f" · {language_of(words_in).name}"
    task = say("For each ringed square, write a word that fits, or claim it if none does.")
    scoring = say(
        "A word scores its length, a right claim {points} and a wrong one nothing. Judge each"
        " square on the board as printed.",
        points=RIGHT_CLAIM,
    )
    for square, best in puzzle.best.items():
        said = say("No word fits.") if best == CLAIMED else word_fits(puzzle.proof(square, best))
        answers.append(f"{square} · {said}")
    par = say("Par is {par}: the best score with everyday words.", par=puzzle.par)
    grid, rules = Grid(board, squares), sentences(scoring, _fitting(puzzle.rules))
    return [
        Page(name, grid, heading=task, note=rules, blanks=list(map(str, squares))),
        Page(say("Answers"), grid, heading=par, answers=answers),
    ]


def _fitting(rules: Rules) -> str:
    fits = say_count(
        "A letter fits a square when some word of {count} letter or more could run through it.",
        "A letter fits a square when some word of {count} letters or more could run through it.",
        rules.min_word,
    )
    how = say(
        "The word goes across or down, keeps the letters already there, and crosses no claim. If"
        " letters are next to the square, it must go through one of them."
    )
    if rules.whole_words:
        return sentences(fits, how, say("No letter may touch a word’s ends."))
    return sentences(fits, how, say("Other letters may touch a word’s ends."))
