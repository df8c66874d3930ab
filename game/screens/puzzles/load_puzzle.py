"""Makes the screen of a puzzle, for a route or again after a reload."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.errors import Refused
from game.rules.setup import new_id
from game.screens.puzzles.daily import Daily, DiaryPage, OldDaily, day_to_play
from game.screens.puzzles.dates import Dates, today
from game.screens.puzzles.fill_screen import Filling, Words
from game.screens.puzzles.mistakes import next_mistake, set_again
from game.screens.puzzles.screen import Frame, PuzzleScreen
from game.screens.puzzles.wording import puzzle_title
from game.screens.routes import ScreenRoute, ToDay, ToMistake, ToPractice, ToPuzzles, ToScreen
from game.screens.scene import Action
from game.screens.screen import Screen
from game.screens.tasks import in_slices
from game.storage.daily import FIRST_DAY, Diary
from game.storage.fields import reading_stored
from game.storage.lists.own_lists import OwnLists
from game.storage.mistakes import Mistake
from game.storage.stores import Fields, Storage
from game.study.daily_puzzle import making_daily, making_old_daily
from game.study.fill_maker import making_fill
from game.study.puzzles import DIFFICULTIES, Difficulty
from game.text import say
from game.words.meanings import FetchFile


class PuzzleLoader(NamedTuple):
    """All that the puzzles use of the device."""

    storage: Storage
    lists: OwnLists
    written: Dates
    fetch: FetchFile

    async def opened(self, route: ScreenRoute, language: str) -> Screen:
        """The puzzle that a route names. Raises PlayerError, which says what is lacking."""
        match route:
            case ToPractice(difficulty):
                return await self._practice(language, difficulty, new_id())
            case ToScreen.DAILY:
                return await self._daily(language, day_to_play(Diary(self.storage, language)))
            case ToDay(day):
                return await self._daily(language, day or today())
            case ToScreen.MISTAKES:
                return await next_mistake(self.storage, self.lists)
            case ToMistake(after):
                return await next_mistake(self.storage, self.lists, after)
        raise LookupError(f"{route} is no puzzle")

    async def reopened(self, place: Fields) -> Screen | None:
        """The puzzle that gave this `Screen.place`. Raises Damaged if it cannot be read."""
        screen: Filling | PuzzleScreen | None = None
        match place:
            case {"screen": "daily", "language": str(language), "day": str(text)}:
                with reading_stored():
                    day = date.fromisoformat(text)
                screen = await self._daily(language, day)
            case {"screen": "practice", "language": str(language), "seed": str(seed)}:
                with reading_stored():
                    difficulty = DIFFICULTIES[DIFFICULTIES.index(place["difficulty"])]
                screen = await self._practice(language, difficulty, seed)
            case {"screen": "mistake", "mistake": entry}:
                screen = await set_again(Mistake.parse(entry), self.storage, self.lists)
        if screen:
            with reading_stored():
                screen.restore(place)
        return screen

    async def _words(self, language: str) -> Words:
        return Words(
            await self.lists.bundled(language), await self.lists.wide(language), self.fetch
        )

    async def _practice(self, language: str, difficulty: Difficulty, seed: str) -> Filling:
        def ways_on() -> tuple[Action, ...]:
            another = Action(say("Next puzzle"), ToPractice(difficulty), primary=True)
            return Action(say("More puzzles"), ToPuzzles(difficulty)), another

        words = await self._words(language)
        puzzle = await in_slices(making_fill(difficulty, seed, words.lexicon, words.wide))
        place = {"screen": "practice", "language": language, "difficulty": difficulty, "seed": seed}
        return Filling(puzzle, words, Frame(partial(puzzle_title, difficulty), ways_on, place))

    async def _daily(self, language: str, day: date) -> Daily | OldDaily:
        diary = Diary(self.storage, language)
        page, stored = DiaryPage(diary, day, self.written), diary.day(day)
        if stored.result == "new" and not min(FIRST_DAY, today()) <= day <= today():
            raise Refused(say("There is no puzzle for that day yet."))
        if stored.is_find:
            lexicon = await self.lists.bundled(language)
            return OldDaily(page, await in_slices(making_old_daily(day, lexicon)), lexicon)
        words = await self._words(language)
        puzzle = diary.puzzle(day) or await in_slices(making_daily(day, words.lexicon, words.wide))
        return Daily(page, puzzle, words)
