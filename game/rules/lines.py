"""Where along a row or column a proof for one blank may lie."""

from collections.abc import Iterator

from game.rules.board import CLAIMED, Board, Direction, Square
from game.rules.options import Rules


def touches(line: str, index: int) -> bool:
    """Whether a letter lies just before or after this place in the line."""
    return line[index + 1 : index + 2].isalpha() or (index > 0 and line[index - 1].isalpha())


def lines_through(board: Board, square: Square) -> list[tuple[Direction, str, int]]:
    """The lines along which a proof may run, with the square's place in each."""
    column, row = square
    across, down = board.rows[row], board.columns[column]
    beside, over = touches(across, column), touches(down, row)
    # A proof must cover an adjoining letter, if there is one.
    if beside == over:
        return [("across", across, column), ("down", down, row)]
    return [("across", across, column)] if beside else [("down", down, row)]


def spans(line: str, index: int, rules: Rules) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of the line on which a proof for this blank may lie."""
    first = line.rfind(CLAIMED, 0, index) + 1
    last = (line + CLAIMED).find(CLAIMED, index)
    before = index > 0 and line[index - 1].isalpha()
    after = line[index + 1 : index + 2].isalpha()
    for start in range(index, first - 1, -1):
        if rules.whole_words and start > 0 and line[start - 1].isalpha():
            continue
        covered = (before and start < index) or not (before or after)
        if not (covered or after):
            continue
        for end in range(max(start + rules.min_word, index + (1 if covered else 2)), last + 1):
            if not (rules.whole_words and line[end : end + 1].isalpha()):
                yield start, end
