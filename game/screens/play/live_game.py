"""The screen of the live game. It follows the table, and does the work that takes time."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game import late
from game.errors import Unavailable
from game.rules.game import Game
from game.rules.moves import Allow, Claim, Write
from game.screens.play.draft import Draft
from game.screens.play.moments import moment_since
from game.screens.play.other_seat import turned_down
from game.screens.play.scenes import describe
from game.screens.play.speech import speech
from game.screens.play.tools import tools
from game.screens.play.turn import Turn
from game.screens.scene import Action, Scene
from game.screens.shell.notices import Notices
from game.screens.stage.wide_words import FetchWide
from game.screens.tasks import in_slices
from game.screens.wording.names import name
from game.screens.wording.narration import last_move
from game.storage.settings import Settings
from game.storage.stores import Fields
from game.table.seats import Status
from game.table.table import Table
from game.text import say, sentences

if TYPE_CHECKING:
    from game.screens.play.timing import Timing

_SECONDS_BETWEEN_TRIES = 5


class Play(Turn):
    """Adds the computer, hints and the clock to a player's turns."""

    def __init__(
        self,
        table: Table,
        notices: Notices,
        *,
        settings: Callable[[], Settings],
        wide_words: FetchWide,
    ) -> None:
        super().__init__(table, wide_words)
        self._notices, self._settings = notices, settings
        self._on_stage, self._visible = False, True
        self._jobs: list[asyncio.Task[None]] = []  # for the position as it stands
        self._timing: Timing | None = None
        self._turned_down = table.remote and table.remote.turned_down  # the last that was told
        if table.game.setup.clock:
            from game.screens.play import timing

            self._timing = timing.Timing(table, self.changes.announce)

    def scene(self) -> Scene:
        table, game = self.table, self.game
        scene = describe(self, self._hint, lambda: self._start(self._next_idea))
        if story := self.draft.story:
            scene = story.added_to(scene)
        across = table.shared and self._settings().face_to_face and not game.over
        attended = not table.remote or table.remote.status is Status.PRESENT
        scene = scene._replace(
            facing=game.to_act if across else None,
            awake=attended and not (game.over or scene.ways_in),
            spoken=speech(scene, self.draft),
        )
        return self._timing.added_to(scene) if self._timing and table.shared else scene

    def menu_actions(self) -> tuple[Action, ...]:
        """What belongs to the game, but is too rare for the stage."""
        table = self.table
        playing = table.my_move or (table.remote and table.here and not table.game.over)
        resigning = self._on_stage and playing and not self.covered
        return (Action(say("Resign"), self.resign),) if resigning else ()

    def undo_action(self) -> Action:
        """Undo, for its keys. At the end of a game, another button may have its place."""
        return tools(self, self._hint)["undo"]

    def place(self) -> Fields:
        table, entry = self.table, self.draft.entry
        if entry:
            return {"typing": [table.key, len(table.notation), entry.text, str(entry.square)]}
        return {}

    def recall(self, place: Fields) -> None:
        """Go on with the word that was being typed before a reload."""
        table = self.table
        match place.get("typing"):
            case [table.key, moves, str(text), *at] if (
                moves == len(table.notation) and table.my_move
            ):
                for square in table.game.board.blanks():
                    if at == [str(square)]:
                        self.select(square)
                self.word()
                self.challenge()
                self.typed(text)

    def enter(self) -> None:
        self._on_stage = True
        self.table.changes.listen(self._follow)
        if self.draft.state is not self.game.state:
            self.draft = Draft(self.game)
        self.draft.moment = self.draft.question = None
        self.table.drop_request()
        self._begin_jobs()
        self.set_visible(self._visible)

    def leave(self) -> None:
        if self._on_stage:
            self._on_stage = False
            self.table.changes.forget(self._follow)
            self.set_visible(self._visible)
        super().leave()

    def set_visible(self, visible: bool) -> None:
        """Whether anyone can see the page."""
        self._visible = visible
        if self._timing:
            self._timing.set_in_view(visible and self._on_stage)

    def _follow(self) -> None:
        """The table changed: by a move here, by the clock, or in another tab."""
        table, old = self.table, self.draft
        if old.state is not table.game.state:
            self._moved_on(old)
        self.draft.noted = None  # another tab may have added to them
        if table.remote and (ask := table.remote.turned_down) and ask != self._turned_down:
            self._turned_down = ask
            self._notices.notify(turned_down(name(table.game, 1 - table.here[0]), ask))
        if self._timing:
            self._timing.keep_up()
        self.changes.announce()

    def _moved_on(self, old: Draft) -> None:
        table, game = self.table, self.game
        self.draft = draft = Draft(game)
        draft.moment = moment_since(old.state, game)
        if game.follows(old.state):
            # A person may pick their next square while the opponent moves.
            asked = game.pending or game.state.offered
            if old.state.to_act not in table.here and not (asked or game.over):
                draft.selected = old.selected
        elif undone := _undone(old.game, game):
            draft.undone = say("Undone: {moves}", moves=sentences(*map(last_move, undone)))
            if isinstance(move := undone[0].last_move, Write | Claim) and table.my_move:
                draft.selected = move.square
        self._begin_jobs()
        if old.entry and game.last_move == Allow(old.entry.word) and table.my_move:
            self.try_again(old.entry)

    def _begin_jobs(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        game = self.game
        if game.over:
            self._jobs.append(self.background(self._tell_story()))
        elif self.table.seats[game.to_act].status is Status.COMPUTER:
            self._start(lambda: self._move_for_computer(game))

    def _start(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run a job once its code is here. It is dropped if the position changes first."""

        async def run() -> None:
            while True:
                try:
                    await late.loaded()
                    break
                except Unavailable as error:
                    self._notices.warn("loading", str(error))
                    await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            self._notices.warn("loading", "")
            await job()

        self._jobs.append(self.background(run()))

    async def _tell_story(self) -> None:
        with suppress(Unavailable):  # the result stands without it
            await late.loaded()
            from game.screens.play.story import telling

            self.draft.story = await in_slices(telling(self.table))

    async def _move_for_computer(self, game: Game) -> None:
        from game.screens.play.opponent import computer_move, tells_its_word

        move, word = await computer_move(game)
        self.move(move, word)
        now, draft = self.game, self.draft
        if word and tells_its_word(game) and now.follows(game.state) and not now.over:
            draft.pencil = draft.in_mind = word
            self.changes.announce()

    def _hint(self) -> None:
        self._start(self._next_hint)

    async def _next_idea(self) -> None:
        from game.screens.play.ideas import next_idea

        await next_idea(self)

    async def _next_hint(self) -> None:
        from game.study.hints import hinting

        draft = self.draft
        draft.hints = draft.hints or await in_slices(hinting(self.game))
        if draft.hints and self.table.note_hint():
            draft.idea, draft.refusal = None, ""
            if draft.entry:
                draft.entry.refusal, draft.entry.unlisted = "", False
            draft.hints_shown = min(draft.hints_shown + 1, len(draft.hints))
            if draft.hint and not draft.entry and draft.selected not in draft.hint.squares:
                draft.selected = None  # or Claim would take a square that the hint is not about


def _undone(before: Game, now: Game) -> list[Game]:
    """The game after each move that was taken back, if that is how one led to the other."""
    kept = now.moves
    return before.history[len(kept) + 1 :] if before.moves[: len(kept)] == kept else []
