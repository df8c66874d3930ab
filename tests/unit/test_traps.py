"""Sending a trap, answering one, and the link to a daily puzzle."""

import random
from datetime import timedelta
from functools import partial

import pytest

from game import Board, Lexicon, Rules
from game.errors import Refused
from game.rules.board import CLAIMED, Square
from game.screens.forms import Exports
from game.screens.puzzles import dates
from game.screens.puzzles.links import puzzle_in
from game.screens.puzzles.send_trap import SendTrap
from game.screens.routes import ToDay, ToScreen, ToSendTrap, ToTrap
from game.screens.saves.open_game import GameOpener
from game.storage.link import trap as trap_links
from game.storage.link.digits import DIGITS
from game.storage.link.trap import find_trap, trap_link
from game.study.sent_traps import Trap, finding_traps
from game.work import finish
from tests.e2e.stored import ENTICE_CLAIMED, game_of
from tests.unit.filling import Filling
from tests.unit.harness import Page, run
from tests.unit.played import SAMPLES, new_game

SPRUNG = f"{ENTICE_CLAIMED}, refute APPRENTICE A6 across, resign"
BOARD = Board.parse(".ENT\n####\n.QXZ\n####")
WORD = Trap("en", Rules(), BOARD, Square.parse("A1"), "TENT")
EMPTY = WORD._replace(square=Square.parse("A3"), answer=CLAIMED)
ONWARD = ["Learn to play", "Daily puzzle", "Play the computer"]


def opened(link, page=None):
    page = page or Page()
    message = f"Look! https://a.example/{link}."
    page.go(run(GameOpener(page.session, has_relays=False).text(message)))
    return page


def stored(page):
    return {key: page.storage.get(key) for key in page.storage.keys()}  # noqa: SIM118


def test_a_games_traps_are_its_won_challenges_and_then_its_right_claims():
    board = Board.parse(".ENT#.\n######\n.QXZ##\n######\n.ENT##")
    moves = ["claim A3", "accept", "claim F1", "accept", "claim A5", "accept", "claim A1"]
    game = new_game(*moves, "refute TENT A1 across", lexicon=Lexicon.bundled(), board=board)
    traps = finish(finding_traps(game))
    # F1 has no room for a word, and A5 was claimed wrongly.
    assert [(move, str(trap.square), trap.answer) for move, trap in traps.items()] == [
        (8, "A1", "TENT"),
        (2, "A3", CLAIMED),
    ]
    assert traps[8].board.rows[0] == ".ENT##"


def test_a_list_of_ones_own_cannot_travel_so_it_has_no_trap():
    words = Lexicon.from_words(["tent"])
    game = new_game("claim A1", "refute TENT A1 across", lexicon=words, board=BOARD)
    assert finish(finding_traps(game)) == {}


def test_the_review_offers_the_best_trap_and_then_that_of_each_move():
    page = Page(game_of(SPRUNG))
    page.go(ToScreen.REVIEW)
    assert page.action("Send this trap").does == ToSendTrap(page.table.game)
    page.press("Previous move")
    assert page.action("Send this trap").does == ToSendTrap(page.table.game, 12)
    page.press("First move")
    assert not {"Send this trap", "Earlier mistake"} & {action.label for action in page.actions()}


def test_the_frozen_link_reads_whole():
    link = (SAMPLES / "trap-1.txt").read_text().strip()
    board = Board.parse("......\n.A.O..\n#..Ñ..\n......")
    assert find_trap(link) == Trap("es", Rules(3, True), board, Square.parse("C2"), "AÑO")


def test_a_link_shows_neither_the_word_nor_whether_there_is_one():
    (trap,) = finish(finding_traps(game_of(SPRUNG))).values()
    links = {word: trap_link(trap._replace(answer=word)) for word in ("APPRENTICE", "TENT", "#")}
    assert len(set(map(len, links.values()))) == 1
    for word, link in links.items():
        assert find_trap(link) == trap._replace(answer=word)
        assert word not in link[1:].upper()


def test_a_link_that_was_cut_or_changed_says_so():
    link = trap_link(WORD)
    cut = [link[:end] for end in range(len("#trap="), len(link))]
    changed = [link[:at] + "xy"[link[at] == "x"] + link[at + 1 :] for at in range(6, len(link))]
    for broken in cut + changed:
        with pytest.raises(Refused, match="cut off or changed"):
            find_trap(broken)
    for newer in (link.replace("=1", "=2"), trap_link(WORD._replace(language="xx"))):
        with pytest.raises(Refused, match="newer release"):
            find_trap(newer)


