"""Shows which letters fitted a square of a reviewed game, and a word for each."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.proof import room
from game.screens.scene import Scene
from game.study.explanation import Explanation
from game.study.reasons import unsaid_word_fits, why_empty, word_fits
from game.text import say, say_count


class Inspector:
    """The letters of one square, one of which is chosen and has its word drawn on the board."""

    def __init__(self, square: Square, explanation: Explanation, now: Game) -> None:
        self.square = square
        self._game, self._proofs = explanation.game, explanation.proofs
        self._earlier = self._game is not now
        played = now.board[square]
        self._chosen = played if played in self._proofs else explanation.plainest

    def choose(self, letter: str) -> None:
        """Show this letter's word, if it has one."""
        if letter in self._proofs:
            self._chosen = letter

    def scene(self) -> Scene:
        """The board as it was while the square was blank."""
        game, square, count = self._game, self.square, len(self._proofs)
        moves, proof = len(game.moves), self._proofs.get(self._chosen)
        if self._earlier or not moves:
            caption = say("The board before move {number}", number=moves + 1)
        else:
            caption = say("The board after move {number}", number=moves)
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
            letters="".join(self._proofs),
            keys_live=bool(count),
            title=say("Review"),
            caption=caption,
        )
