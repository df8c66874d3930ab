"""Sharing, opening, My games and Backup, between pages without a browser."""

from dataclasses import replace

import pytest

from game import Game, Lexicon
from game.rules.setup import Clock, Player
from game.screens.forms import Exports, PickedFile
from game.screens.routes import ToDialog, ToScreen
from game.screens.saves.backup import back_up, restore
from game.screens.saves.my_games import MyGames
from game.screens.saves.open_game import GameOpener
from game.screens.saves.share import Share
from game.screens.wording.list_name import list_name
from game.storage.backup.file import backing_up
from game.storage.games.saved import Saved
from game.storage.link.fragment import linking, reading_link
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.stores import MemoryStorage
from game.table.pairing import Message
from game.table.table import Table
from game.work import finish
from tests.unit.filling import Filling, games_in
from tests.unit.harness import Page, run
from tests.unit.played import SAMPLES, new_game, with_moves

ENGLISH = Lexicon.bundled()
OWN = Lexicon.from_words(["größe", "süße", "tent", "nest"])


class Full(MemoryStorage):
    def set(self, key, text):
        raise OSError("the quota is used up")


def english(*moves, **setup):
    return new_game(*moves, lexicon=ENGLISH, **setup)


def share(page, address="https://example.org/"):
    """The dialog. Its ``file`` is the last that it handed over."""

    async def download(_name, _extension, text):
        dialog.file = "".join(text).encode()

    async def install(_package):
        """segno is among the tools."""

    exports = Exports(address, download, None, None, None, install)
    dialog = Filling(
        page,
        lambda: Share(page.table, page.storage, page.session.lists, exports),
    )
    return dialog


def link_of(page):
    return share(page)["Link"].value


def shared_file(page, button):
    (dialog := share(page)).press(button)
    return dialog.file


def open_text(page, text, used=lambda: None):
    run(GameOpener(page.session, has_relays=False).text(text, used))
    page.wait()


def open_file(page, data):
    return run(GameOpener(page.session, has_relays=False).file(upload(data)))


def send(sender, reader):
    open_text(reader, link_of(sender))


def by_link(*moves):
    game = english(*moves)
    pages = Page(game, seat=0), Page(game, seat=1)
    for page in pages:
        share(page)
    return pages


def saved_by(job):
    """What a job says, and the bytes of the file that it hands over."""
    parts = []

    async def download(_name, _extension, text):
        parts.extend(text)

    return run(job(download)), "".join(parts).encode()


def upload(data):
    async def read(limit):
        return [data[:limit]]

    return PickedFile("file", len(data), read)


def my_games(page):
    return Filling(page, lambda: MyGames(page.session, page.navigator.go, None, lambda _: "today"))


def listed(page):
    return games_in(my_games(page))


def with_own_list(*moves, seat=None):
    page = Page(new_game(*moves, lexicon=OWN), seat=seat)
    run(page.session.keep_list(OWN.identity, "Week 3", [OWN.pack()]))
    return page


def banners(page):
    return " ".join(page.session.notices.banners.values())


def test_two_devices_play_by_link():
    blue, red = Page(english("write A1 T"), seat=0), Page()
    send(blue, red)
    greeting = "You are Red in this game, which is played by link."
    assert (red.toast, red.table.here) == (f"{greeting} How to play has the rules.", [1])
    standings = [listed(page)[0].note.split("\xa0")[0] for page in (red, blue)]
    assert standings == ["Your move", "Red to play"]
    red.write("B1 E")
    assert "not\xa0sent" in listed(red)[0].note
    assert red.action("Send move").does is ToDialog.SHARE
    send(red, blue)
    assert (red.table.needs_a_link, blue.scene.caption) == (False, "Red wrote E on B1")
    (dialog := share(blue)).set("This link is for", "My other device")
    assert finish(reading_link(dialog["Link"].value)).seat == 0


def test_by_link_an_undo_and_a_word_are_asked_for_in_a_link():
    blue, red = by_link("write B1 E")
    blue.press("Undo")
    assert blue.action("Send move").does is ToDialog.SHARE
    send(blue, red)
    red.press("Agree")
    send(red, blue)
    blue.claim("A1")
    send(blue, red)
    red.press("Challenge")
    red.enter("ZZZZ")
    red.press("Allow it")
    send(red, blue)
    blue.press("Allow the word")
    send(blue, red)
    red.do("letter", "Z")
    assert red.table.notation[:2] == ["claim A1", "allow ZZZZ"]
    assert red.table.game.scores == (0, 2)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["write C1 Q"], "No word in the list puts Q on C1"),
        (["allow ZZZZ"], "You did not agree to allow ZZZZ"),
        (["pass", "resign"], "Only you can make your moves"),
    ],
)
def test_by_link_a_move_that_is_not_in_order_is_refused_and_nothing_forks(moves, why):
    blue, _ = by_link("write B1 Q")
    cheat = Game.from_record(with_moves(blue.table.game, *moves), ENGLISH)
    open_text(blue, finish(linking(cheat, 0, sender=1)))
    blue.reload()
    assert why in banners(blue)
    assert (blue.table.notation, len(blue.session.library.keys())) == (["write B1 Q"], 1)


