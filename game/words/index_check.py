"""Reads every word of an unpacked index, to see that it is the list that it claims to be."""

import zlib
from collections.abc import Iterable

from game.errors import Refused
from game.text import say
from game.words.shelf import Shelf
from game.work import Work

_WORDS_A_STEP = 2000


def damaged() -> Refused:
    """The error for a packed list that cannot be trusted."""
    return Refused(say("The stored word list is damaged, cut short or from a newer release"))


def identity_of(count: int, checksum: int) -> str:
    """A list's name in records, from its number of words and the sum of their CRC-32s."""
    return f"{count}-{checksum % 2**32:08x}"


def checking(alphabet: str, identity: str, shelves: Iterable[Shelf]) -> Work[None]:
    """Raise Refused unless the shelves are in order and their words have this identity."""
    if len(set(alphabet)) != len(alphabet) or not all(map(str.isalpha, alphabet)):
        raise damaged()
    letters = dict(enumerate(alphabet))
    count = checksum = 0
    ranked = set()
    for shelf in shelves:
        length = len(shelf.positions)
        for start in range(0, len(shelf.commonness), _WORDS_A_STEP):
            ranks = shelf.commonness[start : start + _WORDS_A_STEP + 1]
            ranked |= {ranks[0] > 0, ranks[-1] > 0}
            coded = bytearray(length * min(len(ranks), _WORDS_A_STEP))
            for index, position in enumerate(shelf.positions):
                coded[index::length] = position.codes[start : start + _WORDS_A_STEP]
            if max(coded) >= len(alphabet) or list(ranks) != sorted(ranks):
                raise damaged()
            text = coded.decode("latin-1").translate(letters)
            words = [text[at : at + length].encode() for at in range(0, len(text), length)]
            count, checksum = count + len(words), checksum + sum(map(zlib.crc32, words))
            yield
    if len(ranked) > 1 or identity_of(count, checksum) != identity:
        raise damaged()
