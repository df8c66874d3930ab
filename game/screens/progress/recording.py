"""Keeps a game's result in step with the game. It loads when a game ends, and no sooner."""

import asyncio
from collections.abc import Callable, Sequence

from game.errors import Refused
from game.screens.progress.matching import next_level_line
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.storage.results import Results
from game.study.rating import ratings
from game.study.results import Result, winning_words
from game.text import say, sentences

_AFTER_THE_END = 2  # seconds: the end's own motion comes first


async def follow_ending(session: Session, key: str, tell: Callable[[str], None]) -> None:
    """A saved game has ended, or its ending was undone. ``tell`` shows the new rating."""
    if result := Results(session.storage).follow(key):
        if not result.studied and any(side.level for side in result.sides):
            results = await in_slices(Results(session.storage).gathering())
            if session.table.key == key and results[-1:] == [result] and not result.reset:
                tell(_news(results))
        await asyncio.sleep(_AFTER_THE_END)
        await study(session, result)


def _news(results: Sequence[Result]) -> str:
    """What the latest game, which was against the computer, has changed."""
    result = results[-1]
    name = min(result.sides, key=lambda side: side.level or 0).name
    before, after = ratings(results[:-1], name)[-1], ratings(results, name)[-1]
    if result.helped:
        rating = say("An assisted game does not move your rating.")
    elif after > before:
        rating = say("Your rating rises to {rating}.", rating=after)
    elif after < before:
        rating = say("Your rating falls to {rating}.", rating=after)
    else:
        rating = say("Your rating stays at {rating}.", rating=after)
    return sentences(rating, next_level_line(results, name) if result.matched else "")


async def keep_result(session: Session, key: str) -> None:
    """Take all that progress needs from a game that is about to be deleted."""
    for result in await in_slices(Results(session.storage).gathering()):
        if result.key == key:
            await study(session, result)


async def study(session: Session, result: Result) -> None:
    """Add accuracy and winning words to a result, if its game and that game's words are here."""
    from game.study.review import reviewing

    if result.studied:
        return
    try:
        game = (await session.loader.load(result.key)).game
    except Refused:
        return
    if game.over and game.has_its_words:
        review = await in_slices(reviewing(game))
        one, other = (
            side._replace(accuracy=review.accuracy(seat), words=winning_words(game, seat))
            if side.counted and side.level is None
            else side
            for seat, side in enumerate(result.sides)
        )
        Results(session.storage).add_study(result, (one, other))
