"""The checks on a move that need the lexicon. Replaying a record skips them."""

from game.rules.board import Board
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.fitting import has_proof
from game.rules.moves import Allow, Move, Proving, Write
from game.rules.options import Rules
from game.rules.proof import Proof, letters_next_to
from game.text import say, sentences
from game.words.lexicon import Lexicon


def judge(
    move: Move, board: Board, lexicon: Lexicon, rules: Rules, whole: Lexicon | None = None
) -> None:
    """Refuse a letter that no word supports, or a word that the lexicon lacks.

    If the lexicon is only the everyday part of a list, ``whole`` is that list.
    """
    match move:
        case Write(square, letter):
            if letter not in lexicon.alphabet:
                raise IllegalMove(say("{letter} is not a letter of this word list", letter=letter))
            must_fit = not rules.bluffing or board.with_mark(square, letter).full
            if must_fit and not has_proof(board, square, lexicon, rules, letter):
                raise DoesNotFit(_no_word(move, board, rules, everyday=whole is not None))
        case Proving(Proof(word)) if word not in lexicon:
            raise IllegalMove(not_counted(word, real=whole is not None and word in whole))
        case Allow(word) if word in lexicon:
            raise IllegalMove(say("{word} is already in the word list", word=word))


def not_counted(word: str, *, real: bool) -> str:
    """Why a word does not count. A ``real`` one would, in a game with all the words."""
    if real:
        return say("{word} is a real word, but not an everyday one", word=word)
    return say("{word} is not in the word list", word=word)


def _no_word(move: Write, board: Board, rules: Rules, *, everyday: bool) -> str:
    neighbour = letters_next_to(board, move.square)
    fields = {"letter": move.letter, "square": move.square, "neighbour": neighbour}
    if neighbour and everyday:
        why = say("No everyday word puts {letter} on {square} and uses the {neighbour}", **fields)
    elif neighbour:
        why = say(
            "No word in the list puts {letter} on {square} and uses the {neighbour}", **fields
        )
    elif everyday:
        why = say("No everyday word puts {letter} on {square}", **fields)
    else:
        why = say("No word in the list puts {letter} on {square}", **fields)
    return sentences(why, say("The last letter of a game must fit")) if rules.bluffing else why
