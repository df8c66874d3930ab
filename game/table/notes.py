"""The words that letters were written for. They stay on this device, and bind nobody."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.board import Square
from game.rules.moves import Proving, Write, parse_move
from game.rules.proof import Proof
from game.rules.state import Seat


class Note(NamedTuple):
    """A word in mind. It outlasts an undo of its letter, until another word takes that move."""

    seat: Seat
    move: int  # how many moves had been made before the letter
    square: Square  # of the letter
    proof: Proof

    def stands_in(self, notation: list[str]) -> bool:
        """Whether its letter is among these moves."""
        write = Write(self.square, self.proof.letters[self.square])
        return notation[self.move : self.move + 1] == [str(write)]


@lru_cache(maxsize=400)  # each save asks for every note
def write_note(note: Note) -> str:
    """As it is stored: "0 12 D6 TENT D6 across"."""
    return " ".join(map(str, note))


def parse_note(text: str) -> Note:
    """Read what `write_note` gave. Raises ValueError."""
    seat, move, square, proof = text.split(maxsplit=3)
    proving = parse_move(f"prove {proof}")
    assert isinstance(proving, Proving)
    note = Note(int(seat), int(move), Square.parse(square), proving.proof)
    if note.seat not in (0, 1) or note.move < 0 or note.square not in note.proof.letters:
        raise ValueError(text)
    return note
