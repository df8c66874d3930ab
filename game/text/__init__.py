"""The message catalogue. Each sentence for a player is one whole message with named fields."""

from game.text.catalogue import (
    Message,
    language,
    later,
    listed,
    say,
    say_count,
    say_in,
    sentences,
    use,
)
from game.text.rich import Text, Word

__all__ = [
    "Message",
    "Text",
    "Word",
    "language",
    "later",
    "listed",
    "say",
    "say_count",
    "say_in",
    "sentences",
    "use",
]
