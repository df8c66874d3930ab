"""Two pages play online, through relays in memory."""

import pytest

from game import Board, Lexicon
from game.errors import Refused
from game.online.ticket import _checksum, new_secret
from game.rules.presets import SPRINT
from game.screens.forms import Entry, Exports
from game.screens.new_game.chosen_game import with_dealt_letters
from game.screens.new_game.form import NewGame
from game.screens.online.greeting import Greeting
from game.screens.online.invitation import Invitation
from game.screens.routes import ToDialog, ToScreen
from game.screens.saves.my_games import MyGames
from game.screens.saves.open_game import GameOpener
from game.screens.saves.share import Share
from game.screens.wording.narration import last_move
from game.storage.backup.restoring import restoring
from game.storage.link.fragment import linking
from game.storage.results import Results
from game.storage.stores import MemoryStorage
from game.table.pairing import Message, Pairing, Seal
from game.table.table import Table
from game.work import finish
from tests.unit.filling import Filling, games_in
from tests.unit.harness import LOOP, Page, run
from tests.unit.played import new_game
from tests.unit.relays import REFUSALS, World

EXPORTS = Exports("https://games.test/", None, None, None, None, None)
BOARD = Board.parse(".ENT..\n......\n......\n....#.\n...#..\n......")


class Device(Page):
    """A page that has online play loaded."""

    def __init__(self, world, **stores):
        self.world = world
        super().__init__(**stores)
        world.pages.append(self)

    def close(self):
        self.network.kill()
        super().close()

    def wait(self, seconds=0.2):
        super().wait(seconds)

    def invite(self, game):
        self.session.sit(Table(game, Pairing(0, new_secret(), key=new_secret())))
        self.wait()
        return self.invitation().items(Entry)[0].value

    def invitation(self):
        return Filling(self, lambda: Invitation(self.table, self.session.notices, EXPORTS))

    def open(self, link):
        route = run(GameOpener(self.session, has_relays=True).text(link))
        self.wait()
        return route and Filling(self, lambda: Greeting(route.link, self.storage, True))

    def share(self):
        stores = self.storage, self.session.lists
        return Filling(self, lambda: Share(self.table, *stores, EXPORTS))

    def join(self, link, name="Ben"):
        greeting = self.open(link)
        greeting.set("Your name", name)
        greeting.press("Join")

    def link_for(self, reader):
        share = self.share()
        if reader:
            share.set("This link is for", reader)
        return share["Link"].value

    @property
    def banner(self):
        return self.session.notices.banners.get("online", "")


@pytest.fixture
def world():
    world = World(time=LOOP)
    world.pages, (world.relay,) = [], world.relays.values()
    yield world
    for page in world.pages:
        page.network.kill()


def english(**setup):
    return new_game(lexicon=Lexicon.bundled(), board=BOARD, **setup)


@pytest.fixture
def pair(world):
    blue, ben = Device(world), Device(world)
    ben.join(blue.invite(english()))
    return blue, ben


def test_one_invitation_leads_to_a_sprint_and_its_rematch(world):
    ada, ben = Device(world), Device(world)
    form = Filling(ada, lambda: NewGame(ada.session, ["en"], ada.navigator.go, has_relays=True))
    assert "By link" not in form.options("Play against")
    form.set("Play against", "Online")
    assert (form.chosen("Game"), "through relays" in form.text) == ("Sprint", True)
    form.set("Your name", "Ada")
    assert not ada.network.sockets
    form.press("Start")
    assert (ada.dialogs, ada.scene.presence.text) == ([ToDialog.INVITATION], "invited")
    invitation = ada.invitation()
    link = invitation["Link"].value
    ada.press("Offer to stop")

    greeting = ben.open(link)
    assert (greeting.form.title(), ben.network.sockets) == ("Ada invites you to play", [])
    assert f"first to {SPRINT.target}" in greeting.text
    assert "through public relays" in greeting.text
    greeting.set("Your name", "Ben")
    greeting.press("Join")
    assert (invitation.form.closed, ada.toast) == (True, "Ben has joined.")
    assert (ben.scene.caption, ben.games.title(), ada.games.title()) == (
        "Ada offered to stop",
        "Your move",
        "",
    )
    assert ada.scene.presence.text == ben.scene.presence.text == "here"
    ben.press("End the game")
    assert (ada.scene.moment.kind, "&online" in ada.link_for(None)) == ("end", False)

    first = ada.table.game
    ada.press("Rematch")
    assert [action.label for action in ben.scene.answers] == ["Rematch"]  # as before she asked
    ben.press("Not now")
    assert ada.toast == "Ben does not want a rematch now."
    ben.press("Rematch")
    assert ada.scene.headline == "Ben wants a rematch."
    ada.press("Rematch")
    assert ada.table.game.setup == ben.table.game.setup
    assert (ada.table.game.board != first.board, ben.table.my_move) == (True, True)
    ben.press("Offer to stop")
    assert ada.scene.caption == "Ben offered to stop"
    ada.reload()
    assert list(ada.games.followed) == [ada.table.key, first.setup.id]


