"""The languages that come with the game. They are data: see ``wordlists/languages.json``."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.errors import Refused
from game.resources import resource
from game.text import say
from game.words.letters import within

ENGLISH = "en"


class Language(NamedTuple):
    """How a language is named and typed, and how its word games spell."""

    code: str
    name: str  # in the language itself
    keyboard: tuple[str, ...]  # rows of keys, which hold each letter of its alphabet once
    spelled_out: str  # its capitals that are written as two letters, for How to play to list
    identities: tuple[str, ...]  # of its list in every release, this one included

    def fold(self, capitals: str) -> str:
        """Capitals as the board shows them. An accent stays only if its letter has a key."""
        return within("".join(self.keyboard), capitals)

    @property
    def spelled(self) -> Mapping[str, str]:
        """How each capital of `spelled_out` is written: Œ as OE."""
        return {letter: self.fold(letter) for letter in self.spelled_out}


@cache
def languages() -> Mapping[str, Language]:
    """Every language by its code, in the order that menus show them."""
    table = json.loads(resource("wordlists/languages.json").read_bytes())
    return {
        code: Language(
            code,
            row["name"],
            tuple(row["keyboard"]),
            row.get("spelled_out", ""),
            tuple(row.get("identities", ())),
        )
        for code, row in table.items()
    }


def language_of(code: str) -> Language:
    """The language with this code. Raises Refused if the game has none."""
    if code not in languages():
        raise Refused(say("This release has no word list for “{code}”", code=code[:20]))
    return languages()[code]


def bundled_language(identity: str) -> str:
    """The code of the language whose list had this identity in some release, or ""."""
    return next((code for code, own in languages().items() if identity in own.identities), "")
