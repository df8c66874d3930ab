"""The controls under the board: the prompt, the word field, the deck and the row of actions."""

from collections.abc import Callable
from typing import get_args

from game.rules.board import MAX_SIDE
from game.screens.scene import Action, Scene, Slot
from game.ui.kit.dom import Listeners, Live, Node, by_id
from game.ui.stage.buttons import ActionButton
from game.ui.stage.keys import ERASE, Keys
from game.ui.stage.sentence import SentenceView

_MOST_ANSWERS = 3


class Console:
    """Draws a scene's controls."""

    def __init__(self, listeners: Listeners, perform: Callable[[Action], None]) -> None:
        self._console = Live(by_id("console"))
        self._headline = Live(by_id("headline"))
        self._detail_box = Live(by_id("detail"))
        self._detail = SentenceView(self._detail_box.node)
        self._form = Live(by_id("word-form"))
        self._field = Live(by_id("word"))
        self._keys = Keys()
        self._panel_box = Live(by_id("panel"))
        self._panel: Node = None
        self._answers_box = Live(by_id("answers"))
        self._offer = ActionButton(listeners, by_id("prompt"), "offer", perform)
        self._answers = [
            ActionButton(listeners, self._answers_box.node, "answer", perform)
            for _ in range(_MOST_ANSWERS)
        ]
        row = by_id("actions")
        self._slots = {slot: ActionButton(listeners, row, slot, perform) for slot in get_args(Slot)}
        self.asking = ""  # the word field's label, while it shows

    def draw(self, scene: Scene) -> None:
        """Bring the controls up to the scene."""
        game = scene.game
        seat = game.outcome.winner if game.outcome else game.to_act
        self._console.set("data-seat", seat if scene.ink is None else scene.ink)
        self._headline.text(scene.headline)
        self._headline.show(not scene.word_field)
        self._detail.draw(scene.detail)
        self._detail_box.set("data-problem", scene.problem)
        self._offer.draw(scene.offer)
        self._draw_word_field(scene.word_field)
        self._draw_deck(scene)
        for slot, button in self._slots.items():
            button.draw(scene.actions.get(slot))

    def _draw_word_field(self, label: str) -> None:
        self._form.show(bool(label))
        if label and label != self.asking:
            self._field.set("aria-label", label)
            self._field.set("placeholder", label)
            self._field.node.value = ""
            self.focus_word()
        self.asking = label

    def _draw_deck(self, scene: Scene) -> None:
        if scene.panel is not self._panel:
            self._panel = scene.panel
            self._panel_box.node.replaceChildren(*([] if scene.panel is None else [scene.panel]))
        answers = scene.answers if scene.panel is None else ()
        self._panel_box.show(scene.panel is not None)
        self._answers_box.show(bool(answers))
        for number, button in enumerate(self._answers):
            button.draw(answers[number] if number < len(answers) else None)
        self._keys.view.show(scene.panel is None and not answers)
        typing = bool(scene.word_field)
        letters = scene.letters or scene.game.lexicon.alphabet
        self._keys.draw(letters, live=scene.keys_live or typing, erasing=typing)

    @property
    def word(self) -> str:
        """What the word field holds."""
        return str(self._field.node.value).strip()

    def type(self, key: str) -> None:
        """Put an on-screen key into the word field, at its caret."""
        field = self._field.node
        start, end = field.selectionStart, field.selectionEnd
        if key == ERASE:
            field.setRangeText("", max(start - 1, 0) if start == end else start, end, "end")
        elif len(self.word) - (end - start) < MAX_SIDE:
            field.setRangeText(key, start, end, "end")
        self.focus_word()

    def focus_word(self) -> None:
        """Give the keyboard to the word field."""
        self._field.node.focus()

    def select_word(self) -> None:
        """Select the word just tried, so that the next one replaces it."""
        self.focus_word()
        self._field.node.select()

    def buttons(self) -> list[ActionButton]:
        """The buttons that show, in the order that the arrow keys visit them."""
        buttons = (self._offer, *self._answers, *self._slots.values())
        return [button for button in buttons if button.action]
