"""The dialog that gives the link to a trap."""

from game.rules.game import Game
from game.screens.forms import Drawing, Exports, Form, Group, Item, Note
from game.screens.home.cards import miniature
from game.screens.puzzles.trap import QUESTION
from game.screens.saves.link_box import LinkBox
from game.screens.tasks import in_slices
from game.storage.link.trap import trap_link
from game.study.sent_traps import Trap, finding_traps
from game.text import say


class SendTrap(Form):
    """For the trap of one move, or else for the game's best."""

    style = "saves"

    def __init__(self, game: Game, move: int, exports: Exports) -> None:
        super().__init__()
        self._game, self._move, self._address = game, move, exports.address
        self._traps: dict[int, Trap] = {}
        self._box = LinkBox(self, exports, QUESTION())
        self.run("", self._find, uninterruptible=True)

    async def _find(self) -> None:
        self._traps = await in_slices(finding_traps(self._game))
        if self._move not in self._traps:
            self._move = next(iter(self._traps), 0)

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
            Note("secret", say("The link does not show the answer.")),
        ]
        link = self._box.items(self._address + trap_link(trap), marker="link")
        return [Group("trap", "trap-card", card), *link]
