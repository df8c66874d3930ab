"""Draws the board, touching only the squares that changed."""

from js import HTMLElement
from pyscript import window
from pyscript.ffi import to_js

from game.rules.board import Square
from game.rules.proof import Proof
from game.rules.state import Seat
from game.screens.scene import Scene
from game.screens.stage.sheet import Look, changed_squares, look_of
from game.ui.kit.dom import Live, by_id, el, find
from game.ui.stage.grid import board_label, grid_html

_IN_PLACE = to_js({"preventScroll": True})


class BoardView:
    """The grid, the words ringed on it, and the keyboard's place."""

    def __init__(self, width: int, height: int) -> None:
        """Take over the blank board of this size that the page came with."""
        self._frame = Live(by_id("frame"))
        self._sheet = by_id("sheet")
        self._editable = False
        self._adopt(width, height)

    def _adopt(self, width: int, height: int) -> None:
        self.size = (width, height)
        self._nodes = self._sheet.querySelectorAll("[role=gridcell]")
        self._strokes = find("#sheet .strokes")
        find("#sheet .board").setAttribute("aria-label", board_label(width, height))
        self._cells: dict[Square, Live] = {}
        self._shown: Scene | None = None
        self._rings: dict[tuple[Proof, str], HTMLElement] = {}
        self.cursor = Square(0, 0)
        self._edit_at_cursor()

    def draw(self, scene: Scene) -> None:
        """Bring the board up to the scene."""
        board = scene.game.board
        if self.size != (board.width, board.height):
            self.rebuild(board.width, board.height)
        for square in changed_squares(self._shown, scene):
            self._draw_square(self.cell(square), look_of(scene, square))
        rings = [(word, "complete") for word in scene.rings]
        if scene.proof:
            rings.append((scene.proof, "tried" if scene.tentative else "proof"))
        self._draw_rings(rings)
        self._frame.set("data-covered", scene.hidden)
        self._shown = scene

    def mirror(self, mirrored: bool) -> None:
        """Put column A on the right, for words that read from there."""
        self._frame.set("dir", "rtl" if mirrored else None)

    def ink(self, square: Square, letter: str, seat: Seat) -> None:
        """Show one new letter, ahead of the scene that holds it."""
        cell = self.cell(square)
        cell.text(letter)
        cell.set("data-mark", letter)
        cell.set("data-seat", seat)

    def rebuild(self, width: int, height: int) -> None:
        """Begin again with a blank board, so that the next scene is drawn whole."""
        self._sheet.replaceChildren()
        self._sheet.insertAdjacentHTML("beforeend", grid_html(width, height))
        self._frame.node.style.setProperty("--columns", width)
        self._frame.node.style.setProperty("--rows", height)
        self._adopt(width, height)

    def _draw_square(self, cell: Live, look: Look) -> None:
        cell.text(look.text)
        cell.set("data-face", look.face)
        cell.set("data-initials", len(look.text) if look.mark == "#" else None)
        cell.set("data-mark", look.mark)
        cell.set("data-seat", look.seat)
        cell.set("data-pencil", look.pencil)
        cell.set("data-lead", look.lead)
        cell.set("data-flag", look.flag)
        cell.set("data-open", look.open)
        cell.set("data-room", look.room)
        cell.set("aria-selected", "true" if look.selected else None)
        cell.set("aria-label", look.label)

    def _draw_rings(self, rings: list[tuple[Proof, str]]) -> None:
        for gone in self._rings.keys() - rings:
            self._rings.pop(gone).remove()
        for proof, kind in rings:
            if (proof, kind) not in self._rings:
                word, (column, row), direction = proof
                ring = el("div.stroke", data_kind=kind, data_direction=direction)
                ring.style.cssText = f"--column:{column};--row:{row};--length:{len(word)}"
                self._strokes.append(ring)
                self._rings[proof, kind] = ring

    def cell(self, square: Square) -> Live:
        """The element of a square."""
        cell = self._cells.get(square)
        if cell is None:
            node = self._nodes.item(square.row * self.size[0] + square.column)
            cell = self._cells[square] = Live(node)
        return cell

    def point_at(self, square: Square) -> None:
        """Make this square the board's one tab stop."""
        if square != self.cursor:
            left = self.cell(self.cursor)
            left.node.tabIndex = -1
            left.set("contenteditable", None)
            self.cell(square).node.tabIndex = 0
            self.cursor = square
            self._edit_at_cursor()

    def take_input_methods(self) -> None:
        """Make the cursor's square editable from now on, as an input method requires.

        That waits for a sign of need, since a phone may zoom in on anything editable.
        """
        if not self._editable:
            self._editable = True
            self._edit_at_cursor()

    def _edit_at_cursor(self) -> None:
        if self._editable:
            cell = self.cell(self.cursor)
            cell.set("inputmode", "none")
            cell.set("contenteditable", "true")
            if cell.node.matches(":focus"):
                window.getSelection().collapse(cell.node, 0)

    def wipe_composition(self) -> None:
        """Take away what an input method wrote into the cursor's square."""
        if self._shown:
            self.cell(self.cursor).node.textContent = look_of(self._shown, self.cursor).text

    def take_focus(self, cell: HTMLElement) -> None:
        """Give the keyboard to a square that was tapped."""
        if not self._editable:
            window.getSelection().removeAllRanges()  # a caret left behind slows every layout
        cell.focus(_IN_PLACE)

    def focus(self) -> None:
        """Give the keyboard to the board."""
        self.cell(self.cursor).node.focus(_IN_PLACE)
