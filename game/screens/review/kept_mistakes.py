"""Keeps the mistakes that a review finds, so that they come back as puzzles."""

from collections.abc import Collection

from game.rules.state import Seat
from game.screens.tasks import in_slices
from game.storage.mistakes import Mistake, Mistakes
from game.storage.stores import Storage
from game.study.mistake_puzzles import collecting
from game.study.review import Review


async def keep_review(storage: Storage, seats: Collection[Seat], review: Review) -> bool:
    """Keep the mistakes of these players, and say whether any of them is unsolved."""
    game = review.start
    if not game.has_its_words:
        return False  # judged by other words, they may have been no mistakes
    chances = await in_slices(collecting(review, seats))
    found = [Mistake(kind, squares, position.to_record()) for kind, squares, position in chances]
    mistakes = Mistakes(storage)
    if found:
        mistakes.add(found)
    return not set(found).isdisjoint(mistakes.waiting())
