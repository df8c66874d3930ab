"""Checks daily puzzles with the referee, by the public API alone where it can.

python -m tools.check_puzzles [--days 365] [--start 2027-01-01] [LANGUAGE ...]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from itertools import combinations

from game import Board, Game, Lexicon, Rules, legal_letters
from game.rules.board import CLAIMED, Square
from game.rules.fitting import patterns
from game.rules.proof import Proof
from game.study.puzzle_maker import making_daily
from game.study.puzzles import Puzzle
from game.words.bundles import lines, loading
from game.words.languages import languages
from game.words.vocabulary import blocked_words, up_to_size
from game.work import finish

SHORT = Rules(whole_words=True)


@cache
def wide_words(code: str) -> Lexicon:
    """The words that only the language's wide list has."""
    return Lexicon(finish(loading(code, "wide")), code)


@cache
def _child_words(code: str) -> frozenset[str]:
    return frozenset(lines(code, "child.txt"))


def daily(day: date, code: str = "en") -> Puzzle:
    """The puzzle of a date."""
    return finish(making_daily(day, Lexicon.bundled(code), wide_words(code)))


def words_for(board: Board, square: Square, lexicon: Lexicon) -> set[str]:
    """Every word of the lexicon that fits a square."""
    stretches = patterns(board, square, SHORT)
    return {word for pattern, _, _ in stretches for _, word in lexicon.matching(pattern)}


def _looks_odd(board: Board, proof: Proof, code: str) -> bool:
    """Whether the board shows two neighbouring letters that 1 word in 200, or fewer, has there."""
    shown = "".join(board[square] for square in proof.letters)
    words = [word for word in _child_words(code) if len(word) == len(shown)]
    return any(
        200 * sum(word.startswith(shown[at : at + 2], at) for word in words) <= len(words)
        for at in range(len(shown) - 1)
        if shown[at : at + 2].isalpha()
    )


def faults(puzzle: Puzzle, code: str) -> Iterator[str]:
    """Each promise about a Fill or claim puzzle that this one breaks."""
    board, lexicon = puzzle.board, Lexicon.bundled(code)
    everyday = {square: words_for(board, square, up_to_size(lexicon, 35)) for square in puzzle.best}
    empty = [
        square
        for square in puzzle.best
        if not any(legal_letters(board, square, own, SHORT) for own in (lexicon, wide_words(code)))
    ]
    if (board.width, board.height, len(puzzle.best)) != (8, 8, 7) or len(empty) not in (2, 3):
        yield f"{len(empty)} of {len(puzzle.best)} open squares are empty"
    shown = [board.rows + board.columns]
    for square, best in puzzle.best.items():
        if (best == CLAIMED) != (square in empty):
            yield f"{square} has the wrong answer"
        elif best != CLAIMED:
            proof, drawn = puzzle.proof(square, best), board
            Game(board, lexicon, SHORT).play(f"claim {square}").play(f"refute {proof}")
            if best not in _child_words(code):
                yield f"{best} is not listed as fit for a child"
            if len(best) != max(map(len, everyday[square]), default=0):
                yield f"{best} is not the longest everyday word for {square}"
            for place, letter in proof.letters.items():
                drawn = drawn.with_mark(place, letter)
            shown.append(drawn.rows + drawn.columns)
    for one, other in combinations(everyday.values(), 2):
        yield from (f"{word} fits two squares" for word in one & other)
    hiding = [at for at, own in everyday.items() if 0 < len(own) <= 2 and min(map(len, own)) >= 7]
    if not any(_looks_odd(board, puzzle.proof(at, puzzle.best[at]), code) for at in hiding):
        yield "no square looks empty and hides a long word"
    text = " ".join(line for own in shown for line in own)
    yield from (f"{word} shows" for word in blocked_words(code) if word in text)


def main() -> int:
    """Print each fault and a summary. The exit status is 1 if there is any fault."""
    parser = argparse.ArgumentParser(description="Check daily puzzles with the referee.")
    parser.add_argument("languages", nargs="*", default=list(languages()))
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--start", type=date.fromisoformat, default=date(2027, 1, 1))
    asked, failed = parser.parse_args(), False
    for code in asked.languages:
        answers, count = Counter[str](), 0
        for day in (asked.start + timedelta(days) for days in range(asked.days)):
            puzzle = daily(day, code)
            answers.update(puzzle.best.values())
            for fault in faults(puzzle, code):
                print(f"{code} {day}: {fault}")
                count += 1
        empty = answers.pop(CLAIMED, 0)
        print(
            f"{code}: {count} faults in {asked.days} days. {empty} empty squares,"
            f" {answers.total()} best words, {len(answers)} of them different"
        )
        failed = failed or count > 0
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
