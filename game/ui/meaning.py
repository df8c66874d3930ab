"""The dialog that says what a word means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.errors import PlayerError
from game.screens.tasks import spawn
from game.text import say
from game.ui.assets import fetch_asset
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el
from game.words.meanings import Entry, look_up, shard_name

if TYPE_CHECKING:
    from js import HTMLElement


def show(word: str) -> None:
    """Open the dialog at once, and fill it when the word's part of the dictionary has come."""
    content = el("div.entries", aria_live="polite")
    dialog = Dialog(word, "meaning", content)
    dialog.heading.setAttribute("translate", "no")

    def look() -> None:
        content.replaceChildren(el("p.note", say("Looking it up…")))
        dialog.body.focus()
        spawn(fill())

    async def fill() -> None:
        try:
            entries = look_up(word, await fetch_asset(f"meanings/{shard_name(word)}"))
        except PlayerError as error:
            if dialog.node.open:
                retry = dialog.button(say("Try again"), look)
                content.replaceChildren(el("p.problem", str(error)), retry)
                retry.focus()
            return
        if entries:
            note = say("English meanings from WordNet 3.1, by Princeton University.")
        else:
            note = say(
                "The dictionary has no entry for {word}. It lacks the small words of grammar, and"
                " many new or rare ones.",
                word=word,
            )
        content.replaceChildren(*[_section(word, entry) for entry in entries], el("p.note", note))

    dialog.open()
    look()


def _section(word: str, entry: Entry) -> HTMLElement:
    part = entry.part_name
    heading = part if entry.stem == word else say("{part}, from {stem}", part=part, stem=entry.stem)
    senses = el("ol", *[el("li", sense) for sense in entry.senses], lang="en")
    return el("div", el("h3", heading), senses)
