"""Draws a sentence whose words can be tapped for their meaning."""

from game.screens.scene import Sentence, Word
from game.ui.kit.dom import Node, el


def word_button(word: str) -> Node:
    """A word that opens its meaning. The app hears these taps anywhere on the page."""
    return el("button.word", word, type="button", data_word=word, translate="no", title="Meaning")


def sentence_nodes(sentence: Sentence | str) -> list[Node | str]:
    """The children of an element that shows the sentence."""
    parts = (sentence,) if isinstance(sentence, str) else sentence
    return [word_button(part.text) if isinstance(part, Word) else part for part in parts]


class SentenceView:
    """An element that shows one sentence after another."""

    def __init__(self, node: Node) -> None:
        self._replace = node.replaceChildren
        self._shown: Sentence | str | None = None

    def draw(self, sentence: Sentence | str) -> None:
        """Show the sentence, unless it is there already."""
        if sentence != self._shown:
            self._shown = sentence
            self._replace(*sentence_nodes(sentence))
