"""Which letters fit a square of a finished game, and why."""

from typing import NamedTuple

from game.rules.board import BLANK, Square
from game.rules.fitting import has_proof, proving
from game.rules.game import Game
from game.rules.proof import Proof
from game.words.vocabulary import screening
from game.work import Work


class Explanation(NamedTuple):
    """A square's letters, each with its proof. One that only a blocked word proves has none."""

    game: Game  # the last state in which the square was blank
    proofs: dict[str, Proof | None]
    plainest: str  # the letter of the commonest word, or BLANK if none fits


def explaining(game: Game, square: Square) -> Work[Explanation]:
    """The letters that fit a blank square now, or that fitted a marked one when it was marked."""
    while game.board[square] != BLANK and game.previous:
        game = game.previous
    board, rules = game.board, game.rules
    words = yield from screening(game.lexicon)
    proofs: dict[str, Proof | None] = {}
    for letter in game.lexicon.alphabet:
        proof = yield from proving(board, square, words, rules, letter)
        if proof or has_proof(board, square, game.lexicon, rules, letter):
            proofs[letter] = proof
    best = yield from proving(board, square, words, rules)
    return Explanation(game, proofs, best.letters[square] if best else next(iter(proofs), BLANK))
