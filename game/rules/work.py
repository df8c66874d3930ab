"""Keeps a released import working. The code is in `game.work`."""

from game.work import finish

__all__ = ["finish"]
