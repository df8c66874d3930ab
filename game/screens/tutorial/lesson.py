"""What every lesson has. The coach plays by the real rules, which are Short's."""

from game.rules.board import BLANK, Board, Square
from game.rules.errors import IllegalMove
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.moves import Write
from game.rules.presets import SHORT
from game.rules.proof import Proof
from game.screens.scene import Action, Scene
from game.screens.screen import Screen
from game.screens.stage.practice_game import practice_game
from game.screens.stage.room import with_room
from game.screens.stage.wide_words import WideWords
from game.study.lesson_boards import LessonBoards
from game.text import say, sentences
from game.words.child_words import for_children
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked
from game.work import finish


class Lesson(Screen):
    """One thing to do. It ends in a verdict, which is a pass or a reason to try again."""

    square_is_given = False  # then the learner cannot choose another

    def __init__(self, boards: LessonBoards, lexicon: Lexicon, wide: WideWords) -> None:
        super().__init__()
        self.boards, self.lexicon, self.wide = boards, lexicon, wide
        self.selected: Square | None = None
        self.refusal = ""
        self.hinted = False
        self.passed: bool | None = None  # None until the verdict
        self.game = self.start()

    def start(self) -> Game:
        """The position that the learner is given."""
        raise NotImplementedError

    def task(self) -> Scene:
        """What to show until the verdict."""
        raise NotImplementedError

    def verdict(self) -> Scene:
        """What to show once the lesson is passed or failed."""
        raise NotImplementedError

    def scene(self) -> Scene:
        scene = self.task()._replace(selected=self.selected)
        if not self.square_is_given and (square := self.blank()):
            scene = with_room(scene, square, in_question=False)
        if self.refusal:
            return scene._replace(detail=self.refusal, problem=True, reason="")
        return scene

    def select(self, square: Square) -> None:
        if not self.square_is_given:
            self.selected, self.refusal = square, ""

    def escape(self) -> None:
        if not self.square_is_given:
            self.selected, self.refusal = None, ""

    def game_on(self, board: Board, first: int = 0) -> Game:
        """A game of Short on a small board."""
        return practice_game(board, self.lexicon, SHORT.rules, first)

    def blank(self) -> Square | None:
        """The selected square, if it is blank."""
        return self.selected if self.selected and self.game.board[self.selected] == BLANK else None

    def proof(self, square: Square, letter: str = BLANK) -> Proof | None:
        """The coach's word for a square. It is one that is fit for a child."""
        words = for_children(finish(removing_blocked(self.lexicon)))
        return finish(proving(self.game.board, square, words, self.game.rules, letter))

    def written(self, letter: str) -> Game | None:
        """The game after a letter on the selected square. A refusal is shown instead."""
        if (square := self.blank()) is None:
            self.refusal = say("Tap a square that has nothing in it.")
            return None
        try:
            return self.game.play(Write(square, letter))
        except IllegalMove as error:
            if proof := self.proof(square):
                advice = say("Try {letter}.", letter=proof.letters[square])
            else:
                advice = say("Perhaps it must stay empty.")
            self.refusal = sentences(str(error), advice)
            return None

    def hint(self) -> None:
        """Give the answer away."""
        self.hinted, self.refusal = True, ""

    def hint_action(self) -> Action:
        spent = say("That was the last hint.") if self.hinted else ""
        return Action(say("Hint"), self.hint, disabled=spent, icon="hint")
