"""A count shown as a row of boxes that fill up."""

from game.ui.kit.dom import Live, el


class Meter:
    """The boxes, and the same count in words."""

    def __init__(self, style: str, total: int) -> None:
        self._boxes = [Live(el("i")) for _ in range(total)]
        self._text = Live(el("span"))
        boxes = el("span", *[box.node for box in self._boxes], aria_hidden="true")
        self.node = el(f"p.{style}", boxes, self._text.node)

    def draw(self, count: int, text: str) -> None:
        """Fill this many, and say so."""
        self._text.text(text)
        for number, box in enumerate(self._boxes):
            box.set("data-filled", number < count)
