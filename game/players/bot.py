"""The computer opponent. docs/computer.md says how it plays and how strong it is."""

from dataclasses import dataclass

from game.players.attention import square_to_claim
from game.players.bluffs import bluffing, doubting
from game.players.letter_choice import Plan, choosing_letter
from game.players.situation import Situation, surveying
from game.players.skills import skill_of
from game.rules.blocked_words import refuting, shows_blocked_word
from game.rules.board import BLANK
from game.rules.errors import expect
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Doubt, Move, Pass, Prove, Refute, Write
from game.rules.proof import Proof
from game.rules.setup import TENTHS
from game.work import Work, finish

_SHOWS_WORDS_BELOW = 3


@dataclass(frozen=True)
class Bot:
    """A player whose move follows from its level, its seed and the game, on any device."""

    level: float = 3
    seed: int = 0

    def __post_init__(self) -> None:
        # Rounded, since 1 + 0.1 * 7 is not quite 1.7.
        if type(self.level) not in (int, float) or round(self.level, 6) not in TENTHS:
            raise ValueError(f"the computer's level is 1 to 5, in tenths, not {self.level!r}")
        if not isinstance(self.seed, int):
            raise ValueError(f"the computer's seed is a whole number, not {self.seed!r}")

    def choose(self, game: Game) -> Move:
        """A legal move for whoever must act. Raises ValueError if the game is over."""
        return finish(self.thinking(game))

    def thinking(self, game: Game) -> Work[Move]:
        """`choose`, in steps short enough for a page."""
        expect(game, Game, "game")
        if game.over:
            raise ValueError("the game is over, so there is no move to choose")
        now = yield from self._surveying(game)
        if game.pending is None:
            return (yield from _taking_turn(now))
        kind, square = game.pending
        board, words, rules = game.board, now.spoken.words, game.rules
        if kind == "claim":
            proof = yield from refuting(board, square, words, rules)
            return Refute(proof) if proof else Accept()
        proof = yield from proving(board, square, words, rules, board[square])
        return Prove(proof) if proof else Concede()

    def word_in_mind(self, game: Game, write: Write) -> Work[Proof | None]:
        """The word behind a letter that it writes in this game, if it is a level that shows one."""
        if round(self.level, 1) >= _SHOWS_WORDS_BELOW or game.rules.bluffing:
            return None
        words = (yield from self._surveying(game)).spoken.words
        proof = yield from proving(game.board, write.square, words, game.rules, write.letter)
        blocked = proof and shows_blocked_word(game.board, proof.letters, words.language)
        return None if blocked else proof

    def _surveying(self, game: Game) -> Work[Situation]:
        return surveying(game, skill_of(round(self.level * 10)), int(self.seed))


def _taking_turn(now: Situation) -> Work[Move]:
    game = now.game
    # A second pass wins. A conceded bluff counts as the first, but is no wish to stop playing.
    if now.plans and now.lead > 0 and isinstance(game.last_move, Pass):
        return Pass()
    if (yield from doubting(now)):
        return Doubt()
    empty = yield from now.known.scanner.finding_empty(game.board)
    if square := square_to_claim(now, empty):
        return Claim(square)
    plan = yield from choosing_letter(now)
    if plan is None and (square := square_to_claim(now, empty, searching=True)):
        return Claim(square)
    if bluff := (yield from bluffing(now, plan)):
        return bluff
    return plan.write if plan and _worth_writing(now, plan) else Pass()


def _worth_writing(now: Situation, plan: Plan) -> bool:
    """Whether to write its best letter rather than pass."""
    if not (plan.gift and now.plans):
        return True
    # Behind, a pass lets the opponent end the game. Early on, it would spoil the game.
    board = now.game.board
    early = 3 * str(board).count(BLANK) > 2 * len(board.squares)
    return now.lead < 0 or early
