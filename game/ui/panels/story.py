"""Draws the words of a finished game."""

from js import HTMLElement

from game.screens.play.story import Line, Story
from game.ui.kit.dom import Listeners, el
from game.ui.kit.words import text_nodes


class StoryView(Listeners):
    """The best find, large, and a line for each other kind of word."""

    def __init__(self, *_: object) -> None:
        super().__init__()
        self.node = el("div.story")

    def draw(self, story: Story) -> None:
        best = [_line("p.best-find", story.best)] if story.best else []
        self.node.replaceChildren(*best, *[_line("p", line) for line in story.lines])


def _line(tag: str, line: Line) -> HTMLElement:
    words = [
        el("b", *text_nodes(word), data_seat=seat, translate="no") for word, seat in line.words
    ]
    return el(tag, el("span", line.label()), *words)
