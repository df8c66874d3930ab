"""Finds a letter that builds a common word and gives no square away."""

from game.rules.blocked_words import spells_blocked_word
from game.rules.board import Square
from game.rules.empty_squares import finding_empty, in_line
from game.rules.game import Game
from game.rules.proof import Proof
from game.study.natural_words import natural_words, ranking_stretches, words_to_offer
from game.work import Work


def finding_safe_letter(game: Game, *first: Square) -> Work[tuple[Square, Proof] | None]:
    """A square and a word that gives it a safe letter. The squares given are tried first."""
    board, lexicon, rules = game.board, game.lexicon, game.rules
    choices = yield from words_to_offer(game)
    empty = set((yield from finding_empty(board, lexicon, rules)))
    for squares in (first, board.blanks()):
        stretches = yield from ranking_stretches(board, squares, rules, choices[-1])
        for found in natural_words(board, stretches, choices):
            yield
            if found is None:
                continue
            square, proof = found
            letter = proof.letters[square]
            if spells_blocked_word(board, square, letter, lexicon.language):
                continue
            after, near = board.with_mark(square, letter), in_line(board, square)
            if empty.issuperset((yield from finding_empty(after, lexicon, rules, near))):
                return found
    return None
