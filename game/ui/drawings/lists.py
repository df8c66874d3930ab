"""Lists of moves, rules and words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import HTMLElement

from game.rules.game import Game
from game.screens.menus.move_list import move_rows
from game.screens.tasks import in_slices, spawn
from game.text.rich import as_written
from game.ui.kit.dom import el
from game.ui.kit.words import text_nodes
from game.work import Work

if TYPE_CHECKING:
    from game.screens.menus.how_to_play import Step
    from game.screens.word_lists.corrections import WordRow


def move_list(game: Game) -> HTMLElement:
    """The moves, newest first. A long list fills in slices, while the dialog is open."""
    moves = el("ol.moves", reversed=True)

    def listing() -> Work[None]:
        for number, seat, text, score in move_rows(game):
            if not moves.isConnected:
                return
            parts = [el("span", *text_nodes(text)), *([el("b", score)] if score else [])]
            moves.append(el("li", *parts, data_seat=seat, value=number))
            yield

    spawn(in_slices(listing()))
    return moves


def step_list(steps: list[Step]) -> HTMLElement:
    return el("ol.steps", *map(_step, steps))


def _step(step: Step) -> HTMLElement:
    item = el("li", el("h3", step.title), el("p", step.text))
    if step.picture:
        squares = [_square(mark, seat=place % 2) for place, mark in enumerate(step.picture)]
        picture = el("div.picture", *squares, aria_hidden="true", translate="no")
        item.append(picture, el("p.note", step.caption))
    return item


def _square(mark: str, seat: int) -> HTMLElement:
    if mark.islower():
        return el("span.pencil", mark.upper())
    if mark == "#":
        return el("span.wall", data_seat=0)
    return el("span", mark.strip("."), data_seat=seat)


def sense_list(senses: tuple[str, ...]) -> HTMLElement:
    """The senses are in English, whatever the page's language."""
    return el("ol", *[el("li", sense) for sense in senses], lang="en")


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
