"""The mode that goes through a finished game: its mistakes, and the words behind any square."""

import asyncio
from functools import partial

from game.rules.board import Square
from game.rules.game import Game
from game.screens.narration import name, result
from game.screens.scene import Action, Scene, Sentence, plain
from game.screens.tasks import in_slices, spawn
from game.study.explanation import explaining
from game.study.review import Review, reviewing
from game.ui.app import App
from game.ui.kit.dom import el
from game.ui.learning import commentary
from game.ui.learning.inspector import Inspector
from game.ui.learning.preparing import soon
from game.ui.learning.replay import Replay

_OTHER_LIST = "This game began with another word list, so the review may disagree with its rulings."


def show(app: App, game: Game) -> None:
    """Review a game, or replay it if it is not over."""
    soon(lambda: _open(app, game))


def _open(app: App, game: Game) -> None:
    mode = Reviewer(app, game) if game.over else Replay(app, game)
    app.enter(mode)
    mode.timeline.slider.node.focus()
    if game.over and game.setup.word_list != game.word_list.identity:
        app.notify(_OTHER_LIST)


class Reviewer(Replay):
    """A replay that takes on the analysis as soon as that is done."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self._review: Review | None = None
        self._mistakes: list[int] = []
        self._introducing = True
        self._inspector: Inspector | None = None
        self._inspecting: asyncio.Task[None] | None = None
        self._accuracy = el("div.accuracy")
        self.panel.prepend(self._accuracy)
        self._analysing = spawn(self._analyse(game))

    async def _analyse(self, game: Game) -> None:
        self._review = review = await in_slices(reviewing(game))
        self._mistakes = [move for move, moment in enumerate(review.moments, 1) if moment.faulty]
        for seat in (0, 1):
            own = [move for move in self._mistakes if review.moments[move - 1].seat == seat]
            self.timeline.mark(seat, own)
            figure = el("b", commentary.percentage(review.accuracy(seat)))
            label = el("span", el("span.unseen", f"{name(game, seat)}’s "), "accuracy")
            self._accuracy.append(el("p", figure, label, data_seat=seat))
        summary = partial(self.app.open, "learning.review_summary", review, self.jump)
        self._accuracy.append(self.listeners.button("Summary", summary))
        self.app.redraw()

    def go(self, move: int) -> None:
        self.escape()
        self._introducing = False
        super().go(move)

    def tap(self, square: Square) -> None:
        if self._inspector and self._inspector.square == square:
            self.escape()
            return
        if self._inspecting:
            self._inspecting.cancel()
        self._inspecting = spawn(self._inspect(square))

    async def _inspect(self, square: Square) -> None:
        now = self.history[self.at]
        explanation = await in_slices(explaining(now, square))
        if self._inspector:
            self._inspector.release()
        self._inspector = Inspector(square, explanation, now, self.app.redraw)
        self.app.redraw()

    def letter(self, letter: str) -> None:
        if self._inspector:
            self._inspector.choose(letter)

    def escape(self) -> None:
        if self._inspecting:
            self._inspecting.cancel()
        if self._inspector:
            self._inspector.release()
        self._inspector = None

    def leave(self) -> None:
        self.escape()
        self._analysing.cancel()
        super().leave()

    def scene(self) -> Scene:
        scene = super().scene()._replace(title="Review")
        if self._inspector:
            done = Action("Done", self.escape, primary=True)
            return self._inspector.scene()._replace(actions={**scene.actions, "first": done})
        headline, detail = scene.headline, self._detail()
        if self._introducing:
            headline, scene = result(scene.game)[0], scene._replace(ink=None)
        elif self._review and self.at:
            moment = self._review.moments[self.at - 1]
            scene = scene._replace(flags=commentary.flags(moment))
            if note := commentary.leading_note(moment):
                headline = commentary.title(note)
                scene = scene._replace(proof=note.proof)
        earlier = [move for move in self._mistakes if move < self.at]
        later = [move for move in self._mistakes if move > self.at or self._introducing]
        back = Action("Earlier mistake", lambda: self.go(earlier[-1]), enabled=bool(earlier))
        onward = Action("Next mistake", lambda: self.go(later[0]), True, bool(later))
        return scene._replace(
            headline=headline,
            detail=detail,
            actions={**scene.actions, "second": back, "first": onward},
            spoken=f"{scene.spoken}. {headline}. {plain(detail)}",
        )

    def _detail(self) -> Sentence | str:
        if self._review is None:
            return "Going through the moves…"
        invitation = "Tap any square to see which letters fitted there."
        if self._introducing:
            count = len(self._mistakes)
            found = {0: "No mistakes", 1: "One mistake"}.get(count, f"{count} mistakes")
            return f"{found} in this game. {invitation}"
        return commentary.remarks(self._review.moments[self.at - 1]) if self.at else invitation
