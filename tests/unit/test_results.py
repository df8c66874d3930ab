"""Results: kept apart from games, counted once, carried by backups, and reset."""

import json
import re

import pytest

from game import Board, Lexicon
from game.rules.setup import Player
from game.screens.progress.ladder import stars
from game.screens.progress.record import game_line, names, rarest_words, record
from game.screens.progress.recording import Recorder
from game.storage.backup.restoring import restoring
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.results import Results
from game.storage.stores import PREFIX, MemoryStorage
from game.study.results import Side, WinningWord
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


def earned(storage, name="Ada"):
    return {rung.name(): star for rung, star in stars(results(storage), name).items()}


def restore(source, target):
    finish(restoring(target, {key: source.get(key) for key in list(source.keys())}))


def test_the_tally_follows_names_across_seats_and_counts_a_game_once():
    storage = MemoryStorage()
    first = store(storage, (ADA, BO), "resign")
    store(storage, (ADA, BO), "pass", "resign", id=first, key=f"{first}.copy")
    store(storage, (Player("BO", "B"), ADA), "pass", "resign", time=2)
    store(storage, (ADA, BO), "pass", "pass", time=3)
    store(storage, (ADA, Player("Cy", "C")), "pass", "resign", time=4)
    store(storage, (ADA, BO), "pass", time=5)
    store(storage, (ADA, ADA), "resign", time=6)
    assert record(results(storage), "Ada") == [("Cy", 1, 0, 0), ("Bo", 0, 1, 2)]
    assert record(results(storage), "bo") == [("Ada", 2, 1, 0)]
    assert earned(storage) == {}


@pytest.mark.parametrize(
    ("moves", "setup", "line"),
    [
        (["resign"], {}, "Lost 0–0 to Computer · resigned · today"),
        (["timeout"], {}, "Lost 0–0 to Computer · lost on time · today"),
        (["pass", "resign"], {}, "Won 0–0 against Computer · by resignation · today"),
        (["pass", "pass"], {"hinted": True}, "Drew 0–0 with Computer · assisted · today"),
    ],
)
def test_a_result_says_how_it_came_about(moves, setup, line):
    storage = MemoryStorage()
    store(storage, (ADA, KEEN), *moves, **setup)
    assert game_line(results(storage)[0], 0, "today") == line


def test_a_result_has_the_names_of_its_score_card():
    storage = MemoryStorage()
    store(storage, (KEEN, Player("Red", "R")), "resign")
    store(storage, (Player("Blue", "B"), Player("Red", "R")), "resign", time=2)
    assert names(results(storage)) == ["Blue", "Red", ""]
    assert record(results(storage), "") == [("Computer", 1, 0, 0)]


def test_a_friend_by_link_is_an_opponent_and_has_no_page():
    storage = MemoryStorage()
    store(storage, (ADA, BO), "resign", seat=1)
    assert names(results(storage)) == ["Bo"]


def test_a_game_that_nobody_reviewed_has_its_words_and_outlives_its_save():
    page = Page(new_game(lexicon=ENGLISH, board=ONYX, players=(ADA, BO)))
    for move in ("claim D1", "refute ONYX A1 across", "write D4 T"):
        page.table.play(move)
    page.wait(5)
    page.session.delete(page.table.key)
    kept = results(page.storage)
    assert [word.word for word in rarest_words(kept, "Bo")] == ["ONYX"]
    assert rarest_words(kept, "Ada") == []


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
    text = fields["record"].replace("5-d19b9e80", ENGLISH.identity) + "resign\n"
    fields |= {"record": text, "undone": [], "moves": 3, "to_act": None, "winner": 1}
    page.storage.set(f"{PREFIX}game:0a1b2c3d4e5f", json.dumps(fields))
    run(Recorder(page.storage, page.session.loader).before_deleting("0a1b2c3d4e5f"))
    page.session.delete("0a1b2c3d4e5f")
    assert record(results(page.storage), "Ada") == [("Bo", 0, 0, 1)]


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


def test_an_earlier_releases_reset_lasts_and_spares_others_and_only_an_earlier_backup_undoes_it():
    storage, earlier, other = MemoryStorage(), MemoryStorage(), MemoryStorage()
    store(storage, (ADA, KEEN), "pass", "resign")
    store(storage, (ADA, BO), "resign")
    results(storage)
    restore(storage, earlier)
    stored = json.loads(storage.get("empty-squares:results"))
    for game in stored["games"]:
        game["reset"], game["sides"][0]["counted"] = True, False
    storage.set("empty-squares:results", json.dumps(stored))
    restore(storage, other)
    for device in (storage, other):
        assert (earned(device), names(results(device))) == ({}, ["Bo"])
        assert record(results(device), "Ada") == []
    restore(earlier, storage)
    assert earned(storage) == {"Scroll": "★"}


@pytest.mark.parametrize(("version", "ending"), [(1, None), (2, "timeout")])
def test_the_frozen_samples_still_read_and_earn_their_stars(version, ending):
    storage = MemoryStorage()
    storage.set(f"{PREFIX}results", (SAMPLES / f"results-{version}.json").read_text())
    first, second = results(storage)
    onyx = WinningWord("ONYX", 50, "en")
    assert first.sides == (Side("Ada", 6, words=(onyx,)), Side("Co", 4, 2.4, True))
    assert (first.winner, first.studied, second.reset, second.winner) == (0, True, True, None)
    assert (names([first, second]), first.ending) == (["Cy", "Ada"], ending)
    assert earned(storage) == {"Blot": "★"}


def test_a_result_of_the_first_version_is_yours_and_learns_its_ending_from_its_game():
    storage = MemoryStorage()
    sample = (SAMPLES / "results-1.json").read_text().replace("Ada", "Blue")
    storage.set(f"{PREFIX}results", sample)
    moves = "pass", "resign"
    store(storage, (Player("Blue", "B"), KEEN), *moves, id="0a1b2c3d4e5f")
    assert (earned(storage, ""), results(storage)[0].ending) == ({"Blot": "★"}, None)
    storage.set(f"{PREFIX}results", re.sub(r'"score":\d', '"score":0', sample))
    assert (earned(storage, ""), results(storage)[0].ending) == ({"Blot": "★"}, "resign")


def test_a_result_that_was_struck_out_stays_so_through_an_older_backup():
    storage, older = MemoryStorage(), MemoryStorage()
    for device, kinds in (storage, ["results", "strikes"]), (older, ["results"]):
        for name in kinds:
            device.set(PREFIX + name, (SAMPLES / f"{name}-1.json").read_text())
    restore(older, storage)
    restore(storage, older)
    assert earned(storage) == earned(older) == {}
    assert names(results(storage)) == ["Cy"]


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
        assert "Cy" in names(kept)
        stars(kept, "Ada"), record(kept, "Ada"), rarest_words(kept, "Ada")
