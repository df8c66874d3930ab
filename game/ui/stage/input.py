"""Turns taps, keys and typed text into calls on the navigator."""

from typing import Protocol
from unicodedata import normalize

from js import Event, HTMLElement, InputEvent, KeyboardEvent
from pyscript import document

from game.rules.board import BLANK, Square
from game.rules.presets import CLASSIC
from game.screens.routes import ToDialog, ToMeaning, ToScreen
from game.screens.scene import Slot
from game.screens.shell.navigator import Navigator
from game.screens.stage.keypad import ERASE
from game.screens.stage.sheet import MOVING_KEYS, moved, same_place
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.dom import Listeners, by_id
from game.ui.stage.stage import Stage
from game.ui.stage.touch import guard_taps


class Flush(Protocol):
    """Draws at once. After a letter, it may paint that first and the rest a frame later."""

    def __call__(self, *, letter: bool = False) -> None: ...


class Input:
    """Listens to the page. Each handler ends before the next event, so no key is lost."""

    def __init__(
        self, navigator: Navigator, stage: Stage, listeners: Listeners, flush: Flush
    ) -> None:
        self._navigator, self._stage, self._flush = navigator, stage, flush
        self._board, self._word = stage.board, stage.console.word
        guard_taps(listeners, flush)
        stage.pressed.listen(self._pressed)
        sheet = by_id("sheet")
        listeners.on(document, "click", self._clicked)
        listeners.on(document, "keydown", self._key_pressed)
        # The browser would search the page for a place for its caret, again at every layout.
        for node in (sheet, by_id("keys")):
            listeners.on(node, "mousedown", lambda event: event.preventDefault())
        listeners.on(sheet, "keyup", self._tabbed_in)
        listeners.on(sheet, "beforeinput", self._composed)
        listeners.on(sheet, "compositionend", self._composed)
        listeners.on(self._word.node, "input", lambda _: self._word_changed())
        listeners.on(by_id("word-form"), "submit", self._word_submitted)

    def replay_early_tap(self) -> None:
        """Act on what was tapped while Python was loading. web/shell.js has marked it."""
        root = document.documentElement
        if way := document.querySelector("#ways [aria-busy]"):
            way.removeAttribute("aria-busy")
            self._follow(way)
        elif name := root.getAttribute("data-early-tap"):
            self._tap(
                same_place(Square.parse(name), CLASSIC.board, self._navigator.scene.game.board)
            )

    def _clicked(self, event: Event) -> None:
        target = event.target
        if name := target.getAttribute("data-square"):
            self._board.take_focus(target)
            self._tap(Square.parse(name))
        elif key := target.getAttribute("data-key"):
            self._flush()
            self._type(key)
            if not self._word.shown and by_id("keys").hidden:
                self._board.focus()
        else:
            self._follow(target)

    def _follow(self, button: HTMLElement) -> None:
        if word := button.getAttribute("data-word"):
            self._navigator.go(ToMeaning(word))
        elif dialog := button.getAttribute("data-dialog"):
            self._navigator.go(ToDialog(dialog))
        elif screen := button.getAttribute("data-screen"):
            self._navigator.go(ToScreen(screen))
        elif (key := button.getAttribute("data-card")) and (home := self._navigator.scene.home):
            if action := home.actions().get(key):
                self._navigator.press(action)
        else:
            return
        self._flush()

    def _tap(self, square: Square) -> None:
        self._board.point_at(square)
        self._navigator.hear(self._navigator.screen.tap, square)
        self._flush()

    def _select(self, square: Square) -> None:
        self._board.point_at(square)
        self._navigator.hear(self._navigator.screen.select, square)
        self._flush()

    def _pressed(self) -> None:
        """Redraw. If the button has gone, changed or is now the opponent's, move the focus."""
        button, before, scene = document.activeElement, self._stage.shown, self._navigator.scene
        face = button.textContent  # Undo and Redo have none, and may be pressed again and again
        self._flush()
        if scene.selected:  # Undo selects its square again
            self._board.point_at(scene.selected)
        gone = button.closest("[hidden]") or button.tagName == "BODY"
        theirs = face and before and not scene.title and before.game.to_act != scene.game.to_act
        if (gone or theirs or button.textContent != face) and not open_dialogs:
            self._stage.focus()

    def _tabbed_in(self, event: KeyboardEvent) -> None:
        # On a first visit a selected square would hide the buttons that Tab is on its way to.
        if event.key == "Tab" and not self._navigator.scene.ways_in:
            self._select(self._board.cursor)

    def _type(self, key: str) -> None:
        if self._word.shown:
            self._word.type(key)
            self._word_changed()
        elif key != ERASE:
            self._navigator.hear(self._navigator.screen.letter, key)
            self._flush(letter=True)

    def _composed(self, event: InputEvent) -> None:
        """Take the letters that an input method gives the board, once it has settled on them."""
        if event.type == "compositionend":
            self._board.wipe_composition()
        elif "Composition" in event.inputType:
            return
        event.preventDefault()
        for letter in filter(str.isalpha, normalize("NFC", event.data or "")):
            self._flush()
            self._type(self._navigator.scene.game.lexicon.typed(letter))

    def _word_changed(self) -> None:
        self._word.refused = False
        self._navigator.hear(self._navigator.screen.typed, self._word.node.value)
        self._flush()

    def _word_submitted(self, event: Event) -> None:
        event.preventDefault()
        self._navigator.hear(self._navigator.screen.submit)
        self._flush()
        if not open_dialogs:
            self._stage.focus()

    def _key_pressed(self, event: KeyboardEvent) -> None:
        key = getattr(event, "key", "")  # a browser that fills in a form sends no key
        if open_dialogs or event.defaultPrevented or not key or event.isComposing:
            return
        if self._navigator.scene.home:  # it has only buttons, and the arrow keys scroll it
            return
        self._board.take_input_methods()
        self._flush()  # a key must meet the page as the last one left it
        # AltGr, which some letters need, reports as Ctrl and Alt together.
        if (event.metaKey or event.ctrlKey != event.altKey) and key not in ("Home", "End"):
            self._word.refused = False  # whatever is selected next is the player's choice
            self._undo_or_redo(key.lower(), event)
        elif self._handle(key, event):
            event.preventDefault()

    def _undo_or_redo(self, key: str, event: KeyboardEvent) -> None:
        """Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. The word field keeps its own undo."""
        if key not in ("z", "y") or event.altKey or event.repeat or self._word.shown:
            return
        slot: Slot = "redo" if key == "y" or event.shiftKey else "undo"
        navigator = self._navigator
        action = navigator.scene.actions.get(slot)
        if (
            slot == "undo" and navigator.screen is navigator.play
        ):  # a result has it in another place
            action = navigator.play.undo_action()
        if action and action.icon == slot:
            event.preventDefault()
            self._stage.press(action)

    def _handle(self, key: str, event: KeyboardEvent) -> bool:
        """Act on a key. False leaves it to the browser."""
        target = event.target
        if key == "Escape":
            self._navigator.hear(self._navigator.screen.escape)
            self._flush()
            self._board.focus()
        elif key == "Enter" and event.repeat:
            pass  # a key held down must not run on into the opponent's buttons
        elif target.id == "word" and key == "ArrowDown":
            self._to_buttons()
        elif target.id == "word" and key == "ArrowUp":
            self._board.focus()  # where Space writes a pencilled letter
        elif key == "Backspace" and (self._word.refused or target.tagName != "INPUT"):
            self._type(ERASE)
        elif target.tagName in ("INPUT", "SELECT", "TEXTAREA"):
            return False
        elif key in MOVING_KEYS:
            self._move(key, event)
        elif len(key) == 1 and key.isalpha():
            if self._navigator.scene.ways_in and target.hasAttribute("data-square"):
                self._select(self._board.cursor)
            self._type(self._navigator.scene.game.lexicon.typed(key))
            self._stage.focus()
        elif target.closest("button, a"):
            return False
        elif key == "Enter":
            self._enter()
        elif key == " ":
            self._tap(self._board.cursor)
        else:
            return False
        return True

    def _enter(self) -> None:
        """Select the blank square under the cursor. If that changes nothing, go to the buttons."""
        scene, cursor = self._navigator.scene, self._board.cursor
        selected = scene.selected
        asked = self._word.shown or scene.answers
        if selected is None and not asked and scene.game.board[cursor] == BLANK:
            self._select(cursor)
        if self._navigator.scene.selected == selected:
            self._to_buttons()

    def _move(self, key: str, event: KeyboardEvent) -> None:
        buttons = [button.view.node for button in self._stage.console.buttons()]
        if event.target in buttons and (step := {"ArrowLeft": -1, "ArrowRight": 1}.get(key)):
            buttons[(buttons.index(event.target) + step) % len(buttons)].focus()
        elif event.target in buttons and self._word.shown:
            self._stage.focus()
        else:
            game, far = self._navigator.scene.game, event.ctrlKey or event.metaKey
            mirrored = game.lexicon.right_to_left
            self._select(moved(self._board.cursor, key, game.board, mirrored=mirrored, far=far))
            self._stage.zoom.reveal(self._board.cursor)
            self._board.focus()

    def _to_buttons(self) -> None:
        """Focus the likeliest button. A second Enter presses it."""
        if buttons := self._stage.console.buttons():
            primary = [button for button in buttons if button.action and button.action.primary]
            (primary or buttons)[-1].view.node.focus()
