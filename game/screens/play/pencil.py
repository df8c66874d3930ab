"""What a player only thinks of, in pencil: their words in mind, and the letters to tap."""

from game.rules.board import BLANK, Square
from game.rules.game import Game
from game.rules.proof import Proof, clash, placed
from game.table.table import Table


def own_words(table: Table) -> list[Proof]:
    """The words in mind that this screen may show and the board has not blocked, oldest first."""
    game, played = table.game, table.notation
    if len(table.here) != 1 or game.over:
        return []
    board = game.board.with_mark(game.pending.square, BLANK) if game.pending else game.board
    return [
        note.proof
        for note in table.notes
        if note.seat in table.here
        and (note.move == len(played) or note.stands_in(played))  # the first was just undone
        and not clash(note.proof, board, game.rules)
    ]


def word_for(words: list[Proof], game: Game, square: Square, letter: str = BLANK) -> Proof | None:
    """The latest of these words that proves a square, or puts this letter on it."""
    board = game.board.with_mark(square, BLANK)
    for proof in reversed(words):
        if square in proof.letters and not placed(proof, board, square, game.rules, letter).why:
            return proof
    return None


def writable(proof: Proof, game: Game) -> frozenset[Square]:
    """The squares that a pencilled word would prove, by the board's shape alone."""
    board = game.board
    if len(proof.word) < game.rules.min_word:
        return frozenset()
    blanks = [square for square in proof.letters if square in board and board[square] == BLANK]
    return frozenset(at for at in blanks if not placed(proof, board, at, game.rules).why)
