"""The moments of a finished game that are worth a second look. Each is the number of a move."""

from collections.abc import Collection

from game.rules.state import Seat
from game.study.review import Kind, Review
from game.words.child_words import for_children

_REGRETS: tuple[Kind, ...] = ("let through", "wrong claim", "missed")  # the sorest first


def best_find(review: Review, seats: Collection[Seat], challenges: list[int]) -> int | None:
    """The players' best challenge, or else their first right claim that no hint gave."""
    found = (move for move, _ in review.noted("found", seats) if review.moments[move - 1].judged)
    return next(iter(challenges), next(found, None))


def one_that_got_away(review: Review, seats: Collection[Seat]) -> int | None:
    """The word that the players would most regret missing, or else a claim that they missed."""
    plain = for_children(review.start.word_list)
    for kind in _REGRETS:
        if kind == "wrong claim" and len(seats) > 1:  # its word was found, by the other of them
            continue
        words = {n: note.proof.word if note.proof else "" for n, note in review.noted(kind, seats)}
        if words:
            return max(words, key=lambda move: (words[move] in plain, len(words[move])))
    return None
