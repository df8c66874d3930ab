"""Puts a game and settings in a device's storage, so that a test need not tap its way there."""

import json
from dataclasses import replace

from game import Game, Lexicon
from game.rules.presets import CLASSIC
from game.storage.games.library import Library, set_current
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage
from game.table.starting import preset_table
from game.table.table import Table
from tests.e2e.moves import ENTICE

ENTICE_CLAIMED = ", ".join([*(f"write {move}" for move in ENTICE), "claim D6"])


def game_of(moves="", preset=CLASSIC, **setup):
    """A game after moves such as "write G6 T, pass". Other arguments are fields of its Setup."""
    words = Lexicon.bundled()
    game = Game.start(replace(preset_table(preset, words).game.setup, **setup), words)
    for move in filter(None, moves.split(", ")):
        game = game.play(move)
    return game


def stored(game=None, **settings):
    """An init script for `open_page`. It leaves alone whatever the page has stored since."""
    storage = MemoryStorage()
    Settings(**settings).save(storage)
    if game:
        table = Table(game)
        Library(storage).save(table)
        set_current(storage, table.key)
    items = {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118 (it is no dict)
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)});"
