"""Every message is whole and extracted, and every catalogue holds just those messages."""

import ast
import re
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog

from game.site.catalogues import compile_po
from game.text import say, say_count, say_in, use
from game.words.languages import languages
from tools.messages import catalogues, worksheet
from tools.messages.catalogues import LOCALES, english, key, messages
from tools.messages.template import ROOT, sources, template

TEMPLATE = template()
LITERALS = {"say": 1, "later": 1, "say_in": 2, "say_count": 2}  # how many arguments come first
TREES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in sources()
}


def is_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in LITERALS


CALLS = [
    (f"{name}:{node.lineno}", node)
    for name, tree in TREES.items()
    for node in ast.walk(tree)
    if is_message(node)
]


def literals(call):
    return [getattr(argument, "value", None) for argument in call.args[: LITERALS[call.func.id]]]


def test_every_message_is_a_literal_that_babel_finds():
    extracted = {key(message) for message in messages(TEMPLATE)}
    extracted |= {each[:2] for each in extracted}  # a singular may also be said by itself
    missed = [
        place
        for place, call in CALLS
        if (*([] if call.func.id == "say_in" else [""]), *literals(call)) not in extracted
    ]
    assert len(CALLS) > 100
    assert missed == []


def test_fields_are_plain_names_and_each_is_given():
    wrong = []
    for place, call in CALLS:
        fields = set(re.findall(r"\{(.*?)\}", " ".join(map(str, literals(call)))))
        given = {keyword.arg for keyword in call.keywords}
        lacking = fields - given - ({"count"} if call.func.id == "say_count" else set())
        if not all(map(str.isidentifier, fields)) or (
            call.func.id != "later" and None not in given and (lacking or given - fields)
        ):
            wrong.append(place)
    assert wrong == []


def run_at_import(node):
    yield node
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", ())]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from run_at_import(child)


def test_nothing_is_said_at_import_time():
    early = [
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        for node in run_at_import(tree)
        if is_message(node) and node.func.id != "later"
    ]
    assert early == []


def test_no_message_is_glued_to_other_text_or_reshaped():
    def parts(node):
        match node:
            case ast.BinOp(left, ast.Add(), right):
                return left, right
            case ast.FormattedValue(value) | ast.Attribute(value):
                return (value,)
        return ()

    glued = [
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if any(map(is_message, parts(node)))
    ]
    assert glued == []


def test_each_message_has_a_number_and_a_line_of_its_own():
    assert len({worksheet.number(message) for message in messages(TEMPLATE)}) == len(TEMPLATE)
    texts = [text for message in messages(TEMPLATE) for text in english(message)]
    assert [text for text in texts if text != text.strip() or re.search("[|~]", text)] == []


def test_no_catalogue_has_a_missing_stale_fuzzy_or_misfilled_message():
    """To mend this, see docs/languages.md."""
    faults = [
        f"{path.name}: {fault}"
        for path in LOCALES.glob("*.po")
        for fault in catalogues.faults(catalogues.read(path), TEMPLATE)
    ]
    assert faults == []
    assert {path.stem for path in LOCALES.glob("*.po")} <= set(languages())


def small_template():
    source, place = Catalog(), [("game/a.py", 1)]
    source.add("{name} to play?", locations=place)
    source.add(("{count} move", "{count} moves"), locations=place)
    source.add(",", context="between thousands", locations=place)
    return source


def answered(code, folder, *answers):
    """The catalogue's file after a translator has answered, and what was refused."""
    path = folder / f"{code}.po"
    catalogue = catalogues.updated(catalogues.read(path), small_template())
    numbers = [line[:6] for line in worksheet.lines(messages(catalogue)) if line[0] != "#"]
    lines = map(" ".join, zip(numbers, answers, strict=True))
    refused = worksheet.merge(catalogue, "\n".join(lines))
    catalogues.write(path, catalogue)
    return path, refused


FRENCH = ("C'est à {name} ?", "{count} coup | {count} coups", "~")


def spoken(path, *counts):
    use(path.stem, GNUTranslations(BytesIO(compile_po(path.read_text("utf-8"), path.name))))
    try:
        moves = [say_count("{count} move", "{count} moves", count) for count in counts]
        return say("{name} to play?", name="Zoé"), say_in("between thousands", ","), *moves
    finally:
        use()


def test_answers_reach_the_page_typeset_and_with_the_languages_own_plurals(tmp_path):
    path, refused = answered("fr", tmp_path, *FRENCH)
    assert refused == list(catalogues.faults(catalogues.read(path), small_template())) == []
    said = ("C’est à Zoé\xa0?", "\xa0", "0 coup", "2 coups")
    assert spoken(path, 0, 2) == said
    forms = "{count} ruch | {count} ruchy | {count} ruchów"
    path, _ = answered("pl", tmp_path, "{name}?", forms, ".  [between thousands]")
    assert spoken(path, 1, 22, 5)[1:] == (".", "1 ruch", "22 ruchy", "5 ruchów")


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ("À {nom}", FRENCH[1], "fields"),
        ("À toi", FRENCH[1], "fields"),
        ("À {name} {", FRENCH[1], "brace"),
        (FRENCH[0], "{count} coups", "2 form"),
        (FRENCH[0], "un coup | {count} coups", "fields"),
        ("", FRENCH[1], "not translated"),
    ],
)
def test_a_wrong_answer_is_refused_and_the_others_are_kept(tmp_path, first, second, why):
    path, (refusal,) = answered("fr", tmp_path, first, second, "~")
    assert why in refusal
    (fault,) = catalogues.faults(catalogues.read(path), small_template())
    assert fault.endswith("is not translated")


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ('msgid "{name} to play?"', 'msgid "{name} plays"', ["is missing", "is stale"]),
        ("{count} moves", "{count} turns", ["is missing", "is stale"]),
        ('msgid "{name}', '#, fuzzy\nmsgid "{name}', ["is fuzzy"]),
        ("à {name}", "à {nom}", ["needs the fields ['name'], and no others"]),
    ],
)
def test_a_catalogue_that_is_out_of_step_is_found_out(tmp_path, old, new, faults):
    path, _ = answered("fr", tmp_path, *FRENCH)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    found = catalogues.faults(catalogues.read(path), small_template())
    assert [fault.partition("” ")[2] for fault in found] == faults
