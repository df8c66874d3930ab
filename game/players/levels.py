"""What the computer's levels are called. The start imports this, so it holds nothing else."""

from game.text import later, say

_NAMES = (later("Beginner"), later("Casual"), later("Keen"), later("Expert"), later("Master"))
_DESCRIPTIONS = (
    later("Knows short, everyday words and overlooks a lot."),
    later("Spots the easy claims, but misses some."),
    later("Knows most words that you do, and checks before it writes."),
    later("Has a large vocabulary and misses very little."),
    later("Knows every word, plans ahead and sets traps."),
)


def level_name(level: float) -> str:
    """The name of a whole level, or the number of one in between."""
    whole, tenth = divmod(round(level * 10), 10)
    if tenth:
        return say("Level {whole}.{tenth}", whole=whole, tenth=tenth)
    return _NAMES[whole - 1]()


def level_description(level: float) -> str:
    """How the nearest named level plays."""
    return _DESCRIPTIONS[int(level + 0.5) - 1]()
