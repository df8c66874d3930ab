"""The bundled word lists as the browser gets them, by their paths in its file system."""

from collections.abc import Collection
from pathlib import Path

import game
from game.resources import resource
from game.site.archives import gzipped, tar, zipped
from game.site.cache import Files, cached, read_sources, within
from game.site.errors import BuildError
from game.site.front_coding import front_coded
from game.site.node import SITE_PACKAGES
from game.words.bundles import file_name, loading
from game.words.child_words import child_sets
from game.words.index import pack
from game.words.languages import ENGLISH, languages
from game.work import finish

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
    makers = read_sources(SOURCE, "words/*.py") | read_sources(SOURCE, "site/word_lists.py")
    return within(code, read_sources(folder, "*.txt")) | makers


def list_files(code: str) -> Files:
    """What a browser needs to play in a language."""

    def make() -> Files:
        blocklist = file_name(code, "blocklist.txt")
        return {
            file_name(code, "words.pack"): pack(finish(loading(code))),
            file_name(code, "child.bits"): "\n".join(map(hex, child_sets(code).values())).encode(),
            blocklist: resource(blocklist).read_bytes(),
        }

    return within(SITE_PACKAGES, cached("words", list_sources(code), make))


def wide_archive(code: str) -> Files:
    """A language's wide words. The service worker stores them whenever it stores the list."""

    def make() -> Files:
        return {file_name(code, "wide.pack"): pack(finish(loading(code, "wide")))}

    name = file_name(code, "wide.txt")
    inputs = {name: resource(name).read_bytes()} | read_sources(SOURCE, "words/index*.py")
    folder = "late" if code == ENGLISH else f"list-{code}"
    return {f"{folder}/wide.tgz": gzipped(tar(within(SITE_PACKAGES, cached("wide", inputs, make))))}


def source_archive(code: str) -> Files:
    """A list as text, with its notice. The GPL and the MPL ask that this is offered with it."""
    files = read_sources(resource(""), f"wordlists/{code}/*.txt")
    for pattern in (f"{code}/NOTICE.md", "NOTICE.md", "licenses/*.txt"):
        files |= read_sources(resource(""), f"wordlists/{pattern}")
    name = f"words-{code}-source.zip"
    return cached("list-source", files, lambda: {name: zipped(files)})


def first_words() -> Files:
    """What the start reads: the English index, and the tables of the languages."""
    tables = within(f"{SITE_PACKAGES}/wordlists", read_sources(resource("wordlists"), "**/*.json"))
    return tables | {name: data for name, data in list_files(ENGLISH).items() if _is_index(name)}


def later_words() -> Files:
    """The English block list, and the words that are fit for a child."""
    return {name: data for name, data in list_files(ENGLISH).items() if not _is_index(name)}


def for_download(words: Files) -> Files:
    """The same files, with the index front-coded."""
    ((name, index),) = ((name, data) for name, data in words.items() if _is_index(name))
    inputs = {name: index} | read_sources(SOURCE, "site/front_coding.py")
    return words | cached("front-coded", inputs, lambda: front_coded(name, index))


def _is_index(name: str) -> bool:
    return name.endswith(".pack")