@pytest.mark.parametrize("both_ask", [False, True])
def test_two_releases_that_deal_differently_play_one_rematch(world, monkeypatch, both_ask):
    seeds = iter("abcd")
    monkeypatch.setattr(
        "game.screens.new_game.quick_start.with_dealt_letters",
        lambda setup, lexicon, _: with_dealt_letters(setup, lexicon, next(seeds)),
    )
    blue, ben = Device(world), Device(world)
    first = Board.parse(str(BOARD).replace("#", "."))
    ben.join(blue.invite(new_game(lexicon=Lexicon.bundled(), board=first)))
    blue.press("Offer to stop")
    ben.press("End the game")
    blue.network.offline = both_ask
    blue.press("Rematch")
    ben.press("Rematch")
    blue.network.offline = False
    blue.wait(20)
    assert (blue.table.game.over, blue.table.game.board != first) == (False, True)
    assert blue.table.game.board == ben.table.game.board


def test_my_games_follows_a_move_that_comes_while_it_is_open(pair):
    blue, ben = pair
    listed = Filling(ben, lambda: MyGames(ben.session, None, None, str))
    assert games_in(listed)[0].note.startswith("Blue to play")
    blue.write("A1 T")
    blue.wait()
    assert games_in(listed)[0].note.startswith("Your move")


def test_someone_who_returns_is_told_all_and_sees_the_word(pair):
    blue, ben = pair
    blue.claim("A1")
    blue.close()
    ben.press("Challenge")
    ben.enter("TENT")
    ben.claim("F5")  # it has room, so Blue must answer
    blue.reload()
    assert "Ben challenged A1 with" in blue.scene.caption
    assert (blue.scene.proof.word, blue.scene.question, blue.dialogs[1:]) == ("TENT", None, [])


def test_a_claim_with_no_room_needs_no_answer_and_has_its_moment(world):
    blue, ben = Device(world), Device(world)
    board = Board.parse(".#..\n#...\n....\n....")
    ben.join(blue.invite(new_game(lexicon=Lexicon.bundled(), board=board)))
    blue.claim("A1")
    assert ben.table.notation == ["claim A1", "accept"]
    assert (ben.scene.moment.kind, blue.table.my_move) == ("claim", True)


def test_an_undo_is_a_request(pair):
    blue, ben = pair
    blue.write("A1 T")
    blue.press("Undo")
    assert "Blue wrote T on A1" in ben.scene.question.detail
    ben.press("Refuse")
    assert (blue.toast, blue.table.notation) == ("Ben says that your move stays.", ["write A1 T"])
    blue.press("Undo", "Cancel")
    assert ben.scene.question is None
    blue.press("Undo")
    ben.reload()
    ben.press("Agree")
    assert blue.table.notation == ben.table.notation == []
    assert blue.scene.caption == ben.scene.caption == "Undone: Blue wrote T on A1."
    blue.write("A1 R")
    assert (ben.table.notation, len(ben.session.library.keys())) == (["write A1 R"], 1)


