"""The whole game as one HTML file that plays from disk."""

import base64
import json
import posixpath
import re
from collections.abc import Collection

from game.site.archives import gzipped
from game.site.cache import Files
from game.site.contents import contents
from game.site.notices import notices
from game.site.page import page, replace
from game.site.server import mime_type

# Never fetched: an import map turns each address under it into a data: URL.
ROOT = "embedded://site/"


def single_file(languages: Collection[str] | None = ()) -> bytes:
    """With these `languages` beside English. None stands for all."""
    files = contents(snapshot=False, languages=languages)
    folders = {name.partition("/")[0]: f"{ROOT}{name.partition('/')[0]}/" for name in files}
    scripts = {name: _script(name, data) for name, data in files.items() if name.endswith(".js")}
    import_map = json.dumps({"imports": {ROOT + name: url for name, url in scripts.items()}})
    head = f'<script type="importmap">{import_map}</script>'
    text = page(files, folders, head, version="single-file", embedded=True)

    def inlined(match: re.Match[str]) -> str:
        name = match[0]
        if name in scripts:
            return scripts[name]
        return _data_url(name, _with_fonts(files[name], files) if ".css" in name else files[name])

    text = re.sub(r'(?:(?<=src=")|(?<=href="))web/[^"]+', inlined, text)
    blocks = [
        f'<script type="text/plain" data-file="{name}">{_base64(gzipped(data))}</script>'
        for name, data in files.items()
        if name not in scripts and not name.startswith("web/")
    ]
    licences = notices().decode(errors="replace")
    blocks.append(f'<script type="text/plain" id="notices">\n{licences}</script>')
    return replace(text, "</body>", "\n".join([*blocks, "</body>"])).encode()


def _script(name: str, source: bytes) -> str:
    """A data: URL has no neighbours, so its relative imports are made absolute."""

    def absolute(match: re.Match[bytes]) -> bytes:
        path = posixpath.join(posixpath.dirname(name), match[0].decode())
        return (ROOT + posixpath.normpath(path)).encode()

    return _data_url(name, re.sub(rb'(?<=")\.\.?/[\w./-]+\.js(?=")', absolute, source))


def _with_fonts(css: bytes, files: Files) -> bytes:
    def inlined(match: re.Match[str]) -> str:
        return _data_url(match[1], files[f"web/{match[1]}"])

    return re.sub(r"\.\./(fonts/[\w.-]+)", inlined, css.decode()).encode()


def _data_url(name: str, data: bytes) -> str:
    return f"data:{mime_type(name)};base64,{_base64(data)}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
