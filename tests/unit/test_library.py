"""Saved games: stored formats, two tabs, full storage, damage, and games that come in."""

import json
from itertools import count, product

import pytest

from game import Game, Lexicon
from game.rules.board import Square
from game.rules.setup import Clock
from game.storage import stores as stored
from game.storage.games.adding import adding
from game.storage.games.library import GAMES, Library, current
from game.storage.games.saved import Saved
from game.storage.lists.catalogue import catalogue, rename
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage, RetryingStorage
from game.table.pairing import Message, Pairing, Seal
from game.table.table import Table, Watched
from game.table.undo import can_redo
from game.work import finish
from tests.unit.harness import Page, run
from tests.unit.played import OPENING, SAMPLES, WORDS, new_game, renewed, table_at, undo, with_moves

FROZEN = json.loads((SAMPLES / "storage-1.json").read_text())
SAVE = FROZEN[GAMES + "0a1b2c3d4e5f"]


class Fillable(MemoryStorage):
    full = False

    def set(self, key, text):
        if self.full:
            raise OSError("the quota is used up")
        super().set(key, text)


def tab(storage, key="g1"):
    library = Library(storage, count().__next__)
    if library.text(key) is None:
        library.save(Table(new_game(*OPENING[:2], id=key)))
    return library, library.hold(finish(library.opening(key, WORDS)))


def receive(library, saved):
    return finish(adding(library, "g1", saved, library.families().get("g1", [])))


def as_written_now(text):
    saved = Saved.parse(text)
    return saved._replace(record=renewed(saved.record))


def settings_in(text):
    storage = MemoryStorage()
    storage.set("empty-squares:settings", text)
    return Settings.load(storage)


def last_moves(storage):
    games, _ = finish(Library(storage).listing())
    return sorted(saved.played.splitlines()[-1] for saved in games.values())


def test_the_frozen_storage_opens_whole():
    storage = MemoryStorage()
    for key, text in FROZEN.items():
        storage.set(key, text)
    _, table = tab(storage, current(storage))
    assert table.notation == ["write B2 E", "write C2 N"]
    assert (table.remote.pairing, can_redo(table)) == (Pairing(0, sent=2), True)
    assert table.barred(Square.parse("D2"))
    assert Saved.of(table, 1790000000) == as_written_now(SAVE)
    assert Settings.load(storage) == Settings("dark", True, "on", "5-d19b9e80")
    assert catalogue(storage) == [("5-d19b9e80", "Week 3")]


def test_a_tab_catches_up_with_moves_and_undos():
    storage = MemoryStorage()
    (_one, table), (_other, twin) = tab(storage), tab(storage)
    assert not twin.overtaken()
    table.play("claim A1")
    assert twin.overtaken()
    assert twin.game == table.game
    undo(twin)
    assert table.overtaken()
    assert (table.game.pending, can_redo(table)) == (None, True)


def test_a_tab_catches_up_with_more_than_moves_and_keeps_its_state_if_there_is_nothing():
    storage = MemoryStorage()
    (one, table), (_other, twin) = tab(storage), tab(storage)
    before = twin.game
    one.save(table)
    assert not twin.overtaken()
    assert twin.game is before
    table.set_paused(True)
    assert twin.overtaken()
    assert twin.paused


def test_tabs_that_move_at_once_both_keep_their_move():
    storage = MemoryStorage()
    (_one, table), (_other, twin) = tab(storage), tab(storage)
    twin.overtaken = lambda: False  # the other tab's write has yet to arrive
    table.play("claim A1")
    twin.play("claim B1")
    twin.play("accept")
    assert last_moves(storage) == ["accept", "claim A1"]
    assert twin.label == "copy"


def test_a_game_deleted_in_another_tab_plays_on():
    storage = MemoryStorage()
    _library, table = tab(storage)
    Library(storage).delete("g1")
    assert not table.overtaken()
    table.play("pass")
    assert last_moves(storage) == ["pass"]


def test_a_new_game_replaces_only_one_that_never_began():
    library, table = tab(MemoryStorage())
    for name in ("g2", "g3"):
        library.release(table)
        library.save(table := library.hold(Table(new_game(id=name))))
    assert library.keys() == ["g1", "g3"]
    assert list(finish(library.listing())[0]) == ["g1"]


def test_what_a_full_storage_refused_is_saved_once_there_is_room():
    backing = Fillable()
    storage = RetryingStorage(backing)
    _library, table = tab(storage)
    backing.full = True
    table.play("pass")
    assert not table.overtaken()
    assert (storage.saving, last_moves(storage)) == (False, ["pass"])
    backing.full = False
    storage.remove("something else")
    assert (storage.saving, last_moves(backing)) == (True, ["pass"])


