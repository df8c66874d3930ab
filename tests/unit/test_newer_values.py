"""Tabs of several releases share one storage, and none of them costs the player anything."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from game.storage.backup.restoring import restoring
from game.storage.choices import GameChoices
from game.storage.daily import Diary
from game.storage.lists.catalogue import rename
from game.storage.mistakes import Mistakes
from game.storage.player import set_player
from game.storage.results import Results
from game.storage.settings import Settings
from game.storage.stores import ASIDE, PREFIX, MemoryStorage, encode, load, save
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import SAMPLES

NEWER = '{"version": 99, "precious": true}'
DAILY, TODAY = PREFIX + "daily", date(2027, 6, 1)
WRITES = {
    "settings": Settings(theme="dark").save,
    "new-game": GameChoices(level=2).save,
    "player": lambda storage: set_player(storage, "Ada"),
    "word-lists": lambda storage: rename(storage, "5-d19b9e80", "Week 3"),
    "daily": lambda storage: Diary(storage).merge(sample("daily")),
    "mistakes": lambda storage: Mistakes(storage).merge(sample("mistakes")),
    "results": lambda storage: Results(storage).merge(sample("results")),
    "strikes": lambda storage: Results(storage).merge_strikes(sample("strikes")),
}


def sample(name):
    return (SAMPLES / f"{name}-1.json").read_text()


def holding(texts):
    storage = MemoryStorage()
    for key, text in texts.items():
        storage.set(key, text)
    return storage


def diary(days_ago, version=2):
    days = {str(TODAY - timedelta(ago)): {"result": "solved"} for ago in days_ago}
    return encode({"days": {"en": days}}, version)


def streak(storage):
    return Diary(storage).streaks(datetime(2027, 6, 1, 12, tzinfo=UTC)).current


def aside(storage):
    return [key for key in sorted(storage.keys()) if key.startswith(ASIDE)]


def other_tab_writes(page, key, text):
    page.storage.set(key, text)
    page.session.stored_elsewhere(key)
    page.wait()


@pytest.mark.parametrize(("name", "write"), WRITES.items())
def test_a_newer_value_stays_and_the_page_asks_for_a_reload(name, write):
    page = Page()
    assert not page.session.notices.banners
    page.storage.set(PREFIX + name, NEWER)
    write(page.session.storage)
    assert page.storage.get(PREFIX + name) == NEWER
    assert "Reload the page" in page.session.notices.banners["outdated"]


@pytest.mark.parametrize("name", ["settings", "current"])
def test_a_newer_value_that_the_start_reads_is_told_at_once(name):
    page = Page(storage=holding({PREFIX + name: NEWER}))
    page.write("G6 T")
    assert page.storage.get(PREFIX + name) == NEWER
    assert "outdated" in page.session.notices.banners


def test_an_outdated_page_keeps_its_settings_and_can_change_them():
    page = Page()
    page.session.settings_store.change(theme="dark")
    other_tab_writes(page, PREFIX + "settings", NEWER)
    page.session.settings_store.change(sound=False)
    assert page.session.settings == Settings(theme="dark", sound=False)


def test_what_an_outdated_page_stores_waits_for_the_later_release():
    storage = holding({DAILY: diary(range(1, 100), version=3)})
    save(storage, "daily", 2, json.loads(diary([0])))
    assert list(load(storage, "daily", 2)["days"]["en"]) == [str(TODAY)]
    Page(storage=storage).wait(10)
    assert (streak(storage), aside(storage)) == (100, [])


def test_an_outdated_page_does_not_clear_away_its_own_work():
    storage = holding({DAILY: NEWER})
    Diary(storage).merge(diary([0]))
    Page(storage=storage).wait(10)
    assert (streak(storage), storage.get(DAILY)) == (1, NEWER)


@pytest.mark.parametrize("key", [f"{ASIDE}daily:0a1b2c3d", f"{DAILY}.0a1b2c3d4e5f"])
def test_a_streak_that_was_set_aside_is_back_at_the_start(key):
    page = Page(storage=holding({key: diary(range(1, 100), version=3), DAILY: diary([0])}))
    assert streak(page.storage) == 100
    page.wait(10)
    assert (streak(page.storage), page.storage.get(key)) == (100, None)


@pytest.mark.parametrize("heard", [True, False])
def test_an_old_tab_may_write_over_the_value_after_it_has_been_merged(heard):
    page = Page(storage=holding({DAILY: (long := diary(range(1, 100), version=3))}))
    other_tab_writes(page, f"{ASIDE}daily:0a1b2c3d", long)
    page.storage.set(DAILY, diary([0]))
    if heard:
        page.session.stored_elsewhere(DAILY)
    page.wait(0.1 if heard else 10)
    assert streak(page.storage) == 100
    page.wait(10)
    assert (streak(page.storage), aside(page.storage)) == (100, [])


def test_settings_that_come_back_are_used_at_once():
    page = Page()
    other_tab_writes(page, f"{ASIDE}settings:0a1b2c3d", encode({"theme": "dark"}, 1))
    assert page.session.settings.theme == "dark"
    page.wait(10)


def test_a_value_that_is_never_merged_returns_to_its_place_if_it_is_the_newer():
    storage = holding({f"{ASIDE}player:0a1b2c3d": NEWER, PREFIX + "player": sample("player")})
    Page(storage=storage).wait(10)
    assert (storage.get(PREFIX + "player"), aside(storage)) == (NEWER, [])


@pytest.mark.parametrize("text", ["{oops", NEWER])
def test_what_cannot_be_read_stays_aside(text):
    storage = holding({(key := f"{ASIDE}daily:0a1b2c3d"): text, DAILY: diary([0])})
    Page(storage=storage).wait(10)
    assert (storage.get(key), streak(storage)) == (text, 1)


def test_a_backup_brings_back_what_its_device_had_set_aside():
    storage = MemoryStorage()
    finish(restoring(storage, {f"{ASIDE}daily:0a1b2c3d": diary([1, 2]), DAILY: diary([0])}))
    assert streak(storage) == 3


def test_a_setting_or_a_value_that_this_release_lacks_survives_a_change_of_another():
    later = {"theme": "sepia", "font": "serif"}
    page = Page(storage=holding({PREFIX + "settings": encode(later, 1)}))
    page.session.settings_store.change(sound=False)
    assert load(page.storage, "settings", 1).items() >= {**later, "sound": False}.items()
    page.session.settings_store.change(theme="dark")
    assert load(page.storage, "settings", 1)["theme"] == "dark"


def test_so_does_a_choice_in_new_game():
    later = {"level": 9, "penalty": 2}
    storage = holding({PREFIX + "new-game": encode(later, 1)})
    replace(GameChoices.load(storage), bluffing=True).save(storage)
    assert load(storage, "new-game", 1).items() >= {**later, "bluffing": True}.items()
