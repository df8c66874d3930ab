"""Builds the word index from words, and packs it as bytes that need no parsing."""

from __future__ import annotations

import zlib
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.words.letters import alphabetical
from game.words.shelf import Shelf
from game.work import Work, finish

MAX_ALPHABET = 200  # a letter's code is one byte, and allowed words may add letters

_WORDS_A_STEP = 1000
_PACK_VERSION = b"Empty Squares words 1"
_PIECE = 2**18

# Words of one length, in runs that are each joined by spaces. Two million separate strings would
# take ten times the memory, and no step could free them in time.
_Heap: TypeAlias = list[str]


class Index(NamedTuple):
    """Everything that a lexicon knows."""

    alphabet: str
    turkish: bool
    identity: str  # the same for the same words, in any order
    shelves: dict[int, Shelf]


def indexing(words: Iterable[tuple[str, int]], *, turkish: bool = False) -> Work[Index]:
    """Index upper-case words, each with its commonness. A word may repeat at one commonness."""
    heaps, alphabet = yield from _heaping(iter(words))
    codes = {ord(letter): code for code, letter in enumerate(alphabet)}
    shelves: dict[int, Shelf] = {}
    count = checksum = 0
    for length in sorted({length for length, _ in heaps}):
        columns, ranks = [bytearray() for _ in range(length)], bytearray()
        for commonness in sorted([rank for size, rank in heaps if size == length]):
            for run in _in_order(heaps.pop((length, commonness)), length):
                coded = "".join(run).translate(codes).encode("latin-1")
                for index, column in enumerate(columns):
                    column.extend(coded[index::length])
                ranks.extend(bytes([commonness]) * len(run))
                checksum += sum(map(zlib.crc32, map(str.encode, run)))
                count += len(run)
                yield
        frozen = []
        while columns:
            frozen.append(bytes(columns.pop(0)))
            yield
        shelves[length] = Shelf.of_columns(alphabet, frozen, bytes(ranks))
    return Index(alphabet, turkish, f"{count}-{checksum % 2**32:08x}", shelves)


def _heaping(words: Iterator[tuple[str, int]]) -> Work[tuple[dict[tuple[int, int], _Heap], str]]:
    """The words by length and commonness, and their alphabet."""
    heaps: dict[tuple[int, int], _Heap] = {}
    letters: set[str] = set()
    while batch := list(islice(words, _WORDS_A_STEP)):
        runs: dict[tuple[int, int], list[str]] = {}
        for word, commonness in batch:
            runs.setdefault((len(word), commonness), []).append(word)
        for key, run in runs.items():
            heaps.setdefault(key, []).append(" ".join(run))
            letters.update("".join(run))
        if len(letters) > MAX_ALPHABET:
            raise ValueError(f"the words use more than {MAX_ALPHABET} different letters")
        yield
    return heaps, "".join(sorted(sorted(letters), key=alphabetical))


def _in_order(heap: _Heap, length: int, depth: int = 0) -> Iterator[list[str]]:
    """The heap's distinct words as short sorted runs, with empty ones as pauses. It is used up.

    This is a radix sort, so the time is linear whatever the words have in common. They all agree
    in their first ``depth`` letters.
    """
    if depth == length:
        yield [heap[0][:length]]
    elif len(heap) <= _WORDS_A_STEP and sum(map(len, heap)) <= _WORDS_A_STEP * (length + 1):
        yield sorted(set(" ".join(heap).split()))
    else:
        by_letter: dict[str, _Heap] = {}
        while heap:
            words: list[str] = []
            while heap and len(words) < _WORDS_A_STEP:
                words += heap.pop().split()
            words.sort()
            start = 0
            while start < len(words):
                shared, letter = words[start][:depth], words[start][depth]
                end = bisect_left(words, shared + chr(ord(letter) + 1), start)
                by_letter.setdefault(letter, []).append(" ".join(words[start:end]))
                start = end
            yield []
        for letter in sorted(by_letter):
            yield from _in_order(by_letter.pop(letter), length, depth + 1)


def pack(index: Index) -> bytes:
    """Five lines of header, then each shelf's commonness and columns as they lie in memory."""
    return b"".join(pack_in_pieces(index))


def pack_in_pieces(index: Index) -> Iterator[bytes]:
    """What `pack` writes, in pieces small enough to copy or store in one step."""
    sizes = " ".join(f"{length}:{len(shelf.commonness)}" for length, shelf in index.shelves.items())
    header = [index.alphabet, "turkish" if index.turkish else "plain", index.identity, sizes, ""]
    piece = bytearray(_PACK_VERSION + b"\n" + "\n".join(header).encode())
    for shelf in index.shelves.values():
        for part in (shelf.commonness, *(position.codes for position in shelf.positions)):
            for start in range(0, len(part), _PIECE):
                if len(piece) >= _PIECE:
                    yield bytes(piece)
                    piece.clear()
                piece += part[start : start + _PIECE]
    yield bytes(piece)


def unpack(data: bytes) -> Index:
    """The index that `pack` wrote."""
    return finish(unpacking([data]))


def unpacking(pieces: list[bytes]) -> Work[Index]:
    """The index that `pack_in_pieces` wrote."""
    *header, first = (pieces[0] if pieces else b"").split(b"\n", 5)
    if len(header) != 5 or header[0] != _PACK_VERSION:
        raise ValueError("the word index is damaged, or comes from a newer release")
    alphabet, casing, identity, sizes = (line.decode() for line in header[1:])
    counts = [tuple(map(int, size.split(":"))) for size in sizes.split()]
    body = deque(memoryview(piece) for piece in [first, *pieces[1:]])
    expected = sum((length + 1) * count for length, count in counts)
    if sum(map(len, body)) != expected or any(min(size) < 1 for size in counts):
        raise ValueError("the word index is cut short")
    shelves = {}
    for length, count in counts:
        parts = []
        for _ in range(length + 1):
            parts.append(_take(body, count))
            yield
        shelves[length] = Shelf.of_columns(alphabet, parts[1:], parts[0])
    return Index(alphabet, casing == "turkish", identity, shelves)


def _take(body: deque[memoryview], count: int) -> bytes:
    taken = []
    while count > len(body[0]):
        count -= len(body[0])
        taken.append(body.popleft())
    taken.append(body[0][:count])
    body[0] = body[0][count:]
    return b"".join(taken)
