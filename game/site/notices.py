"""The licences that travel with every copy of the site."""

import re
from pathlib import PurePosixPath

from game.resources import resource
from game.site.cache import read_sources
from game.site.packages import CHARDET, FONT, MICROPIP, PYSCRIPT, SEGNO, WORDNET
from game.site.relays import NOSTR_TOOLS
from game.site.wordnet import licence_of


def notices() -> bytes:
    """Each notice under its title, as plain text, which is how the page shows it."""
    pages = read_sources(resource(""), "THIRD-PARTY-NOTICES.md")
    pages |= read_sources(resource(""), "wordlists/**/NOTICE*")
    licences = read_sources(resource(""), "wordlists/**/licenses/*")
    texts = {
        "Empty Squares": resource("LICENSE").read_bytes(),
        **dict(_titled(name, page.decode()) for name, page in pages.items()),
        **{f"Licence: {PurePosixPath(name).stem}": text for name, text in licences.items()},
        "WordNet 3.1": licence_of(WORDNET.files()["dict/data.adv"].decode()).encode(),
    }
    # Pyodide's package has no licence file. Its licence is the same as micropip's.
    for package in (PYSCRIPT, MICROPIP, SEGNO, CHARDET, FONT, *NOSTR_TOOLS):
        texts[f"{package.name} {package.version}"] = b"\n".join(
            text for name, text in package.files().items() if PurePosixPath(name).match("LICENSE*")
        )
    return b"\n".join(f"===== {title} =====\n\n".encode() + text for title, text in texts.items())


def _titled(name: str, markdown: str) -> tuple[str, bytes]:
    """A Markdown page's heading, or else its name, and its text without the markup."""
    if heading := re.match(r"# (.+)\s*", markdown):
        name, markdown = heading[1], markdown[heading.end() :]
    parts = re.split(r"(?m)^```\w*\n", markdown)
    parts[::2] = map(_plain, parts[::2])  # what is fenced is a licence, and stays as it is
    return name, "".join(parts).encode()


def _plain(text: str) -> str:
    text = re.sub(r"(?<=\S)\n(?![\s|#>-]|$)", " ", text)  # the reader's screen breaks the lines
    text = re.sub(r"\[([^]]+)\]\((http[^)]+)\)", r"\1 (\2)", text)
    text = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", text)
    text = re.sub(r"(?m)^#+ |`|\*\*", "", text)
    return re.sub(r"(?m)(?:^\|.+\n)+", lambda table: _paragraphs(table[0]), text)


def _paragraphs(table: str) -> str:
    """A paragraph for each row: its first cell, then the others after their columns' names."""
    names, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
    return "\n".join(
        f"{row[0]}\n"
        + "".join(f"- {name}: {cell}\n" for name, cell in zip(names[1:], row[1:], strict=False))
        for row in rows
    )
