"""Who has the guest's seat, and so whose messages count. The host's message decides.

A message that comes here is known to be from the host, or from the guest that it names. Call these
inside `Table.changing`.
"""

from dataclasses import replace

from game.online.match import Match
from game.rules.game import Game
from game.rules.no_room import mover
from game.rules.setup import DEFAULT_PLAYERS
from game.table.pairing import GUEST, HOST, Message, Seal
from game.table.table import Watched


class Seating(Match):
    """A match that others may watch or try to join."""

    def hear_from(self, seat: int, message: Message) -> None:
        """Take a message for either seat, from anyone who has the game's secret."""
        if seat == HOST:
            self._hear_host(message)
        else:
            self._hear_guest(message)

    def _is_mine(self, seal: Seal) -> bool:
        pairing = self.remote.pairing
        known = bool(pairing.key) == bool(seal.key)  # a new key has no public half at first
        return self.seat == GUEST and known and seal.key == pairing.mine.guest.key

    def _hear_host(self, message: Message) -> None:
        seal, revision = self.remote.seal, self.remote.pairing.mine.revision
        if message.guest < seal and (message.guest.number or message.revision != revision):
            return  # it is about a game with someone else, or with nobody
        undone = self.seat == GUEST and not seal.number and message.revision > revision
        if message.guest > seal or undone:
            self._reseat(message)
        if self.table.watched:
            self.remote.note(theirs=(self.remote.pairing.theirs or Message()).joined(message))
            self.watch(HOST, message)
        elif self.seat == HOST:
            self.hear_own(message)
        else:
            self.hear(message)

    def _reseat(self, message: Message) -> None:
        """The host has named a guest, or has taken a move back before there was one to ask."""
        remote, table, seal = self.remote, self.table, message.guest
        mine, first = remote.pairing.mine, not remote.seal.number
        seated = self.seat == HOST or self._is_mine(seal) or not (seal.number or table.watched)
        if seated and seal.number:
            remote.note(mine=mine._replace(guest=seal))
        remote.note(theirs=Message(guest=seal), asker=None)
        if not (seated and first and not table.watched and message.revision == mine.revision):
            self.begin_again(watching=not seated)
            self.watch(HOST, message)
            if mine.ask.kind == "seat" and seated:
                remote.withdraw()

    def _hear_guest(self, message: Message) -> None:
        remote, claim = self.remote, message.guest
        if self.seat == HOST and not remote.seal.number and message.ask.kind != "seat":
            if claim.number and remote.pairing.mine.revision:
                self.begin_again(watching=False)  # this device took a move back too late
            remote.give_seat(Message(guest=claim))
        seal, own = remote.seal, self._is_mine(claim)
        holds = seal.key == claim.key and (
            seal.number == claim.number > 0 or seal.number % 2 > claim.number
        )
        if self.table.watched:
            if holds:
                self.watch(GUEST, message)
        elif own:
            if holds or claim > seal or not seal.number:
                self.hear_own(message)
        elif self.seat == HOST and holds:
            self.hear(message)
        elif self.seat == HOST and claim.key != seal.key:
            if (last := remote.pairing.asker) and last.guest.key == claim.key:
                remote.note(asker=last.joined(message))  # they may have cancelled
            elif not remote.asker and remote.is_asking(message):
                remote.note(asker=message)

    def give_way(self, rival: Message) -> None:
        """Someone else has joined first, though the host has yet to say so."""
        history = self.table.game.history[1:]
        own = next((n for n, after in enumerate(history) if mover(after) == GUEST), len(history))
        before = self.remote.message._replace(moves=tuple(self.table.notation[:own]))
        self.begin_again(watching=True)
        self.watch(HOST, before._replace(name=""))
        self.note_player(GUEST, rival.name)

    def begin_again(self, *, watching: bool) -> None:
        """Go back to the start, with nobody in the guest's seat."""
        game, mine = self.table.game, self.remote.pairing.mine
        setup = replace(game.setup, players=(game.setup.players[HOST], DEFAULT_PLAYERS[GUEST]))
        self.table.stand_at((Watched if watching else Game).start(setup, game.word_list), [])
        self.remote.note(mine=mine._replace(revision=0), sent=0, seen=0, doubtful=None)
        self.remote.note(untold=False)
        self.remote.refusal = None
        if not watching:
            self.note_player(self.seat, mine.name)
