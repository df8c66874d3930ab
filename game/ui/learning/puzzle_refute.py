"""The mode for a puzzle of the kind "refute this claim"."""

from collections.abc import Callable

from game.rules.board import Square
from game.rules.errors import IllegalMove
from game.rules.moves import Claim
from game.screens.flags import ASKED, HINTED
from game.screens.scene import Action, Flag, Mode, Scene, Sentence, Word
from game.study.hints import towards_proof
from game.study.puzzles import Puzzle, practice_game, refuted


class Refuting(Mode):
    """Any word of the list solves it, and a word that fails costs nothing, as in a game."""

    def __init__(
        self,
        puzzle: Puzzle,
        square: Square,
        title: str,
        ways_on: tuple[Action, ...],
        enter_word: Callable[[], None],
    ) -> None:
        self._square, self._title, self._ways_on = square, title, ways_on
        self._enter_word = enter_word
        self._game = practice_game(puzzle.board, first=1).play(Claim(square))
        self._answer = puzzle.proofs[square]
        self._hints = towards_proof(puzzle.board, square, self._answer)[:-1]  # the last is the word
        self._hints_shown = 0
        self._refusal = ""
        self._ended: Scene | None = None

    def word(self, word: str) -> None:
        try:
            self._end("Refuted", word)
        except IllegalMove as error:
            self._refusal = f"{error}."

    def _end(self, headline: str, word: str) -> None:
        game, proof = refuted(self._game, self._square, word)
        detail: Sentence = (Word(word), f" puts {game.board[self._square]} on {self._square}.")
        if word != self._answer.word:
            detail += (" ", Word(self._answer.word), " would do too.")
        self._ended = Scene(game, headline, detail, proof=proof, answers=self._ways_on)

    def _hint(self) -> None:
        self._hints_shown, self._refusal = self._hints_shown + 1, ""

    def scene(self) -> Scene:
        caption = "A word may start or stop among other letters"
        return (self._ended or self._open())._replace(
            title=self._title, scores=False, caption=caption
        )

    def _open(self) -> Scene:
        square, more = self._square, self._hints_shown < len(self._hints)
        detail = f"{square} is claimed as empty, but a common word puts a letter on it. Type one."
        flags: dict[Square, Flag] = {}
        if self._hints_shown:
            hint = self._hints[self._hints_shown - 1]
            detail, flags = hint.text, dict.fromkeys(hint.squares, HINTED)
        return Scene(
            self._game,
            f"Refute the claim on {square}",
            self._refusal or detail,
            problem=bool(self._refusal),
            word_field=f"Word for {square}",
            flags=flags | {square: ASKED},
            actions={
                "hint": Action("Hint", self._hint, enabled=more, icon="hint"),
                "third": Action("Give up", lambda: self._end("The answer", self._answer.word)),
                "first": Action("Enter", self._enter_word, primary=True),
            },
        )
