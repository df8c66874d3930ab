"""The controls under the board: the prompt, the word field, the deck and the row of actions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast, get_args

from game.screens.scene import Action, Panel, Scene, Slot
from game.screens.stage.from_scene import deck_of, ink_of
from game.ui.kit.dom import Listeners, Live, by_id
from game.ui.kit.words import TextView
from game.ui.stage.buttons import ActionButton
from game.ui.stage.keys import Keys
from game.ui.stage.word_field import WordFieldView

if TYPE_CHECKING:
    from game.ui.panels.views import PanelView

_MOST_ANSWERS = 4


class Console:
    """Draws a scene's controls."""

    def __init__(self, listeners: Listeners, press: Callable[[Action], None]) -> None:
        self._press = press
        self._console = Live(by_id("console"))
        self._headline = Live(by_id("headline"))
        self._prompt = Live(by_id("prompt"))
        self._detail = TextView(by_id("detail"))
        self.word = WordFieldView()
        self._panel_box = Live(by_id("panel"))
        self._panel: Panel | None = None
        self._panel_view: PanelView | None = None
        self._answers_box = Live(by_id("answers"))
        self._offer = ActionButton(listeners, self._prompt.node, "offer", press)
        self._answers = [
            ActionButton(listeners, self._answers_box.node, "answer", press)
            for _ in range(_MOST_ANSWERS)
        ]
        row = by_id("actions")
        self._row = Live(row)
        self._slots = {slot: ActionButton(listeners, row, slot, press) for slot in get_args(Slot)}
        self._keys = Keys(self._slots["key"].view.node)

    def draw(self, scene: Scene, key_layout: str) -> None:
        """Bring the controls up to the scene."""
        deck = deck_of(scene)
        self._console.set("data-seat", ink_of(scene))
        self._console.set("data-deck", deck)
        self._console.set("data-over", scene.game.over and not scene.title)
        self._headline.text(scene.headline)
        self._headline.show(not scene.word_field)
        self._detail.draw(scene.detail)
        self._prompt.set("data-problem", scene.problem)
        self._offer.draw(scene.offer)
        self.word.draw(scene)
        self._draw_panel(scene.panel)
        self._answers_box.show(bool(scene.answers))
        answers = iter(scene.answers)
        for button in self._answers:
            button.draw(next(answers, None))
        self._keys.view.show(deck == "keys")
        self._keys.draw(scene, key_layout)
        third = scene.actions.get("third")
        self._row.set("data-four-icons", bool(third and third.icon))
        self._row.set("data-puzzle", not scene.scores)
        for slot, button in self._slots.items():
            button.draw(scene.actions.get(slot))

    def relabel(self) -> None:
        """Have the panel made anew, in another language."""
        self._draw_panel(None)

    def _draw_panel(self, panel: Panel | None) -> None:
        before, self._panel = self._panel, panel
        if self._panel_view and type(panel) is not type(before):
            self._panel_view.release()
            self._panel_view.node.remove()
            self._panel_view = None
        if panel is None or panel == before:
            return
        if self._panel_view is None:
            from game.ui.panels.views import VIEWS

            self._panel_view = VIEWS[type(panel)](panel, self._press)
            self._panel_box.node.append(self._panel_view.node)
        self._panel_view.draw(cast(Any, panel))  # it is of the view's own kind

    def faces(self) -> dict[Live, object]:
        """What each button shows, and the panel, whose words can be tapped."""
        faces: dict[Live, object] = {self._panel_box: type(self._panel)}
        for button in self.buttons():
            if action := button.action:
                faces[button.view] = action.label, bool(action.disabled)
        return faces

    def buttons(self) -> list[ActionButton]:
        """The buttons that show, in the order that the arrow keys visit them."""
        buttons = (self._offer, *self._answers, *self._slots.values())
        return [button for button in buttons if button.action]
