"""Keeps the mistakes that a review finds, so that they come back as puzzles."""

from game.errors import Refused
from game.screens.tasks import in_slices
from game.storage.games.library import Library
from game.storage.mistakes import Mistake, Mistakes
from game.storage.stores import Storage
from game.study.mistake_puzzles import collecting
from game.study.review import Review


async def keep_review(storage: Storage, key: str, review: Review) -> bool:
    """Keep the mistakes of those who played here, and say whether any of them is unsolved."""
    game = review.start
    if game.setup.watched:
        return False  # they are someone else's
    if not game.has_its_words:
        return False  # judged by other words, they may have been no mistakes
    seats = [seat for seat, player in enumerate(game.setup.players) if not player.level]
    if (own := _own_seat(storage, key)) is not None:
        seats = [own]
    chances = await in_slices(collecting(review, seats))
    found = [Mistake(kind, squares, position.to_record()) for kind, squares, position in chances]
    mistakes = Mistakes(storage)
    if found:
        mistakes.add(found)
    return not set(found).isdisjoint(mistakes.waiting())


def _own_seat(storage: Storage, key: str) -> int | None:
    """In a game by link, the seat of this device."""
    try:
        return Library(storage).read(key).seat
    except Refused:
        return None
