"""My games: every saved game, to resume, replay or delete."""

from collections.abc import Callable
from typing import NamedTuple

from game.changes import Changes
from game.errors import Refused
from game.rules.game import Game
from game.rules.record import parse_record
from game.rules.setup import DEFAULT_PLAYERS
from game.rules.state import Seat
from game.screens.progress.recording import keep_result
from game.screens.progress.tally import TallyLine, tally_lines
from game.screens.routes import ToReview
from game.screens.saves.files import Download
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.list_name import list_name
from game.screens.wording.names import about, name, shown_name, shown_players
from game.storage.games.labels import label_text
from game.storage.games.saved import Saved
from game.storage.results import Results
from game.storage.stores import Damaged
from game.text import later, say, say_count
from game.words.lexicon import Lexicon
from game.work import Work

_PAGE = 20  # rows added at a time


class GameRow(NamedTuple):
    """One game in the list."""

    key: str
    names: tuple[str, str]
    scores: tuple[int, int]
    facts: str
    label: str
    live: bool

    @property
    def title(self) -> str:
        """What its buttons call it."""
        return say("{one} v {other}", one=self.names[0], other=self.names[1])


class Section(NamedTuple):
    """The newest of the unfinished games, or of the finished ones."""

    rows: list[GameRow]
    more: bool = False


class MyGames:
    """The list, and what its buttons do."""

    def __init__(self, session: Session, dated: Callable[[int], str]) -> None:
        """``dated`` writes a time in seconds as a date in the page's language."""
        self._session, self._dated, self._shown = session, dated, _PAGE
        self.changes = Changes()
        self.unfinished = self.finished = Section([])
        self.tally: list[TallyLine] = []
        self.faults: dict[str, str] = {}  # by key, why a save cannot be opened

    async def refresh(self) -> None:
        """Read the list again."""
        await in_slices(self._listing())
        self.changes.announce()

    def _listing(self) -> Work[None]:
        games, self.faults = yield from self._session.library.listing()
        self.unfinished = yield from self._section(games, over=False)
        self.finished = yield from self._section(games, over=True)
        results = yield from Results(self._session.storage).gathering()
        self.tally = tally_lines(results)[: self._shown]

    def _section(self, games: dict[str, Saved], *, over: bool) -> Work[Section]:
        keys, rows = [key for key, saved in games.items() if (saved.to_act is None) == over], []
        for key in keys[: self._shown]:
            try:
                rows.append(self._row(key, games[key]))
            except Refused:
                self.faults[key] = str(Damaged())
            yield
        return Section(rows, len(keys) > self._shown)

    def _row(self, key: str, saved: Saved) -> GameRow:
        start = Game.start(parse_record(saved.record).setup, Lexicon.bundled())
        short = [
            "" if saved.seat is None else say("by link"),
            "" if saved.seat is None or saved.sent >= saved.moves else say("not sent yet"),
            say_count("{count} move", "{count} moves", saved.moves),
            "{} × {}".format(*saved.size),
            self._dated(saved.time),
        ]
        # A line may break between facts, but not inside a short one.
        facts = [_standing(start, saved), *[fact.replace(" ", "\xa0") for fact in short]]
        facts.append(list_name(self._session.storage, start.setup))
        return GameRow(
            key,
            (_name(start, 0), _name(start, 1)),
            (saved.scores[0], saved.scores[1]),
            "\xa0· ".join(filter(None, facts)),
            label_text(saved.label),
            live=key == self._session.table.key,
        )

    async def show_more(self) -> None:
        """List older games too."""
        self._shown += _PAGE
        await self.refresh()

    async def resume(self, key: str) -> None:
        """Make a game the live one. Raises Refused, which says why not."""
        try:
            await self._session.switch_to(key)
        except Refused:
            await self.refresh()  # it is gone, or now among those that cannot be opened
            raise

    async def replay(self, key: str) -> ToReview:
        """The way to a game's replay. Raises Refused as `resume` does."""
        return ToReview((await self._session.stored_table(key)).game, key)

    async def delete(self, key: str) -> str:
        """Forget a game, but not its result."""
        await keep_result(self._session, key)
        self._session.delete(key)
        await self.refresh()
        return say("Deleted.")

    async def save_as_it_is(self, key: str, download: Download) -> None:
        """Hand over a save that cannot be opened, for someone to mend."""
        await download(f"Empty Squares save {key}", "txt", [self._session.library.text(key) or ""])


def _name(start: Game, seat: Seat) -> str:
    """Several people may play the computer on one device, so one who gave a name is not "You"."""
    player = start.setup.players[seat]
    named = player.name not in [default.name for default in DEFAULT_PLAYERS]
    return (
        shown_name(player.name) if named and shown_players(start)[seat].you else name(start, seat)
    )


def _standing(start: Game, saved: Saved) -> str:
    if saved.to_act is not None and saved.to_act == saved.seat:
        return say("Your move")
    if saved.to_act is not None:
        return about(start, saved.to_act, later("Your move"), later("{name} to play"))
    if saved.winner is None:
        return say("Drawn")
    return about(start, saved.winner, later("You won"), later("{name} won"))
