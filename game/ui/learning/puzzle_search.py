"""The mode for a puzzle of the kind "find every empty square"."""

from game.rules.board import BLANK, Square
from game.rules.empty_squares import why_empty
from game.rules.game import Game
from game.rules.moves import Accept, Claim
from game.rules.options import DEFAULT_RULES
from game.screens.flags import EMPTY, HINTED
from game.screens.scene import Action, Flag, Mode, Scene, Sentence, Slot, Word
from game.study.hints import Hint, towards_empty
from game.study.puzzles import MAX_SLIPS, Search, practice_game
from game.ui.kit.dom import el
from game.ui.kit.meter import Meter

_SLIP = Flag("fault", "not empty")


class Searching(Mode):
    """Each claim is answered at once. Afterwards any blank square shows its word."""

    helping = True  # whether hints and the answers may be asked for

    def __init__(self, search: Search, title: str, ways_on: tuple[Action, ...]) -> None:
        self.search, self._title, self.ways_on = search, title, ways_on
        self._puzzle = search.puzzle
        self._selected: Square | None = None
        self._given_up = False
        self._hints: tuple[Hint, ...] = ()
        self._hints_shown = 0
        self._found = Meter("found", "found", len(self._puzzle.empty))
        self._slips = Meter("wrong claims", "slips", MAX_SLIPS)
        self._panel = el("div.tallies", self._found.node, self._slips.node, data_seat=0)

    def claiming(self, square: Square) -> Search:
        """The attempt after a claim."""
        return self.search.claiming(square)

    def select(self, square: Square) -> None:
        self._selected = square

    def escape(self) -> None:
        self._selected = None

    def _claim(self) -> None:
        if self._selected:
            self.search = self.claiming(self._selected)
            self._hints, self._hints_shown = (), 0
        if self.search.solved:
            self._selected = None

    def _hint(self) -> None:
        square = next(square for square in self._puzzle.empty if square not in self.search.claims)
        self._hints = towards_empty(self._puzzle.board, square, DEFAULT_RULES)
        self._hints_shown += 1
        self._selected = None

    def _give_up(self) -> None:
        self._given_up, self._selected = True, None

    def _game(self) -> Game:
        game = practice_game(self._puzzle.board)
        for square in self.search.found:
            game = game.replay(Claim(square)).replay(Accept())
        return game

    def scene(self) -> Scene:
        search, square = self.search, self._selected
        over = search.over or self._given_up
        scene = self._ended() if over else self._open()
        flags = dict.fromkeys(search.slips, _SLIP) | dict(scene.flags)
        if square and self._puzzle.board[square] == BLANK and (over or square in search.claims):
            scene = scene._replace(
                detail=self._answer(square), proof=self._puzzle.proofs.get(square)
            )
        return scene._replace(
            selected=square,
            flags=flags,
            title=self._title,
            scores=False,
            caption="A word may start or stop among other letters",
        )

    def _answer(self, square: Square) -> Sentence | str:
        if proof := self._puzzle.proofs.get(square):
            place = f" fits, from {proof.start} {proof.direction}."
            return (f"{square} is not empty: ", Word(proof.word), place)
        return f"{square} is empty. {why_empty(self._puzzle.board, square, DEFAULT_RULES)}"

    def _open(self) -> Scene:
        search, square = self.search, self._selected
        self._found.draw(len(search.found))
        self._slips.draw(len(search.slips))
        left = len(self._puzzle.empty) - len(search.found)
        claimable = square in self._puzzle.board.blanks() and square not in search.claims
        actions: dict[Slot, Action] = {"first": Action("Claim", self._claim, True, claimable)}
        if self.helping:
            more = self._hints_shown < len(self._hints) or not self._hints
            actions["hint"] = Action("Hint", self._hint, enabled=more, icon="hint")
            actions["third"] = Action("Give up", self._give_up)
        detail = (
            "Tap a square that no word can reach, then Claim. A common word fits all the others."
        )
        flags: dict[Square, Flag] = {}
        if self._hints:
            hint = self._hints[self._hints_shown - 1]
            detail, flags = hint.text, dict.fromkeys(hint.squares, HINTED)
        elif claimable:
            detail = f"Claim {square} if no word of four letters or more can put a letter there."
        count = f"{left} more" if search.found else str(left)
        headline = f"Find {count} empty square{'s' * (left > 1)}"
        return Scene(
            self._game(), headline, detail, flags=flags, panel=self._panel, actions=actions
        )

    def _ended(self) -> Scene:
        search = self.search
        headline = f"You found {len(search.found)} of {len(self._puzzle.empty)}"
        detail = "The ringed squares were empty. Tap any blank square to see why, or its word."
        if search.solved:
            headline = "Solved" if search.slips else "Solved without a slip"
            detail = "Tap any blank square to see its word."
        missed = [square for square in self._puzzle.empty if square not in search.found]
        flags = dict.fromkeys(missed, EMPTY)
        return Scene(self._game(), headline, detail, flags=flags, answers=self.ways_on)
