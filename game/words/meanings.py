"""Looks a word up in the dictionary that the build makes from WordNet.

A shard is zlib-compressed text, one word a line: the word, then its fields, split by tabs. A field
is a part of speech and a gloss (``nshelter of canvas``), or a part of speech, ``>`` and the stem to
look under (``v>GO``). A word's stems lie in its own shard, so a look-up is one fetch.
"""

import zlib
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias

from game.errors import PlayerError, Refused
from game.text import say, say_in

FetchFile: TypeAlias = Callable[[str], Awaitable[bytes]]  # of the site. Raises Unavailable

SHARDS = 32


class Entry(NamedTuple):
    """What a word, or the stem that it is a form of, means as one part of speech."""

    stem: str
    part: str  # WordNet's letter for it
    senses: tuple[str, ...]

    @property
    def part_name(self) -> str:
        """The part of speech, in the page's language."""
        return {
            "n": say_in("part of speech", "noun"),
            "v": say_in("part of speech", "verb"),
            "a": say_in("part of speech", "adjective"),
            "r": say_in("part of speech", "adverb"),
        }[self.part]


def shard_name(word: str) -> str:
    """The file that holds an upper-case word. Regular forms share their stem's first letters."""
    return f"v1-{zlib.crc32(word[:3].encode()) % SHARDS:02}.bin"


async def fetch_entries(word: str, fetch: FetchFile) -> list[Entry]:
    """The word's entries. Raises PlayerError if its shard cannot be had."""
    return look_up(word, await fetch(f"meanings/{shard_name(word)}"))


async def first_sense(word: str, fetch: FetchFile) -> str:
    """What the word most likely means, or "" if that is not known or cannot be had."""
    try:
        entries = await fetch_entries(word, fetch)
    except PlayerError:
        return ""
    return next((sense for entry in entries for sense in entry.senses), "")


def look_up(word: str, shard: bytes) -> list[Entry]:
    """The word's entries, likeliest first. Raises Refused if the shard is damaged."""
    try:
        text = zlib.decompress(shard)
    except zlib.error:
        raise Refused(say("The dictionary file is damaged.")) from None
    senses: dict[tuple[str, str], list[str]] = {}
    for part, value in _fields(word, text):
        if value.startswith(">"):
            stem = value[1:]
            senses[stem, part] = [
                gloss for own, gloss in _fields(stem, text) if own == part and gloss[0] != ">"
            ]
        else:
            senses.setdefault((word, part), []).append(value)
    return [Entry(stem, part, tuple(glosses)) for (stem, part), glosses in senses.items()]


def _fields(word: str, text: bytes) -> list[tuple[str, str]]:
    start = text.find(f"\n{word}\t".encode())
    if start < 0:
        return []
    line = text[start + 1 : text.index(b"\n", start + 1)].decode()
    return [(field[0], field[1:]) for field in line.split("\t")[1:]]