def test_a_move_that_only_another_release_of_the_list_refuses_stands():
    blue, _ = by_link("write B1 Q")
    theirs = Game.from_record(with_moves(blue.table.game, "write C1 Q"), ENGLISH)
    open_text(blue, finish(linking(theirs, 0, 1, Message(words="5-0a1b2c3d"))))
    assert (len(blue.table.notation), banners(blue)) == (2, "")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_moves_in_a_link_of_an_earlier_release_stand_as_they_were_ruled(version):
    page, text = Page(), (SAMPLES / f"link-{version}.txt").read_text()
    open_text(page, text)
    assert page.table.game.moves == Game.from_record(finish(reading_link(text)).record, OWN).moves


def test_a_game_with_a_clock_travels_but_takes_no_seat():
    page, other = Page(english("pass", clock=Clock.full((5, 3), 2))), Page()
    send(page, other)
    assert other.table.game.setup.clock.minutes == (5, 3)


def test_an_own_link_and_an_old_one_change_nothing():
    blue, red = by_link()
    blue.write("A1 T")
    send(blue, blue)
    assert (blue.table.here, blue.toast.startswith("This link is for your friend")) == ([0], True)
    open_text(red, old := link_of(blue))
    red.write("B1 E")
    open_text(red, old)
    assert (len(red.table.notation), "no new move" in red.toast) == (2, True)


def test_a_seat_is_taken_in_a_game_that_is_being_looked_at_and_under_this_players_name():
    blue, red = Page(english("write A1 T"), seat=0), Page()
    set_player(red.storage, "Zoe")
    open_text(red, blue.table.game.to_record())
    send(blue, red)
    red.reload()
    assert (red.table.here, red.table.game.setup.players[1].name) == ([1], "Zoe")


def test_the_ending_can_be_sent_again():
    blue, red = by_link("resign")
    send(blue, red)
    assert (red.table.here, share(blue).form.title()) == ([1], "Send to Red")


def test_moves_that_came_from_ones_other_device_are_undone_only_with_consent():
    (blue, _), phone = by_link("write A1 T", "write B1 E"), Page()
    (dialog := share(blue)).set("This link is for", "My other device")
    open_text(phone, dialog["Link"].value)
    phone.press("Undo")
    assert len(phone.table.notation) == 2


def test_a_refusal_is_offered_for_sending_and_told():
    blue, red = by_link("write A1 T")
    blue.press("Undo")
    send(blue, red)
    red.press("Refuse")
    assert red.action("Send").does is ToDialog.SHARE
    send(red, blue)
    assert blue.toast == "Red says that your move stays."


def test_a_second_move_for_one_turn_is_pointed_out():
    blue, _ = by_link("write A1 T", "claim F6")
    open_text(blue, finish(linking(blue.table.game.previous.play("write B1 E"), 0, 1)))
    assert "different moves" in blue.toast


def test_a_challenge_among_several_new_moves_is_told_and_drawn():
    game = english("write B1 E", "write C1 N", "claim A1")
    blue, red = Page(game, seat=0), Page(game, seat=1)
    red.table.play("refute TENT A1 across")
    red.write("A2 E")
    send(red, blue)
    assert "Red challenged A1 with" in blue.scene.detail
    assert blue.scene.detail.endswith("Red wrote E on A2.")
    assert (blue.scene.proof.word, "challenged A1" in blue.scene.spoken) == ("TENT", True)
    blue.tap("D4")
    assert blue.scene.proof is None


def test_an_imported_list_is_asked_for_on_both_sides_and_english_never_stands_in():
    blue, red = with_own_list("write A1 T", seat=0), Page()
    assert "needs your word list “Week 3”" in share(blue).text
    send(blue, red)
    assert "Ask your friend for its file" in banners(red)
    red.table.device_hints = "on"
    assert not red.table.may_hint
    assert red.table.notation == []  # until the move can be judged
    words = Lexicon.from_bytes(shared_file(blue, "Save the word list"))
    run(red.session.keep_list(words.identity, "Theirs", [words.pack()]))
    red.wait()
    red.write("B1 E")
    assert (red.table.notation[-1], banners(red)) == ("write B1 E", "")
    assert list_name(red.storage, red.table.game.setup) == "“Theirs”"


