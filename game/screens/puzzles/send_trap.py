"""The dialog that gives the link to a trap."""

from functools import partial

from game.errors import Refused
from game.rules.board import CLAIMED
from game.rules.game import Game
from game.screens.forms import Button, Drawing, Exports, Form, Group, Item, Note, pick
from game.screens.home.cards import miniature
from game.screens.puzzles.trap import QUESTION
from game.screens.saves.link_box import Install, LinkBox
from game.screens.tasks import in_slices
from game.storage.link.trap import trap_link
from game.study.sent_traps import Trap, finding_traps
from game.text import say


class SendTrap(Form):
    """Starts on the trap of one move, or else on the game's best, and offers the others."""

    style = "saves"

    def __init__(self, game: Game, move: int, exports: Exports, install: Install) -> None:
        super().__init__()
        self._game, self._move, self._address = game, move, exports.address
        self._traps: dict[int, Trap] = {}
        self._box = LinkBox(self, exports, install, QUESTION())
        self.run("", self._find, uninterruptible=True)

    async def _find(self) -> None:
        self._traps = await in_slices(finding_traps(self._game))
        if not self._traps:
            raise Refused(say("This game has no square to send."))
        if self._move not in self._traps:
            self._move = next(iter(self._traps))

    def title(self) -> str:
        return say("Send this trap")

    def body(self) -> list[Item]:
        if not (trap := self._traps.get(self._move)):
            return []
        board = miniature(self._game.history[self._move - 1])
        asked = (trap.square, "?", None)
        marks = (*[mark for mark in board.marks if mark[0] != trap.square], asked)
        card: list[Item] = [
            Drawing("board", "miniature", board._replace(marks=marks)),
            Note("question", QUESTION(), "title"),
            Note("secret", say("Your friend gets one try. The link does not show the answer.")),
        ]
        items: list[Item] = [Group("trap", "trap-card", card)]
        if len(self._traps) > 1:
            squares = [(move, _label(one)) for move, one in self._traps.items()]
            choose = partial(setattr, self, "_move")
            items.append(pick("square", say("Square to send"), squares, self._move, choose))
        return items + self._box.items(self._address + trap_link(trap), marker="link")

    def footer(self) -> list[Item]:
        return [Button("done", say("Done"), self.close)]


def _label(trap: Trap) -> str:
    if trap.answer == CLAIMED:
        return say("{square}, where no word fits", square=trap.square)
    return say("{square}, where {word} fits", square=trap.square, word=trap.answer)
