"""Every stored key has a frozen sample of each version, and each sample still reads."""

import ast
import json
from importlib import import_module

from game import Game
from game.screens.routes import ToPractice, ToScreen
from game.storage.choices import GameChoices
from game.storage.games.saved import Saved
from game.storage.player import current_player
from game.storage.settings import Settings
from game.storage.stores import PREFIX, MemoryStorage
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import SAMPLES, WORDS, renewed
from tests.unit.test_imports import MODULES

FIRST = json.loads((SAMPLES / "storage-1.json").read_text())


def holding(*names):
    storage = MemoryStorage()
    for name in names:
        storage.set(PREFIX + name, (SAMPLES / f"{name}-1.json").read_text())
    return storage


def saved_values():
    """The name and the version in each call of `stores.save`."""
    for module, path in MODULES.items():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("save"), [_, ast.Name(name), ast.Name(version), _]):
                    constants = vars(import_module(module))
                    yield constants[name], constants[version]


def test_every_stored_value_has_a_sample_of_each_version():
    wanted = {f"{name}-{n + 1}" for name, version in saved_values() for n in range(version)}
    frozen = {path.stem for path in SAMPLES.glob("*.json")}
    frozen |= {f"{key.removeprefix(PREFIX)}-1" for key in FIRST}
    assert {"settings-1", "daily-2", "screen-1", "current-1"} <= wanted
    assert wanted - frozen == set()


def test_the_settings_the_choices_and_the_player_read_whole():
    storage = holding("settings", "new-game", "player")
    for name, read in (("settings", Settings.load), ("new-game", GameChoices.load)):
        fields = {"version": 1, **json.loads(json.dumps(vars(read(storage))))}
        assert json.loads(storage.get(PREFIX + name)).items() <= fields.items()
    assert current_player(holding("player")) == "Ada"


def test_a_tab_returns_to_its_screen():
    storage = MemoryStorage()
    for key, text in FIRST.items():
        storage.set(key, text)
    Page(storage=storage).table.play("resign")
    page = Page(storage=storage, tab=holding("screen"))
    assert page.navigator.away
    assert list(map(str, page.scene.game.moves)) == ["write B2 E"]


def test_a_lesson_and_a_puzzle_are_found_at_their_bookmarks():
    page = Page(storage=holding("bookmarks"))
    page.go(ToScreen.TUTORIAL)
    assert page.scene.title == "Tutorial, 4 of 7"
    page.go(ToPractice("easy"))
    assert page.navigator.screen.place()["seed"] == "0a1b2c3d4e5f"


def test_a_save_with_a_pause_hints_and_a_watcher_opens_whole():
    (text,) = json.loads((SAMPLES / "storage-3-notes.json").read_text()).values()
    saved = Saved.parse(text)
    table = finish(saved.opening("0a1b2c3d4e5f", WORDS))
    assert (table.paused, table.watched, table.hinted_moves) == (True, True, (1,))
    assert Saved.of(table, saved.time) == saved._replace(record=renewed(saved.record))


def test_a_save_with_a_pairing_opens_whole():
    (text,) = json.loads((SAMPLES / "storage-4.json").read_text()).values()
    saved = Saved.parse(text)
    table = finish(saved.opening("0a1b2c3d4e5f", WORDS))
    assert (table.here, table.request) == ([1], ("undo", 0, "", 0, False, ()))
    assert Saved.of(table, saved.time) == saved._replace(record=renewed(saved.record))


def test_a_record_and_a_save_with_a_target_open_whole():
    record = (SAMPLES / "record-3.txt").read_text(encoding="utf-8")
    game = Game.from_record(record, WORDS)
    assert (game.setup.target, game.scores, game.outcome) == (3, (0, 3), (1, "target"))
    assert game.to_record() == renewed(record)
    (text,) = json.loads((SAMPLES / "storage-3.json").read_text()).values()
    assert Saved.parse(text).record == record
