"""The letters that come to the computer's mind for a square, and how natural each one looks."""

from typing import NamedTuple

from game.players.opponents import Habit
from game.players.situation import Situation
from game.rules.board import BLANK, Square
from game.rules.lines import lines_through, spans
from game.words.child_words import for_children
from game.words.lexicon import Lexicon
from game.words.vocabulary import COMMON, up_to_size
from game.work import Work

_SPANS_A_STEP = 8


class Candidate(NamedTuple):
    """A letter that fits a square. Candidates sort by appeal."""

    appeal: int
    square: Square
    letter: str


def finding_candidates(now: Situation, square: Square) -> Work[list[Candidate]]:
    """Every letter that it could prove on a blank. Those that build a common word appeal most."""
    words, family = now.spoken.words, now.game.setup.everyday
    familiar_words = for_children(now.offerable) if family else up_to_size(now.offerable, COMMON)
    stretches = [
        (_ease(now, line[start:end]), line[start:end], index - start)
        for _, line, index in lines_through(now.game.board, square)
        for start, end in spans(line, index, now.game.rules)
        if end - start in words.shelves
    ]
    candidates: dict[str, Candidate] = {}
    whim = now.roll(1 << 32, "whim", now.turn, *square)
    for count, (ease, pattern, index) in enumerate(sorted(stretches, reverse=True)):
        if count % _SPANS_A_STEP == 0:
            yield
        shelf = words.shelves[len(pattern)]
        if matching := shelf.matching(pattern):
            familiar = matching & familiar_words.shelves[len(pattern)].members
            position = shelf.positions[index]
            for code, letter in enumerate(words.alphabet):
                if letter not in candidates and matching & position[letter]:
                    uses = (familiar & position[letter]).bit_count()
                    familiarity = 8 + uses.bit_length() if uses else 0
                    appeal = ease + familiarity + (whim >> code % 30 & 3)
                    candidates[letter] = Candidate(appeal, square, letter)
                    yield  # a letter's first use builds its bitset
            if len(candidates) == len(words.alphabet):
                break
    return list(candidates.values())


def _ease(now: Situation, pattern: str) -> int:
    """A word is the easier to see, the more of it is written and the less is missing."""
    missing = pattern.count(BLANK)
    return 4 * (len(pattern) - missing) + (2 if now.habit is Habit.LONG_WORDS else -2) * missing


def ranking_letters(lexicon: Lexicon) -> Work[list[str]]:
    """The alphabet, by how much words of four to seven letters use each letter: most first."""
    uses = dict.fromkeys(lexicon.alphabet, 0)
    for shelf in filter(None, map(lexicon.shelves.get, range(4, 8))):
        for position in shelf.positions:
            for letter in uses:
                uses[letter] += (shelf.members & position[letter]).bit_count()
            yield
    return sorted(uses, key=uses.__getitem__)[::-1]