def test_any_write_that_is_refused_raises_the_banner_until_there_is_room():
    page = Page(storage=(backing := Fillable()))
    backing.full = True
    page.session.settings_store.change(sound=False)
    assert "not being saved" in page.session.notices.banners["saving"]
    assert not run(page.session.storage.kept())
    backing.full = False
    page.write("A1 T")
    assert (page.session.notices.banners, Settings.load(backing).sound) == ({}, False)
    assert run(page.session.storage.kept())


def test_a_late_save_does_not_erase_another_tab():
    backing = Fillable()
    storage = RetryingStorage(backing)
    _library, table = tab(storage)
    backing.full = True
    table.play("pass")
    backing.full = False
    tab(backing)[1].play("claim A1")
    storage.remove("something else")
    assert last_moves(backing) == ["claim A1", "pass"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is damaged"),
        (SAVE[:100], "is damaged"),
        ("[" * 100_000, "is damaged"),
        (
            SAVE.replace('"version":1', '"version":99'),
            "comes from a newer release",
        ),
    ],
    ids=["empty", "cut", "nested", "newer"],
)
def test_an_unreadable_save_is_reported_and_never_overwritten(text, fault):
    storage = MemoryStorage()
    library, table = tab(storage)
    storage.set(GAMES + "g1", text)
    assert not table.overtaken()
    table.play("pass")
    receive(library, Saved.of(Table(new_game("claim A1", id="g1")), 0))
    assert finish(library.listing())[1] == {"g1": f"This saved game {fault}."}
    assert (library.text("g1"), last_moves(storage)) == (text, ["claim A1", "pass"])


@pytest.mark.parametrize("field", Saved._fields)
def test_a_field_of_the_wrong_kind_is_damage(field):
    for wrong in (1.5, [None, None], {"x": "y"}):
        with pytest.raises(ValueError, match="is damaged"):
            Saved.parse(json.dumps({**json.loads(Saved.parse(SAVE).text()), field: wrong}))


@pytest.mark.parametrize("old", ["write C2 N", "write A2 T", "0 D2", "board: 5"])
def test_damage_inside_a_save_is_found_on_opening_and_listed_from_then_on(old):
    library = Library(MemoryStorage())
    library.put("g1", Saved.parse(SAVE.replace(old, "write B2 E")))
    with pytest.raises(ValueError, match="is damaged"):
        finish(library.opening("g1", WORDS))
    assert finish(library.listing()) == ({}, {"g1": "This saved game is damaged."})


def test_damaged_settings_are_set_aside():
    storage, text = MemoryStorage(), "{oops"
    storage.set("empty-squares:settings", text)
    assert Settings.load(storage) == Settings()
    Settings(theme="dark").save(storage)
    aside, settings = sorted(storage.keys())
    assert aside.startswith(stored.ASIDE)
    assert (storage.get(aside), json.loads(storage.get(settings))["theme"]) == (text, "dark")


def test_one_bad_setting_costs_only_itself():
    text = '{"version":1,"theme":"sepia","hints":"on","face_to_face":[],"x":1}'
    assert settings_in(text) == Settings(hints="on")


@pytest.mark.parametrize("code", ["xx", "", {"toString": 1}, ["fr"]])
def test_an_unknown_language_in_the_settings_follows_the_page(code):
    text = json.dumps({"version": 1, "language": code, "word_language": code, "sound": False})
    assert (settings_in(text), settings_in(text).words_in) == (Settings(sound=False), "en")


def test_two_lists_never_share_a_name():
    storage = MemoryStorage()
    for identity in ("1-a", "2-b", "1-a"):
        rename(storage, identity, " words ")
    assert catalogue(storage) == [("1-a", "words"), ("2-b", "words (2)")]


def incoming(*moves, seat=None, **setup):
    return Saved.of(table_at(new_game(*moves, id="g1", **setup), seat), 0)


@pytest.mark.parametrize(
    ("moves", "kind", "kept"),
    [
        (OPENING[:2], "known", [OPENING[1]]),
        (OPENING[:1], "known", [OPENING[1]]),
        (OPENING[:4], "later", [OPENING[3]]),
        ([OPENING[0], "pass"], "copy", ["pass", OPENING[1]]),
    ],
)
def test_a_game_that_comes_in_twice_loses_and_doubles_nothing(moves, kind, kept):
    storage = MemoryStorage()
    library, _ = tab(storage)
    first, second = (receive(library, incoming(*moves)) for _ in range(2))
    assert (first, last_moves(storage)) == ((second[0], kind), kept)


def test_a_save_with_a_damaged_move_does_not_shut_out_its_game():
    library = Library(MemoryStorage())
    whole = incoming(*OPENING)
    library.put("g1", whole._replace(record=whole.record.replace("F6 N", "F6")))
    text = library.text("g1")
    key, _ = receive(library, incoming(*OPENING[:3]))
    assert finish(library.read(key).opening(key, WORDS)).notation == OPENING[:3]
    assert library.text("g1") == text


