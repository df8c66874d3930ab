"""The screen of Home. It ships with the start, since a return visit may open on it."""

import asyncio
from contextlib import suppress
from functools import partial
from time import time

from game import late
from game.changes import Changes
from game.errors import PlayerError, Unavailable
from game.screens.home import cards
from game.screens.routes import ToDialog, ToScreen
from game.screens.scene import Action, Card, Front, Scene
from game.screens.screen import Screen
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.storage.daily import Diary
from game.storage.games.saved import Saved
from game.storage.visit import Opponent, last_visit, note_visit
from game.text import say


def _waits_for_me(saved: Saved) -> bool:
    if saved.seat is None or saved.rests(time()) or (saved.pairing and saved.pairing.deleted):
        return False
    return saved.asked or saved.to_act == saved.seat


class Home(Screen):
    """Shows at once what is quick to know, and looks for the rest in the background."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._online: dict[str, Saved] = {}
        self._looking: asyncio.Task[None] | None = None

    def _sources(self) -> tuple[Changes, ...]:
        session = self._session
        return session.library.changes, session.library.upheavals, session.settings_store.changes

    def enter(self) -> None:
        for changes in self._sources():
            changes.listen(self._look)
        self._look()

    def leave(self) -> None:
        for changes in self._sources():
            changes.forget(self._look)
        super().leave()

    def _look(self) -> None:
        if self._looking:
            self._looking.cancel()
        self._looking = self.background(self._find())

    async def _find(self) -> None:
        self._online = await in_slices(self._session.library.online())
        self.changes.announce()
        with suppress(Unavailable):  # the last opponent that was found will do
            await late.loaded()
            from game.screens.progress.ladder import character_line, next_opponent

            who = next_opponent(self._session.storage)
            opponent = Opponent(who.level, who.name(), who.face, character_line(who))
            note_visit(self._session.storage, opponent=opponent)

    def _resume(self, key: str) -> None:
        async def resume() -> None:
            try:
                await self._session.switch_to(key)
            except PlayerError as error:
                self._session.notices.notify(str(error))

        self.background(resume())

    def _awaiting(self) -> list[tuple[Card, str]]:
        """Each card, the most pressing first, with the headline that it has if it may lead."""
        session, table = self._session, self._session.table
        diary = Diary(session.storage, session.settings.words_in)
        opponent = last_visit(session.storage).opponent
        newcomer = table.unchosen and not (diary.days() or len(session.library.keys()) > 1)
        found = [
            (cards.online_game(key, saved, partial(self._resume, key)), say("Your move"))
            for key, saved in sorted(self._online.items(), key=lambda item: item[1].time)
            if key != table.key and _waits_for_me(saved)
        ]
        puzzle, unsolved = cards.daily(diary)
        found.append((puzzle, say("Today’s puzzle is waiting") if unsolved else ""))
        if opponent:
            found.append((cards.next_opponent(opponent), say("Ready for a game?")))
        waits_for_them = table.remote and not (table.my_move or table.remote.their_request)
        if table.needs_a_link or not (table.unchosen or table.game.over or waits_for_them):
            found.insert(0, (cards.live_game(table), say("Your game is waiting")))
        elif not table.unchosen:
            found.append((cards.live_game(table), ""))
        return [(card, "" if newcomer else headline) for card, headline in found]

    def scene(self) -> Scene:
        awaiting = self._awaiting()
        ways = [
            Card("two", Action(say("Two players"), ToDialog.TWO_PLAYERS, icon="people")),
            Card("bot", Action(say("Play the computer"), ToScreen.COMPUTER_GAME, icon="computer")),
            Card("online", Action(say("Play online"), ToDialog.PLAY_ONLINE, icon="globe")),
            Card("learn", Action(say("Learn to play"), ToScreen.TUTORIAL, icon="book")),
        ]
        leading, headline = next(
            (pair for pair in awaiting if pair[1]), (ways[-1], say("A word game for two"))
        )
        others = [card for card, _ in awaiting if card is not leading]
        front = Front(
            tuple(others if leading in ways else [leading, *others]), tuple(ways), leading.key
        )
        return Scene(self._session.table.game, headline, title=say("Home"), home=front)
