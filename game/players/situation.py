"""What the computer has to go on for one move: the game, its words and its seed."""

from typing import NamedTuple

from game.dice import Dice
from game.players.known_words import KnownWords, Vocabulary, recalling, shown_words
from game.players.skills import Skill
from game.rules.game import Game
from game.words.lexicon import Lexicon
from game.words.vocabulary import screening
from game.work import Work


class Situation(NamedTuple):
    """One opponent's view of one moment."""

    game: Game
    skill: Skill
    seed: int
    offerable: Lexicon
    known: KnownWords  # what it judges by: it knows the blocked words too
    spoken: KnownWords  # what it writes and proves with
    plans: bool = False  # on this turn it counts chains, sets baits and passes on purpose

    @property
    def lead(self) -> int:
        """Its points less its opponent's."""
        scores, seat = self.game.scores, self.game.to_act
        return scores[seat] - scores[1 - seat]

    @property
    def turn(self) -> int:
        """Part of any question whose answer should change from turn to turn."""
        return self.game.state.turn

    def roll(self, sides: int, *question: object) -> int:
        """A number below ``sides``: the same for the same seed and question, on any device."""
        return Dice(repr((self.seed, question))).below(sides)

    def chance(self, percent: int, *question: object) -> bool:
        """True so many times in a hundred."""
        return percent >= 100 or (percent > 0 and self.roll(100, *question) < percent)


def surveying(game: Game, skill: Skill, seed: int) -> Work[Situation]:
    """An opponent's situation, for the move that is due."""
    offerable = yield from screening(game.lexicon)
    vocabulary, shown = Vocabulary.of(skill, seed), shown_words(game)
    known = yield from recalling(game, game.lexicon, vocabulary, shown)
    spoken = yield from recalling(game, offerable, vocabulary, shown)
    now = Situation(game, skill, seed, offerable, known, spoken)
    return now._replace(plans=now.chance(skill.plans, "plan", now.turn))
