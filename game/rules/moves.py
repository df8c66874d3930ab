"""The moves and their notation. ``str(move)`` writes it and `parse_move` reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from game.errors import Refused
from game.rules.board import MAX_SIDE, Square
from game.rules.errors import IllegalMove
from game.rules.proof import Proof
from game.text import say
from game.words import letters


@dataclass(frozen=True)
class Move:
    """What one player does in one step."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, vars(self).values())])


@dataclass(frozen=True)
class Write(Move):
    """Put a letter on a blank square, which ends the turn."""

    verb = "write"
    square: Square
    letter: str


@dataclass(frozen=True)
class Claim(Move):
    """Say that a blank square is empty."""

    verb = "claim"
    square: Square


@dataclass(frozen=True)
class Allow(Move):
    """Add a word to the lexicon for the rest of the game."""

    verb = "allow"
    word: str


@dataclass(frozen=True)
class Proving(Move):
    """An answer that carries a proof."""

    proof: Proof


class Refute(Proving):
    """Answer a claim with a word that fits the square."""

    verb = "refute"


class Prove(Proving):
    """Answer a doubt with a word that puts the letter there."""

    verb = "prove"


class Accept(Move):
    """Let a claim stand."""

    verb = "accept"


class Pass(Move):
    """Write no letter, and so offer to stop. In answer to a pass, agree to stop."""

    verb = "pass"


class Decline(Move):
    """Answer a pass by playing on: its player must write after all."""

    verb = "decline"


class Resign(Move):
    """Give the game up."""

    verb = "resign"


class Forfeit(Resign):
    """Give the game up while it is the opponent's move, as someone at another device may."""

    verb = "forfeit"


class Timeout(Move):
    """Lose the game, since the clock has run out."""

    verb = "timeout"


class Doubt(Move):
    """Ask for a proof of the opponent's last letter."""

    verb = "doubt"


class Concede(Move):
    """Admit that a doubted letter has no proof."""

    verb = "concede"


_BARE: dict[str, Move] = {
    move.verb: move() for move in (Accept, Pass, Decline, Resign, Forfeit, Timeout, Doubt, Concede)
}
_EXAMPLES = {
    **{verb: verb for verb in _BARE},
    "write": "write G6 T",
    "claim": "claim D6",
    "allow": "allow VLOG",
    "refute": "refute APPRENTICE A6 across",
    "prove": "prove STAMINA G5 down",
}


def parse_move(text: str, upper: Callable[[str], str] = letters.upper) -> Move:
    """Read notation, whatever its case and spacing. ``upper`` knows the language's capitals."""
    first, *rest = text.split(maxsplit=5) or [""]
    verb = first.lower()
    match verb, rest:
        case "write", [square, letter]:
            return Write(_square(square), _letter(upper(letter)))
        case "claim", [square]:
            return Claim(_square(square))
        case "allow", [word]:
            return Allow(parse_word(upper(word)))
        case "refute" | "prove", [word, square, way] if way.lower() in ("across", "down"):
            across = way.lower() == "across"
            proof = Proof(parse_word(upper(word)), _square(square), "across" if across else "down")
            return Refute(proof) if verb == "refute" else Prove(proof)
        case _, [] if verb in _BARE:
            return _BARE[verb]
    shown = text.strip()[:60]
    if verb in _EXAMPLES:
        raise IllegalMove(
            say(
                "“{text}” is not a move: put it like “{example}”",
                text=shown,
                example=_EXAMPLES[verb],
            )
        )
    verbs = ", ".join(sorted(_EXAMPLES))
    raise IllegalMove(
        say("“{text}” is not a move: a move starts with one of {verbs}", text=shown, verbs=verbs)
    )


def parse_word(word: str) -> str:
    """The word, if it is letters alone and a board could hold it."""
    if len(word) > MAX_SIDE:
        raise IllegalMove(say("{word}… is longer than any board", word=word[:MAX_SIDE]))
    if not word.isalpha():
        raise IllegalMove(say("“{text}” is not a word: use letters only", text=word))
    return word


def _square(name: str) -> Square:
    try:
        return Square.parse(name)
    except Refused as error:
        raise IllegalMove(str(error)) from None


def _letter(text: str) -> str:
    if len(text) != 1 or not text.isalpha():
        raise IllegalMove(say("“{text}” is not one letter", text=text[:20]))
    return text
