"""The licences that travel with every copy of the site."""

from game.resources import resource
from game.site.cache import read_sources
from game.site.packages import CHARDET, FONT, MICROPIP, PYSCRIPT, SEGNO, WORDNET
from game.site.relays import NOSTR_TOOLS
from game.site.wordnet import licence_of


def notices() -> bytes:
    texts = {
        "Empty Squares": resource("LICENSE").read_bytes(),
        "Works that it holds": resource("THIRD-PARTY-NOTICES.md").read_bytes(),
        **read_sources(resource(""), "wordlists/**/NOTICE*"),
        **read_sources(resource(""), "wordlists/**/licenses/*"),
        "WordNet 3.1": licence_of(WORDNET.files()["dict/data.adv"].decode()).encode(),
    }
    # Pyodide's package has no licence file. Its licence is the same as micropip's.
    for package in (PYSCRIPT, MICROPIP, SEGNO, CHARDET, FONT, *NOSTR_TOOLS):
        for name, text in package.files().items():
            if name.rpartition("/")[2].startswith("LICENSE"):
                texts[f"{package.name} {package.version}: {name}"] = text
    return b"\n".join(f"===== {title} =====\n\n".encode() + text for title, text in texts.items())
