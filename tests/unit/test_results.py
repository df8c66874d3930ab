"""Results: kept apart from games, counted once, carried by backups, and reset."""

import json
import random
import re
from dataclasses import replace

import pytest

from game import Board, Lexicon
from game.players.ratings import level_for, rating_of
from game.rules.setup import Player
from game.screens.progress.match_me import computer_for
from game.screens.progress.recording import Recorder
from game.screens.progress.tally import tally_lines
from game.screens.routes import ToScreen
from game.storage.backup.restoring import restoring
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.results import Results
from game.storage.stores import PREFIX, MemoryStorage
from game.study import progress
from game.study.rating import FIRST_RATING, ratings
from game.study.results import Result, Side, WinningWord
from game.work import finish
from tests.unit.harness import Page, run
from tests.unit.played import SAMPLES, new_game, table_at, undo

ENGLISH = Lexicon.bundled()
ADA, BO = Player("Ada", "A"), Player("Bo", "B")
KEEN = Player("Computer", "Co", 3)
ONYX = Board.parse("ONY.\n####\n####\nTEN.")


def store(storage, players, *moves, time=1, key=None, seat=None, **setup):
    game = new_game(*moves, lexicon=ENGLISH, board=ONYX, players=players, **setup)
    Library(storage).put(key or game.setup.id, Saved.of(table_at(game, seat), time))
    return game.setup.id


def results(storage):
    return finish(Results(storage).gathering())


def rating(storage, name="Ada"):
    return ratings(results(storage), name)[-1]


def restore(source, target):
    finish(restoring(target, {key: source.get(key) for key in list(source.keys())}))


def against(level, winner):
    return Result("", 0, (Side("Ada", 0), Side("Computer", 0, level)), winner)


def test_every_level_is_the_even_match_for_its_own_rating():
    levels = [tenths / 10 for tenths in range(10, 51)]
    assert [level_for(rating_of(level)) for level in levels] == levels
    assert (level_for(-999), level_for(99_999)) == (1, 5)


def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_it():
    dice = random.Random(1)
    games = [against(dice.randint(10, 50) / 10, dice.randrange(2)) for _ in range(300)]
    series = ratings(games, "ada")
    for game, before, after in zip(games, series, series[1:], strict=False):
        assert after >= before if game.winner == 0 else after <= before
    assert len(set(series)) > 50


def test_a_wide_margin_moves_a_rating_faster_but_never_the_wrong_way():
    def change(own, other, winner):
        sides = Side("Ada", own), Side("Computer", other, 2)
        return ratings([Result("", 0, sides, winner)], "Ada")[-1] - FIRST_RATING

    assert 0 < change(14, 13, 0) < change(14, 7, 0) < change(14, 0, 0) < 2 * change(0, 0, 0)
    assert change(7, 14, 1) < change(13, 14, 1) < change(14, 7, 1) == change(0, 0, 1) < 0


def test_a_settled_rating_moves_little_until_a_long_run_unsettles_it():
    games = []
    for winner in [0, 1] * 6 + [0] * 8:
        games.append(against(level_for(ratings(games, "Ada")[-1]), winner))
    series = ratings(games, "Ada")
    first, settled, last = (abs(series[n + 1] - series[n]) for n in (0, 11, 19))
    assert settled < first / 4
    assert last > 2 * settled


@pytest.mark.parametrize("help_", [{"assisted": True}, {"hinted": True}, {"head_start": (3, 0)}])
def test_an_assisted_game_is_in_the_record_but_not_the_rating(help_):
    storage = MemoryStorage()
    store(storage, (ADA, KEEN), "pass", "resign", **help_)
    assert rating(storage) == FIRST_RATING
    assert tally_lines(results(storage), "Ada") == [(("Ada", "Computer (Keen)"), (1, 0), 0)]
    store(storage, (ADA, KEEN), "pass", "resign")
    assert rating(storage) > FIRST_RATING


