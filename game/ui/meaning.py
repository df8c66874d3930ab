"""The senses of a word, as a numbered list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.kit.dom import el

if TYPE_CHECKING:
    from js import HTMLElement


def sense_list(senses: tuple[str, ...]) -> HTMLElement:
    """The senses are in English, whatever the page's language."""
    return el("ol", *[el("li", sense) for sense in senses], lang="en")
