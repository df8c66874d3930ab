"""Two pages play online, through relays in memory."""

import pytest

from game import Board, Lexicon
from game.errors import Refused
from game.online.ticket import new_secret
from game.rules.presets import SPRINT
from game.screens.forms import Entry, Exports
from game.screens.new_game.chosen_game import with_dealt_letters
from game.screens.new_game.form import NewGame
from game.screens.online.greeting import Greeting
from game.screens.online.invitation import Invitation
from game.screens.routes import ToDialog, ToForm
from game.screens.saves.my_games import MyGames
from game.screens.saves.open_game import GameOpener
from game.screens.saves.share import Share
from game.storage.backup.restoring import restoring
from game.storage.stores import MemoryStorage
from game.table.pairing import Pairing
from game.table.table import Table
from game.work import finish
from tests.unit.filling import Filling
from tests.unit.harness import LOOP, Page, run
from tests.unit.played import new_game
from tests.unit.relays import World

EXPORTS = Exports("https://games.test/", None, None, None, None)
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
        return Filling(self, lambda: Invitation(self.table, self.session.notices, EXPORTS, None))

    def open(self, link):
        route = run(GameOpener(self.session, has_relays=True).text(link))
        self.wait()
        return route and Filling(self, lambda: Greeting(route.link, self.storage, self.navigator))

    def share(self):
        stores = self.storage, self.session.lists
        return Filling(self, lambda: Share(self.table, None, *stores, EXPORTS, None))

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
    assert (form.chosen("Game"), "public relays" in form.text) == ("Sprint", True)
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
    assert listed.form.unfinished.rows[0].facts.startswith("Blue to play")
    blue.write("A1 T")
    blue.wait()
    assert listed.form.unfinished.rows[0].facts.startswith("Your move")


def test_the_tutorial_leads_back_to_the_greeting(world):
    ben = Device(world)
    greeting = ben.open(Device(world).invite(english()))
    greeting.press("Learn to play")
    back = ben.navigator.screen.way_back
    assert (back.label, ben.dialogs) == ("Back to the invitation", [])
    ben.navigator.go(back.does)
    assert ben.dialogs == []  # the browser's Back would close one that opened at once
    ben.wait()
    assert (ben.dialogs, greeting.form.closed) == ([ToForm(greeting.form)], False)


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
    assert (blue.toast, ben.scene.presence.text) == ("Ben waits for you in My games.", "away")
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
    return Filling(page, lambda: MyGames(page.session, None, None, str)).form.finished.rows[0].facts


def test_the_end_of_a_game_off_the_stage_is_told_and_so_is_a_wish_for_a_rematch(world, pair):
    (blue, ben), cleo = pair, Device(world)
    blue.press("Offer to stop")
    cleo.join(blue.invite(english(id="second")), "Cleo")
    ben.press("End the game")
    assert blue.toast == "Your game with Ben has ended."
    blue.reload()
    assert "waits for your answer" not in rows(blue)
    ben.press("Rematch")
    assert ben.scene.detail == "You asked Blue for a rematch."
    assert blue.toast == "Ben waits for you in My games."
    assert "Ben waits for your answer" in rows(blue)


def test_a_host_who_opens_the_invitation_is_told_whose_it_is(world):
    blue = Device(world)
    blue.open(blue.invite(english()))
    assert blue.toast.startswith("This link is for your friend.")
