"""Draws a whole scene, by handing each view its part."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pyscript import document

from game import late
from game.changes import Changes
from game.errors import Unavailable
from game.rules.game import Game
from game.rules.presets import CLASSIC
from game.rules.setup import Setup
from game.rules.state import Seat
from game.screens.scene import Action, Moment, Scene
from game.screens.shell.navigator import Cause, Navigator
from game.screens.stage import from_scene
from game.screens.stage.words_in_view import words_in_view
from game.screens.tasks import spawn
from game.screens.wording.narration import rules_line
from game.storage.settings import Settings
from game.text import language, say, sentences
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.dom import Listeners, Live, by_id, el, find
from game.ui.kit.question import QuestionView
from game.ui.kit.words import Meanings, TextView
from game.ui.stage.board_view import BoardView
from game.ui.stage.buttons import ActionButton
from game.ui.stage.console import Console
from game.ui.stage.home import HomeView
from game.ui.stage.scoreboard import PlayerCard
from game.ui.stage.sounds import Speaker
from game.ui.stage.touch import hold_off
from game.ui.stage.wake_lock import WakeLock
from game.ui.stage.zoom import Zoom

_AFTER_THE_MOVE = 0.03  # seconds: the move is painted before its moment is marked


class Stage:
    """The parts of the page that every screen shares."""

    def __init__(
        self, navigator: Navigator, list_name: Callable[[Setup], str], listeners: Listeners
    ) -> None:
        self._navigator, self._list_name = navigator, list_name
        self.pressed = Changes()  # announced when a button's action has run
        self.board = BoardView(CLASSIC.board.width, CLASSIC.board.height)
        self.console = Console(listeners, self.press)
        self._question = QuestionView(lambda answer: self.press(Action("", answer)))
        self._pause = ActionButton(listeners, by_id("pause"), "pause", self.press)
        self.zoom = Zoom(listeners, self.board)
        self._wake_lock = WakeLock(listeners)
        self._speaker = Speaker(listeners)
        self._cards = (PlayerCard(0), PlayerCard(1))
        self._caption = TextView(find("#caption span"))
        self._root = Live(document.documentElement)
        self._players = Live(by_id("players"))
        self._mode_title, self._rules = Live(by_id("mode-title")), Live(by_id("rules-line"))
        self._reason, self._announcer = Live(by_id("reason")), Live(by_id("announcer"))
        self.home, self._leave = HomeView(), Live(by_id("leave-mode"))
        self.shown: Scene | None = None
        self._spoken, self._faces = "", dict[Live, object]()
        self._words: tuple[str, ...] = ()
        self._edges: tuple[Seat, str] | None = None
        self._language = language()

    def draw(self, scene: Scene, settings: Settings) -> None:
        """Show the scene. Everything changes in one task, so no frame shows half of a move."""
        if scene.question and open_dialogs and document.activeElement.matches("input, textarea"):
            scene = scene._replace(question=None)  # until that dialog closes, or Enter would answer
        game, shown = scene.game, self.shown
        self.shown = scene
        if shown is None:
            by_id("progress-text").replaceChildren()  # the start is over
        if shown is None or shown.game.setup is not game.setup:
            self._take_list(game)
        self._seat_players(scene, settings)
        if self._language != language():
            self._language = language()
            self.board.rebuild(*self.board.size)
            self.zoom.relabel()
            self.console.relabel()
        self.board.draw(scene)
        self.console.draw(scene, settings.key_layout)
        for card in self._cards:
            card.draw(scene)
        self._pause.draw(scene.clocks.pause if scene.clocks else None)
        self._root.set("data-theme", settings.theme)
        self._root.set("data-patterns", settings.patterns)
        self._root.set("data-mode", "home" if scene.home else "other" if scene.title else None)
        self.home.draw(scene)
        if scene.title:
            self._leave.text(say("Back to game") if self._navigator.back_to_game else say("Leave"))
        self._players.show(scene.scores)
        self._mode_title.text(scene.title)
        self._caption.draw(scene.caption)
        self._rules.text(rules_line(game, self._list_name(game.setup)))
        self._reason.text(scene.reason)
        self.zoom.follow(scene)
        self._wake_lock.want(scene.awake)
        self._speaker.on = settings.sound
        if shown and scene.moment and scene.moment is not shown.moment:
            spawn(self._mark(scene.moment))
        self._question.draw(scene.question)
        causes, self._navigator.causes = self._navigator.causes, set()
        self._guard(scene, shown, by_itself="itself" in causes)
        self._announce(scene, causes)

    def _guard(self, scene: Scene, before: Scene | None, *, by_itself: bool) -> None:
        """Keep a finger that is on its way off the buttons that it cannot have been meant for."""
        faces = {} if open_dialogs else self.console.faces()  # a dialog may go by itself too
        for control, face in faces.items():
            if face != self._faces.get(control):  # one that the player changes is free at once
                hold_off(control, by_itself)
        self._faces = faces
        if by_itself and scene.question and not (before and before.question is scene.question):
            hold_off(Live(open_dialogs[-1].node))

    def _announce(self, scene: Scene, causes: set[Cause]) -> None:
        """Tell a screen reader what is new, and any refusal each time that it is given."""
        text = scene.spoken or sentences(scene.headline, scene.detail)
        if text != self._spoken.rstrip() or (scene.problem and "input" in causes):
            # A text that does not change is not read again.
            self._spoken = f"{text}\N{NO-BREAK SPACE}" if text == self._spoken else text
            self._announcer.text(self._spoken)
            if open_dialogs and "itself" in causes:  # a dialog hides the page from it
                open_dialogs[-1].announcer.textContent = text

    def focus(self) -> None:
        """Give the keyboard to Home, to the word field if one shows, or else to the board."""
        if self.shown and self.shown.home:
            self.home.headline.node.focus()
        elif self.console.word.shown:
            self.console.word.node.focus()
        else:
            self.board.focus()

    def _take_list(self, game: Game) -> None:
        """Suit the page to the game's words."""
        Meanings.known = from_scene.has_meanings(game.lexicon)
        self.board.mirror(game.lexicon.right_to_left)
        if from_scene.needs_input_method(game.lexicon):
            self.board.take_input_methods()
        if (words := words_in_view(game)) != self._words:
            self._words, bank = words, by_id("word-bank")
            bank.replaceChildren(*[el("li", word) for word in words])
            bank.hidden = not words
            find(".stage").toggleAttribute("data-words", bool(words))

    def _seat_players(self, scene: Scene, settings: Settings) -> None:
        facing = scene.facing
        self._root.set("data-facing", facing)
        self._root.set("data-turning", facing is not None and settings.turn_sheet)
        edges = None if facing is None else (facing, from_scene.waiting_line(scene, facing))
        if edges != self._edges:
            from game.ui.stage.edges import move_to_edges

            self._edges = edges
            move_to_edges(scene, facing)

    def press(self, action: Action) -> None:
        """Do what a button does."""
        self._navigator.press(action)
        self.pressed.announce()

    async def _mark(self, moment: Moment) -> None:
        await asyncio.sleep(_AFTER_THE_MOVE)
        with suppress(Unavailable):  # the move stands without its motion and sound
            await late.loaded()
            from game.ui.stage.moments import move

            move(moment)
            if self._speaker.on:
                await self._speaker.play(moment)
