"""What holds on every screen, whatever a player does."""

import asyncio
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum

import pytest

from game import Game, late
from game.rules.setup import Clock
from game.screens.forms import Form
from game.screens.routes import ToDialog, ToScreen
from tests.e2e.stored import game_of
from tests.unit.harness import LOOP, Page, run
from tests.unit.random_player import wandering

SEEDS = range(24)


def is_data(value):
    if is_dataclass(value):
        return all(is_data(getattr(value, field.name)) for field in fields(value))
    if isinstance(value, Mapping):
        return is_data(list(value.items()))
    if isinstance(value, tuple | list | frozenset):
        return all(map(is_data, value))
    return callable(value) or isinstance(
        value, str | int | float | Enum | date | Game | Form | None
    )


def standing(page):
    """Whether a visit opens on Home or on the board has a rule of its own."""
    title, table = "" if page.scene.home else page.scene.title, page.table
    return title, table.notation, table.undone, table.tested_squares


def in_view(scene):
    return scene.game.board, scene.game.scores, scene.headline, scene.detail, scene.title


@pytest.mark.parametrize("seed", SEEDS)
def test_a_scene_is_whole_data_and_never_stale(seed):
    for page in wandering(seed):
        scene = page.scene
        assert is_data(scene)
        assert in_view(scene) == in_view(page.navigator.screen.scene())
        assert scene.headline
        assert "{" not in scene.headline + scene.detail + scene.caption + scene.spoken
        assert all(square in scene.game.board for square in (*scene.flags, *scene.room))
        assert scene.title or page.actions()
        for action in scene.actions.values():
            if action.disabled and not (action.icon or scene.ways_in):
                # A lesson's refusal says what to do in its own words.
                said = scene.detail + scene.reason
                assert said.count(action.disabled) == 1 or (scene.title and scene.problem)
    page.close()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_reload_at_any_time_returns_to_the_same_screen_and_game(seed):
    for step, page in enumerate(wandering(seed + 100)):
        if step % 15 == 14:
            before = standing(page)
            page.reload()
            assert standing(page) == before
    page.close()


def test_the_random_player_reaches_every_screen():
    reached = set()
    for seed in SEEDS:
        for page in wandering(seed):
            reached.add(type(page.navigator.screen).__module__.split(".")[2])
        page.close()
    assert reached >= {"home", "play", "review", "puzzles", "tutorial"}


def test_a_closed_page_leaves_no_work_running():
    others = asyncio.all_tasks(LOOP)
    page = Page()
    page.go(ToScreen.COMPUTER_GAME)
    page.press("Offer to stop")
    assert asyncio.all_tasks(LOOP) - others
    page.close()
    assert not asyncio.all_tasks(LOOP) - others


def test_a_later_wish_wins_over_a_screen_that_is_still_being_made():
    page = Page()
    page.navigator.go(ToScreen.DAILY)
    page.navigator.go(ToDialog.MENU)
    run(asyncio.sleep(1))
    assert (page.scene.title, page.dialogs) == ("", [ToDialog.MENU])


def test_without_the_late_code_a_route_says_why_and_the_game_goes_on():
    page = Page()
    page.online = False
    page.go(ToDialog.MENU)
    page.write("A1 A")
    assert (page.dialogs, page.toast, page.table.notation) == ([], "No network.", ["write A1 A"])


def test_a_route_that_takes_long_says_that_it_is_coming():
    page = Page()
    page.go(ToScreen.TUTORIAL)
    page.wait(5)
    assert page.toast == ""
    page.download_seconds = 3
    late.fetch_with(page._download, lambda: False)
    page.go(ToScreen.COMPUTER_GAME)
    page.wait(2)
    assert (page.toast, page.table.game.setup.against_computer) == ("Loading…", False)
    page.wait(2)
    assert page.table.game.setup.against_computer


def test_back_gives_up_a_screen_that_is_on_its_way():
    page = Page()
    page.download_seconds = 3
    page.go(ToScreen.TUTORIAL)
    assert page.navigator.away
    page.do("back")
    page.wait(5)
    assert (page.navigator.away, page.scene.title) == (False, "")
    page.online = False
    page.go(ToScreen.TUTORIAL)
    assert (page.navigator.away, page.toast) == (False, "No network.")


def test_a_reload_keeps_a_half_typed_challenge():
    page = Page()
    page.claim("A1")
    page.press("Challenge")
    page.do("typed", "te")
    page.reload()
    assert page.scene.word_field.text == "TE"
    page.enter("TENT")
    page.claim("H8")
    page.reload()
    assert page.scene.word_field is None


def test_a_pause_outlasts_another_screen_and_a_reload_there():
    page = Page(game_of("write A1 A", clock=Clock.full((5, 5))))
    page.press("Pause")
    page.go(ToScreen.TUTORIAL)
    page.reload()
    page.go(ToScreen.GAME)
    assert (page.scene.hidden, page.table.clock.runs(page.table.game)) == (True, False)


def test_play_the_computer_says_where_an_unfinished_game_went():
    page = Page()
    page.write("A1 A")
    page.go(ToScreen.COMPUTER_GAME)
    assert page.toast == "The unfinished game is kept in My games."
