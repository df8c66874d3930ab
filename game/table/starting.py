"""New games."""

import os
from dataclasses import replace
from zlib import crc32

from game.rules.board import Board
from game.rules.game import Game
from game.rules.options import Rules
from game.rules.setup import DEFAULT_PLAYERS, MAX_INITIALS, Player, Setup, new_id
from game.rules.state import Seat
from game.table.table import Table
from game.words.lexicon import Lexicon


def new_table(
    board: Board, rules: Rules, lexicon: Lexicon, players: tuple[Player, Player], first: Seat = 0
) -> Table:
    """A game that has not begun. Raises ValueError if the rules do not suit the board."""
    return Table(
        Game.start(Setup(new_id(), board, rules, lexicon.identity, players, first), lexicon)
    )


def computer(level: int) -> Player:
    """The computer at a level, with a seed that makes this game unlike the last."""
    return Player("Computer", "Co", level, int.from_bytes(os.urandom(2)))


def initials_of(name: str, lexicon: Lexicon) -> str:
    """Initials for a person who gave none."""
    return lexicon.upper("".join(part[0] for part in name.split()[:2]))[:MAX_INITIALS]


def first_computer_game(lexicon: Lexicon) -> Table:
    """A short and gentle game for a newcomer, by the rules that the tutorial teaches."""
    return new_table(Board.blank(7, 7), Rules(), lexicon, (DEFAULT_PLAYERS[0], computer(1)))


def rematch(table: Table) -> Table:
    """The same players and options, with the other player starting."""
    setup, lexicon = table.game.setup, table.game.word_list
    one, two = (
        replace(player, seed=computer(player.level).seed) if player.level else player
        for player in setup.players
    )
    # By link both players may ask for the rematch, and they must get the same game.
    earlier = setup.id.encode()
    game_id = (
        new_id() if table.seat is None else f"{crc32(earlier):08x}{crc32(earlier[::-1]):08x}"[:12]
    )
    again = Setup(game_id, setup.board, setup.rules, lexicon.identity, (one, two), 1 - setup.first)
    return Table(Game.start(again, lexicon), table.seat)
