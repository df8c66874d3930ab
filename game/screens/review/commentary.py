"""A review in words and flags."""

from game.rules.board import Square
from game.rules.proof import placed
from game.screens.scene import Flag
from game.screens.stage.flags import empty, last_square
from game.study.reasons import word_fits
from game.study.review import GOOD, Kind, Note, Review, ReviewedMove
from game.text import Message, Word, later, listed, say, say_count, sentences

# Each kind of note's title and text. The caption says whose move it was.
_WORDING: dict[Kind, tuple[Message, Message]] = {
    "found": (later("Well spotted"), later("No word fits {squares}.")),
    "refuted": (later("Challenge won"), later("The claim on {squares} was wrong.")),
    "missed": (later("Claim missed"), later("Left unclaimed: {squares}.")),
    "gave away": (later("Square given away"), later("After this letter, no word fits {squares}.")),
    "squeezed": (
        later("The squeeze"),
        later("Every letter gave something away. After this one, no word fits {squares}."),
    ),
    "wrong claim": (later("Wrong claim"), later("The claim on {squares} was wrong.")),
    "let through": (later("Challenge missed"), later("The claim on {squares} was wrong.")),
}
_EMPTYING = ("gave away", "squeezed")
_MOST_NAMED = 3


def title(note: Note) -> str:
    """A note in a word or three."""
    return _WORDING[note.kind][0]()


def remarks(review: Review, move: int) -> str:
    """All that there is to say about a move."""
    moment, parts = review.moments[move - 1], []
    for note in moment.notes:
        parts.append(_WORDING[note.kind][1](squares=named(note.squares)))
        if note.kind in _EMPTYING:
            points = review.cost(move, note.squares)
            lost = say_count("That cost {count} point.", "That cost {count} points.", points)
            parts += [
                _what_changed(moment, note),
                lost if points else say("In the end it cost nothing."),
            ]
        elif note.proof:
            parts.append(word_fits(note.proof))
    if moment.empty and not parts:
        return say("No word fits {squares}.", squares=named(moment.empty))
    return sentences(*parts)


def _what_changed(moment: ReviewedMove, note: Note) -> str:
    """The word that kept a square alive before the letter, and why it no longer fits."""
    if not note.proof:
        return ""
    square, game = note.squares[0], moment.game
    fitted = say("Until then, {word} fitted {square}.", word=Word(note.proof.word), square=square)
    return sentences(fitted, placed(note.proof, game.board, square, game.rules).why)


def named(squares: tuple[Square, ...]) -> str:
    """The first few squares, and how many more there are."""
    names = [str(square) for square in squares]
    if (more := len(names) - _MOST_NAMED) > 1:
        names[_MOST_NAMED:] = [say_count("{count} more", "{count} more", more)]
    return listed(names)


def flags(moment: ReviewedMove) -> dict[Square, Flag]:
    """The marks of a moment on the board. A later one covers an earlier."""
    marks = dict.fromkeys(moment.empty, empty()) | last_square(moment.game)
    for note in moment.notes:
        kind = "good" if note.kind in GOOD else "empty" if note.kind == "squeezed" else "fault"
        marks |= dict.fromkeys(note.squares, Flag(kind, title(note)))
        if note.kind in _EMPTYING and note.proof:
            marks |= dict.fromkeys(last_square(moment.game), Flag("clash", say("last move")))
    return marks
