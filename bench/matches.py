"""Plays games between two entrants, and adds them up."""

from collections.abc import Callable
from dataclasses import replace
from math import log10
from statistics import mean
from typing import NamedTuple, Protocol, TypeAlias

from game import Game, Lexicon
from game.rules.moves import Move
from game.rules.presets import Preset


class Player(Protocol):
    """Anything that can play a game."""

    def choose(self, game: Game) -> Move:
        """Its move."""


Entrant: TypeAlias = Callable[[int], Player]  # makes a player from a seed


class Played(NamedTuple):
    """One game, as the first entrant saw it."""

    points: int
    against: int
    turns: int = 0
    claims: int = 0
    challenges: int = 0

    @property
    def score(self) -> float:
        """1 for a win, a half for a draw, and 0 for a loss."""
        return 0.5 if self.points == self.against else float(self.points > self.against)


def play(one: Player, other: Player, seat: int, preset: Preset, language: str = "en") -> Played:
    """One game, with the first player in the given seat."""
    players, lexicon = {seat: one, 1 - seat: other}, Lexicon.bundled(language)
    setup = Game(preset.board, lexicon, preset.rules).setup
    game = Game.start(replace(setup, everyday=preset.everyday), lexicon)
    while not game.over:
        game = game.play(players[game.to_act].choose(game))
    verbs = [move.verb for move in game.moves]
    counts = game.state.turn, verbs.count("claim"), verbs.count("refute")
    return Played(game.scores[seat], game.scores[1 - seat], *counts)


def match(
    one: Entrant, other: Entrant, preset: Preset, seeds: range, language: str = "en"
) -> list[Played]:
    """A game for each seed. Each pair of seeds is played from both seats."""
    return [
        play(one(seed), other(seed + 1), seat, preset, language)
        for seed in seeds[::2]
        for seat in (0, 1)
    ]


def score(games: list[Played]) -> float:
    """The share of the games won, with a draw as half."""
    return mean(game.score for game in games)


def rating_gap(games: list[Played]) -> float:
    """The difference in Elo rating that a match shows. One draw is added, to keep it finite."""
    won = sum(game.score for game in games)
    return 400 * log10((won + 0.5) / (len(games) - won + 0.5))


def summary(games: list[Played]) -> list[str]:
    """Games won, drawn and lost; the score; mean points."""
    scores = [game.score for game in games]
    points, against = mean(game.points for game in games), mean(game.against for game in games)
    counts = [str(scores.count(each)) for each in (1, 0.5, 0)]
    return [*counts, f"{score(games):.1%}", f"{points:.1f} to {against:.1f}"]
