"""Draws the words of a finished game."""

from js import HTMLElement

from game.screens.play.story import Line, Story
from game.text import say, say_count
from game.ui.kit.dom import Listeners, el
from game.ui.kit.words import text_nodes

_AT_FIRST = 3  # words a line: a Classic game has two hundred


class StoryView(Listeners):
    """The best find, large, and a short line for each other kind of word, which opens out."""

    def __init__(self, *_: object) -> None:
        super().__init__()
        self.node = el("div.story", role="group", tabindex=0)  # so that keys can scroll it

    def draw(self, story: Story) -> None:
        self.release()
        self.node.setAttribute("aria-label", say("The words of this game"))
        best = [self._line("p.best-find", story.best)] if story.best else []
        self.node.replaceChildren(*best, *[self._line("p", line) for line in story.lines])

    def _line(self, tag: str, line: Line) -> HTMLElement:
        def words(part: slice) -> list[HTMLElement]:
            return [
                el("b", *text_nodes(word), data_seat=seat, translate="no")
                for word, seat in line.words[part]
            ]

        def show_rest() -> None:
            more.remove()
            node.append(*words(slice(_AT_FIRST, None)))
            self.node.focus()

        node = el(tag, el("span", line.label()), *words(slice(_AT_FIRST)))
        if rest := len(line.words[_AT_FIRST:]):
            label = say_count("{count} more", "{count} more", rest)
            node.append(more := self.button(f"+{rest}", show_rest, "word", title=label))
        return node
