"""What each input does to the live game: letters, claims, answers, consent and undo."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from game.rules.board import BLANK, Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.game import Game
from game.rules.moves import (
    Accept,
    Allow,
    Claim,
    Concede,
    Decline,
    Move,
    Pass,
    Prove,
    Refute,
    Resign,
    Write,
)
from game.rules.proof import Proof
from game.screens.play.draft import Draft
from game.screens.play.other_seat import question
from game.screens.question import Question
from game.screens.scene import Action
from game.screens.stage.wide_words import WideWords
from game.screens.stage.word_entry import WordEntry
from game.screens.wording.names import about, name
from game.table import requests
from game.table.seats import Request
from game.table.table import Table
from game.table.tested_squares import why_barred
from game.table.undo import redo, undo_request
from game.text import later, say, sentences


class Turn:
    """Turns input into moves. `draft` holds what has been done toward the next one."""

    def __init__(
        self,
        table: Table,
        wide: WideWords,
        background: Callable[[Coroutine[Any, Any, None]], object],
    ) -> None:
        self.table = table
        self._wide, self._background = wide, background
        self.draft = Draft(table.game)  # `Play` replaces it whenever the game moves on

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def question(self) -> Question | None:
        """What a person here must answer before anything else."""
        draft, request = self.draft, self.table.request
        if draft.question or not request or request.kind == "rematch":
            return draft.question
        if 1 - request.by in self.table.here and request not in draft.requests:
            draft.requests[request] = question(self.table, request)
        return draft.requests.get(request)

    def select(self, square: Square) -> None:
        """Choose the square for the next move."""
        if not self.game.pending:
            self.escape()
            draft = self.draft
            draft.selected, draft.pencil, draft.begun = square, None, True

    def escape(self) -> None:
        """Step back from whatever was begun last."""
        draft = self.draft
        if not draft.entry:
            draft.selected = None
        draft.entry, draft.choices = None, {}
        draft.refuse()

    def letter(self, letter: str) -> None:
        """Write a letter, or begin or place a word with it."""
        draft, game = self.draft, self.game
        if not self.table.my_move:
            return
        if not set(letter) <= set(game.lexicon.alphabet):
            draft.refuse(say("{letter} is not a letter of this game’s words", letter=letter))
        elif draft.choices:
            if letter in draft.choices:
                self._prove(draft.choices[letter])
        elif game.pending:
            self.challenge()
            self.typed(letter)
        elif len(letter) > 1:  # such as ß or œ
            spelt = say("That is spelt {letters} here. Write one letter at a time.", letters=letter)
            draft.refuse(spelt)
        elif draft.selected is None:
            draft.refuse(say("Tap a square first, then its letter"))
        else:
            self.move(Write(draft.selected, letter))

    def move(self, move: Move, in_mind: Proof | None = None) -> None:
        """Play a move, or show why it is refused."""
        try:
            self.table.play(move, in_mind=in_mind)
        except DoesNotFit as error:
            assert isinstance(move, Write)
            ask = Action(say("I have a word"), partial(self._ask_word, move.square, move.letter))
            self.draft.refuse(sentences(str(error), self.cost_of_a_claim(move.square)), ask)
        except IllegalMove as error:
            self.draft.refuse(str(error))

    def cost_of_a_claim(self, square: Square) -> str:
        """What a refused letter means for claiming its square, if one was refused there."""
        if self.table.barred(square):
            return why_barred(square)
        tested = self.table.tested(square)
        return say("Claiming {square} now counts as a hint", square=square) if tested else ""

    def offer_hint(self, show: Callable[[], None]) -> None:
        """Show a hint. Ask first if it would be what keeps this game from being rated."""
        if self.rated:
            detail = say("With a hint, this game will not count for your rating.")
            self._ask(say("Take a hint?"), detail, say("Take the hint"), show)
        else:
            show()

    @property
    def rated(self) -> bool:
        """Whether the game counts for a rating so far."""
        return self.game.setup.against_computer and not self.game.setup.helped

    def claim(self) -> None:
        """Claim the selected square."""
        if self.draft.selected:
            self.move(Claim(self.draft.selected))

    def challenge(self) -> None:
        """Ask for the word that answers the claim or the doubt."""
        if self.draft.choices:
            self.draft.choices = {}
        elif pending := self.game.pending:
            letter = self.game.board[pending.square] if pending.kind == "doubt" else BLANK
            self._ask_word(pending.square, letter)

    def _ask_word(self, square: Square, letter: str) -> None:
        self.draft.entry = WordEntry(self.game, square, letter)
        if not self.game.pending:
            self.draft.hints_shown = 0  # they were about another move
        self.draft.refuse()

    def submit(self) -> None:
        """Try the typed word. One that the list lacks waits for the wide list, if there is one."""
        draft, entry = self.draft, self.draft.entry
        if not entry or draft.choices:
            return
        if self._wide.missing and entry.word.isalpha() and entry.word not in self.game.lexicon:
            earlier, draft.looking_up = draft.looking_up, entry.word
            if not earlier:
                self._background(self._look_up(draft))
        else:
            self._place(entry.proofs(self._wide.words))

    async def _look_up(self, draft: Draft) -> None:
        try:
            await self._wide.load()
        finally:
            word, draft.looking_up = draft.looking_up, ""
        entry = draft.entry
        if self.draft is draft and entry and entry.word == word and not self.question:
            self._place(entry.proofs(self._wide.words))
            if self._wide.missing and entry.unlisted:
                offline = say("The list of rare words could not be fetched. Try again.")
                entry.refusal = sentences(entry.refusal, offline)

    def _place(self, proofs: list[Proof]) -> None:
        if len(proofs) == 1:
            self._prove(proofs[0])
        elif entry := self.draft.entry:
            self.draft.choices = {proof.letters[entry.square]: proof for proof in proofs}

    def _prove(self, proof: Proof) -> None:
        pending, entry = self.game.pending, self.draft.entry
        if proof.word not in self.game.lexicon and not self.table.waits_for_words:
            self.draft.entry = None  # or it would be tried again, once the word is allowed
            if not self.table.play(Allow(proof.word), wide=True):
                return
        if pending:
            self.move(Refute(proof) if pending.kind == "claim" else Prove(proof))
        elif entry:
            self.move(Write(entry.square, entry.letter), proof)

    def allow(self) -> None:
        """Ask to count the word that the list lacks."""
        if (entry := self.draft.entry) and entry.unlisted:
            self._attempt(
                partial(requests.ask, self.table, Request("allow", self.game.to_act, entry.word))
            )

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except IllegalMove as error:
            self.draft.refuse(str(error))

    def try_again(self, entry: WordEntry) -> None:
        """Play a typed word that has just been allowed."""
        self._ask_word(entry.square, entry.letter)
        self.typed(entry.word)
        self.submit()

    def typed(self, text: str) -> None:
        """The word field changed."""
        if self.draft.entry:
            self.draft.entry.type(text)
            self.draft.refuse()

    def accept(self) -> None:
        """Let the claim stand. If a word is typed, ask first: Enter may have been meant."""
        if not self._drops_word(say("Accept the claim"), partial(self.move, Accept())):
            self.move(Accept())

    def concede(self) -> None:
        concede = partial(self._give_up_turn, Concede())
        if not self._drops_word(say("Concede"), concede):
            concede()

    def _drops_word(self, yes: str, run: Callable[[], None]) -> bool:
        entry = self.draft.entry
        if not (entry and entry.word):
            return False
        if entry.refusal:
            detail = say("A word that fails costs nothing, so you may try another.")
        else:
            detail = say("To play your word, go back and press Enter.")
        self._ask(say("Give up on {word}?", word=entry.word), detail, yes, run)
        return True

    def pass_turn(self) -> None:
        """Offer to stop, or agree to."""
        (self.move if self.game.state.offered else self._give_up_turn)(Pass())

    def play_on(self) -> None:
        """Decline the offer to stop. If no letter fits, that ends the game, as on paper."""
        over = self.game.state.offered and not (self.table.waits_for_words or self.game.letter_fits)
        self.move(Pass() if over else Decline())

    def _give_up_turn(self, move: Move) -> None:
        try:
            ends = self.game.replay(move).over
        except IllegalMove:
            ends = False  # `move` says why
        if ends:
            warning = say("A conceded letter counts as an offer to stop.")
            self._ask(say("End the game?"), warning, say("End the game"), partial(self.move, move))
        else:
            self.move(move)

    def resign(self) -> None:
        """Resign for the player to act, after asking."""
        game = self.game
        if self.table.my_move:
            asking = later("Resign this game?"), later("{name}, resign this game?")
            detail = say("{name} wins, whatever the score.", name=name(game, 1 - game.to_act))
            resign = partial(self.move, Resign())
            self._ask(about(game, game.to_act, *asking), detail, say("Resign"), resign)

    def undo(self) -> None:
        """Step back, with the opponent's consent where the rules ask for it."""
        if request := undo_request(self.table):
            requests.ask(self.table, request)

    def redo(self) -> None:
        self._attempt(partial(redo, self.table))

    def _ask(self, title: str, detail: str, yes: str, run: Callable[[], None]) -> None:
        """An answer counts once, and only for the position that it was asked about."""
        draft = self.draft

        def answer(*, agreed: bool) -> None:
            if draft is self.draft and draft.question is asked and not self.table.overtaken():
                draft.question = None
                if agreed:
                    run()

        agree, refuse = partial(answer, agreed=True), partial(answer, agreed=False)
        draft.question = asked = Question(
            title, detail, yes, agree, say("Cancel"), refuse, self.game.to_act
        )
