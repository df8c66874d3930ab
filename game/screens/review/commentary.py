"""A review in words and flags."""

from typing import NamedTuple

from game.rules.board import Square
from game.rules.proof import Proof, placed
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
    "caught": Wording(later("Bluff caught"), later("No word puts that letter on {squares}.")),
    "proved": Wording(later("Proved"), later("The letter on {squares} was no bluff.")),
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
    "bluffed": Wording(later("A bluff"), later("No word puts that letter on {squares}.")),
    "fooled": Wording(
        later("Bluff missed"),
        later("{name} could have doubted the letter on {squares}."),
        later("You could have doubted the letter on {squares}."),
    ),
    "wrong doubt": Wording(later("Wrong doubt"), later("The letter on {squares} was no bluff.")),
    "gave up": Wording(
        later("Proof missed"),
        later("{name} could have proved {squares}."),
        later("You could have proved {squares}."),
    ),
}
# The titles that change when a note is about several squares.
_SEVERAL = {"missed": later("Claims missed"), "gave away": later("Squares given away")}

_EMPTYING = ("gave away", "squeezed")
_MOST_NAMED = 3


def leading_note(moment: ReviewedMove) -> Note | None:
    """The note that names the moment: its first fault, if it has one."""
    return max(moment.notes, key=lambda note: note.fault, default=None)


def title(note: Note) -> str:
    """A note in a word or three."""
    several = _SEVERAL.get(note.kind) if len(note.squares) > 1 else None
    return (several or _WORDING[note.kind].title)()


def drawn_word(moment: ReviewedMove) -> Proof | None:
    """The word to pencil in. A moment has one at most."""
    return next((note.proof for note in moment.notes if note.proof), None)


def remarks(review: Review, move: int) -> str:
    """All that there is to say about a move."""
    moment, parts = review.moments[move - 1], []
    for note in moment.notes:
        _, text, to_you = _WORDING[note.kind]
        squares = named(note.squares)
        parts.append(about(moment.game, moment.seat, to_you or text, text, squares=squares))
        if note.kind in _EMPTYING:
            parts += [_what_changed(moment, note), _cost(review.cost(move, note.squares))]
        elif note.proof:
            parts.append(word_fits(note.proof))
    if parts:
        return sentences(*parts)
    if moment.empty:
        squares = named(moment.empty)
        return say("No word fits {squares}.", squares=squares)
    return say("There is nothing to claim.")


def _what_changed(moment: ReviewedMove, note: Note) -> str:
    """The word that kept a square alive before the letter, and why it no longer fits."""
    if not note.proof:
        return ""
    square, game = note.squares[0], moment.game
    fitted = say("Until then, {word} fitted {square}.", word=Word(note.proof.word), square=square)
    return sentences(fitted, placed(note.proof, game.board, square, game.rules).why)


def _cost(points: int) -> str:
    lost = say_count("That cost {count} point.", "That cost {count} points.", points)
    return lost if points else say("In the end it cost nothing.")


def percentage(accuracy: int | None) -> str:
    """An accuracy, or a dash for a player who made no move."""
    return "–" if accuracy is None else say("{percent}%", percent=accuracy)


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
