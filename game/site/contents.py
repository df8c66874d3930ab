"""Every file that the page may ask for, by the name that it asks with."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import game
from game.resources import resource
from game.site.archives import gzipped, tar
from game.site.cache import Files, cached, read_tree, within, write_tree
from game.site.meanings import write_meanings
from game.site.node import SITE_PACKAGES
from game.site.packages import FONT, PYODIDE, PYSCRIPT, WORDNET
from game.site.python import Python

SOURCE = Path(game.__file__).parent
MEANINGS_CODE = (
    *("site/meanings.py", "site/wordnet.py", "site/inflections.py"),
    *("words/meanings.py", "words/vocabulary.py"),
)


def contents(*, snapshot: bool) -> Files:
    python, words = Python(), _words()
    archives = {
        "stdlib/stdlib.tgz": python.stdlib(),
        "stdlib/installer.tgz": python.installer(),
        "words/words.tgz": words,
        "game/game.tgz": python.game(),
    }
    files = {name: gzipped(tar(members)) for name, members in archives.items()}
    if snapshot:
        files["snapshot/memory.gz"] = gzipped(python.snapshot(words))
    files |= within("wheels", python.wheels()) | within("meanings", _meanings())
    return files | within("runtime", _runtime()) | within("web", _web())


def _runtime() -> Files:
    pyodide = PYODIDE.files()
    files = {
        "pyodide.js": pyodide["pyodide.mjs"],  # many hosts know no type for .mjs
        "pyodide.asm.js": pyodide["pyodide.asm.js"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
    }
    for name, data in PYSCRIPT.files().items():
        # PyScript loads its error plugin even to turn it off.
        if re.fullmatch(r"dist/(core|core-.*|error-.*)\.js", name):
            files[name.removeprefix("dist/")] = data
    # Source maps are not shipped, and developer tools would ask for them.
    return {
        name: re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", data) if name.endswith(".js") else data
        for name, data in files.items()
    }


def _web() -> Files:
    web = resource("web")
    sheets = read_tree(web / "styles", "*.css")
    css = b"\n".join(sheets[name] for name in sorted(sheets, key=lambda n: (n != "base.css", n)))
    font = FONT.files()
    fonts = {
        name: font[f"files/{name}"] for name in re.findall(r"\.\./fonts/([\w.-]+)", css.decode())
    }
    scripts = {name: text for name, text in read_tree(web, "*.js").items() if name != "sw.js"}
    return scripts | read_tree(web, "icons/*") | within("fonts", fonts) | {"styles/app.css": css}


def _word_lists() -> Files:
    return read_tree(resource("wordlists"), "*.txt")


def _words() -> Files:
    def make() -> Files:
        return {
            "english.pack": game.Lexicon.bundled().pack(),
            "blocklist.txt": resource("wordlists/blocklist.txt").read_bytes(),
        }

    inputs = _word_lists() | read_tree(SOURCE, "words/*.py")
    return within(f"{SITE_PACKAGES}/wordlists", cached("words", inputs, make))


def _meanings() -> Files:
    def make() -> Files:
        with TemporaryDirectory() as name:
            wordnet, out = Path(name, "wordnet"), Path(name, "meanings")
            write_tree(wordnet, WORDNET.files())
            out.mkdir()
            write_meanings(wordnet / "dict", out)
            return read_tree(out)

    code = {name: (SOURCE / name).read_bytes() for name in MEANINGS_CODE}
    return cached("meanings", WORDNET.identity | _word_lists() | code, make)
