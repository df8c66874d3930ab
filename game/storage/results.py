"""The results of finished games, kept apart from the games. docs/records.md has the format."""

from contextlib import suppress
from functools import lru_cache

from game.rules.record import parse_record
from game.storage.fields import undamaged
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.stores import PREFIX, Fields, Storage, decode, game_id, save
from game.study.results import Result, Side, name_against_computer
from game.work import Work

NAME = "results"
_VERSION = 1


class Results:
    """One result for each game's id. It reads the storage each time, as another tab may write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._library = Library(storage)

    def gathering(self) -> Work[list[Result]]:
        """Every result, oldest first, with those of finished games that had none yet."""
        known, found = self._read(), dict[str, Result]()
        yield
        for key in sorted(self._library.keys()):  # a game comes before its copies
            if game_id(key) not in known and game_id(key) not in found:
                with suppress(ValueError):  # My games reports a damaged game
                    if result := _result_of(key, self._library.read(key)):
                        found[game_id(key)] = result
                yield
        if found:
            self._write({**found, **self._read()})
        return self.stored()

    def stored(self) -> list[Result]:
        """The results so far, oldest first, without a search of the saved games."""
        return sorted(self._read().values(), key=lambda result: result.time)

    def follow(self, key: str) -> Result | None:
        """Make a game's result agree with the saved game, which has ended or had its end undone.

        Gives the result, unless there is none or it comes from another copy of the game.
        """
        results = self._read()
        old = results.get(game_id(key))
        if old and old.key != key:
            return None
        try:
            new = _result_of(key, self._library.read(key))
        except ValueError:
            return None
        if old and new and _ending(old) == _ending(new):
            return old
        results.pop(game_id(key), None)
        if old or new:
            self._write({**results, game_id(key): new} if new else results)
        return new

    def add_study(self, result: Result, sides: tuple[Side, Side]) -> None:
        """Keep each side's accuracy and words, unless the result has changed in the meantime."""
        results = self._read()
        if results.get(game_id(result.key)) == result:
            self._write(
                {**results, game_id(result.key): result._replace(sides=sides, studied=True)}
            )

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
        """Add a backup's results. Of two for one game, the one that says more is kept."""
        results = self._read()
        for played, theirs in _parse(text).items():
            results[played] = max(results.get(played, theirs), theirs, key=_worth)
        self._write(results)

    def _read(self) -> dict[str, Result]:
        try:
            return dict(_parse(self._storage.get(PREFIX + NAME) or ""))
        except ValueError:
            return {}

    def _write(self, results: dict[str, Result]) -> None:
        save(self._storage, NAME, _VERSION, {"games": list(map(_fields, results.values()))})


def _ending(result: Result) -> object:
    return result.winner, result.helped, [side.score for side in result.sides]


def _worth(result: Result) -> tuple[bool, int, bool]:
    return not result.reset, result.time, result.studied


def _result_of(key: str, saved: Saved) -> Result | None:
    if saved.to_act is not None:
        return None
    setup = parse_record(saved.record).setup
    alone = any(player.level for player in setup.players)
    one, other = (
        Side(
            name_against_computer(player.name) if alone else player.name,
            saved.scores[seat],
            player.level,
            player.matched,
            counted=saved.seat in (None, seat),
        )
        for seat, player in enumerate(setup.players)
    )
    helped = setup.assisted or setup.hinted or any(setup.head_start)
    return Result(key, saved.time, (one, other), saved.winner, helped)


def _fields(result: Result) -> Fields:
    return {**result._asdict(), "sides": [side._asdict() for side in result.sides]}


@lru_cache(maxsize=1)  # it is read far more often than it changes
def _parse(text: str) -> dict[str, Result]:
    """The results in stored text. One that is damaged is left out, and costs no other."""
    games = undamaged(Result, decode(text, _VERSION).get("games"))
    return {game_id(result.key): result for result in games}