def test_the_tally_follows_names_across_seats_and_counts_a_game_once():
    storage = MemoryStorage()
    first = store(storage, (ADA, BO), "resign")
    store(storage, (ADA, BO), "pass", "resign", id=first, key=f"{first}.copy")
    store(storage, (Player("BO", "B"), ADA), "pass", "resign", time=2)
    store(storage, (ADA, BO), "pass", "pass", time=3)
    store(storage, (ADA, Player("Cy", "C")), "pass", "resign", time=4)
    store(storage, (ADA, BO), "pass", time=5)
    store(storage, (ADA, ADA), "resign", time=6)
    assert tally_lines(results(storage), "Ada") == [
        (("Ada", "Cy"), (1, 0), 0),
        (("Ada", "Bo"), (0, 2), 1),
    ]
    assert tally_lines(results(storage), "bo") == [(("Bo", "Ada"), (2, 0), 1)]
    assert rating(storage) == FIRST_RATING


def test_a_friend_by_link_is_an_opponent_and_has_no_page():
    storage = MemoryStorage()
    store(storage, (ADA, BO), "resign", seat=1)
    assert progress.names(results(storage)) == ["Bo"]


def test_each_name_has_its_own_match_and_no_name_is_one_person():
    storage = MemoryStorage()
    store(storage, (KEEN, Player("Red", "R")), "resign")
    assert computer_for(storage, "").level == computer_for(storage, "Blue").level > 2
    assert computer_for(storage, "Ada").level == 2
    assert tally_lines(results(storage), "Blue")[0].names == ("You", "Computer (Keen)")


def test_match_me_moves_its_level_between_games_only():
    page, levels = Page(), []
    page.go(ToScreen.COMPUTER_GAME)
    for _ in range(2):
        levels.append(page.table.game.setup.players[1].level)
        page.wait(5)
        page.write("A1 S")
        page.wait(5)
        page.table.play("resign")
        assert page.table.game.setup.players[1].level == levels[-1]
        page.go(ToScreen.REMATCH)
    opponent = page.table.game.setup.players[1]
    assert opponent.matched
    assert 2 == levels[0] > levels[1] > opponent.level
    assert tally_lines(results(page.storage), "Blue") == [
        (("You", "Computer (Match me)"), (0, 2), 0)
    ]


def test_match_me_eases_for_someone_who_loses_with_hints():
    storage = MemoryStorage()
    store(storage, (ADA, replace(KEEN, level=2, matched=True)), "resign", hinted=True)
    assert rating(storage) == FIRST_RATING
    assert computer_for(storage, "Ada").level < 2


@pytest.mark.parametrize(
    ("matched", "hinted", "news"),
    [
        (True, False, r"Your rating falls to \d+\. Next game of Match me: Level 1\.\d\."),
        (False, False, r"Your rating falls to \d+\."),
        (False, True, r"An assisted game does not move your rating\."),
    ],
)
def test_the_end_says_once_what_became_of_the_rating(matched, hinted, news):
    players = ADA, replace(KEEN, level=2, matched=matched)
    page = Page(new_game(lexicon=ENGLISH, board=ONYX, players=players, hinted=hinted))
    page.table.play("resign")
    page.wait(5)
    assert re.fullmatch(rf"You resigned\. {news}", page.scene.detail)
    page.reload()
    page.wait(5)
    assert page.scene.detail == "You resigned."


def test_a_game_that_nobody_reviewed_has_its_words_and_outlives_its_save():
    page = Page(new_game(lexicon=ENGLISH, board=ONYX, players=(ADA, BO)))
    for move in ("claim D1", "refute ONYX A1 across", "write D4 T"):
        page.table.play(move)
    page.wait(5)
    page.session.delete(page.table.key)
    kept = results(page.storage)
    assert [word.word for word in progress.rarest_words(kept, "Bo")] == ["ONYX"]
    assert progress.rarest_words(kept, "Ada") == []


