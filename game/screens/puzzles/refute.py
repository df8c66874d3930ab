"""The screen of a Refute puzzle: a wrong claim that the player once accepted."""

from collections.abc import Container

from game.rules.game import Game
from game.rules.moves import Claim, Refute
from game.rules.proof import Proof
from game.screens.puzzles.screen import Frame, PuzzleScreen
from game.screens.scene import Action, Moment, Scene
from game.screens.stage.practice_game import as_practice
from game.screens.stage.room import word_question
from game.screens.stage.word_entry import WordEntry
from game.storage.stores import Fields
from game.study.hints import Hint, towards_proof
from game.study.puzzles import Puzzle
from game.text import Word, say, sentences


class Refuting(PuzzleScreen):
    """Any word of the list solves it, and a word that fails costs nothing, as in a game."""

    def __init__(self, puzzle: Puzzle, start: Game, frame: Frame, wide: Container[str]) -> None:
        super().__init__(puzzle, start, frame)
        assert puzzle.claimed is not None
        self._square, self._answer = puzzle.claimed, puzzle.proofs[puzzle.claimed]
        self._game = as_practice(start, first=1).replay(Claim(self._square))
        self._entry = WordEntry(self._game, self._square)
        self._wide = wide
        self._found: Proof | None = None

    def hints(self) -> tuple[Hint, ...]:
        return towards_proof(self.puzzle.board, self._square, self._answer)[:-1]  # not the word

    def hint(self) -> None:
        super().hint()
        self._entry.refusal = ""

    def typed(self, text: str) -> None:
        if not (self._found or self.given_up):
            self._entry.type(text)

    def submit(self) -> None:
        if not (self._found or self.given_up) and (proofs := self._entry.proofs(self._wide)):
            self._found, self.moment = proofs[0], Moment("challenge", 0, self._square)
            self.frame.solved()

    def place(self) -> Fields:
        return {**super().place(), "word": self._entry.text, "solved": bool(self._found)}

    def restore(self, place: Fields) -> None:
        super().restore(place)
        self.typed(place["word"])
        if place["solved"]:
            self.submit()
            self.moment = None  # it was marked before the reload

    def position(self) -> Scene:
        square = self._square
        if self._found:
            return self._ended(say("Challenge won"), self._found)
        if self.given_up:
            return self._ended(say("The answer"), self._answer)
        task = sentences(word_question(self._game, square), say("An everyday word can. Type it."))
        detail, flags = self.advice(task)
        scene = Scene(
            self._game,
            say("Challenge the claim on {square}", square=square),
            detail,
            flags=flags,
            actions=self.help() | {"first": Action(say("Enter"), self.submit, primary=True)},
        )
        return self._entry.added_to(scene)

    def _ended(self, headline: str, proof: Proof) -> Scene:
        square, word = self._square, Word(proof.word)
        letter = proof.letters[square]
        detail = say("{word} puts {letter} on {square}.", word=word, letter=letter, square=square)
        if proof.word != self._answer.word:
            detail = sentences(detail, say("{word} would do too.", word=Word(self._answer.word)))
        game = self._game.replay(Refute(proof))
        return Scene(game, headline, detail, proof=proof, answers=self.frame.ways_on())
