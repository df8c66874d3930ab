"""What each input does to the live game: letters, claims, answers, consent and undo."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.rules.board import BLANK, Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.fitting import has_proof
from game.rules.game import Game
from game.rules.moves import Allow, Claim, Decline, Move, Pass, Prove, Refute, Write
from game.rules.proof import Proof, placed
from game.screens.play.draft import Draft
from game.screens.play.other_seat import question
from game.screens.play.pencil import own_words, word_for, writable
from game.screens.question import Question
from game.screens.screen import Screen
from game.screens.stage.wide_words import FetchWide, WideWords
from game.screens.stage.word_entry import WordEntry
from game.screens.wording.names import about, name
from game.table import requests
from game.table.seats import Request
from game.table.table import Table
from game.table.undo import redo, undo_request
from game.text import later, say, sentences


class Turn(Screen):
    """Turns input into moves. `draft` holds what has been done toward the next one."""

    def __init__(self, table: Table, wide_words: FetchWide) -> None:
        super().__init__()
        self.table, self._wide = table, WideWords(table.game, wide_words)
        self.draft = Draft(table.game)  # `Play` replaces it whenever the game moves on

    @property
    def covered(self) -> bool:
        """Whether the game is paused, so that nothing may show its board or move on it."""
        return self.table.paused and self.table.timed

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def question(self) -> Question | None:
        """What a person here must answer before anything else."""
        draft, request = self.draft, self.table.request
        if draft.question or not request or request.kind == "rematch":
            return draft.question
        if not (draft.entry and self.table.remote):  # their next Enter would answer it unread
            self.read_request()
        return draft.requests.get(request)

    def read_request(self) -> None:
        """Show the open request, if it is for a person here."""
        request, shown = self.table.request, self.draft.requests
        if request and 1 - request.by in self.table.here and request not in shown:
            shown[request] = question(self.table, request)

    @property
    def noted(self) -> list[Proof]:
        """The words in mind that show on this screen."""
        if self.draft.noted is None:
            self.draft.noted = own_words(self.table)
        return self.draft.noted

    def select(self, square: Square) -> None:
        """Choose the square for the next move. The arrow keys leave a word in pencil as it is."""
        draft = self.draft
        if not (self.game.pending or draft.entry or self.covered):
            draft.selected, draft.pencil, draft.begun = square, None, True
            draft.refusal = ""

    def tap(self, square: Square) -> None:
        """Write a pencilled letter, or else choose the square."""
        draft, game, entry = self.draft, self.game, self.draft.entry
        if game.pending or self.covered:
            return
        word = entry.pencilled if entry else draft.idea
        if word is None or square not in word.letters:
            self.escape()
            self.select(square)
        elif not entry and len(word.word) == 1:
            self.move(Write(square, word.word))
        elif square not in writable(word, game):
            if game.board[square] == BLANK:
                draft.refusal = placed(word, game.board, square, game.rules).why
        elif entry:
            entry.square, entry.meant, draft.selected = square, word, square
            self.submit()
        else:
            self.move(Write(square, word.letters[square]), word)

    def escape(self) -> None:
        """Step back from whatever was begun last."""
        draft = self.draft
        if not draft.entry:
            draft.selected = None
        draft.entry = draft.idea = None
        draft.refusal = ""

    def letter(self, letter: str) -> None:
        """Write a letter, or begin a word with it."""
        draft, game = self.draft, self.game
        if not self.table.my_move or self.covered:
            return
        if not set(letter) <= set(game.lexicon.alphabet):
            draft.refusal = say("{letter} is not a letter of this game’s words", letter=letter)
        elif game.pending:
            self.challenge()
            self.typed(letter)
        elif len(letter) > 1:  # such as ß or œ
            spelt = say("That is spelt {letters} here. Write one letter at a time.", letters=letter)
            draft.refusal = spelt
        elif draft.selected is None:
            draft.refusal = say("Tap a square first, then its letter")
        else:
            words = [*self.noted, draft.idea] if draft.idea and draft.idea.word[1:] else self.noted
            self.move(Write(draft.selected, letter), word_for(words, game, draft.selected, letter))

    def move(self, move: Move, in_mind: Proof | None = None) -> None:
        """Play a move, or show why it is refused."""
        with self._refusing(move):
            self.table.play(move, in_mind=in_mind)

    @contextmanager
    def _refusing(self, move: Move | None = None) -> Iterator[None]:
        try:
            yield
        except IllegalMove as error:
            why = str(error)
            if isinstance(error, DoesNotFit) and isinstance(move, Write):
                advice = say("If you have a word, press Word")
                why = sentences(why, advice, self.cost_of_a_claim(move.square))
            self.draft.refusal = why

    def cost_of_a_claim(self, square: Square) -> str:
        """What a refused letter or word, or Ideas, means for a claim on the square."""
        if self.table.barred(square):
            return self.table.why_barred(square)
        tested = self.table.tested(square)
        return say("Claiming {square} now counts as a hint", square=square) if tested else ""

    def claim(self) -> None:
        """Claim the selected square."""
        if self.draft.selected:
            self.move(Claim(self.draft.selected))

    def challenge(self) -> None:
        """Ask for the word that answers the claim or the doubt."""
        if pending := self.game.pending:
            letter = self.game.board[pending.square] if pending.kind == "doubt" else BLANK
            self._ask_word(pending.square, letter)

    def word(self) -> None:
        """Ask for the word that the chosen square's letter is to be written for."""
        square = self.draft.selected
        if square and self.table.my_move and not self.game.pending:
            self.draft.hints_shown, self.draft.idea = 0, None  # they were about another move
            self._ask_word(square, BLANK)

    def _ask_word(self, square: Square, letter: str) -> None:
        self.draft.entry = entry = WordEntry(self.game, square, letter)
        if noted := word_for(self.noted, self.game, square, letter):
            entry.fill(noted)
        self.draft.refusal = ""

    def submit(self) -> None:
        """Try the typed word. One that the list lacks waits for the wide list, if there is one."""
        draft, entry = self.draft, self.draft.entry
        if not entry or self.covered:
            return
        draft.refusal = ""
        listed = entry.word in self.game.word_list or entry.word in self.game.lexicon
        whole = entry.word.isalpha() and len(entry.word) >= self.game.rules.min_word
        if self._wide.missing and whole and not listed:
            if not self.game.pending:  # the wait itself tells that the list lacks the word
                self.table.note_test(entry.square)
            earlier, draft.looking_up = draft.looking_up, entry.word
            if not earlier:
                self.background(self._look_up(draft))
        else:
            self._try(entry)

    async def _look_up(self, draft: Draft) -> None:
        try:
            await self._wide.load()
        finally:
            word, draft.looking_up = draft.looking_up, ""
        entry = draft.entry
        if self.draft is draft and entry and entry.word == word and not self.question:
            self._try(entry)
            if self._wide.missing and entry.unlisted:
                offline = say("The list of rare words could not be fetched. Try again.")
                entry.refusal = sentences(entry.refusal, offline)

    def _try(self, entry: WordEntry) -> None:
        if proof := entry.submit(self._wide.real):
            self._prove(proof, entry.square)
        elif entry.unknown and not self.game.pending and self.table.note_test(entry.square):
            entry.refusal = sentences(entry.refusal, self.cost_of_a_claim(entry.square))

    def _prove(self, proof: Proof, square: Square) -> None:
        game, letter = self.game, proof.letters[square]
        # Allowing a wide word shows it to the opponent, so a letter does without that if it can.
        wide = proof.word not in game.lexicon and not self.table.waits_for_words
        if wide and (game.pending or not _can_write(game, square, letter)):
            self.draft.entry = None  # or it would be tried again, once the word is allowed
            if not self.table.play(Allow(proof.word), wide=True):
                return
        if game.pending:
            self.move(Refute(proof) if game.pending.kind == "claim" else Prove(proof))
        else:
            self.move(Write(square, letter), proof)

    def allow(self) -> None:
        """Ask to count the word that the list lacks."""
        if (entry := self.draft.entry) and entry.unlisted:
            with self._refusing():
                requests.ask(self.table, Request("allow", self.game.to_act, entry.word))

    def try_again(self, entry: WordEntry) -> None:
        """Play a typed word that has just been allowed."""
        self.draft.entry = again = WordEntry(self.game, entry.square, entry.letter)
        again.type(entry.word)
        again.meant = entry.meant
        self.submit()

    def typed(self, text: str) -> None:
        """The word field changed."""
        if self.draft.entry:
            self.draft.entry.type(text)
            self.draft.refusal = ""

    def play_on(self) -> None:
        """Decline the offer to stop. If no letter fits, that ends the game, as on paper."""
        over = self.game.state.offered and not (self.table.waits_for_words or self.game.letter_fits)
        self.move(Pass() if over else Decline())

    def resign(self) -> None:
        """Resign after asking: for the player to act, or for this device's at any time."""
        game, table, draft = self.game, self.table, self.draft
        seat = table.remote.pairing.seat if table.remote else game.to_act

        def answer(*, agreed: bool) -> None:
            """It counts once, and only for the position that it was asked about."""
            if draft is self.draft and draft.question and not table.overtaken():
                draft.question = None
                if agreed:
                    requests.resign(table)

        if seat in table.here and not game.over:
            title = about(
                game, seat, later("Resign this game?"), later("{name}, resign this game?")
            )
            detail = say("{name} wins, whatever the score.", name=name(game, 1 - seat))
            yes, no = partial(answer, agreed=True), partial(answer, agreed=False)
            draft.question = Question(title, detail, say("Resign"), yes, say("Cancel"), no, seat)

    def undo(self) -> None:
        """Step back, with the opponent's consent where the rules ask for it."""
        if request := undo_request(self.table):
            requests.ask(self.table, request)

    def redo(self) -> None:
        with self._refusing():
            redo(self.table)


def _can_write(game: Game, square: Square, letter: str) -> bool:
    bluffable = game.rules.bluffing and len(game.board.blanks()) > 1
    return bluffable or has_proof(game.board, square, game.lexicon, game.rules, letter)
