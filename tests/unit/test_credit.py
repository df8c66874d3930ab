"""A game is credited to whoever played it, and only for what they did themselves."""

import pytest

from game import Board
from game.rules.setup import DEFAULT_PLAYERS, Player
from game.screens.progress.record import rarest_words
from game.screens.routes import ToDialog, ToScreen
from game.screens.wording.names import name
from game.storage.choices import GameChoices
from game.storage.mistakes import Mistakes
from game.storage.player import current_player
from game.storage.stores import MemoryStorage
from game.table.undo import undo_request
from tests.unit import test_menus as menus
from tests.unit.harness import Page, run
from tests.unit.played import new_game, undo
from tests.unit.test_results import ADA, BO, ENGLISH, KEEN, ONYX, earned, restore, results, store
from tests.unit.test_saves_flows import open_text

BLUE = DEFAULT_PLAYERS[0]


def game(*moves, players=(BLUE, KEEN), **setup):
    return new_game(*moves, lexicon=ENGLISH, players=players, **{"id": "g", "board": ONYX, **setup})


def receive(page, sent):
    open_text(page, sent.to_record())
    page.wait(5)


def play(page, *moves):
    for move in moves:
        page.table.play(move)
    page.wait(5)


@pytest.mark.parametrize("players", [(BLUE, KEEN), (ADA, KEEN), (ADA, BO)])
def test_a_game_that_was_only_looked_at_is_not_yours(players):
    page, copy = Page(), MemoryStorage()
    moves = "pass", "claim D1", "refute ONYX A1 across", "write D4 T", "pass", "pass"
    setup = {"players": players, "board": Board.parse("ONY.\n####\n.###\nTEN.")}
    receive(page, game(**setup))
    for _ in range(2):
        receive(page, game(*moves, **setup))
        assert page.scene.headline.startswith(f"{players[0].name} wins")
        assert not undo_request(page.table)
        page.press("Review")
        page.wait(5)
        page.reload()
    restore(page.storage, copy)
    assert results(page.storage) == results(copy) == Mistakes(page.storage).waiting() == []
    page.go(ToScreen.GAME)
    assert not {"It is mine", "Rematch"} & {action.label for action in page.actions()}
    assert "star" not in page.scene.detail


@pytest.mark.parametrize("how", ["by playing on", "by a backup"])
def test_your_own_game_from_another_device_is_yours(how):
    page, players = Page(), (ADA, KEEN)
    won = game("pass", "resign", players=players)
    receive(page, game("write D4 T", "pass", players=players) if how == "by playing on" else won)
    if how == "by playing on":
        play(page, "resign")
    elif how == "by a backup":
        restore(Page(won).storage, page.storage)
    page.wait(5)
    page.reload()
    page.press("Last game")
    if how == "by playing on":
        assert (page.scene.detail, len(results(page.storage))) == ("You resigned.", 1)
    else:
        assert page.scene.headline.startswith("You win")
        assert earned(page.storage) == {"Scroll": "★"}


@pytest.mark.parametrize(("moves", "star"), [((), "★"), (("write D4 T", "pass"), "☆")])
def test_finishing_a_game_that_was_begun_elsewhere_earns_a_hollow_star(moves, star):
    page = Page()
    receive(page, game(*moves, players=(ADA, KEEN), board=Board.parse("ONY.\n####\n.###\nTEN.")))
    page.table.play("write D1 X")
    play(page, "resign")
    page.reload()
    assert earned(page.storage) == {"Scroll": star}


@pytest.mark.parametrize("seconds", [None, 5])
def test_a_full_star_outlasts_an_undo_however_soon(seconds):
    page, later = Page(game("pass", players=(ADA, KEEN))), MemoryStorage()

    async def win_and_undo():
        with page.table.changing():
            page.table.advance(page.table.game.play("resign"))
        if seconds is None:
            undo(page.table)

    run(win_and_undo())
    if seconds:
        page.wait(seconds)
        undo(page.table)
    play(page, "resign")
    store(later, (ADA, KEEN), "resign", id="g", time=10**10)
    results(later)
    restore(later, page.storage)
    assert earned(page.storage) == {"Scroll": "★"}


def test_a_loss_that_is_undone_and_won_earns_a_hollow_star():
    page = Page(game(players=(ADA, KEEN)))
    play(page, "resign")
    undo(page.table)
    page.table.play("pass")
    play(page, "resign")
    assert (earned(page.storage), len(results(page.storage))) == ({"Scroll": "☆"}, 1)


@pytest.mark.parametrize(("hinted_at", "words"), [(0, ["ONYX"]), (1, [])])
def test_what_a_hint_gave_is_no_find(hinted_at, words):
    page = Page(game(players=(BO, ADA)))
    for number, move in enumerate(["claim D1", "refute ONYX A1 across", "resign"]):
        if number == hinted_at:
            page.table.note_hint()
            page.reload()
        play(page, move)
    kept = results(page.storage)
    assert [found.word for found in rarest_words(kept, "Ada")] == words


def test_a_game_that_does_not_say_where_its_hints_were_gives_no_words():
    moves = "claim D1", "refute ONYX A1 across", "resign"
    page = Page(game(*moves, players=(BO, ADA), hinted=True))
    page.go(ToScreen.GAME)
    page.wait(5)
    (result,) = results(page.storage)
    assert (result.studied, result.sides[1].words) == (True, ())


def test_your_name_is_remembered_and_a_guest_does_not_change_it():
    page = Page()
    menus.start(menus.new_game(page), Play_against="The computer", Your_name="  Ada ")
    guests = {"Player_1_name": "Bo", "Player_2_name": "Cy"}
    menus.start(menus.new_game(page), Play_against="A friend", **guests)
    page.go(ToScreen.COMPUTER_GAME)
    assert (name(page.table.game, 0), page.scene.headline) == ("Ada", "Your turn")
    assert menus.start(menus.new_game(page), Play_against="By link").players[0].name == "Ada"
    menus.start(menus.new_game(page), Play_against="The computer", Your_name="")
    page.go(ToScreen.COMPUTER_GAME)
    assert name(page.table.game, 0) == "You"


def test_a_release_that_kept_the_name_among_the_choices_keeps_it():
    storage = MemoryStorage()
    GameChoices("person", ("Cy", "Di")).save(storage)
    assert current_player(storage) == ""
    GameChoices("computer", ("Cy", "")).save(storage)
    assert current_player(storage) == "Cy"


@pytest.mark.parametrize(
    ("options", "choices", "stays"),
    [
        ({}, {}, True),
        ({"way": ToDialog.TWO_PLAYERS}, {}, False),
        ({}, {"Player_2_name": "Cy"}, False),
        ({}, {"Play_against": "The computer"}, False),
    ],
)
def test_a_handicap_stays_only_with_the_players_that_it_was_for(options, choices, stays):
    page = Page()
    GameChoices(names=("Ada", "Bo"), head_start=(0, 5), hints=(False, True)).save(page.storage)
    dialog = menus.new_game(page, **options)
    assert ("Head start 0–5" in dialog["Custom"].summary) == (not options)
    setup = menus.start(dialog, **choices)
    assert (setup.head_start, setup.hints) == (((0, 5), (False, True)) if stays else ((0, 0), None))


def test_a_head_start_that_was_just_chosen_stays_when_a_name_is_typed():
    choices = {"Head_start_for_Red": "3", "Player_1_name": "Ada"}
    setup = menus.start(menus.new_game(Page()), **choices)
    assert (setup.head_start, setup.players[0]) == ((0, 3), Player("Ada", "A"))
