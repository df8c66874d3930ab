"""Stand-ins for people, to measure the computer against. They play without bluffing.

They share no code with the computer: they ask the referee, with the everyday words, and overlook
none of those.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

from game.rules.board import Board, Square
from game.rules.counting_words import everyday_words
from game.rules.fitting import proving
from game.rules.game import Game
from game.rules.lines import lines_through, spans
from game.rules.moves import Accept, Claim, Decline, Move, Pass, Refute, Write
from game.rules.options import Rules
from game.rules.proof import room
from game.words.lexicon import Lexicon
from game.work import finish

_FEW = 2  # a trap leaves a square so many words at most


class PlainPartner:
    """A careful adult, who writes the safe letter that the most words put beside another."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, game: Game) -> Move:
        """Refute if it can, stop if that wins, claim what it trusts, then write."""
        board, rules = game.board, game.rules
        if game.pending:
            proof = finish(proving(board, game.pending.square, _words(), rules))
            return Refute(proof) if proof else Accept()
        if game.state.offered:
            ahead = game.scores[game.to_act] > game.scores[1 - game.to_act]
            return Decline() if game.letter_fits and not ahead else Pass()
        counts = {square: _count(board, square, rules) for square in board.blanks()}
        for square, count in counts.items():
            # Once refuted, it claims only where there is no room for a word that it does not know.
            if not count and not (_was_refuted(game) and room(board, square, rules)):
                return Claim(square)
        letters = _letters(board, rules)
        if not letters:
            return Claim(next(iter(counts)))
        return self._letter(game, letters, counts)

    def _letter(self, game: Game, letters: list[Write], counts: dict[Square, int]) -> Write:
        """The first safe letter, or else the one that empties the fewest squares."""
        gifts = {}
        for write in letters:
            gifts[write] = sum(after == 0 for after in _thinned(game, write, counts))
            if not gifts[write]:
                return write
        return min(gifts, key=gifts.__getitem__)


class Trapper(PlainPartner):
    """The same adult, who leaves a square with one or two words whenever a safe letter can."""

    def _letter(self, game: Game, letters: list[Write], counts: dict[Square, int]) -> Write:
        for write in self._random.sample(letters, len(letters)):
            if 0 < min(_thinned(game, write, counts), default=0) <= _FEW:
                return write
        return super()._letter(game, letters, counts)


@cache
def _words() -> Lexicon:
    return everyday_words(Lexicon.bundled())


def _letters(board: Board, rules: Rules) -> list[Write]:
    """Every letter that fits: first those beside another, and of them those with the most words."""
    uses: Counter[Write] = Counter()
    for square in board.blanks():
        for _, line, index in lines_through(board, square):
            for letter, count in _uses(line, index, rules).items():
                uses[Write(square, letter)] += count
    lone = {square for square in board.blanks() if not any(board.adjoining(square))}
    return sorted(uses, key=lambda write: (write.square in lone, -uses[write]))


def _thinned(game: Game, write: Write, counts: dict[Square, int]) -> Iterator[int]:
    """How many words are left to each square that loses some by the letter."""
    after = game.board.with_mark(write.square, write.letter)
    for square, before in counts.items():
        in_line = (square.row == write.square.row) != (square.column == write.square.column)
        if in_line and (left := _count(after, square, game.rules)) < before:
            yield left


def _count(board: Board, square: Square, rules: Rules) -> int:
    return sum(_count_along(line, index, rules) for _, line, index in lines_through(board, square))


@lru_cache(maxsize=200_000)
def _count_along(line: str, index: int, rules: Rules) -> int:
    return sum(
        _words().shelves[end - start].matching(line[start:end]).bit_count()
        for start, end in spans(line, index, rules)
    )


@lru_cache(maxsize=20_000)
def _uses(line: str, index: int, rules: Rules) -> Counter[str]:
    """How many words put each letter on one blank of a line."""
    uses: Counter[str] = Counter()
    for start, end in spans(line, index, rules):
        shelf = _words().shelves[end - start]
        words, position = shelf.matching(line[start:end]), shelf.positions[index - start]
        for letter in _words().spell(shelf.letters_at(index - start, words)):
            uses[letter] += (words & position[letter]).bit_count()
    return uses


def _was_refuted(game: Game) -> bool:
    # A refutation leaves the challenger to act.
    return any(
        isinstance(moment.last_move, Refute) and moment.to_act != game.to_act
        for moment in game.history
    )
