"""Opens a game from elsewhere: a link in the address, pasted text or a file."""

import re
from collections.abc import Callable
from time import time

from game.errors import Refused, TooNew
from game.online.ticket import Ticket
from game.rules.record import MAX_RECORD, is_record, parse_record
from game.screens.forms import PickedFile
from game.screens.online.joining import SeatLink
from game.screens.puzzles.links import puzzle_in
from game.screens.routes import Route, ToGreeting
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.storage.backup.file import is_backup
from game.storage.games.adding import adding
from game.storage.games.library import GAMES
from game.storage.games.saved import Saved
from game.storage.link.fragment import has_link, reading_link
from game.table.table import Table, Watched
from game.text import say, sentences
from game.words.importing.text_file import TextFile, detected
from game.words.lexicon import Lexicon


async def text_of(file: PickedFile, limit: int) -> TextFile:
    """The start of a file. Raises Refused if it is not text."""
    pieces = await file.read(limit)
    try:
        return detected(pieces)
    except Refused:
        raise Refused(say("This file is not plain text, so it holds no game.")) from None


class GameOpener:
    """Puts a game on the stage, or gives the dialog that comes first. Raises PlayerError."""

    def __init__(self, session: Session, *, has_relays: bool) -> None:
        self._session, self._has_relays = session, has_relays

    async def file(self, file: PickedFile) -> Route | None:
        """Open a record or a link."""
        start = await text_of(file, MAX_RECORD + 1)
        if is_backup(start):
            raise Refused(say("This file is a backup. Restore it under Backup, in My games."))
        if file.size > MAX_RECORD:
            raise Refused(say("A record is 1 MB at most, and this text is longer"))
        text = "".join(start.chunks())
        if not (is_record(text) or has_link(text)):
            raise Refused(
                say("This file is not a game or a backup. A word list is added under Word lists.")
            )
        return await self.text(text)

    async def text(self, text: str, used: Callable[[], None] = lambda: None) -> Route | None:
        """Open a record or a link. ``used`` is called once the game is safe without it."""
        if text.lstrip().startswith("```"):  # a chat app's marks round a block of text
            text = re.sub(r"(?m)^ {0,9}```[a-z]*|```$", "", text)
        if is_record(text):  # first, since a player's name may look like a link
            await self._look_at(text, used)
            return None
        try:
            if puzzle := puzzle_in(text):  # it is not saved, so it needs the address until it opens
                return puzzle
            link = await in_slices(reading_link(text))
            ticket = Ticket.find(text) if self._has_relays else None
        except TooNew:
            raise  # it stays in the address, and opens after the update
        except Refused:
            used()
            raise
        setup = parse_record(link.record).setup
        if (link.seat is None and not ticket) or setup.clock or setup.against_computer:
            await self._look_at(link.record, used)
        elif (seat := SeatLink(self._session, link, ticket, used)).invites:
            return ToGreeting(seat)
        else:
            await seat.open()
        return None

    async def _look_at(self, record: str, used: Callable[[], None]) -> None:
        """The game is saved first. That needs no words, so a list that is slow loses none."""
        session, library = self._session, self._session.library
        try:
            game = await in_slices(Watched.replaying(parse_record(record), Lexicon.bundled()))
        except Refused as error:
            raise Refused(say("This game cannot be opened ({reason})", reason=error)) from None
        saved, keys = Saved.of(Table(game), int(time())), library.families().get(game.setup.id, [])
        key, kind = await in_slices(adding(library, game.setup.id, saved, keys))
        await session.storage.kept()
        kept = say("It could not be saved, so it lasts for this visit only.")
        if not session.storage.holds_back(GAMES + key):
            kept = say("It is kept in My games.") if saved.moves else ""
            used()
        try:
            await session.switch_to(key)
        except Refused as error:
            raise Refused(sentences(str(error), kept)) from None
        yours = session.table.watched and not game.over
        news = {
            "known": say("This device already has those moves. Here is the game as it stands."),
            "copy": say("Those moves differ from this device’s, so this is a copy."),
        }.get(kind, say("Game opened."))
        play_on = say("It becomes yours if you play on.") if yours else ""
        session.notices.notify(news if kind == "known" else sentences(news, kept, play_on))
