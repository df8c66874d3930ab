"""Backing up and restoring a whole device."""

import json
import random
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest

from game import Lexicon
from game.storage.backup.file import backing_up, is_backup, reading_backup
from game.storage.backup.restoring import restoring
from game.storage.daily import Diary
from game.storage.games.library import GAMES, Library
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage, RetryingStorage, save
from game.table.table import Table
from game.words.importing.text_file import detected
from game.work import finish
from tests.unit.played import OPENING, SAMPLES, mangled, new_game

FIRST = (SAMPLES / "backup-1.jsonl").read_text()
SAMPLE = (SAMPLES / "backup-2.jsonl").read_text()


def read(data):
    return finish(reading_backup(detected([data])))


def device(**games):
    storage = MemoryStorage()
    for name, moves in games.items():
        Library(storage).save(Table(new_game(*moves, id=name)))
    return storage


def carry(source, target):
    texts = read("".join(finish(backing_up(source, []))).encode()).texts
    return finish(restoring(target, texts))


def test_the_frozen_sample_opens_and_is_written_the_same():
    backup, storage = read(SAMPLE.encode()), MemoryStorage()
    assert "café" in Lexicon.unpack(b"".join(backup.lists[0].pieces))
    for key, text in backup.texts.items():
        storage.set(key, text)
    assert "".join(finish(backing_up(storage, backup.lists))) == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_survives_an_editor(encoding):
    data = ("\n" + SAMPLE).replace("\n", " \r\n\r\n").strip().encode(encoding)
    assert is_backup(detected([data]))
    assert read(data) == read(SAMPLE.encode())


def test_a_backup_survives_a_tool_that_rewrites_json():
    lines = [json.dumps(json.loads(line), sort_keys=True) for line in SAMPLE.splitlines()]
    assert read("\n".join(lines).encode()) == read(SAMPLE.encode())


def test_every_key_of_this_app_travels_and_no_other():
    source, target = device(a=OPENING), MemoryStorage()
    Settings(theme="dark").save(source)
    for key in ("empty-squares:puzzles", GAMES + "broken", "another-app"):
        source.set(key, "{?")
    assert carry(source, target) == {"new": 1, "damaged": 1}
    source.remove("another-app")
    assert vars(target) == vars(source)


def test_restoring_onto_a_device_with_games_loses_none_and_twice_adds_none():
    source = device(a=OPENING[:3], b=OPENING[:1], c=["pass"], d=OPENING[:1], e=[])
    target = device(a=OPENING[:1], b=OPENING[:3], c=["claim A1"], f=OPENING[:1])
    assert carry(source, target) == {"later": 1, "known": 1, "copy": 1, "new": 1}
    assert carry(source, target) == {"known": 4}
    games, _ = finish(Library(target).listing())
    moves = sorted((key[0], saved.moves) for key, saved in games.items())
    assert moves == [("a", 3), ("b", 3), ("c", 1), ("c", 1), ("d", 1), ("f", 1)]


def diary(*entries):
    storage = MemoryStorage()
    days = {f"2027-03-0{day}": entry for day, entry in enumerate(entries, 1) if entry}
    save(storage, "daily", 1, {"days": days})
    return storage


def test_a_streak_runs_across_two_devices():
    source = diary("solved A1", "solved A1", "solved A1", "open A1", "", "open A1 B1")
    target = diary("", "open B1", "failed B1", "solved B1", "solved B1", "open A1")
    carry(source, target)
    assert Diary(target).streaks(datetime(2027, 3, 6, tzinfo=UTC)).current == 5
    assert Diary(target).day(date(2027, 3, 6)).claims == "A1 B1"


def test_a_damaged_diary_is_set_aside_for_the_backup():
    target = MemoryStorage()
    target.set("empty-squares:daily", "{?")
    carry(diary("solved A1"), target)
    assert Diary(target).streaks(datetime(2027, 3, 1, tzinfo=UTC)).current == 1
    assert "{?" in map(target.get, target.keys())


def test_what_cannot_be_read_in_a_backup_replaces_nothing():
    source, target = device(a=OPENING), device(a=OPENING[:2])
    source.set(GAMES + "a", source.get(GAMES + "a").replace("F6 N", "G6 N"))
    source.set("empty-squares:settings", '{"version":2}')
    Settings(theme="dark").save(target)
    ours = target.get(GAMES + "a")
    assert [carry(source, target) for _ in range(2)] == [{"damaged": 1}] * 2
    assert (target.get(GAMES + "a"), len(Library(target).keys())) == (ours, 2)
    assert Settings.load(target).theme == "dark"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('backup": 1', 'backup": 3', "newer release"),
        ('{"end": true}\n', "", "cut off before its end"),
        ('"empty-squares:current"', '"another-app"', "Line 2 is damaged"),
        ("RW1wdHkg", "RW1wdHkh", "Line 7 is damaged"),
        ('"list": "5-', '"list": "6-', "“Week 3” is damaged"),
    ],
)
def test_a_fault_in_the_first_version_is_named(old, new, message):
    with pytest.raises(ValueError, match=message):
        read(FIRST.replace(old, new).encode())


def test_a_mangled_first_version_restores_or_is_refused():
    dice, restored = random.Random(1), 0
    for _ in range(1500):
        data = mangled(FIRST.encode(), dice, [b"\n", b'"', b"\xff", b"[", b"9", b"null"])
        try:
            backup = read(data)
        except ValueError:
            continue
        storage = device(a=OPENING[:1])
        finish(restoring(storage, backup.texts))
        assert "a" in finish(Library(storage).listing())[0]
        restored += 1
    assert 50 < restored < 1000


def test_the_first_version_still_restores_whole():
    backup, storage = read(FIRST.encode()), MemoryStorage()
    assert finish(restoring(storage, backup.texts)) == {"new": 1}
    assert Settings.load(storage).theme == "dark"
    assert "café" in Lexicon.unpack(b"".join(backup.lists[0].pieces))


@pytest.mark.parametrize(
    ("old", "new"), [("1: Ada", "1: Adb"), ("id: 0a", "id: 1a"), (r"write C2 N\\n", "")]
)
def test_the_first_version_shows_a_game_that_belies_its_summary(old, new):
    texts = read(FIRST.replace(old, new).encode()).texts
    assert finish(restoring(MemoryStorage(), texts)) == {"damaged": 1}


def test_any_line_lost_doubled_or_moved_is_seen():
    lines = SAMPLE.splitlines(keepends=True)
    for at, line in enumerate(lines):
        others = lines[:at] + lines[at + 1 :]
        for changed in (others, [*lines[:at], line, *lines[at:]], [others[0], line, *others[1:]]):
            if changed != lines:
                with pytest.raises(ValueError, match=r"damaged|cut off"):
                    read("".join(changed).encode())


def test_a_changed_character_is_seen_or_changes_nothing():
    whole, data = read(SAMPLE.encode()), SAMPLE.encode()
    for at in range(len(data)):
        with suppress(ValueError):
            assert read(data[:at] + bytes([data[at] ^ 3]) + data[at + 1 :]) == whole


def test_restoring_lists_the_keys_once_and_writes_each_game_once_even_when_blocked():
    class Counting(MemoryStorage):
        calls = 0

        def keys(self):
            self.calls += len(self._texts)
            return super().keys()

        def set(self, key, text):
            self.calls += 1
            if key.startswith(GAMES):
                raise OSError("the quota is used up")
            super().set(key, text)

    source, target = device(**{f"g{number}": ["pass"] for number in range(200)}), Counting()
    assert carry(source, RetryingStorage(target)) == {"new": 200}
    assert target.calls <= 2 * 200
