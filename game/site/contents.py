"""Every file that the page may ask for, by the name that it asks with."""

import re
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from game.resources import resource
from game.site import catalogues, word_lists
from game.site.archives import gzipped, tar
from game.site.cache import Files, cached, read_sources, read_tree, within, write_tree
from game.site.meanings import write_meanings
from game.site.node import SITE_PACKAGES
from game.site.packages import FONT, PYODIDE, PYSCRIPT, WORDNET
from game.site.python import Python
from game.site.scripts import scripts
from game.words.languages import ENGLISH

MEANINGS_CODE = ("site/meanings.py", "site/wordnet.py", "site/inflections.py")


def contents(*, snapshot: bool, languages: Collection[str] | None = None) -> Files:
    """With these `languages` beside English, or with all."""
    codes = word_lists.other_languages(languages)
    python, words = Python(), word_lists.first_words()
    archives = {
        "stdlib/stdlib.tgz": python.stdlib(),
        "stdlib/installer.tgz": python.installer(),
        "words/words.tgz": word_lists.for_download(words),
        "game/game.tgz": python.game(),
        "late/late.tgz": python.late() | word_lists.later_words(),
        **{f"list-{code}/words.tgz": word_lists.list_files(code) for code in codes},
    }
    files = {name: gzipped(tar(members)) for name, members in archives.items()}
    for code in (ENGLISH, *codes):
        files |= word_lists.wide_archive(code)
    for code in catalogues.translated():
        if languages is None or code in codes:  # a page in French plays French words
            files |= catalogue_archive(code, catalogues.compiled(code), python)
    if snapshot:
        files["snapshot/warm-up.txt"] = python.warm_up()
    files |= within("wheels", python.wheels()) | within("meanings", _meanings())
    return files | within("runtime", _runtime()) | within("web", _web())


def catalogue_archive(code: str, compiled: bytes, python: Python) -> Files:
    members = python.gettext() | {f"{SITE_PACKAGES}/locales/{code}.mo": compiled}
    return {f"locales/{code}.tgz": gzipped(tar(members))}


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
    sheets = read_sources(web / "styles", "*.css")
    css = b"\n".join(sheets[name] for name in sorted(sheets, key=lambda n: (n != "base.css", n)))
    css = re.sub(rb"(?ms)/\*.*?\*/|^ +", b"", css)  # comments and indents: a first visit is tight
    css = re.sub(rb"(?<=[{};,:])\s+(?!;)| (?={)|;\s+(?=})", b"", css)  # but not that of `--x: ;`
    font = FONT.files()
    fonts = {
        name: font[f"files/{name}"] for name in re.findall(r"\.\./fonts/([\w.-]+)", css.decode())
    }
    icons = read_sources(web, "icons/*.png") | read_sources(web, "icons/*.svg")
    return scripts() | icons | within("fonts", fonts) | {"styles/app.css": css}


def _meanings() -> Files:
    def make() -> Files:
        with TemporaryDirectory() as name:
            wordnet, out = Path(name, "wordnet"), Path(name, "meanings")
            write_tree(wordnet, WORDNET.files())
            out.mkdir()
            write_meanings(wordnet / "dict", out)
            return read_tree(out)

    code = {name: (word_lists.SOURCE / name).read_bytes() for name in MEANINGS_CODE}
    return cached("meanings", WORDNET.identity | word_lists.list_sources(ENGLISH) | code, make)
