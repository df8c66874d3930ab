"""The computer opponent. docs/computer.md says how it plays and how strong it is."""

from dataclasses import dataclass

from game.players.attention import square_to_claim
from game.players.bluffs import bluffing, doubting
from game.players.letter_choice import Plan, choosing_letter
from game.players.situation import Situation, sizing_up
from game.players.skills import skill_of
from game.rules.blocked_words import refuting, shows_blocked_word
from game.rules.board import BLANK, Square
from game.rules.errors import expect
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Doubt, Move, Pass, Prove, Refute, Write
from game.rules.proof import Proof
from game.rules.setup import TENTHS
from game.words.child_words import for_children
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked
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
        skill, seed = skill_of(round(self.level * 10)), int(self.seed)
        move = yield from _deciding((yield from sizing_up(game, skill, seed)))
        if isinstance(move, Claim | Accept) and self._tells_its_words(game):
            # It must not overlook a word that it showed. They are slow to recall, so only now.
            told = yield from self._recalling_words_told(game)
            move = yield from _deciding((yield from sizing_up(game, skill, seed, told)))
        return move

    def word_in_mind(self, game: Game, write: Write) -> Work[Proof | None]:
        """The word behind a letter that it writes. It tells only at level 1 and in Family."""
        if not self._tells_its_words(game):
            return None
        words = yield from removing_blocked(game.lexicon)
        proof = yield from _choosing_proof(game, words, write.square, write.letter)
        blocked = proof and shows_blocked_word(game.board, proof.letters, words.language)
        return None if blocked else proof

    def _tells_its_words(self, game: Game) -> bool:
        return (round(self.level, 1) == 1 or game.setup.everyday) and not game.rules.bluffing

    def _recalling_words_told(self, game: Game) -> Work[list[str]]:
        told = []
        for before, move in zip(game.history, game.moves, strict=False):
            if isinstance(move, Write) and before.to_act == game.to_act:
                proof = yield from self.word_in_mind(before, move)
                told += [proof.word] if proof else []
        return told


def _deciding(now: Situation) -> Work[Move]:
    game, words = now.game, now.spoken.words
    if game.pending is None:
        return (yield from _taking_turn(now))
    kind, square = game.pending
    if kind == "doubt":
        proof = yield from _choosing_proof(game, words, square, game.board[square])
        return Prove(proof) if proof else Concede()
    if not (yield from proving(game.board, square, now.seen.words, game.rules)):
        return Accept()
    proof = yield from _choosing_proof(game, words, square, BLANK)
    return Refute(proof) if proof else Accept()


def _choosing_proof(game: Game, words: Lexicon, square: Square, letter: str) -> Work[Proof | None]:
    """The commonest of these words that fits a square, or that puts one letter there.

    In Family, a word that is fit for a child takes its place whenever one will do.
    """

    def finding(among: Lexicon) -> Work[Proof | None]:
        if letter == BLANK:
            return refuting(game.board, square, among, game.rules)
        return proving(game.board, square, among, game.rules, letter)

    proof = yield from finding(words)
    if proof and game.setup.everyday:
        return (
            yield from finding(for_children((yield from removing_blocked(game.lexicon))))
        ) or proof
    return proof


def _taking_turn(now: Situation) -> Work[Move]:
    game = now.game
    # A second pass wins. A conceded bluff counts as the first, but is no wish to stop playing.
    if now.plans and now.lead > 0 and isinstance(game.last_move, Pass):
        return Pass()
    if (yield from doubting(now)):
        return Doubt()
    empty = yield from now.seen.scanner.finding_empty(game.board)
    if square := square_to_claim(now, empty):
        return Claim(square)
    plan = yield from choosing_letter(now)
    if plan is None and (square := square_to_claim(now, empty, searching=True)):
        return Claim(square)
    if bluff := (yield from bluffing(now, plan)):
        return bluff
    if plan and (game.state.declined or _worth_writing(now, plan)):
        return plan.write
    for square in game.board.blanks() if game.state.declined else ():
        # It may not pass, and knows no word that fits.
        if proof := (yield from proving(game.board, square, game.lexicon, game.rules)):
            return Write(square, proof.letters[square])
    return Pass()


def _worth_writing(now: Situation, plan: Plan) -> bool:
    """Whether to write its best letter rather than pass."""
    if not (plan.gift and now.plans):
        return True
    # Behind, a pass lets the opponent end the game. Early on, it would spoil the game.
    board = now.game.board
    early = 3 * str(board).count(BLANK) > 2 * len(board.squares)
    return now.lead < 0 or (early and not now.would_lose(plan.gift))
