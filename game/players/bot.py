"""The computer opponent. docs/computer.md says how it plays and how strong it is."""

from dataclasses import dataclass

from game.players.attention import square_to_claim
from game.players.bluffs import bluffing, doubting
from game.players.levels import TRAITS
from game.players.lookahead import Plan, planning
from game.players.mind import Mind, waking
from game.rules.blocked_words import refuting
from game.rules.board import BLANK
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Doubt, Move, Pass, Prove, Refute
from game.work import Work, finish


@dataclass(frozen=True)
class Bot:
    """A player whose move follows from its level, its seed and the game, on any device."""

    level: int = 3
    seed: int = 0

    def __post_init__(self) -> None:
        if type(self.level) is not int or self.level not in TRAITS:
            raise ValueError(f"the computer's level is 1 to 5, not {self.level!r}")
        if not isinstance(self.seed, int):
            raise ValueError(f"the computer's seed is a whole number, not {self.seed!r}")

    def choose(self, game: Game) -> Move:
        """A legal move for whoever must act. Raises ValueError if the game is over."""
        return finish(self.thinking(game))

    def thinking(self, game: Game) -> Work[Move]:
        """`choose`, in steps short enough for a page."""
        if game.over:
            raise ValueError("the game is over, so there is no move to choose")
        mind = yield from waking(game, TRAITS[self.level], int(self.seed))
        if game.pending is None:
            return (yield from _taking_turn(mind))
        kind, square = game.pending
        board, words, rules = game.board, mind.spoken.words, game.rules
        if kind == "claim":
            proof = yield from refuting(board, square, words, rules)
            return Refute(proof) if proof else Accept()
        proof = yield from proving(board, square, words, rules, board[square])
        return Prove(proof) if proof else Concede()


def _taking_turn(mind: Mind) -> Work[Move]:
    game = mind.game
    # A second pass wins. A conceded bluff counts as the first, but is no wish to stop playing.
    if mind.traits.plans and mind.lead > 0 and isinstance(game.last_move, Pass):
        return Pass()
    if (yield from doubting(mind)):
        return Doubt()
    empty = yield from mind.known.scanner.finding_empty(game.board)
    if square := square_to_claim(mind, empty):
        return Claim(square)
    plan = yield from planning(mind)
    if plan is None and (square := square_to_claim(mind, empty, searching=True)):
        return Claim(square)
    if bluff := (yield from bluffing(mind, plan)):
        return bluff
    return plan.write if plan and _worth_writing(mind, plan) else Pass()


def _worth_writing(mind: Mind, plan: Plan) -> bool:
    """Whether to write its best letter rather than pass."""
    if not (plan.gift and mind.traits.plans):
        return True
    # Behind, a pass lets the opponent end the game. Early on, it would spoil the game.
    board = mind.game.board
    early = 3 * str(board).count(BLANK) > 2 * len(board.squares)
    return mind.lead < 0 or early
