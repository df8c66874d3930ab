"""The dialog that says what a word means."""

from game.screens.tasks import spawn
from game.ui.app import App
from game.ui.assets import fetch_asset
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Node, el
from game.words.meanings import Entry, look_up, shard_name

_NO_ENTRY = (
    "The dictionary has no entry for {word}. It holds English nouns, verbs, adjectives and adverbs,"
    " and lacks small words such as “with” as well as many new or rare ones."
)


def show(app: App, word: str) -> None:
    """Open the dialog at once, and fill it when the word's part of the dictionary has come."""
    dialog = Dialog(word, "meaning")
    dialog.node.querySelector("h2").translate = False
    content = el("div.entries", aria_live="polite")
    dialog.body.append(content)
    dialog.open()
    _look(dialog, content, word)


def _look(dialog: Dialog, content: Node, word: str) -> None:
    content.replaceChildren(el("p.note", "Looking it up…"))
    dialog.body.focus()
    spawn(_fill(dialog, content, word))


async def _fill(dialog: Dialog, content: Node, word: str) -> None:
    try:
        entries = look_up(word, await fetch_asset(f"meanings/{shard_name(word)}"))
    except (OSError, ValueError) as error:
        if dialog.node.open:
            retry = dialog.button("Try again", lambda: _look(dialog, content, word))
            content.replaceChildren(el("p.problem", str(error)), retry)
            retry.focus()
        return
    if entries:
        credit = el("p.note", "English meanings from WordNet 3.1, by Princeton University.")
        content.replaceChildren(*[_section(word, entry) for entry in entries], credit)
    else:
        content.replaceChildren(el("p", _NO_ENTRY.format(word=word)))


def _section(word: str, entry: Entry) -> Node:
    origin = [] if entry.stem == word else [", from ", el("b", entry.stem, translate="no")]
    senses = el("ol", *[el("li", sense) for sense in entry.senses])
    return el("div", el("h3", entry.part, *origin), senses)
