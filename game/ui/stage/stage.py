"""Draws a whole scene, by handing each widget its part."""

from collections.abc import Callable

from pyscript import document

from game.rules.presets import CLASSIC
from game.screens.narration import rules_line
from game.screens.scene import Action, Scene, plain, sentences
from game.ui.kit.dom import Listeners, Live, by_id
from game.ui.stage.board_view import BoardView
from game.ui.stage.console import Console
from game.ui.stage.scoreboard import PlayerCard
from game.ui.stage.sentence import SentenceView
from game.ui.stage.zoom import Zoom


class Stage:
    """The parts of the page that every mode shares."""

    def __init__(self, listeners: Listeners, perform: Callable[[Action], None]) -> None:
        self.board = BoardView(CLASSIC.board.width, CLASSIC.board.height)
        self.console = Console(listeners, perform)
        self._zoom = Zoom(listeners)
        self._cards = (PlayerCard(0), PlayerCard(1))
        self._root = Live(document.documentElement)
        self._players = Live(by_id("players"))
        self._mode_bar = Live(by_id("mode-bar"))
        self._mode_title = Live(by_id("mode-title"))
        self._caption = SentenceView(by_id("caption"))
        self._rules = Live(by_id("rules-line"))
        self._announcer = Live(by_id("announcer"))
        self._flagged: object = None

    def draw(self, scene: Scene, *, face_to_face: bool) -> None:
        """Show the scene. Everything changes in one task, so no frame shows half of a move."""
        if self.board.size != (scene.game.board.width, scene.game.board.height):
            self._zoom.set_whole(False)
        self.board.draw(scene)
        self.console.draw(scene)
        for card in self._cards:
            card.draw(scene.game)
        self._root.set("data-mode", "other" if scene.title else None)
        self._root.set("data-facing", scene.facing if face_to_face else None)
        self._players.show(scene.scores)
        self._mode_bar.show(bool(scene.title))
        self._mode_title.text(scene.title)
        self._caption.draw(scene.caption)
        self._rules.text(rules_line(scene.game))
        self._announcer.text(scene.spoken or sentences([scene.headline, plain(scene.detail)]))
        if self._zoom.needed and scene.flags and scene.flags != self._flagged:
            self.board.reveal(next(reversed(list(scene.flags))))
        self._flagged = scene.flags