def test_an_undone_ending_gives_way_to_the_next():
    page = Page(new_game(lexicon=ENGLISH, board=ONYX, players=(ADA, BO)))
    page.table.play("resign")
    page.wait(5)
    undo(page.table)
    page.wait(5)
    assert results(page.storage) == []
    page.table.play("pass")
    page.table.play("resign")
    page.wait(5)
    assert [result.winner for result in results(page.storage)] == [0]


def test_a_game_stored_by_the_first_release_counts_and_is_studied_before_it_goes():
    page = Page()
    stored = json.loads((SAMPLES / "storage-1.json").read_text())
    fields = json.loads(stored[f"{PREFIX}game:0a1b2c3d4e5f"])
    record = fields["record"].replace("5-d19b9e80", ENGLISH.identity) + "resign\n"
    fields |= {"record": record, "undone": [], "moves": 3, "to_act": None, "winner": 1}
    page.storage.set(f"{PREFIX}game:0a1b2c3d4e5f", json.dumps(fields))
    run(Recorder(page.storage, page.session.loader).before_deleting("0a1b2c3d4e5f"))
    page.session.delete("0a1b2c3d4e5f")
    assert tally_lines(results(page.storage), "Ada") == [(("Ada", "Bo"), (0, 1), 0)]


def test_backups_merge_without_counting_twice():
    here, there = MemoryStorage(), MemoryStorage()
    store(here, (ADA, KEEN), "resign", time=2)
    gone = store(there, (ADA, KEEN), "pass", "resign", time=1)
    results(here), results(there)
    Library(there).delete(gone)
    for source, target in [(there, here), (there, here), (here, there)]:
        restore(source, target)
    assert results(here) == results(there)
    assert [result.winner for result in results(here)] == [0, 1]


def test_a_reset_lasts_and_spares_others_and_only_an_earlier_backup_undoes_it():
    storage, earlier, other = MemoryStorage(), MemoryStorage(), MemoryStorage()
    store(storage, (ADA, KEEN), "pass", "resign")
    store(storage, (ADA, BO), "resign")
    before = rating(storage)
    restore(storage, earlier)
    Results(storage).reset("ada")
    restore(storage, other)
    for device in (storage, other):
        assert (rating(device), progress.names(results(device))) == (FIRST_RATING, ["Bo"])
        assert tally_lines(results(device), "Ada") == []
    restore(earlier, storage)
    assert rating(storage) == before


def test_the_frozen_sample_still_reads():
    storage = MemoryStorage()
    storage.set(f"{PREFIX}results", (SAMPLES / "results-1.json").read_text())
    first, second = results(storage)
    onyx = WinningWord("ONYX", 50, "en")
    assert first.sides == (Side("Ada", 6, None, False, True, 88, (onyx,)), Side("Co", 4, 2.4, True))
    assert (first.winner, first.studied, second.reset, second.winner) == (0, True, True, None)
    assert progress.names([first, second]) == ["Cy", "Ada"]


@pytest.mark.parametrize("bad", [None, "x", -1, 7.5, [], {}, [[1, 2, 3]]])
def test_damage_to_one_result_costs_no_other(bad):
    sample = (SAMPLES / "results-1.json").read_text()
    first = json.loads(sample)["games"][0]
    for side, name in [
        *[(None, n) for n in first],
        *[(s, n) for s in (0, 1) for n in Side._fields],
    ]:
        stored, storage = json.loads(sample), MemoryStorage()
        game = stored["games"][0]
        (game if side is None else game["sides"][side])[name] = bad
        storage.set(f"{PREFIX}results", json.dumps(stored))
        kept = results(storage)
        assert "Cy" in progress.names(kept)
        assert ratings(kept, "Ada")
        tally_lines(kept, "Ada"), progress.rarest_words(kept, "Ada")
