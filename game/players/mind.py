"""What the computer has to go on for one move: the game, its words and its seed."""

from typing import NamedTuple

from game.players.dice import Dice
from game.players.knowledge import Knowledge, knowledge
from game.players.levels import Traits
from game.rules.game import Game
from game.words.lexicon import Lexicon
from game.words.vocabulary import screening
from game.work import Work


class Mind(NamedTuple):
    """One level's view of one moment."""

    game: Game
    traits: Traits
    seed: int
    offerable: Lexicon
    known: Knowledge  # what it judges by: it knows the blocked words too
    spoken: Knowledge  # what it writes and proves with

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
        return percent >= 100 or self.roll(100, *question) < percent


def waking(game: Game, traits: Traits, seed: int) -> Work[Mind]:
    """The mind of a level, for the move that is due."""
    offerable = yield from screening(game.lexicon)
    known = knowledge(game, game.lexicon, traits.size, traits.stretch)
    spoken = knowledge(game, offerable, traits.size, traits.stretch)
    return Mind(game, traits, seed, offerable, known, spoken)
