"""The words of a preview, as buttons that are pressed while their word is in the list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.word_lists.corrections import WordRow
from game.text.rich import as_written
from game.ui.kit.dom import el

if TYPE_CHECKING:
    from js import HTMLElement


def word_buttons(rows: list[WordRow]) -> HTMLElement:
    """Each row's entry, if it has one, and then its words."""
    return el("div.word-rows", *map(_row, rows), translate="no")


def _row(row: WordRow) -> HTMLElement:
    buttons = [
        el(
            "button",
            as_written(word),
            type="button",
            data_choice=word,
            aria_pressed=str(on).lower(),
        )
        for word, on in row.words.items()
    ]
    entry = [el("p", row.entry)] if row.entry else []
    return el("div", *entry, *buttons, role="group", aria_label=row.entry or None, dir="auto")
