"""Every online game of this device, and the one among them that is on the stage."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import time
from typing import Any

from game.changes import Changes
from game.errors import PlayerError
from game.online.mailbox import Mailbox
from game.online.match import NotAgreed
from game.online.message import Message
from game.online.network import Network
from game.online.online_game import OnlineGame
from game.online.pairing import Pairing
from game.rules.board import Board
from game.rules.game import Game
from game.screens.new_game.chosen_game import with_dealt_letters
from game.screens.online.own_list import list_envelope, list_in
from game.screens.online.scene import OnlineScene
from game.screens.online.table import OnlineTable
from game.screens.routes import ToDialog
from game.screens.shell.navigator import Navigator
from game.screens.stage.wide_words import WideWords
from game.screens.tasks import spawn
from game.screens.wording.list_name import own_list, own_list_name
from game.screens.wording.names import name
from game.storage.games.library import ONLINE
from game.storage.games.saved import Saved
from game.storage.stores import Unreadable
from game.table.starting import rematch, rematch_id
from game.table.table import Table
from game.text import say, say_count

_SECONDS_BETWEEN_TRIES = 10
_REMATCH_SECONDS = 7 * 24 * 3600  # how long after its end a game is watched for a rematch


class OnlineGames:
    """Follows each game that is not settled, and does for it whatever takes time."""

    def __init__(self, navigator: Navigator, network: Network) -> None:
        self._navigator, self._session = navigator, navigator.session
        self.mailbox = Mailbox(network)
        self.changes = Changes()
        self.followed: dict[str, OnlineTable] = {}
        self._scene: OnlineScene | None = None  # of the live game, if that is online
        self._visible = True
        self._jobs: set[tuple[str, str]] = set()  # by game and purpose
        self._not_wide: set[str] = set()
        self._told: dict[str, object] = {}  # by game, what was last said of it in passing
        self.mailbox.changes.listen(self._redraw)
        self._session.seated.listen(self._seated)
        navigator.changes.listen(self._show_presence)
        self._seated()

    @property
    def live(self) -> OnlineTable | None:
        """The live game, if it is online."""
        return self.followed.get(self._session.table.key)

    def title(self) -> str:
        """What the tab's title should start with."""
        count = sum(game.waits_for_me for game in self.followed.values())
        if count > 1:
            return say_count("Your move in {count} game", "Your move in {count} games", count)
        return say("Your move") if count else ""

    def sit(self, table: Table, pairing: Pairing) -> None:
        """Begin to play a game online, on the stage."""
        self._keep(table, pairing)
        self._session.sit(table)

    def _keep(self, table: Table, pairing: Pairing) -> None:
        self._session.library.put(table.key, Saved.of(table, int(time())))
        pairing.save(self._session.storage, table.key)

    def set_visible(self, visible: bool) -> None:
        """The page was hidden, or is seen again."""
        self._visible = visible
        self.mailbox.set_visible(visible)
        self._show_presence()
        if visible:
            self.catch_up()
            if self.live:
                self._changed(self.live.table.key)

    def catch_up(self) -> None:
        """Take on what another tab or a backup has stored, and let deleted games go."""
        library = self._session.library
        for key, game in list(self.followed.items()):
            if library.is_online(key):
                game.online.catch_up()
            else:
                self.followed.pop(key).close()
        for stored in self._session.storage.keys():  # noqa: SIM118 (it is no dictionary)
            key = stored.removeprefix(ONLINE)
            if key != stored and key not in self.followed:
                self._start(key, "open", self._follow_stored)
        self.changes.announce()

    async def _follow_stored(self, key: str) -> None:
        pairing = Pairing.load(self._session.storage, key)
        if pairing and (not pairing.settled or self._awaits_rematch(pairing)):
            table = await self._session.loader.load(key)
            if key not in self.followed and self._follow(table) and len(self.followed) == 1:
                self.catch_up()  # the relays are now in use, so finished games may be watched

    def _awaits_rematch(self, pairing: Pairing) -> bool:
        """A finished game is never by itself a reason to contact a relay."""
        recent = self.mailbox.network.now() - max(pairing.stamps) < _REMATCH_SECONDS
        return bool(self.followed) and recent and not pairing.rematched

    def _follow(self, table: Table) -> OnlineTable | None:
        key, storage = table.key, self._session.storage
        if not (pairing := Pairing.load(storage, key)) or pairing.seat != table.seat:
            return None
        if key not in self.followed:
            online = OnlineGame(table.game.history[0], pairing, storage, self.mailbox)
            self.followed[key] = OnlineTable(online, table, partial(self._changed, key))
            self._start(key, "list", self._offer_list)
        self.followed[key].take(table)
        self._changed(key)
        return self.followed[key]

    def _seated(self) -> None:
        self._scene = None
        if live := self._follow(self._session.table):
            key = live.table.key
            invite = partial(self._navigator.go, ToDialog.INVITATION)
            again = partial(self._start, key, "ask", self._rematch_pressed)
            self._scene = OnlineScene(live, self.mailbox, invite, again)
            self._navigator.play.online = self._scene.added_to
        self._redraw()
        self.catch_up()

    def _show_presence(self) -> None:
        for game in self.followed.values():
            in_view = game is self.live and (game.match.game.over or not self._navigator.away)
            game.online.presence.set_here(self._visible and in_view)

    def _redraw(self) -> None:
        trouble = self._scene.trouble(self._not_wide) if self._scene else ""
        self._session.notices.warn("online", trouble)
        self._navigator.play.changes.announce()
        self.changes.announce()

    def _changed(self, key: str) -> None:
        game, session = self.followed[key], self._session
        table, match = game.table, game.match
        if match.rematch and not game.online.rematched:
            self._start(key, "rematch", self._begin_rematch)
        if isinstance(match.refusal, NotAgreed) and match.refusal.word not in self._not_wide:
            self._start(key, "wide", self._look_up_wide)
        if table is not session.table:
            self._save_aside(game)
        else:
            if table.waits_for_words and game.online.words:
                self._start(key, "take list", self._take_list)
            if match.granted_word and self._visible:  # a hidden tab lacks the typed word
                self._start(key, "allow", self._allow)
            if self._navigator.screen is not self._navigator.play:
                self._call_back(game)
            elif self._scene and (reply := self._scene.reply()):
                self._tell(key, match.mine.ask, reply)
            elif match.seat_shared:
                match.seat_shared = False
                session.notices.notify(say("Two people opened this invitation, and share a seat."))
        self._redraw()

    def _save_aside(self, game: OnlineTable) -> None:
        """Store a game that is not on the stage, and say so if it now waits for this player."""
        table, library = game.table, self._session.library
        with suppress(Unreadable):
            before, now = library.read(table.key), Saved.of(table, int(time()))
            moved = before.played != now.played
            if not moved:
                now = now._replace(time=before.time)
            if now != before:
                library.put(table.key, now)
            if moved and table.game.over:
                other = name(table.game, 1 - game.match.seat)
                self._session.notices.notify(say("Your game with {name} has ended.", name=other))
            if moved or game.match.their_request:
                self._call_back(game)

    def _call_back(self, game: OnlineTable) -> None:
        if game.waits_for_me:
            match = game.match
            waits = say("{name} waits for you in My games.", name=name(match.game, 1 - match.seat))
            self._tell(game.table.key, (match.position, match.their_request), waits)

    def _tell(self, key: str, about: object, text: str) -> None:
        if self._told.get(key) != about:
            self._told[key] = about
            self._session.notices.notify(text)

    # What takes time

    def _start(
        self, key: str, purpose: str, job: Callable[[str], Coroutine[Any, Any, None]]
    ) -> None:
        """Run a job for a game, unless one for that purpose is running."""

        async def run() -> None:
            try:
                if purpose == "open" or key in self.followed:
                    await job(key)
            except PlayerError as error:
                if key == self._session.table.key:
                    self._session.notices.notify(str(error))
            finally:
                self._jobs.remove((key, purpose))

        if (key, purpose) not in self._jobs:
            self._jobs.add((key, purpose))
            spawn(run())

    async def _allow(self, key: str) -> None:
        game = self.followed[key]
        if game is self.live and game.table.my_move and (word := game.match.granted_word):
            self._navigator.play.allow_word(word)

    async def _look_up_wide(self, key: str) -> None:
        game = self.followed[key]
        wide = WideWords(game.match.game, self._session.lists.wide)
        while wide.missing:
            await wide.load()
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES if wide.missing else 0)
        while isinstance(refusal := game.match.refusal, NotAgreed):
            if refusal.word not in wide.words:
                self._not_wide.add(refusal.word)
                break
            with game.online.changing() as match:
                match.consent(f"allow {refusal.word}")
        self._redraw()

    async def _offer_list(self, key: str) -> None:
        game, session = self.followed[key], self._session
        identity = own_list(game.table.game.setup)
        if identity and not game.table.waits_for_words:
            body = await list_envelope(
                session.lists, identity, own_list_name(session.storage, identity)
            )
            with game.online.changing():
                game.online.words = body

    async def _take_list(self, key: str) -> None:
        game = self.followed[key]
        identity = own_list(game.table.game.setup)
        try:
            called, pieces = await list_in(game.online.words, identity)
        except ValueError:
            game.online.words = ""
            return
        await self._session.keep_list(identity, called, pieces)

    async def _begin_rematch(self, key: str) -> None:
        game, session = self.followed[key], self._session
        setup, again = game.table.game.setup, rematch_id(game.table)
        lexicon = await session.lists.for_setup(setup)
        with suppress(ValueError):  # no board was dealt, or a damaged one: the last serves again
            setup = replace(setup, board=Board.parse(game.match.deal))
        if not session.library.is_online(again):
            match = game.match
            theirs = Message(match.theirs.name if match.theirs else "")
            pairing = Pairing(game.online.secret, match.seat, Message(match.mine.name), theirs)
            self._keep(rematch(Table(Game.start(setup, lexicon), match.seat)), pairing)
        with game.online.changing():
            game.online.rematched = True
        if game is self.live and not self._navigator.away:
            await session.switch_to(again)
            session.notices.notify(say("The rematch has begun."))
        self.catch_up()

    async def _rematch_pressed(self, key: str) -> None:
        game = self.followed[key]
        setup, again = game.table.game.setup, rematch_id(game.table)
        if game.match.rematch:
            await self._session.switch_to(again)
            return
        if dealt := setup.dealt:
            lexicon = await self._session.lists.for_setup(setup)
            setup = await with_dealt_letters(setup, lexicon, again)
        with game.online.changing() as match:
            match.ask_rematch(setup.board.rows if dealt else ())
