"""The computer opponent. docs/computer.md says how it plays and how strong it is."""

from dataclasses import dataclass

from game.players.attention import squares_to_claim
from game.players.bluffs import bluffing, doubting
from game.players.letter_choice import choosing_letter
from game.players.offers import answer_to_offer, offers_to_stop
from game.players.opponents import OPPONENTS, Habit
from game.players.overlooking import is_plain
from game.players.situation import Situation, sizing_up
from game.players.skills import Skill, skill_of
from game.players.traps import finding_trap, imagining_victim
from game.players.word_choice import choosing_word, is_fit_to_show
from game.rules.blocked_words import refuting
from game.rules.board import BLANK, Square
from game.rules.empty_squares import in_line
from game.rules.errors import expect
from game.rules.fitting import has_proof, proving
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Doubt, Move, Pass, Prove, Refute, Write
from game.rules.proof import Proof, placed, room
from game.rules.setup import TENTHS
from game.work import Work, finish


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
        now = yield from self._sizing_up(game)
        if game.pending is None:
            return (yield from _taking_turn(now))
        kind, square = game.pending
        return (yield from (_answering_doubt if kind == "doubt" else _answering_claim)(now, square))

    def word_in_mind(self, game: Game, write: Write) -> Work[Proof | None]:
        """The word behind a letter that it writes in this game. A bluff has none."""
        return (yield from _minding((yield from self._sizing_up(game)), write))

    @property
    def habit(self) -> Habit | None:
        """The habit of the opponent at just this level, if there is one."""
        return OPPONENTS.get(round(self.level, 1))

    @property
    def skill(self) -> Skill:
        """The numbers of its level and its habit."""
        return skill_of(round(self.level * 10), self.habit)

    def _sizing_up(self, game: Game) -> Work[Situation]:
        return sizing_up(game, self.skill, self.habit, int(self.seed))


def _taking_turn(now: Situation) -> Work[Move]:
    game = now.game
    empty = yield from now.seen.finding_empty(game.board)
    if game.state.offered and (answer := answer_to_offer(now, empty)):
        return answer
    if (yield from doubting(now)):
        return Doubt()
    for square in squares_to_claim(now, empty):
        if not (yield from _remembering(now, square)):
            return Claim(square)
    plan = yield from choosing_letter(now)
    if offers_to_stop(now, empty, plan):
        return Pass()
    if letter := (yield from bluffing(now, plan)) or (plan and plan.write):
        return letter
    # With no word for any square, it may as well claim one. The surest go first.
    squares = empty or game.board.blanks()
    return Claim(min(squares, key=lambda square: len(room(game.board, square, game.rules))))


def _answering_claim(now: Situation, square: Square) -> Work[Move]:
    board, rules, words = now.game.board, now.game.rules, now.spoken.words
    proof = yield from _remembering(now, square)
    seen = has_proof(board, square, now.seen.words, rules) or is_plain(board, square, words, rules)
    if not (proof or seen):
        return Accept()
    if not proof or now.game.setup.everyday:  # in Family, a child's word comes first
        proof = (yield from choosing_word(now, square)) or proof
    proof = proof or (yield from refuting(board, square, words, rules))
    return Refute(proof) if proof else Accept()


def _answering_doubt(now: Situation, square: Square) -> Work[Move]:
    game = now.game
    letter = game.board[square]
    proof = (yield from choosing_word(now, square, letter)) or (
        yield from proving(game.board, square, now.spoken.words, game.rules, letter)
    )
    return Prove(proof) if proof else Concede()


def _minding(now: Situation, write: Write) -> Work[Proof | None]:
    """The word of the trap that a letter sets, or else the first word that it thinks of."""
    if now.sets_traps and (
        trap := (yield from finding_trap(now, (yield from imagining_victim(now)), write))
    ):
        return trap.word
    return (yield from choosing_word(now, write.square, write.letter))


def _remembering(now: Situation, square: Square) -> Work[Proof | None]:
    """The latest word that it had in mind which still proves a square. It overlooks none."""
    game, board = now.game, now.game.board.with_mark(square, BLANK)
    if not has_proof(board, square, now.offerable, game.rules):
        return None
    for before, move in reversed(list(zip(game.history, game.moves, strict=False))):
        own = before.to_act == game.to_act
        if own and isinstance(move, Write) and square in in_line(board, move.square):
            # The words that it knows now will do: recalling those of that moment would be slow.
            word = yield from _minding(now._replace(game=before), move)
            if word and not placed(word, board, square, game.rules).why:
                return word if is_fit_to_show(now, word) else None
    return None