def test_a_word_is_a_request_and_is_played_once_allowed(pair):
    blue, ben = pair
    blue.claim("A1")
    ben.press("Challenge")
    ben.enter("QENT")
    ben.press("Allow it")
    assert ben.scene.detail == "You asked Blue to allow QENT."
    blue.press("Allow the word")
    assert blue.table.notation == ["claim A1", "allow QENT", "refute QENT A1 across"]


def test_a_wide_word_needs_no_request_and_any_other_is_refused(pair):
    blue, ben = pair
    wide = next(word for word in run(blue.session.lists.wide("en")) if len(word) == 4)
    blue.table.play(f"allow {wide}")
    blue.wait()
    assert (ben.table.notation, ben.banner) == ([f"allow {wide}"], "")
    blue.table.play("allow QENT")
    blue.wait()
    assert ben.banner == "A move from Blue was refused. You did not agree to allow QENT."
    assert len(ben.table.notation) == 1


def test_a_newer_release_is_named(pair, monkeypatch):
    blue, ben = pair
    monkeypatch.setattr(
        "game.online.envelope.Envelope.__str__",
        lambda letter: f"99 {letter.address} {letter.stamp} ?",
    )
    blue.write("A1 T")
    assert ("newer release" in ben.banner, ben.table.notation) == (True, [])


def test_with_no_relay_the_move_is_kept_and_can_go_by_link(world, pair):
    blue, ben = pair
    world.relay.habit = "dead"
    world.relay.restart()
    blue.write("A1 T")
    assert (blue.scene.presence.kind, blue.action("Send move").does) == (
        "unreachable",
        ToDialog.SHARE,
    )
    assert ben.open(blue.link_for("Ben")) is None
    assert blue.table.remote.unsent
    ben.press("Offer to stop")
    ben.reload()
    world.relay.habit = "sound"
    ben.wait(30)
    assert blue.table.notation == ["write A1 T", "pass"]


def test_a_seat_follows_itself_on_another_device_and_in_another_tab(world, pair):
    blue, ben = pair
    phone, tab = Device(world), Device(world, storage=ben.storage)
    assert phone.open(ben.link_for("My other device")) is None
    blue.write("A1 T")
    phone.press("Offer to stop")
    for page in (blue, ben, phone, tab):
        assert (page.table.notation, page.table.label) == (["write A1 T", "pass"], "")
    assert len(ben.session.library.keys()) == 1


def test_share_leads_with_a_link_to_watch_and_says_which_gives_a_seat(world, pair):
    (blue, ben), gran = pair, Device(world)
    blue.write("A1 T")
    share = ben.share()
    assert (share.chosen("This link is for"), "cannot move" in share.text) == ("Watching", True)
    assert gran.open(share["Link"].value) is None
    ben.write("C3 S")
    gran.reload()
    gran.write("F1 E")
    assert (gran.table.notation, gran.network.events) == (["write A1 T", "write C3 S"], [])
    assert (gran.scene.headline, gran.games.title()) == ("Blue to play", "")
    assert (gran.navigator.play.menu_actions(), gran.action("Undo").disabled > "") == ((), True)
    share.set("This link is for", "My other device")
    assert "carries your seat" in share.text
    gran.open(share["Link"].value)
    blue.write("F1 E")
    gran.write("F6 O")
    assert blue.table.notation == ben.table.notation == gran.table.notation
    assert (len(blue.table.notation), len(gran.session.library.keys())) == (4, 1)


def test_the_hosts_own_invitation_reopens_the_hosts_seat(world):
    blue = Device(world)
    link = blue.invite(english())
    blue.write("A1 T")
    blue.session.sit(Table(english(id="another")))
    assert blue.open(link) is None
    assert (blue.table.here, blue.table.notation) == ([0], ["write A1 T"])
    with pytest.raises(Refused, match="cut off"):
        blue.open(link[:-3])


