"""The results of finished games, kept apart from the games. docs/records.md has the format."""

from contextlib import suppress
from functools import lru_cache

from game.errors import Refused
from game.rules.record import parse_record
from game.storage.fields import undamaged
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.stores import Fields, Storage, Unreadable, decode, find, game_id, load, save
from game.study.results import Ending, Result, Side, name_against_computer
from game.work import Work

NAME = "results"
STRIKES = "strikes"  # the results that were struck out, while a release could do that
_VERSION, _STRIKES_VERSION = 2, 1
_ENDINGS: dict[str, Ending] = {"resign": "resign", "forfeit": "resign", "timeout": "timeout"}


class Results:
    """One result for each game's id. It reads the storage each time, as another tab may write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._library = Library(storage)

    def gathering(self) -> Work[list[Result]]:
        """Add what the finished games tell and the results lack, and give `counted`."""
        known, found = self._read(), dict[str, Result]()
        yield
        for key in sorted(self._library.keys()):  # a game comes before its copies
            old = found.get(game_id(key)) or known.get(game_id(key))
            if old is None or (old.key == key and old.ending is None):
                with suppress(Refused):  # My games reports a damaged game
                    new = result_of(key, self._library.read(key))
                    if new and (old is None or old.ends_like(new)):
                        found[game_id(key)] = (old or new)._replace(ending=new.ending)
                yield
        if found:
            changed = {played: r for played, r in self._read().items() if r != known.get(played)}
            self._write({**self._read(), **found, **changed})
        return self.counted()

    def counted(self) -> list[Result]:
        """The results that are not struck out, oldest first."""
        strikes = self._strikes()
        kept = [result for key, result in self._read().items() if strikes.get(key, 0) % 2 == 0]
        return sorted(kept, key=lambda result: result.time)

    def record(self, result: Result) -> Result:
        """Keep a result, and give the one that now stands for its game.

        That is an earlier one if it earned a full star, or if another copy ended first.
        """
        results = self._read()
        old = results.get(game_id(result.key))
        if old and (old.full_star or old.key != result.key or old.ends_like(result)):
            return old
        self._write({**results, game_id(result.key): result})
        return result

    def withdraw(self, key: str) -> None:
        """A game's ending was undone. Its result goes too, unless it earned a full star."""
        results = self._read()
        if (old := results.get(game_id(key))) and old.key == key and not old.full_star:
            del results[game_id(key)]
            self._write(results)

    def add_study(self, result: Result, sides: tuple[Side, Side]) -> None:
        """Keep each side's words, unless the result has changed in the meantime."""
        results = self._read()
        if results.get(game_id(result.key)) == result:
            studied = result._replace(sides=sides, studied=True)
            self._write({**results, game_id(result.key): studied})

    def rename(self, name: str, new_name: str) -> None:
        """Give a person's results to another name, which may have some already."""
        results = self._read()
        for played, result in results.items():
            one, other = (
                own._replace(name=new_name) if own.counted and own.is_person(name) else own
                for own in result.sides
            )
            results[played] = result._replace(sides=(one, other))
        self._write(results)

    def merge(self, text: str) -> None:
        """Add a backup's results. Of two for one game, `_precedence` chooses."""
        results = self._read()
        for played, theirs in _parse(text).items():
            results[played] = max(results.get(played, theirs), theirs, key=_precedence)
        self._write(results)

    def merge_strikes(self, text: str) -> None:
        """Add a backup's. Each is a count, odd while struck out, and the higher is the later."""
        strikes = self._strikes()
        for played, count in _counts(decode(text, _STRIKES_VERSION)).items():
            strikes[played] = max(strikes.get(played, 0), count)
        save(self._storage, STRIKES, _STRIKES_VERSION, {"games": list(strikes.items())})

    def _read(self) -> dict[str, Result]:
        try:
            return dict(_parse(find(self._storage, NAME, _VERSION)[1]))
        except Unreadable:
            return {}

    def _write(self, results: dict[str, Result]) -> None:
        save(self._storage, NAME, _VERSION, {"games": list(map(_fields, results.values()))})

    def _strikes(self) -> dict[str, int]:
        return _counts(load(self._storage, STRIKES, _STRIKES_VERSION))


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
    ending = _ENDINGS.get(saved.played.rstrip().rpartition("\n")[2], "")
    return Result(key, saved.time, (one, other), saved.winner, setup.helped, ending=ending)


def _precedence(result: Result) -> tuple[bool, bool, int, bool]:
    """An ending that earned a full star stands. Otherwise the last ending does."""
    return not result.reset, result.full_star, result.time, result.studied


def _counts(fields: Fields) -> dict[str, int]:
    return dict(undamaged(tuple[str, int], fields.get("games")))


def _fields(result: Result) -> Fields:
    return {**result._asdict(), "sides": [side._asdict() for side in result.sides]}


def _from_first(fields: Fields) -> Fields:
    """Version 1 had an accuracy, and kept the games of "You" under Blue."""
    for game in fields["games"]:
        with suppress(AttributeError, KeyError, TypeError):  # a damaged one costs no other
            solo = any(side.get("level") for side in game["sides"])
            for side in game["sides"]:
                side.pop("accuracy", None)
                side["name"] = name_against_computer(side["name"]) if solo else side["name"]
    return fields


@lru_cache(maxsize=1)  # it is read far more often than it changes
def _parse(text: str) -> dict[str, Result]:
    games = undamaged(Result, decode(text, _VERSION, [_from_first]).get("games"))
    return {game_id(result.key): result for result in games}
