"""Compiles the translations in locales/."""

from functools import cache
from types import ModuleType

from game.resources import resource
from game.site.cache import read_sources
from game.site.errors import BuildError
from game.site.packages import POLIB


def translated() -> list[str]:
    """The code of each language that has a catalogue."""
    return [name.removesuffix(".po") for name in read_sources(resource("locales"), "*.po")]


def compiled(code: str) -> bytes:
    """The language's catalogue as a .mo file."""
    name = f"locales/{code}.po"
    return compile_po(resource(name).read_text(encoding="utf-8-sig"), name)


def compile_po(text: str, name: str) -> bytes:
    """A .po file as a .mo file. Fuzzy and unfinished messages are left out, and so stay English."""
    try:
        catalogue = _polib().pofile(text, encoding="utf-8")
    except OSError as error:
        raise BuildError(f"{name}: {error}") from None
    if "charset=utf-8" not in catalogue.metadata.get("Content-Type", "").lower():
        raise BuildError(f"{name} needs the header Content-Type: text/plain; charset=utf-8")
    return bytes(catalogue.to_binary())


@cache
def _polib() -> ModuleType:
    """From its pinned wheel, so that the build needs nothing installed."""
    module = ModuleType("polib")
    exec(POLIB.files()["polib.py"], vars(module))
    return module