def test_games_off_the_stage_go_on_until_they_are_deleted(world, pair):
    (blue, ben), cleo = pair, Device(world)
    blue.write("A1 T")
    first = blue.table.key
    cleo.join(blue.invite(english(id="second")), "Cleo")
    ben.press("Offer to stop")
    assert ben.scene.presence.text == "away"
    assert blue.session.library.read(first).moves == 2
    blue.reload()
    assert blue.games.title() == "Your move in 2 games"
    for key in (first, "second"):
        blue.session.delete(key)
    blue.wait()
    assert (blue.games.title(), len(world.relay.sockets)) == ("", 2)


@pytest.mark.parametrize("together", [False, True])
def test_an_imported_list_travels_with_the_game(world, together):
    blue, ben = Device(world), Device(world)
    words = own = Lexicon.from_words(["qent", "zent", "tent"])
    run(blue.session.keep_list(own.identity, "Week 3", [own.pack()]))
    if together:
        words = finish(Lexicon.bundled().joining(own))
    start = new_game(lexicon=words, board=BOARD)
    link = blue.invite(start)
    blue.write("A1 Q")
    ben.join(link)
    assert (ben.table.notation, ben.session.notices.banners) == (["write A1 Q"], {})
    assert "Week 3" in ben.session.list_name(ben.table.game.setup)


def test_a_backup_carries_the_game_and_brings_back_no_undone_move(world, pair):
    blue, ben = pair
    blue.write("A1 T")
    texts = {key: blue.storage.get(key) for key in sorted(blue.storage.keys())}
    blue.press("Undo")
    ben.press("Agree")
    blue.write("A1 R")
    finish(restoring(blue.storage, texts))
    finish(restoring(elsewhere := MemoryStorage(), texts))
    blue.reload()
    for page in (blue, Device(world, storage=elsewhere)):
        assert (page.table.notation, len(page.session.library.keys())) == (["write A1 R"], 1)


def rows(page):
    return games_in(Filling(page, lambda: MyGames(page.session, None, None, str)))[-1].note


def test_a_wish_for_a_rematch_of_a_game_off_the_stage_shows_in_my_games(world, pair):
    (blue, ben), cleo = pair, Device(world)
    blue.press("Offer to stop")
    cleo.join(blue.invite(english(id="second")), "Cleo")
    ben.press("End the game")
    blue.reload()
    assert "waits for your answer" not in rows(blue)
    ben.press("Rematch")
    assert ben.scene.detail == "You asked Blue for a rematch."
    assert "Ben waits for your answer" in rows(blue)


def test_a_host_who_opens_the_invitation_is_told_whose_it_is(world):
    blue = Device(world)
    blue.open(blue.invite(english()))
    assert blue.toast.startswith("This link is for your friend.")


def test_a_host_without_the_game_is_warned_before_taking_the_friends_seat(world):
    ada, phone = Device(world), Device(world)
    ada.session.sit(Table(english(), Pairing(0, new_secret(), Message("Ada"), key=new_secret())))
    ada.wait()
    greeting = phone.open(ada.invitation()["Link"].value)
    assert "If you sent this invitation" in greeting.text
    assert ada.scene.presence.text == "invited"


def test_a_second_pupil_is_told_who_has_the_seat_and_may_ask_for_it(world):
    blue, ben, cleo = Device(world), Device(world), Device(world)
    link = blue.invite(english())
    ben.join(link)
    blue.write("A1 T")
    cleo.join(link, "Cleo")
    cleo.write("C3 S")
    assert (cleo.scene.headline, blue.table.notation) == ("Ben has this seat", ["write A1 T"])
    cleo.press("Ask for the seat")
    cleo.press("Cancel")
    cleo.wait(31)
    assert blue.scene.question is None
    blue.reload()
    assert blue.scene.question is None
    cleo.press("Ask for the seat")
    assert cleo.scene.detail == "You asked Blue for the seat."
    assert blue.scene.question.detail.startswith("Cleo has your invitation")
    blue.press("Refuse")
    assert cleo.scene.detail.startswith("Blue did not give you the seat.")
    cleo.press("Ask for the seat")
    blue.press("Give the seat")
    assert (cleo.scene.headline, ben.scene.headline) == ("Your turn", "Cleo has this seat")
    ben.press("Watch")
    cleo.press("Offer to stop")
    blue.press("End the game")
    assert ben.table.game.over
    assert [len(finish(Results(page.storage).gathering())) for page in (ben, cleo)] == [0, 1]


