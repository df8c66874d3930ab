"""Draws the answers of a puzzle."""

from collections.abc import Callable
from functools import partial

from game.screens.puzzles.score_card import ScoreCard
from game.screens.scene import Action
from game.ui.kit.dom import Listeners, Live, el


class ScoreCardView(Listeners):
    """A button for each open square, and the total."""

    def __init__(self, card: ScoreCard, press: Callable[[Action], None]) -> None:
        super().__init__()
        self._card, self._press, self._total = card, press, el("p")
        self._buttons: list[Live] = []
        self.node = el("div.score-card", translate="no")

    def draw(self, card: ScoreCard) -> None:
        self._card = card
        if len(card.lines) != len(self._buttons):
            numbers = range(len(card.lines))
            self._buttons = [Live(self.button("", partial(self._choose, n))) for n in numbers]
            self.node.replaceChildren(*[button.node for button in self._buttons], self._total)
        for button, line in zip(self._buttons, card.lines, strict=True):
            name, points = el("small", str(line.square)), el("small", line.points)
            button.node.replaceChildren(name, " ", el("b", line.answer or "?"), " ", points)
            button.set("data-grade", line.grade)
            button.set("aria-description", line.choose.label)
            button.set("aria-current", line.selected and "true")
        self._total.replaceChildren(el("b", str(card.total)), " ", el("small", card.under_total))

    def _choose(self, number: int) -> None:
        self._press(self._card.lines[number].choose)
