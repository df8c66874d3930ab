"""Fills in index.html: the parts that the hosted site and the single file have in common."""

import html
import json
import re
import tomllib

from game.resources import resource
from game.site.cache import Files
from game.site.errors import BuildError
from game.site.packages import PYODIDE
from game.site.page_text import NO_BOOT, translations
from game.site.shell import blank_board_html

MAIN_SCRIPT = '<script type="py" src="web/main.py" config="pyscript.toml"></script>'
SITE_DATA = '<script type="application/json" id="site">'
# The files whose progress the page shows, or whose names it must look up.
SIZED = (".wasm", ".tgz", ".whl")


def read_text(name: str) -> str:
    return resource(name).read_text(encoding="utf-8")


def replace(text: str, marker: str, content: str) -> str:
    if marker not in text:
        raise BuildError(f"index.html lacks {marker}")
    return text.replace(marker, content, 1)


def address(name: str, folders: dict[str, str]) -> str:
    folder, _, rest = name.partition("/")
    return folders[folder] + rest


def page(files: Files, folders: dict[str, str], head: str, **facts: object) -> str:
    """The page, with `head` added, and with `facts` among what web/files.js reads as `site`."""
    config = tomllib.loads(read_text("pyscript.toml"))
    config["interpreter"] = address(config["interpreter"].removeprefix("./"), folders)
    site = {
        **facts,
        "folders": folders,
        "sizes": {name: len(files[name]) for name in files if name.endswith(SIZED)},
        "pyodide": {
            "version": PYODIDE.version,
            "info": json.loads(PYODIDE.files()["pyodide-lock.json"])["info"],
        },
    }
    # Written into the page, since PyScript would fetch each only once it is ready for it.
    main = (
        f'<script type="py" config="{html.escape(json.dumps(config))}">\n'
        f"{read_text('web/main.py')}</script>"
    )
    # PyScript loads every plugin for MicroPython too, unless told not to.
    main += f"<mpy-config hidden>{json.dumps({'plugins': config['plugins']})}</mpy-config>"
    tables = translations(files)
    data = [
        f"{SITE_DATA}{_as_script(site)}</script>",
        f'<script type="application/json" id="messages">{_as_script(tables)}</script>',
        '<script src="web/boot.js"></script>',
    ]
    text = _with_noscript_in(tables, read_text("index.html"))
    text = replace(text, "<!-- build:head -->", "\n".join([head, *data]))
    text = replace(text, "<!-- build:board -->", blank_board_html())
    return replace(text, MAIN_SCRIPT, f'<p id="no-boot" role="alert">{NO_BOOT}</p>\n{main}')


def _as_script(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")


def _with_noscript_in(tables: dict[str, dict[str, str]], text: str) -> str:
    """Without JavaScript nothing can choose a language, so that one message is there in all."""

    def in_all(match: re.Match[str]) -> str:
        return match[0] + "".join(
            f'<br><span lang="{code}">{html.escape(table[match[1]])}</span>'
            for code, table in tables.items()
        )

    return re.sub(r"<noscript><p[^>]*>([^<]+)", in_all, text)
