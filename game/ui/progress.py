"""The parts of Progress that are no plain controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.progress.graph import Graph
from game.ui.kit.dom import el, svg

if TYPE_CHECKING:
    from js import HTMLElement


def rating_graph(graph: Graph) -> HTMLElement:
    """The rating as a line, across the named levels."""
    line = svg("polyline", points=" ".join(f"{x},{y}" for x, y in graph.points))
    dots = svg("path", d="".join(f"M{x},{y}h0.001" for x, y in graph.points))
    plot = svg("svg", line, dots, viewBox="0 0 100 100", preserveAspectRatio="none")
    levels = [_at(height, el("span", name)) for height, name in graph.levels]
    return el("div.rating-graph", *levels, plot, role="img", aria_label=graph.spoken)


def accuracy_bars(shares: list[int]) -> HTMLElement:
    """A bar for each game's accuracy."""
    return el("ol.accuracy-bars", *[_at(share, el("li", str(share))) for share in shares])


def winning_words(words: list[tuple[str, str]]) -> HTMLElement:
    """Each word, beside its meaning."""
    node = el("dl")
    for word, meaning in words:
        node.append(el("dt", word, translate="no"), el("dd", meaning, lang="en"))
    return node


def _at(percent: float, node: HTMLElement) -> HTMLElement:
    node.style.setProperty("--at", f"{percent}%")  # a strict host refuses the style attribute
    return node
