"""The screen of the live game. It follows the table, and does the work that takes time."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from game import late
from game.errors import Unavailable
from game.rules.board import Square
from game.rules.game import Game
from game.screens.play.draft import Draft
from game.screens.play.moments import moment_since
from game.screens.play.scenes import describe
from game.screens.play.speech import speech
from game.screens.play.tools import tools
from game.screens.play.turn import Turn
from game.screens.scene import Action, Scene
from game.screens.screen import Screen
from game.screens.shell.notices import Notices
from game.screens.stage.wide_words import FetchWide, WideWords
from game.screens.tasks import in_slices
from game.storage.settings import Settings
from game.storage.stores import Fields
from game.table.seats import Control
from game.table.table import Table
from game.text import Word, say

if TYPE_CHECKING:
    from game.screens.play.timing import Timing

_SECONDS_BETWEEN_TRIES = 5


class Play(Screen):
    """Hands input to the `Turn`, and adds the computer, hints and the clock."""

    def __init__(
        self,
        table: Table,
        notices: Notices,
        *,
        settings: Callable[[], Settings],
        catch_up: Callable[[], bool],
        wide_words: FetchWide,
    ) -> None:
        super().__init__()
        self._table, self._notices, self._settings = table, notices, settings
        self._turn = Turn(table, catch_up, WideWords(table.game, wide_words), self.background)
        self._on_stage, self._visible = False, True
        self._jobs: list[asyncio.Task[None]] = []  # for the position as it stands
        self._timing: Timing | None = None
        self.online: Callable[[Scene], Scene] | None = None  # adds to an online game's scene
        if table.game.setup.clock:
            from game.screens.play import timing

            self._timing = timing.Timing(self._turn, catch_up, self.changes.announce)

    def scene(self) -> Scene:
        table, game = self._table, self._table.game
        scene = describe(self._turn, self._hint, self._show_example)
        across = table.shared and self._settings().face_to_face
        scene = scene._replace(
            facing=((game.over and game.previous) or game).to_act if across else None,
            awake=not game.over and not table.seats.apart and not scene.ways_in,
            spoken=speech(scene, self._turn.draft),
        )
        if table.seats.apart and not table.seats.watched:
            from game.screens.play.news import with_news

            scene = with_news(scene, table, self._turn.draft)
            return self.online(scene) if self.online else scene
        return self._timing.added_to(scene) if self._timing and table.shared else scene

    def allow_word(self, word: str) -> None:
        """The player on the other device has agreed to a word."""
        self._turn.allow_word(word)
        self.changes.announce()

    def tell(self, news: str) -> None:
        """Add to what the end of the game says."""
        self._turn.draft.news = news
        self.changes.announce()

    def menu_actions(self) -> tuple[Action, ...]:
        """What belongs to the game, but is too rare for the stage."""
        resigning = self._on_stage and self._table.my_move and not self.covered
        return (Action(say("Resign"), self._turn.resign),) if resigning else ()

    def undo_action(self) -> Action:
        """Undo, for the dialog at the end of a game."""
        return tools(self._turn, self._hint)["undo"]

    def place(self) -> Fields:
        table, entry = self._table, self._turn.draft.entry
        if entry and table.game.pending:
            return {"typing": [table.key, len(table.notation), entry.text]}
        return {}

    def recall(self, place: Fields) -> None:
        """Go on with the word that was being typed before a reload."""
        table = self._table
        match place.get("typing"):
            case [table.key, moves, str(text)] if moves == len(table.notation) and table.my_move:
                self._turn.challenge()
                self._turn.typed(text)

    @property
    def covered(self) -> bool:
        """Whether the game is paused, so that nothing may show its board."""
        return self._timing is not None and self._timing.covering

    def select(self, square: Square) -> None:
        if not self.covered:
            self._turn.select(square)

    def letter(self, letter: str) -> None:
        if not self.covered:
            self._turn.letter(letter)

    def typed(self, text: str) -> None:
        self._turn.typed(text)

    def submit(self) -> None:
        if not self.covered:
            self._turn.submit()

    def escape(self) -> None:
        self._turn.escape()

    def enter(self) -> None:
        self._on_stage = True
        self._table.changes.listen(self._follow)
        if self._turn.draft.state is not self._table.game.state:
            self._turn.draft = Draft(self._table.game)
        self._turn.draft.moment = self._turn.draft.question = None
        self._turn.draft.awaits_consent = False
        self._begin_jobs()
        self.set_visible(self._visible)

    def leave(self) -> None:
        if self._on_stage:
            self._on_stage = False
            self._table.changes.forget(self._follow)
            self.set_visible(self._visible)
        super().leave()

    def set_visible(self, visible: bool) -> None:
        """Whether anyone can see the page."""
        self._visible = visible
        if self._timing:
            self._timing.set_in_view(visible and self._on_stage)

    def _follow(self) -> None:
        """The table changed: by a move here, by the clock, or in another tab."""
        game, old = self._table.game, self._turn.draft
        if old.state is not game.state:
            self._turn.draft = draft = Draft(game)
            if old.question:
                self._notices.notify(say("The game has moved on since that was asked."))
            draft.moment = moment_since(old.state, game)
            # A person may pick their next square while the opponent moves.
            waited = self._table.seats[old.state.to_act] is not Control.HERE
            if waited and game.follows(old.state) and not (game.pending or game.over):
                draft.selected = old.selected
            self._begin_jobs()
        if self._timing:
            self._timing.keep_up()
        self.changes.announce()

    def _begin_jobs(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        game = self._table.game
        seats = self._table.seats
        if seats[game.to_act] is Control.COMPUTER and not (game.over or seats.watched):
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

    async def _move_for_computer(self, game: Game) -> None:
        from game.screens.play.opponent import computer_move

        move, word = await computer_move(game)
        self._turn.move(move)
        now, draft = self._table.game, self._turn.draft
        if word and now.follows(game.state) and not now.over:
            draft.pencil = draft.in_mind = word
            self.changes.announce()

    def _hint(self) -> None:
        self._turn.offer_hint(lambda: self._start(self._next_hint))

    async def _next_hint(self) -> None:
        from game.study.hints import hinting

        draft = self._turn.draft
        draft.hints = draft.hints or await in_slices(hinting(self._table.game))
        if draft.hints and self._note_hint():
            draft.hints_shown = min(draft.hints_shown + 1, len(draft.hints))
            draft.example = None
            if draft.hint and not draft.entry and draft.selected not in draft.hint.squares:
                draft.selected = None  # or Claim would take a square that the hint is not about

    def _show_example(self) -> None:
        self._turn.offer_hint(lambda: self._start(self._find_example))

    async def _find_example(self) -> None:
        from game.study.hints import Hint, word_through

        game, draft = self._table.game, self._turn.draft
        if (square := draft.selected) is None or not game.board.has_letter(square):
            return
        proof, letter = await in_slices(word_through(game, square)), game.board[square]
        if draft.selected == square and self._note_hint():
            if proof:
                text = say(
                    "This {letter} could be part of {word}.", letter=letter, word=Word(proof.word)
                )
            else:
                text = say("No word comes to mind for this {letter} any more.", letter=letter)
            draft.example = Hint(text, (), proof)

    def _note_hint(self) -> bool:
        self._turn.draft.refuse()
        if entry := self._turn.draft.entry:
            entry.refusal, entry.unlisted = "", []
        return self._turn.note_hint()
