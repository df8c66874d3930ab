"""Goes through a finished game: its mistakes, and the words behind any square."""

import asyncio
from collections.abc import Container
from functools import partial

from game.rules.board import Square
from game.rules.moves import Proving
from game.screens.play.story import best_challenges
from game.screens.review import commentary
from game.screens.review.inspector import Inspector, inspecting
from game.screens.review.panels import Timeline
from game.screens.routes import ToScreen, ToSendTrap
from game.screens.scene import Action, Scene, Slot
from game.screens.screen import Screen
from game.screens.stage.flags import last_square
from game.screens.tasks import in_slices
from game.screens.wording.names import name
from game.screens.wording.narration import last_move, result
from game.storage.mistakes import Mistake, Mistakes
from game.storage.stores import Fields, Storage
from game.study.mistake_puzzles import collecting
from game.study.review import Review, reviewing
from game.study.sent_traps import finding_traps
from game.table.praise import trap_letter
from game.table.table import Table
from game.text import say, say_count, sentences


class Reviewer(Screen):
    """Steps through the moves, and takes on the analysis as soon as that is done."""

    def __init__(self, table: Table, storage: Storage) -> None:
        super().__init__()
        self.game, self.history = table.game, table.game.history
        self.last = self.at = len(self.history) - 1
        self._scores: list[tuple[int, int]] = []  # a claim's point shows once it is accepted
        for then in self.history:
            self._scores.append(self._scores[-1] if then.pending else then.scores)
        self._table, self._storage = table, storage
        self._seats = table.here or [0, 1]  # whose moments and mistakes it goes through
        self._highlights: tuple[int | None, ...] = ()  # the move of each of the three moments
        self._review: Review | None = None
        self._mistakes: list[int] = []
        self._traps: Container[int] = ()  # the moves whose square can be sent to a friend
        self._to_learn = False
        self._introducing = True
        self._among_moments = True  # the three stay in reach until the player steps elsewhere
        self._inspector: Inspector | None = None
        self._inspecting: asyncio.Task[None] | None = None

    def enter(self) -> None:
        self.background(self._analyse())

    async def _analyse(self) -> None:
        review = await in_slices(reviewing(self.game, self._table.was_barred))
        self._to_learn = await self._keep_mistakes(review)
        challenges = best_challenges(self._table, self._seats)
        hinted = self._table.hinted_moves
        claims = [move for move, _ in review.noted("found", self._seats) if move - 1 not in hinted]
        # The very best challenge is shown already, so as a trap it comes last.
        others = challenges[1:] + challenges[:1]
        self._highlights = (
            next(iter(challenges + claims), None),
            next((move for move in others if trap_letter(self._table, self.history[move])), None),
            review.one_that_got_away(self._seats),
        )
        self._traps = await in_slices(finding_traps(self.game))
        self._review = review
        self._mistakes = [n for n in review.mistakes if review.moments[n - 1].seat in self._seats]
        self.changes.announce()

    async def _keep_mistakes(self, review: Review) -> bool:
        """Keep this device's mistakes as puzzles, and say whether any of them is unsolved."""
        if not self.game.has_its_words:
            return False  # judged by other words, they may have been no mistakes
        chances = await in_slices(collecting(review, self._table.here))
        found = [Mistake(kind, squares, then.to_record()) for kind, squares, then in chances]
        mistakes = Mistakes(self._storage)
        if found:
            mistakes.add(found)
        return not set(found).isdisjoint(mistakes.waiting())

    def _three_moments(self, review: Review) -> tuple[Action, ...]:
        labels = say("Best find"), say("Best trap"), say("The one that got away")
        actions = []
        for place, (label, move) in enumerate(zip(labels, self._highlights, strict=True)):
            if move and move not in self._highlights[:place]:  # the best find may be the only trap
                note = review.moments[move - 1].notes[0]
                about = note.proof.word if note.proof else commentary.named(note.squares)
                actions.append(Action(label, partial(self._show_moment, move), note=about))
        return tuple(actions)

    def _show_moment(self, move: int) -> None:
        self.go(move)
        self._among_moments = True

    def go(self, move: int) -> None:
        """Stand after this many moves."""
        self.escape()
        self._introducing = self._among_moments = False
        self.at = max(0, min(move, self.last))

    def place(self) -> Fields:
        return {"screen": "review", "move": None if self._introducing else self.at}

    def tap(self, square: Square) -> None:
        if self._inspector and self._inspector.square == square:
            self.escape()
            return
        if self._inspecting:
            self._inspecting.cancel()
        self._inspecting = self.background(self._inspect(square))

    async def _inspect(self, square: Square) -> None:
        self._inspector = await in_slices(inspecting(self.history[self.at], square))

    def letter(self, letter: str) -> None:
        if self._inspector and letter in self._inspector.proofs:
            self._inspector.chosen = letter

    def escape(self) -> None:
        if self._inspecting:
            self._inspecting.cancel()
        self._inspector = None

    def _timeline(self) -> Timeline:
        place = say("{number} of {last}", number=self.at, last=self.last)
        scores = [f"{name(self.game, seat)} {self._scores[self.at][seat]}" for seat in (0, 1)]
        leads = tuple(first - second for first, second in self._scores)
        dots = tuple(
            tuple(n for n in self._mistakes if self.history[n - 1].to_act == seat)
            for seat in (0, 1)
        )
        return Timeline(leads, self.at, ", ".join([place, *scores]), self.go, dots)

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

    def _position(self) -> Scene:
        game, at = self.history[self.at], self.at
        headline = say("Move {number} of {last}", number=at, last=self.last)
        caption = (
            say("{number}. {move}", number=at, move=last_move(game)) if at else say("The start")
        )
        return Scene(
            game,
            headline if at else caption,
            flags=last_square(game),
            proof=game.last_move.proof if isinstance(game.last_move, Proving) else None,
            panel=self._timeline(),
            actions=self._steps(),
            title=say("Review"),
            caption=caption if at else "",
            ink=game.previous.to_act if game.previous else None,
            spoken=caption,
        )

    def scene(self) -> Scene:
        scene = self._position()
        if self._inspector:
            done = Action(say("Done"), self.escape, primary=True)
            return self._inspector.scene()._replace(actions={**scene.actions, "first": done})
        if self._among_moments and self._review:
            scene = scene._replace(answers=self._three_moments(self._review))
        if self._introducing:
            scene = scene._replace(headline=result(scene.game)[0], ink=None)
        elif self._review and self.at:
            moment = self._review.moments[self.at - 1]
            scene = scene._replace(flags=commentary.flags(moment))
            if notes := moment.notes:  # if there are two, the last has the word
                scene = scene._replace(headline=commentary.title(notes[0]), proof=notes[-1].proof)
            if trap := trap_letter(self._table, moment.game):
                letter = moment.game.board[trap]
                headline = say("The trap: {letter} on {square}", letter=letter, square=trap)
                scene = scene._replace(headline=headline)
        detail, onward, actions = self._detail(), self._to_mistake(), dict(scene.actions)
        offer, send = None, Action(say("Send this trap"), ToSendTrap(self.game, self.at))
        if self._introducing and self._traps:
            actions["second"] = send._replace(does=ToSendTrap(self.game))
        if self._to_learn and (self._introducing or onward.disabled):
            offer = Action(say("Learn from your mistakes"), ToScreen.MISTAKES)
        elif self.at in self._traps and not self._introducing:
            offer = send
        return scene._replace(
            detail=detail,
            reason=onward.disabled if self._review else "",
            offer=offer,
            actions={**actions, "first": onward},
            spoken=sentences(scene.spoken, scene.headline, detail),
        )

    def _to_mistake(self) -> Action:
        ahead = [move for move in self._mistakes if move > self.at or self._introducing]
        waiting = "" if self._review else self._detail()
        none = "" if ahead else waiting or say("There is no later mistake.")
        return Action(say("Next mistake"), lambda: self.go(ahead[0]), True, none, repeatable=True)

    def _detail(self) -> str:
        if self._review is None:
            return say("Going through the moves…")
        if not self._introducing:
            remarks = commentary.remarks(self._review, self.at) if self.at else ""
            return remarks or say("Tap a square to see which letters fitted.")
        count = len(self._mistakes)
        found = say_count(
            "The review finds {count} mistake.", "The review finds {count} mistakes.", count
        )
        return found if count else say("The review finds no mistakes.")
