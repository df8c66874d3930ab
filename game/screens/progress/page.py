"""The Progress dialog: one person's rating, results and best words, and the puzzles."""

from collections.abc import Callable
from functools import partial

from game.screens.forms import Button, Drawing, Figures, Form, Group, Item, Note, pick
from game.screens.progress.match_me import next_level_line
from game.screens.progress.puzzle_section import has_puzzles, puzzle_section
from game.screens.progress.recording import Recorder
from game.screens.progress.reset import ResetProgress
from game.screens.progress.tally import person_name, side_name, tally_lines
from game.screens.routes import Go, ToForm, ToScreen
from game.screens.tasks import in_slices
from game.storage.games.loading import GameLoader
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study import progress
from game.study.rating import ratings
from game.study.results import UNNAMED, Result, name_against_computer
from game.text import say, say_in
from game.words.languages import ENGLISH
from game.words.meanings import FetchFile, first_sense

_ROWS = 10  # games added to the list at a time


class Progress(Form):
    """Shows what is known at once, then adds the words of games that lack them."""

    style = "progress"

    def __init__(
        self,
        storage: Storage,
        loader: GameLoader,
        go: Go,
        fetch: FetchFile,
        dated: Callable[[int], str],
    ) -> None:
        """``dated`` writes a time as a date."""
        super().__init__()
        self._storage, self._go, self._fetch, self._dated = storage, go, fetch, dated
        self._store, self._recorder = Results(storage), Recorder(storage, loader)
        self._listed: list[tuple[Result, bool]] | None = None  # until it has been read
        self._results: list[Result] = []  # those that are not struck out
        self._names: list[str] = []
        self._meanings: dict[str, str] = {}
        self._name, self._rows = self._playing(), _ROWS  # whose page it is
        self.run("", self._load)

    def title(self) -> str:
        return say("Progress")

    def body(self) -> list[Item]:
        if self._listed is None:
            return []
        sections: list[Item] = [Note("none", say("Finish a game, and its result shows here."), "")]
        if self._own_games():
            parts = self._rating(), self._record(), self._words()
            sections = [Group(items[0].key + ":", "section", items) for items in parts if items]
        learn = self.closing(self._go, ToScreen.MISTAKES)
        puzzles = puzzle_section(self._storage, learn, self._dated)
        return [*self._person(), *sections, Group("puzzles:", "section", puzzles)]

    def footer(self) -> list[Item]:
        buttons: list[Item] = []
        if self._own_games() or has_puzzles(self._storage):
            buttons.append(Button("reset", say("Reset progress"), self._ask_to_reset, "danger"))
        if self._can_play():
            buttons.append(Button("play", say("Play the computer"), self._play_computer))
        return buttons

    def _playing(self) -> str:
        return name_against_computer(current_player(self._storage))

    def _can_play(self) -> bool:
        """Red has a page, but is nobody's name: against the computer it would mean "You"."""
        return self._name == name_against_computer(self._name)

    def _person(self) -> list[Item]:
        if self._names == [UNNAMED]:
            return []  # there is no name to show or to choose
        names = [(name, person_name(name)) for name in self._names]
        items: list[Item] = [pick("person", say("Player"), names, self._name, self._choose)]
        if self._name.casefold() == self._playing().casefold():
            items.append(Note("playing", say("Playing on this device")))
        elif self._can_play():
            switch = partial(set_player, self._storage, self._name)
            items.append(Button("switch", say("Switch to this player"), switch))
        return [Group("who", "who", items)]

    def _own_games(self) -> list[tuple[Result, bool, int]]:
        """The person's results, latest first, with whether each is struck out, and their seat."""
        return [
            (result, struck, seat)
            for result, struck in reversed(self._listed or [])
            if (seat := result.seat_of(self._name)) is not None
        ]

    def _rating(self) -> list[Item]:
        series = ratings(self._results, self._name)
        now: list[Item] = [
            Note("points", str(series[-1]), ""),
            Note("next", next_level_line(self._results, self._name), ""),
        ]
        items: list[Item] = [
            Note("rating", say("Rating against the computer"), "title"),
            Group("now", "rating", now),
        ]
        assisted = say(
            "Assisted games do not move the rating: those with a hint, an allowed word,"
            " an undone claim or a head start."
        )
        return [*items, Note("assisted", assisted)]

    def _record(self) -> list[Item]:
        columns = say_in("games", "Won"), say_in("games", "Drawn"), say_in("games", "Lost")
        lines = tally_lines(self._results, self._name)
        rows = [(names[1], wins[0], draws, wins[1]) for names, wins, draws in lines]
        own = self._own_games()
        games: list[Item] = [self._game(*game) for game in own[: self._rows]]
        if len(own) > self._rows:
            more = partial(setattr, self, "_rows", self._rows + _ROWS)
            games.append(Button("more", say("Show older games"), more))
        return [
            Note("results", say("Results"), "title"),
            *([Figures("record", (say("Opponent"), *columns), rows)] if rows else []),
            Group("games", "folded", games, say("Each game"), say("strike out one that is wrong")),
        ]

    def _game(self, result: Result, struck: bool, seat: int) -> Group:
        own, other = result.sides[seat], result.sides[1 - seat]
        fields = {"name": side_name(other, own), "score": f"{own.score}–{other.score}"}
        if result.winner is None:
            outcome = say("Drew {score} with {name}", **fields)
        elif result.winner == seat:
            outcome = say("Won {score} against {name}", **fields)
        else:
            outcome = say("Lost {score} to {name}", **fields)

        def strike() -> None:
            self._store.strike(result.key, out=not struck)
            self._reload()

        game = f"{outcome} · {self._dated(result.time)}"
        label = say("Put back") if struck else say("Strike out")
        items: list[Item] = [
            Note(f"game-{result.key}", game, "note" if struck else ""),
            Button(f"strike-{result.key}", label, strike, spoken=f"{label}: {game}"),
        ]
        return Group(f"row-{result.key}", "list-row", items)

    def _words(self) -> list[Item]:
        found = progress.rarest_words(self._results, self._name)
        words = [(word, self._meanings.get(word, "")) for word, _, _ in found]
        heading = Note("rarest", say("Rarest winning words"), "title")
        return [heading, Drawing("words", "winning words", words)] if words else []

    def _choose(self, name: str) -> None:
        self._name, self._rows = name, _ROWS
        self.run("", self._load)

    def _play_computer(self) -> None:
        set_player(self._storage, self._name)
        self.closing(self._go, ToScreen.COMPUTER_GAME)()

    def _ask_to_reset(self) -> None:
        alone = len(self._names) == 1
        self._go(ToForm(ResetProgress(self._storage, self._name, self._reload, puzzles=alone)))

    def _reload(self) -> None:
        self._read()
        self.run("", self._load)

    def _read(self) -> None:
        self._listed = self._store.listed()
        self._results = [result for result, struck in self._listed if not struck]
        names, playing = progress.names([result for result, _ in self._listed]), self._playing()
        if not names or playing.casefold() not in [UNNAMED.casefold(), *map(str.casefold, names)]:
            names.insert(0, playing)  # a new player has a page before their first result
        same = [name for name in names if name.casefold() == self._name.casefold()]
        self._names, self._name = names, (same or names)[0]
        self.changes.announce()

    async def _load(self) -> None:
        await in_slices(self._store.gathering())
        self._read()
        for result in self._results:
            await self._recorder.study(result)
        self._read()
        for word, _, language in progress.rarest_words(self._results, self._name):
            if language == ENGLISH and not self._meanings.get(word):
                self._meanings[word] = await first_sense(word, self._fetch)
                self.changes.announce()
