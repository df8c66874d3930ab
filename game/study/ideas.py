"""Words that could be built on a board, for a player who is stuck. None is judged for safety."""

from game.dice import Dice
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK, Board, Direction, Square
from game.rules.counting_words import EVERYDAY
from game.rules.fitting import legal_letters, patterns
from game.rules.game import Game
from game.rules.proof import Proof
from game.study.reasons import words_to_offer
from game.words.lexicon import Lexicon
from game.words.vocabulary import COMMON, up_to_size
from game.work import Work

_IDEAS = 3


def finding_ideas(game: Game) -> Work[list[Proof]]:
    """Up to three everyday words; failing that rarer ones; failing that a letter, as a word of one.

    A position always has the same ideas, so asking again or reloading shows no more of them.
    """
    board, words = game.board, (yield from words_to_offer(game))[0]
    stretches: dict[tuple[str, Square, Direction], None] = {}
    for square in sorted(board.blanks(), key=lambda at: _from_middle(board, at)):
        stretches |= dict.fromkeys(patterns(board, square, game.rules))
        yield
    # As a person would: mostly on the board already, and near its middle.
    ranked = sorted(stretches, key=lambda at: 3 * at[0].count(BLANK) - 2 * len(at[0]))
    everyday = up_to_size(words, COMMON), up_to_size(words, EVERYDAY)
    return (
        (yield from _words(board, ranked, *everyday))
        or (yield from _words(board, ranked, words))
        or (yield from _letter(game))
    )


def _words(
    board: Board, stretches: list[tuple[str, Square, Direction]], *choices: Lexicon
) -> Work[list[Proof]]:
    """Each in a row or column of its own, where there are enough of those."""
    dice = Dice(str(board))
    ideas: dict[str, Proof] = {}
    by_line: dict[tuple[Direction, int], Proof] = {}
    for words in choices:
        for pattern, start, direction in stretches:
            line = direction, start.row if direction == "across" else start.column
            shelf = words.shelves.get(len(pattern))
            found = shelf.matching(pattern) if shelf else 0
            while shelf and found and (line not in by_line or len(ideas) < _IDEAS):
                number = dice.bit(found)
                found &= ~(1 << number)
                proof = Proof(shelf.word(number), start, direction)
                if proof.word not in ideas and _is_decent(board, proof, words.language):
                    ideas[proof.word] = proof
                    by_line.setdefault(line, proof)
                yield
            if len(by_line) == _IDEAS:
                return list(by_line.values())
            yield
    return list(dict.fromkeys([*by_line.values(), *ideas.values()]))[:_IDEAS]


def _letter(game: Game) -> Work[list[Proof]]:
    board, lexicon, last_resort = game.board, game.lexicon, []
    for square in board.blanks():
        for letter in sorted(legal_letters(board, square, lexicon, game.rules)):
            last_resort = [Proof(letter, square, "across")]
            if _is_decent(board, last_resort[0], lexicon.language):
                return last_resort
        yield
    return last_resort


def _is_decent(board: Board, proof: Proof, language: str) -> bool:
    """Whether its pencilled letters spell no blocked word with the letters around them."""
    for square, letter in proof.letters.items():
        if board[square] == BLANK and spells_blocked_word(board, square, letter, language):
            return False
        board = board.with_mark(square, letter)
    return True


def _from_middle(board: Board, square: Square) -> int:
    return abs(2 * square.column + 1 - board.width) + abs(2 * square.row + 1 - board.height)
