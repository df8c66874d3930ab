"""The zip file of XML parts that Word and Excel save, read within bounds."""

import io
import zipfile
from collections.abc import Callable, Iterator
from pyexpat import ParserCreate
from typing import TypeAlias

from game.errors import Refused
from game.words.importing import faults
from game.words.importing.text_file import MAX_WORD_FILE
from game.work import Work

_MAX_XML = 5 * MAX_WORD_FILE  # of all parts together, once inflated
_MAX_PARTS = 5000
_MAX_DEPTH = 200
_MAX_TAG = 2**20
_BYTES_A_STEP = 8192

# An element that has ended: the names of those around it and its own, its attributes, its text.
Ended: TypeAlias = Callable[[list[str], dict[str, str], str], None]


class Package:
    """A zip file of XML parts, which may be made to inflate without end."""

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MAX_PARTS:
            raise Refused(faults.ARCHIVE())
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = {name.lower(): name for name in self._zip.namelist()}  # case does not count
        self._xml_left, self._text_left = _MAX_XML, MAX_WORD_FILE

    def spend(self, characters: int) -> None:
        """Count text that is about to be made."""
        self._text_left -= characters
        if self._text_left < 0:
            raise Refused(faults.TOO_LARGE())

    def parsing(self, name: str, ended: Ended) -> Work[None]:
        """Tell of each element of a part as it ends. Names come without their prefixes."""
        path: list[str] = []
        attributes: list[dict[str, str]] = []
        text: list[str] = []

        def start(tag: str, given: dict[str, str]) -> None:
            if len(path) > _MAX_DEPTH:
                raise Refused(faults.DAMAGED())
            path.append(tag.rpartition(":")[2])
            attributes.append({key.rpartition(":")[2]: value for key, value in given.items()})
            text.clear()

        def end(_: str) -> None:
            ended(path, attributes.pop(), "".join(text))
            path.pop()
            text.clear()

        parser, fed = ParserCreate(), 0
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text.append
        parser.StartDoctypeDeclHandler = _refuse_entities
        for data in self._inflated(name):
            parser.Parse(data)
            if (fed := fed + len(data)) - parser.CurrentByteIndex > _MAX_TAG:
                raise Refused(faults.DAMAGED())  # an open tag is parsed anew at every step
            yield
        parser.Parse(b"", True)

    def _inflated(self, name: str) -> Iterator[bytes]:
        part = self._zip.getinfo(self.names[name.lower()])
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused(faults.DAMAGED())
        self._xml_left -= part.file_size  # zipfile gives no more than a part declares
        if self._xml_left < 0:
            raise Refused(faults.TOO_LARGE())
        with self._zip.open(part) as file:
            while data := file.read(_BYTES_A_STEP):
                yield data


def _refuse_entities(*_: object) -> None:
    raise Refused(faults.DAMAGED())
