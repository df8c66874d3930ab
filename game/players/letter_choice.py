"""Chooses a letter by what it would leave the opponent."""

from typing import NamedTuple

from game.players.attention import squares_by_interest
from game.players.candidates import Candidate, finding_candidates, ranking_letters
from game.players.opponents import Habit
from game.players.situation import Situation
from game.players.squeeze import looking_ahead
from game.players.traps import BEST_TRAP, Victim, finding_trap, imagining_victim
from game.players.word_choice import choosing_word
from game.rules.board import Square
from game.rules.fitting import has_proof
from game.rules.moves import Write
from game.work import Work

_SQUARES_AT_A_GLANCE = 4
_HUNT = 40  # letters that it weighs in search of a trap, or of a letter that it loves
_RARE_LETTERS = 7  # in English: K, W, V, Z, X, J and Q


class Plan(NamedTuple):
    """A letter, with what the computer expects of it."""

    write: Write
    gift: int  # points that the opponent could then claim
    obscure: bool = False  # it, or a square that it leaves, rests on a word that few know
    charm: int = 0  # how good a trap it sets, up to BEST_TRAP. A letter that it loves has more

    @property
    def cost(self) -> tuple[int, bool, int]:
        """The best plan has the least."""
        return self.gift, self.obscure, -self.charm


def choosing_letter(now: Situation) -> Work[Plan | None]:
    """The best of the letters that it weighs and has a word for, if it can think of any."""
    plans = sorted((yield from _weighing_letters(now)), key=lambda plan: plan.cost)
    if plans and now.skill.foresight and now.plans:
        write, gift = yield from looking_ahead(now, [plan.write for plan in plans])
        if (yield from choosing_word(now, write.square, write.letter)):
            return Plan(write, gift)
    return next(iter(plans), None)


def _weighing_letters(now: Situation) -> Work[list[Plan]]:
    """Letters in the order that they come to mind, until one satisfies it."""
    already_empty = yield from now.spoken.finding_empty(now.game.board)
    victim = (yield from imagining_victim(now)) if now.sets_traps else None
    loved = []
    if now.habit is Habit.RARE_LETTERS:
        loved = (yield from ranking_letters(now.game.word_list))[-_RARE_LETTERS:]
    squares = [square for square in squares_by_interest(now) if square not in already_empty]
    plans, best = [], None
    for at in range(0, len(squares), _SQUARES_AT_A_GLANCE):
        candidates: list[Candidate] = []
        for square in squares[at : at + _SQUARES_AT_A_GLANCE]:
            candidates += yield from finding_candidates(now, square)
        for _, square, letter in sorted(candidates, reverse=True):
            write = Write(square, letter)
            plan = Plan(write, (yield from _counting_gift(now, write, already_empty)))
            if letter in loved:
                plan = plan._replace(charm=BEST_TRAP + loved.index(letter))
            elif victim and not plan.gift:
                plan = yield from _judging_words(now, victim, write)
            if not best or plan.cost < best.cost:
                if not (yield from choosing_word(now, square, letter)):
                    continue
                best = plan
            plans.append(plan)
            if _satisfied(now, best, len(plans), hunting=bool(victim or loved)):
                return plans
    return plans


def _counting_gift(now: Situation, write: Write, already_empty: list[Square]) -> Work[int]:
    """The points that it sees a letter give away."""
    # A square that only a blocked word fits is as good as empty: it would not refute the claim.
    scanner, after = now.spoken, now.game.board.with_mark(write.square, write.letter)
    seen = [
        square
        for square in (yield from scanner.finding_in_line(after, write.square))
        if square not in already_empty and now.chance(now.skill.checks, "check", now.turn, *square)
    ]
    return (yield from scanner.claiming(after, seen))[1] if seen and now.plans else len(seen)


def _judging_words(now: Situation, victim: Victim, write: Write) -> Work[Plan]:
    """A safe letter, judged by the words that it rests on."""
    before, scanner, square = now.game.board, victim.known, write.square
    hidden = yield from scanner.finding_in_line(before.with_mark(square, write.letter), square)
    hides = any(not scanner.is_empty(before, other) for other in hidden)
    if hides or not has_proof(before, square, scanner.words, now.game.rules, write.letter):
        return Plan(write, 0, obscure=True)
    trap = yield from finding_trap(now, victim, write)
    return Plan(write, 0, charm=trap.worth if trap else 0)


def _satisfied(now: Situation, best: Plan, weighed: int, *, hunting: bool) -> bool:
    """Whether it stops weighing letters."""
    if best.gift or best.obscure:
        # A planner tries every letter first, and so does anyone who would hand over the game.
        return weighed >= now.skill.candidates and not (now.would_lose(best.gift) or now.plans)
    return not hunting or best.charm == BEST_TRAP or weighed >= _HUNT
