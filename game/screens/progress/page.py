"""The Progress dialog: one person's ladder, results and best words, and the puzzles."""

from collections.abc import Callable
from functools import partial

from game.screens.forms import Button, Drawing, Figures, Form, Group, Item, Note, pick
from game.screens.progress.ladder import next_rung, stars
from game.screens.progress.puzzle_section import has_puzzles, puzzle_section
from game.screens.progress.record import game_line, person_name, record
from game.screens.progress.recording import Recorder
from game.screens.progress.rename import Rename
from game.screens.progress.reset import ResetProgress
from game.screens.routes import Go, ToForm, ToLevel, ToScreen
from game.screens.tasks import in_slices
from game.screens.wording.opponents import LADDER, Character
from game.storage.games.loading import GameLoader
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study import progress
from game.study.results import Result, name_against_computer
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
        redraw: Callable[[], None],
    ) -> None:
        """``dated`` writes a time as a date. ``redraw`` is for the stage, after a reset."""
        super().__init__()
        self._storage, self._go, self._fetch, self._dated = storage, go, fetch, dated
        self._redraw = redraw
        self._store, self._recorder = Results(storage), Recorder(storage, loader)
        self._results: list[Result] = []
        self._names: list[str] = []  # none until the results have been read
        self._meanings: dict[str, str] = {}
        self._name, self._rows = current_player(storage), _ROWS  # whose page it is
        self.run("", self._load)

    def title(self) -> str:
        return say("Progress")

    def body(self) -> list[Item]:
        if not self._names:
            return []
        learn = self.closing(self._go, ToScreen.MISTAKES)
        puzzles = puzzle_section(self._storage, learn, self._dated)
        parts = self._ladder(), self._record(), self._words(), puzzles
        sections = [Group(items[0].key + ":", "section", items) for items in parts if items]
        return [*self._person(), *sections]

    def footer(self) -> list[Item]:
        if not (self._own_games() or has_puzzles(self._storage)):
            return []
        return [Button("reset", say("Reset progress"), self._ask_to_reset, "danger")]

    def _person(self) -> list[Item]:
        if self._names == [""] and not self._own_games():
            return []  # there is no name to show, choose or change
        names = [(name, person_name(name)) for name in self._names]
        rename = Button("rename", say("Rename"), self._ask_to_rename)
        person = pick("person", say("Player"), names, self._name, self._choose)
        return [Group("who", "finding", [person, rename])]

    def _own_games(self) -> list[tuple[Result, int]]:
        """The person's results, latest first, with their seat."""
        return [
            (result, seat)
            for result in reversed(self._results)
            if (seat := result.seat_of(self._name)) is not None
        ]

    def _ladder(self) -> list[Item]:
        if self._name != name_against_computer(self._name):
            return []  # Blue and Red play the computer as "You"
        earned = stars(self._results, self._name)
        coming = next_rung(earned)
        notes = {"★": say("★ beaten"), "☆": say("☆ beaten with help")}
        rungs: list[Item] = [
            Button(
                rung.face,
                rung.name(),
                partial(self._play, rung),
                "primary" if rung == coming else "",
                notes[earned[rung]] if rung in earned else say("up next") if rung == coming else "",
                face=rung.face,
            )
            for rung in LADDER
        ]
        how = say("Tap an opponent to play. A win earns its star.")
        return [
            Note("ladder", say("The ladder"), "title"),
            Group("rungs", "rungs", rungs),
            Note("how", how),
        ]

    def _record(self) -> list[Item]:
        if not (own := self._own_games()):
            return []
        columns = say_in("games", "Won"), say_in("games", "Drawn"), say_in("games", "Lost")
        games: list[Item] = [
            Note(f"game-{result.key}", game_line(result, seat, self._dated(result.time)), "")
            for result, seat in own[: self._rows]
        ]
        if len(own) > self._rows:
            more = partial(setattr, self, "_rows", self._rows + _ROWS)
            games.append(Button("more", say("Show older games"), more))
        return [
            Note("results", say("Results"), "title"),
            Figures("record", (say("Opponent"), *columns), record(self._results, self._name)),
            Group("games", "folded", games, say("Each game")),
        ]

    def _words(self) -> list[Item]:
        found = progress.rarest_words(self._results, self._name)
        words = [(word, self._meanings.get(word, "")) for word, _, _ in found]
        heading = Note("rarest", say("Rarest winning words"), "title")
        return [heading, Drawing("words", "winning words", words)] if words else []

    def _choose(self, name: str) -> None:
        self._name, self._rows = name, _ROWS
        self.run("", self._load)

    def _play(self, rung: Character) -> None:
        set_player(self._storage, self._name)
        self.closing(self._go, ToLevel(rung.level))()

    def _ask_to_rename(self) -> None:
        self._go(ToForm(Rename(self._storage, self._name, self._names, self._choose)))

    def _ask_to_reset(self) -> None:
        alone = len(self._names) == 1
        self._go(ToForm(ResetProgress(self._storage, self._name, self._was_reset, puzzles=alone)))

    def _was_reset(self) -> None:
        self._redraw()
        self._choose(self._name)

    def _read(self) -> None:
        self._results = self._store.counted()
        names, playing = progress.names(self._results), current_player(self._storage)
        if not names or (playing and playing.casefold() not in map(str.casefold, names)):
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
