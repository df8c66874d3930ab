"""How each player came by their score, shown when a game ends."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.game import Game
from game.rules.moves import Concede, Prove, Refute
from game.rules.state import CHALLENGE_POINTS, DOUBT_POINTS, PROOF_POINTS
from game.screens.scene import Panel
from game.screens.wording.names import about, name
from game.text import Word, later, say

Row: TypeAlias = tuple[str, tuple[int, int]]


@dataclass(frozen=True)
class ResultCard(Panel):
    """A column of points for each player. The rows add up to the total."""

    names: tuple[str, str]
    rows: tuple[Row, ...]
    total: Row
    best: str  # the best challenge, if there was one


def result_card(game: Game) -> ResultCard:
    """The card of a finished game."""
    challenges, doubts = [0, 0], [0, 0]
    ranked: list[tuple[int, int, int, str, int]] = []  # rarest, then longest, then first
    for before, move in zip(game.history, game.moves, strict=False):
        seat = before.to_act
        if isinstance(move, Refute):
            challenges[seat] += CHALLENGE_POINTS
            word = move.proof.word
            rarity, _ = next(game.word_list.matching(word), (0, word))  # an allowed word has none
            ranked.append((rarity, len(word), -len(ranked), word, seat))
        elif isinstance(move, Prove):
            doubts[seat] += PROOF_POINTS
        elif isinstance(move, Concede):
            doubts[1 - seat] += DOUBT_POINTS
    start = game.setup.head_start
    claims = [game.scores[seat] - start[seat] - challenges[seat] - doubts[seat] for seat in (0, 1)]
    rows = [
        (say("Head start"), start, any(start)),
        (say("Claims, 1 point each"), claims, True),
        (say("Challenges, 2 points each"), challenges, True),
        (say("Points from doubts"), doubts, game.rules.bluffing),
    ]
    best = ""
    if ranked:
        *_, word, seat = max(ranked)
        named = later("Best challenge: {word}, by you"), later("Best challenge: {word}, by {name}")
        best = about(game, seat, *named, word=Word(word))
    return ResultCard(
        (name(game, 0), name(game, 1)),
        tuple((label, (points[0], points[1])) for label, points, shown in rows if shown),
        (say("Total"), game.scores),
        best,
    )
