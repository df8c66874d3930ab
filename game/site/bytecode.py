"""Python modules compiled for the browser, and which of them a program needs."""

import json
import marshal
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from game.site.cache import Files, digest, recall, store, within
from game.site.node import job_files, run_job


@dataclass(frozen=True)
class Module:
    path: str
    code: bytes
    """Empty for a module that is built into the interpreter."""
    imports: tuple[str, ...]
    inner_imports: tuple[str, ...]
    """Those inside functions, and codecs that are named anywhere."""


Modules = dict[str, Module]
"""By dotted name."""


def compile_modules(sources: Files, stdlib: Files | None = None) -> Modules:
    """Compile the .py files among `sources`. A compiled `stdlib` only makes that quicker."""
    compiler = {"": digest(job_files("compile_sources")).encode()}
    sources = {path: text for path, text in sources.items() if path.endswith(".py")}
    done = {
        path: recall("bytecode", compiler | {path: text}) or {} for path, text in sources.items()
    }
    if new := {path: text for path, text in sources.items() if not done[path]}:
        output = run_job("compile_sources", within("sources", new) | (stdlib or {}))
        for path, result in marshal.loads(output).items():
            store("bytecode", compiler | {path: sources[path]}, result)
            done[path] = result
    return {_dotted(path): _module(path, result) for path, result in done.items()}


def _dotted(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _module(path: str, result: Files) -> Module:
    found = json.loads(result["imports"])
    return Module(
        f"{path}c",
        result["code"],
        tuple(name for name, at_top in found if at_top),
        tuple(name for name, at_top in found if not at_top),
    )


def as_files(modules: Modules) -> Files:
    return {module.path: module.code for module in modules.values() if module.code}


def needed(
    roots: Iterable[str], modules: Modules, follow_inner: Callable[[str, str], bool] | None = None
) -> Modules:
    """What importing `roots` imports, each module after those that it depends on.

    `follow_inner(importer, imported)` picks the imports inside functions that count too.
    """
    seen: set[str] = set()

    def visit(name: str) -> Iterator[str]:
        if name in seen:
            return
        seen.add(name)
        yield from visit(name.rpartition(".")[0])
        if module := modules.get(name):
            for other in module.imports:
                yield from visit(other)
            yield name
            for other in module.inner_imports:
                if follow_inner and follow_inner(name, other):
                    yield from visit(other)

    return {name: modules[name] for root in roots for name in visit(root)}
