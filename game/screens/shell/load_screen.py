"""Opens the tutorial, a review or a puzzle. Each is imported on first use, and never sooner."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from game.errors import Refused
from game.screens.routes import ScreenRoute, ToReview, ToScreen
from game.screens.screen import Screen
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.storage.bookmarks import bookmark
from game.storage.fields import reading_stored
from game.storage.stores import Damaged, Fields
from game.text import say
from game.words.languages import ENGLISH, language_of
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked

if TYPE_CHECKING:
    from game.screens.puzzles.load_puzzle import PuzzleLoader
    from game.screens.review.replay import Replay

    Puzzles: TypeAlias = Callable[[], Awaitable[PuzzleLoader]]


async def opened(route: ScreenRoute, session: Session, puzzles: Puzzles) -> Screen:
    """The screen that a route names. Raises PlayerError, which says what is lacking."""
    match route:
        case ToScreen.TUTORIAL:
            number = bookmark(session.storage, "tutorial").get("lesson")
            lexicon = await session.usual_words()
            return await _tutorial(session, lexicon, number if isinstance(number, int) else 0)
        case ToReview(key):
            return await _review(session, key)
    return await (await puzzles()).opened(route, session.settings.words_in)


async def reopened(place: Fields, session: Session, puzzles: Puzzles) -> Screen | None:
    """The screen that gave this `Screen.place`, as it stood. None, if that is damaged."""
    with suppress(Damaged):
        with reading_stored():
            language_of(place.get("language", ENGLISH))  # to tell damage from a list that is late
        match place:
            case {"screen": "tutorial", "language": str(language), "lesson": int(number)}:
                return await _tutorial(session, await session.lists.bundled(language), number)
            case {"screen": "review", "key": str(key), "move": int() | None as move}:
                review = await _review(session, key)
                if move is not None:
                    review.go(move)
                return review
        return await (await puzzles()).reopened(place)
    return None


async def _tutorial(session: Session, lexicon: Lexicon, number: int) -> Screen:
    from game.screens.tutorial.tutor import Tutorial
    from game.study.lesson_boards import BOARDS

    if lexicon.language not in BOARDS:
        lexicon = Lexicon.bundled()
    await in_slices(removing_blocked(lexicon))  # now, so that no tap has to wait for it
    return Tutorial(BOARDS[lexicon.language], lexicon, session.lists.wide, number)


async def _review(session: Session, key: str) -> Replay:
    from game.screens.review.replay import Replay

    await asyncio.sleep(0)  # together, these imports would hold up a tap
    from game.screens.review.reviewer import Reviewer

    table = session.table if key == session.table.key else await session.loader.load(key)
    game = table.game
    if game.setup.clock and not game.over:  # the clock would stand while the board is studied
        raise Refused(say("A game with a clock can be replayed once it is over."))
    if not game.over:
        return Replay(game, key)
    if not game.has_its_words:
        other = say("This game began with another word list, so the review may disagree with it.")
        session.notices.notify(other)
    return Reviewer(table, session.storage)
