"""The languages that come with the game. They are data: see ``wordlists/languages.json``."""

import json
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.errors import Refused
from game.resources import resource
from game.text import say

ENGLISH = "en"  # always at hand, so a start in English never reads the table


class Language(NamedTuple):
    """How a language is named and typed, and how its word games spell."""

    code: str
    name: str  # in the language itself
    keyboard: tuple[str, ...]  # rows of keys, which hold each letter of its alphabet once
    spelled: Mapping[str, str]  # capitals that are written as other letters: Œ as OE

    def fold(self, capitals: str) -> str:
        """Capitals as the board shows them. An accent stays only if its letter has a key."""
        return capitals if capitals.isascii() else "".join(map(self._fold, capitals))

    def _fold(self, letter: str) -> str:
        if letter in self.spelled:
            return self.spelled[letter]
        keys, plain = "".join(self.keyboard), unicodedata.normalize("NFD", letter)[0]
        return plain if letter not in keys and plain in keys else letter


@cache
def languages() -> Mapping[str, Language]:
    """Every language by its code, in the order that menus show them."""
    table = json.loads(resource("wordlists/languages.json").read_bytes())
    return {
        code: Language(code, entry["name"], tuple(entry["keyboard"]), entry.get("spelled", {}))
        for code, entry in table.items()
    }


def language_of(code: str) -> Language:
    """The language with this code. Raises ValueError if the game has none."""
    if code not in languages():
        raise Refused(say("This release has no word list for “{code}”", code=code[:20]))
    return languages()[code]
