"""The bundled word lists as the browser gets them, by their paths in its file system."""

from collections.abc import Collection
from pathlib import Path

import game
from game.resources import resource
from game.site.cache import Files, cached, read_sources, within
from game.site.errors import BuildError
from game.site.front_coding import front_coded
from game.site.node import SITE_PACKAGES
from game.words.bundles import browser_files
from game.words.languages import ENGLISH, languages

SOURCE = Path(game.__file__).parent


def other_languages(wanted: Collection[str] | None = None) -> list[str]:
    """The codes of the lists beside English: all that there are, or those that are `wanted`."""
    known = [code for code in languages() if code != ENGLISH]
    if unknown := set(wanted or ()) - {ENGLISH, *known}:
        choices = ", ".join([ENGLISH, *known])
        raise BuildError(f"There is no word list for “{min(unknown)}”. Choose from {choices}.")
    return [code for code in known if wanted is None or code in wanted]


def list_sources(code: str) -> Files:
    """All that decides what a language's list holds."""
    folder = resource("wordlists" if code == ENGLISH else f"wordlists/{code}")
    makers = read_sources(SOURCE, "words/*.py")
    return within(code, read_sources(folder, "*.txt")) | makers


def list_files(code: str) -> Files:
    return within(SITE_PACKAGES, cached("words", list_sources(code), lambda: browser_files(code)))


def first_words() -> Files:
    """What the start reads: the English index, and the tables of the languages."""
    tables = within(f"{SITE_PACKAGES}/wordlists", read_sources(resource("wordlists"), "**/*.json"))
    return tables | {name: data for name, data in list_files(ENGLISH).items() if _is_index(name)}


def later_words() -> Files:
    """The English block list."""
    return {name: data for name, data in list_files(ENGLISH).items() if not _is_index(name)}


def for_download(words: Files) -> Files:
    """The same files, with the index front-coded."""
    ((name, pack),) = ((name, data) for name, data in words.items() if _is_index(name))
    inputs = {name: pack} | read_sources(SOURCE, "site/front_coding.py")
    return words | cached("front-coded", inputs, lambda: front_coded(name, pack))


def _is_index(name: str) -> bool:
    return name.endswith(".pack")
