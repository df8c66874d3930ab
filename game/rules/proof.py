"""A proof, and whether it lies on the board as the rules ask. No lexicon is needed for that."""

from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED, DIRECTIONS, Board, Direction, Square
from game.rules.errors import IllegalMove
from game.rules.lines import lines_through, spans
from game.rules.options import Rules
from game.text import later, listed, say, say_count

_MISSES = {
    "across": later("{word} from {start} across does not cover {square}"),
    "down": later("{word} from {start} down does not cover {square}"),
}


class Proof(NamedTuple):
    """A word, its first square and its direction."""

    word: str
    start: Square
    direction: Direction

    @property
    def letters(self) -> dict[Square, str]:
        """The letter that the word puts on each square under it."""
        return {self.start.step(self.direction, n): letter for n, letter in enumerate(self.word)}

    def __str__(self) -> str:
        return f"{self.word} {self.start} {self.direction}"


class Placing(NamedTuple):
    """A word laid on the board, and what is wrong with that. Its end may be off the board."""

    proof: Proof
    clash: Square | None = None  # the square to mark, which is on the board
    why: str = ""  # empty if it lies rightly


def check_length(word: str, rules: Rules) -> None:
    """Refuse a word that is too short for this game."""
    if len(word) < rules.min_word:
        raise IllegalMove(
            say_count(
                "{word} is too short: a word needs {count} letter or more",
                "{word} is too short: a word needs {count} letters or more",
                rules.min_word,
                word=word,
            )
        )


def placed(
    proof: Proof, board: Board, square: Square, rules: Rules, letter: str = BLANK
) -> Placing:
    """Whether the word can lie there to put a letter, or this letter, on the blank square."""
    word, laid = proof.word, proof.letters
    if square not in laid:
        why = _MISSES[proof.direction](word=word, start=proof.start, square=square)
        return Placing(proof, square, why)
    if letter not in (BLANK, laid[square]):
        why = say(
            "{word} would put {letter} on {square}, not {wanted}",
            word=word,
            letter=laid[square],
            square=square,
            wanted=letter,
        )
        return Placing(proof, square, why)
    adjoining = list(board.adjoining(square))
    if adjoining and laid.keys().isdisjoint(adjoining):
        why = say(
            "{word} must also go through the {letter} next to {square}",
            word=word,
            letter=letters_next_to(board, square),
            square=square,
        )
        return Placing(proof, adjoining[0], why)
    return clash(proof, board, rules) or Placing(proof)


def letters_next_to(board: Board, square: Square) -> str:
    """The letters of which a word for the square must use one, as "E or T". "" if it has none."""
    letters = dict.fromkeys(board[neighbour] for neighbour in board.adjoining(square))
    return listed(letters, either=True) if letters else ""


def clash(proof: Proof, board: Board, rules: Rules) -> Placing | None:
    """What blocks the word, if anything: the edge, a claim, or a letter under or beside it."""
    word, last = proof.word, next((square for square in proof.letters if square in board), None)
    for square, letter in proof.letters.items():
        if square not in board:
            return Placing(proof, last, say("{word} would run off the board", word=word))
        if board[square] == CLAIMED:
            why = say("{word} would cross the claimed square {square}", word=word, square=square)
            return Placing(proof, square, why)
        if board[square] not in (BLANK, letter):
            why = say(
                "{word} would put {letter} on {square}, which holds {held}",
                word=word,
                letter=letter,
                square=square,
                held=board[square],
            )
            return Placing(proof, square, why)
        last = square
    for count in (-1, len(word)) if rules.whole_words else ():
        if board.has_letter(end := proof.start.step(proof.direction, count)):
            why = say(
                "{word} would run into the {letter} on {square}, and no letter may touch its ends",
                word=word,
                letter=board[end],
                square=end,
            )
            return Placing(proof, end, why)
    return None


def room(board: Board, square: Square, rules: Rules) -> frozenset[Square]:
    """Every square that a proof for this one, judged as if blank, could cover by shape alone."""
    return frozenset(
        square.step(direction, place - index)
        for direction, line, index in lines_through(board.with_mark(square, BLANK), square)
        for start, end in spans(line, index, rules)
        for place in range(start, end)
    )


def nearest(word: str, board: Board, square: Square, rules: Rules, letter: str = BLANK) -> Placing:
    """Where a player most likely means a word of any length, with the square judged as if blank."""
    tries = _tries(word, board, square, rules, letter)
    best = next((placing for placing in tries if not placing.why), tries[0])
    if letter != BLANK and letter not in word:
        why = say("{word} has no {letter} in it", word=word, letter=letter)
        return Placing(best.proof, square, why)
    return best


def placements(word: str, board: Board, square: Square, rules: Rules) -> list[Proof]:
    """Every place in which the word would prove the square, likeliest first."""
    tries = _tries(word, board, square, rules, BLANK) if len(word) >= rules.min_word else []
    return [proof for proof, _, why in tries if not why]


def _tries(word: str, board: Board, square: Square, rules: Rules, letter: str) -> list[Placing]:
    """The places in the square's row and column that could be meant, likeliest first."""
    blank, seen = board.with_mark(square, BLANK), board.with_mark(square, letter)
    likeness = {}
    for direction, index in zip(DIRECTIONS, square, strict=True):
        for back in range(-1, max(index + 1, len(word))):
            proof = Proof(word, square.step(direction, -back), direction)
            under = [(seen[at], own) for at, own in proof.letters.items() if at in seen]
            agreeing = sum(mark == own for mark, own in under)
            # Running off the board is one slip, by however many letters.
            wrong = sum(mark not in (BLANK, own) for mark, own in under) + (len(under) < len(word))
            covers = 0 <= back < len(word)
            # A word that stands beside the square is a common slip, and so a likely meaning.
            if covers or (agreeing >= 2 and not wrong):
                likeness[proof] = 2 * agreeing - wrong, covers, len(under)
    ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)
    return [placed(proof, blank, square, rules, letter) for proof in ranked]
