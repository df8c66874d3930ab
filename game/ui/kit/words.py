"""Draws text whose words can be tapped for their meaning."""

from js import HTMLElement

from game.text import Text, Word, say
from game.text.rich import Inked, as_written
from game.ui.kit.dom import Child, el


class Meanings:
    """Whether the words of the game on the stage can be looked up. The stage keeps it true."""

    known = True


def text_nodes(text: str) -> list[Child]:
    """The children of an element that shows the text: ``el("p", *text_nodes(text))``."""
    return list(map(_node, text.parts)) if isinstance(text, Text) else [text]


def _node(part: str) -> Child:
    if isinstance(part, Inked):
        return el("bdi.inked", str(part), data_seat=part.seat)
    if isinstance(part, Word) and Meanings.known:  # the stage hears its tap anywhere on the page
        title = say("Meaning")
        return el("button.word", part, type="button", data_word=part, translate="no", title=title)
    return as_written(part) if isinstance(part, Word) else part


class TextView:
    """An element that shows one text after another."""

    def __init__(self, node: HTMLElement) -> None:
        self.node = node
        self._replace = node.replaceChildren
        self._shown: tuple[str, bool] | None = None

    def draw(self, text: str) -> None:
        """Show the text, unless it is there already."""
        if (text, Meanings.known) != self._shown:
            self._shown = (text, Meanings.known)
            self._replace(*text_nodes(text))
