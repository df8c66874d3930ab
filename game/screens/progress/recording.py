"""Takes a game's result when it ends, and then adds its winning words."""

from contextlib import suppress

from game.errors import Refused
from game.rules.state import Seat
from game.screens.tasks import in_slices
from game.storage.games.loading import GameLoader
from game.storage.games.saved import Saved
from game.storage.results import Results, result_of
from game.storage.stores import Storage
from game.study.results import Result, winning_words
from game.table.table import Table


class Recorder:
    """Keeps the results in step with the saved games."""

    def __init__(self, storage: Storage, loader: GameLoader) -> None:
        self._results, self._loader = Results(storage), loader

    async def ended(self, key: str, ending: Saved) -> None:
        """A game has ended."""
        if new := result_of(key, ending):
            await self.study(self._results.record(new), ending)
        await in_slices(self._results.gathering())  # the games of a release that kept no results

    def undone(self, key: str, ending: Saved) -> None:
        """A game's ending was undone, perhaps before its result had been taken."""
        if old := result_of(key, ending):
            self._results.record(old)
        self._results.withdraw(key)

    async def before_deleting(self, *keys: str) -> None:
        """Take all that Progress needs from some games, while they are still there."""
        for result in await in_slices(self._results.gathering()):
            if result.key in keys:
                await self.study(result)

    async def study(self, result: Result, ending: Saved | None = None) -> None:
        """Add the winning words to a result, if its game and word list are still here."""
        if result.studied:
            return
        with suppress(Refused):
            saved = ending or self._loader.library.read(result.key)
            if (again := result_of(result.key, saved)) and again.ends_like(result):
                words = await self._loader.words_for(result.key)
                table = await in_slices(saved.opening(result.key, words))
                if table.game.has_its_words:
                    self._add_words(result, table)

    def _add_words(self, result: Result, table: Table) -> None:
        one, other = (
            side._replace(words=winning_words(table.game, seat, table.hinted_moves))
            if side.counted and side.level is None and not _has_unplaced_hints(table, seat)
            else side
            for seat, side in enumerate(result.sides)
        )
        self._results.add_study(result, (one, other))


def _has_unplaced_hints(table: Table, seat: Seat) -> bool:
    """A link, a file or an older save says that there were hints, but not on which moves."""
    setup = table.game.setup
    return setup.hinted and not table.hinted_moves and (setup.hints is None or setup.hints[seat])
