"""Steps through a game's moves and says nothing of their merit."""

from functools import partial

from game.rules.game import Game
from game.rules.moves import Proving
from game.screens.review.panels import Timeline
from game.screens.scene import Action, Scene, Slot
from game.screens.screen import Screen
from game.screens.stage.flags import last_square
from game.screens.wording.names import name
from game.screens.wording.narration import last_move
from game.storage.stores import Fields
from game.text import say


class Replay(Screen):
    """The moves and the graph. Any analysis of an unfinished game would give answers away."""

    def __init__(self, game: Game, key: str) -> None:
        super().__init__()
        self.game, self.key, self.history = game, key, game.history
        self.last = self.at = len(self.history) - 1
        self._scores: list[tuple[int, int]] = []  # a claim's point shows once it is accepted
        for then in self.history:
            self._scores.append(self._scores[-1] if then.pending else then.scores)
        self._leads = tuple(first - second for first, second in self._scores)

    def go(self, move: int) -> None:
        """Stand after this many moves."""
        self.at = max(0, min(move, self.last))

    def place(self) -> Fields:
        return {"screen": "review", "key": self.key, "move": self.at}

    def game_to_share(self) -> Game:
        return self.game

    def scene(self) -> Scene:
        game, at = self.history[self.at], self.at
        headline = say("Move {number} of {last}", number=at, last=self.last)
        caption = (
            say("{number}. {move}", number=at, move=last_move(game)) if at else say("The start")
        )
        return Scene(
            game,
            headline if at else caption,
            say("Step through the moves, or drag the graph. The review opens when the game ends."),
            flags=last_square(game),
            proof=game.last_move.proof if isinstance(game.last_move, Proving) else None,
            panel=self.timeline(),
            actions=self._steps(),
            title=say("Replay"),
            caption=caption if at else "",
            ink=game.previous.to_act if game.previous else None,
            spoken=caption,
        )

    def timeline(self) -> Timeline:
        """The graph, with its needle on this move."""
        place = say("{number} of {last}", number=self.at, last=self.last)
        scores = [f"{name(self.game, seat)} {self._scores[self.at][seat]}" for seat in (0, 1)]
        return Timeline(self._leads, self.at, ", ".join([place, *scores]), self.go)

    def _steps(self) -> dict[Slot, Action]:
        start = "" if self.at else say("This is the start of the game.")
        end = "" if self.at < self.last else say("This is the last move.")

        def step(label: str, icon: str, move: int, reason: str) -> Action:
            return Action(
                label, partial(self.go, move), disabled=reason, icon=icon, repeatable=True
            )

        return {
            "undo": step(say("First move"), "first", 0, start),
            "redo": step(say("Previous move"), "previous", self.at - 1, start),
            "hint": step(say("Next move"), "next", self.at + 1, end),
            "third": step(say("Last move"), "last", self.last, end),
        }
