"""Looking ahead in the squeeze, where whoever runs out of safe letters must give points away.

It plays the game out from each letter that it might write, with both sides taking a safe letter
while one is left. That counts the safe letters, and shows when a square given wins more back.
Searching every reply for a few moves gains nothing: the ending is settled beyond its sight.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.players.scanner import Scanner
from game.players.situation import Situation
from game.rules.board import Board
from game.rules.moves import Write
from game.work import Work

_MOST_BLANKS = 28  # with more, one way of playing on says too little
_FEW_BLANKS = 12  # from here on, it can count well enough to give a square on purpose


class _Step(NamedTuple):
    """A letter, and the claims that follow it."""

    write: Write
    after: Board
    gift: int


def looking_ahead(now: Situation, liked: list[Write]) -> Work[tuple[Write, int]]:
    """The letter that ends best, and the points that it gives. Of equals, the most liked."""
    board, count = now.game.board, _Count(now.spoken)
    best = yield from count.writing(board, liked[0])
    if len(board.blanks()) > _MOST_BLANKS:
        return best.write, best.gift
    most = (yield from count.playing_out(best.after)) - best.gift
    spare = best.gift + (len(board.blanks()) <= _FEW_BLANKS)
    for write in list(dict.fromkeys([*liked, *count.letters(board)]))[1:]:
        if count.weighed >= now.skill.foresight:
            break
        step = yield from count.writing(board, write)
        if step.gift <= spare and not now.would_lose(step.gift):
            worth = (yield from count.playing_out(step.after)) - step.gift
            if worth > most:
                best, most = step, worth
    return best.write, best.gift


class _Count:
    """Plays on in its head, and counts the letters weighed, so that every device stops alike."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self.weighed = 0

    def letters(self, board: Board) -> Iterator[Write]:
        for square in board.blanks():
            for letter in self._scanner.letters(board, square):
                yield Write(square, letter)

    def writing(self, board: Board, write: Write) -> Work[_Step]:
        self.weighed += 1
        after = board.with_mark(write.square, write.letter)
        empty = yield from self._scanner.finding_in_line(after, write.square)
        return _Step(write, *(yield from self._scanner.claiming(after, empty)))

    def playing_out(self, board: Board) -> Work[int]:
        """The points still to come for the player who has just written, less the opponent's."""
        points, side = 0, 1
        while step := (yield from self._giving_least(board)):
            board, points, side = step.after, points + side * step.gift, -side
        return points

    def _giving_least(self, board: Board) -> Work[_Step | None]:
        least = None
        for write in self.letters(board):
            step = yield from self.writing(board, write)
            if not step.gift:
                return step
            if not least or step.gift < least.gift:
                least = step
        return least
