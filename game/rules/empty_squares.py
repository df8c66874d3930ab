"""What a perfect eye sees: the empty squares, why they are so, and a doubt that would lose."""

from collections.abc import Iterable

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.fitting import has_proof, lines_through
from game.rules.game import Game
from game.rules.lines import spans
from game.rules.moves import Concede, Doubt
from game.rules.options import MIN_WORD_NAMES, Rules
from game.words.lexicon import Lexicon
from game.work import Work


def finding_empty(
    board: Board, lexicon: Lexicon, rules: Rules, among: Iterable[Square] | None = None
) -> Work[tuple[Square, ...]]:
    """The empty squares of the board, or those among some of its squares."""
    found = []
    for square in board.squares if among is None else among:
        if board[square] == BLANK:
            if not has_proof(board, square, lexicon, rules):
                found.append(square)
            yield
    return tuple(found)


def in_line(board: Board, square: Square) -> list[Square]:
    """The squares of its row and column: the only ones that a mark on it can empty or free."""
    return [
        other for other in board.squares if square.row == other.row or square.column == other.column
    ]


def has_room(board: Board, square: Square, rules: Rules) -> bool:
    """Whether a proof for the blank has anywhere to lie, whatever the words."""
    return any(any(spans(line, index, rules)) for _, line, index in lines_through(board, square))


def doubt_would_lose(game: Game) -> bool:
    """Whether catching a bluff would end the game in defeat: a conceded letter counts as a pass."""
    outcome = game.replay(Doubt()).replay(Concede()).outcome
    return outcome is not None and outcome.winner == 1 - game.to_act


def why_empty(board: Board, square: Square, rules: Rules) -> str:
    """What a word would have had to get through, in a sentence."""
    board = board.with_mark(square, BLANK)
    shortest = MIN_WORD_NAMES[rules.min_word]
    stretches = [
        f"{_stretch(line, index)} {direction}"
        for direction, line, index in lines_through(board, square)
        if any(spans(line, index, rules))
    ]
    beside = _letters_to_use(board, square, rules)
    if not stretches:
        uses = f" that uses the {beside}" if beside else ""
        return f"There is no room for a word of {shortest} letters{uses}."
    word = "whole word" if rules.whole_words else "word"
    rule = f" A word must use the {beside} next to it." if beside else ""
    return f"No {word} of {shortest} letters or more fits {' or '.join(stretches)}.{rule}"


def _letters_to_use(board: Board, square: Square, rules: Rules) -> str:
    """The adjoining letters, if there is room for a word that avoids them and so looks a proof."""
    letters = []
    for neighbour in list(board.adjoining(square)):
        letters.append(board[neighbour])
        board = board.with_mark(neighbour, CLAIMED)
    return " or ".join(dict.fromkeys(letters)) if has_room(board, square, rules) else ""


def _stretch(line: str, index: int) -> str:
    """The line from wall to wall, with ? for the square and _ for other blanks."""
    before = line[:index].rpartition(CLAIMED)[2]
    after = line[index + 1 :].partition(CLAIMED)[0]
    reach = 4  # farther letters seldom matter, and would bury the ones that do
    left = ("…" if len(before) > reach else "") + before[-reach:]
    right = after[:reach] + ("…" if len(after) > reach else "")
    return f"{left}?{right}".replace(BLANK, "_")
