"""The Python that the browser gets: the game, and as little of the standard library as it needs."""

import base64
import hashlib
import tomllib
from pathlib import Path

import game
from game import late
from game.resources import resource
from game.site.archives import unzip, zipped
from game.site.bytecode import Modules, as_files, compile_modules, needed
from game.site.cache import Files, read_sources, within
from game.site.errors import BuildError
from game.site.node import SITE_PACKAGES, STDLIB
from game.site.packages import CHARDET, MICROPIP, PYODIDE, PYSCRIPT, SEGNO, Wheel
from game.site.patches import patched

FIRST_IMPORTS = ("pyscript", "game.ui.app", "game.ui.assets")  # those of web/main.py
# What can be imported only in a page, and so cannot be in the snapshot.
NEED_A_PAGE = ("js", "pyscript", "site_files", "pyodide.ffi")
WARM_UP = """\
import gc, importlib
for name in {modules}:
    importlib.import_module(name)
importlib.import_module("game").Lexicon.bundled()
# All this lives as long as the page, so the collector need never walk it again.
gc.collect()
gc.freeze()
"""


class Python:
    """Each method gives files by their path in Pyodide's file system, or in a wheel."""

    def __init__(self) -> None:
        self._exceptions: dict[str, list[str]] = tomllib.loads(
            resource("web/runtime/imports.toml").read_text(encoding="utf-8")
        )
        self._stdlib = compile_modules(patched(unzip(PYODIDE.files()["python_stdlib.zip"])))
        for name in self._exceptions["built_in"]:
            del self._stdlib[name]
        self._own = self._compile(_game_sources() | _pyscript_sources())
        self._micropip = self._compile(MICROPIP.files())
        self._wheels = {wheel: self._compile(wheel.files()) for wheel in (SEGNO, CHARDET)}
        self._scope = self._stdlib | self._own
        unseen = self._exceptions["unseen"]
        self._first = needed([*unseen, *FIRST_IMPORTS], self._scope, self._may_run_at_once)
        check_start(self._first)
        self._whole = needed([*unseen, *self._own], self._scope, self._may_run)

    def _compile(self, sources: Files) -> Modules:
        return compile_modules(sources, within(STDLIB, as_files(self._stdlib)))

    def _may_run(self, importer: str, imported: str) -> bool:
        """Whether a page may come to this import inside a function."""
        if importer not in self._stdlib:
            return True
        if imported.startswith("encodings."):  # the library's tables name every codec there is
            return False
        return not any(
            _is_within(imported, name) and not _is_within(importer, name)
            for name in self._exceptions["never_reached"]
        )

    def _may_run_at_once(self, importer: str, imported: str) -> bool:
        """Whether it may do so before the late code has come."""
        waits = _is_late(imported) or any(_is_within(imported, n) for n in self._exceptions["late"])
        return self._may_run(importer, imported) and not waits

    def _files(self, modules: Modules) -> Files:
        library = {name: module for name, module in modules.items() if name in self._stdlib}
        others = as_files(_without(modules, library))
        return within(STDLIB, as_files(library)) | within(SITE_PACKAGES, others)

    def stdlib(self) -> Files:
        """The standard library that the start needs."""
        return self._files(_without(self._first, self._own))

    def game(self) -> Files:
        """The game's code that the start needs."""
        return self._files(_without(self._first, self._stdlib))

    def late(self) -> Files:
        """The late code: all the game's other modules, with the standard library that it needs."""
        return self._files(_without(self._whole, self._first))

    def gettext(self) -> Files:
        """What reads a catalogue, beyond `stdlib`."""
        return self._files(_without(needed(["gettext"], self._stdlib), self._first))

    def installer(self) -> Files:
        """micropip, and what it and the wheels need beyond `stdlib` and `late`."""
        installed = {name: one for own in self._wheels.values() for name, one in own.items()}
        packages = self._micropip | installed
        roots = [*self._exceptions["unseen_in_an_install"], *packages]
        found = needed(roots, self._stdlib | packages, self._may_run)
        return self._files(_without(found, self._whole | installed))

    def wheels(self) -> Files:
        return {
            f"{wheel.name}-{wheel.version}-py3-none-any.whl": _compiled_wheel(wheel, modules)
            for wheel, modules in self._wheels.items()
        }

    def warm_up(self) -> bytes:
        """The script that a snapshot is made after: the part of the start that needs no page."""
        pure = [name for name in needed(FIRST_IMPORTS, self._scope) if not self._needs_page(name)]
        return WARM_UP.format(modules=pure).encode()

    def _needs_page(self, name: str) -> bool:
        reached = needed([name], self._own)
        names = [name, *(other for module in reached.values() for other in module.imports)]
        return any(_is_within(other, browser) for other in names for browser in NEED_A_PAGE)


def check_start(start: Modules) -> None:
    """Refuse a start in which a module could not be imported without the late code."""
    for name, module in start.items():
        for imported in module.imports:
            if _is_late(imported) and not _is_late(name):
                raise BuildError(
                    f"{name} is part of the start, but imports {imported} at its top."
                    " Import it in a function, after `await late.loaded()`,"
                    " or take its package out of game/late.py."
                )


def _is_late(module: str) -> bool:
    return any(_is_within(module, package) for package in late.PACKAGES)


def _without(modules: Modules, others: Modules) -> Modules:
    return {name: module for name, module in modules.items() if name not in others}


def _is_within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")


def _game_sources() -> Files:
    sources = read_sources(Path(game.__file__).parent, "**/*.py")
    shipped = {
        name: text for name, text in sources.items() if not name.startswith(("site/", "data/"))
    }
    return within("game", shipped)


def _pyscript_sources() -> Files:
    root = "src/stdlib/"
    files = PYSCRIPT.files().items()
    return {name.removeprefix(root): text for name, text in files if name.startswith(root)}


def _compiled_wheel(wheel: Wheel, modules: Modules) -> bytes:
    """The wheel with bytecode for source, since compiling in the page would freeze it."""
    files = {name: data for name, data in wheel.files().items() if not name.endswith(".py")}
    files |= as_files(modules)
    record = next(name for name in files if name.endswith("/RECORD"))
    del files[record]
    rows = [f"{name},sha256={_wheel_hash(data)},{len(data)}\n" for name, data in files.items()]
    return zipped(files | {record: "".join([*rows, f"{record},,\n"]).encode()})


def _wheel_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
