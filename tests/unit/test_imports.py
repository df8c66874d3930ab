"""Imports point one way, with no circle."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAYERS = [
    *("resources", "late", "work", "changes", "dice", "errors", "text", "words", "rules"),
    *("players", "study", "table", "storage", "online", "screens", "ui", "site"),
]
FORWARDERS = {"game"}
BROWSER = {"js", "micropip", "pyodide", "pyodide_js", "pyscript", "site_files"}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(ROOT.glob("game/**/*.py"))
}


def layer_of(module):
    return module.split(".")[1]


def imports(module):
    """Every module that it imports, late or only for types."""
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in MODULES else node.module


GRAPH = {module: set(imports(module)) for module in MODULES.keys() - FORWARDERS}
SHIPPED = [module for module in GRAPH if layer_of(module) != "site"]


def test_every_part_has_a_layer():
    assert set(map(layer_of, GRAPH)) == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_only_those_before_it(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    wrong = [
        f"{module} imports {name}"
        for module in GRAPH
        for name in GRAPH[module]
        if layer_of(module) == layer and name.split(".")[0] in ("game", "bench", "tests", "tools")
        if name not in GRAPH or layer_of(name) not in allowed
    ]
    assert not wrong


def test_no_modules_import_each_other_in_a_circle():
    assert set(TopologicalSorter(GRAPH).static_order()) >= set(GRAPH)


def test_only_the_views_touch_the_browser():
    touching = [m for m in SHIPPED if BROWSER & {name.split(".")[0] for name in GRAPH[m]}]
    assert set(map(layer_of, touching)) == {"ui"}