def finished(one, other):
    one.press("Offer to stop")
    other.press("End the game")


def test_an_invitation_opens_nothing_of_the_rematch(world):
    blue, ben, cleo = Device(world), Device(world), Device(world)
    link = blue.invite(english())
    ben.join(link)
    finished(blue, ben)
    first = blue.table
    blue.press("Rematch")
    ben.press("Rematch")
    cleo.join(link, "Cleo")
    secrets = {page.table.remote.pairing.secret for page in (blue, ben)}
    assert (len(secrets), first.remote.pairing.secret in secrets) == (1, False)
    assert (cleo.session.library.keys(), cleo.table.here) == ([first.key], [])


def test_a_game_and_an_invitation_of_the_first_release_go_on(world):
    blue, ben, cleo, secret = Device(world), Device(world), Device(world), new_secret()
    for seat, page in enumerate([blue, ben]):
        said = Message(guest=Seal(1))  # as `with_first_pairing` gives them
        page.session.sit(Table(english(id="begun"), Pairing(seat, secret, said, said)))
    finished(blue, ben)
    blue.press("Rematch")
    ben.press("Rematch")
    ben.write("A1 T")
    assert blue.table.notation == ["write A1 T"]

    blue.session.sit(Table(game := english(id="unopened"), Pairing(0, secret)))
    ticket = f"1{secret}000"
    link = f"{finish(linking(game, 1))}&online={ticket}{_checksum(ticket)}"
    blue.write("A1 R")
    ben.join(link)
    cleo.join(link, "Cleo")
    ben.write("C3 S")
    assert blue.table.notation == cleo.table.notation == ["write A1 R", "write C3 S"]
    assert cleo.scene.headline == "Ben has this seat"


def test_the_game_is_said_to_wait_only_once_a_relay_has_the_move(world, pair):
    blue, ben = pair
    ben.games.set_visible(False)
    world.relay.habit = "slow"
    blue.write("A1 T")
    blue.wait(3.1)
    assert blue.scene.detail == "Sending your move…"
    blue.wait(4)
    assert "The game waits" in blue.scene.detail
    blue.press("Undo")
    assert blue.scene.detail == "Sending your request…"
    blue.wait(7)
    assert blue.scene.detail == "You asked Ben to let you take your move back."
    blue.press("Cancel")
    blue.games.set_visible(False)
    blue.games.set_visible(True)
    assert blue.scene.detail == "Checking for new moves…"


@pytest.mark.parametrize(
    ("trouble", "why"),
    [("pow", REFUSALS["pow"]), ("clock", "Check its date"), ("limit", "The relays are busy")],
)
def test_when_every_relay_refuses_the_page_says_why(world, pair, trouble, why):
    blue, ben = pair
    world.relay.habit, world.relay.rate_limit = trouble, int(trouble == "limit")
    world.relay.time_limit, world.site_tells_time = 900, False
    blue.network.skew = 3600 if trouble == "clock" else 0
    blue.write("A1 T")
    assert why in blue.banner
    assert blue.scene.detail.startswith("No relay has taken your move.")
    ben.open(blue.link_for(None))
    assert ben.table.notation == ["write A1 T"]
    blue.open(ben.link_for("Blue"))
    assert "kept" not in blue.scene.detail


def test_a_move_that_lost_to_the_other_device_is_explained(world, pair):
    (blue, ben), phone = pair, Device(world)
    phone.open(blue.link_for("My other device"))
    phone.network.offline = True
    phone.write("A1 R")
    blue.write("A1 T")
    ben.write("C3 S")
    phone.network.offline = False
    phone.wait(30)
    assert phone.toast == "You also moved on your other device, and that move stands."