def test_any_body_under_a_right_checksum_is_refused_or_can_be_played():
    dice, body, read = random.Random(1), trap_link(WORD)[12:], 0
    for _ in range(600):
        at = dice.randrange(len(body))
        other = body[:at] + dice.choice(DIGITS) + body[at + 1 :]
        try:
            trap = find_trap(f"#trap=1{trap_links._checksum(other)}{other}")
        except Refused:
            continue
        read += 1
        assert trap.square in trap.board.blanks()
    assert 0 < read < 600


@pytest.mark.parametrize(
    ("trap", "answer", "headline", "drawn"),
    [
        (WORD, "TENT", "TENT fits. You win!", "TENT"),
        (WORD, "rent", "RENT fits. You win!", "TENT"),
        (WORD, CLAIMED, "Trapped! There is a word.", "TENT"),
        (WORD._replace(answer="ZENT"), "ZENT", "ZENT fits. You win!", "ZENT"),
        (WORD._replace(answer=CLAIMED), "RENT", "RENT fits. You win!", "RENT"),
        (EMPTY, CLAIMED, "Right! It must stay empty.", None),
    ],
)
def test_a_friend_answers_once_and_nothing_on_their_device_changes(trap, answer, headline, drawn):
    page = Page(game_of("write A1 A"))
    before = stored(page)
    scene = opened(trap_link(trap), page).scene
    assert (list(scene.open), scene.selected, scene.proof) == ([trap.square], trap.square, None)
    assert "ENT" not in scene.title + scene.detail + scene.spoken
    page.press("Claim") if answer == CLAIMED else page.enter(answer)
    for _ in range(2):
        page.enter("BENT")
        assert (page.scene.headline, page.scene.proof and page.scene.proof.word) == (
            headline,
            drawn,
        )
        assert [action.label for action in page.actions()] == ONWARD
        page.reload()
    assert stored(page) == before


def test_a_refused_word_costs_no_try_and_no_claim_is_made_in_a_word():
    page = opened(trap_link(WORD))
    page.enter("XENT")
    assert page.scene.problem
    page.do("typed", "TE")
    page.reload()
    assert page.action("Claim").disabled
    assert page.scene.word_field.text == "TE"


def test_a_trap_is_in_its_own_language_and_leaves_the_devices_alone():
    page = Page()
    page.go(ToTrap(WORD._replace(language="fr", answer="VENT")))
    page.enter("MENT")
    assert page.scene.headline == "MENT fits. You win!"
    assert page.session.settings.words_in == "en"


def test_a_shared_result_links_to_that_very_puzzle():
    ours, day = Page(), dates.today() - timedelta(days=3)
    ours.session.settings_store.change(word_language="fr")
    ours.go(ToDay(day))
    for square in ours.scene.open:
        ours.claim(square)
    ours.press("Finish")
    link = ours.action("Share result").does.link
    assert link == f"#daily=fr-{day}"
    theirs = opened(link)
    assert theirs.scene.game.board == ours.scene.game.board
    assert theirs.session.settings.words_in == "en"


def test_a_friend_may_be_one_day_ahead_and_no_more():
    tomorrow = dates.today() + timedelta(days=1)
    assert len(opened(f"#daily=en-{tomorrow}").scene.open) == 7
    assert opened("#daily=en-9999-12-31").toast == "There is no puzzle for that day yet."


@pytest.mark.parametrize("rest", ["", "en", "en-2027-03", "en-2027-02-30", "xx-2027-03-01"])
def test_a_broken_link_to_a_daily_says_so(rest):
    with pytest.raises(Refused, match="This link"):
        puzzle_in(f"#daily={rest}")


def test_the_dialog_gives_the_link_of_a_move_or_else_of_the_best_trap():
    board = Board.parse(".ENT\n####\n.QXZ\n####")
    moves = "claim A3", "accept", "claim A1", "refute TENT A1 across"
    game, page = new_game(*moves, lexicon=Lexicon.bundled(), board=board), Page()
    exports = Exports("https://a.example/", None, None, None, None, None)
    for move, answer in ((0, "TENT"), (2, CLAIMED)):
        dialog = Filling(page, partial(SendTrap, game, move, exports))
        assert find_trap(dialog["Link"].value).answer == answer
        assert "TENT" not in dialog.text


@pytest.mark.parametrize("link", ["#trap=1abc", "#daily=en-2027-03"])
def test_a_broken_link_leaves_the_address_so_that_a_reload_does_not_complain_again(link):
    cleared = []
    opener = GameOpener(Page().session, has_relays=False)
    with pytest.raises(Refused):
        run(opener.text(link, lambda: cleared.append(link)))
    assert cleared == [link]
