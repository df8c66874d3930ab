"""Takes Anki's HTML and Markdown's emphasis out of a line. Both can mark where an entry ends."""

import re
from html.parser import HTMLParser

_MARKUP = re.compile(r"</\w|<(?:br|img)|&#?\w{2,8};|(?<!\w)[*_`]\w")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__?|`)(\w(?:[^*_`]*[^*_`\s])?)\1(?!\w)")
_END = re.compile(r"(?<=[\w.!?)])[ \0]*\0[ \0]*(?=[\w*_`])")


class _Text(HTMLParser):
    text = ""

    def handle_data(self, data: str) -> None:
        self.text += data.replace("\xa0", " ")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.text += "\0" if tag in ("br", "div", "p", "li") else ""


def without_markup(line: str) -> str:
    """The line as plain text, with a dash between an entry and what follows it."""
    if line.isalpha() or not _MARKUP.search(line):
        return line
    parser = _Text()
    parser.feed(line)
    parser.close()
    return _END.sub(" – ", _EMPHASIS.sub("\\2\0", parser.text)).replace("\0", "")
