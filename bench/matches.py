"""Plays games between two entrants, and adds them up."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from math import log10
from statistics import mean
from typing import NamedTuple, Protocol, TypeAlias

from game import Game, Lexicon, deal, legal_letters
from game.rules.counting_words import everyday_words
from game.rules.moves import Claim, Move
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
    seat: int = 0
    moves: int = 0
    claims: int = 0
    challenges: int = 0
    first_claim: int = 0  # the turn that it came in, from 1; if none did, one past the last
    chances: int = 0  # the first entrant's claims that an everyday word refutes

    @property
    def score(self) -> float:
        """1 for a win, a half for a draw, and 0 for a loss."""
        return 0.5 if self.points == self.against else float(self.points > self.against)


def play(
    one: Player, other: Player, seat: int, preset: Preset, seed: int, language: str = "en"
) -> Played:
    """One game, with the first entrant in the given seat. The seed deals, if the preset does."""
    players, lexicon = {seat: one, 1 - seat: other}, Lexicon.bundled(language)
    board, rules = preset.board, preset.rules
    if preset.dealt:
        board = deal(board.width, board.height, lexicon, rules, seed)
    setup = Game(board, lexicon, rules, target=preset.target).setup
    game = Game.start(replace(setup, everyday=preset.everyday), lexicon)
    while not game.over:
        game = game.play(players[game.to_act].choose(game))
    claims = [
        (before, after.last_move.square)
        for before, after in pairwise(game.history)
        if isinstance(after.last_move, Claim)
    ]
    return Played(
        game.scores[seat],
        game.scores[1 - seat],
        seat,
        moves=len(game.moves),
        claims=len(claims),
        challenges=sum(move.verb == "refute" for move in game.moves),
        first_claim=(claims[0][0] if claims else game).state.turn + 1,
        chances=sum(
            bool(legal_letters(before.board, square, everyday_words(lexicon), rules))
            for before, square in claims
            if before.to_act == seat
        ),
    )


def match(
    one: Entrant, other: Entrant, preset: Preset, seeds: range, language: str = "en"
) -> list[Played]:
    """A game for each seed. Each pair of opponents plays twice, once from each seat."""
    return [
        play(one(seed), other(seed + 1), seat, preset, seed + seat, language)
        for seed in seeds[::2]
        for seat in (0, 1)
    ]


def score(games: list[Played]) -> float:
    """The share of the games won, with a draw as half."""
    return mean(game.score for game in games)


def rating_gap(won: int, drawn: int, lost: int) -> float:
    """The difference in Elo rating that a match shows. One draw is added, to keep it finite."""
    return 400 * log10((2 * won + drawn + 1) / (2 * lost + drawn + 1))


def tally(games: list[Played]) -> list[int]:
    """How many games were won, drawn and lost."""
    return [sum(game.score == each for game in games) for each in (1, 0.5, 0)]


def summary(games: list[Played]) -> list[str]:
    """Games won, drawn and lost; the score; mean points."""
    points, against = mean(game.points for game in games), mean(game.against for game in games)
    return [*map(str, tally(games)), f"{score(games):.1%}", f"{points:.1f} to {against:.1f}"]
