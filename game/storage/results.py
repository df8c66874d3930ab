"""The results of finished games, kept apart from the games. docs/records.md has the format."""

from contextlib import suppress
from functools import lru_cache

from game.errors import Refused
from game.rules.record import parse_record
from game.storage.fields import undamaged
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.stores import Fields, Storage, Unreadable, decode, find, game_id, load, save
from game.study.results import Result, Side, name_against_computer
from game.work import Work

NAME = "results"
STRIKES = "strikes"
_VERSION = _STRIKES_VERSION = 1


class Results:
    """One result for each game's id. It reads the storage each time, as another tab may write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._library = Library(storage)

    def gathering(self) -> Work[list[Result]]:
        """Add a result for each finished game that has none yet, and give `counted`."""
        known, found = self._read(), dict[str, Result]()
        yield
        for key in sorted(self._library.keys()):  # a game comes before its copies
            if game_id(key) not in known and game_id(key) not in found:
                with suppress(Refused):  # My games reports a damaged game
                    if result := result_of(key, self._library.read(key)):
                        found[game_id(key)] = result
                yield
        if found:
            self._write({**found, **self._read()})
        return self.counted()

    def listed(self) -> list[tuple[Result, bool]]:
        """Every result, oldest first, and whether it is struck out."""
        strikes = self._strikes()
        by_time = sorted(self._read().items(), key=lambda item: item[1].time)
        return [(result, strikes.get(played, 0) % 2 == 1) for played, result in by_time]

    def counted(self) -> list[Result]:
        """The results that are not struck out, oldest first."""
        return [result for result, struck in self.listed() if not struck]

    def record(self, result: Result) -> Result:
        """Keep a result, and give the one that now stands for its game.

        That is an earlier one if it was rated, or if another copy of the game ended first.
        """
        results = self._read()
        old = results.get(game_id(result.key))
        if old and (old.rated or old.key != result.key or old.ends_like(result)):
            return old
        self._write({**results, game_id(result.key): result})
        return result

    def withdraw(self, key: str) -> None:
        """A game's ending was undone. Its result goes too, unless it was rated."""
        results = self._read()
        if (old := results.get(game_id(key))) and old.key == key and not old.rated:
            del results[game_id(key)]
            self._write(results)

    def add_study(self, result: Result, sides: tuple[Side, Side]) -> None:
        """Keep each side's words, unless the result has changed in the meantime."""
        results = self._read()
        if results.get(game_id(result.key)) == result:
            studied = result._replace(sides=sides, studied=True)
            self._write({**results, game_id(result.key): studied})

    def strike(self, key: str, *, out: bool) -> None:
        """Strike out a game's result, or put it back.

        Each adds one to a count, which is odd while the result is struck out. Of two devices'
        counts the higher is the later word, so an old backup undoes neither.
        """
        strikes = self._strikes()
        if (count := strikes.get(game_id(key), 0)) % 2 != out:
            self._write_strikes({**strikes, game_id(key): count + 1})

    def reset(self, name: str) -> None:
        """Start a person afresh. Each result stays, uncounted, or its saved game would renew it."""
        results = self._read()
        for played, result in results.items():
            if any(side.is_person(name) for side in result.sides):
                one, other = (
                    Side(side.name, side.score, counted=False) if side.is_person(name) else side
                    for side in result.sides
                )
                results[played] = result._replace(sides=(one, other), reset=True)
        self._write(results)

    def merge(self, text: str) -> None:
        """Add a backup's results. Of two for one game, `_precedence` chooses."""
        results = self._read()
        for played, theirs in _parse(text).items():
            results[played] = max(results.get(played, theirs), theirs, key=_precedence)
        self._write(results)

    def merge_strikes(self, text: str) -> None:
        """Add what a backup has struck out or put back."""
        strikes = self._strikes()
        for played, count in _counts(decode(text, _STRIKES_VERSION)).items():
            strikes[played] = max(strikes.get(played, 0), count)
        self._write_strikes(strikes)

    def _read(self) -> dict[str, Result]:
        try:
            return dict(_parse(find(self._storage, NAME, _VERSION)[1]))
        except Unreadable:
            return {}

    def _write(self, results: dict[str, Result]) -> None:
        save(self._storage, NAME, _VERSION, {"games": list(map(_fields, results.values()))})

    def _strikes(self) -> dict[str, int]:
        return _counts(load(self._storage, STRIKES, _STRIKES_VERSION))

    def _write_strikes(self, strikes: dict[str, int]) -> None:
        save(self._storage, STRIKES, _STRIKES_VERSION, {"games": list(strikes.items())})


def result_of(key: str, saved: Saved) -> Result | None:
    """The result of a saved game. It has none if it is unfinished, or was only looked at."""
    if saved.to_act is not None or saved.watched:
        return None
    setup = parse_record(saved.record).setup
    one, other = (
        Side(
            name_against_computer(player.name) if setup.against_computer else player.name,
            saved.scores[seat],
            player.level,
            player.matched,
            counted=saved.seat in (None, seat),
        )
        for seat, player in enumerate(setup.players)
    )
    return Result(key, saved.time, (one, other), saved.winner, setup.helped)


def _precedence(result: Result) -> tuple[bool, bool, int, bool]:
    """The first rated ending of a game stands. Otherwise the last ending does."""
    time = -result.time if result.rated else result.time
    return not result.reset, result.rated, time, result.studied


def _counts(fields: Fields) -> dict[str, int]:
    return dict(undamaged(tuple[str, int], fields.get("games")))


def _fields(result: Result) -> Fields:
    return {**result._asdict(), "sides": [side._asdict() for side in result.sides]}


@lru_cache(maxsize=1)  # it is read far more often than it changes
def _parse(text: str) -> dict[str, Result]:
    games = undamaged(Result, decode(text, _VERSION).get("games"))
    return {game_id(result.key): result for result in games}
