"""Records: what is written, what is forgiven and what is refused."""

import random
import re
import unicodedata
from dataclasses import fields

import pytest

from game import Game, Lexicon, Rules
from game.rules.record import MAX_RECORD
from game.rules.record_options import OPTIONS
from game.rules.setup import Clock, Player, Setup
from tests.unit.played import OPENING, SAMPLES, WORDS, mangled, new_game, random_game, renewed

SAMPLE = (SAMPLES / "record-1.txt").read_text(encoding="utf-8")
SECOND = (SAMPLES / "record-2.txt").read_text(encoding="utf-8")
GAMES = [random_game(seed) for seed in range(40)]
HANDLING = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "padding": lambda text: "\t " + text.replace(" ", "  ").replace("\n", " \t\n  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "direction marks": lambda text: text.replace("\n", "\n\u200e"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "trimmed": str.strip,
    "lower case": str.lower,
    "upper case": str.upper,
    "Turkish lower case": lambda text: text.replace("I", "ı").replace("İ", "i").lower(),
    "Turkish upper case": lambda text: text.replace("i", "İ").upper(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


def test_the_frozen_sample_opens_whole():
    game = Game.from_record(SAMPLE, WORDS)
    assert str(game.board) == ".....\nTE...\n#....\n...S#"
    assert (game.scores, game.to_act, game.rules) == ((3, 3), 0, Rules(bluffing=True))
    assert game.setup.players == (Player("Zoë", "Z"), Player("Computer", "C", 3, 7))
    assert game.to_record() == renewed(SAMPLE)


def test_the_second_version_opens_whole():
    game = Game.from_record(SECOND, WORDS)
    setup = game.setup
    assert (game.scores, game.outcome) == ((0, 5), (0, "time"))
    assert (setup.head_start, setup.clock) == ((0, 3), Clock((5, 3), 2, (291_500, 0)))
    assert (setup.everyday, setup.hints, setup.language) == (True, (True, False), "fr")
    assert (setup.extra_words, setup.players[1].level) == ("5-d19b9e80", 2.5)
    assert setup.players[1].matched
    assert game.to_record() == renewed(SECOND)


def test_every_newer_field_of_a_setup_has_its_line():
    newer = [field.name for field in fields(Setup)[8:]]
    assert newer == [option.field for option in OPTIONS]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("start: 0 3", "start: 3", "line 13: Put it like “0 3”"),
        ("start: 0 3", "start: 0 21", "line 13: A head start is 0 to 20"),
        ("minutes 5", "minutes 0", "line 14: A clock has 1 to 180 minutes"),
        (" left 291500 0", "", "line 14: Put it like “minutes 5 5"),
        ("on off", "on maybe", "line 16: Expected off or on"),
        ("level 2.5", "level 2.55", "line 7: Put it like"),
        ("level 2.5", "level 5.1", "line 7: The computer’s level is 1 to 5, not 5.1"),
    ],
)
def test_a_fault_in_an_option_is_named_with_its_line(old, new, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}"):
        Game.from_record(SECOND.replace(old, new), WORDS)


def test_a_game_comes_back_whole():
    for game in GAMES:
        assert Game.from_record(game.to_record(), game.word_list) == game


def test_what_was_ruled_stays_ruled_under_another_list():
    for game in GAMES:
        opened = Game.from_record(game.to_record(), Lexicon.from_words([]))
        assert (opened.state, opened.to_record()) == (game.state, game.to_record())


@pytest.mark.parametrize("handling", HANDLING)
def test_a_record_survives(handling):
    for game in GAMES:
        opened = Game.from_record(HANDLING[handling](game.to_record()), WORDS)
        assert (opened.state, opened.moves) == (game.state, game.moves)
        assert (opened.setup.id, opened.setup.word_list) == (game.setup.id, game.setup.word_list)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Empty Squares record 1", "Dear Ada,", "line 1: A record starts with"),
        ("record 1", "record 0", "line 1: A record starts with"),
        ("record 1", "record 99", "line 1: This record needs a newer release"),
        ("id: 5f3a9c01b2d7", "id: ../x", "line 2: “../x” must be"),
        ("player 1: Zoë", "player 1:", "line 3: A name must have"),
        ("player 1: Zoë", "player 1: " + "Z" * 500, "line 3: A name must have"),
        ("level 3", "level 9", "line 7: The computer’s level is 1 to 5"),
        ("first: 1", "first: 3", "line 8: Expected 1 or 2"),
        ("first: 1", "first: 1\nfirst: 2", "line 9: “first” is given twice"),
        ("first: 1", "first: 1\ncolour: red", "line 9: “colour” is not part of a record"),
        ("first: 1\n", "", "line 18: A “first:” line is missing"),
        ("shortest word: 4", "shortest word: 6", "line 9: A word of 6 letters needs"),
        ("5 by 4", "5 by 4000000000", "line 14: Each side of a board"),
        ("# . . . .", "# . ? . .", "line 17: A row is 5 squares"),
        ("moves:\n", "", "line 19: Put it like “name: value”"),
        ("moves:\n", "moves: ", "line 19: Each move needs a line"),
        ("write B2 E", "write B2", "line 20: “write B2” is not a move"),
        ("write B2 E", "write A3 E", "line 20: A3 is already claimed"),
        ("accept", "concede", "line 30: The claim on E4 needs an answer"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}"):
        Game.from_record(SAMPLE.replace(old, new), WORDS)


def test_a_record_cut_in_its_head_says_so():
    with pytest.raises(ValueError, match="line 8: The record is cut off"):
        Game.from_record(SAMPLE[: SAMPLE.index("shortest")], WORDS)


def test_a_record_cut_anywhere_is_refused():
    record = new_game(*OPENING).to_record().rstrip()
    for length in range(len(record)):
        with pytest.raises(
            ValueError, match="cut off" if length > record.index("moves:") + 5 else "^line"
        ):
            Game.from_record(record[:length], WORDS)


def test_a_move_after_the_end_is_not_passed_over():
    with pytest.raises(ValueError, match="line 15: Nothing may follow “end”"):
        Game.from_record(new_game().to_record() + "write A1 T", WORDS)


def test_only_text_is_a_record():
    with pytest.raises(TypeError, match="a record must be a str, not bytes"):
        Game.from_record(SAMPLE.encode(), WORDS)


def test_the_limit_is_one_megabyte():
    game = new_game(*OPENING)
    padded = game.to_record().ljust(MAX_RECORD, "\n")
    assert Game.from_record(padded, WORDS) == game
    with pytest.raises(ValueError, match="1 MB at most"):
        Game.from_record(padded + "\n", WORDS)


def test_a_mangled_record_opens_soundly_or_names_a_line():
    dice = random.Random(1)
    extras = ["\n", ":", " ", "#", "İ", "ß", "\0", "\ud800", "²", "٣", "9" * 50, "-", "\u200b"]
    faults = []
    for _ in range(3000):
        try:
            game = Game.from_record(mangled(dice.choice(GAMES).to_record(), dice, extras), WORDS)
        except ValueError as error:
            faults.append(str(error))
        else:
            assert Game.from_record(game.to_record(), WORDS) == game
    assert 1000 < len(faults) < 3000
    assert all(re.match(r"line \d+: .{5,230}$", fault, re.DOTALL) for fault in faults)
