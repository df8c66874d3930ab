"""The label that says why a game is a copy. It is stored as a code, and shown as a message."""

from game.text import say, say_in

TWO_TABS = "tabs"
UNREADABLE = "unreadable"
DIFFERENT = "different"
_DIFFERS = "differs "  # and a move's number, as earlier releases stored it


def label_text(label: str) -> str:
    """A label, for a player."""
    if label == TWO_TABS:
        return say("Copy: played on in two tabs")
    if label == UNREADABLE:
        return say("Copy: its first save cannot be read")
    if label.startswith(_DIFFERS):
        return say("Copy: differs from move {number}", number=label.removeprefix(_DIFFERS))
    return label and say_in("a second game", "Copy")


def from_english(label: str) -> str:
    """The code for a label as the first version of a save stored it."""
    return {
        "Copy: played on in two tabs": TWO_TABS,
        "Copy: its first save cannot be read": UNREADABLE,
    }.get(label, label.replace("Copy: differs from move ", _DIFFERS))
