"""Puts a game and settings in a device's storage, so that a test need not tap its way there."""

import json
from time import time

from game import Lexicon
from game.rules.presets import CLASSIC
from game.storage.games.library import Library, set_current
from game.storage.games.saved import Saved
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage
from tests.e2e.moves import ENTICE
from tests.unit.played import preset_game, table_at

ENTICE_CLAIMED = ", ".join([*(f"write {move}" for move in ENTICE), "claim D6"])


def game_of(moves="", preset=CLASSIC, **setup):
    """A game after moves such as "write G6 T, pass". Other arguments are fields of its Setup."""
    game = preset_game(preset, Lexicon.bundled(), **setup)
    for move in filter(None, moves.split(", ")):
        game = game.play(move)
    return game


def stored(game=None, seat=None, **settings):
    """An init script for `open_page`. It leaves alone whatever the page has stored since."""
    storage = MemoryStorage()
    Settings(**settings).save(storage)
    if game:
        table = table_at(game, seat)
        Library(storage).put(table.key, Saved.of(table, int(time())))
        set_current(storage, table.key)
    items = {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118 (it is no dict)
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)});"
