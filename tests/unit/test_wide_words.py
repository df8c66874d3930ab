"""The wide lists: rare words that count only when a person shows them."""

import asyncio
import gzip

import pytest

from game import Board, Bot, Game, IllegalMove, Lexicon, Rules
from game.rules.board import Square
from game.rules.fitting import has_proof
from game.screens.tasks import in_slices
from game.storage.lists.own_lists import OwnLists
from game.study.hints import hinting
from game.words.bundles import lines
from game.words.index_check import checking
from game.words.languages import languages
from game.work import finish

REAL = {
    "en": "beakless neons",
    "fr": "gameplay muscu gentrifierons",
    "es": "apagarlo dándoselo apágalo panqueque suéñalo enciéndete pídelo abundamiento tamarindo",
    "de": "schmerzfrei Olivenöl rausgehen Sorgerecht",
}
NOT_WORDS = "london deutschland wolfgang münchen mozart españa km kg etc http www sncf bzw"
BEAKLESS = Board.parse("\n".join(["BEAK.ESS", *["#" * 8] * 3]))
WHOLE_WORDS = Rules(min_word=6, whole_words=True)


def wide_only(code, fetched=None):
    async def fetch(name, progress):
        if fetched is not None:
            fetched.append(name)

    return asyncio.run(OwnLists(None, None, in_slices, fetch).wide(code))


@pytest.mark.parametrize("code", languages())
def test_a_wide_list_adds_real_words_and_no_names(code):
    usual, wide, added = Lexicon.bundled(code), Lexicon.bundled(code, wide=True), wide_only(code)
    assert [word for word in REAL[code].split() if word not in wide] == []
    assert [word for word in NOT_WORDS.split() if wide.typed(word) in wide] == []
    assert (wide.language, wide.alphabet, added.alphabet) == (code, usual.alphabet, usual.alphabet)
    assert len(wide) == len(usual) + len(added)
    assert {line.split()[0] for line in lines(code, "words.txt")}.isdisjoint(
        lines(code, "wide.txt")
    )
    assert len(gzip.compress(added.pack(), compresslevel=6)) < 1_000_000


def test_the_wide_list_has_an_identity_of_its_own_which_names_its_words():
    wide = Lexicon.bundled(wide=True)
    assert wide.identity != Lexicon.bundled().identity
    finish(checking(wide.alphabet, wide.identity, wide.shelves.values()))


def test_wide_takes_only_true_or_false():
    with pytest.raises(TypeError):
        Lexicon.bundled("en", wide="yes")


def test_the_page_fetches_the_wide_words_and_can_ask_whether_one_fits():
    fetched = []
    added = wide_only("en", fetched)
    assert fetched == ["en/wide"]
    assert ("beakless" in added, "beak" in added) == (True, False)
    assert has_proof(BEAKLESS, Square.parse("E1"), added, WHOLE_WORDS)


def test_a_wide_word_counts_for_the_computer_and_hints_only_once_it_is_shown():
    Lexicon.bundled(wide=True)
    claimed = Game(BEAKLESS, Lexicon.bundled(), WHOLE_WORDS).play("claim E1")
    assert str(Bot(5, 1).choose(claimed)) == "accept"
    assert finish(hinting(claimed))[-1].proof is None
    with pytest.raises(IllegalMove):
        claimed.play("refute BEAKLESS A1 across")
    assert str(Bot(5, 1).choose(claimed.play("allow BEAKLESS"))) == "refute BEAKLESS A1 across"
