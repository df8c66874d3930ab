"""Saved games: stored formats, two tabs, full storage, damage, and games that come in."""

import json
from itertools import count, product

import pytest

from game import Game, Lexicon
from game.rules.board import Square
from game.rules.setup import Clock
from game.storage import stores as stored
from game.storage.games.auditing import auditing
from game.storage.games.labels import label_text
from game.storage.games.library import GAMES, Library, current
from game.storage.games.receiving import receiving
from game.storage.games.saved import Saved
from game.storage.lists.catalogue import add_list, catalogue
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage, RetryingStorage
from game.table.table import Table
from game.table.undo import can_redo, undo, undo_depth
from game.work import finish
from tests.unit.harness import Page, run
from tests.unit.played import OPENING, SAMPLES, WORDS, new_game, renewed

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
    library.watch(key, library.text(key))
    return library, finish(library.read(key).opening(key, WORDS))


def play(library, table, move):
    table.play(move)
    library.save(table)


def receive(library, saved):
    return finish(receiving(library, saved))


def audit(game, known, seat):
    return finish(auditing(game, known, seat, ("Blue", "Red")))


def as_written_now(text):
    saved = Saved.parse(text)
    return saved._replace(record=renewed(saved.record))


def settings_in(text):
    storage = MemoryStorage()
    storage.set("empty-squares:settings", text)
    return Settings.load(storage)


def last_moves(storage):
    games, _ = finish(Library(storage).listing())
    return sorted(saved.record.splitlines()[-1] for saved in games.values())


def test_the_frozen_storage_opens_whole():
    storage = MemoryStorage()
    for key, text in FROZEN.items():
        storage.set(key, text)
    _, table = tab(storage, current(storage))
    assert table.notation == ["write B2 E", "write C2 N"]
    assert (table.seat, undo_depth(table) > 0, can_redo(table)) == (0, False, True)
    assert table.barred(Square.parse("D2"))
    assert Saved.of(table, 1790000000) == as_written_now(SAVE)
    assert Settings.load(storage) == Settings("dark", True, "on", "5-d19b9e80")
    assert catalogue(storage) == [("5-d19b9e80", "Week 3")]


def test_a_tab_catches_up_with_moves_and_undos():
    storage = MemoryStorage()
    (one, table), (other, twin) = tab(storage), tab(storage)
    assert not other.catch_up(twin)
    play(one, table, "claim A1")
    assert other.catch_up(twin)
    assert twin.game == table.game
    undo(twin)
    other.save(twin)
    assert one.catch_up(table)
    assert (table.game.pending, can_redo(table)) == (None, True)


def test_a_tab_catches_up_with_more_than_moves_and_keeps_its_state_if_there_is_nothing():
    storage = MemoryStorage()
    (one, table), (other, twin) = tab(storage), tab(storage)
    before = twin.game
    one.save(table)
    assert not other.catch_up(twin)
    assert twin.game is before
    table.sent = 2
    one.save(table)
    assert other.catch_up(twin)
    assert not undo_depth(twin)


def test_tabs_that_move_at_once_both_keep_their_move():
    storage = MemoryStorage()
    (one, table), (other, twin) = tab(storage), tab(storage)
    play(one, table, "claim A1")
    play(other, twin, "claim B1")
    play(other, twin, "accept")
    assert last_moves(storage) == ["accept", "claim A1"]
    assert label_text(twin.label) == "Copy: played on in two tabs"


def test_a_game_deleted_in_another_tab_plays_on():
    storage = MemoryStorage()
    library, table = tab(storage)
    Library(storage).delete("g1")
    assert not library.catch_up(table)
    play(library, table, "pass")
    assert last_moves(storage) == ["pass"]


def test_a_new_game_replaces_only_one_that_never_began():
    library, _ = tab(MemoryStorage())
    for name in ("g2", "g3"):
        library.save(Table(new_game(id=name)))
    assert library.keys() == ["g1", "g3"]
    assert list(finish(library.listing())[0]) == ["g1"]


def test_what_a_full_storage_refused_is_saved_once_there_is_room():
    backing = Fillable()
    storage = RetryingStorage(backing)
    library, table = tab(storage)
    backing.full = True
    play(library, table, "pass")
    assert not library.catch_up(table)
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
    library, table = tab(storage)
    backing.full = True
    play(library, table, "pass")
    backing.full = False
    play(*tab(backing), "claim A1")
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
            "comes from a newer release. Reload the page",
        ),
    ],
    ids=["empty", "cut", "nested", "newer"],
)
def test_an_unreadable_save_is_reported_and_never_overwritten(text, fault):
    storage = MemoryStorage()
    library, table = tab(storage)
    storage.set(GAMES + "g1", text)
    assert not library.catch_up(table)
    play(library, table, "pass")
    receive(library, Saved.of(Table(new_game("claim A1", id="g1")), 0))
    assert finish(library.listing())[1] == {"g1": f"This saved game {fault}."}
    assert (library.text("g1"), last_moves(storage)) == (text, ["claim A1", "pass"])


@pytest.mark.parametrize("field", Saved._fields)
def test_a_field_of_the_wrong_kind_is_damage(field):
    for wrong in (1.5, [None, None], {"x": "y"}):
        with pytest.raises(ValueError, match="is damaged"):
            Saved.parse(json.dumps({**json.loads(SAVE), field: wrong}))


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
    names = [add_list(storage, identity, " words ").name for identity in ("1-a", "2-b", "1-a")]
    assert names == ["words", "words (2)", "words"]


def incoming(*moves, seat=None, **setup):
    return Saved.of(Table(new_game(*moves, id="g1", **setup), seat), 0)


