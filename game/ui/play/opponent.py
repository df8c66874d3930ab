"""Lets the computer think in the background and move at a pace that a person can follow."""

import asyncio
from collections.abc import Callable
from time import monotonic

from game.rules.game import Game
from game.rules.moves import Claim, Move, Proving
from game.screens.tasks import in_slices, spawn

_PAUSE = 0.7  # seconds
_PAUSE_OVER_A_CLAIM = 1.1
_PAUSE_AFTER_A_PROOF = 2.0  # time to read the word


class Opponent:
    """Thinks about one game at a time."""

    def __init__(self, play: Callable[[Move], object]) -> None:
        self._play = play
        self._game: Game | None = None
        self._task: asyncio.Task[None] | None = None

    def watch(self, game: Game) -> None:
        """Start on this game if the computer is to act, and drop any other."""
        if game is not self._game:
            self.stop()
            self._game = game
            player = game.setup.players[game.to_act]
            if player.level and not game.over:
                self._task = spawn(self._move(game, player.level, player.seed))

    def stop(self) -> None:
        """Stop thinking."""
        if self._task:
            self._task.cancel()
        self._game = self._task = None

    async def _move(self, game: Game, level: int, seed: int) -> None:
        from game.players.bot import Bot

        due = monotonic() + _pause(game.last_move)
        move = await in_slices(Bot(level, seed).thinking(game))
        await asyncio.sleep(max(0, due - monotonic()))
        self._task = None
        self._play(move)


def _pause(last_move: Move | None) -> float:
    if isinstance(last_move, Proving):
        return _PAUSE_AFTER_A_PROOF
    return _PAUSE_OVER_A_CLAIM if isinstance(last_move, Claim) else _PAUSE
