"""A lexicon's language, and the words that are added to it."""

import random

import pytest

from game import Board, Game, Lexicon
from game.words.languages import language_of, languages
from game.words.letters import upper
from game.words.vocabulary import up_to_size
from game.work import finish

ENGLISH = Lexicon.bundled()


def test_english_is_one_object_with_the_identity_that_records_hold():
    assert Lexicon.bundled("en") is Lexicon.bundled(language="en") is ENGLISH
    assert ENGLISH.identity == "113402-08541e8d"


@pytest.mark.parametrize("code", ["xx", "", "FR", "../fr"])
def test_an_unknown_language_is_named(code):
    with pytest.raises(ValueError, match=f"no word list for “{code}”"):
        Lexicon.bundled(code)


@pytest.mark.parametrize(
    ("make", "wrong"),
    [
        (Lexicon.bundled, None),
        (Lexicon.from_words, None),
        (Lexicon.from_words, [1]),
        (Lexicon.from_words, [b"tent"]),
        (Lexicon.from_bytes, "tent"),
        (Lexicon.from_bytes, 5),
    ],
)
def test_a_wrong_type_is_a_type_error(make, wrong):
    with pytest.raises(TypeError):
        make(wrong)


@pytest.mark.parametrize(
    ("code", "typed", "shown"),
    [
        ("fr", "école garçon cœur Noël e\u0301te\u0301", "ECOLE GARCON COEUR NOEL ETE"),
        ("es", "año pingüino canción n\u0303", "AÑO PINGUINO CANCION Ñ"),
        ("de", "Straße Äpfel schön über Café", "STRASSE ÄPFEL SCHÖN ÜBER CAFE"),
        ("fr", "й ά", "Й Ά"),
    ],
)
def test_a_language_folds_as_its_word_games_do(code, typed, shown):
    assert language_of(code).fold(upper(typed)) == shown


def test_a_keyboard_has_each_key_once():
    for language in languages().values():
        keys = "".join(language.keyboard)
        assert len(keys) == len(set(keys))


def test_the_language_outlasts_narrowing_and_allowing():
    assert up_to_size(ENGLISH, 35).with_word("ZZZZ").language == "en"
    assert Lexicon.from_words(["tent"]).with_word("RENT").language == ""


def test_a_list_reads_the_way_of_most_of_its_letters():
    assert Lexicon.from_words(["שלום", "ספר", "ok"]).right_to_left
    assert not Lexicon.from_words(["γάτα"]).right_to_left
    assert not ENGLISH.right_to_left


def test_a_short_list_joins_a_bundled_one_as_its_commonest_words():
    short = Lexicon.from_words(["zyme", "zzzz", "tent", "ñandú"])
    both = finish(ENGLISH.joining(short))
    assert sorted(both) == sorted({*ENGLISH, *short})
    assert list(both.matching("...."))[:3] == [(10, "TENT"), (10, "ZYME"), (10, "ZZZZ")]
    assert set(short) <= set(up_to_size(both, 10))
    assert both.alphabet == ENGLISH.alphabet + "ÑÚ"
    allowed = both.with_word("QQQQ")
    assert (allowed.identity, allowed.language) == (ENGLISH.identity, "en")
    assert (allowed.extra_words, ENGLISH.extra_words) == (short.identity, "")


def test_words_added_one_by_one_match_as_in_a_list_made_whole():
    dice = random.Random(1)
    words = ["".join(dice.choices("ABCÉ"[: 2 + n // 20], k=dice.randint(2, 4))) for n in range(60)]
    grown = Lexicon.from_words(words[:1])
    for count, word in enumerate(words, 1):
        grown, whole = grown.with_word(word), Lexicon.from_words(words[:count])
        for pattern in ("A.", ".B.", "..C.", "É..", "...É"):
            assert sorted(grown.matching(pattern)) == sorted(whole.matching(pattern))


def test_a_typed_letter_that_the_list_lacks_finds_its_plain_one():
    assert ENGLISH.typed("café cœur straße с") == "CAFE COEUR STRASSE С"
    assert Lexicon.from_words(["été", "tete"]).typed("tété tête") == "TÉTÉ TETE"
    assert Lexicon.from_words(["שלומ"]).typed("שלום") == "שלומ"


def test_a_stored_game_that_allowed_an_accented_word_still_replays():
    game = Game(Board.blank(4, 4), ENGLISH).play("allow café").play("write D1 é")
    assert Game.from_record(game.to_record(), ENGLISH).board.rows[0] == "...É"
