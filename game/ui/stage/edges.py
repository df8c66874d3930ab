"""Face to face: each player's card lies at their own edge, and the controls go to whoever acts."""

from pyscript import document

from game.rules.state import Seat
from game.screens.scene import Scene
from game.screens.stage.from_scene import waiting_line
from game.ui.kit.dom import by_id, find


def move_to_edges(scene: Scene, facing: Seat | None) -> None:
    """Move the cards and the controls to the edges, or with None back to where they came from."""
    focused, console, caption = document.activeElement, by_id("console"), by_id("caption")
    cards = [find(f'.player[data-seat="{seat}"]') for seat in (0, 1)]
    edges = [by_id(f"edge-{seat}") for seat in (0, 1)]
    if facing is None:
        by_id("players").append(*cards)
        by_id("players").after(caption)
        edges[1].after(console)
    else:
        for edge, card in zip(edges, cards, strict=True):
            if not edge.contains(card):
                edge.append(card)
        edges[facing].append(caption, console)
        edges[facing].removeAttribute("data-waiting")
        edges[1 - facing].setAttribute("data-waiting", waiting_line(scene, facing))
    if console.contains(focused):
        focused.focus()
