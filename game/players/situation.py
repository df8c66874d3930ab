"""What the computer has to go on for one move: the game, its words and its seed."""

from collections.abc import Iterable
from typing import NamedTuple

from game.dice import Dice
from game.players.known_words import KnownWords, Vocabulary, recalling, shown_words
from game.players.skills import Skill
from game.rules.game import Game
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked
from game.work import Work


class Situation(NamedTuple):
    """One opponent's view of one moment."""

    game: Game
    skill: Skill
    seed: int
    offerable: Lexicon  # the words that count, without the blocked ones
    seen: KnownWords  # what comes to mind when it judges a square, blocked words included
    spoken: KnownWords  # what it writes and proves with: all that it knows and may say
    plans: bool = False  # on this turn it counts chains, sets baits and passes on purpose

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


def sizing_up(game: Game, skill: Skill, seed: int, told: Iterable[str] = ()) -> Work[Situation]:
    """Gather what the computer needs for a move. ``told`` are words that it showed in pencil."""
    offerable = yield from removing_blocked(game.lexicon)
    vocabulary, shown = Vocabulary.of(skill, seed), shown_words(game).union(told)
    seen = yield from recalling(game, game.lexicon, vocabulary, shown)
    spoken = yield from recalling(game, offerable, vocabulary._replace(sight=100), shown)
    now = Situation(game, skill, seed, offerable, seen, spoken)
    return now._replace(plans=now.chance(skill.plans, "plan", now.turn))
