"""Keeps the computer, hints and puzzles from spelling a blocked word on the board by accident."""

from collections.abc import Mapping

from game.rules.board import Board, Square
from game.rules.fitting import proving
from game.rules.options import Rules
from game.rules.proof import Proof
from game.words.lexicon import Lexicon
from game.words.vocabulary import blocked_words
from game.work import Work


def spells_blocked_word(board: Board, square: Square, letter: str, language: str = "") -> bool:
    """Whether the letter would complete a blocked word in its row or its column."""
    after, blocked = board.with_mark(square, letter), blocked_words(language)
    column, row = square
    for line, index in ((after.rows[row], column), (after.columns[column], row)):
        for start in range(index, -1, -1):
            for end in range(index + 1, len(line) + 1):
                if not line[start:end].isalpha():
                    break
                if line[start:end] in blocked:
                    return True
    return False


def shows_blocked_word(
    board: Board, pencil: Mapping[Square, str] | None = None, language: str = ""
) -> bool:
    """Whether any row or column holds a blocked word, once these letters are pencilled in."""
    for square, letter in (pencil or {}).items():
        board = board.with_mark(square, letter)
    blocked = blocked_words(language)
    return any(
        line[start:end] in blocked
        for line in board.rows + board.columns
        for end in range(len(line) + 1)
        for start in range(end - 1)
    )


def refuting(board: Board, square: Square, words: Lexicon, rules: Rules) -> Work[Proof | None]:
    """The commonest proof whose letter completes no blocked word; failing that, the commonest."""
    proof = yield from proving(board, square, words, rules)
    if proof and spells_blocked_word(board, square, proof.letters[square], words.language):
        others = []
        for letter in words.alphabet:
            other = yield from proving(board, square, words, rules, letter)
            if other and not spells_blocked_word(board, square, letter, words.language):
                others.append((next(words.matching(other.word)), other))
        proof = min(others)[1] if others else proof
    return proof
