"""Where a game stands, and how each move changes that. Words are judged by the referee."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.errors import IllegalMove
from game.rules.moves import (
    Accept,
    Allow,
    Claim,
    Concede,
    Decline,
    Doubt,
    Forfeit,
    Move,
    Pass,
    Prove,
    Refute,
    Resign,
    Timeout,
    Write,
)
from game.rules.options import Rules
from game.rules.proof import Proof, check_length, placed
from game.rules.setup import Setup
from game.text import say

Seat: TypeAlias = int  # 0 or 1

CLAIM_POINTS = 1  # lost again if the claim is refuted
CHALLENGE_POINTS = 2  # for refuting a claim
PROOF_POINTS = 1  # for proving a doubted letter
DOUBT_POINTS = 2  # for the doubter, when the writer concedes

NOBODY = "-"
MAX_ALLOWED = 1000  # every turn brings the end nearer, so this bounds a game's length
MAX_ALLOWED_LETTERS = 56  # with the largest alphabet, a letter's code still fits a byte


class Pending(NamedTuple):
    """A claim or a doubt that awaits its answer."""

    kind: Literal["claim", "doubt"]
    square: Square


class Ending(StrEnum):
    """Why a game ended. The public API promises these strings, so each equals and shows as one."""

    FULL_BOARD = "full board"
    TWO_PASSES = "two passes"
    TARGET = "target"
    RESIGNATION = "resignation"
    TIME = "time"

    def __repr__(self) -> str:
        return repr(self.value)


class Outcome(NamedTuple):
    """How a game ended. A draw has no winner."""

    winner: Seat | None
    reason: Ending


class Doubtable(NamedTuple):
    """The last letter of a game with bluffing, while it may still be taken off."""

    square: Square
    passes: int  # as they stood before it, since a conceded letter counts as a pass


class State(NamedTuple):
    """One moment of a game."""

    board: Board
    owners: str  # for each square in reading order, the seat that marked it, or NOBODY
    to_act: Seat
    scores: tuple[int, int] = (0, 0)
    turn: int = 0  # how many turns have ended
    passes: int = 0
    pending: Pending | None = None
    doubtable: Doubtable | None = None
    allowed: tuple[str, ...] = ()
    outcome: Outcome | None = None
    allowed_letters: frozenset[str] = frozenset()
    offered: bool = False  # the last move was a pass, so the player to act may decline it
    declined: bool = False  # this turn's pass was declined, so it must end with a letter

    def owner(self, square: Square) -> Seat | None:
        """The seat that marked the square. A dealt letter has none."""
        owner = self.owners[square.row * self.board.width + square.column]
        return None if owner == NOBODY else int(owner)


def first_state(setup: Setup) -> State:
    """The state before any move."""
    owners = NOBODY * len(setup.board.squares)
    return _ended_if_due(State(setup.board, owners, setup.first, setup.head_start), setup)


def advance(state: State, move: Move, setup: Setup) -> State:
    """The state after a move. Raises IllegalMove for any fault that needs no lexicon to see."""
    rules = setup.rules
    if state.outcome:
        raise IllegalMove(say("The game is over"))
    if state.offered and isinstance(move, Decline):
        return state._replace(
            to_act=1 - state.to_act, turn=state.turn - 1, passes=0, offered=False, declined=True
        )
    if state.offered:
        state = state._replace(offered=False)
    if isinstance(move, Resign):
        winner = state.to_act if isinstance(move, Forfeit) else 1 - state.to_act
        return state._replace(pending=None, outcome=Outcome(winner, Ending.RESIGNATION))
    if isinstance(move, Timeout):
        return state._replace(pending=None, outcome=Outcome(1 - state.to_act, Ending.TIME))
    if isinstance(move, Allow):
        return _allow(state, move.word, rules)
    if state.pending is None:
        return _ended_if_due(_take_turn(state, move, rules), setup)
    answer = _answer_claim if state.pending.kind == "claim" else _answer_doubt
    return _ended_if_due(answer(state, state.pending.square, move, rules), setup)


def _take_turn(state: State, move: Move, rules: Rules) -> State:
    seat, opponent = state.to_act, 1 - state.to_act
    match move:
        case Write(square, letter):
            _check_blank(state.board, square)
            doubtable = Doubtable(square, state.passes) if rules.bluffing else None
            return _marked(state, square, letter, seat)._replace(
                to_act=opponent, turn=state.turn + 1, passes=0, doubtable=doubtable, declined=False
            )
        case Claim(square):
            _check_blank(state.board, square)
            return _scored(_marked(state, square, CLAIMED, seat), seat, CLAIM_POINTS)._replace(
                to_act=opponent, pending=Pending("claim", square), passes=0, doubtable=None
            )
        case Pass():
            return state._replace(
                to_act=opponent,
                turn=state.turn + 1,
                passes=state.passes + 1,
                doubtable=None,
                offered=True,
                declined=False,
            )
        case Decline():
            raise IllegalMove(say("There is no offer to stop"))
        case Doubt():
            if not rules.bluffing:
                raise IllegalMove(say("A letter can be doubted only in a game with bluffing"))
            if state.doubtable is None:
                raise IllegalMove(say("A letter can be doubted only straight after it is written"))
            return state._replace(to_act=opponent, pending=Pending("doubt", state.doubtable.square))
        case Accept() | Refute():
            raise IllegalMove(say("There is no claim to answer"))
    raise IllegalMove(say("There is no doubt to answer"))


def _answer_claim(state: State, square: Square, move: Move, rules: Rules) -> State:
    challenger, claimant = state.to_act, 1 - state.to_act
    match move:
        case Accept():
            return state._replace(to_act=claimant, pending=None)
        case Refute(proof):
            _check_proof(proof, state.board, square, rules, BLANK)
            state = _marked(state, square, proof.letters[square], challenger)
            state = _scored(_scored(state, claimant, -CLAIM_POINTS), challenger, CHALLENGE_POINTS)
            return state._replace(pending=None, turn=state.turn + 1, declined=False)
    raise IllegalMove(
        say("The claim on {square} needs an answer first: accept it or challenge it", square=square)
    )


def _answer_doubt(state: State, square: Square, move: Move, rules: Rules) -> State:
    writer, doubter = state.to_act, 1 - state.to_act
    answered = state._replace(to_act=doubter, pending=None, doubtable=None)
    match move:
        case Prove(proof):
            _check_proof(proof, state.board, square, rules, state.board[square])
            return _scored(answered, writer, PROOF_POINTS)
        case Concede() if state.doubtable:
            erased = _scored(_marked(answered, square, BLANK, None), doubter, DOUBT_POINTS)
            return erased._replace(passes=state.doubtable.passes + 1)
    raise IllegalMove(
        say("The doubt about {square} needs an answer first: prove it or concede", square=square)
    )


def _allow(state: State, word: str, rules: Rules) -> State:
    check_length(word, rules)
    if len(state.allowed) >= MAX_ALLOWED:
        raise IllegalMove(say("A game can allow {most} words at most", most=MAX_ALLOWED))
    letters = state.allowed_letters.union(word)
    if len(letters) > MAX_ALLOWED_LETTERS:
        raise IllegalMove(
            say("Allowed words can use {most} different letters at most", most=MAX_ALLOWED_LETTERS)
        )
    return state._replace(allowed=(*state.allowed, word), allowed_letters=letters)


def _check_blank(board: Board, square: Square) -> None:
    if square not in board:
        raise IllegalMove(say("{square} is off the board", square=square))
    if board[square] == CLAIMED:
        raise IllegalMove(say("{square} is already claimed", square=square))
    if board[square] != BLANK:
        raise IllegalMove(
            say("{square} already holds {letter}", square=square, letter=board[square])
        )


def _check_proof(proof: Proof, board: Board, square: Square, rules: Rules, letter: str) -> None:
    check_length(proof.word, rules)
    if why := placed(proof, board.with_mark(square, BLANK), square, rules, letter).why:
        raise IllegalMove(why)


def _marked(state: State, square: Square, mark: str, seat: Seat | None) -> State:
    at = square.row * state.board.width + square.column
    owners = state.owners[:at] + (NOBODY if seat is None else str(seat)) + state.owners[at + 1 :]
    return state._replace(board=state.board.with_mark(square, mark), owners=owners)


def _scored(state: State, seat: Seat, points: int) -> State:
    first, second = state.scores
    return state._replace(scores=(first, second + points) if seat else (first + points, second))


def _ended_if_due(state: State, setup: Setup) -> State:
    """The state, with its outcome if the game has just ended."""
    if state.pending:
        return state
    if setup.target and max(state.scores) >= setup.target:
        reason = Ending.TARGET
    elif state.board.full:
        reason = Ending.FULL_BOARD
    elif state.passes >= 2:
        reason = Ending.TWO_PASSES
    else:
        return state
    first, second = state.scores
    winner = None if first == second else int(second > first)
    return state._replace(outcome=Outcome(winner, reason), doubtable=None, offered=False)
