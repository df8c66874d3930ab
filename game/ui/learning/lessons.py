"""The tutorial's lessons, each a mode on a small board. The coach plays by the real rules."""

from collections.abc import Callable

from game.rules.board import BLANK, Board, Square
from game.rules.empty_squares import why_empty
from game.rules.errors import IllegalMove
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Refute, Write
from game.rules.proof import Proof
from game.screens.flags import ASKED, HINTED
from game.screens.scene import Action, Mode, Scene, Sentence, Slot, Word
from game.study.puzzles import practice_game, refuted
from game.words.lexicon import Lexicon
from game.work import finish


class Lesson(Mode):
    """One thing to do. It ends in a verdict, which is a pass or a reason to try again."""

    rows = ""
    first = 0

    def __init__(self, words: Lexicon, enter_word: Callable[[], None]) -> None:
        """The coach shows only these words."""
        self.words, self.enter_word = words, enter_word
        self.game = practice_game(Board.parse(self.rows.replace(" ", "\n")), self.first)
        self.selected: Square | None = None
        self.refusal = ""
        self.hinted = False
        self.verdict: Scene | None = None
        self.passed = False

    def task(self) -> Scene:
        """What to show until the verdict."""
        raise NotImplementedError

    def scene(self) -> Scene:
        scene = self.task()._replace(selected=self.selected)
        return scene._replace(detail=self.refusal, problem=True) if self.refusal else scene

    def select(self, square: Square) -> None:
        self.selected, self.refusal = square, ""

    def escape(self) -> None:
        self.selected, self.refusal = None, ""

    def _blank(self) -> Square | None:
        return self.selected if self.selected and self.game.board[self.selected] == BLANK else None

    def _proof(self, square: Square, letter: str = BLANK) -> Proof | None:
        return finish(proving(self.game.board, square, self.words, self.game.rules, letter))

    def _written(self, letter: str) -> Game | None:
        """The game after a letter on the selected square. A refusal is shown instead."""
        if (square := self._blank()) is None:
            self.refusal = "Tap a blank square first, then its letter."
            return None
        try:
            return self.game.play(Write(square, letter))
        except IllegalMove as error:
            proof = self._proof(square)
            advice = f"Try {proof.letters[square]}." if proof else "Perhaps it is empty."
            self.refusal = f"{error}. {advice}"
            return None

    def _hint(self) -> Action:
        def give() -> None:
            self.hinted, self.refusal = True, ""

        return Action("Hint", give, enabled=not self.hinted, icon="hint")


class Writing(Lesson):
    """Any letter that fits, anywhere."""

    rows = "..... .AM.. ..... ....."
    _SUGGESTED = Square(0, 1)

    def task(self) -> Scene:
        square = self._blank()
        detail: Sentence | str
        if square is None:
            detail = (
                "Take turns to write letters, and score by spotting squares that can take none."
                " Tap the ring."
            )
        elif square == self._SUGGESTED:
            detail = ("Now tap a letter that some word could put there: G for ", Word("GAME"), ".")
        else:
            detail = f"Now tap a letter that some word could put on {square}, across or down."
        flags = {} if square else {self._SUGGESTED: HINTED}
        return Scene(self.game, "Write a letter", detail, flags=flags, keys_live=bool(square))

    def letter(self, letter: str) -> None:
        if (after := self._written(letter)) and (square := self.selected):
            proof = self._proof(square, letter)
            if (square, letter) == (self._SUGGESTED, "G"):
                proof = Proof("GAME", square, "across")
            detail = (
                Word(proof.word) if proof else "A word",
                " could lie there. You write one letter, and imagine a word of four or more.",
            )
            self.verdict, self.passed = Scene(after, f"{letter} fits", detail, proof=proof), True


