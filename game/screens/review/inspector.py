"""Shows which letters fitted a square of a reviewed game, and a word for each."""

from dataclasses import dataclass

from game.rules.board import BLANK, Square
from game.rules.fitting import has_proof, proving
from game.rules.game import Game
from game.rules.proof import Proof, room
from game.screens.scene import Scene
from game.study.reasons import unsaid_word_fits, why_empty, word_fits, words_to_offer
from game.text import say, say_count
from game.work import Work


@dataclass
class Inspector:
    """The letters of one square, one of which is chosen and has its word drawn on the board."""

    game: Game  # the last state in which the square was blank
    square: Square
    proofs: dict[str, Proof | None]  # None if only a blocked word puts the letter there
    chosen: str

    def scene(self) -> Scene:
        game, square, count = self.game, self.square, len(self.proofs)
        proof = self.proofs.get(self.chosen)
        if count:
            headline = say_count(
                "{count} letter fits {square}", "{count} letters fit {square}", count, square=square
            )
            detail = word_fits(proof) if proof else unsaid_word_fits(square)
        else:
            headline = say("{square} must stay empty", square=square)
            detail = why_empty(game.board, square, game.rules)
        return Scene(
            game,
            headline,
            detail,
            selected=square,
            room=frozenset() if count else room(game.board, square, game.rules),
            proof=proof,
            letters="".join(self.proofs),
            keys_live=bool(count),
            title=say("Review"),
            caption=say("The board before move {number}", number=len(game.history)),
        )


def inspecting(game: Game, square: Square) -> Work[Inspector]:
    """It starts on the letter that was played, or else on that of the commonest word."""
    played = game.board[square]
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
    best = None if played in proofs else (yield from best_proof())
    return Inspector(game, square, proofs, best.letters[square] if best else played)
