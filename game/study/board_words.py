"""What a finished board holds: words that lie complete, and traps that were laid."""

import re

from game.rules.board import BLANK, CLAIMED, DIRECTIONS, Board, Square
from game.rules.counting_words import everyday_words
from game.rules.fitting import patterns
from game.rules.game import Game
from game.rules.proof import Proof, placed
from game.words.child_words import for_children
from game.words.vocabulary import removing_blocked
from game.work import Work

_SHORTEST = 3  # two letters make a word by chance too often to be worth a ring
_RUNS = re.compile(f"[^{BLANK}{CLAIMED}]+")


def finding_complete(game: Game) -> Work[tuple[Proof, ...]]:
    """The everyday words that lie complete on the board, but for any that lies inside another."""
    words = everyday_words((yield from removing_blocked(game.lexicon)))
    words = for_children(words) if game.setup.everyday else words
    board, shortest, found = game.board, max(_SHORTEST, game.rules.min_word), []
    for direction, lines in zip(DIRECTIONS, (board.rows, board.columns), strict=True):
        for number, line in enumerate(lines):
            first = Square(0, number) if direction == "across" else Square(number, 0)
            for run in _RUNS.finditer(line):
                reached = 0
                for start in range(*run.span()):
                    ends = range(run.end(), max(reached, start + shortest - 1), -1)
                    if end := next((end for end in ends if line[start:end] in words), 0):
                        reached = end
                        found.append(
                            Proof(line[start:end], first.step(direction, start), direction)
                        )
                    yield
    return tuple(found)


def finding_bait(before: Game, written: Square, proof: Proof) -> Work[list[Square]]:
    """The squares that a letter made look empty: no everyday word is left but the one in mind."""
    words = everyday_words(before.lexicon)

    def has_another(board: Board, square: Square) -> bool:
        stretches = patterns(board, square, before.rules)
        fitting = (word for pattern, _, _ in stretches for _, word in words.matching(pattern))
        return any(proof.word not in word and word not in proof.word for word in fitting)

    after, bait = before.board.with_mark(written, proof.letters[written]), []
    for square in proof.letters:
        proved = after[square] == BLANK and not placed(proof, after, square, before.rules).why
        if proved and not has_another(after, square) and has_another(before.board, square):
            bait.append(square)
        yield
    return bait