@pytest.mark.parametrize(
    ("moves", "kind", "kept"),
    [
        (OPENING[:2], "same", [OPENING[1]]),
        (OPENING[:1], "earlier", [OPENING[1]]),
        (OPENING[:4], "later", [OPENING[3]]),
        ([OPENING[0], "pass"], "copy", ["pass", OPENING[1]]),
    ],
)
def test_a_game_that_comes_in_twice_loses_and_doubles_nothing(moves, kind, kept):
    storage = MemoryStorage()
    library, _ = tab(storage)
    first, second = (receive(library, incoming(*moves)) for _ in range(2))
    assert (first.kind, first.key, last_moves(storage)) == (kind, second.key, kept)


def test_a_save_with_a_damaged_move_does_not_shut_out_its_game():
    library = Library(MemoryStorage())
    whole = incoming(*OPENING)
    text = library.put("g1", whole._replace(record=whole.record.replace("F6 N", "F6")))
    receipt = receive(library, incoming(*OPENING[:3]))
    assert finish(library.read(receipt.key).opening(receipt.key, WORDS)).notation == OPENING[:3]
    assert library.text("g1") == text


def test_a_copy_is_labelled_and_can_be_continued():
    library, _ = tab(MemoryStorage())
    copy = receive(library, incoming(OPENING[0], "pass"))
    assert receive(library, incoming(OPENING[0], "pass", "claim A1")) == (copy.key, "later", 2)
    assert label_text(library.read(copy.key).label) == "Copy: differs from move 2"


def test_the_same_moves_from_another_start_are_a_copy():
    library, _ = tab(MemoryStorage())
    assert receive(library, incoming(*OPENING, first=1)).kind == "copy"


def test_a_device_keeps_its_seat_and_notes_whatever_a_link_says():
    library = Library(MemoryStorage())
    assert receive(library, incoming(OPENING[0], seat=1, hinted=True)).kind == "new"
    for moves in (OPENING[:1], OPENING[:3], ["pass"]):
        key = receive(library, incoming(*moves, seat=0)).key
        assert library.read(key).seat == 1
    assert tab(library._storage)[1].game.setup.hinted


def test_a_received_move_that_the_same_list_refuses_is_pointed_out():
    lexicon = Lexicon.from_words(["tent"])
    record = new_game("write A1 T", lexicon=lexicon).to_record() + "write B1 T\n"
    (remark,) = audit(Game.from_record(record, lexicon), 1, 0)
    assert remark.startswith("Move 2, by Red, would have been refused here. No word")
    assert audit(Game.from_record(record, lexicon), 2, 0) == []
    assert audit(Game.from_record(record, Lexicon.from_words(["mesa"])), 0, 0) == []


def test_by_link_allowed_words_and_moves_made_for_you_are_pointed_out():
    assert audit(new_game("write A1 T", "allow ZZZZ", "pass", "pass"), 1, 0) == [
        "Red allowed ZZZZ, so it now counts as a word in this game.",
        "Move 4 was made for you on another device.",
    ]


SECOND = json.loads((SAMPLES / "storage-2.json").read_text())


def test_the_second_version_opens_whole():
    ((key, text),) = SECOND.items()
    saved = Saved.parse(text)
    table = finish(saved.opening(key.removeprefix(GAMES), WORDS))
    assert (table.game.setup.clock.left, table.game.scores) == ((291_500, 180_000), (0, 5))
    assert label_text(table.label) == "Copy: differs from move 2"
    assert Saved.of(table, saved.time) == as_written_now(text)


@pytest.mark.parametrize(
    ("english", "code"),
    [
        ("Copy: played on in two tabs", "tabs"),
        ("Copy: its first save cannot be read", "unreadable"),
        ("Copy: differs from move 12", "differs 12"),
    ],
)
def test_a_label_in_english_becomes_a_code(english, code):
    saved = Saved.parse(SAVE.replace('"label":""', f'"label":"{english}"'))
    assert (saved.label, label_text(saved.label)) == (code, english)
    assert Saved.parse(saved.text()) == saved


def test_migrations_run_in_order_from_the_stored_version():
    steps = [lambda old: {"n": old["n"] + 1}, lambda old: {"n": old["n"] * 10}]
    found = [stored.decode(stored.encode({"n": 1}, version), 3, steps) for version in (1, 2, 3)]
    assert found == [{"n": 20}, {"n": 10}, {"n": 1}]
    with pytest.raises(stored.Damaged):
        stored.decode(stored.encode({}, 1), 3, steps)


def test_a_game_is_dated_by_its_last_move():
    library, table = tab(MemoryStorage())
    play(library, table, "resign")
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
    play(Library(storage), table, "pass")
    assert last_moves(storage) == ["pass"]


def test_a_later_state_brings_its_clock_and_other_options_make_a_copy():
    library, spent = Library(MemoryStorage()), Clock((5, 5), 0, (1000, 2000))
    receive(library, incoming("pass", clock=Clock.full((5, 5))))
    assert receive(library, incoming("pass", "claim A1", clock=spent)).kind == "later"
    assert "left 1000 2000" in library.read("g1").record
    assert receive(library, incoming("pass", clock=spent, head_start=(1, 0))).kind == "copy"


def test_auditing_adds_each_allowed_word_to_the_list_once(monkeypatch):
    words = ["".join(letters) for letters in product("QXZJ", repeat=4)]
    game = Game.from_record(new_game().to_record() + "allow " + "\nallow ".join(words), WORDS)
    added, with_word = [], Lexicon.with_word
    monkeypatch.setattr(Lexicon, "with_word", lambda *a: added.append(a[1]) or with_word(*a))
    assert audit(game, 0, None) == []
    assert all(word in game.lexicon for word in words)
    assert added == words
    assert [word in game.history[100].lexicon for word in words[99:101]] == [True, False]
