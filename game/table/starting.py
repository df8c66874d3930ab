"""New games."""

import os
from dataclasses import replace
from zlib import crc32

from game.rules.game import Game
from game.rules.presets import CLASSIC, Preset
from game.rules.setup import DEFAULT_PLAYERS, MAX_INITIALS, Clock, Player, Setup, new_id
from game.rules.state import Seat
from game.table.table import Table
from game.words.lexicon import Lexicon


def new_table(setup: Setup, lexicon: Lexicon, seat: Seat | None = None) -> Table:
    """A game that has not begun. By link, ``seat`` is this device's."""
    return Table(Game.start(setup, lexicon), seat)


def preset_table(
    preset: Preset, lexicon: Lexicon, players: tuple[Player, Player] = DEFAULT_PLAYERS
) -> Table:
    """A preset's game on a bundled list."""
    setup = Setup(new_id(), preset.board, preset.rules, lexicon.identity, players)
    return new_table(replace(setup, everyday=preset.everyday, language=lexicon.language), lexicon)


def paper_game(lexicon: Lexicon) -> Table:
    """What a first visit lands on."""
    return preset_table(CLASSIC, lexicon)


def computer(level: float) -> Player:
    """The computer at a level, with a seed that makes this game unlike the last."""
    return Player("Computer", "Co", level, int.from_bytes(os.urandom(2)))


def initials_of(name: str, lexicon: Lexicon) -> str:
    """Initials for a person who gave none."""
    return lexicon.upper("".join(part[0] for part in name.split()[:2]))[:MAX_INITIALS]


def rematch_id(table: Table) -> str:
    """By link both players may ask for the rematch, and they must get the same game."""
    if not table.seats.apart:
        return new_id()
    earlier = table.game.setup.id.encode()
    return f"{crc32(earlier):08x}{crc32(earlier[::-1]):08x}"[:12]


def rematch(table: Table, opponent: Player | None = None) -> Table:
    """The same players and options, with the other player starting. The computer may change."""
    setup, lexicon = table.game.setup, table.game.word_list
    one, two = (
        opponent or replace(player, seed=computer(player.level).seed) if player.level else player
        for player in setup.players
    )
    again = replace(
        setup,
        id=rematch_id(table),
        word_list=lexicon.identity,
        language=lexicon.language,
        extra_words=lexicon.extra_words,
        players=(one, two),
        first=1 - setup.first,
        hinted=False,
        hinted_moves=(),
        watched=False,
        assisted=False,
        clock=setup.clock and Clock.full(setup.clock.minutes, setup.clock.increment),
    )
    return new_table(again, lexicon, table.seat)
