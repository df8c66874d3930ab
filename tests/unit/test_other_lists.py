"""The lists of the languages besides English, as they are committed."""

import gzip
import re
from collections import Counter
from pathlib import Path

import pytest

from game import Board, Bot, Game, Lexicon, Rules
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import Square
from game.screens.wording.list_name import own_list
from game.words.languages import ENGLISH, bundled_language, language_of, languages
from game.words.vocabulary import blocked_words, removing_blocked, up_to_size
from game.work import finish
from tests.unit.harness import Page, run

LISTS = Path(__file__).parents[2] / "wordlists"
CODES = [code for code in languages() if code != ENGLISH]
EVERYDAY = {
    "fr": "école garçon cœur œufs yeux chevaux vieille allions étaient girafe moufle vingt",
    "es": "año canción pingüino árboles luces fuimos gatito decirle jirafa lápiz dieciséis koala",
    "de": "Straße Äpfel Häuser schön läufst gegangen Fußball Erde Rathaus Butter Not Panda",
}
RARE_FORMS = {"fr": "mangeâmes fussiez", "es": "anduviéramos quepo", "de": "frassest Rotkohls"}
NAMES = "london madrid europa europe deutschland españa mozart hamburg italia thomas anna afrika"
ABBREVIATIONS = "km cm kg etc vs http www sncf usw bzw apdo sra"
NUMERAL = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
RUDE = {"fr": ("MERDE", "VIOLONS"), "es": ("MIERDA", "POLLO"), "de": ("SCHEISSE", "VÖGEL")}
# Forms and compounds that the dictionaries do not file under their root, and innocent lookalikes.
DERIVED = {
    "fr": ("PUTES DEMERDER", "SALOPETTE"),
    "es": ("PUTITA FOLLARTE JODETE", "FOLLAJE FOLLETO"),
    "de": ("GEFICKT ARSCHLÖCHER KINDERPORNO", "TISCHLAMPE MARSCH SANDWICHS"),
}


@pytest.mark.parametrize("code", CODES)
def test_a_list_has_its_keyboards_letters_the_english_sizes_and_a_notice(code):
    lexicon = Lexicon.bundled(code)
    assert lexicon.language == code
    assert sorted(lexicon.alphabet) == sorted("".join(language_of(code).keyboard))
    sizes = Counter(b"".join(shelf.commonness for shelf in lexicon.shelves.values()))
    assert set(sizes) == {10, 20, 35, 40, 50, 55, 60, 70}
    for size in (10, 20, 35):
        assert 2 / 3 < len(up_to_size(lexicon, size)) / len(up_to_size(Lexicon.bundled(), size)) < 2
    assert len(gzip.compress(lexicon.pack())) < 1_000_000
    assert "words.txt" in (LISTS / code / "NOTICE.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", EVERYDAY)
def test_plain_words_are_everyday_and_their_rare_forms_count(code):
    lexicon = Lexicon.bundled(code)
    assert [word for word in EVERYDAY[code].split() if word not in up_to_size(lexicon, 35)] == []
    for word in RARE_FORMS[code].split():
        assert word in lexicon
        assert word not in up_to_size(lexicon, 35)


@pytest.mark.parametrize("code", EVERYDAY)
def test_names_abbreviations_and_numerals_are_left_out(code):
    lexicon = Lexicon.bundled(code)
    assert [word for word in f"{NAMES} {ABBREVIATIONS}".split() if word in lexicon] == []
    short = (word for length in range(2, 6) for _, word in lexicon.matching("." * length))
    assert set(filter(NUMERAL.fullmatch, short)) <= {"CI", "DI", "DIX", "MI", "MIX", "VI"}  # words


@pytest.mark.parametrize("code", RUDE)
def test_each_language_is_screened_by_its_own_block_list(code):
    lexicon, (rude, innocent) = Lexicon.bundled(code), RUDE[code]
    offered = finish(removing_blocked(lexicon))
    assert (rude in lexicon, rude in offered, innocent in offered) == (True, False, True)
    assert len(lexicon) - len(offered) == len(blocked_words(code))
    board = Board.parse("\n".join([f".{rude[1:]}", *["." * len(rude)] * 3]))
    assert spells_blocked_word(board, Square.parse("A1"), rude[0], code)
    assert not spells_blocked_word(board, Square.parse("A1"), rude[0], ENGLISH)


@pytest.mark.parametrize("code", DERIVED)
def test_what_is_made_from_a_rude_word_is_blocked_too(code):
    offered = finish(removing_blocked(Lexicon.bundled(code)))
    rude, innocent = map(str.split, DERIVED[code])
    assert [word for word in rude + innocent if word in offered] == innocent


@pytest.mark.parametrize(("code", "name"), [("fr", "Paris"), ("es", "Paula"), ("de", "Barton")])
def test_a_word_that_is_known_as_a_name_is_not_everyday(code, name):
    assert name not in up_to_size(Lexicon.bundled(code), 35)


@pytest.mark.parametrize(
    ("code", "typed", "written"), [("fr", "é", "E"), ("es", "ñ", "Ñ"), ("de", "ä", "Ä")]
)
def test_a_game_takes_accents_and_survives_its_record(code, typed, written):
    lexicon = Lexicon.bundled(code)
    game = Game(Board.blank(5, 5), lexicon, Rules()).play(f"write C3 {typed}")
    assert game.board.rows[2][2] == written
    while not game.over:
        game = game.play(Bot(level=2, seed=game.to_act).choose(game))
    assert Game.from_record(game.to_record(), lexicon).board == game.board


def test_a_joined_list_is_spelled_as_the_language_spells():
    both = finish(Lexicon.bundled("de").joining(Lexicon.from_words(["Grußwürmchen", "Crêpe"])))
    assert {"GRUSSWÜRMCHEN", "CREPE"} <= set(up_to_size(both, 10))
    assert both.alphabet == Lexicon.bundled("de").alphabet


@pytest.mark.parametrize("code", languages())
def test_the_table_has_the_identity_of_todays_list(code):
    assert bundled_language(Lexicon.bundled(code).identity) == code
    assert bundled_language(Lexicon.from_words(["tent"]).identity) == ""


@pytest.mark.parametrize(
    ("code", "identity"),
    [
        ("en", "113402-08541e8d"),
        ("fr", "298363-c01a5528"),
        ("es", "330000-c768084b"),
        ("de", "245000-02a62322"),
        ("en", "9-0000abcd"),  # as if a release had shipped another English list
    ],
)
def test_a_game_with_a_released_list_is_known_by_its_language(code, identity, monkeypatch):
    english = language_of(ENGLISH)
    earlier = english._replace(identities=("9-0000abcd", *english.identities))
    monkeypatch.setitem(languages(), ENGLISH, earlier)
    lexicon = Lexicon.bundled(code)
    record = Game(Board.blank(5, 5), lexicon).to_record().replace(lexicon.identity, identity)
    game = Game.from_record(record, lexicon)
    assert (bundled_language(identity), game.has_its_words, own_list(game.setup)) == (
        code,
        True,
        "",
    )
    assert run(Page().session.lists.for_setup(game.setup)) is lexicon
