"""Writes a build to disk. It replaces only what a build wrote, and otherwise refuses."""

import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.site.build import checksum
from game.site.cache import Files, write_tree
from game.site.errors import BuildError
from game.site.headers import is_as_built
from game.site.page import SITE_DATA

ENTRY_POINTS = ("index.html", "sw.js", "manifest.json", "notices.txt", "_headers")
_LISTING = re.compile(rb"^const \{ version, files \} = (\{.*\});\r?$", re.MULTILINE)
_HASHED = re.compile(r"static/[\w-]+-[0-9a-f]{12}(/\w[\w.-]*)+")


def check_file(path: Path) -> None:
    """Raise BuildError unless the single file may be written there."""
    if path.is_dir():
        raise BuildError(f"{path} is a folder. Name a file, such as empty-squares.html.")
    if path.is_symlink() or (path.exists() and not _is_built_page(_read(path))):
        raise BuildError(f"{path} is there already, and is not a build. Name another file.")


def write_file(page: bytes, path: Path) -> None:
    check_file(path)
    write_tree(path.parent, {path.name: page})


def check_folder(folder: Path) -> None:
    """Raise BuildError if it is plain, even before building, that the site cannot go there."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder, or add --single-file.")
    _check_free(folder, set(ENTRY_POINTS) - _built_files(folder))


def write_site(site: Files, folder: Path) -> None:
    """Write a build over any earlier one, page and worker last. Other files are left alone."""
    earlier = _built_files(folder)
    # What is there already, byte for byte, may be left from a build that was cut short.
    _check_free(folder, [n for n in site.keys() - earlier if _read(folder / n) != site[n]])
    write_tree(folder, site)
    for name in earlier - site.keys():
        (folder / name).unlink()
        with suppress(OSError):  # up to the first folder that holds something else
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def _check_free(folder: Path, names: Iterable[str]) -> None:
    for name in sorted(names):
        path = folder / name
        blocking = [path] if path.is_symlink() or path.exists() else []
        blocking += [above for above in path.parents if above.is_file()]
        if blocking:
            raise BuildError(
                f"{blocking[0]} is not a build's file, or was changed since. "
                "Nothing was written. Move it away, or name another folder."
            )


def _built_files(folder: Path) -> set[str]:
    """The files of an earlier build, as its service worker lists them."""
    listing = _listing(_read(folder / "sw.js"))
    names = {name for name, facts in listing.items() if _is_listed_file(folder, name, facts[0])}
    known = {
        "sw.js": bool(listing),
        "index.html": _is_built_page(_read(folder / "index.html")),
        "_headers": is_as_built(_read(folder / "_headers")),
    }
    return names | {name for name, built in known.items() if built}


def _listing(worker: bytes) -> dict[str, list[str]]:
    if match := _LISTING.search(worker):
        with suppress(ValueError, LookupError, AttributeError, TypeError):
            return {name: [facts[0]] for name, facts in json.loads(match[1])["files"].items()}
    return {}


def _is_listed_file(folder: Path, name: str, expected: str) -> bool:
    if _HASHED.fullmatch(name):  # no one else would choose that name, so damage is mended
        return (folder / name).is_file()
    with suppress(OSError, EOFError, zlib.error):
        return Path(name).name == name and checksum(name, _read(folder / name)) == expected
    return False


def _is_built_page(page: bytes) -> bool:
    return page.startswith(b"<!doctype html>") and f'{SITE_DATA}{{"version": "'.encode() in page


def _read(path: Path) -> bytes:
    """Nothing, for what is not a plain file."""
    return path.read_bytes() if path.is_file() and not path.is_symlink() else b""
