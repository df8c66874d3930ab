"""The tutorial's lessons, in order."""

from functools import partial

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Refute
from game.rules.presets import CLASSIC
from game.screens.scene import Action, Scene, Slot
from game.screens.stage.flags import hinted
from game.screens.stage.practice_game import practice_game
from game.screens.stage.room import showing_room
from game.screens.stage.word_entry import WordEntry
from game.screens.tutorial import verdicts
from game.screens.tutorial.lesson import Lesson
from game.study.lesson_boards import EMPTY
from game.study.reasons import is_empty
from game.text import Word, say


class Writing(Lesson):
    """Any letter that fits, anywhere."""

    def start(self) -> Game:
        return self.game_on(self.boards.writing.board)

    def task(self) -> Scene:
        square, (word, suggested, _) = self.blank(), self.boards.writing.proof
        if square is None:
            detail = say(
                "Take turns to write letters, and score by spotting squares that can take none."
                " Tap the marked square."
            )
        elif square == suggested:
            detail = say(
                "Now tap a letter that some word could put there: {letter} for {word}.",
                letter=word[0],
                word=Word(word),
            )
        else:
            detail = say("Now tap a letter that some word could put there, across or down.")
        flags = {} if square else {suggested: hinted()}
        return Scene(self.game, say("Write a letter"), detail, flags=flags, keys_live=bool(square))

    def letter(self, letter: str) -> None:
        if (after := self.written(letter)) and (square := self.selected):
            example = self.boards.writing.proof
            as_told = (square, letter) == (example.start, example.word[0])
            proof = example if as_told else self.proof(square, letter)
            self.verdict, self.passed = partial(verdicts.letter_fits, after, letter, proof), True


class Claiming(Lesson):
    """One of three blanks is empty."""

    def start(self) -> Game:
        return self.game_on(self.boards.claiming)

    def task(self) -> Scene:
        detail = say(
            "A square is empty if no word could put a letter on it, across or down."
            " Tap the empty one, then Claim."
        )
        return self._asking(say("Find the empty square"), detail)

    def _asking(self, headline: str, detail: str) -> Scene:
        reason = "" if self.blank() else say("Tap a square that has nothing in it.")
        actions: dict[Slot, Action] = {
            "hint": self.hint_action(),
            "first": Action(say("Claim"), self._claim, primary=True, disabled=reason),
        }
        scene = Scene(self.game, headline, detail, reason=reason, actions=actions)
        if not self.hinted:
            return scene
        detail = is_empty(self.game.board, EMPTY, self.game.rules)
        return scene._replace(detail=detail, flags={EMPTY: hinted()})

    def letter(self, letter: str) -> None:
        self.refusal = say("No letter this time. Tap the empty square, then Claim.")

    def _claim(self) -> None:
        if (square := self.blank()) is None:
            return
        claimed, self.refusal = self.game.play(Claim(square)), ""
        if proof := self.proof(square):
            self.verdict = partial(verdicts.not_empty, claimed.play(Refute(proof)), square, proof)
        else:
            self._accepted(claimed.play(Accept()))

    def _accepted(self, game: Game) -> None:
        self.verdict, self.passed = partial(verdicts.claim_stands, game), True


class Challenging(Lesson):
    """The coach claims a square that many words fit."""

    _entry: WordEntry | None = None

    def start(self) -> Game:
        board, self._answer = self.boards.challenging
        return self.game_on(board, first=1).play(Claim(self._answer.start))

    def task(self) -> Scene:
        square = self._answer.start
        if self._entry is None:
            answers = (
                Action(say("Accept"), self._accept, note=say("the coach keeps the point")),
                Action(say("Challenge"), self._challenge, True, note=say("show a word, score 2")),
            )
            detail = say("The coach claims that no word puts a letter on {square}.", square=square)
            scene = Scene(self.game, say("Answer a claim"), detail, answers=answers)
            return showing_room(scene, square)
        if self.hinted:
            detail = say("Try {word}.", word=Word(self._answer.word))
        else:
            detail = say(
                "Type a word that puts a letter on {square}. It must take in the letters next to"
                " it, with no other letter touching its ends.",
                square=square,
            )
        enter = Action(say("Enter"), self.submit, primary=True)
        actions: dict[Slot, Action] = {"hint": self.hint_action(), "first": enter}
        return self._entry.over(Scene(self.game, say("Show your word"), detail, actions=actions))

    def select(self, square: Square) -> None:
        """The claim awaits its answer, so no square can be chosen."""

    def hint(self) -> None:
        super().hint()
        if self._entry:
            self._entry.refusal = ""

    def letter(self, letter: str) -> None:
        self._challenge()
        self.typed(letter)

    def typed(self, text: str) -> None:
        if self._entry:
            self._entry.type(text)

    def submit(self) -> None:
        if self._entry and (proofs := self._entry.proofs()):
            after = self.game.play(Refute(proofs[0]))
            self.verdict, self.passed = partial(verdicts.challenge_won, after, proofs[0]), True

    def _challenge(self) -> None:
        self._entry = WordEntry(self.game, self._answer.start)

    def _accept(self) -> None:
        self.verdict = partial(verdicts.wrong_claim_accepted, self.game.play(Accept()))


class Ending(Claiming):
    """Two blanks, of which one is empty: the order of a turn decides the game."""

    def start(self) -> Game:
        return self.game_on(self.boards.ending)

    def task(self) -> Scene:
        headline = say("Win the game")
        if self.game.previous is None:
            detail = say("Two squares are left. In a turn you claim first, then write. Claim one.")
            return self._asking(headline, detail)
        detail = say("A claim does not end your turn. Now fill the last square with a letter.")
        return Scene(self.game, headline, detail, keys_live=self.blank() is not None)

    def _accepted(self, game: Game) -> None:
        self.game, self.selected = game, game.board.blanks()[0]

    def letter(self, letter: str) -> None:
        if (after := self.written(letter)) is None:
            return
        if after.over:
            self.verdict, self.passed = partial(verdicts.won, after), True
        else:
            self.verdict = partial(verdicts.lost, after.play(Claim(EMPTY)).play(Accept()))


class Classic(Lesson):
    """The one way in which the paper game differs. There is nothing to do but look."""

    def start(self) -> Game:
        board, proof = self.boards.classic
        game = practice_game(board, self.lexicon, CLASSIC.rules)
        self.verdict, self.passed = partial(verdicts.classic_differs, game, proof), True
        return game


LESSONS = (Writing, Claiming, Challenging, Ending, Classic)
