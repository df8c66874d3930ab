"""The field for a typed word. The screen holds the word, and this holds the caret."""

from typing import cast

from js import HTMLInputElement

from game.screens.scene import Scene, WordField
from game.screens.stage.keypad import edited
from game.ui.kit.dom import Live, by_id


class WordFieldView:
    """Shows in the headline's place while a word is asked for."""

    def __init__(self) -> None:
        self.node = cast(HTMLInputElement, by_id("word"))
        self._view, self._form = Live(self.node), Live(by_id("word-form"))
        self.shown: WordField | None = None
        self.refused = False  # the word is selected by the page, and not by the player

    def draw(self, scene: Scene) -> None:
        """Bring the field up to the scene."""
        before, field = self.shown, scene.word_field
        self.shown = field
        self._form.show(field is not None)
        if before and not field:
            self.node.value = ""  # a word in mind must not wait there for the other player
        if field is None or field == before:
            return
        self._view.set("aria-label", field.label)
        self._view.set("placeholder", field.label)
        # Writing the same word back would move the caret, and end an input method's composing.
        value, caret = self.node.value, self.node.selectionStart
        if before is None or scene.game.lexicon.typed(value).strip() != field.text.strip():
            self.node.value = field.text
        elif any(field.text.count(letter) > value.count(letter) for letter in "ẞİ"):
            self.node.value = field.text  # the style's capitals would make SS of ß, and I of i
            self.node.setSelectionRange(caret, caret)
        same = before if before and before.label == field.label else None
        if not same:
            self.refused = False
            self.node.focus()
        if field.selections > (same.selections if same else 0):
            self.refused = True
            self.node.focus()
            self.node.select()

    def type(self, key: str) -> None:
        """Put a letter in at the caret, or erase."""
        node = self.node
        word, caret = edited(
            node.value, node.selectionStart, node.selectionEnd, key, refused=self.refused
        )
        node.value, self.refused = word, False
        node.focus()
        node.setSelectionRange(caret, caret)
