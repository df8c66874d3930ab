"""No text reaches a player but through the catalogue."""

import ast
import re
from calendar import month_name
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from gettext import GNUTranslations
from io import BytesIO

import pytest

from game import Game
from game.screens.wording.names import _shown_players
from game.text import say, use
from tests.unit import pseudo
from tests.unit.random_player import wandering
from tools.messages.template import KEYWORDS, sources

CODES = {
    "kind",
    "style",
    "icon",
    "direction",
    "does",
    "state",
    "grade",
    "key",
    "leading",
    "face",
}  # fields that are for the views, not the player


@pytest.fixture(autouse=True)
def _pseudo_language():
    # Under English's code, so that the games keep their English words.
    use("en", GNUTranslations(BytesIO(pseudo.compiled())))
    _shown_players.cache_clear()  # it tells languages apart by their codes
    yield
    use()
    _shown_players.cache_clear()


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, Game):
        return
    elif is_dataclass(value) or hasattr(value, "_fields"):
        names = [field.name for field in fields(value)] if is_dataclass(value) else value._fields
        yield from texts([getattr(value, name) for name in names if name not in CODES])
    elif isinstance(value, Mapping):
        yield from texts(list(value.values()))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts(item)


def test_english_shows_up_alone_or_inside_a_message():
    whole, glued = say("{name} wins", name="Zoë"), say("{name} wins", name="You")
    assert pseudo.leaks([whole, glued, "Pass", "D6 TENT"]) == {glued, "Pass"}


def test_no_screen_shows_text_that_missed_the_catalogue():
    seen = set()
    for seed in range(16):
        for page in wandering(seed):
            seen.update(texts([page.scene, page.toast, page.session.notices.banners]))
        page.close()
    assert len(seen) > 500
    browsers_month = re.compile("|".join(month_name[1:]))
    assert pseudo.leaks(browsers_month.sub("", text) for text in seen) == set()


def prose(node):
    """The strings that read as English, but for messages, docstrings and a programmer's errors."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():
            return
        case ast.Call(ast.Name("TypeError" | "AttributeError" | "RuntimeError")):
            return
        case ast.Call(ast.Name(name)) if name in KEYWORDS:
            children = node.keywords
        case ast.Constant(str(text)) if re.fullmatch(r"[A-Z][a-z]+[,:]? [a-z]+\b.*", text):
            yield text
            return
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from prose(child)


def test_the_code_holds_no_sentence_that_is_not_a_message():
    """This reaches the rare errors, which no random player meets."""
    found = {
        f"{path.name}: {text}"
        for path in sources()
        if path.name != "labels.py"  # it reads the sentences that the first release stored
        for text in prose(ast.parse(path.read_text(encoding="utf-8")))
    }
    assert found == set()
