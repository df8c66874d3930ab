"""Compile each file under /sources for this Python, and note what it imports."""

import _imp
import ast
import json
import marshal
from collections.abc import Iterator
from encodings import aliases, normalize_encoding
from importlib.util import MAGIC_NUMBER
from pathlib import Path

UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = {
    *("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"),
    *("sys.platform == 'win32'", "sys.platform == 'darwin'", "os.name == 'nt'"),
}
CODECS = {name: name for name in aliases.aliases.values()} | aliases.aliases


def imports(node: ast.AST, package: list[str], top: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether it is imported at the top or in a function."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, top) for alias in names)
        case ast.ImportFrom(module, names, level):
            parent = package[: len(package) + 1 - level] if level else []
            base = ".".join([*parent, module] if module else parent)
            yield base, top
            yield from ((f"{base}.{alias.name}", top) for alias in names)
        case ast.Constant(str(text)) if text.isascii() and 3 < len(text) < 20:
            # Naming a codec imports it.
            name = normalize_encoding(text.lower())
            yield f"encodings.{CODECS.get(name, name)}", False
        case ast.Attribute(_, "strptime"):
            yield "_strptime", False
        case ast.If(ast.Name("PUT_OFF"), [statement]):
            yield from imports(statement, package, False)
        case ast.If(test, _, otherwise) if ast.unparse(test) in NEVER_TRUE:
            for child in otherwise:
                yield from imports(child, package, top)
        case _:
            top = top and not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for inner in ast.iter_child_nodes(node):
                yield from imports(inner, package, top)


def functions(tree: ast.Module) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    kinds = (ast.FunctionDef, ast.AsyncFunctionDef)
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def drop_annotations(tree: ast.Module) -> None:
    """Those of functions are slow to evaluate, and only `singledispatch` reads them."""
    for function in functions(tree):
        if not any(ast.unparse(each).endswith(".register") for each in function.decorator_list):
            function.returns = None
            for node in ast.iter_child_nodes(function.args):
                if isinstance(node, ast.arg):
                    node.annotation = None


def put_off_imports(tree: ast.Module) -> None:
    """Move each import that game/site/patches.py has marked into the functions that use it."""
    for node in list(tree.body):
        match node:
            case ast.If(ast.Name("PUT_OFF"), [ast.Import([alias]) | ast.ImportFrom(_, [alias])]):
                tree.body.remove(node)
                name = alias.asname or alias.name.partition(".")[0]
                for function in functions(tree):
                    inside = list(ast.walk(function))
                    uses = any(isinstance(each, ast.Name) and each.id == name for each in inside)
                    hides = any(isinstance(each, ast.arg) and each.arg == name for each in inside)
                    if uses and not hides:
                        function.body[:0] = node.body


def compiled(name: str, source: bytes) -> dict[str, bytes]:
    tree = ast.parse(source, name)
    found = dict.fromkeys(imports(tree, name.split("/")[:-1]))
    if b"PUT_OFF" in source or name.startswith(("game/", "pyodide/")):
        drop_annotations(tree)
    put_off_imports(tree)
    # Without docstrings and asserts, a fifth smaller.
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    built_in = _imp.is_frozen(name.removesuffix(".py").replace("/", "."))
    return {
        "code": b"" if built_in else UNCHECKED_HEADER + marshal.dumps(code),
        "imports": json.dumps(list(found)).encode(),
    }


if __name__ == "__main__":
    root = Path("/sources")
    sources = {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*.py")}
    results = {name: compiled(name, source) for name, source in sources.items()}
    Path("/output").write_bytes(marshal.dumps(results, 2))
