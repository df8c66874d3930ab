"""A review in words and flags."""

from typing import NamedTuple

from game.rules.board import Square
from game.rules.proof import placed
from game.screens.scene import Flag
from game.screens.stage.flags import empty, last_square
from game.screens.wording.names import about
from game.study.reasons import word_fits
from game.study.review import GOOD, Kind, Note, Review, ReviewedMove
from game.text import Message, Word, later, listed, say, say_count, sentences


class Wording(NamedTuple):
    """How one kind of note is put."""

    title: Message
    text: Message
    to_you: Message | None = None  # in place of a text that names the player


_WORDING: dict[Kind, Wording] = {
    "found": Wording(later("Well spotted"), later("No word fits {squares}.")),
    "refuted": Wording(later("Challenge won"), later("The claim on {squares} was wrong.")),
    "missed": Wording(
        later("Claim missed"),
        later("{name} could have claimed {squares}."),
        later("You could have claimed {squares}."),
    ),
    "gave away": Wording(
        later("Square given away"),
        later("After {name}’s letter, no word fits {squares}."),
        later("After your letter, no word fits {squares}."),
    ),
    "squeezed": Wording(
        later("The squeeze"),
        later("Every letter gave something away. After this one, no word fits {squares}."),
    ),
    "wrong claim": Wording(later("Wrong claim"), later("The claim on {squares} was wrong.")),
    "let through": Wording(
        later("Challenge missed"),
        later("{name} could have challenged {squares}."),
        later("You could have challenged {squares}."),
    ),
}
# The titles that change when a note is about several squares.
_SEVERAL = {"missed": later("Claims missed"), "gave away": later("Squares given away")}

_EMPTYING = ("gave away", "squeezed")
_MOST_NAMED = 3


def title(note: Note) -> str:
    """A note in a word or three."""
    several = _SEVERAL.get(note.kind) if len(note.squares) > 1 else None
    return (several or _WORDING[note.kind].title)()


def remarks(review: Review, move: int) -> str:
    """All that there is to say about a move."""
    moment, parts = review.moments[move - 1], []
    for note in moment.notes:
        _, text, to_you = _WORDING[note.kind]
        squares = named(note.squares)
        parts.append(about(moment.game, moment.seat, to_you or text, text, squares=squares))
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
        marks |= dict.fromkeys(note.squares, Flag(kind, _WORDING[note.kind].title()))
        if note.kind in _EMPTYING and note.proof:
            marks |= dict.fromkeys(last_square(moment.game), Flag("clash", say("last move")))
    return marks
