"""The addresses that lead to a puzzle: a daily, or a friend's trap."""

import re
from datetime import date

from game.errors import Refused
from game.screens.routes import ToDay, ToTrap
from game.storage.link.trap import find_trap
from game.text import say
from game.words.languages import languages

_DAILY = re.compile(r"(?:#|%23)daily(?:=|%3D)([\w-]{0,40})", re.IGNORECASE)


def daily_link(language: str, day: date) -> str:
    """The part of an address from the #."""
    return f"#daily={language}-{day.isoformat()}"


def puzzle_in(text: str) -> ToDay | ToTrap | None:
    """The puzzle that an address or a message links to. Raises Refused if that link is broken."""
    if trap := find_trap(text):
        return ToTrap(trap)
    if not (found := _DAILY.search(text)):
        return None
    language, *parts = found[1].lower().rsplit("-", 3)
    try:
        day = date.fromisoformat("-".join(parts))
    except ValueError:
        raise Refused(say("This link was cut off or changed on its way.")) from None
    if language not in languages():
        raise Refused(say("This link is to a puzzle in a language that this site does not have."))
    return ToDay(day, language)
