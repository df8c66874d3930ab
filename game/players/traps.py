"""Traps: letters after which a square looks empty, though a well-known word fits it."""

from typing import NamedTuple

from game.players.known_words import Vocabulary, recalling
from game.players.overlooking import oddness
from game.players.scanner import Scanner
from game.players.situation import Situation
from game.players.word_choice import is_fit_to_show
from game.rules.counting_words import EVERYDAY
from game.rules.fitting import proving
from game.rules.moves import Write
from game.rules.proof import Proof, placed
from game.words.vocabulary import EVERY_WORD
from game.work import Work

WELL_KNOWN = 50  # the SCOWL size of the rarest words that a lover of words would own to
BEST_TRAP = 6


class Trap(NamedTuple):
    """A word that the opponent may overlook."""

    worth: int  # from 1 to BEST_TRAP: how likely that is
    word: Proof


class Victim(NamedTuple):
    """What it supposes of its opponent's words."""

    known: Scanner
    at_a_glance: Scanner


def imagining_victim(now: Situation) -> Work[Victim]:
    """Someone who knows the everyday words, or more if they have taken on the top level."""
    size = WELL_KNOWN if now.skill.sure >= EVERY_WORD else EVERYDAY
    known = yield from recalling(now.game, now.offerable, Vocabulary(size, size + 1))
    glance = Vocabulary(EVERYDAY, EVERYDAY + 1, sight=0)
    return Victim(known, (yield from recalling(now.game, now.offerable, glance)))


def finding_trap(now: Situation, victim: Victim, write: Write) -> Work[Trap | None]:
    """The best trap that a letter sets. Its word proves both the letter and a hidden square."""
    before, rules, glance = now.game.board, now.game.rules, victim.at_a_glance
    after, traps = before.with_mark(write.square, write.letter), []
    for square in (yield from glance.finding_in_line(after, write.square)):
        if glance.is_empty(before, square) or victim.known.is_empty(after, square):
            continue
        word = yield from proving(after, square, victim.known.words, rules)
        # The word must be one that it knows, and could show for the letter itself.
        if (
            word
            and write.square in word.letters
            and word.word in now.spoken.words
            and not placed(word, before, write.square, rules).why
            and is_fit_to_show(now, word)
        ):
            pattern = "".join([after[covered] for covered in word.letters])
            traps.append(Trap(min(BEST_TRAP, 1 + oddness(pattern)), word))
    return max(traps, default=None)