def test_a_rematch_by_link_waits_for_the_ending_and_joins_the_one_under_way():
    page = Page(english("resign"), seat=1)
    finished = page.table.key
    page.go(ToScreen.REMATCH)
    assert (page.toast, page.table.key) == ("Send the end of this game first.", finished)
    share(page)
    page.press("Rematch")
    page.write("A1 T")
    run(page.session.switch_to(finished))
    page.press("Rematch")
    assert (page.table.notation, page.table.label) == (["write A1 T"], "")
    assert page.toast == "This rematch has already begun."
    assert len(listed(page)) == 2


def test_a_rematch_does_not_change_its_list_unasked():
    page = with_own_list("resign")
    run(page.session.lists.delete(OWN.identity))
    for _ in range(2):
        page.press("Rematch")
        assert ("which was deleted" in page.toast, page.table.game.over) == (True, True)
        page.reload()
        page.press("Last game")


def test_a_game_by_link_goes_on_when_a_release_has_changed_its_languages_list():
    ours = new_game(lexicon=Lexicon.bundled("fr"), language="fr")
    theirs = Game.start(replace(ours.setup, word_list="5-0a1b2c3d"), ours.word_list)
    link = finish(linking(theirs.play("write A1 T"), 1, 0))
    for page in (Page(), Page(ours, seat=1)):  # the second made the same rematch itself
        open_text(page, link)
        page.write("B1 E")
        assert (len(page.table.notation), page.table.label, banners(page)) == (2, "", "")


def test_a_game_whose_language_cannot_be_had_is_kept_and_not_judged_by_english():
    page, record = Page(), new_game("pass", language="xx").to_record()
    with pytest.raises(ValueError, match="It is kept in My games"):
        open_text(page, record)
    assert (page.table.notation, len(listed(page))) == ([], 1)


@pytest.mark.parametrize(
    ("storage", "said", "cleared"),
    [(MemoryStorage, "kept in My games", 1), (Full, "this visit", 0)],
)
def test_a_link_leaves_the_address_and_is_called_kept_only_once_it_is(storage, said, cleared):
    page, link, calls = Page(storage=storage()), link_of(Page(english("pass"))), []
    open_text(page, link, lambda: calls.append(1))
    assert (said in page.toast, len(calls), page.table.notation) == (True, cleared, ["pass"])


def test_a_game_with_no_moves_is_not_said_to_be_kept():
    page = Page()
    open_text(page, link_of(Page(english())))
    assert page.toast == "Game opened. It becomes yours if you play on."


def test_a_cut_link_is_refused_and_costs_nothing():
    page = Page(english("pass"))
    with pytest.raises(ValueError, match="cut off"):
        open_text(page, link_of(page)[:-5])
    assert page.table.notation == ["pass"]


def test_a_qr_code_is_not_said_to_open_an_address_that_only_this_device_has():
    notes = []
    for address in ("http://localhost:8144/", "", "https://example.org/"):
        (dialog := share(Page(), address=address)).press("QR code")
        notes.append(dialog.form.status)
    assert ["camera" in note for note in notes] == [False, False, True]


def test_a_file_is_a_record_a_backup_or_refused():
    page, other = Page(english("write A1 T")), Page()
    record = shared_file(page, "Save as file").decode().encode("utf-16")
    assert open_file(other, record) is None
    assert other.table.game == page.table.game
    for data, why in [
        ((SAMPLES / "backup-1.jsonl").read_bytes(), "is a backup"),
        (b"%PDF-1", "not plain text"),
        (b"a" * 2**21, "1 MB"),
        (b"tent\nnest\n", "added under Word lists"),
        (b"Empty Squares record 1\nhello", "line 2"),
    ]:
        with pytest.raises(ValueError, match=why):
            open_file(other, data)


def test_a_pasted_record_may_be_fenced_as_code():
    page, game = Page(), english("write A1 T")
    open_text(page, f"```text\n{game.to_record()}```")
    assert page.table.game == game


def test_my_games_lists_resumes_and_deletes():
    page = with_own_list("write A1 T")
    first, computer = page.table.key, Player("Computer", "Co", 1)
    ended = english("resign", players=(Player("Ada", "A"), computer))
    open_text(page, ended.to_record())
    page.storage.set("empty-squares:game:broken", "{?")
    games = (dialog := my_games(page)).form
    going, over = games_in(dialog)
    assert " ".join(going.note.split()) == "Red to play · 1 move · 12 × 12 · today · “Week 3”"
    assert (over.current, going.current) == (True, False)
    assert games.faults == {"broken": "This saved game is damaged."}
    my_games(page).press("Blue 0–0 Red")
    dialog.press("Delete Ada v Doodle")
    dialog.agree()
    assert (page.table.key, len(games_in(dialog))) == (first, 1)


