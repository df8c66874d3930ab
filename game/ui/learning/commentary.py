"""A review in words and flags."""

from game.rules.board import Square
from game.screens.flags import EMPTY, last_square
from game.screens.narration import name
from game.screens.scene import Flag, Sentence, Word
from game.study.review import Kind, Moment, Note

# The headline, the summary’s row and the remark. One that ends in a space is followed by a word.
_WORDING: dict[Kind, tuple[str, str, str]] = {
    "found": ("Well spotted", "Empty squares found", "{who} is right: no word reaches {where}."),
    "refuted": ("Refuted", "Claims refuted", "{who} shows that {where} is not empty, with "),
    "caught": ("Bluff caught", "Bluffs caught", "{who} is right to doubt the letter on {where}."),
    "proved": ("Proved", "Letters proved", "{who} proves the letter on {where} with "),
    "missed": ("Empty square missed", "Empty squares missed", "{who} could have claimed {where}."),
    "gave away": ("Square given away", "Squares given away", "{who}’s letter empties {where}."),
    "wrong claim": ("Wrong claim", "Wrong claims", "{who} claims {where}, but a word fits: "),
    "let through": (
        "Refutation missed",
        "Wrong claims accepted",
        "{who} could have refuted {where} with ",
    ),
    "bluffed": ("A bluff", "Bluffs", "No word puts {who}’s letter on {where}."),
    "fooled": ("Bluff missed", "Bluffs missed", "{who} could have doubted the letter on {where}."),
    "wrong doubt": ("Wrong doubt", "Wrong doubts", "{who} doubts {where}, but a word fits: "),
    "gave up": ("Proof missed", "Proofs missed", "{who} could have proved {where} with "),
}
ROWS = {kind: row for kind, (_, row, _) in _WORDING.items()}
UNSAID = "a word that the game does not suggest"

_MOST_NAMED = 3


def leading_note(moment: Moment) -> Note | None:
    """The note that names the moment: its first fault, if it has one."""
    return max(moment.notes, key=lambda note: note.fault, default=None)


def title(note: Note) -> str:
    """A note in a word or three."""
    return _WORDING[note.kind][0]


def remarks(moment: Moment) -> Sentence:
    """All that there is to say about a move."""
    parts: list[str | Word] = []
    for note in moment.notes:
        who, where = name(moment.game, moment.seat), listed(note.squares)
        remark = _WORDING[note.kind][2].format(who=who, where=where)
        parts.append(f" {remark}" if parts else remark)
        if remark.endswith(" "):
            parts += [Word(note.proof.word) if note.proof else UNSAID, "."]
    if parts:
        return tuple(parts)
    if moment.empty:
        return (f"{listed(moment.empty)} {'is' if len(moment.empty) == 1 else 'are'} empty.",)
    return ("No square is empty.",)


def percentage(accuracy: int | None) -> str:
    """An accuracy, or a dash for a player who made no move."""
    return "–" if accuracy is None else f"{accuracy}%"


def listed(squares: tuple[Square, ...]) -> str:
    """Squares as a person lists them: "A1, B2 and C3"."""
    names = [str(square) for square in squares]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def flags(moment: Moment) -> dict[Square, Flag]:
    """The marks of a moment on the board. A later one covers an earlier."""
    marks = dict.fromkeys(moment.empty, EMPTY) | last_square(moment.game)
    for note in moment.notes:
        kind = "fault" if note.fault or note.kind == "bluffed" else "good"
        marks |= dict.fromkeys(note.squares, Flag(kind, title(note).lower()))
    return marks
