"""Joins the scripts of web/, since each request costs the start several milliseconds."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from game.resources import resource
from game.site.cache import Files, cached, read_sources, within, write_tree
from game.site.packages import ROLLUP, node_tool, run

CLASSIC = ("language.js", "shell.js", "likeness.js", "boot.js")  # in the order in which they run
_UNSENT = re.compile(rb"(?m)^ *(//.*\n|/\*\*(?s:.*?)\*/\n)?")  # indents, and comment lines


def scripts() -> Files:
    """boot.js holds the classic scripts. Each module that no other imports holds all it imports."""
    sources = read_sources(resource("web"), "**/*.js")
    del sources["sw.js"]
    sources = {name: _UNSENT.sub(b"", script) for name, script in sources.items()}
    classic = b"\n".join(sources.pop(name) for name in CLASSIC)
    imported = re.findall(r'from "[\w./-]*/([\w-]+\.js)"', b"".join(sources.values()).decode())
    entries = [name for name in sources if Path(name).name not in imported]

    def bundle() -> Files:
        with TemporaryDirectory() as name:
            scratch = Path(name)
            write_tree(scratch, within("rollup", ROLLUP.files()) | sources)
            rollup = [node_tool("node"), "rollup/dist/bin/rollup", "--format=es", "--no-treeshake"]
            return {
                entry: run([*rollup, entry], f"bundle web/{entry}", scratch).encode()
                for entry in entries
            }

    return cached("scripts", ROLLUP.identity | sources, bundle) | {"boot.js": classic}
