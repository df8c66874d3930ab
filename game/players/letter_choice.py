"""Chooses a letter by what it would leave the opponent."""

from typing import NamedTuple

from game.players.attention import squares_by_interest
from game.players.baits import BEST_BAIT, preparing_baits
from game.players.candidates import Candidate, finding_candidates
from game.players.situation import Situation
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import Board, Square
from game.rules.moves import Write
from game.work import Work

_SQUARES_AT_A_GLANCE = 4
# Hunting for baits litters the board with Q and X. Well ahead, a planner takes only those that
# natural letters offer.
_EASY_LEAD = 4
_CANDIDATES_AT_EASE = 6


class Plan(NamedTuple):
    """A letter, with what the computer expects of it."""

    write: Write
    gift: int  # points that the opponent could then claim
    bait: int  # how good a trap it sets: see baits.py


def choosing_letter(now: Situation) -> Work[Plan | None]:
    """The best of the letters that it weighs, or None if it can think of none."""
    board = now.game.board
    language = now.game.word_list.language
    already_empty = yield from now.spoken.scanner.finding_empty(board)
    baits = (yield from preparing_baits(now)) if now.plans else None
    squares = [square for square in squares_by_interest(now) if square not in already_empty]
    best: Plan | None = None
    weighed = 0
    for at in range(0, len(squares), _SQUARES_AT_A_GLANCE):
        candidates: list[Candidate] = []
        for square in squares[at : at + _SQUARES_AT_A_GLANCE]:
            candidates += yield from finding_candidates(now, square)
        for _, square, letter in sorted(candidates, reverse=True):
            after = board.with_mark(square, letter)
            gift = yield from _counting_gift(now, after, square, already_empty)
            bait = (yield from baits.rating(after, square)) if baits and not gift else 0
            better = best is None or (-gift, bait) > (-best.gift, best.bait)
            if better and not spells_blocked_word(board, square, letter, language):
                best = Plan(Write(square, letter), gift, bait)
            weighed += 1
            if best and _satisfied(now, best, weighed):
                return best
    return best


def _counting_gift(
    now: Situation, after: Board, written: Square, already_empty: list[Square]
) -> Work[int]:
    """The points that it sees a letter give away."""
    # A square that only a blocked word fits is as good as empty: it would not refute the claim.
    scanner = now.spoken.scanner
    seen = [
        square
        for square in (yield from scanner.finding_in_line(after, written))
        if square not in already_empty and now.chance(now.skill.checks, "check", now.turn, *square)
    ]
    if now.plans:
        return (yield from scanner.counting_claims(after, seen))
    return len(seen)


def _satisfied(now: Situation, best: Plan, weighed: int) -> bool:
    """Whether it stops weighing letters."""
    if not now.plans:
        # It keeps looking rather than hand over the winning point.
        return not best.gift or (weighed >= now.skill.candidates and not now.would_lose(best.gift))
    tired = weighed >= (_CANDIDATES_AT_EASE if now.lead >= _EASY_LEAD else now.skill.candidates)
    # A planner tries every letter on the board before it gives a point away or passes.
    return not best.gift and (tired or best.bait == BEST_BAIT)
