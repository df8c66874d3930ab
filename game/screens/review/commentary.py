"""A review in words and flags."""

from typing import NamedTuple

from game.rules.board import Square
from game.rules.proof import Proof
from game.screens.scene import Flag
from game.screens.stage.flags import empty, last_square
from game.screens.wording.names import about
from game.study.reasons import unsaid_word_fits, word_fits
from game.study.review import Kind, Note, ReviewedMove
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
# The titles of the only two kinds that can be about several squares.
_SEVERAL = {"missed": later("Claims missed"), "gave away": later("Squares given away")}

_WITH_A_WORD = ("refuted", "proved", "wrong claim", "let through", "wrong doubt", "gave up")
_MOST_NAMED = 3


def leading_note(moment: ReviewedMove) -> Note | None:
    """The note that names the moment: its first fault, if it has one."""
    return max(moment.notes, key=lambda note: note.fault, default=None)


def title(note: Note) -> str:
    """A note in a word or three."""
    return _SEVERAL[note.kind]() if len(note.squares) > 1 else _WORDING[note.kind].title()


def remarks(moment: ReviewedMove) -> str:
    """All that there is to say about a move."""
    parts = []
    for note in moment.notes:
        _, text, to_you = _WORDING[note.kind]
        squares = named(note.squares)
        parts.append(about(moment.game, moment.seat, to_you or text, text, squares=squares))
        if note.kind in _WITH_A_WORD:
            parts.append(word_fits(note.proof) if note.proof else unsaid_word_fits(note.squares[0]))
    if parts:
        return sentences(*parts)
    if moment.empty:
        squares = named(moment.empty)
        return say("No word fits {squares}.", squares=squares)
    return say("There is nothing to claim.")


def safe_letter(square: Square, proof: Proof) -> str:
    """What the player could have written instead of a letter that gave a square away."""
    return say(
        "{letter} on {square}, for {word}, would have been safe.",
        letter=proof.letters[square],
        square=square,
        word=Word(proof.word),
    )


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
        kind = "fault" if note.fault or note.kind == "bluffed" else "good"
        marks |= dict.fromkeys(note.squares, Flag(kind, _WORDING[note.kind].title()))
    return marks
