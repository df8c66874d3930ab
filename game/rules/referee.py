"""The rulings that need the lexicon. A record keeps them, so its replay does not ask again."""

from game.rules.board import BLANK, Board, Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.fitting import has_proof
from game.rules.moves import Allow, Move, Proving, Write, parse_word
from game.rules.options import Rules
from game.rules.proof import Proof, check_length, placements
from game.words.lexicon import Lexicon


def judge(move: Move, board: Board, lexicon: Lexicon, rules: Rules) -> None:
    """Refuse a move, otherwise in order on this board, that the lexicon does not support."""
    match move:
        case Write(square, letter):
            if rules.bluffing and not board.with_mark(square, letter).full:
                if letter not in lexicon.alphabet:
                    raise IllegalMove(f"{letter} is not a letter of this word list")
            elif not has_proof(board, square, lexicon, rules, letter):
                last = ", and the last letter of a game must fit" if rules.bluffing else ""
                raise DoesNotFit(f"No word in the list puts {letter} on {square}{last}")
        case Proving(proof) if proof.word not in lexicon:
            raise IllegalMove(f"{proof.word} is not in the word list")
        case Allow(word) if word in lexicon:
            raise IllegalMove(f"{word} is already in the word list")


def proofs_with(
    word: str, board: Board, square: Square, lexicon: Lexicon, rules: Rules, letter: str = BLANK
) -> list[Proof]:
    """Where a typed word proves a square, judged as if blank: one place for each letter it gives.

    The word need not be in the lexicon, since it can be allowed. Raises IllegalMove if it has no
    place.
    """
    check_length(parse_word(word), rules)
    try:
        return placements(word, board.with_mark(square, BLANK), square, rules, letter)
    except IllegalMove:
        if word in lexicon:
            raise
        raise IllegalMove(f"{word} is not in the word list, and would not fit {square}") from None
