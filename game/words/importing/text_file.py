"""Reads a text file as people save one, whatever its encoding, a little at a time."""

import codecs
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.work import Work

LEGACY = "Windows-1252"
UNREADABLE = "\N{REPLACEMENT CHARACTER}"

_BYTES_A_STEP = 2048
_SNIFFED = 4096

# Spelled out, because the browser's standard library is pruned of code pages.
_LEGACY_TABLE = "".join(
    [*map(chr, range(128)), "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ", *map(chr, range(160, 256))]
)
_DECODERS: dict[str, Callable[[bytes, str, bool], tuple[str, int]]] = {
    "UTF-8": codecs.utf_8_decode,
    "UTF-16LE": codecs.utf_16_le_decode,
    "UTF-16BE": codecs.utf_16_be_decode,
    "UTF-32LE": codecs.utf_32_le_decode,
    "UTF-32BE": codecs.utf_32_be_decode,
    LEGACY: lambda data, _errors, _final: (
        data.decode("latin-1").translate(_LEGACY_TABLE),
        len(data),
    ),
}
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF32_LE: "UTF-32LE",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "UTF-32BE",
    codecs.BOM_UTF16_LE: "UTF-16LE",
    codecs.BOM_UTF16_BE: "UTF-16BE",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip file, or a Word, Excel or Pages document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
    b"\x1f\x8b": "a compressed file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r\x1a"]


class TextFile(NamedTuple):
    """A file's bytes, in pieces of any size, and how to decode them."""

    pieces: Sequence[bytes]
    encoding: str

    def chunks(self) -> Iterator[str]:
        """The text in short chunks, with plain line ends and no byte order marks."""
        decode, left, held = _DECODERS[self.encoding], b"", ""
        for piece in self.pieces:
            for start in range(0, len(piece), _BYTES_A_STEP):
                data = left + piece[start : start + _BYTES_A_STEP]
                text, used = decode(data, "replace", False)
                text, left = held + text, data[used:]
                held = "\r" if text.endswith("\r") else ""  # its \n may be in the next chunk
                yield _plain(text.removesuffix(held))
        yield _plain(held + decode(left, "replace", True)[0])

    def head(self, length: int) -> str:
        """At least this much of the start of the text, if there is as much."""
        text = ""
        for _, chunk in zip(range(length // 100 + 2), self.chunks(), strict=False):
            if len(text := text + chunk) >= length:
                break
        return text


def _plain(text: str) -> str:
    for line_end in ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "").replace("\x1a", "")  # DOS ended its files with the latter


def sniffing(pieces: Sequence[bytes]) -> Work[TextFile]:
    """Find a file's encoding. Raises ValueError, whose message completes "it ...", if not text."""
    start = pieces[0][:_SNIFFED] if pieces else b""
    for signature, kind in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise ValueError(f"is {kind}, not plain text")
    marked = [name for mark, name in _BYTE_ORDER_MARKS.items() if start.startswith(mark)]
    # Without a mark, UTF-16 shows by its zero bytes, which all fall on odd or on even places.
    odd_zeros = start[1::2].count(0) - start[::2].count(0)
    if marked:
        file = TextFile(pieces, marked[0])
    elif abs(odd_zeros) > 1 + len(start) / 50:
        file = TextFile(pieces, "UTF-16LE" if odd_zeros > 0 else "UTF-16BE")
    else:
        file = TextFile(pieces, "UTF-8" if (yield from _mostly_utf8(pieces)) else LEGACY)
    head = file.head(_SNIFFED)
    if sum(map(head.count, _CONTROLS)) > 2 + len(head) / 100:
        raise ValueError("is not plain text")
    return file


def _mostly_utf8(pieces: Sequence[bytes]) -> Work[bool]:
    """A code page almost never makes valid UTF-8, and a few bad bytes do not make a code page."""
    balance = 0
    for chunk in TextFile(pieces, "UTF-8").chunks():
        if not chunk.isascii():
            balance += (
                len(chunk) - len(chunk.encode("ascii", "ignore")) - 2 * chunk.count(UNREADABLE)
            )
        yield
    return balance >= 0
