"""The site for a static host: a page, a service worker, and folders named by their content."""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Sequence

from game.site import preview
from game.site.cache import Files, digest
from game.site.contents import contents
from game.site.headers import POLICY, default_relays, headers_file
from game.site.notices import notices
from game.site.page import address, page, read_text
from game.site.page_text import translations
from game.site.relays import script
from game.site.server import mime_type
from game.site.word_lists import other_languages, source_archive

HASH_LENGTH = 12
LARGE_BYTES = 100_000
UNVERSIONED = "version-of-this-build"
ADDRESSES = r'(?:(?<=href=")|(?<=src=")|(?<="src": "))(?:web|runtime)/'
LOADER = "runtime/pyodide.asm.js"
FIRST_MODULES = r"web/start\.js|runtime/(pyodide|core|core-.*|error-.*)\.js"


def build(*, snapshot: bool = True, relays: Sequence[str] = (), own_address: str = "") -> Files:
    """Without ``relays`` there is no online play, so no test or tool reaches a public one."""
    return lay_out(contents(snapshot=snapshot), relays, own_address)


def lay_out(files: Files, relays: Sequence[str] = (), own_address: str = "") -> Files:
    """Give `files` their addresses, and add the page and the service worker that know them."""
    files, folders = files | script() if relays else files, {}
    if own_address:
        files = files | preview.picture()
    for folder in sorted({name.partition("/")[0] for name in files}):
        members = {name: data for name, data in files.items() if name.startswith(f"{folder}/")}
        folders[folder] = f"static/{folder}-{digest(members)[:HASH_LENGTH]}/"

    def relocated(text: str) -> bytes:
        return re.sub(ADDRESSES, lambda match: address(match[0], folders), text).encode()

    site = {address(name, folders): data for name, data in files.items()}
    site |= {name: relocated(text) for name, text in _manifests(files).items()}
    site["notices.txt"] = notices()
    for code in other_languages():
        if f"list-{code}" in folders:
            site |= source_archive(code)
    picture = own_address and own_address + address(preview.PICTURE, folders)
    head = "\n".join([*preview.tags(picture), _head(files, relays)])
    public = any(relay in default_relays() for relay in relays)
    index = relocated(page(files, folders, head, version=UNVERSIONED, relays=relays, public=public))
    worker = read_text("web/sw.js")
    version = digest(site | {"index.html": index, "sw.js": worker.encode()})[:HASH_LENGTH]
    listing = {name: [checksum(name, data), mime_type(name)] for name, data in site.items()}
    site["_headers"] = headers_file(relays)  # not listed, since hosts do not serve it
    site["index.html"] = index.replace(UNVERSIONED.encode(), version.encode())
    site["sw.js"] = worker.replace(
        "BUILD", json.dumps({"version": version, "files": listing})
    ).encode()
    return site


def _manifests(files: Files) -> dict[str, str]:
    english = json.loads(read_text("web/manifest.json"))
    manifests = {"manifest.json": english}
    for code, table in translations(files).items():
        own = {"lang": code, "description": table[english["description"]]}
        manifests[f"manifest-{code}.json"] = english | own
    return {name: json.dumps(manifest, indent=2) for name, manifest in manifests.items()}


def _head(files: Files, relays: Sequence[str]) -> str:
    fonts = [name for name in files if name.endswith("-latin-wght-normal.woff2")]
    modules = [name for name in files if re.fullmatch(FIRST_MODULES, name)]
    # The small ones start the downloads. The large ones can wait for what paints the board.
    modules.sort(key=lambda name: (name != "web/start.js", len(files[name])))
    priority = {name: "low" if len(files[name]) > LARGE_BYTES else "auto" for name in modules}
    allowed = " ".join(["'self'", *relays])
    return "\n".join([
        # Many hosts, GitHub Pages among them, send no policy of their own.
        f'<meta http-equiv="{POLICY}" content="connect-src {allowed}">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="web/icons/icon-180.png">',
        *(f'<link rel="preload" as="font" crossorigin href="{name}">' for name in fonts),
        *(f'<link rel="modulepreload" fetchpriority="{priority[n]}" href="{n}">' for n in modules),
        f'<link rel="preload" as="script" fetchpriority="low" href="{LOADER}">',
    ])  # fmt: skip


def checksum(name: str, data: bytes) -> str:
    """As web/sw.js works it out."""
    content = gzip.decompress(data) if name.endswith((".gz", ".tgz")) else data
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
