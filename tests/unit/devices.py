"""A device that plays a tiny online game, with no page around it."""

from dataclasses import replace

from game import Board, Game, Lexicon, Rules, legal_letters
from game.online.mailbox import Mailbox
from game.online.match import Match
from game.online.online_game import OnlineGame
from game.rules.setup import Setup
from game.storage.games.library import Library
from game.storage.stores import MemoryStorage
from game.table.pairing import HOST, Message, Pairing
from game.table.table import Table
from game.work import finish
from tests.unit.relays import MemoryNetwork, PlainKey

WORDS = Lexicon.from_words(["tent", "rent", "tint", "rite", "tire", "nine", "teen", "tree"])
BOARD = Board.parse(".ENT\n..#E\n.##.\n..E.")
START = Game.start(Setup("0a1b2c", BOARD, Rules(), WORDS.identity), WORDS)  # so that ties repeat


def new_table(person, game=START.setup.id):
    """A is the host. Anyone else has the invitation, and has just pressed Join."""
    seat, host = int(person != "A"), PlainKey(f"A{game}").public
    theirs = Message("A") if seat else None
    pairing = Pairing(seat, "secret", Message(person), theirs, key=f"{person}{game}", host=host)
    return Table(Game.start(replace(START.setup, id=game), WORDS), pairing)


class Device:
    def __init__(self, world, person, skew=0, storage=None, game=START.setup.id, address=None):
        self.world, self.person, self.skew, self.game = world, person, skew, game
        self.storage, self.address = storage or MemoryStorage(), address or self
        if not storage:
            Library(self.storage).save(new_table(person, game))
        self.open()

    def open(self):
        self.network = MemoryNetwork(self.world, self.skew, self.address)
        self.mailbox = Mailbox(self.network)
        library = Library(self.storage)
        self.table = library.hold(finish(library.opening(self.game, WORDS)))
        self.online, self.remote = OnlineGame(self.table, self.mailbox), self.table.remote
        with self.table.changing():
            Match(self.table).reconsider()

    def also(self, *games):
        """Host more games on this page."""
        tables = [new_table("A", game) for game in games]
        for table in tables:
            OnlineGame(table, self.mailbox)
        return tables

    def reload(self):
        self.network.kill()
        self.open()

    @property
    def seat(self):
        return HOST if self.person == "A" else 1

    @property
    def moves(self):
        return tuple(self.table.notation)

    def play(self, *moves):
        for move in moves:
            self.table.play(move)

    def some_move(self, dice):
        game = self.table.game
        if game.pending:
            return "accept"
        if game.state.offered and game.letter_fits and dice.random() < 0.4:
            return "decline"
        square = dice.choice(game.board.blanks())
        letters = sorted(legal_letters(game.board, str(square), game.lexicon, game.rules))
        if letters and dice.random() < 0.7:
            return f"write {square} {dice.choice(letters)}"
        return f"claim {square}" if dice.random() < 0.55 or game.must_write else "pass"
