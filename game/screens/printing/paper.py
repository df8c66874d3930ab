"""Pages for pen and paper, as data."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.options import Rules
from game.rules.presets import Preset
from game.screens.printing.drawing import Grid
from game.screens.puzzles.choices import title
from game.study.puzzles import Puzzle
from game.study.reasons import word_fits
from game.text import language, listed, say, say_count, sentences
from game.words.languages import language_of


class Page(NamedTuple):
    """One sheet, from top to bottom."""

    title: str
    grid: Grid
    score_lines: Sequence[str] = ()  # the labels on each player's line
    heading: str = ""
    note: str = ""
    steps: Sequence[str] = ()
    answers: Sequence[tuple[Grid, str]] = ()  # small grids, each with its caption


def game_pages(preset: Preset) -> list[Page]:
    """A blank grid, room for the score, and the rules."""
    everyday = say("Use everyday words only.") if preset.everyday else ""
    steps = (
        sentences(say("Take turns to write one letter."), _fitting(preset.rules), everyday),
        say(
            "A square is empty when no letter fits it. Before you write, claim any that you see"
            " by putting your initials in them. Each scores 1."
        ),
        say(
            "Your opponent accepts each claim, or challenges it with a word that fits. Then its"
            " letter replaces your initials, you lose the point, they score 2, and it is their"
            " turn."
        ),
        say(
            "You may pass instead of writing. The game ends when the grid is full, or after two"
            " passes in a row. The higher score wins."
        ),
    )
    labels = (say("Name"), say("Initials"), say("Score"))
    return [Page(say("A word game for two"), Grid(preset.board), labels, steps=steps)]


def puzzle_pages(puzzle: Puzzle, words_in: str) -> list[Page]:
    """A puzzle in a language's words, and its answers on a second page."""
    board, claimed, name = puzzle.board, puzzle.claimed, title(puzzle.difficulty)
    if words_in != language():
        name += f" · {language_of(words_in).name}"
    rule = sentences(
        _fitting(puzzle.rules), say("Hatched squares are claims. Count only the printed letters.")
    )
    if claimed:
        proof = puzzle.proofs[claimed]
        task = say("{square} is claimed as empty. Find a common word that fits it.", square=claimed)
        answer = sentences(word_fits(proof), say("Other words may fit too."))
        return [
            Page(name, Grid(board, [claimed]), heading=task, note=rule),
            Page(say("Answers"), Grid(board, [claimed], proof), heading=answer),
        ]
    task = say_count(
        "Ring the {count} empty square, which no letter fits. A common word fits the rest.",
        "Ring the {count} empty squares, which no letter fits. A common word fits the rest.",
        len(puzzle.empty),
    )
    answer = say("The empty squares are {squares}.", squares=listed(puzzle.empty))
    words = [
        (Grid(board, [square], proof, small=True), f"{square} · {word_fits(proof)}")
        for square, proof in puzzle.proofs.items()
    ]
    return [
        Page(name, Grid(board), heading=task, note=rule),
        Page(say("Answers"), Grid(board, puzzle.empty), heading=answer, answers=words),
    ]


def _fitting(rules: Rules) -> str:
    fits = say_count(
        "A letter fits a square when some word of {count} letter or more could run through it.",
        "A letter fits a square when some word of {count} letters or more could run through it.",
        rules.min_word,
    )
    how = say(
        "The word reads across or down, agrees with the letters that it covers, crosses no claim,"
        " and uses a letter next to the square if there is one. It need only be possible."
    )
    if rules.whole_words:
        return sentences(fits, how, say("It may not start or stop next to another letter."))
    return sentences(fits, how, say("A word may stop among letters."))
