"""Draws the squares found in a Find puzzle, and the wrong claims."""

from game.screens.puzzles.search import Tallies
from game.ui.kit.dom import Listeners, el


class TalliesView(Listeners):
    """A row of boxes for each count, and the same count in words."""

    def __init__(self) -> None:
        super().__init__()
        self.node = el("div.tallies", data_seat=0)

    def draw(self, panel: Tallies) -> None:
        self.node.replaceChildren()
        for style, filled, total, text in panel.rows:
            boxes = [el("i", data_filled=number < filled) for number in range(total)]
            self.node.append(el(f"p.{style}", el("span", *boxes, aria_hidden="true"), text))
