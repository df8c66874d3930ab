"""Builds the word index from words, and packs it as bytes that need no parsing."""

from __future__ import annotations

import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.errors import Refused
from game.text import say
from game.words.index_check import checking, damaged, identity_of
from game.words.letters import alphabetical
from game.words.shelf import Shelf
from game.work import Work

MAX_ALPHABET = 200  # a letter's code is one byte, and allowed words may add letters
PIECE_BYTES = 2**18  # as much of a packed index as one step may copy

_WORDS_A_STEP = 1000
_TITLE = b"Empty Squares words "
_LONGEST_HEADER = 4096
_CHECK = 4  # bytes
_RESIDUE = 0x2144DF1C  # the CRC-32 of any bytes that end with the CRC-32 of the rest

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
    return Index(alphabet, turkish, identity_of(count, checksum), shelves)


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
            raise Refused(
                say("This list cannot be played with: it has more than 200 different letters.")
            )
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
    """Five lines of header, each shelf's commonness and columns as in memory, and a checksum."""
    return b"".join(pack_in_pieces(index))


def pack_in_pieces(index: Index) -> Iterator[bytes]:
    """What `pack` writes, in pieces small enough to copy or store in one step."""
    sizes = " ".join(f"{length}:{len(shelf.commonness)}" for length, shelf in index.shelves.items())
    header = [index.alphabet, "turkish" if index.turkish else "plain", index.identity, sizes, ""]
    piece, checksum = bytearray(_TITLE + b"2\n" + "\n".join(header).encode()), 0
    for shelf in index.shelves.values():
        for part in (shelf.commonness, *(position.codes for position in shelf.positions)):
            for start in range(0, len(part), PIECE_BYTES):
                if len(piece) >= PIECE_BYTES:
                    checksum = zlib.crc32(piece, checksum)
                    yield bytes(piece)
                    piece.clear()
                piece += part[start : start + PIECE_BYTES]
    yield bytes(piece) + zlib.crc32(piece, checksum).to_bytes(_CHECK, "little")


def unpacking(pieces: list[bytes], *, thoroughly: bool = False) -> Work[Index]:
    """The index that `pack_in_pieces` wrote. Raises Refused if any of it has changed.

    The first version has no checksum, so each word is read. ``thoroughly`` does that for any.
    """
    data = b"".join(pieces)
    header = data[:_LONGEST_HEADER].split(b"\n")[:5]
    try:
        version = (_TITLE + b"1", _TITLE + b"2").index(b"".join(header[:1])) + 1
        alphabet, casing, identity, sizes = (line.decode() for line in header[1:])
        turkish = bool(("plain", "turkish").index(casing))
        counts = [(int(a), int(b)) for a, b in (size.split(":") for size in sizes.split())]
    except ValueError:
        raise damaged() from None
    at, checksum = len(b"\n".join(header)) + 1, 0
    for start in range(0, len(data), PIECE_BYTES):
        checksum = zlib.crc32(data[start : start + PIECE_BYTES], checksum)
        yield
    expected = at + sum((length + 1) * count for length, count in counts) + (version > 1) * _CHECK
    if len(data) != expected or any(min(size) < 1 for size in counts):
        raise damaged()
    if version > 1 and checksum != _RESIDUE:
        raise damaged()
    shelves = {}
    for length, count in counts:
        ranks, *columns = [data[at + n * count : at + (n + 1) * count] for n in range(length + 1)]
        shelves[length] = Shelf.of_columns(alphabet, columns, ranks)
        at += (length + 1) * count
        yield
    if thoroughly or version == 1:
        yield from checking(alphabet, identity, shelves.values())
    return Index(alphabet, turkish, identity, shelves)