def test_a_backup_carries_everything_and_a_damaged_one_nothing():
    old, new = with_own_list("write A1 T"), Page()
    _, data = saved_by(lambda download: back_up(old.session, download))
    with pytest.raises(ValueError, match=r"^Nothing was restored\. Line \d is damaged"):
        run(restore(new.session, upload(data.replace(b"A1 T", b"A1 N"))))
    assert run(restore(new.session, upload(data))) == "Restored. 1 game added. 1 word list."
    assert (new.table.game, new.table.game.has_its_words) == (old.table.game, True)
    assert "1 game was already here" in run(restore(new.session, upload(data)))


def test_a_backup_does_not_pass_off_a_move_as_sent():
    old, new = Page(game := english(), seat=0), Page(game, seat=0)
    old.write("A1 T")
    run(restore(new.session, upload(saved_by(lambda download: back_up(old.session, download))[1])))
    assert (new.table.notation, new.table.needs_a_link) == (["write A1 T"], True)


def test_a_damaged_list_is_left_out_of_a_backup_so_that_the_rest_restores():
    page = with_own_list("pass")
    run(page.words.put(OWN.identity, [OWN.pack()[:-1]]))
    said, data = saved_by(lambda download: back_up(page.session, download))
    assert "“Week 3” could not be read" in said
    assert run(restore(Page().session, upload(data))) == "Restored. 1 game added."


def test_a_restore_that_falls_short_does_not_say_restored():
    whole = (SAMPLES / "backup-1.jsonl").read_bytes()
    with pytest.raises(ValueError, match=r"^The browser’s"):
        run(restore(Page(storage=Full()).session, upload(whole)))


class Small(MemoryStorage):
    room = 40_000

    def set(self, key, text):
        if (
            sum(len(held) for own, held in self._texts.items() if own != key) + len(text)
            > self.room
        ):
            raise OSError("the quota is used up")
        super().set(key, text)


def with_finished_games(page, count):
    for number in range(count):
        table = Table(english("write A1 T", "resign", id=f"a{number}"))
        page.session.library.put(table.key, Saved.of(table, number))
    return page


def test_a_restore_that_does_not_fit_keeps_what_matters_most_and_leaves_room_to_play():
    source = with_finished_games(Page(english("write A1 T", id="seat"), seat=1), 100)
    source.session.library.put("waits", Saved.of(Table(english("write B2 E", id="waits")), 0))
    set_player(source.storage, "Zoe")
    page, file = Page(storage=Small()), "".join(finish(backing_up(source.storage, []))).encode()
    with pytest.raises(ValueError, match="did not fit") as told:
        run(restore(page.session, upload(file)))
    page.write("B1 E")
    assert page.session.storage.saving
    page.reload()
    stored = set(page.session.library.keys())
    assert ({"seat", "waits", "a99"} <= stored, "a0" in stored) == (True, False)
    assert current_player(page.storage) == "Zoe"
    assert f"{102 - len(stored)} games did not fit" in str(told.value)
    assert f" {len(stored)} games added" in str(told.value)


def test_finished_games_are_deleted_together_but_not_their_results_or_an_unsent_ending():
    page = with_finished_games(Page(english("write A1 T", "resign", id="unsent"), seat=1), 3)
    page.session.library.put("waits", Saved.of(Table(english("write B2 E", id="waits")), 0))
    (dialog := my_games(page)).press("Delete finished games")
    assert dialog.form.question.title == "Delete 3 finished games?"
    dialog.agree()
    assert sorted(page.session.library.keys()) == ["unsent", "waits"]
    assert {"a0", "a1", "a2"} <= {one.key for one in finish(Results(page.storage).gathering())}


@pytest.mark.parametrize("known_here", [True, False])
def test_a_hebrew_game_keeps_its_direction_and_letters_without_its_list(known_here):
    hebrew = Lexicon.from_words(["שלומ", "מלונ", "תלמיד"])
    game, page = new_game("write A1 ש", lexicon=hebrew), Page()
    if known_here:
        run(page.session.keep_list(hebrew.identity, "Week 3", [hebrew.pack()]))
        run(page.session.lists.delete(hebrew.identity))
    open_text(page, game.to_record())
    page.reload()
    words = page.table.game.lexicon
    assert (words.right_to_left, words.alphabet) == (True, hebrew.alphabet if known_here else "ש")
    assert "built-in" not in banners(page)
    with pytest.raises(ValueError, match="word list is here"):
        page.table.play("write B1 ל")


def test_a_game_in_the_latin_alphabet_keeps_its_extra_letters_without_its_list():
    page = with_own_list("write A1 T")
    run(page.session.lists.delete(OWN.identity))
    page.reload()
    assert {"Ö", "ẞ", "Q"} <= set(page.table.game.lexicon.alphabet)
    page.write("B1 E")
    assert len(page.table.notation) == 2
