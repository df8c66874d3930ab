"""Dates as the page's language and the device's region write them, by the browser's `Intl`."""

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.text import language


def dated(seconds: int) -> str:
    """A time in seconds as a short date."""
    date, parts = window.Date.new(seconds * 1000), {"day": "numeric", "month": "short"}
    if date.getFullYear() != window.Date.new().getFullYear():
        parts["year"] = "numeric"
    # The device knows the region, which decides between "25 Dec" and "Dec 25".
    regional = [tag for tag in window.navigator.languages if tag.startswith(f"{language()}-")]
    try:
        return date.toLocaleDateString([*regional, language()][0], to_js(parts))
    except JsException:  # some systems give a tag that is not valid, such as en-US@posix
        return date.toLocaleDateString(language(), to_js(parts))
