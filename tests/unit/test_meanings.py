import re

import pytest

from game import Lexicon
from game.site.cache import read_tree, write_tree
from game.site.meanings import write_meanings
from game.site.packages import WORDNET
from game.words.meanings import SHARDS, look_up, shard_name


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    wordnet, out = tmp_path_factory.mktemp("wordnet"), tmp_path_factory.mktemp("meanings")
    write_tree(wordnet, WORDNET.files())
    write_meanings(wordnet / "dict", out)
    return read_tree(out)


@pytest.fixture
def entries(files):
    return lambda word: look_up(word, files[shard_name(word)])


def test_a_word_has_several_senses_and_no_examples(entries):
    noun, verb = entries("TENT")
    assert (noun.stem, noun.part_name, verb.part_name) == ("TENT", "noun", "verb")
    assert noun.senses[0].startswith("a portable shelter")
    assert len(noun.senses) == 2
    assert '"' not in "".join(noun.senses)


@pytest.mark.parametrize(
    "pair",
    [
        *("TENTS TENT", "BOXES BOX", "BERRIES BERRY", "ENTICED ENTICE", "HOPPED HOP", "TRIED TRY"),
        *("HAPPIEST HAPPY", "WOMEN WOMAN", "MICE MOUSE", "WENT GO", "WAS BE", "SAW SEE"),
        *("CHILDREN CHILD", "DYING DIE", "CACTI CACTUS", "COLOURED COLOUR", "QUITTING QUIT"),
    ],
)
def test_a_form_leads_to_its_stem(entries, pair):
    form, stem = pair.split()
    assert any(entry.stem == stem and entry.senses for entry in entries(form))


@pytest.mark.parametrize("pair", ["HATING HAT", "SEED SEE", "HIS HI", "HOPED HOP", "BED BE"])
def test_a_lookalike_does_not(entries, pair):
    form, stem = pair.split()
    assert stem not in [entry.stem for entry in entries(form)]


@pytest.mark.parametrize(
    "word", ["FROG", "FAIRY", "QUEENS", "SPADE", "TART", "DOG", "PANSY", "MEMBER"]
)
def test_an_innocent_word_gets_no_slur(entries, word):
    senses = [sense for entry in entries(word) for sense in entry.senses]
    assert senses
    assert not re.search("offensive|slur|French|sex|unattractive|copulat", " ".join(senses))


@pytest.mark.parametrize("word", ["WITH", "ZZZZ", "ÉTÉ", "TEN T"])
def test_a_word_without_an_entry_has_none(entries, word):
    assert entries(word) == []


def test_most_words_have_an_entry_and_every_entry_has_a_sense(entries):
    found = [entries(word) for word in list(Lexicon.bundled())[::400]]
    assert sum(map(bool, found)) > 0.8 * len(found)
    assert all(entry.senses for own in found for entry in own)


def test_the_shards_are_small_and_the_licence_goes_with_them(files):
    assert len(files) == SHARDS + 1
    assert max(map(len, files.values())) < 120_000
    assert b"Princeton University" in files["LICENSE.txt"]


def test_a_damaged_shard_is_named():
    with pytest.raises(ValueError, match="damaged"):
        look_up("TENT", b"<html>Not found</html>")
