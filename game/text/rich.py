"""Text that knows which of its parts are words of the game, so that they can be tapped."""

from collections.abc import Iterable, Mapping


class Text(str):
    """A string made of plain parts and `Word`s."""

    parts: tuple[str, ...]


class Word(Text):
    """A word of the game. It stays one in any message that takes it as a field."""

    def __init__(self, word: str) -> None:
        self.parts = (self,)


class Inked(Text):
    """A player's name, to be shown in their ink."""

    seat: int

    @classmethod
    def of(cls, name: str, seat: int) -> "Inked":
        """The name of the player in this seat."""
        inked = cls(name)
        inked.parts, inked.seat = (inked,), seat
        return inked


def joined(pieces: Iterable[str]) -> str:
    """The pieces end to end."""
    parts = tuple(part for piece in pieces for part in getattr(piece, "parts", (piece,)) if part)
    text = Text("".join(parts))
    text.parts = parts
    return text


def filled(template: str, fields: Mapping[str, object]) -> str:
    """The template with a value for each ``{name}``."""
    for value in fields.values():
        if isinstance(value, Text):
            break
    else:
        return template.format_map(fields)
    first, *others = template.split("{")
    pieces = [first]
    for other in others:
        name, _, rest = other.partition("}")
        value = fields[name]
        pieces += [value if isinstance(value, str) else str(value), rest]
    return joined(pieces)
