"""Goes through a finished game: its mistakes, and the words behind any square."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from game.rules.board import Square
from game.rules.game import Game
from game.screens.review import commentary
from game.screens.review.inspector import Inspector
from game.screens.review.panels import Timeline
from game.screens.review.replay import Replay
from game.screens.review.summary import summary
from game.screens.routes import ToScreen
from game.screens.scene import Action, Scene, Slot
from game.screens.tasks import in_slices
from game.screens.wording.names import name
from game.screens.wording.narration import result
from game.storage.stores import Fields
from game.study.explanation import explaining
from game.study.review import Review, reviewing
from game.text import say, say_count, sentences


class Reviewer(Replay):
    """A replay that takes on the analysis as soon as that is done."""

    def __init__(self, game: Game, key: str, keep: Callable[[Review], Awaitable[bool]]) -> None:
        """``keep`` stores what a review found, and says whether it left mistakes to solve."""
        super().__init__(game, key)
        self._keep = keep
        self._review: Review | None = None
        self._mistakes: list[int] = []
        self._to_learn = False
        self._introducing = True
        self._inspector: Inspector | None = None
        self._inspecting: asyncio.Task[None] | None = None

    def enter(self) -> None:
        self.background(self._analyse())

    async def _analyse(self) -> None:
        review = await in_slices(reviewing(self.game))
        self._to_learn = await self._keep(review)
        self._review, self._mistakes = review, review.mistakes

    def go(self, move: int) -> None:
        self.escape()
        self._introducing = False
        super().go(move)

    def place(self) -> Fields:
        return super().place() | ({"move": None} if self._introducing else {})

    def tap(self, square: Square) -> None:
        if self._inspector and self._inspector.square == square:
            self.escape()
            return
        if self._inspecting:
            self._inspecting.cancel()
        self._inspecting = self.background(self._inspect(square))

    async def _inspect(self, square: Square) -> None:
        now = self.history[self.at]
        self._inspector = Inspector(square, await in_slices(explaining(now, square)), now)

    def letter(self, letter: str) -> None:
        if self._inspector:
            self._inspector.choose(letter)

    def escape(self) -> None:
        if self._inspecting:
            self._inspecting.cancel()
        self._inspector = None

    def timeline(self) -> Timeline:
        timeline, review = super().timeline(), self._review
        if review is None:
            return timeline
        dots = tuple(
            tuple(move for move in self._mistakes if review.moments[move - 1].seat == seat)
            for seat in (0, 1)
        )
        accuracy = tuple(
            (commentary.percentage(review.accuracy(seat)), name(self.game, seat)) for seat in (0, 1)
        )
        graph = timeline.graph._replace(dots=dots)
        return replace(timeline, graph=graph, accuracy=accuracy, summary=partial(summary, review))

    def scene(self) -> Scene:
        scene = super().scene()._replace(title=say("Review"))
        if self._inspector:
            done = Action(say("Done"), self.escape, primary=True)
            return self._inspector.scene()._replace(actions={**scene.actions, "first": done})
        if self._introducing:
            scene = scene._replace(headline=result(scene.game)[0], ink=None)
        elif self._review and self.at:
            moment = self._review.moments[self.at - 1]
            scene = scene._replace(flags=commentary.flags(moment))
            if note := commentary.leading_note(moment):
                scene = scene._replace(headline=commentary.title(note), proof=note.proof)
        detail, actions = self._detail(), self._to_mistakes()
        offering = self._to_learn and (self._introducing or actions["first"].disabled)
        return scene._replace(
            detail=detail,
            reason=sentences(*(action.disabled for action in actions.values() if self._review)),
            offer=Action(say("Learn from your mistakes"), ToScreen.MISTAKES) if offering else None,
            actions={**scene.actions, **actions},
            spoken=sentences(scene.spoken, scene.headline, detail),
        )

    def _to_mistakes(self) -> dict[Slot, Action]:
        earlier = [move for move in self._mistakes if move < self.at]
        ahead = [move for move in self._mistakes if move > self.at or self._introducing]
        waiting = "" if self._review else self._detail()
        none_before = "" if earlier else waiting or say("There is no earlier mistake.")
        none_after = "" if ahead else waiting or say("There is no later mistake.")
        back = Action(say("Earlier mistake"), lambda: self.go(earlier[-1]), False, none_before)
        on = Action(say("Next mistake"), lambda: self.go(ahead[0]), True, none_after)
        return {"second": back._replace(repeatable=True), "first": on._replace(repeatable=True)}

    def _detail(self) -> str:
        if self._review is None:
            return say("Going through the moves…")
        invitation = say("Tap a square to see which letters fitted.")
        if not self._introducing:
            return commentary.remarks(self._review.moments[self.at - 1]) if self.at else invitation
        if count := len(self._mistakes):
            found = say_count(
                "{count} mistake in this game.", "{count} mistakes in this game.", count
            )
            return sentences(found, invitation)
        return sentences(say("No mistakes in this game."), invitation)
