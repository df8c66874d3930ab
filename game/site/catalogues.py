"""Compiles the translations in locales/, with the standard library alone."""

import ast
import re
import struct
from collections.abc import Iterator
from itertools import accumulate

from game.resources import resource
from game.site.cache import read_sources
from game.site.errors import BuildError

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*("(?:[^"\\]|\\.)*")')
_MO_MAGIC = 0x950412DE
_MO_HEADER_BYTES = 28


def translated() -> list[str]:
    """The code of each language that has a catalogue."""
    return [name.removesuffix(".po") for name in read_sources(resource("locales"), "*.po")]


def compiled(code: str) -> bytes:
    """The language's catalogue as a .mo file."""
    name = f"locales/{code}.po"
    return compile_po(resource(name).read_text(encoding="utf-8-sig"), name)


def compile_po(text: str, name: str) -> bytes:
    """A .po file as a .mo file. Fuzzy and unfinished messages are left out, and so stay English."""
    table = {}
    for entry in _entries(text, name):
        forms = [value for key, value in entry.items() if key.startswith("msgstr")]
        source = "\0".join(entry[key] for key in ("msgid", "msgid_plural") if key in entry)
        if forms and all(forms) and not (source and "fuzzy" in entry):
            context = f"{entry['msgctxt']}\x04" if "msgctxt" in entry else ""
            table[(context + source).encode()] = "\0".join(forms).encode()
    if b"charset=utf-8" not in table.get(b"", b"").lower():
        raise BuildError(f"{name} needs the header Content-Type: text/plain; charset=utf-8")
    return _mo_file(table)


def _entries(text: str, name: str) -> Iterator[dict[str, str]]:
    entry: dict[str, str] = {}
    key = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if key.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, key = {}, ""
        if line.startswith("#~"):  # an obsolete message, and so its flags too
            entry = {}
        elif line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif line and not line.startswith("#"):
            match = _LINE.fullmatch(line)
            if not (match and (key := match[1] or key)):
                raise BuildError(f"{name}, line {number}: this is no line of a .po file.")
            entry[key] = entry.get(key, "") + ast.literal_eval(match[2])
    yield entry


def _mo_file(table: dict[bytes, bytes]) -> bytes:
    """A header, the length and place of each source and each translation, then the strings."""
    sources = sorted(table)
    strings = [*sources, *(table[source] for source in sources)]
    first = _MO_HEADER_BYTES + 8 * len(strings)
    starts = accumulate((len(string) + 1 for string in strings), initial=first)
    translations = _MO_HEADER_BYTES + 8 * len(sources)
    header = struct.pack("<7I", _MO_MAGIC, 0, len(sources), _MO_HEADER_BYTES, translations, 0, 0)
    places = [struct.pack("<2I", len(each), at) for each, at in zip(strings, starts, strict=False)]
    return b"".join([header, *places, *(string + b"\0" for string in strings)])