def test_a_list_that_is_on_its_way_is_not_asked_for(world):
    blue, ben, own = Device(world), Device(world), Lexicon.from_words(["qent", "tent"])
    run(blue.session.keep_list(own.identity, "Week 3", [own.pack()]))
    link = blue.invite(new_game(lexicon=own, board=BOARD))
    world.relay.habit = "slow"
    ben.join(link)
    assert list(ben.session.notices.banners.values()) == [
        "This game’s word list is on its way from your friend."
    ]
    ben.wait(7)
    assert ben.session.notices.banners == {}


def test_either_player_resigns_at_any_time(pair):
    blue, ben = pair
    ben.do("press", *ben.navigator.play.menu_actions())
    ben.press("Resign")
    assert (blue.table.game.outcome, ben.table.notation) == ((0, "resignation"), ["forfeit"])
    assert last_move(blue.table.game) == "Ben resigned"


def delete(page, title):
    listed = Filling(page, lambda: MyGames(page.session, None, None, str))
    key = games_in(listed)[0].key.removeprefix("resume-")
    listed.change(next(item for item in listed.items() if item.key == f"delete-{key}").change)
    assert title in listed.form.question.detail
    listed.agree()
    assert f"resume-{key}" not in [row.key for row in games_in(listed)]
    return key


def test_deleting_a_live_game_resigns_it_as_soon_as_a_relay_is_in_reach(pair):
    blue, ben = pair
    ben.network.offline = True
    key = delete(ben, "resigns it")
    assert not blue.table.game.over
    ben.reload()
    assert (blue.table.game.outcome, ben.session.library.text(key)) == ((0, "resignation"), None)
    assert [result.winner for result in finish(Results(ben.storage).gathering())] == [0]


def test_a_deleted_rematch_can_be_asked_for_again(pair):
    blue, ben = pair
    finished(blue, ben)
    first = blue.table.key
    blue.press("Rematch")
    ben.press("Rematch")
    deleted = delete(blue, "resigns it")
    ben.reload()
    run(blue.session.switch_to(first))
    blue.go(ToScreen.GAME)
    blue.press("Rematch")
    assert ben.games.title() == "Your move"
    run(ben.session.switch_to(first))
    ben.press("Rematch")
    ben.write("A1 T")
    assert (blue.table.notation, blue.table.key != deleted) == (["write A1 T"], True)


def test_an_unanswered_invitation_is_marked_and_its_undo_needs_nobody(world):
    blue, ben = Device(world), Device(world)
    blue.invite(english())
    blue.write("A1 T")
    link = blue.invitation()["Link"].value
    blue.press("Undo")
    listed = Filling(blue, lambda: MyGames(blue.session, None, None, str))
    assert games_in(listed)[0].note.startswith("Nobody has joined yet")
    ben.join(link)
    assert (blue.table.notation, ben.table.notation, ben.banner) == ([], [], "")


def test_a_request_waits_for_someone_who_is_typing(pair):
    blue, ben = pair
    blue.claim("A1")
    ben.press("Challenge")
    ben.do("typed", "TE")
    blue.press("Undo")
    assert ben.scene.question is None
    ben.press("Read it", "Refuse")
    assert (ben.scene.word_field.text, blue.toast) == ("TE", "Ben says that your move stays.")


def test_a_game_that_nobody_has_touched_for_a_month_rests_until_it_is_opened(pair):
    blue, _ = pair
    key, library = blue.table.key, blue.session.library
    blue.session.sit(Table(english(id="another")))
    blue.close()
    library.put(key, (saved := library.read(key))._replace(time=saved.time - 31 * 24 * 3600))
    blue.reload()
    assert (blue.games.title(), blue.network.sockets) == ("", [])
    run(blue.session.switch_to(key))
    blue.wait()
    assert blue.games.title() == "Your move"


def test_a_tab_of_safari_is_told_once_how_to_keep_its_seat(pair):
    blue, ben = pair
    for told in (True, False):
        ben.games.may_be_cleared = True
        blue.write("A1 T" if told else "F1 E")
        assert ("clearing" in ben.session.notices.banners) == told
        ben.write("C3 S" if told else "F6 O")
        ben.reload()
