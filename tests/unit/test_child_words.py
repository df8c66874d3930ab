"""The words that the game picks for a child, and those that it never offers."""

from dataclasses import replace

import pytest

from game import Board, Game, Lexicon, Rules
from game.rules.board import Square
from game.screens.play.pencil import writable
from game.screens.review.inspector import inspecting
from game.study.hints import hinting
from game.study.ideas import finding_ideas
from game.words.bundles import lines
from game.words.child_words import for_children
from game.words.languages import languages
from game.words.vocabulary import removing_blocked, up_to_size
from game.work import finish

FIT = {
    "en": "apple rabbit happy swimming game never that",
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
NEVER_OFFERED = {
    "en": "gipsy gipsies",
    "fr": "gonzesse gonzesses derche derches",
    "de": "Frankfurter Kölner Münchnerin",
}


@pytest.mark.parametrize("code", languages())
def test_a_childs_words_are_the_listed_ones_all_common_and_none_blocked(code):
    lexicon = Lexicon.bundled(code)
    fit = set(for_children(lexicon))
    assert fit == set(lines(code, "child.txt"))
    assert fit < set(up_to_size(finish(removing_blocked(lexicon)), 20))
    assert set(lexicon.upper(FIT[code]).split()) <= fit
    assert fit.isdisjoint(lexicon.upper(UNFIT[code]).split())


def test_imported_words_are_fit_and_an_allowed_word_is_not():
    own = Lexicon.from_words(["zorb", "gnome", "quokka"])
    assert set(for_children(own)) == set(own)
    both = finish(Lexicon.bundled().joining(own)).with_word("ZZZZ")
    assert set(for_children(up_to_size(both, 35))) == set(for_children(Lexicon.bundled())) | set(
        own
    )


@pytest.mark.parametrize("code", NEVER_OFFERED)
def test_a_blocked_word_counts_but_is_never_offered(code):
    lexicon = Lexicon.bundled(code)
    for word in NEVER_OFFERED[code].split():
        assert word in lexicon
        assert word not in finish(removing_blocked(lexicon))


def test_the_names_of_cities_do_not_count():
    for german in (Lexicon.bundled("de"), Lexicon.bundled("de", wide=True)):
        assert [name for name in ("München", "Rom", "Neustadt") if name in german] == []


def family(board, code="en", everyday=True):
    game = Game(board, Lexicon.bundled(code), Rules(min_word=3, whole_words=True))
    return Game.start(replace(game.setup, everyday=everyday), game.word_list)


def one_row(row):
    return Board.parse("\n".join([row, *["#" * len(row)] * 3]))


def test_in_family_a_hint_prefers_a_childs_word_to_a_commoner_one():
    def words(everyday):
        claimed = family(one_row("DE.TH"), everyday=everyday).play("claim C1")
        explained = finish(inspecting(claimed, Square.parse("C1")))
        return finish(hinting(claimed))[-1].proof.word, explained.proofs[explained.chosen].word

    assert words(everyday=False) == ("DEATH", "DEATH")
    assert words(everyday=True) == ("DEPTH", "DEPTH")


def test_in_family_a_hint_takes_another_word_if_no_childs_word_will_do():
    claimed = family(one_row("COR.SE")).play("claim D1")
    assert finish(hinting(claimed))[-1].proof.word == "CORPSE"


@pytest.mark.parametrize("code", languages())
def test_in_family_the_words_for_the_first_letters_are_a_childs(code):
    game, fit = family(Board.blank(6, 6), code), for_children(Lexicon.bundled(code))
    for _ in range(6):
        ideas = finish(finding_ideas(game))
        assert [idea.word in fit for idea in ideas] == [True] * 3
        square = min(writable(ideas[0], game))
        game = game.play(f"write {square} {ideas[0].letters[square]}")
