"""Packed word lists: both versions open, and no damage goes unseen."""

import random
import zlib
from contextlib import suppress

import pytest

from game import Lexicon
from game.words.index import unpacking
from game.work import finish
from tests.unit.played import SAMPLES, WORDS, mangled

FIRST, SECOND = ((SAMPLES / f"words-{version}.pack").read_bytes() for version in (1, 2))
FIVE = ["CAFÉ", "EAST", "MESA", "STEM", "TENT"]


@pytest.mark.parametrize("data", [FIRST, SECOND], ids=["first", "second"])
def test_a_frozen_pack_opens_and_is_written_in_the_second_version(data):
    assert list(Lexicon.unpack(data)) == FIVE
    assert Lexicon.unpack(data).pack() == Lexicon.from_words(FIVE).pack() == SECOND


def test_a_large_list_in_the_first_version_opens():
    for lexicon in (WORDS, Lexicon.bundled()):
        old = lexicon.pack()[:-4].replace(b"words 2", b"words 1", 1)
        assert Lexicon.unpack(old).pack() == lexicon.pack()


@pytest.mark.parametrize("data", [FIRST, SECOND], ids=["first", "second"])
def test_no_changed_byte_changes_a_word(data):
    for at in range(len(data)):
        for byte in range(256):
            with suppress(ValueError):
                opened = Lexicon.unpack(data[:at] + bytes([byte]) + data[at + 1 :])
                assert opened.pack() == SECOND
                assert data is FIRST or byte == data[at]


@pytest.mark.parametrize("data", [FIRST, SECOND], ids=["first", "second"])
def test_a_mangled_pack_is_refused_or_whole(data):
    dice = random.Random(1)
    for _ in range(3000):
        with suppress(ValueError):
            assert list(Lexicon.unpack(mangled(data, dice, [b"\n", b"9" * 30, b":", b"-"]))) == FIVE


def test_a_good_checksum_over_bad_letters_fails_the_thorough_check():
    body = SECOND[:-5] + b"\xf0"
    forged = body + zlib.crc32(body).to_bytes(4, "little")
    with pytest.raises(ValueError, match="damaged"):
        finish(unpacking([forged], thoroughly=True))
