"""Reads a text file as people save one, whatever its encoding, a little at a time."""

import codecs
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.words import letters
from game.words.importing.code_pages import CODE_PAGES, guessing
from game.words.importing.faults import Cause, NoWordListError
from game.work import Work

MAX_WORD_FILE = 20 * 2**20
UNREADABLE = "\N{REPLACEMENT CHARACTER}"

_BYTES_A_STEP = 2048
_LINES_A_STEP = 300
_LONGEST_LINE = 1000
_SNIFFED = 4096
_PLACES = 64  # in a file, that are sampled for its code page

_UNICODE: dict[str, Callable[[bytes, str, bool], tuple[str, int]]] = {
    "UTF-8": codecs.utf_8_decode,
    "UTF-16LE": codecs.utf_16_le_decode,
    "UTF-16BE": codecs.utf_16_be_decode,
    "UTF-32LE": codecs.utf_32_le_decode,
    "UTF-32BE": codecs.utf_32_be_decode,
}
ENCODINGS = (*_UNICODE, *CODE_PAGES)
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF32_LE: "UTF-32LE",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "UTF-32BE",
    codecs.BOM_UTF16_LE: "UTF-16LE",
    codecs.BOM_UTF16_BE: "UTF-16BE",
}
_OTHER_FORMATS = {
    (b"\xd0\xcf\x11\xe0", b"{\\rtf"): Cause.DOCUMENT,
    (b"%PDF-",): Cause.PDF,
    (b"\x1f\x8b", b"7z\xbc\xaf", b"\xfd7zXZ", b"Rar!\x1a"): Cause.ARCHIVE,
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): Cause.PICTURE,
}
_OTHER_TEXTS = {
    ("<!doctype", "<html", "<?xml"): Cause.WEB_PAGE,
    ("empty squares record", '{"empty squares backup"'): Cause.SAVED_GAME,
}
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r\x1a"]


class TextFile(NamedTuple):
    """A file's bytes, in pieces of any size, and how to decode them."""

    pieces: Sequence[bytes]
    encoding: str
    titles: frozenset[int] = frozenset()  # the lines that a document styles as headings

    def chunks(self) -> Iterator[str]:
        """The text in short chunks, with plain line ends and no byte order marks."""
        left, held = b"", ""
        for step in _steps(self.pieces):
            data = left + step
            text, used = self._decode(data, final=False)
            text, left = held + text, data[used:]
            held = "\r" if text.endswith("\r") else ""  # its \n may be in the next chunk
            yield _plain(text.removesuffix(held))
        yield _plain(held + self._decode(left, final=True)[0])

    def batches(self, break_at: str = "") -> Iterator[list[tuple[int, str]]]:
        """The filled lines and their numbers. A long line comes in parts, or as its start alone."""
        number, rest = 1, ""
        for chunk in self.chunks():
            *ended, rest = (rest + _plain_commas(letters.visible(chunk))).split("\n")
            lines = [(at, line) for at, line in enumerate(ended, number) if line]
            number += len(ended)
            if len(rest) > _LONGEST_LINE:
                if break_at and "#" not in rest:
                    part, _, rest = rest.rpartition(break_at)
                    lines.append((number, part))
                rest = rest[:_LONGEST_LINE]
            for start in range(0, len(lines) or 1, _LINES_A_STEP):
                yield lines[start : start + _LINES_A_STEP]
        yield [(number, rest)] if rest else []

    def head(self, length: int) -> str:
        """At least this much of the start of the text, if there is as much."""
        text = ""
        for _, chunk in zip(range(length // 100 + 2), self.chunks(), strict=False):
            if len(text := text + chunk) >= length:
                break
        return text

    def _decode(self, data: bytes, *, final: bool) -> tuple[str, int]:
        if page := CODE_PAGES.get(self.encoding):
            return codecs.charmap_decode(data, "replace", page.table)
        return _UNICODE[self.encoding](data, "replace", final)


class Sheet(NamedTuple):
    """One sheet of a workbook, or the whole of a document."""

    name: str
    text: TextFile
    rows: int  # that hold anything


def _steps(pieces: Sequence[bytes]) -> Iterator[bytes]:
    for piece in pieces:
        for start in range(0, len(piece), _BYTES_A_STEP):
            yield piece[start : start + _BYTES_A_STEP]


def _plain(text: str) -> str:
    for line_end in ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    for space in "\xa0\u2002\u2003\u2009\u202f\u3000":
        text = text.replace(space, " ")
    return text.replace("\ufeff", "").replace("\x1a", "")  # DOS ended its files with the latter


def _plain_commas(text: str) -> str:
    """Arabic, Chinese and Japanese have commas of their own."""
    for own, plain in zip("،؛、，", ",;,,", strict=True):
        text = text.replace(own, plain)
    return text


def check_size(size: int) -> None:
    """Raise NoWordListError if a file of so many bytes is too large to read."""
    if size > MAX_WORD_FILE:
        raise NoWordListError(Cause.TOO_LARGE)


def sniffing(pieces: Sequence[bytes], encoding: str = "") -> Work[TextFile]:
    """`sniffing_text`, for a file that is meant to hold words."""
    file = yield from sniffing_text(pieces, encoding)
    head = file.head(_SNIFFED).lstrip().lower()
    for openings, cause in _OTHER_TEXTS.items():
        if head.startswith(openings):
            raise NoWordListError(cause)
    return file


def sniffing_text(pieces: Sequence[bytes], encoding: str = "") -> Work[TextFile]:
    """Find a file's encoding, unless it is given. Raises NoWordListError if it is not text."""
    start = pieces[0][:_SNIFFED] if pieces else b""
    for signatures, cause in _OTHER_FORMATS.items():
        if start.startswith(signatures):
            raise NoWordListError(cause)
    file = TextFile(pieces, encoding or _evident(start) or (yield from _likeliest(pieces)))
    head = file.head(_SNIFFED)
    if sum(map(head.count, _CONTROLS)) > 2 + len(head) / 100:
        raise NoWordListError(Cause.NOT_TEXT)
    return file


def _evident(start: bytes) -> str:
    for mark, name in _BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return name
    # Without a mark, UTF-16 shows by its zero bytes, which all fall on odd or on even places.
    odd_zeros = start[1::2].count(0) - start[::2].count(0)
    if abs(odd_zeros) > 1 + len(start) / 50:
        return "UTF-16LE" if odd_zeros > 0 else "UTF-16BE"
    return ""


def _likeliest(pieces: Sequence[bytes]) -> Work[str]:
    """A code page almost never makes valid UTF-8, and a few bad bytes do not make a code page."""
    balance = 0
    for chunk in TextFile(pieces, "UTF-8").chunks():
        if not chunk.isascii():
            foreign = len(chunk) - len(chunk.encode("ascii", "ignore"))
            balance += foreign - 2 * chunk.count(UNREADABLE)
        yield
    if balance >= 0:
        return "UTF-8"
    # A sorted list has all its accents of one kind together, so the sample is spread over it.
    accented = []
    for step in _steps(pieces):
        if not step.isascii():
            accented.append(b" ".join(word for word in step.split() if not word.isascii()))
        yield
    spread = accented[:: len(accented) // _PLACES + 1]
    return (yield from guessing(b" ".join(words[: _SNIFFED // len(spread)] for words in spread)))
