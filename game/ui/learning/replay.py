"""The mode that steps through a game's moves and says nothing of their merit."""

from functools import partial

from game.rules.game import Game
from game.rules.moves import Proving
from game.screens.flags import last_square
from game.screens.narration import last_move
from game.screens.scene import Action, Mode, Scene, Slot, plain
from game.ui.app import App
from game.ui.kit.dom import Listeners, el
from game.ui.learning.timeline import Timeline


class Replay(Mode):
    """All that an unfinished game may show: more would tell whether a claim is right."""

    def __init__(self, app: App, game: Game) -> None:
        self.app, self.history = app, game.history
        self.last = self.at = len(self.history) - 1
        self.listeners = Listeners()
        self.timeline = Timeline(self.listeners, self.history, self.jump)
        self.panel = el("div.replay", self.timeline.node)

    def go(self, move: int) -> None:
        """Stand after this many moves."""
        self.at = move

    def jump(self, move: int) -> None:
        """`go`, for a control that the page does not redraw after."""
        self.go(move)
        self.app.redraw()

    def leave(self) -> None:
        self.listeners.release()

    def scene(self) -> Scene:
        game, at = self.history[self.at], self.at
        self.timeline.draw(at)
        headline = f"Move {at} of {self.last}" if at else "The start"
        caption = (f"{at}. ", *last_move(game)) if at else last_move(game)
        return Scene(
            game,
            headline,
            "Step through the moves, or drag along the graph. The review opens when the game ends.",
            flags=last_square(game),
            proof=game.last_move.proof if isinstance(game.last_move, Proving) else None,
            panel=self.panel,
            actions=self._steps(),
            title="Replay",
            caption=caption,
            ink=game.previous.to_act if game.previous else None,
            spoken=plain(caption),
        )

    def _steps(self) -> dict[Slot, Action]:
        def step(label: str, symbol: str, move: int) -> Action:
            possible = 0 <= move <= self.last and move != self.at
            return Action(label, partial(self.go, move), enabled=possible, icon=symbol)

        return {
            "undo": step("First move", "first", 0),
            "redo": step("Previous move", "previous", self.at - 1),
            "hint": step("Next move", "next", self.at + 1),
            "third": step("Last move", "last", self.last),
        }
