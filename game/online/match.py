"""What a message does to a game on two devices, whether a relay or a link has carried it.

All devices put any two lists of moves in the same order and keep the higher, so they end with the
same game in whatever order the messages come. Call these inside `Table.changing`.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from game.errors import Refused
from game.rules.game import Game
from game.rules.moves import Allow, Move, Resign, Write, parse_move
from game.rules.no_room import accepts_no_room, mover
from game.rules.proof import room
from game.rules.setup import Player
from game.table.pairing import Message, position
from game.table.remote import RESIGNED
from game.table.requests import resignation
from game.table.starting import initials_of
from game.table.table import Table
from game.text import say


class NotAgreed(Refused):
    """The other player allowed a word without asking. That is in order only for a wide word."""

    def __init__(self, word: str) -> None:
        super().__init__(say("You did not agree to allow {word}", word=word))
        self.word = word


class Match:
    """The rule for which moves stand, applied to one table. It keeps nothing of its own."""

    def __init__(self, table: Table) -> None:
        assert table.remote is not None
        self.table, self.remote = table, table.remote

    @property
    def seat(self) -> int:
        """This device's."""
        return self.remote.pairing.seat

    def has_news(self, told: Message) -> bool:
        """Whether to publish again. The other's moves are echoed only if they end the game."""
        mine, game = self.remote.message, self.table.game
        told = told._replace(words=mine.words)  # or two releases on one seat would never rest
        if game.over or told._replace(moves=()) != mine._replace(moves=()):
            return told != mine
        for _ in mine.moves[len(told.moves) :]:
            if mover(game) == self.seat:
                return True
            game = game.previous or game
        return not told.leads_to(mine)

    def hear_own(self, message: Message) -> None:
        """Take a message from another device on this seat. What it ruled stays ruled."""
        try:
            game = self._reached(message)
        except Refused:
            return
        self.remote.note(mine=self.remote.pairing.mine.joined(message))
        if game and self._outranks(message, game):
            self._adopt(message, game)
        else:
            self._consent_to_lost_moves(message)
        self.note_player(self.seat, self.remote.pairing.mine.name, hinted=message.hinted)
        self.reconsider()
        self._resign()

    def watch(self, seat: int, message: Message) -> None:
        """Take a message's moves on trust, as someone with no seat does."""
        with suppress(Refused):
            if (game := self._reached(message)) and self._outranks(message, game):
                self._stand_at(message, game)
                self.remote.note(sent=len(message.moves))
        self.note_player(seat, message.name, hinted=message.hinted)

    def hear(self, message: Message) -> None:
        """Take a message from the other seat. Its moves stand only if they are in order."""
        remote, game = self.remote, None
        remote.note(theirs=(theirs := (remote.pairing.theirs or Message()).joined(message)))
        try:
            game = self._reached(message)
            if game and self._outranks(message, game):
                self._judge(message, game)
                self._adopt(message, game)
                remote.note(doubtful=None)
                remote.refusal = None
        except Refused as refusal:
            remote.note(doubtful=message if game else None)
            remote.refusal = refusal
        if message.leads_to(remote.message):
            pairing, count = remote.pairing, len(message.moves)
            remote.note(seen=max(pairing.seen, count), sent=max(pairing.sent, count))
        self.note_player(1 - self.seat, theirs.name, hinted=message.hinted)
        self._resign()
        remote.confirm_rematch()
        if remote.granted_word and self.table.my_move:
            self.table.advance(self.table.game.replay(Allow(remote.granted_word)))

    def _resign(self) -> None:
        """A resignation stands even if a move has crossed it, and its maker has gone."""
        pairing, table = self.remote.pairing, self.table
        for seat, said in ((self.seat, pairing.mine), (1 - self.seat, pairing.theirs)):
            if said and RESIGNED in said.consents and not (table.game.over or pairing.doubtful):
                table.advance(table.game.replay(resignation(table.game, seat)))

    def hear_first(self, message: Message) -> None:
        """Take a link to a game that is new here. This seat's moves were made on another device."""
        if game := self._reached(message):
            own = [count for count, after in enumerate(game.history) if mover(after) == self.seat]
            self.hear_own(Message("", message.revision, message.moves[: max(own, default=0)]))
        self.hear(message)

    def reconsider(self) -> None:
        """Judge refused moves again, after a consent or a word list that may put them in order."""
        if message := self.remote.pairing.doubtful:
            self.remote.note(doubtful=None)
            self.remote.refusal = None
            self.hear(message)

    def _reached(self, message: Message) -> Game | None:
        """The game after a message's moves, or None if it is behind this one."""
        mine, game = self.remote.message, self.table.game
        if message.revision < mine.revision or message.leads_to(mine):
            return None
        shared = mine.shared(message)
        for _ in mine.moves[shared:]:
            game = game.previous or game
        for notation in message.moves[shared:]:
            if str(move := parse_move(notation)) != notation:
                raise Refused(say("“{text}” is not a move", text=notation[:40]))
            game = game.replay(move)
        return game

    def _outranks(self, message: Message, game: Game) -> bool:
        mine = self.remote.message
        if message.revision != mine.revision or mine.leads_to(message):
            return True
        return (*_rank(game), message.moves) > (*_rank(self.table.game), mine.moves)

    def _judge(self, message: Message, game: Game) -> None:
        """Raise Refused unless the other seat could have made all the moves that are new here."""
        if not game.has_its_words:
            raise Refused(say("This game needs a word list that is not on this device."))
        mine = self.remote.message
        known = [mine.shared(message)] if message.revision == mine.revision else []
        for consent in mine.consents:
            count = consent.partition(":")[2].partition(":")[0]
            if count.isdecimal() and len(count) < 6:
                moves = message.moves[: int(count)]
                known += [len(moves)] if consent == position(message.revision, moves) else []
        if not known:
            raise Refused(say("You did not agree to take a move back"))
        # Another release's list for this language may have words that this one lacks.
        other_list = (message.words or game.setup.word_list) != mine.words
        for after in game.history[max(known) + 1 :]:
            before, move = after.previous, after.last_move
            assert before is not None
            assert move is not None
            if isinstance(move, Resign):
                for_me = mover(after) == self.seat and RESIGNED not in mine.consents
            else:
                for_me = before.to_act == self.seat and not accepts_no_room(after)
            if for_me:
                raise Refused(say("Only you can make your moves"))
            if isinstance(move, Allow) and move.word not in before.lexicon:
                if str(move) not in mine.consents:
                    raise NotAgreed(move.word)
            elif not (other_list and game.word_list.language and _needs_only_a_word(before, move)):
                before.judge(move)

    def _adopt(self, message: Message, game: Game) -> None:
        old, before = self.remote.message, self.table.game
        self._stand_at(message, game)
        self._consent_to_lost_moves(old)
        if old.revision == message.revision and not game.over:
            lost = before.history[old.shared(message) + 1 :]
            self.remote.overruled += any(mover(after) == self.seat for after in lost)

    def _stand_at(self, message: Message, game: Game) -> None:
        table, pairing, old = self.table, self.remote.pairing, self.remote.message
        kept = old.shared(message) if old.revision == message.revision else 0
        if table.game.setup.hinted and not game.setup.hinted:
            game = game.noting(hinted=True)
        table.stand_at(game, list(message.moves))
        table.undone.clear()
        mine = pairing.mine._replace(revision=message.revision)
        self.remote.note(mine=mine, sent=min(pairing.sent, kept), seen=min(pairing.seen, kept))

    def _consent_to_lost_moves(self, lost: Message) -> None:
        """Remember this seat's moves that lost to others. The opponent may have answered them."""
        if lost.revision == (won := self.remote.message).revision:
            counts = range(lost.shared(won) + 1, len(lost.moves) + 1)
            self.remote.consent(*[position(lost.revision, lost.moves[:count]) for count in counts])

    def note_player(self, seat: int, name: str, *, hinted: bool = False) -> None:
        """Put the name that a seat has given in the record, and that it took a hint."""
        table, setup = self.table, self.table.game.setup
        if name not in ("", setup.players[seat].name):
            players, words = list(setup.players), table.game.word_list
            players[seat] = Player(name, initials_of(name, words))
            table.restart(table.game.start(replace(setup, players=(players[0], players[1])), words))
        if hinted and not setup.hinted:
            table.game = table.game.noting(hinted=True)


def _needs_only_a_word(game: Game, move: Move) -> bool:
    """Whether some list in the game's alphabet would let a move stand."""
    if not isinstance(move, Write):
        return True
    return move.letter in game.lexicon.alphabet and bool(room(game.board, move.square, game.rules))


def _rank(game: Game) -> tuple[int, bool, int]:
    """Of two devices' moves for one seat, the one that was answered stands, or else an ending."""
    movers = list(map(mover, game.history[1:]))
    return len(list(groupby(movers))), game.over, len(movers)
