"""What the computer has to go on for one move: the game, its words and its seed."""

from typing import NamedTuple

from game.dice import Dice
from game.players.known_words import Vocabulary, recalling
from game.players.opponents import Habit
from game.players.scanner import Scanner
from game.players.skills import Skill
from game.rules.game import Game
from game.rules.moves import Proving
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked
from game.work import Work


class Situation(NamedTuple):
    """One opponent's view of one moment."""

    game: Game
    skill: Skill
    habit: Habit | None
    seed: int
    offerable: Lexicon  # the words that count, without the blocked ones
    seen: Scanner  # what comes to mind when it judges a square, blocked words included
    spoken: Scanner  # what it writes and proves with: all that it knows and may say

    @property
    def plans(self) -> bool:
        """Whether on this turn it counts chains of claims, and tries every letter if it must."""
        return self.chance(self.skill.plans, "plan", self.turn)

    @property
    def sets_traps(self) -> bool:
        """Whether on this turn it looks for a trap."""
        hidden = not shows_words(self.game, self.habit)
        return hidden and self.chance(self.skill.traps, "trap", self.turn)

    @property
    def lead(self) -> int:
        """Its points less its opponent's."""
        scores, seat = self.game.scores, self.game.to_act
        return scores[seat] - scores[1 - seat]

    def would_lose(self, points: int) -> bool:
        """Whether so many more points would take its opponent to the target."""
        target = self.game.setup.target
        return target is not None and self.game.scores[1 - self.game.to_act] + points >= target

    @property
    def turn(self) -> int:
        """The turn's number. Add it to a question for `roll` to get a new answer each turn."""
        return self.game.state.turn

    def roll(self, sides: int, *question: object) -> int:
        """A number below ``sides``: the same for the same seed and question, on any device."""
        return Dice(repr((self.seed, question))).below(sides)

    def chance(self, percent: int, *question: object) -> bool:
        """True so many times in a hundred."""
        return percent >= 100 or (percent > 0 and self.roll(100, *question) < percent)


def shows_words(game: Game, habit: Habit | None) -> bool:
    """Whether the word behind each of its letters is pencilled in at once."""
    return (habit is Habit.OPEN or game.setup.everyday) and not game.rules.bluffing


def sizing_up(game: Game, skill: Skill, habit: Habit | None, seed: int) -> Work[Situation]:
    """Gather what the computer needs for a move."""
    offerable = yield from removing_blocked(game.lexicon)
    vocabulary = Vocabulary(skill.sure, skill.limit, skill.length_cost, skill.sight, seed)
    proofs = [move.proof.word for move in game.moves if isinstance(move, Proving)]
    shown = frozenset([*proofs, *game.state.allowed])  # both players have seen these
    seen = yield from recalling(game, game.lexicon, vocabulary, shown)
    spoken = yield from recalling(game, offerable, vocabulary._replace(sight=100), shown)
    return Situation(game, skill, habit, seed, offerable, seen, spoken)
