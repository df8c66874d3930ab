"""Finds a letter that a player could have written without giving a square away."""

from game.rules.board import Square
from game.rules.empty_squares import finding_empty, in_line
from game.rules.game import Game
from game.rules.proof import Proof
from game.study.natural_words import natural_words, ranking_stretches, words_to_offer
from game.work import Work


def finding_safe_letter(game: Game, tried: Square) -> Work[tuple[Square, Proof] | None]:
    """A square and a word that gives it a safe letter. The square that was tried comes first."""
    board, lexicon, rules = game.board, game.lexicon, game.rules
    choices = yield from words_to_offer(game)
    empty = set((yield from finding_empty(board, lexicon, rules)))
    for squares in ([tried], board.blanks()):
        stretches = yield from ranking_stretches(board, squares, rules, choices[-1])
        for found in natural_words(board, stretches, choices):
            if found:
                square, proof = found
                after = board.with_mark(square, proof.letters[square])
                near = in_line(board, square)
                if empty.issuperset((yield from finding_empty(after, lexicon, rules, near))):
                    return found
            yield
    return None
