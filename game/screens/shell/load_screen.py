"""Opens the tutorial, a review or a puzzle. Each is imported on first use, and never sooner."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.errors import Refused
from game.rules.setup import new_id
from game.screens.routes import ScreenRoute, ToDay, ToMistake, ToPractice, ToReview, ToScreen
from game.screens.screen import Screen
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.storage.stores import Fields
from game.text import say
from game.words.languages import ENGLISH, language_of
from game.words.vocabulary import screening

if TYPE_CHECKING:
    from game.screens.puzzles.screen import PuzzleScreen
    from game.screens.review.replay import Replay


async def opened(route: ScreenRoute, session: Session) -> Screen:
    """The screen that a route names. Raises PlayerError, which says what is lacking."""
    language = session.settings.words_in
    match route:
        case ToScreen.TUTORIAL:
            return await _tutorial(session, language, 0)
        case ToReview(key):
            return await _review(session, key)
        case ToPractice():
            return await _practice(session, language, route, new_id())
        case ToScreen.DAILY:
            return await _daily(session, language, None)
        case ToDay(day):
            return await _daily(session, language, day)
        case ToScreen.MISTAKES | ToMistake():
            from game.screens.puzzles.mistakes import next_mistake

            return await next_mistake(session, route.after if isinstance(route, ToMistake) else "")
    raise LookupError(f"{route} is a game, and no screen of its own")


async def reopened(place: Fields, session: Session) -> Screen | None:
    """The screen that gave this `Screen.place`, as it stood. None, if that is damaged or gone."""
    try:
        return await _reopened(place, session)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        return None


async def _reopened(place: Fields, session: Session) -> Screen | None:
    puzzle: PuzzleScreen | None = None
    language_of(place.get("language", ENGLISH))  # to tell damage from a list that will not load
    match place:
        case {"screen": "tutorial", "language": str(language), "lesson": int(number)}:
            return await _tutorial(session, language, number)
        case {"screen": "review", "key": str(key), "move": int() | None as move}:
            review = await _review(session, key)
            if move is not None:
                review.go(move)
            return review
        case {"screen": "daily", "language": str(language), "day": str(day)}:
            return await _daily(session, language, date.fromisoformat(day))
        case {"screen": "practice", "language": str(language), "seed": str(seed)}:
            from game.screens.puzzles.choices import chosen

            choice = chosen(place["kind"], place["difficulty"])
            puzzle = await _practice(session, language, choice, seed)
        case {"screen": "mistake", "mistake": entry}:
            from game.screens.puzzles.mistakes import set_again
            from game.storage.mistakes import Mistake

            puzzle = await set_again(Mistake.parse(entry), session)
    if puzzle:
        puzzle.restore(place)
    return puzzle


async def _tutorial(session: Session, language: str, number: int) -> Screen:
    from game.screens.tutorial.screen import Tutorial
    from game.study.lesson_boards import making_boards

    lexicon = await session.lists.bundled(language)
    await in_slices(screening(lexicon))  # now, so that no tap has to wait for it
    return Tutorial(await in_slices(making_boards(lexicon)), lexicon, number)


async def _review(session: Session, key: str) -> Replay:
    from game.screens.review.keeping import keep_review
    from game.screens.review.replay import Replay
    from game.screens.review.screen import Reviewer

    table = session.table if key == session.table.key else await session.loader.load(key)
    game = table.game
    if game.setup.clock and not game.over:  # the clock would stand while the board is studied
        raise Refused(say("A game with a clock can be replayed once it is over."))
    if not game.over:
        return Replay(game, key)
    if not game.has_its_words:
        other = say("This game began with another word list, so the review may disagree with it.")
        session.notices.notify(other)
    return Reviewer(table, partial(keep_review, session.storage))


async def _practice(session: Session, language: str, choice: ToPractice, seed: str) -> PuzzleScreen:
    from game.screens.puzzles.practice import practice

    return await practice(choice, seed, await session.lists.bundled(language))


async def _daily(session: Session, language: str, day: date | None) -> Screen:
    from game.screens.puzzles.daily import Daily, day_to_play
    from game.screens.puzzles.dates import today
    from game.storage.daily import FIRST_DAY, Diary, setting_daily

    day = day or day_to_play(Diary(session.storage, language))
    if day > today() or day < min(FIRST_DAY, today()):
        raise Refused(say("There is no puzzle for that day yet."))
    lexicon = await session.lists.bundled(language)
    return Daily(day, await in_slices(setting_daily(day, lexicon)), lexicon, session.storage)
