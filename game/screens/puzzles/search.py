"""The screen of a Find puzzle, in which the player claims the empty squares."""

from game.rules.board import BLANK, Square
from game.rules.fitting import has_proof
from game.rules.game import Game
from game.rules.moves import Accept, Claim
from game.rules.proof import room
from game.screens.puzzles.screen import Frame, PuzzleScreen
from game.screens.scene import Action, Flag, Moment, Scene
from game.screens.stage.flags import empty
from game.screens.stage.practice_game import as_practice
from game.screens.stage.room import no_room, with_room, word_question
from game.storage.stores import Fields
from game.study.hints import Hint, towards_empty
from game.study.puzzles import MAX_SLIPS, Puzzle, Search
from game.study.reasons import is_empty, unsaid_word_fits, word_fits
from game.text import say, say_count, sentences


class Searching(PuzzleScreen):
    """Each claim is answered at once. Afterwards any blank square shows its word."""

    def __init__(self, puzzle: Puzzle, start: Game, frame: Frame) -> None:
        super().__init__(puzzle, as_practice(start), frame)
        self.search = Search(puzzle, start.lexicon)
        self._selected: Square | None = None

    @property
    def over(self) -> bool:
        """Whether it is solved, lost or given up."""
        return self.search.over or self.given_up

    def with_claim(self, square: Square) -> Search:
        """The attempt after a claim."""
        return self.search.with_claim(square)

    def task(self) -> str:
        """What to do, until a square is chosen."""
        return say("Tap a square that no word can reach, then Claim. A common word fits the rest.")

    def select(self, square: Square) -> None:
        self._selected = square

    def escape(self) -> None:
        self._selected = None

    def hints(self) -> tuple[Hint, ...]:
        left = self._left()
        return towards_empty(self.puzzle.board, left[0], self.puzzle.rules) if left else ()

    def hint(self) -> None:
        super().hint()
        self._selected = None

    def give_up(self) -> None:
        super().give_up()
        self._selected = None

    def place(self) -> Fields:
        return {**super().place(), "claims": [str(square) for square in self.search.claims]}

    def restore(self, place: Fields) -> None:
        for name in place["claims"]:
            self.search = self.search.with_claim(Square.parse(name))
        super().restore(place)

    def _claim(self) -> None:
        if square := self._selected:
            self.search, self.hints_shown = self.with_claim(square), 0
            if square in self.search.found:
                self.moment = Moment("end" if self.search.solved else "claim", 0, square)
        if self.search.solved:
            self._selected = None
            self.frame.solved()

    def _left(self) -> list[Square]:
        """The empty squares that are still to be found."""
        left = [square for square in self.puzzle.empty if square not in self.search.found]
        return left[: len(self.puzzle.empty) - len(self.search.found)]

    def _game(self) -> Game:
        game = self.start
        for square in self.search.found:
            game = game.replay(Claim(square)).replay(Accept())
        return game

    def position(self) -> Scene:
        search, square = self.search, self._selected
        scene = self._ended() if self.over else self._open()
        judged = self.over or square in search.claims
        if square and judged and self.puzzle.board[square] == BLANK:
            scene = self._answered(scene, square)
        flags = dict.fromkeys(search.slips, Flag("fault", say("Wrong claim"))) | dict(scene.flags)
        return scene._replace(selected=square, flags=flags)

    def _answered(self, scene: Scene, square: Square) -> Scene:
        board, rules = self.puzzle.board, self.puzzle.rules
        found = square in self.search.found
        if proof := None if found else self.puzzle.proofs.get(square):
            detail = word_fits(proof)
        elif not found and has_proof(board, square, self.start.lexicon, rules):
            detail = unsaid_word_fits(square)
        else:
            board = scene.game.board  # an earlier claim may be what empties it
            detail = is_empty(board, square, rules)
            scene = scene._replace(room=room(board, square, rules))
        if square in self.puzzle.spare and not (found or self.over):
            detail = sentences(detail, say("That word is rare, so the claim costs nothing."))
        elif self.over and self._left() and self.search.slips[-1:] == [square]:
            detail = sentences(detail, self._rings())
        return scene._replace(detail=detail, proof=proof)

    def _open(self) -> Scene:
        search, square, left = self.search, self._selected, len(self._left())
        game = self._game()
        if square not in self.puzzle.board.blanks():
            task, reason = self.task(), say("Tap a square that has nothing in it.")
        elif square in search.claims:
            task = reason = say("Tap another square.")
        else:
            question, reason = word_question(game, square), ""
            task = sentences(question, say("If no, claim it.")) if question else no_room(square)
        detail, flags = self.advice(task)
        if search.found:
            headline = say_count("Find {count} more square", "Find {count} more squares", left)
        else:
            headline = say_count(
                "Find {count} square that must stay empty",
                "Find {count} squares that must stay empty",
                left,
            )
        wrong = say("{slips} of {most} wrong claims", slips=len(search.slips), most=MAX_SLIPS)
        claim = Action(say("Claim"), self._claim, primary=True, disabled=reason, note=wrong)
        scene = Scene(game, headline, detail, reason=reason, flags=flags, answers=(claim,))
        scene = scene._replace(actions=self.help())
        return with_room(scene, square, in_question=False) if square and not reason else scene

    def _ended(self) -> Scene:
        search, detail = self.search, say("Tap a square to see its word, or why none fits.")
        if search.solved:
            headline = say("Solved") if search.slips else say("Solved without a slip")
        else:
            lost = say("Puzzle lost: three wrong claims")
            headline = say("The answer") if self.given_up else lost
            detail = sentences(found_line(search), self._rings(), detail)
        flags = dict.fromkeys(self._left(), empty())
        return Scene(self._game(), headline, detail, flags=flags, answers=self.frame.ways_on())

    def _rings(self) -> str:
        left = len(self._left())
        return say_count(
            "No word fits the ringed square.", "No word fits the ringed squares.", left
        )


def found_line(search: Search) -> str:
    """How many of the empty squares are found."""
    found, total = len(search.found), len(search.puzzle.empty)
    return say_count("{count} of {total} found", "{count} of {total} found", found, total=total)
