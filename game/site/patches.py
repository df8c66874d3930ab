"""Applies web/runtime/patches.toml to the Python that comes with Pyodide."""

import re
import tomllib

from game.resources import resource
from game.site.cache import Files
from game.site.errors import BuildError


def patched(sources: Files) -> Files:
    """The same files. An import that is put off is marked for jobs/compile_sources.py to move."""
    patches = tomllib.loads(resource("web/runtime/patches.toml").read_text(encoding="utf-8"))
    changed = dict(sources)
    for name in sources:
        marks = {
            f"(?m)^{re.escape(line)}$": f"if PUT_OFF: {line}"
            for line in patches["put_off"].get(name, ())
        }
        for pattern, replacement in (marks | patches["replace"].get(name, {})).items():
            changed[name], count = re.subn(pattern.encode(), replacement.encode(), changed[name])
            if not count:
                raise BuildError(f"{name} no longer has {pattern}, which patches.toml changes.")
    return changed
