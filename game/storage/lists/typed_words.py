"""The words that are being typed into Word lists, kept until they become a list."""

from game.storage.stores import Storage, load, save

NAME = "typed-words"
LONGEST = 100_000  # characters. More than that was pasted, and would crowd out the saved games
_VERSION = 1


def read(storage: Storage) -> str:
    """The text that was typed last."""
    text = load(storage, NAME, _VERSION).get("text")
    return text if isinstance(text, str) else ""


def write(storage: Storage, text: str) -> None:
    """Keep the text, unless it is too long."""
    if len(text) <= LONGEST:
        save(storage, NAME, _VERSION, {"text": text})
