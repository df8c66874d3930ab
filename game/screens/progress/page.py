"""The Progress dialog: one person's ladder, results and best words, and the puzzles."""

from collections.abc import Callable
from functools import partial

from game.screens.forms import Button, Figures, Form, Group, Item, Note, pick
from game.screens.progress.ladder import next_rung, stars
from game.screens.progress.record import game_line, names, person_name, rarest_words, record
from game.screens.progress.recording import Recorder
from game.screens.progress.rename import Rename
from game.screens.puzzles import dates
from game.screens.routes import Go, ToForm, ToLevel
from game.screens.tasks import in_slices
from game.screens.wording.opponents import LADDER, Character
from game.storage import daily
from game.storage.games.loading import GameLoader
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.settings import Settings
from game.storage.stores import Storage
from game.study.results import Result, games_of, name_against_computer
from game.text import Word, listed, say, say_in
from game.words.languages import ENGLISH, language_of

_LATEST_GAMES = 30


class Progress(Form):
    """Shows what is known at once, then adds the words of games that lack them."""

    style = "progress"

    def __init__(
        self, storage: Storage, loader: GameLoader, go: Go, dated: Callable[[int], str]
    ) -> None:
        """``dated`` writes a time as a date."""
        super().__init__()
        self._storage, self._go, self._dated = storage, go, dated
        self._store, self._recorder = Results(storage), Recorder(storage, loader)
        self._results: list[Result] = []
        self._names: list[str] = []  # none until the results have been read
        self._name = current_player(storage)  # whose page it is
        self.run("", self._load)

    def title(self) -> str:
        return say("Progress")

    def body(self) -> list[Item]:
        if not self._names:
            return []
        parts = self._ladder(), self._record(), self._words(), self._puzzles()
        sections = [Group(items[0].key + ":", "section", items) for items in parts if items]
        return [*self._person(), *sections]

    def _person(self) -> list[Item]:
        if self._names == [""] and not games_of(self._results, self._name):
            return []  # there is no name to show, choose or change
        people = [(name, person_name(name)) for name in self._names]
        rename = Button("rename", say("Rename"), self._ask_to_rename)
        person = pick("person", say("Player"), people, self._name, self._choose)
        return [Group("who", "finding", [person, rename])]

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
        if not (own := games_of(self._results, self._name)):
            return []
        columns = say_in("games", "Won"), say_in("games", "Drawn"), say_in("games", "Lost")
        games: list[Item] = [
            Note(f"game-{result.key}", game_line(result, seat, self._dated(result.time)), "")
            for result, seat in reversed(own[-_LATEST_GAMES:])
        ]
        return [
            Note("results", say("Results"), "title"),
            Figures("record", (say("Opponent"), *columns), record(self._results, self._name)),
            Group("games", "folded", games, say("Latest games")),
        ]

    def _words(self) -> list[Item]:
        found = rarest_words(self._results, self._name)
        words = [Word(word) if language == ENGLISH else word for word, _, language in found]
        heading = Note("rarest", say("Rarest winning words"), "title")
        return [heading, Note("words", listed(words), "")] if words else []

    def _puzzles(self) -> list[Item]:
        """They belong to the device, and not to one name."""
        storage, now = self._storage, dates.now()
        codes = daily.languages_played(storage) or [Settings.load(storage).words_in]
        rows = [(language_of(one).name, *daily.Diary(storage, one).streaks(now)) for one in codes]
        return [
            Note("puzzles", say("Puzzles"), "title"),
            Figures("streaks", (say("Daily puzzle"), say("Streak"), say("Best streak")), rows),
        ]

    def _choose(self, name: str) -> None:
        self._name = name
        self._read()

    def _play(self, rung: Character) -> None:
        set_player(self._storage, self._name)
        self.closing(self._go, ToLevel(rung.level))()

    def _ask_to_rename(self) -> None:
        self._go(ToForm(Rename(self._storage, self._name, self._names, self._choose)))

    def _read(self) -> None:
        self._results = self._store.counted()
        known, playing = names(self._results), current_player(self._storage)
        if not known or (playing and playing.casefold() not in map(str.casefold, known)):
            known.insert(0, playing)  # a new player has a page before their first result
        same = [name for name in known if name.casefold() == self._name.casefold()]
        self._names, self._name = known, (same or known)[0]
        self.changes.announce()

    async def _load(self) -> None:
        await in_slices(self._store.gathering())
        self._read()
        for result in self._results:
            await self._recorder.study(result)
        self._read()