class Claiming(Lesson):
    """One of three blanks is empty."""

    rows = "H.USE TAKEN ZQ.XK GIVE."
    _EMPTY = Square(2, 2)

    def task(self) -> Scene:
        return self._asking(
            "Find the empty square",
            "A blank is empty if no word could put a letter on it, across or down."
            " Tap the empty one, then Claim.",
        )

    def _asking(self, headline: str, detail: str) -> Scene:
        claim = Action("Claim", self._claim, primary=True, enabled=self._blank() is not None)
        flags = {self._EMPTY: HINTED} if self.hinted else {}
        if self.hinted:
            detail = (
                f"No word runs through ZQ?X, nor down through K?V. Tap {self._EMPTY}, then Claim."
            )
        actions: dict[Slot, Action] = {"hint": self._hint(), "first": claim}
        return Scene(self.game, headline, detail, flags=flags, actions=actions)

    def letter(self, letter: str) -> None:
        self.refusal = "No letter this time. Tap the square that no word can reach, then Claim."

    def _claim(self) -> None:
        if (square := self._blank()) is None:
            return
        claimed = self.game.play(Claim(square))
        if proof := self._proof(square):
            detail = (
                "The coach shows ",
                Word(proof.word),
                ", so you lose the point and it scores 2.",
            )
            after = claimed.play(Refute(proof))
            self.verdict = Scene(after, f"{square} is not empty", detail, proof=proof)
        else:
            self._accepted(claimed.play(Accept()))

    def _accepted(self, game: Game) -> None:
        detail = f"{why_empty(game.board, self._EMPTY, game.rules)} Now no word may cross it."
        self.verdict, self.passed = Scene(game, "A point to you", detail), True


class Challenging(Lesson):
    """The example of the rules: the square before ENTICE."""

    rows = ".......... " * 4 + "......S... ....ENTICE ......A... .........."
    first = 1
    _CLAIMED = Square(3, 5)
    _LONGEST = Proof("APPRENTICE", Square(0, 5), "across")

    def __init__(self, words: Lexicon, enter_word: Callable[[], None]) -> None:
        super().__init__(words, enter_word)
        self.game = self.game.play(Claim(self._CLAIMED))
        self._typing = False

    def task(self) -> Scene:
        flags = {self._CLAIMED: ASKED}
        if not self._typing:
            answers = (
                Action("Accept", self._accept, note="Coach keeps the point"),
                Action("Challenge", self._challenge, primary=True, note="show a word, score 2"),
            )
            detail = ("The coach claims that no word puts a letter before ", Word("ENTICE"), ".")
            return Scene(self.game, "Answer a claim", detail, flags=flags, answers=answers)
        return Scene(
            self.game,
            "Show your word",
            ("Try ", Word("APPRENTICE"), ", or ", Word("TENT"), ": a word may stop among letters.")
            if self.hinted
            else "Type any word that puts a letter on D6. It must use the E next to it,"
            " but can stop before ENTICE does.",
            word_field="Word for D6",
            flags=flags,
            actions={"hint": self._hint(), "first": Action("Enter", self.enter_word, True)},
        )

    def select(self, square: Square) -> None:
        """The claim awaits its answer, so no square can be chosen."""

    def letter(self, letter: str) -> None:
        self._challenge()

    def _challenge(self) -> None:
        self._typing = True

    def _accept(self) -> None:
        detail = (
            "An accepted claim stands, even a wrong one like this. Think of a word, and challenge."
        )
        self.verdict = Scene(self.game.play(Accept()), "The coach got away with it", detail)

    def word(self, word: str) -> None:
        try:
            after, proof = refuted(self.game, self._CLAIMED, word)
        except IllegalMove as error:
            self.refusal = f"{error}."
            return
        other = "TENT" if proof == self._LONGEST else self._LONGEST.word
        detail: Sentence = (
            *(Word(word), " fits, and so would ", Word(other)),
            ". The coach loses the point, and it is your turn.",
        )
        self.verdict, self.passed = Scene(after, "Two points to you", detail, proof=proof), True


class Ending(Claiming):
    """Two blanks, of which one is empty: the order of a turn decides the game."""

    rows = "W.NS OAKS ZQ.X DIVE"

    def task(self) -> Scene:
        if self.game.previous is None:
            detail = "Two squares are left. In a turn you claim first, then write. Claim one."
            return self._asking("Win the game", detail)
        detail = "A claim does not end your turn. Now fill the last square with a letter."
        return Scene(self.game, "Win the game", detail, keys_live=self._blank() is not None)

    def _accepted(self, game: Game) -> None:
        self.game, self.selected = game, game.board.blanks()[0]

    def letter(self, letter: str) -> None:
        if (after := self._written(letter)) is None:
            return
        if after.over:
            detail = "The higher score wins when the board is full, or when both players pass."
            self.verdict, self.passed = Scene(after, "You win, 1 to 0", detail), True
        else:
            lost = after.play(Claim(self._EMPTY)).play(Accept())
            detail = (
                f"Your letter ended your turn, and the coach claimed {self._EMPTY}. Claim first."
            )
            self.verdict = Scene(lost, "The coach wins, 1 to 0", detail)


LESSONS = (Writing, Claiming, Challenging, Ending)
