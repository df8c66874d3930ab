"""Turns a file's bytes into text, a little at a time. Records, links and backups use it too."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator, Sequence
from io import IncrementalNewlineDecoder
from itertools import islice
from typing import NamedTuple

from game.errors import Refused
from game.words import letters
from game.words.importing import faults
from game.words.importing.markup import without_markup

MAX_WORD_FILE = 20 * 2**20
# Python's name for each encoding that a person can choose, and the name that they see.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "utf-32-le": "UTF-32LE",
    "utf-32-be": "UTF-32BE",
    **{f"cp{number}": f"Windows-{number}" for number in range(1250, 1258)},
    **{f"iso8859-{number}": f"ISO 8859-{number}" for number in (2, 5, 7, 13, 15)},
    "koi8-r": "KOI8-R",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp866": "DOS 866",
}
_SELF_NAMING = ("utf-8-sig", "utf-16", "utf-32")  # such a file starts by saying which it is
_BYTES_A_STEP = 2048
_LONGEST_LINE = 1000
_OTHER_COMMAS = str.maketrans("،؛、，", ",;,,")  # Arabic, Chinese and Japanese


class TextFile(NamedTuple):
    """A file's bytes, in pieces of any size, and how to decode them."""

    pieces: Sequence[bytes]
    encoding: str = "utf-8"
    headed: bool = False  # its first line is known to name the columns

    def chunks(self) -> Iterator[str]:
        """The text in short chunks, with plain spaces and line ends."""
        decoder = IncrementalNewlineDecoder(getincrementaldecoder(self.encoding)("replace"), True)
        for piece in self.pieces:
            for start in range(0, len(piece), _BYTES_A_STEP):
                yield _plain(decoder.decode(piece[start : start + _BYTES_A_STEP]))
        yield _plain(decoder.decode(b"", final=True))

    def lines(self, break_at: str = "") -> Iterator[tuple[int, str]]:
        """Each line with its number. A long line is broken at ``break_at``, or else cut short."""
        number, rest = 1, ""
        for chunk in self.chunks():
            text = letters.visible(chunk).translate(_OTHER_COMMAS)
            *ended, rest = (rest + text).split("\n")
            yield from enumerate(map(without_markup, ended), number)
            number += len(ended)
            if len(rest) > _LONGEST_LINE:
                part = ""
                if break_at and "#" not in rest:
                    part, _, rest = rest.rpartition(break_at)
                yield number, part
                rest = rest[:_LONGEST_LINE]
        yield number, without_markup(rest)

    def head(self) -> str:
        """The first lines or so, without the spaces before them."""
        return "".join(islice(self.chunks(), 4)).lstrip()


class Sheet(NamedTuple):
    """One sheet of a workbook, or the whole of any other file."""

    text: TextFile
    name: str = ""
    rows: int = 0  # of a workbook or a document, that hold anything


def detected(pieces: Sequence[bytes]) -> TextFile:
    """The file in its likeliest encoding. Raises Refused if it is not text."""
    import chardet  # a page installs it when the first file is opened

    data, encodings = b"".join(pieces), [*ENCODINGS, *_SELF_NAMING]
    found = chardet.detect(
        data, include_encodings=encodings, max_bytes=max(1, len(data)), compat_names=False
    )
    if found["encoding"] is None:
        pdf = found["mime_type"] == "application/pdf"
        raise Refused(faults.PDF() if pdf else faults.NOT_TEXT())
    return TextFile(pieces, found["encoding"])


def check_size(size: int) -> None:
    """Raise Refused if a file of so many bytes is too large to read."""
    if size > MAX_WORD_FILE:
        raise Refused(faults.TOO_LARGE())


def _plain(text: str) -> str:
    text = re.sub(
        "[\v\f\x85\u2028\u2029]", "\n", re.sub("[\ufeff\x1a]", "", text)
    )  # DOS ends in 1a
    return re.sub("[\xa0\u2002\u2003\u2009\u202f\u3000]", " ", text)
