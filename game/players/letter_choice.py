"""Chooses a letter by what it would leave the opponent."""

from typing import NamedTuple

from game.players.attention import squares_by_interest
from game.players.candidates import Candidate, finding_candidates, ranking_letters
from game.players.opponents import Habit
from game.players.situation import Situation
from game.players.squeeze import is_squeezed, looking_ahead
from game.players.traps import BEST_TRAP, Victim, finding_trap, imagining_victim
from game.players.word_choice import choosing_word
from game.rules.board import Square
from game.rules.fitting import has_proof
from game.rules.moves import Write
from game.work import Work

_SQUARES_AT_A_GLANCE = 4
_HUNT = 50  # letters that it weighs in search of a trap, or of a letter that it loves
_RARE_LETTERS = 6  # in English: V, W, Z, X, J and Q


class Plan(NamedTuple):
    """A letter, with what the computer expects of it."""

    write: Write
    gift: int  # points that the opponent could then claim
    obscure: bool = False  # it, or a square that it leaves, rests on a word that few know
    charm: int = 0  # how good a trap it sets, up to BEST_TRAP. A habit's letter counts as the best

    @property
    def cost(self) -> tuple[int, bool, int]:
        """The best plan has the least."""
        return self.gift, self.obscure, -self.charm


def choosing_letter(now: Situation) -> Work[Plan | None]:
    """The best of the letters that it weighs and has a word for, if it can think of any."""
    plans = sorted((yield from _weighing_letters(now)), key=lambda plan: plan.cost)
    while plans and not (
        yield from choosing_word(now, plans[0].write.square, plans[0].write.letter)
    ):
        del plans[0]
    if not (plans and is_squeezed(now)):
        return next(iter(plans), None)
    write, gift = yield from looking_ahead(now, [plan.write for plan in plans])
    return (
        Plan(write, gift)
        if (yield from choosing_word(now, write.square, write.letter))
        else plans[0]
    )


def _weighing_letters(now: Situation) -> Work[list[Plan]]:
    """Letters in the order that they come to mind, until one satisfies it."""
    already_empty = yield from now.spoken.scanner.finding_empty(now.game.board)
    victim = (yield from imagining_victim(now)) if now.sets_traps else None
    loved = []
    if now.habit is Habit.RARE_LETTERS:
        loved = (yield from ranking_letters(now.game.word_list))[-_RARE_LETTERS:]
    squares = [square for square in squares_by_interest(now) if square not in already_empty]
    counts_chains, plans, best = now.plans, [], None
    for at in range(0, len(squares), _SQUARES_AT_A_GLANCE):
        candidates: list[Candidate] = []
        for square in squares[at : at + _SQUARES_AT_A_GLANCE]:
            candidates += yield from finding_candidates(now, square)
        for _, square, letter in sorted(candidates, reverse=True):
            write = Write(square, letter)
            plan = Plan(
                write, (yield from _counting_gift(now, write, already_empty, counts_chains))
            )
            if victim and not plan.gift:
                plan = yield from _judging_words(now, victim, write)
            plans.append(plan._replace(charm=BEST_TRAP) if letter in loved else plan)
            if not best or plans[-1].cost < best.cost:
                best = plans[-1] if (yield from choosing_word(now, square, letter)) else best
            hunting = bool(victim or loved) and len(plans) < _HUNT
            if best and _satisfied(now, best, len(plans), hunting=hunting):
                return plans
    return plans


def _counting_gift(
    now: Situation, write: Write, already_empty: list[Square], counts_chains: bool
) -> Work[int]:
    """The points that it sees a letter give away."""
    # A square that only a blocked word fits is as good as empty: it would not refute the claim.
    scanner, after = now.spoken.scanner, now.game.board.with_mark(write.square, write.letter)
    seen = [
        square
        for square in (yield from scanner.finding_in_line(after, write.square))
        if square not in already_empty and now.chance(now.skill.checks, "check", now.turn, *square)
    ]
    return (yield from scanner.claiming(after, seen))[1] if counts_chains else len(seen)


def _judging_words(now: Situation, victim: Victim, write: Write) -> Work[Plan]:
    """A safe letter, judged by the words that it rests on."""
    before, known = now.game.board, victim.known
    hidden = yield from known.scanner.finding_in_line(
        before.with_mark(write.square, write.letter), write.square
    )
    if not has_proof(before, write.square, known.words, now.game.rules, write.letter) or any(
        not known.scanner.is_empty(before, square) for square in hidden
    ):
        return Plan(write, 0, obscure=True)
    trap = yield from finding_trap(now, victim, write)
    return Plan(write, 0, charm=trap.worth if trap else 0)


def _satisfied(now: Situation, best: Plan, weighed: int, *, hunting: bool) -> bool:
    """Whether it stops weighing letters."""
    if best.gift or best.obscure:
        # A planner tries every letter first, and so does anyone who would hand over the game.
        return weighed >= now.skill.candidates and not (now.would_lose(best.gift) or now.plans)
    return best.charm == BEST_TRAP or not hunting
