"""Draws the board, touching only the squares that changed."""

from pyscript.ffi import to_js

from game.rules.board import BLANK, CLAIMED, Square
from game.rules.proof import Proof
from game.rules.state import Seat
from game.screens.narration import told_apart
from game.screens.scene import Scene
from game.ui.kit.dom import Live, by_id, el
from game.ui.stage.grid import grid_html

_NEAREST = to_js({"block": "nearest", "inline": "nearest"})
_IN_PLACE = to_js({"preventScroll": True})


class BoardView:
    """The grid, the proof drawn through it, and the keyboard's place on it."""

    def __init__(self, width: int, height: int) -> None:
        """Take over the blank board of this size that the page came with."""
        self._frame = by_id("frame")
        self._sheet = by_id("sheet")
        self._stroke = el("div.stroke", aria_hidden="true")
        self._adopt(width, height)

    def _adopt(self, width: int, height: int) -> None:
        self.size = (width, height)
        self._nodes = self._sheet.querySelectorAll("[role=gridcell]")
        self._cells: dict[Square, Live] = {}
        self._shown: Scene | None = None
        self.cursor = Square(0, 0)

    def draw(self, scene: Scene) -> None:
        """Bring the board up to the scene."""
        board = scene.game.board
        if self.size != (board.width, board.height):
            self._rebuild(board.width, board.height)
        pencil = scene.proof.letters if scene.proof else {}
        for square in self._changed(scene):
            self._draw_square(scene, square, pencil.get(square))
        if scene.proof != (self._shown.proof if self._shown else None):
            self._draw_stroke(scene.proof)
        self._shown = scene

    def ink(self, square: Square, letter: str, seat: Seat) -> None:
        """Show one new letter, ahead of the scene that holds it."""
        cell = self._cell(square)
        cell.text(letter)
        cell.set("data-mark", letter)
        cell.set("data-seat", seat)

    def _rebuild(self, width: int, height: int) -> None:
        self._sheet.replaceChildren()
        self._sheet.insertAdjacentHTML("beforeend", grid_html(width, height))
        self._frame.style.setProperty("--columns", width)
        self._frame.style.setProperty("--rows", height)
        self._adopt(width, height)

    def _changed(self, scene: Scene) -> set[Square]:
        shown, state = self._shown, scene.game.state
        changed = _decorated(scene)
        if shown is None:
            return changed.union(set(state.board.squares).difference(state.board.blanks()))
        if shown.game.setup.players != scene.game.setup.players:
            return set(state.board.squares)
        before, width = shown.game.state, state.board.width
        for row, marks in enumerate(state.board.rows):
            span = slice(row * width, (row + 1) * width)
            old_marks, old_owners, owners = (
                before.board.rows[row],
                before.owners[span],
                state.owners[span],
            )
            if marks != old_marks or owners != old_owners:
                changed.update(
                    Square(column, row)
                    for column in range(width)
                    if marks[column] != old_marks[column] or owners[column] != old_owners[column]
                )
        return changed | _decorated(shown)

    def _draw_square(self, scene: Scene, square: Square, pencil: str | None) -> None:
        mark, seat = scene.game.board[square], scene.game.state.owner(square)
        owner = None if seat is None else told_apart(scene.game.setup.players)[seat]
        flag = scene.flags.get(square)
        if mark == BLANK:
            text, spoken = "", f"blank, {pencil} in pencil" if pencil else "blank"
        elif mark == CLAIMED:
            text = owner.initials if owner else ""
            spoken = f"claimed by {owner.name}, initials {text}" if owner else "claimed"
        else:
            text, spoken = mark, f"{mark}, written by {owner.name}" if owner else mark
        cell = self._cell(square)
        cell.text(text)
        cell.set("data-mark", mark)
        cell.set("data-seat", seat)
        cell.set("data-wide", len(text) > 2)
        cell.set("data-pencil", pencil if mark in (BLANK, CLAIMED) else None)
        cell.set("data-flag", flag.kind if flag else None)
        cell.set("aria-selected", "true" if square == scene.selected else None)
        cell.set("aria-label", f"{square}, {spoken}" + (f", {flag.spoken}" if flag else ""))

    def _draw_stroke(self, proof: Proof | None) -> None:
        self._stroke.remove()  # putting it back starts its animation again
        if proof:
            self._stroke.dataset.direction = proof.direction
            for key, value in (*proof.start._asdict().items(), ("length", len(proof.word))):
                self._stroke.style.setProperty(f"--{key}", value)
            self._sheet.append(self._stroke)

    def _cell(self, square: Square) -> Live:
        cell = self._cells.get(square)
        if cell is None:
            node = self._nodes.item(square.row * self.size[0] + square.column)
            cell = self._cells[square] = Live(node)
        return cell

    def point_at(self, square: Square) -> None:
        """Make this square the board's one tab stop."""
        if square != self.cursor:
            self._cell(self.cursor).node.tabIndex = -1
            self._cell(square).node.tabIndex = 0
            self.cursor = square

    def focus(self) -> None:
        """Give the keyboard to the board."""
        self._cell(self.cursor).node.focus(_IN_PLACE)

    def reveal(self, square: Square) -> None:
        """Scroll a board that is larger than its frame until the square shows."""
        self._cell(square).node.scrollIntoView(_NEAREST)


def _decorated(scene: Scene) -> set[Square]:
    squares = set(scene.flags)
    if scene.selected:
        squares.add(scene.selected)
    if scene.proof:
        squares.update(scene.proof.letters)
    return squares
