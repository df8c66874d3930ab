"""Pages for pen and paper. Grids are line drawings, since printers leave backgrounds out."""

from collections.abc import Collection, Mapping

from game.rules.board import CLAIMED, Board, Square
from game.rules.options import MIN_WORD_NAMES, Rules
from game.rules.presets import Preset
from game.study.puzzles import Puzzle
from game.ui.kit.dom import Node, el, svg

_SIDE = 100  # of a square, in the drawing's units
_RULES = {
    "Claim.": "A square is empty when no letter fits it. Before you write, claim any that you see"
    " by putting your initials in them. Each scores 1.",
    "Challenge.": "Your opponent accepts each claim, or shows a word that fits the square. Then its"
    " letter replaces your initials, you lose the point, they score 2, and it is their turn.",
    "Win.": "You may pass instead of writing. The game ends when the grid is full, or after two"
    " passes in a row. The higher score wins.",
}


def game_pages(preset: Preset) -> list[Node]:
    """A blank grid, room for the score, and the rules."""
    rules = {"Write.": f"Take turns to write one letter. {_fitting(preset.rules)}", **_RULES}
    scores = [el("p", *[el("span", part) for part in ("Name", "Initials", "Score")]) for _ in "12"]
    steps = [el("li", el("b", title), f" {text}") for title, text in rules.items()]
    grid = _grid(preset.board)
    return [_page("A word game for two", grid, el("div.tally", *scores), el("ol", *steps))]


def puzzle_pages(puzzle: Puzzle) -> list[Node]:
    """A puzzle, and its answers on a second page."""
    name, claimed = f"{puzzle.difficulty.title()} puzzle", puzzle.claimed
    if claimed:
        task = f"Someone claims that no letter fits {claimed}. Find a common word that shows one."
        proofs, ringed = {claimed: puzzle.proofs[claimed]}, [claimed]
        pencil = puzzle.proofs[claimed].letters
        answer = f"{proofs[claimed].word} refutes the claim. Other words may too."
    else:
        task = (
            f"Ring the {len(puzzle.empty)} empty squares: the blank ones that no letter fits."
            " A common word fits every other blank square."
        )
        proofs, ringed = puzzle.proofs, list(puzzle.empty)
        pencil = {square: proof.letters[square] for square, proof in proofs.items()}
        answer = f"The empty squares are {', '.join(map(str, ringed))}."
    rule = f"{_fitting(Rules())} Hatched squares are claims. Count only the printed letters."
    words = [
        el("li", el("b", str(square)), f" {proof.word}, from {proof.start} {proof.direction}")
        for square, proof in proofs.items()
    ]
    return [
        _page(name, _grid(puzzle.board, ringed if claimed else ()), el("h3", task), el("p", rule)),
        _page("Answers", _grid(puzzle.board, ringed, pencil), el("h3", answer), el("ul", *words)),
    ]


def _fitting(rules: Rules) -> str:
    ends = "may not start or stop next to" if rules.whole_words else "may start or stop among"
    return (
        f"A letter fits a square when some word of {MIN_WORD_NAMES[rules.min_word]} letters or more"
        " could run across or down through it. The word must agree with the letters that it covers,"
        " cross no claim, and cover a letter next to the square if there is one. It need only be"
        f" possible, and {ends} other letters in its line."
    )


def _page(title: str, *parts: Node) -> Node:
    return el("div.page", el("h2", "Empty Squares", el("small", title)), *parts)


def _grid(
    board: Board, ringed: Collection[Square] = (), pencil: Mapping[Square, str] | None = None
) -> Node:
    width, height = board.width * _SIDE, board.height * _SIDE
    lines = [f"M{x} 0V{height}" for x in range(0, width + 1, _SIDE)]
    lines += [f"M0 {y}H{width}" for y in range(0, height + 1, _SIDE)]
    parts = [svg("path", d="".join(lines))]

    label = width // 40  # the axes keep their printed size, whatever the squares' is
    for column in range(board.width):
        x = _middle(Square(column, 0))[0]
        parts.append(svg("text", str(Square(column, 0))[0], x=x, y=-label, font_size=label))
    for row in range(board.height):
        y = _middle(Square(0, row))[1]
        parts.append(svg("text", str(row + 1), x=-label, y=y, font_size=label))

    for square in board.squares:
        x, y = _middle(square)
        if board[square] == CLAIMED:
            parts.append(svg("path", d=_hatching(square)))
        elif board.has_letter(square):
            parts.append(svg("text", board[square], x=x, y=y, class_="ink"))
        elif pencil and square in pencil:
            parts.append(svg("text", pencil[square].lower(), x=x, y=y, class_="pencil"))
        if square in ringed:
            parts.append(svg("circle", cx=x, cy=y, r=_SIDE * 0.4))
    margin = 2 * label
    return svg(
        "svg", *parts, viewBox=f"{-margin} {-margin} {width + 2 * margin} {height + margin + 4}"
    )


def _middle(square: Square) -> tuple[int, int]:
    return square.column * _SIDE + _SIDE // 2, square.row * _SIDE + _SIDE // 2


def _hatching(square: Square) -> str:
    x, y = square.column * _SIDE, square.row * _SIDE
    return "".join(
        f"M{x} {y + n}l{n} {-n}M{x + _SIDE} {y + _SIDE - n}l{-n} {n}"
        for n in range(_SIDE, 0, -_SIDE // 5)
    )
