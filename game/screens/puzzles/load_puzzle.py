"""Makes the screen of a puzzle, for a route or again after a reload."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.errors import Refused, Unavailable
from game.rules.game import Game
from game.rules.record import parse_record
from game.rules.setup import new_id
from game.screens.puzzles import dates
from game.screens.puzzles.daily import Daily
from game.screens.puzzles.dates import Dates, today
from game.screens.puzzles.mistakes import OwnMistake
from game.screens.puzzles.practice import Practice
from game.screens.puzzles.puzzle_screen import PuzzleScreen, Words
from game.screens.puzzles.trap import TrapScreen
from game.screens.puzzles.wording import waiting_line
from game.screens.routes import ScreenRoute, ToDay, ToMistake, ToPractice, ToScreen, ToTrap
from game.screens.screen import Screen
from game.screens.stage.practice_game import as_practice, practice_game
from game.screens.stage.wide_words import WideWords
from game.screens.tasks import in_slices
from game.storage.bookmarks import bookmark
from game.storage.daily import DAY, FIRST_DAY, Diary
from game.storage.fields import reading_stored
from game.storage.link.trap import find_trap
from game.storage.lists.own_lists import OwnLists
from game.storage.mistakes import Mistake, Mistakes
from game.storage.stores import Damaged, Fields, Storage
from game.study.mistake_puzzles import posing
from game.study.puzzle_maker import making_daily, making_puzzle
from game.study.puzzles import DIFFICULTIES, Difficulty
from game.study.sent_traps import Trap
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
                left = await self._resumed(f"practice {language} {difficulty}")
                return left or await self._practice(language, difficulty, new_id())
            case ToScreen.DAILY:
                due_day = Diary(self.storage, language).to_play(dates.now())
                return await self._resumed_day(language, due_day)
            case ToDay(day, linked):
                return await self._resumed_day(linked or language, day or today())
            case ToTrap(trap):
                return await self._trap(trap)
            case ToScreen.MISTAKES:
                waiting = [mistake.entry for mistake in Mistakes(self.storage).waiting()]
                due = bookmark(self.storage, "mistake").get("mistake") in waiting
                return (due and await self._resumed("mistake")) or await self._next_mistake("")
            case ToMistake(after):
                return await self._next_mistake(after)
        raise LookupError(f"{route} is no puzzle")

    async def reopened(self, place: Fields) -> Screen | None:
        """The puzzle that gave this `Screen.place`. Raises Damaged if it cannot be read."""
        screen: PuzzleScreen | None = None
        match place:
            case {"screen": "daily", "language": str(language), "day": str(text)}:
                with reading_stored():
                    day = date.fromisoformat(text)
                screen = await self._daily(language, day)
            case {"screen": "practice", "language": str(language), "seed": str(seed)}:
                with reading_stored():
                    difficulty = DIFFICULTIES[DIFFICULTIES.index(place["difficulty"])]
                screen = await self._practice(language, difficulty, seed)
            case {"screen": "trap", "link": str(link)} if trap := find_trap(link):
                screen = await self._trap(trap)
            case {"screen": "mistake", "mistake": entry}:
                screen = await self._mistake(Mistake.parse(entry))
                if "answers" not in place:  # an earlier release left it, as another kind of puzzle
                    return screen
        if screen:
            with reading_stored():
                screen.restore(place)
        return screen

    async def _resumed(self, name: str) -> Screen | None:
        """The puzzle that was left under a bookmark, if it can still be set."""
        with suppress(Refused):
            return await self.reopened(bookmark(self.storage, name))
        return None

    async def _resumed_day(self, language: str, day: date) -> Daily:
        """The diary has the answers, so its bookmark adds only what was being typed."""
        screen, left = await self._daily(language, day), bookmark(self.storage, f"daily {language}")
        if left.get("day") == day.isoformat():
            with suppress(Damaged), reading_stored():
                screen.restore(left | {"answers": {}})
        return screen

    async def _practice(self, language: str, difficulty: Difficulty, seed: str) -> Practice:
        lexicon, wide = await self.lists.bundled(language), await self.lists.wide(language)
        puzzle = await in_slices(making_puzzle(difficulty, seed, lexicon, wide))
        game = practice_game(puzzle.board, lexicon, puzzle.rules)
        return Practice(puzzle, Words(game, wide, self.fetch), difficulty, seed)

    async def _daily(self, language: str, day: date) -> Daily:
        diary = Diary(self.storage, language)
        latest = today() + DAY  # a link may come from a friend further east
        if diary.day(day).result == "new" and not min(FIRST_DAY, today()) <= day <= latest:
            raise Refused(say("There is no puzzle for that day yet."))
        if diary.day(day).closed:
            raise Refused(say("That day had an earlier kind of puzzle. Only its result is kept."))
        lexicon, wide = await self.lists.bundled(language), await self.lists.wide(language)
        puzzle = diary.puzzle(day) or await in_slices(making_daily(day, lexicon, wide))
        game = practice_game(puzzle.board, lexicon, puzzle.rules)
        return Daily(puzzle, Words(game, wide, self.fetch), diary, day, self.written)

    async def _trap(self, trap: Trap) -> TrapScreen:
        lexicon = await self.lists.bundled(trap.language)
        game = practice_game(trap.board, lexicon, trap.rules)
        return TrapScreen(trap, Words(game, await self.lists.wide(trap.language), self.fetch))

    async def _next_mistake(self, after: str) -> OwnMistake:
        """The first that can be set, after the one with this id."""
        waiting = Mistakes(self.storage).waiting()
        start = next((number for number, one in enumerate(waiting, 1) if one.id == after), 0)
        lack: Exception = Refused(waiting_line(0))
        for mistake in waiting[start:] + waiting[:start]:
            try:
                if screen := await self._mistake(mistake):
                    return screen
            except Unavailable as error:  # its list may come back, so it goes on waiting
                lack = error
        raise lack

    async def _mistake(self, mistake: Mistake) -> OwnMistake | None:
        """A mistake that is damaged, or has no fair question by today's words, is forgotten."""
        mistakes = Mistakes(self.storage)
        with suppress(Refused):
            record = parse_record(mistake.record)
            game = await in_slices(Game.replaying(record, await self.lists.for_setup(record.setup)))
            if (puzzle := await in_slices(posing(game, mistake.squares))).best:
                if (wide := WideWords(game, self.lists.wide)).missing:
                    await wide.load()
                words = Words(as_practice(game), wide.real, self.fetch)
                return OwnMistake(puzzle, words, mistakes, mistake)
        mistakes.drop(mistake)
        return None
