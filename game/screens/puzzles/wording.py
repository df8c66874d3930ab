"""What more than one puzzle screen or dialog says."""

from game.storage.daily import Streaks
from game.study.puzzles import Difficulty, Puzzle
from game.text import say, say_count, sentences


def difficulty_name(difficulty: Difficulty) -> str:
    return {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}[difficulty]


def score_line(puzzle: Puzzle) -> str:
    """The score against par."""
    return say_count(
        "{count} point, par {par}", "{count} points, par {par}", puzzle.score, par=puzzle.par
    )


def streak_line(streaks: Streaks) -> str:
    """The streak, and the best one beside it."""
    if not streaks.best:
        return say("No streak yet")
    return sentences(
        say_count("Your streak is {count} day.", "Your streak is {count} days.", streaks.current),
        say_count("Best: {count} day.", "Best: {count} days.", streaks.best),
    )


def waiting_line(count: int) -> str:
    """How many mistakes are still to be solved."""
    if not count:
        return say("Review a finished game, and its mistakes come back here as puzzles.")
    return say_count("{count} mistake to solve", "{count} mistakes to solve", count)
