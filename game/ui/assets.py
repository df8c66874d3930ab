"""The parts of this build that the page loads after the start, offline too.

Whatever fetches raises Unavailable, with a message for the player, and can be tried again.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import site_files  # web/late.js
from pyodide.ffi import JsException
from pyscript import document, window

from game import late
from game.errors import Unavailable, newer_met
from game.resources import resource
from game.text import later, say, use
from game.ui.browser.intl import IntlFormats
from game.words.languages import ENGLISH, languages

T = TypeVar("T")

PUBLIC_RELAYS = site_files.public_relays  # the build names one of the default list
_LATE = "late/late.tgz"
_CARRIED = site_files.carried.split()
_NOT_LOADED = later("Part of the game could not be loaded. Check the connection and try again.")
_installing = asyncio.Lock()
_unpacked: set[str] = set()


async def fetch_asset(name: str) -> bytes:
    """A file such as ``meanings/v1-00.bin``."""
    return (await _fetched(site_files.read(name))).to_bytes()


async def words_loaded(name: str, progress: Callable[[float], None] | None = None) -> None:
    """Wait for a language's words ("fr") or its wide words ("fr/wide"). They stay, offline too."""
    code, _, part = name.partition("/")
    if code not in word_languages():
        raise Unavailable(say("This copy of the game was built without that language’s words."))
    if code != ENGLISH:
        await _unpack(f"list-{code}/{part or 'words'}.tgz", progress)
    elif part:
        await _unpack(f"late/{part}.tgz")


def word_languages() -> list[str]:
    """The codes of the word lists that this build has. A single file may carry only some."""
    return [c for c in languages() if c == ENGLISH or f"list-{c}/words.tgz" in _CARRIED]


def page_languages() -> dict[str, str]:
    """The languages that the page can speak: each one's own name, by its code."""
    spoken = [c for c in languages() if c == ENGLISH or f"locales/{c}.tgz" in _CARRIED]
    return {code: languages()[code].name for code in spoken}


async def speak(setting: str) -> None:
    """Change the page's language. With no code, it follows the device."""
    code = site_files.choose_language(setting)
    if code != ENGLISH:
        await _unpack(f"locales/{code}.tgz")
    site_files.show_language(code)
    use_page_language()


def use_page_language() -> None:
    """Speak the language of ``html[lang]``, whose catalogue came with the start."""
    code = document.documentElement.getAttribute("lang") or ENGLISH
    if code == ENGLISH:
        use()
    else:
        from gettext import GNUTranslations

        with resource(f"locales/{code}.mo").open("rb") as file:
            use(code, GNUTranslations(file), IntlFormats(code))


def relays() -> list[str]:
    """The addresses of this build's relays. With none, two devices play by link."""
    return site_files.relays.split()


async def nostr_loaded() -> None:
    """Wait until ``window.nostrTools`` can sign and encrypt."""
    if not hasattr(window, "nostrTools"):
        await _fetched(site_files.run_script("online/nostr.js"))


async def install(package: str) -> None:
    """Install one of the site's wheels with micropip, so that it can be imported."""
    async with _installing:
        await late.loaded()
        await _unpack("stdlib/installer.tgz")
        import micropip

        await asyncio.sleep(0)
        if package not in micropip.list():
            (name,) = (name for name in _CARRIED if name.startswith(f"wheels/{package}-"))
            wheel = Path("/tmp", Path(name).name)
            wheel.write_bytes(await fetch_asset(name))
            await micropip.install(f"emfs:{wheel}", deps=False)
            wheel.unlink()


async def notices() -> str:
    """The credits and licences. The single file carries them inside itself."""
    if inside := document.getElementById("notices"):
        return inside.textContent
    response = await _fetched(window.fetch("notices.txt"))
    if not response.ok:
        raise Unavailable(_NOT_LOADED())
    return await _fetched(response.text())


async def _unpack(name: str, progress: Callable[[float], None] | None = None) -> None:
    if name in _unpacked:
        return
    if progress:
        progress(0)  # on a slow line, the first bytes take a while
    waiting = window.AbortController.new()
    try:
        await _fetched(site_files.unpack(name, progress, waiting.signal))
    finally:
        waiting.abort()  # after Cancel, a retry must not join a download that has stalled
    _unpacked.add(name)
    # Python would see the new modules only if the clock had moved since it last looked.
    # Not `importlib.invalidate_caches`, which imports a tenth of the standard library.
    sys.path_importer_cache.clear()


async def _fetched(download: Awaitable[T]) -> T:
    try:
        return await asyncio.shield(download)  # Pyodide logs an error if a cancelled one settles
    except JsException as error:
        if error.name == "OutOfDate":
            newer_met.announce()
        updated = say("The game has been updated. Reload the page to carry on.")
        raise Unavailable(updated if error.name == "OutOfDate" else _NOT_LOADED()) from error


late.fetch_with(partial(_unpack, _LATE), lambda: _LATE in _unpacked)
