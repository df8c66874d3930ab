"""Plays games between two entrants, and adds them up."""

from collections.abc import Callable
from dataclasses import replace
from statistics import mean
from typing import NamedTuple, Protocol, TypeAlias

from game import Game, Lexicon, deal
from game.rules.counting_words import everyday_words
from game.rules.fitting import has_proof
from game.rules.moves import Claim, Move, Refute, Write
from game.rules.presets import Preset


class Player(Protocol):
    """Anything that can play a game."""

    def choose(self, game: Game) -> Move:
        """Its move."""


Entrant: TypeAlias = Callable[[int], Player]  # makes a player from a seed


class Played(NamedTuple):
    """A finished game, as the first entrant saw it."""

    game: Game
    seat: int

    @property
    def score(self) -> float:
        """1 for a win, a half for a draw, and 0 for a loss."""
        points, against = self.game.scores[self.seat], self.game.scores[1 - self.seat]
        return 0.5 if points == against else float(points > against)

    @property
    def letters(self) -> int:
        """Its turns that ended in a letter."""
        return sum(isinstance(move, Write) for _, move in self._moves(self.seat))

    @property
    def caught(self) -> int:
        """Its turns that ended in a lost challenge."""
        return sum(isinstance(move, Refute) for _, move in self._moves(1 - self.seat))

    @property
    def turns(self) -> int:
        """Its turns, counting one that the end of the game cut short."""
        moves = self._moves(self.seat)
        return len({before.state.turn for before, _ in moves if not before.pending})

    @property
    def found(self) -> list[str]:
        """The words with which it won challenges."""
        return [move.proof.word for _, move in self._moves(self.seat) if isinstance(move, Refute)]

    @property
    def chances(self) -> int:
        """Its claims that an everyday word refutes."""
        words = everyday_words(self.game.word_list)
        return sum(
            isinstance(move, Claim) and has_proof(before.board, move.square, words, before.rules)
            for before, move in self._moves(self.seat)
        )

    def _moves(self, seat: int) -> list[tuple[Game, Move]]:
        moves = zip(self.game.history, self.game.moves, strict=False)
        return [(before, move) for before, move in moves if before.to_act == seat]


def play(one: Player, other: Player, seat: int, preset: Preset, seed: int) -> Played:
    """One game, with the first entrant in the given seat. The seed deals, if the preset does."""
    players, lexicon = {seat: one, 1 - seat: other}, Lexicon.bundled()
    board, rules = preset.board, preset.rules
    if preset.dealt:
        board = deal(board.width, board.height, lexicon, rules, seed)
    setup = Game(board, lexicon, rules, target=preset.target).setup
    game = Game.start(replace(setup, everyday=preset.everyday), lexicon)
    while not game.over:
        game = game.play(players[game.to_act].choose(game))
    return Played(game, seat)


def match(one: Entrant, other: Entrant, preset: Preset, seeds: range) -> list[Played]:
    """A game for each seed. Each pair of opponents plays twice, once from each seat."""
    return [
        play(one(seed), other(seed + 1), seat, preset, seed + seat)
        for seed in seeds[::2]
        for seat in (0, 1)
    ]


def score(games: list[Played]) -> float:
    """The share of the games won, with a draw as half."""
    return mean(game.score for game in games)


def summary(games: list[Played]) -> list[str]:
    """Games won, drawn and lost, and the score."""
    tally = [str(sum(game.score == each for game in games)) for each in (1, 0.5, 0)]
    return [*tally, f"{score(games):.1%}"]
