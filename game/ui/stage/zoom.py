"""A board too large for the screen scrolls. This keeps the play in sight, or shows it all."""

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from game.rules.board import Square
from game.screens.scene import Scene
from game.screens.stage.sheet import in_play
from game.text import say
from game.ui.kit.dom import Listeners, Live, by_id
from game.ui.stage.board_view import BoardView

_NEAREST = to_js({"block": "nearest", "inline": "nearest"})


class Zoom:
    """Offers its button only while the squares would not all fit at a size to tap."""

    def __init__(self, listeners: Listeners, board: BoardView) -> None:
        self._board = board
        self._frame = Live(by_id("frame"))
        self._button = Live(by_id("zoom"))
        self._whole = self._needed = False
        self._square: Square | None = None
        self._prompt = ("", "")
        self._sheet = (board.size, False)
        listeners.on(self._button.node, "click", lambda _: self._set_whole(not self._whole))
        observer = window.ResizeObserver.new(create_proxy(lambda *_: self._measure()))
        observer.observe(self._frame.node)
        observer.observe(by_id("sheet"))

    def follow(self, scene: Scene) -> None:
        """Scroll when play moves on. A clock's tick leaves the board where the player put it."""
        ended = scene.game.over and not scene.title  # then the board is to look at, not to tap
        if (sheet := (self._board.size, ended)) != self._sheet:
            self._sheet = sheet
            self._set_whole(ended)
        now = (in_play(scene), (scene.headline, scene.detail))
        if now != (self._square, self._prompt):
            self._square, self._prompt = now
            self.reveal(self._square)

    def reveal(self, square: Square | None) -> None:
        """Scroll until the square shows."""
        if self._needed and square:
            self._board.cell(square).node.scrollIntoView(_NEAREST)

    def _measure(self) -> None:
        frame = self._frame.node
        if self._whole:
            smallest = window.getComputedStyle(frame).getPropertyValue("--smallest")
            width = self._board.cell(Square(0, 0)).node.offsetWidth
            self._needed = width < float(smallest.removesuffix("px"))
        else:
            spare = (frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight)
            self._needed = max(spare) > 1
        self.relabel()
        self._button.show(self._needed)
        self.reveal(self._square)

    def relabel(self) -> None:
        """Name the button for what it would do."""
        self._button.text(say("Zoom in") if self._whole else say("Whole board"))

    def _set_whole(self, whole: bool) -> None:
        """Show the whole board, or squares large enough to tap."""
        self._whole = whole
        self._frame.set("data-whole", whole)
