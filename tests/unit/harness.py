"""The page without a browser: a navigator on stores in memory, and on virtual time.

    page = Page()
    page.write("G6 T")
    page.claim("D6")
    page.press("Challenge")
    page.enter("TENT")
    assert page.scene.game.scores == (0, 2)

After each input the page does all the work that is due. `wait` lets time pass.
"""

import asyncio
import selectors

from game import late
from game.errors import Unavailable
from game.rules.board import Square
from game.screens.online.games import OnlineGames
from game.screens.puzzles.dates import Dates
from game.screens.puzzles.load_puzzle import PuzzleLoader
from game.screens.scene import Action
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.storage.stores import MemoryStorage
from game.words.meanings import shard_name
from tests.unit.played import table_at
from tests.unit.relays import MemoryNetwork, World

_FORMS = {"day": "{0.day} {0:%B}", "full": "{0:%A} {0.day} {0:%B}", "month": "{0:%B %Y}"}
DATES = Dates(lambda day, form: _FORMS.get(form, "{0:%a}").format(day), first_weekday=0)


class MemoryWordStore:
    def __init__(self):
        self._lists = {}

    async def put(self, identity, pieces):
        self._lists[identity] = pieces

    async def get(self, identity):
        return self._lists.get(identity, [])

    async def delete(self, identity):
        self._lists.pop(identity, None)


class _Skipping(selectors.SelectSelector):
    """Moves the time on where a real selector would wait."""

    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting for something that will never come"
        self.now += timeout
        return []


class _VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.skipping, self.faults = _Skipping(), []
        super().__init__(self.skipping)
        self.set_exception_handler(lambda _, context: self.faults.append(context))

    def time(self):
        return self.skipping.now


LOOP = _VirtualLoop()
_MOMENT = 1e-6  # time moves only once nothing is ready, so this waits for all that is


def run(job):
    """The result of a coroutine. A fault in any background work fails the test."""
    asyncio.set_event_loop(LOOP)
    result = LOOP.run_until_complete(job)
    while LOOP.faults:
        fault = LOOP.faults.pop()
        raise fault.get("exception") or AssertionError(fault["message"])
    return result


class Page:
    """One tab. Give it another's ``storage`` for a second tab of that device."""

    world = World(relays=0, time=LOOP)

    def __init__(self, game=None, *, seat=None, storage=None, tab=None, words=None):
        self.storage, self.tab = storage or MemoryStorage(), tab or MemoryStorage()
        self.words = words or MemoryWordStore()
        self.dialogs = []  # the routes of those that were asked for
        self.fetched = []  # the languages whose words were downloaded
        self.unreachable = set()  # the lists that cannot be fetched
        self.files = {}  # the part of the dictionary that can be fetched for each word
        self.online = True  # whether the late code can be had
        self.download_seconds = 0
        self._start()
        if game:
            self.session.sit(table_at(game, seat))
            self.wait()

    def _start(self):
        late.fetch_with(self._download, lambda: self.online)
        self.session = Session(self.storage, self.tab, self.words, self._fetch)
        run(self.session.start())
        self.navigator = Navigator(self.session, self.dialogs.append, self.puzzles)
        run(self._open())
        self.network = MemoryNetwork(self.world)
        self.games = OnlineGames(self.session, self.navigator, self.network)
        self.wait()

    async def _open(self):
        self.navigator.set_visible(True)  # a browser says so before the start is over
        await self.navigator.start()

    async def puzzles(self):
        return PuzzleLoader(self.session.storage, self.session.lists, DATES, self._meanings)

    async def _meanings(self, path):
        for word, shard in self.files.items():
            if path == f"meanings/{shard_name(word)}":
                return shard
        raise Unavailable("No network.")

    async def _download(self):
        if not self.online:
            raise Unavailable("No network.")
        await asyncio.sleep(self.download_seconds)

    async def _fetch(self, code, progress):
        if code in self.unreachable:
            raise Unavailable("No network.")
        if code not in self.fetched:
            await self._download()
            for fraction in (0.5, 1):
                progress(fraction)
                await asyncio.sleep(0)
            self.fetched.append(code)

    def close(self):
        """Leave the page, as a browser would."""
        self.navigator.set_visible(False)
        self.navigator.screen.leave()
        self.wait()

    def reload(self):
        self.close()
        self._start()

    def wait(self, seconds=_MOMENT):
        run(asyncio.sleep(seconds))

    @property
    def scene(self):
        return self.navigator.scene

    @property
    def table(self):
        return self.session.table

    @property
    def toast(self):
        return self.session.notices.toast.text if self.session.notices.toast else ""

    def actions(self):
        """The buttons that a player could reach now."""
        scene = self.scene
        if question := scene.question:
            return [Action(question.no, question.refuse), Action(question.yes, question.agree)]
        if scene.home:
            return list(scene.home.actions().values())
        extras = [scene.offer, scene.clocks and scene.clocks.pause]
        return [*scene.answers, *scene.actions.values(), *filter(None, extras)]

    def action(self, label):
        found = [action for action in self.actions() if action.label == label]
        assert len(found) == 1, f"{label} among {[action.label for action in self.actions()]}"
        return found[0]

    def do(self, name, *arguments):
        """Call the navigator, or give an input to its screen."""
        if hasattr(self.navigator, name):
            getattr(self.navigator, name)(*arguments)
        else:
            self.navigator.hear(getattr(self.navigator.screen, name), *arguments)
        self.wait()

    def press(self, *labels):
        for label in labels:
            action = self.action(label)
            assert not action.disabled, action.disabled
            self.do("press", action)

    def go(self, route):
        self.do("go", route)

    def mark_sent(self):
        with self.table.changing():
            self.table.remote.note_sent(self.table.remote.message)
        self.wait()

    def tap(self, name):
        self.do("tap", Square.parse(str(name)))

    def write(self, *moves):
        """Each move is a square and a letter, such as "G6 T"."""
        for move in moves:
            name, letter = move.split()
            self.tap(name)
            self.do("letter", letter)

    def claim(self, name):
        self.tap(name)
        self.press("Claim")

    def enter(self, word):
        self.do("typed", word)
        self.do("submit")
