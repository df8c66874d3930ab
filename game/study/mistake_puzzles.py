"""Turns the mistakes of a reviewed game into puzzles."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.counting_words import EVERYDAY
from game.rules.empty_squares import finding_empty
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.moves import Allow
from game.rules.proof import Proof
from game.rules.setup import DEFAULT_PLAYERS
from game.rules.state import Seat
from game.study.puzzles import Kind, Puzzle
from game.study.review import Review
from game.words.vocabulary import removing_blocked, up_to_size
from game.work import Work


class Oversight(NamedTuple):
    """What a player overlooked, and a game that starts from that position."""

    kind: Kind
    squares: tuple[Square, ...]
    game: Game


def collecting(review: Review, seats: Collection[Seat]) -> Work[list[Oversight]]:
    """These players' missed empty squares, and missed challenges that a common word would win."""
    found, asked = [], set[Square]()
    for moment in review.moments:
        before = moment.game.previous
        for note in moment.notes if before and moment.seat in seats else ():
            assert before is not None
            if note.kind == "missed":
                # A square that both players missed is one puzzle.
                if squares := tuple(square for square in note.squares if square not in asked):
                    asked.update(squares)
                    found.append(Oversight("find", squares, _from(before, before.board)))
            elif note.kind == "let through":
                game = _from(before, before.board.with_mark(note.squares[0], BLANK))
                if (yield from _everyday_proof(game, game.board, note.squares[0])):
                    found.append(Oversight("refute", note.squares, game))
        yield
    return found


def making_again(oversight: Oversight) -> Work[Puzzle | None]:
    """The puzzle, or None if the game's words no longer bear the mistake out."""
    kind, squares, game = oversight
    board, rules = game.board, game.rules
    if not set(squares) <= set(board.blanks()):
        return None
    if kind == "refute":
        proof = yield from _everyday_proof(game, board, squares[0])
        return proof and Puzzle(kind, "easy", "", board, (), {squares[0]: proof}, squares[0], rules)
    if (yield from finding_empty(board, game.lexicon, rules, squares)) != squares:
        return None
    walled, proofs, spare = board, {}, set()
    for square in squares:
        walled = walled.with_mark(square, CLAIMED)
    words = yield from removing_blocked(game.lexicon)
    for square in walled.blanks():
        # Where no common word fits, a claim is good reasoning, so it must cost nothing.
        if not (proof := (yield from _everyday_proof(game, walled, square))):
            spare.add(square)
            proof = yield from proving(board, square, words, rules)
        if proof:
            proofs[square] = proof
    return Puzzle(kind, "easy", "", board, squares, proofs, None, rules, frozenset(spare))


def _everyday_proof(game: Game, board: Board, square: Square) -> Work[Proof | None]:
    words = up_to_size((yield from removing_blocked(game.lexicon)), EVERYDAY)
    return (yield from proving(board, square, words, game.rules))


def _from(game: Game, board: Board) -> Game:
    """A game with this one's rules and words, and nothing of who played it."""
    setup = replace(
        game.setup,
        id="mistake",
        board=board,
        players=DEFAULT_PLAYERS,
        first=0,
        hinted=False,
        assisted=False,
        head_start=(0, 0),
        clock=None,
        target=None,
        hints=None,
    )
    position = Game.start(setup, game.word_list)
    for word in game.state.allowed:
        position = position.replay(Allow(word))
    return position
