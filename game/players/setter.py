"""Keeps a released import working. The code is in `game.study.puzzle_maker`."""

from game.study.puzzle_maker import setting

__all__ = ["setting"]
