"""Lets the computer think in the background and move at a pace that a person can follow."""

import asyncio

from game.players.bot import Bot
from game.players.situation import shows_words
from game.rules.game import Game
from game.rules.moves import Claim, Move, Proving, Write
from game.rules.proof import Proof
from game.screens.tasks import in_slices

_PAUSE = 0.7  # seconds
_PAUSE_OVER_A_CLAIM = 1.1
_PAUSE_AFTER_A_PROOF = 2.0  # time to read the word


async def computer_move(game: Game) -> tuple[Move, Proof | None]:
    """Its move, and the word that it had in mind for a letter."""
    player = game.setup.players[game.to_act]
    assert player.level
    bot, now = Bot(player.level, player.seed), asyncio.get_event_loop().time
    due = now() + _pause(game.last_move)
    move = await in_slices(bot.thinking(game))
    word = await in_slices(bot.word_in_mind(game, move)) if isinstance(move, Write) else None
    await asyncio.sleep(max(0, due - now()))
    return move, word


def tells_its_word(game: Game) -> bool:
    """Whether the computer, which is to act, shows its word at once and not only at the end."""
    level = game.setup.players[game.to_act].level
    assert level
    return shows_words(game, Bot(level).habit)


def _pause(last_move: Move | None) -> float:
    if isinstance(last_move, Proving):
        return _PAUSE_AFTER_A_PROOF
    return _PAUSE_OVER_A_CLAIM if isinstance(last_move, Claim) else _PAUSE
