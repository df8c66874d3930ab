"""Shows which letters fitted a square of a reviewed game, and a word for each."""

from collections.abc import Callable

from game.rules.board import BLANK, Square
from game.rules.empty_squares import why_empty
from game.rules.game import Game
from game.screens.scene import Scene, Sentence, Word
from game.study.explanation import Explanation
from game.ui.kit.dom import Event, Listeners, Live, Node, el
from game.ui.learning.commentary import UNSAID


class Inspector(Listeners):
    """The letters of one square, one of which is chosen and has its word drawn on the board."""

    def __init__(
        self, square: Square, explanation: Explanation, now: Game, redraw: Callable[[], None]
    ) -> None:
        super().__init__()
        self.square, self._redraw = square, redraw
        self._game, self._proofs = explanation
        self._earlier = self._game is not now
        self._keys = {
            letter: Live(el("button", letter, type="button", data_letter=letter))
            for letter in self._proofs
        }
        nodes = [key.node for key in self._keys.values()]
        self._panel: Node = el(
            "div.fitting",
            *(nodes or [el("p.note", "No letter fits.")]),
            role="group",
            aria_label=f"Letters that fit {square}",
            translate="no" if nodes else None,
        )
        self.on(self._panel, "click", self._clicked)
        shown = [letter for letter, proof in self._proofs.items() if proof] or list(self._proofs)
        played = now.board[square]
        self._chosen = played if played in self._proofs else next(iter(shown), BLANK)

    def _clicked(self, event: Event) -> None:
        if letter := event.target.getAttribute("data-letter"):
            self.choose(letter)
            self._redraw()

    def choose(self, letter: str) -> None:
        """Show this letter's word, if it has one."""
        if letter in self._proofs:
            self._chosen = letter

    def scene(self) -> Scene:
        """The board as it was while the square was blank."""
        for letter, key in self._keys.items():
            key.set("aria-pressed", "true" if letter == self._chosen else "false")
        game, square, count = self._game, self.square, len(self._proofs)
        proof = self._proofs.get(self._chosen)
        detail: Sentence | str
        if not count:
            headline = f"{square} {'was' if self._earlier else 'is'} empty"
            detail = why_empty(game.board, square, game.rules)
        else:
            fit = "fitted" if self._earlier else "fits" if count == 1 else "fit"
            headline = f"{'One letter' if count == 1 else f'{count} letters'} {fit} {square}"
            detail = f"{self._chosen} fits only in {UNSAID}."
        if proof:
            place = f", from {proof.start} {proof.direction}."
            detail = (f"{self._chosen}, as in ", Word(proof.word), place)
        moves = len(game.moves)
        when = f"before move {moves + 1}" if self._earlier or not moves else f"after move {moves}"
        return Scene(
            game,
            headline,
            detail,
            selected=square,
            proof=proof,
            panel=self._panel,
            title="Review",
            caption=f"The board {when}",
        )
