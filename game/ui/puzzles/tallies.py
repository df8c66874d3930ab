"""The squares found in a puzzle, and the wrong claims."""

from game.screens.puzzles.search import Tallies
from game.ui.kit.dom import Listeners, el
from game.ui.kit.meter import Meter


class TalliesView(Listeners):
    """A row of boxes for each count."""

    def __init__(self) -> None:
        super().__init__()
        self.node = el("div.tallies", data_seat=0)
        self._totals: list[int] = []
        self._meters: list[Meter] = []

    def draw(self, panel: Tallies) -> None:
        """Fill the boxes."""
        if (totals := [row.total for row in panel.rows]) != self._totals:
            self._totals, self._meters = totals, [Meter(row.style, row.total) for row in panel.rows]
            self.node.replaceChildren(*[meter.node for meter in self._meters])
        for meter, row in zip(self._meters, panel.rows, strict=True):
            meter.draw(row.filled, row.text)
