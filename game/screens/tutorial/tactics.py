"""The lessons on why a letter matters: it can give a square away, or set a trap."""

from functools import partial

from game.rules.game import Game
from game.rules.moves import Accept, Claim, Write
from game.rules.proof import Proof
from game.screens.scene import Action, Scene
from game.screens.stage.flags import hinted
from game.screens.tutorial.lesson import Lesson
from game.screens.tutorial.lessons import Challenging
from game.study.lesson_boards import AT_STAKE, CORNER
from game.text import Word, say


def _key(lesson: Lesson, letter: str, word: str) -> Action:
    return Action(letter, partial(lesson.letter, letter), note=say("for {word}", word=word))


class GivingAway(Lesson):
    """Two letters fit the corner, and one of them leaves no word for the next square."""

    square_is_given = True

    def start(self) -> Game:
        self.selected = CORNER
        return self.game_on(self.boards.giving_away.board)

    def task(self) -> Scene:
        one, other = sorted(self.boards.giving_away[1:])
        detail = say(
            "{one} and {other} both fit down. Choose the letter that still leaves a word across,"
            " or the coach can claim {square}.",
            one=Word(one),
            other=Word(other),
            square=AT_STAKE,
        )
        headline, flags = say("Don’t give a square away"), {AT_STAKE: hinted()}
        answers = _key(self, one[0], one), _key(self, other[0], other)
        return Scene(self.game, headline, detail, flags=flags, answers=answers)

    def letter(self, letter: str) -> None:
        _, safe, careless = self.boards.giving_away
        if self.passed is not None or letter not in (safe[0], careless[0]):
            return
        self.game = self.game.play(Write(CORNER, letter))
        self.passed = self.proof(AT_STAKE) is not None
        if not self.passed:
            self.game = self.game.play(Claim(AT_STAKE)).play(Accept())

    def verdict(self) -> Scene:
        if proof := self.proof(AT_STAKE):
            word = Word(proof.word)
            detail = say("{word} still fits, so the coach has nothing to claim.", word=word)
            return Scene(self.game, say("A safe letter"), detail, proof=proof)
        letter = self.game.board[CORNER]
        detail = say(
            "After your {letter} no word fits across. Look both ways first.", letter=letter
        )
        return Scene(self.game, say("The coach takes a point"), detail)


class Trap(Challenging):
    """The learner writes a letter that looks hopeless, and the coach falls for it."""

    def start(self) -> Game:
        board, self.selected, self.answer = self.boards.trap
        self.square = self.selected.step("across", 1)
        return self.game_on(board)

    def task(self) -> Scene:
        if self.game.pending:
            return super().task()
        square = self.boards.trap.square
        detail = say(
            "Write {letter} on {square}. The row will look hopeless, but you are thinking of"
            " {word}.",
            letter=self.answer.letters[square],
            square=square,
            word=Word(self.answer.word),
        )
        key = _key(self, self.answer.letters[square], self.answer.word)._replace(primary=True)
        return Scene(self.game, say("Set a trap"), detail, proof=self.answer, answers=(key,))

    def letter(self, letter: str) -> None:
        square = self.boards.trap.square
        if self.game.pending:
            super().letter(letter)
        elif letter == self.answer.letters[square]:
            self.game = self.game.play(Write(square, letter)).play(Claim(self.square))
            self.selected, self.hinted = None, True

    def won(self, proof: Proof) -> Scene:
        detail = say("The longer the word, and the odder its letters, the better the trap.")
        return Scene(self.game, say("Your trap worked"), detail, proof=proof)
