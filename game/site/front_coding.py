"""Makes a word index half the size to download. web/words.js puts it together again.

The index keeps each position's letters in a column, which hides from gzip that neighbours in the
alphabet begin alike. So the index travels hollow, and its words in order beside it, each as the
letters that it does not share with the word before.
"""

import heapq
import json
from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from game.site.cache import Files
from game.words.lexicon import Lexicon
from game.words.shelf import Shelf

END = 224  # above any letter's code


def front_coded(name: str, pack: bytes) -> Files:
    shelves = Lexicon.unpack(pack).shelves
    hollow, places, end = bytearray(pack), {}, 0
    for length, shelf in shelves.items():
        columns = b"".join(position.codes for position in shelf.positions)
        start = pack.index(shelf.commonness + columns, end) + len(shelf.commonness)
        end = start + len(columns)
        hollow[start:end] = bytes(len(columns))
        places[length] = {"start": start, "count": len(shelf.commonness)}
    # A merge keeps each shelf's own order, so a word's place is the next free one on its shelf.
    words = [word for _, word in heapq.merge(*map(_ranked_words, shelves.values()))]
    coded, shared = bytearray(), 0
    for word, following in zip(words, [*words[1:], b""], strict=True):
        coded += word[shared:]
        shared = sum(takewhile(bool, map(eq, word, following)))
        coded.append(END + len(word) - shared)
    return {
        name: bytes(hollow),
        f"{name}.shelves": json.dumps(places).encode(),
        f"{name}.words": bytes(coded),
    }


def _ranked_words(shelf: Shelf) -> Iterator[tuple[int, bytes]]:
    rows = zip(*(position.codes for position in shelf.positions), strict=True)
    return zip(shelf.commonness, map(bytes, rows), strict=True)
