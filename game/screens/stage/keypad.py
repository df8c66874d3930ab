"""The on-screen keys: how they are laid out, and what one does to a typed word."""

from typing import NamedTuple

from game.rules.board import MAX_SIDE
from game.text import language
from game.words.languages import languages
from game.words.lexicon import Lexicon

ERASE = "erase"

_LAST_KEY = 2
_FEWEST_ROWS = 3
_MOST_ROWS = 5
_FEWEST_ACROSS = 5
_PHONE_ACROSS = 10  # any more, and a key is narrower than a fingertip


class Keypad(NamedTuple):
    """The letters in order. Word or Erase follows the last, and is two keys wide."""

    letters: str
    across: int
    rows: int
    indents: dict[str, int]  # a keyboard's first letter of each row, and its indent in half keys


def keypad(lexicon: Lexicon, layout: str) -> Keypad:
    """The keys for a list, as the setting asks, if a keyboard is known that suits its letters."""
    alphabet = lexicon.alphabet
    if layout == "keyboard" and (rows := _keyboard_rows(lexicon)):
        widths = [*map(len, rows[:-1]), len(rows[-1]) + _LAST_KEY]
        indents = {row[0]: max(widths) - width for row, width in zip(rows, widths, strict=True)}
        return Keypad("".join(rows), max(widths), len(rows), indents)
    keys = len(alphabet) + _LAST_KEY
    count = min(max(_FEWEST_ROWS, -(-keys // _PHONE_ACROSS)), _MOST_ROWS)
    return Keypad(alphabet, max(_FEWEST_ACROSS, -(-keys // count)), count, {})


def _keyboard_rows(lexicon: Lexicon) -> list[str]:
    known = languages().get(lexicon.language or language())
    if known is None:
        return []
    keys = "".join(known.keyboard)
    others = "".join(letter for letter in lexicon.alphabet if letter not in keys)
    mostly_dead = 2 * (len(lexicon.alphabet) - len(others)) < len(keys)
    if len(others) >= _PHONE_ACROSS or mostly_dead:
        return []
    return [*known.keyboard, others] if others else list(known.keyboard)


def edited(word: str, start: int, end: int, key: str, *, refused: bool) -> tuple[str, int]:
    """The word and its caret after a key, given what was selected.

    A refused word is selected whole, so that a letter begins the next. Erase takes only its last.
    """
    if key == ERASE:
        if refused or start == end:
            start = max(end - 1, 0)
        return word[:start] + word[end:], start
    if len(word) - (end - start) + len(key) > MAX_SIDE:
        return word, end
    return word[:start] + key + word[end:], start + len(key)
