"""The messages that show before Python starts, and their translations for web/language.js."""

import json
import re
from collections.abc import Iterator
from gettext import GNUTranslations
from html.parser import HTMLParser
from io import BytesIO

from game.resources import resource
from game.site.archives import untar
from game.site.cache import Files, read_sources

NO_BOOT = (
    "The game cannot start, because its start-up script, boot.js, has not run. "
    "JavaScript may be off, or a file is missing or has the wrong MIME type. Reload to try again."
)
_SAID = re.compile(r'\bsay\(\s*("(?:[^"\\]|\\.)*")')
_ATTRIBUTES = ("aria-label", "title", "placeholder")
_VOID = ("br", "hr", "img", "input", "link", "meta")


def messages() -> Iterator[tuple[str, int, str]]:
    """The file, line and English of each message."""
    reader = _PageReader()
    reader.feed(resource("index.html").read_text(encoding="utf-8"))
    yield from (("index.html", line, text) for line, text in reader.found)
    yield "game/site/page_text.py", 1, NO_BOOT
    manifest = json.loads(resource("web/manifest.json").read_bytes())
    yield "web/manifest.json", 1, manifest["description"]
    for name, data in read_sources(resource("web"), "**/*.js").items():
        script = data.decode()
        for match in _SAID.finditer(script):
            yield f"web/{name}", script.count("\n", 0, match.start()) + 1, json.loads(match[1])


def translations(files: Files) -> dict[str, dict[str, str]]:
    """For each catalogue among a build's files, its translation of each of `messages`."""
    english = [text for _, _, text in messages()]
    tables = {}
    for name, archive in files.items():
        if match := re.fullmatch(r"locales/(.+)\.tgz", name):
            (data,) = (data for path, data in untar(archive).items() if path.endswith(".mo"))
            catalogue = GNUTranslations(BytesIO(data))
            tables[match[1]] = {text: catalogue.gettext(text) for text in english}
    return tables


class _PageReader(HTMLParser):
    """Finds each label and whole text node. Under ``translate="no"``, only ``data-message``."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[int, str]] = []
        self._translating = [True]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        for name in ("content",) if given.get("name") == "description" else _ATTRIBUTES:
            self._note(given.get(name, ""))
        if tag not in _VOID:
            plain = tag not in ("head", "script", "style") and given.get("translate") != "no"
            self._translating.append((self._translating[-1] and plain) or "data-message" in given)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._translating.pop()

    def handle_data(self, data: str) -> None:
        if self._translating[-1]:
            self._note(data)

    def _note(self, text: str) -> None:
        if any(map(str.isalpha, text)):
            self.found.append((self.getpos()[0], " ".join(text.split())))
