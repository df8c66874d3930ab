"""New games."""

import os
from dataclasses import replace
from zlib import crc32

from game.rules.game import Game
from game.rules.presets import CLASSIC
from game.rules.setup import MAX_INITIALS, Clock, Player, Setup, new_id
from game.table.pairing import Message, Pairing
from game.table.table import Table
from game.words.lexicon import Lexicon


def paper_game(lexicon: Lexicon) -> Table:
    """What a first visit lands on."""
    setup = Setup(new_id(), CLASSIC.board, CLASSIC.rules, lexicon.identity)
    return Table(Game.start(replace(setup, language=lexicon.language), lexicon))


def computer(level: float) -> Player:
    """The computer at a level, with a seed that makes this game unlike the last."""
    return Player("Computer", "Co", level, int.from_bytes(os.urandom(2)))


def initials_of(name: str, lexicon: Lexicon) -> str:
    """Initials for a person who gave none."""
    return lexicon.upper("".join(part[0] for part in name.split()[:2]))[:MAX_INITIALS]


def rematch_id(table: Table) -> str:
    """On two devices both players may ask for the rematch, and they must get the same game."""
    if not table.remote:
        return new_id()
    earlier = table.game.setup.id.encode() + b"+" * (table.remote.rematches - 1)
    return f"{crc32(earlier):08x}{crc32(earlier[::-1]):08x}"[:12]


def rematch(table: Table, start: Game, opponent: Player | None = None, secret: str = "") -> Table:
    """A table's players again, with the other one starting, or the person against a new opponent.

    ``start`` has the same options, with a new deal and the word list as it now is. An online
    game gets a new ``secret``, and its seats keep their keys.
    """
    setup, lexicon, pairing = start.setup, start.word_list, None
    if table.remote:
        old, seal = table.remote.pairing, table.remote.seal
        mine, theirs = (said and Message(said.name, guest=seal) for said in (old.mine, old.theirs))
        assert mine
        pairing = Pairing(old.seat, secret or old.secret, mine, theirs, key=old.key, host=old.host)
    one, two = (
        opponent or replace(player, seed=computer(player.level).seed) if player.level else player
        for player in setup.players
    )
    is_new = opponent and not opponent.matched  # its first move would hide its introduction
    again = replace(
        setup,
        id=rematch_id(table),
        word_list=lexicon.identity,
        language=lexicon.language,
        extra_words=lexicon.extra_words,
        players=(one, two),
        first=int(bool(one.level)) if is_new else 1 - setup.first,
        hinted=False,
        assisted=False,
        clock=setup.clock and Clock.full(setup.clock.minutes, setup.clock.increment),
    )
    return Table(Game.start(again, lexicon), pairing)
