"""The mode that plays the live game: what each tap does. `play_scene` says how it looks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.rules.board import BLANK, Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.game import Game
from game.rules.moves import Allow, Claim, Concede, Move, Pass, Prove, Refute, Resign, Write
from game.rules.proof import Proof
from game.rules.referee import proofs_with
from game.rules.state import Seat
from game.screens.narration import name
from game.screens.scene import Action, Mode, Scene
from game.screens.tasks import in_slices, spawn
from game.ui.kit.dialog import ask
from game.ui.play.draft import Draft, Question
from game.ui.play.opponent import Opponent
from game.ui.play.play_scene import describe

if TYPE_CHECKING:
    from game.ui.app import App


class Play(Mode):
    """Turns input into moves on the table."""

    def __init__(self, app: App) -> None:
        self.app, self.table = app, app.table
        self.draft = Draft(self.game)
        self._opponent = Opponent(self.move)

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.table.game

    def keep_up(self) -> None:
        """Follow the table, which another tab or a link may also have moved on."""
        if self.draft.state is not self.game.state:
            self.draft = Draft(self.game)
        self._opponent.watch(self.game)

    def scene(self) -> Scene:
        return describe(self)

    def leave(self) -> None:
        self._opponent.stop()

    def select(self, square: Square) -> None:
        if not self.game.pending:
            self.escape()
            self.draft.selected = square

    def escape(self) -> None:
        draft = self.draft
        if not draft.question:
            draft.selected = None
        draft.question, draft.choices = None, {}
        draft.refuse()

    def letter(self, letter: str) -> None:
        square = self.draft.selected
        if not self.table.my_move:
            return
        if choices := self.draft.choices:
            if letter in choices:
                self.prove(choices[letter])
        elif self.game.pending:
            self.challenge()
        elif square is None:
            self.draft.refuse("Tap a blank square first, then its letter")
        else:
            self._write(Write(square, letter))

    def move(self, move: Move) -> None:
        """Play a move, or show why it is refused."""
        self._change(partial(self._try, move))

    def _write(self, move: Write) -> None:
        """The commonest move. The player is looking at its square, so that is painted first."""
        before = self.game
        self._commit(partial(self._try, move))
        if self.game.previous is before and self.game.last_move == move and not self.game.over:
            self.draft = Draft(self.game)
            self.app.stage.board.ink(move.square, move.letter, before.to_act)
            self.app.redraw_after_paint()

    def _try(self, move: Move) -> None:
        try:
            self.table.play(move)
        except IllegalMove as error:
            self.draft.refuse(str(error), self._second_chance(move, error))

    def _change(self, change: Callable[[], None]) -> None:
        self._commit(change)
        self.app.redraw()

    def _commit(self, change: Callable[[], None]) -> None:
        if not self.app.keeper.catch_up(self.table):
            before = self.game
            change()
            self.app.keeper.save(self.table)
            self._keep_selection(before)

    def _keep_selection(self, before: Game) -> None:
        """A person may pick their next square while the computer moves."""
        square = self.draft.selected
        if square and before.setup.players[before.to_act].level and not self.game.pending:
            self.draft = Draft(self.game)
            self.draft.selected = square

    def _second_chance(self, move: Move, error: IllegalMove) -> Action | None:
        if isinstance(move, Write) and isinstance(error, DoesNotFit):
            return Action("I have a word", lambda: self._ask(Question(move.square, move.letter)))
        return None

    def _ask(self, question: Question) -> None:
        self.draft.question, self.draft.choices = question, {}
        self.draft.refuse()

    def claim(self) -> None:
        """Claim the selected square."""
        if self.draft.selected:
            self.move(Claim(self.draft.selected))

    def challenge(self) -> None:
        """Ask for the word that answers the claim or the doubt."""
        if pending := self.game.pending:
            letter = self.game.board[pending.square] if pending.kind == "doubt" else BLANK
            self._ask(Question(pending.square, letter))

    def word(self, word: str) -> None:
        game, draft = self.game, self.draft
        if draft.question is None:
            return
        if not word:
            draft.refuse("Type a word first")
            return
        square, letter = draft.question
        try:
            proofs = proofs_with(word, game.board, square, game.lexicon, game.rules, letter)
        except IllegalMove as error:
            draft.refuse(str(error))
            return
        if word in game.lexicon:
            self._place(proofs)
        else:
            allow = Action("Allow it", lambda: self._allow(word, proofs))
            draft.refuse(f"{word} is not in the word list", allow)

    def _allow(self, word: str, proofs: list[Proof]) -> None:
        def allow() -> None:
            question = self.draft.question
            self.move(Allow(word))
            if question and word in self.game.lexicon:
                self._ask(question)
                self._place(proofs)
                self.app.redraw()

        if self.table.against_computer:
            allow()
        else:
            seat = self.game.to_act
            detail = (
                f"{name(self.game, seat)} says that {word} is a word."
                " If you agree, it counts for both of you for the rest of this game."
            )
            self._consent(1 - seat, f"allow {word}?", detail, "Allow the word", allow)

    def _place(self, proofs: list[Proof]) -> None:
        if len(proofs) == 1:
            self.prove(proofs[0])
        elif question := self.draft.question:
            self.draft.choices = {proof.letters[question.square]: proof for proof in proofs}
            self.draft.refuse()

    def prove(self, proof: Proof) -> None:
        """Make the move that the word was wanted for."""
        if pending := self.game.pending:
            self.move(Refute(proof) if pending.kind == "claim" else Prove(proof))
        elif question := self.draft.question:
            self.move(Write(*question))

    def pass_turn(self) -> None:
        """Pass."""
        self._give_up_turn(Pass(), "Two passes in a row end the game.")

    def concede(self) -> None:
        """Concede the doubted letter."""
        self._give_up_turn(Concede(), "Conceding counts as a pass, and two in a row end the game.")

    def _give_up_turn(self, move: Move, warning: str) -> None:
        if self.game.replay(move).over:
            self._confirm("End the game?", warning, "End the game", lambda: self.move(move))
        else:
            self.move(move)
            self.app.stage.board.focus()

    def resign(self) -> None:
        """Resign for the player to act, after asking."""
        seat = self.game.to_act
        question = f"{name(self.game, seat)}, resign this game?"
        detail = f"{name(self.game, 1 - seat)} wins, whatever the score."
        self._confirm(question, detail, "Resign", lambda: self.move(Resign()))

    def undo(self) -> None:
        """Step back, with the opponent's consent where the rules ask for it."""
        seat = self.table.undo_consent
        if seat is None:
            self._change(self._step_back)
        else:
            detail = "A claim, an answer or the end of a game is taken back only if you both agree."
            undo = partial(self._change, self._step_back)
            self._consent(seat, "allow the undo?", detail, "Agree", undo)

    def _step_back(self) -> None:
        self.table.undo()
        self.draft = Draft(self.game)
        self.draft.undone = True

    def redo(self) -> None:
        """Step forward again."""
        self._change(self.table.redo)

    def _consent(
        self, seat: Seat, question: str, detail: str, yes: str, run: Callable[[], None]
    ) -> None:
        question = f"{name(self.game, seat)}, do you {question}"
        ask(question, detail, yes, self._while_current(run), no="Refuse", facing=seat)

    def _confirm(self, question: str, detail: str, yes: str, run: Callable[[], None]) -> None:
        ask(question, detail, yes, self._while_current(run))

    def _while_current(self, run: Callable[[], None]) -> Callable[[], None]:
        """An answer counts only for the position that it was asked about."""
        asked = self.game.state

        def answer() -> None:
            if self.game.state is asked:
                run()
            else:
                self.app.notify("The game has moved on since that was asked.")
            self.app.stage.board.focus()

        return answer

    def hint(self) -> None:
        """Show the next step of a hint."""
        spawn(self._next_hint(self.draft))

    async def _next_hint(self, draft: Draft) -> None:
        from game.study.hints import hinting

        if not draft.hints:
            barred = tuple(filter(self.table.barred, self.game.board.blanks()))
            draft.hints = await in_slices(hinting(self.game, barred))
        if draft is self.draft and draft.hints:
            draft.hints_shown = min(draft.hints_shown + 1, len(draft.hints))
            draft.refuse()
            self._change(self.table.note_hint)