def test_a_copy_is_labelled_and_can_be_continued():
    library, _ = tab(MemoryStorage())
    key, _ = receive(library, incoming(OPENING[0], "pass"))
    assert receive(library, incoming(OPENING[0], "pass", "claim A1")) == (key, "later")
    assert library.read(key).label == "copy"


def test_the_same_moves_from_another_start_are_a_copy():
    library, _ = tab(MemoryStorage())
    assert receive(library, incoming(*OPENING, first=1))[1] == "copy"


@pytest.mark.parametrize(
    ("seat", "move", "kind"),
    [(None, "pass", "later"), (None, "resign", "copy"), (0, "pass", "copy")],
)
def test_a_file_neither_ends_a_game_of_this_device_nor_moves_for_a_seat(seat, move, kind):
    library = Library(MemoryStorage())
    receive(library, incoming(OPENING[0], seat=seat))
    file = Table(Watched.from_record(incoming(OPENING[0], move).record, WORDS))
    key, found = receive(library, Saved.of(file, 0))
    assert (found, library.read(key).watched, library.read("g1").seat) == (
        kind,
        kind == "copy",
        seat,
    )


def test_a_pairing_that_was_stored_beside_its_game_is_joined_to_it():
    storage, sample = MemoryStorage(), json.loads((SAMPLES / "online-1.json").read_text())
    storage.set(GAMES + "0a1b2c3d4e5f", SAVE)
    storage.set("empty-squares:online:0a1b2c3d4e5f", sample["stored"])
    library, table = tab(storage, "0a1b2c3d4e5f")
    table.play("pass")
    (saved,) = finish(library.online()).values()
    mine = Message("Zoë", 2, (), True, (2, "allow", "2:2:9d0e5c2b", 0, "VLOG"), 1, ("allow NITE",))
    assert saved.pairing == Pairing(
        0, "0123456789abcdefghijkl", mine._replace(guest=Seal(1)), Message("Ben", guest=Seal(1)), 2
    )
    assert Saved.parse(library.text(table.key)) == saved
    library.delete(table.key)
    assert storage.keys() == []


SECOND = json.loads((SAMPLES / "storage-2.json").read_text())


def test_the_second_version_opens_whole():
    ((key, text),) = SECOND.items()
    saved = Saved.parse(text)
    table = finish(saved.opening(key.removeprefix(GAMES), WORDS))
    assert (table.game.setup.clock.left, table.game.scores) == ((291_500, 180_000), (0, 5))
    assert table.label == "differs 2"
    assert Saved.of(table, saved.time) == as_written_now(text)


def test_migrations_run_in_order_from_the_stored_version():
    steps = [lambda old: {"n": old["n"] + 1}, lambda old: {"n": old["n"] * 10}]
    found = [stored.decode(stored.encode({"n": 1}, version), 3, steps) for version in (1, 2, 3)]
    assert found == [{"n": 20}, {"n": 10}, {"n": 1}]
    with pytest.raises(stored.Damaged):
        stored.decode(stored.encode({}, 1), 3, steps)


def test_a_game_is_dated_by_its_last_move():
    library, table = tab(MemoryStorage())
    table.play("resign")
    ended = library.read("g1").time
    table.note_hint()
    library.save(table)
    assert library.read("g1").time == ended > 0


def test_two_tabs_whose_clocks_differ_do_not_fork():
    storage, game = MemoryStorage(), new_game("pass", id="g1", clock=Clock.full((5, 5)))
    Library(storage).save(Table(game.noting(clock=Clock((5, 5), 0, (1, 2)))))
    Library(storage).save(Table(game.play("claim A1")))
    assert last_moves(storage) == ["claim A1"]


def test_a_save_of_an_earlier_version_is_continued_and_not_copied():
    storage = MemoryStorage()
    storage.set(GAMES + "0a1b2c3d4e5f", SAVE)
    _, table = tab(storage, "0a1b2c3d4e5f")
    table.play("pass")
    assert last_moves(storage) == ["pass"]


def test_a_later_state_brings_its_clock_and_other_options_make_a_copy():
    library, spent = Library(MemoryStorage()), Clock((5, 5), 0, (1000, 2000))
    receive(library, incoming("pass", clock=Clock.full((5, 5))))
    assert receive(library, incoming("pass", "claim A1", clock=spent))[1] == "later"
    assert "left 1000 2000" in library.read("g1").record
    assert receive(library, incoming("pass", clock=spent, head_start=(1, 0)))[1] == "copy"


def test_a_replay_adds_each_allowed_word_to_the_list_once(monkeypatch):
    words = ["".join(letters) for letters in product("QXZJ", repeat=4)]
    game = Game.from_record(with_moves(new_game(), *(f"allow {word}" for word in words)), WORDS)
    added, with_word = [], Lexicon.with_word
    monkeypatch.setattr(Lexicon, "with_word", lambda *a: added.append(a[1]) or with_word(*a))
    assert [len(position.lexicon) for position in game.history][-1] == len(WORDS) + len(words)
    assert added == words
