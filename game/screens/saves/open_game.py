"""Opens a game from elsewhere: a link in the address, pasted text or a file."""

import re
from collections.abc import Callable
from functools import partial
from time import time
from typing import NamedTuple

from game.errors import Refused
from game.rules.game import Game
from game.rules.record import MAX_RECORD, is_record, parse_record
from game.rules.state import Seat
from game.screens.forms import Form, PickedFile
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.names import name
from game.storage.backup.file import is_backup
from game.storage.games.auditing import auditing
from game.storage.games.library import GAMES
from game.storage.games.receiving import Receipt, receiving
from game.storage.games.saved import Saved
from game.storage.link.fragment import has_link, reading_link
from game.storage.link.shown import was_shown
from game.storage.player import current_player
from game.table.table import Table
from game.text import say, say_count, sentences
from game.words.importing.text_file import TextFile, detected
from game.words.lexicon import Lexicon


class Arrival(NamedTuple):
    """What is left to tell, once a game from elsewhere is on the board."""

    remarks: list[str]
    other_seat: tuple[str, Callable[[], None]] | None = None  # a button's label, and what it does
    greeting: Form | None = None  # for an invitation, which its reader has yet to accept


class _Taken(NamedTuple):
    saved: Saved
    receipt: Receipt
    seat: Seat | None  # the one that the link gave its reader


async def open_address(
    session: Session, fragment: str, clear: Callable[[], None]
) -> Arrival | None:
    """Open the link that the page was given. A fault goes on a banner.

    Every reload would open the link again, so ``clear`` takes it off the address: but not while
    that is the game's only safe place.
    """
    session.notices.warn("link", "")
    try:
        try:
            link = await in_slices(reading_link(fragment))
            taken = await _take_in(session, link.record, link.seat)
        except Refused:
            clear()
            raise
        if _is_kept(session, taken.receipt):
            clear()
        return await _show(session, taken)
    except Refused as error:
        session.notices.warn("link", str(error))
        return None


async def text_of(file: PickedFile, limit: int) -> TextFile:
    """The start of a file. Raises Refused if it is not text."""
    pieces = await file.read(limit)
    try:
        return detected(pieces)
    except Refused:
        raise Refused(say("This file is not plain text, so it holds no game.")) from None


async def open_file(session: Session, file: PickedFile) -> Arrival | None:
    """Open a record or a link in a file. None means that it is a backup, to be restored."""
    start = await text_of(file, MAX_RECORD + 1)
    if is_backup(start):
        return None
    if file.size > MAX_RECORD:
        raise Refused(say("A record is 1 MB at most, and this text is longer"))
    text = "".join(start.chunks())
    if not (is_record(text) or has_link(text)):
        raise Refused(
            say("This file is not a game or a backup. A word list is added under Word lists.")
        )
    return await open_text(session, text)


async def open_text(session: Session, text: str) -> Arrival:
    """Open a record or a link. Raises Refused, which says what is wrong."""
    seat = None
    if text.lstrip().startswith("```"):  # a chat app's marks round a block of text
        text = re.sub(r"(?m)^ {0,9}```[a-z]*|```$", "", text)
    # A player's name may look like a link, so a record's title is looked for first.
    if not is_record(text):
        text, seat, _ = await in_slices(reading_link(text))
    return await _show(session, await _take_in(session, text, seat))


async def _take_in(session: Session, text: str, seat: Seat | None) -> _Taken:
    """Save the game in a record. That needs no words, so a list that is slow to come loses none."""
    try:
        table = Table(await in_slices(Game.replaying(parse_record(text), Lexicon.bundled())))
    except Refused as error:
        raise Refused(say("This game cannot be opened ({reason})", reason=error)) from None
    if table.shared and not table.game.setup.clock:
        table.take_seat(seat)
    player = current_player(session.storage).casefold()
    named = any(one.name.casefold() == player and not one.level for one in table.game.setup.players)
    saved = Saved.of(table, int(time()))._replace(watched=table.seat is None and not named)
    receipt = await in_slices(receiving(session.library, saved))
    await session.storage.kept()  # before the link leaves the address, or the game is called kept
    return _Taken(saved, receipt, table.seat)


async def _show(session: Session, taken: _Taken) -> Arrival:
    receipt = taken.receipt
    try:
        await session.switch_to(receipt.key)
    except Refused as error:
        raise Refused(sentences(str(error), _kept(session, receipt))) from None
    table, clash = session.table, ""
    if taken.seat is not None and table.seat == 1 - taken.seat and not _is_own(session, taken):
        clash = say(
            "That link is for {theirs}, and you are {ours} here. If your friend sent it, you have"
            " both taken the same seat.",
            theirs=name(table.game, taken.seat),
            ours=name(table.game, 1 - taken.seat),
        )
    session.notices.notify(_news(session, receipt))
    names = name(table.game, 0), name(table.game, 1)
    known = len(table.notation) if receipt.kind == "earlier" else receipt.known
    remarks = await in_slices(auditing(table.game, known, table.seat, names))
    if taken.seat is None or not clash:
        return Arrival(remarks)
    label = say("I am {name}", name=names[taken.seat])
    return Arrival([clash, *remarks], (label, partial(table.take_seat, taken.seat)))


def _is_own(session: Session, taken: _Taken) -> bool:
    """Whether the link is one that this device made for its friend."""
    game_id, known = session.table.game.setup.id, taken.receipt.kind in ("same", "earlier")
    return known and was_shown(session.storage, game_id, taken.saved.moves, taken.seat)


def _news(session: Session, receipt: Receipt) -> str:
    table = session.table
    match receipt.kind:
        case "same":
            return say("This device already has that game, with the same moves.")
        case "earlier":
            return say("That was an earlier state of this game. Here is the latest.")
        case "later":
            count = len(table.notation) - receipt.known
            return say_count("One new move.", "{count} new moves.", count)
        case "copy":
            differs = say("Those moves differ from this device’s, so this is a copy.")
            return sentences(differs, _kept(session, receipt))
    if table.game.setup.watched and not table.game.over:
        yours = say("It becomes yours if you play on.")
        return sentences(say("Game opened."), _kept(session, receipt), yours)
    if table.seat is None:
        return sentences(say("Game opened."), _kept(session, receipt))
    you = name(table.game, table.seat)
    newcomer = session.library.keys() == [receipt.key]
    return sentences(
        say("You are {name} in this game, which is played by link.", name=you),
        say("How to play has the rules.") if newcomer else "",
    )


def _is_kept(session: Session, receipt: Receipt) -> bool:
    return not session.storage.holds_back(GAMES + receipt.key)


def _kept(session: Session, receipt: Receipt) -> str:
    if _is_kept(session, receipt):
        return say("It is kept in My games.")
    return say("It could not be saved, so it lasts for this visit only.")
