"""The Progress page: one person's rating, accuracy, record and best words, and puzzle streaks."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from game.changes import Changes
from game.errors import PlayerError
from game.players.levels import level_name
from game.players.ratings import level_for, rating_of
from game.rules.setup import LEVELS
from game.screens.progress.matching import next_level_line
from game.screens.progress.recording import study
from game.screens.progress.tally import TallyLine, tally_lines
from game.screens.puzzles.dates import today
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.names import shown_name
from game.storage import daily
from game.storage.mistakes import Mistakes
from game.storage.results import Results
from game.storage.stores import PREFIX
from game.study import progress
from game.study.rating import ratings
from game.study.results import UNNAMED, Result
from game.text import say, say_count
from game.words.languages import ENGLISH, language_of
from game.words.meanings import look_up, shard_name

_GAMES_GRAPHED = 50
_HEADROOM = 150  # rating points above and below the line


class Graph(NamedTuple):
    """A line on a field whose sides run from 0 to 100, from the top left."""

    points: list[tuple[float, float]]
    levels: list[tuple[float, str]]  # the height and name of each named level in view
    spoken: str


class Sheet(NamedTuple):
    """What the page shows of one person."""

    rating: int
    next_level: str
    graph: Graph | None  # once a game has moved the rating
    accuracy: list[int]  # of the recent games, oldest first
    mean_accuracy: str
    record: list[TallyLine]
    words: list[tuple[str, str]]  # each with its meaning, if it has one


class Progress:
    """Shows what is known at once, then studies the games that nobody has, the latest first."""

    def __init__(self, session: Session, fetch: Callable[[str], Awaitable[bytes]]) -> None:
        """``fetch`` gives one of the site's files, or raises Unavailable."""
        self._session, self._fetch = session, fetch
        self._store = Results(session.storage)
        self._results: list[Result] = []
        self._meanings: dict[str, str] = {}
        self.changes = Changes()
        self.name = ""  # whose page it is: nobody's, until someone has a result
        self.loaded = False

    async def load(self) -> None:
        """Fill the page."""
        await self._refresh()
        waiting = [result for result in reversed(self._results) if not result.studied]
        for count, result in enumerate(waiting, 1):
            await study(self._session, result)
            if count in (progress.RECENT_GAMES, len(waiting)):
                await self._refresh()

    async def choose(self, name: str) -> None:
        """Show another person."""
        self.name = name
        await self._refresh()

    async def reset(self, *, puzzles: bool) -> None:
        """Start the person afresh. The puzzles belong to the device, so they are a choice."""
        self._store.reset(self.name)
        if puzzles:
            self._session.storage.remove(PREFIX + daily.NAME)
            Mistakes(self._session.storage).reset()
        await self._refresh()

    @property
    def names(self) -> list[tuple[str, str]]:
        """Everyone with a page: the stored name, and how it is shown."""
        return [(name, _called(name)) for name in progress.names(self._results)]

    @property
    def alone(self) -> bool:
        """Whether the device has one player, so that its puzzles are theirs."""
        return len(self.names) < 2

    @property
    def anonymous(self) -> bool:
        """Whether there is no name to show or to choose."""
        return progress.names(self._results) in ([], [UNNAMED])

    @property
    def blank(self) -> bool:
        """Whether there is nothing to reset."""
        return not (self.name or self.mistakes() or daily.languages_played(self._session.storage))

    @property
    def reset_question(self) -> str:
        """What to ask before `reset`."""
        if self.name in ("", UNNAMED):
            return say("Reset your progress?")
        return say("Reset the progress of {name}?", name=_called(self.name))

    def sheet(self) -> Sheet | None:
        """The chosen person's part of the page."""
        if not self.name:
            return None
        results, name = self._results, self.name
        series, accuracy = ratings(results, name), progress.recent_accuracy(results, name)
        mean = accuracy and say_count(
            "{percent}% in the last game",
            "{percent}% over the last {count} games",
            len(accuracy),
            percent=round(sum(accuracy) / len(accuracy)),
        )
        words = [word for word, _, _ in progress.rarest_words(results, name)]
        return Sheet(
            series[-1],
            next_level_line(results, name),
            graph(series[-_GAMES_GRAPHED - 1 :]) if len(series) > 1 else None,
            accuracy,
            mean or "",
            tally_lines(results, name),
            [(word, self._meanings.get(word, "")) for word in words],
        )

    def streaks(self) -> list[tuple[str, int, int]]:
        """Each language's daily puzzle, with its current and its best streak."""
        storage, rows = self._session.storage, []
        for code in daily.languages_played(storage) or [self._session.settings.words_in]:
            diary = daily.Diary(storage, code)
            rows.append((language_of(code).name, diary.streak(today()), diary.best_streak()))
        return rows

    def mistakes(self) -> int:
        """How many mistakes wait to be solved as puzzles."""
        return len(Mistakes(self._session.storage).waiting())

    async def _refresh(self) -> None:
        self._results = await in_slices(self._store.gathering())
        names = progress.names(self._results)
        if self.name not in names:
            self.name = next(iter(names), "")
        self.loaded = True
        self.changes.announce()
        known = len(self._meanings)
        for word, _, language in progress.rarest_words(self._results, self.name):
            if language == ENGLISH and word not in self._meanings:
                with suppress(PlayerError):  # the word is still worth showing
                    entries = look_up(word, await self._fetch(f"meanings/{shard_name(word)}"))
                    senses = [sense for entry in entries for sense in entry.senses]
                    self._meanings[word] = next(iter(senses), "")
        if len(self._meanings) > known:
            self.changes.announce()


def _called(name: str) -> str:
    return say("You") if name == UNNAMED else shown_name(name)


def graph(series: list[int]) -> Graph:
    """Two or more ratings as a line, against the named levels near them."""
    nearest = rating_of(round(level_for(series[-1])))  # so that one is always in view
    low, high = min(*series, nearest) - _HEADROOM, max(*series, nearest) + _HEADROOM

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 1)

    games = len(series) - 1
    return Graph(
        [(round(100 * number / games, 1), height(rating)) for number, rating in enumerate(series)],
        [(height(rating_of(n)), level_name(n)) for n in LEVELS if low < rating_of(n) < high],
        say_count(
            "Rating from {first} to {last} in {count} game",
            "Rating from {first} to {last} in {count} games",
            games,
            first=series[0],
            last=series[-1],
        ),
    )
