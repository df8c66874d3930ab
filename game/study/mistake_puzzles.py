"""Turns the mistakes of a reviewed game into puzzles."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.counting_words import EVERYDAY
from game.rules.fitting import has_proof, patterns
from game.rules.game import Game
from game.rules.moves import Allow
from game.rules.setup import Setup
from game.rules.state import Seat
from game.study.puzzles import Puzzle
from game.words.vocabulary import removing_blocked, up_to_size
from game.work import Work

if TYPE_CHECKING:
    from game.study.review import Review


# What was missed: empty squares, or a challenge. A stored mistake's id depends on these names.
Kind: TypeAlias = Literal["find", "refute"]
Oversight: TypeAlias = tuple[Kind, tuple[Square, ...], Game]  # the game starts from the position


def collecting(review: Review, seats: Collection[Seat]) -> Work[list[Oversight]]:
    """These players' missed empty squares, and missed challenges that a common word would win."""
    found, asked = list[Oversight](), set[Square]()
    for moment in review.moments:
        before = moment.game.previous
        for note in moment.notes if before and moment.seat in seats else ():
            assert before is not None
            if note.kind == "missed":
                # A square that both players missed is one puzzle.
                if squares := tuple(square for square in note.squares if square not in asked):
                    asked.update(squares)
                    found.append(("find", squares, _from(before, before.board)))
            elif note.kind == "let through":
                game = _from(before, before.board.with_mark(note.squares[0], BLANK))
                if (yield from _longest_everyday_word(game, note.squares[0])):
                    found.append(("refute", note.squares, game))
        yield
    return found


def posing(game: Game, squares: Iterable[Square]) -> Work[Puzzle]:
    """A game's board and rules, with those of these squares open that make a fair question.

    A square that only rare or blocked words fit makes none.
    """
    best = {}
    for square in squares:
        if square not in game.board.blanks():
            continue
        if word := (yield from _longest_everyday_word(game, square)):
            best[square] = word
        elif not has_proof(game.board, square, game.lexicon, game.rules):
            best[square] = CLAIMED
    return Puzzle(game.board, game.rules, best)


def _longest_everyday_word(game: Game, square: Square) -> Work[str]:
    """The commonest of the longest that fit the square, or ""."""
    words = up_to_size((yield from removing_blocked(game.lexicon)), EVERYDAY)
    stretches = [pattern for pattern, _, _ in patterns(game.board, square, game.rules)]
    for pattern in sorted(stretches, key=len, reverse=True):
        for _, word in words.matching(pattern):
            return word
        yield
    return ""


def _from(game: Game, board: Board) -> Game:
    """A game with this one's rules and words, and nothing of who played it."""
    setup = Setup("mistake", board, game.rules, game.setup.word_list)
    words = {name: getattr(game.setup, name) for name in ("everyday", "language", "extra_words")}
    position = Game.start(replace(setup, **words), game.word_list)
    for word in game.state.allowed:
        position = position.replay(Allow(word))
    return position
