"""The squares of a game that make a question for a friend."""

from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.fitting import has_proof
from game.rules.game import Game
from game.rules.moves import Accept, Move, Refute
from game.rules.no_room import claim_has_no_room
from game.rules.options import Rules
from game.work import Work


class Trap(NamedTuple):
    """A square as it stood when it was claimed."""

    language: str
    rules: Rules
    board: Board
    square: Square
    answer: str  # the word that won the challenge, or CLAIMED


def finding_traps(game: Game) -> Work[dict[int, Trap]]:
    """By the number of the claim's answer: won challenges, the longest word first, then right
    claims.

    A list of the player's own cannot travel in a link, so a game with no other has none.
    """
    language, history, traps = game.word_list.language, game.history, {}
    if not language:
        return {}
    for number, move in sorted(enumerate(game.moves, 1), key=lambda pair: -_length(pair[1])):
        if not isinstance(move, Accept | Refute):
            continue
        before = history[number - 1]
        assert before.pending
        square = before.pending.square
        board, rules = before.board.with_mark(square, BLANK), game.rules
        trap = Trap(language, Rules(rules.min_word, rules.whole_words), board, square, CLAIMED)
        if isinstance(move, Refute):
            traps[number] = trap._replace(answer=move.proof.word)
        elif not (claim_has_no_room(before) or has_proof(board, square, game.word_list, rules)):
            traps[number] = trap
        yield
    return traps


def _length(move: Move) -> int:
    return len(move.proof.word) if isinstance(move, Refute) else 0
