"""Opens the tutorial, a review or a puzzle. Each is imported on first use, and never sooner."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from game.errors import Refused
from game.screens.routes import ScreenRoute, ToScreen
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

    Puzzles: TypeAlias = Callable[[], Awaitable[PuzzleLoader]]


async def opened(route: ScreenRoute, session: Session, puzzles: Puzzles) -> Screen:
    """The screen that a route names. Raises PlayerError, which says what is lacking."""
    match route:
        case ToScreen.TUTORIAL:
            number = bookmark(session.storage, "tutorial").get("lesson")
            lexicon = await session.usual_words()
            return await _tutorial(session, lexicon, number if isinstance(number, int) else 0)
        case ToScreen.REVIEW:
            return _review(session)
    return await (await puzzles()).opened(route, session.settings.words_in)


async def reopened(place: Fields, session: Session, puzzles: Puzzles) -> Screen | None:
    """The screen that gave this `Screen.place`, as it stood. None, if that is damaged."""
    with suppress(Damaged):
        with reading_stored():
            language_of(place.get("language", ENGLISH))  # to tell damage from a list that is late
        match place:
            case {"screen": "tutorial", "language": str(language), "lesson": int(number)}:
                return await _tutorial(session, await session.lists.bundled(language), number)
            case {"screen": "review", "move": int() | None as move} if session.table.game.over:
                return _review(session, move)
        return await (await puzzles()).reopened(place)
    return None


async def _tutorial(session: Session, lexicon: Lexicon, number: int) -> Screen:
    from game.screens.tutorial.tutor import Tutorial
    from game.study.lesson_boards import BOARDS

    if lexicon.language not in BOARDS:
        lexicon = Lexicon.bundled()
    await in_slices(removing_blocked(lexicon))  # now, so that no tap has to wait for it
    return Tutorial(BOARDS[lexicon.language], lexicon, session.lists.wide, number)


def _review(session: Session, move: int | None = None) -> Screen:
    from game.screens.review.reviewer import Reviewer

    if not session.table.game.over:
        raise Refused(say("The review opens when the game ends."))
    if not session.table.game.has_its_words:
        other = say("This game began with another word list, so the review may disagree with it.")
        session.notices.notify(other)
    review = Reviewer(session.table, session.storage)
    if move is not None:
        review.go(move)
    return review
