"""The words that the game picks for a child, and those that it never offers."""

import pytest

from game import Lexicon
from game.words.bundles import lines
from game.words.child_words import for_children
from game.words.languages import languages
from game.words.vocabulary import common, screening
from game.work import finish

FIT = {
    "en": "apple rabbit happy swimming",
    "fr": "lapin gâteau école jouer",
    "es": "conejo pelota jugar niño",
    "de": "Hase Kuchen spielen Äpfel",
}
UNFIT = {
    "en": "abort corpse kill gun drug beer naked idiot ugh smith",
    "fr": "mort tuerie cadavre guerre drogue vin euh aurélie shirt",
    "es": "porro abusos muerte matar droga cerveza jaja agustín",
    "de": "Tote Sklave Mord Waffe Bier nem ähm Besson Hartmut",
}
WITHHELD = {
    "en": "gipsy gipsies",
    "fr": "gonzesse gonzesses derche derches",
    "de": "Frankfurter Kölner Münchnerin",
}


@pytest.mark.parametrize("code", languages())
def test_a_childs_words_are_the_listed_ones_all_common_and_none_blocked(code):
    lexicon = Lexicon.bundled(code)
    fit = set(for_children(lexicon))
    assert fit == set(lines(code, "child.txt"))
    assert fit < set(common(finish(screening(lexicon)), 20))
    assert set(lexicon.upper(FIT[code]).split()) <= fit
    assert fit.isdisjoint(lexicon.upper(UNFIT[code]).split())


def test_imported_words_are_fit_and_an_allowed_word_is_not():
    own = Lexicon.from_words(["zorb", "gnome", "quokka"])
    assert set(for_children(own)) == set(own)
    both = finish(Lexicon.bundled().joining(own)).with_word("ZZZZ")
    assert set(for_children(common(both, 35))) == set(for_children(Lexicon.bundled())) | set(own)


@pytest.mark.parametrize("code", WITHHELD)
def test_a_withheld_word_counts_but_only_a_seeded_puzzle_is_made_with_it(code):
    lexicon = Lexicon.bundled(code)
    for word in WITHHELD[code].split():
        assert word in lexicon
        assert word not in finish(screening(lexicon))
        assert word in finish(screening(lexicon, frozen=True))


def test_the_names_of_cities_do_not_count_and_the_list_keeps_its_identity():
    german = Lexicon.bundled("de")
    for name in ("München", "Rom", "Neustadt"):
        assert name not in german
        assert name in german.frozen
    assert german.identity == german.frozen.identity
    assert set(german.frozen) - set(german) == set(lines("de", "names.txt"))
