"""Text that knows which of its parts are words of the game, so that they can be tapped."""

from collections.abc import Iterable, Mapping

FINAL_FORMS = dict(zip("ךםןףץ", "כמנפצ", strict=True))  # Hebrew letters that end a word
_AT_THE_END = {usual: final for final, usual in FINAL_FORMS.items()}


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


def as_written(word: str) -> str:
    """A word as it is written off the board, where a Hebrew word ends in a final form."""
    return word[:-1] + _AT_THE_END.get(word[-1:], word[-1:])


def joined(pieces: Iterable[str]) -> str:
    """The pieces end to end."""
    parts = tuple(part for piece in pieces for part in getattr(piece, "parts", (piece,)) if part)
    text = Text("".join(parts))
    text.parts = parts
    return text


def filled(template: str, fields: Mapping[str, object]) -> str:
    """The template with a value for each ``{name}``. A ``{word}`` is shown `as_written`."""
    if isinstance(word := fields.get("word"), str) and word[-1:] in _AT_THE_END:
        fields = {**fields, "word": as_written(word)}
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
