"""Dates as the page's language and the device's region write them, by the browser's `Intl`."""

import re
from datetime import date

from pyscript import window
from pyscript.ffi import to_js

from game.screens.puzzles.dates import DateForm, Dates
from game.text import language

_PARTS: dict[DateForm, dict[str, str]] = {
    "day": {"day": "numeric", "month": "long"},
    "full": {"weekday": "long", "day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
_MONDAY = 1


def dated(seconds: int) -> str:
    """A time in seconds as a short date."""
    moment, parts = window.Date.new(seconds * 1000), {"day": "numeric", "month": "short"}
    if moment.getFullYear() != window.Date.new().getFullYear():
        parts["year"] = "numeric"
    return moment.toLocaleDateString(_locale(), to_js(parts))


def local_dates() -> Dates:
    """How the player writes a date, and the day on which their week starts."""
    locale = window.Intl.Locale.new(_locale())
    # Browsers give the week as a method, as a property, or not at all.
    week = (
        locale.getWeekInfo()
        if hasattr(locale, "getWeekInfo")
        else getattr(locale, "weekInfo", None)
    )
    return Dates(_write, getattr(week, "firstDay", _MONDAY) - _MONDAY)


def _write(day: date, form: DateForm) -> str:
    noon = window.Date.new(f"{day.isoformat()}T12:00")
    return noon.toLocaleDateString(_locale(), to_js(_PARTS[form]))


def _locale() -> str:
    """The page's language with the device's region, which decides between 25 Dec and Dec 25."""
    # Only the region is taken, since some systems give a tag that is not valid: en-US@posix.
    regional = re.search(
        rf"\b{language()}-([A-Z]{{2}}|\d{{3}})\b", " ".join(window.navigator.languages)
    )
    return regional[0] if regional else language()
