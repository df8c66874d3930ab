"""The on-screen letter keys. A tablet's own keyboard would cover the board."""

from js import HTMLElement

from game.screens.scene import Scene
from game.screens.stage.keypad import ERASE, keypad
from game.text import language, say
from game.ui.kit.dom import Live, by_id, el, icon


class Keys:
    """One key for each letter of the lexicon's alphabet, and a last one that is Word or Erase."""

    def __init__(self, word_key: HTMLElement) -> None:
        self._word_key = word_key
        self.view = Live(by_id("keys"))
        self._erase = Live(el("button", icon("erase"), type="button", data_key=ERASE))
        self._laid_out: tuple[str, ...] = ()

    def draw(self, scene: Scene, layout: str) -> None:
        """Show the keys. Those that are not live look asleep, but still answer a tap."""
        lexicon = scene.game.lexicon
        wanted = (lexicon.alphabet, lexicon.language, language(), layout, scene.letters)
        if wanted != self._laid_out:
            self._laid_out = wanted
            self._lay_out(scene, layout)
        self.view.set("data-live", scene.keys_live or scene.word_field is not None)
        self._erase.show(scene.word_field is not None)

    def _lay_out(self, scene: Scene, layout: str) -> None:
        pad = keypad(scene.game.lexicon, layout)
        indents = {} if scene.letters else pad.indents
        # Tab passes over the letters: whoever can press Tab can type them.
        keys = {
            letter: el("button", letter, type="button", data_key=letter, tabindex=-1)
            for letter in scene.letters or pad.letters
        }
        for letter, indent in indents.items():
            keys[letter].style.setProperty("grid-column-start", indent + 1)
        self._erase.set("aria-label", say("Erase"))
        self.view.node.replaceChildren(*keys.values(), self._word_key, self._erase.node)
        self.view.set("data-keyboard", bool(indents))
        self.view.set("dir", "rtl" if scene.game.lexicon.right_to_left else None)
        style = by_id("console").style
        style.setProperty("--keys-across", pad.across)
        style.setProperty("--key-rows", pad.rows)
