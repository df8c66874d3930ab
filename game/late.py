"""The late code, which reaches a page just after its start, and the gate that waits for it.

A module of the start imports late code only inside a function, once the gate has been passed::

    await late.loaded()
    from game.study.hints import hinting
"""

from collections.abc import Awaitable, Callable

# The build follows the page's imports and stops at these. All that it does not reach is late too.
PACKAGES = (
    "game.online",
    "game.players.bot",
    "game.rules.dealing",
    "game.screens.forms",
    "game.screens.new_game",
    "game.screens.play.ideas",
    "game.screens.play.opponent",
    "game.screens.play.remarks",
    "game.screens.play.story",
    "game.screens.progress",
    "game.screens.puzzles.load_puzzle",
    "game.screens.shell.load_screen",
    "game.screens.stage.tunes",
    "game.storage.backup",
    "game.study.hints",
    "game.ui.browser.dates",
    "game.ui.online",
    "game.ui.panels",
    "game.ui.router",
    "game.ui.stage.moments",
    "game.words.importing",
)

_fetch: Callable[[], Awaitable[None]] | None = None  # outside a page, all the code is at hand
_is_fetched: Callable[[], bool] = lambda: True  # noqa: E731


def fetch_with(fetch: Callable[[], Awaitable[None]], is_fetched: Callable[[], bool]) -> None:
    """Tell the gate how the late code is fetched, and how to know that it has come."""
    global _fetch, _is_fetched
    _fetch, _is_fetched = fetch, is_fetched


async def loaded() -> None:
    """Wait for the late code. Raises Unavailable, and can then be tried again."""
    if _fetch:
        await _fetch()


def is_loaded() -> bool:
    """Whether `loaded` would have nothing to wait for."""
    return _is_fetched()
