"""Which letters fit a square of a finished game, and why."""

from typing import NamedTuple

from game.rules.board import BLANK, Square
from game.rules.fitting import has_proof, proving
from game.rules.game import Game
from game.rules.proof import Proof
from game.study.reasons import words_to_offer
from game.work import Work


class Explanation(NamedTuple):
    """The letters that fit a square, each with a proof, or None if only a blocked word fits."""

    game: Game  # the last state in which the square was blank
    proofs: dict[str, Proof | None]
    plainest: str  # the letter of the commonest word, or BLANK if none fits


def explaining(game: Game, square: Square) -> Work[Explanation]:
    """The letters that fit a blank square now, or that fitted a marked one when it was marked."""
    while game.board[square] != BLANK and game.previous:
        game = game.previous
    board, rules = game.board, game.rules
    choices = yield from words_to_offer(game)

    def best_proof(letter: str = BLANK) -> Work[Proof | None]:
        for words in choices:
            if proof := (yield from proving(board, square, words, rules, letter)):
                return proof
        return None

    proofs: dict[str, Proof | None] = {}
    for letter in game.lexicon.alphabet:
        proof = yield from best_proof(letter)
        if proof or has_proof(board, square, game.lexicon, rules, letter):
            proofs[letter] = proof
    best = yield from best_proof()
    return Explanation(game, proofs, best.letters[square] if best else next(iter(proofs), BLANK))
