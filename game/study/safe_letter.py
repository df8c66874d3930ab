"""Finds a letter that builds a common word and gives no square away."""

from collections.abc import Iterable

from game.rules.blocked_words import spells_blocked_word
from game.rules.board import Square
from game.rules.empty_squares import finding_empty, in_line
from game.rules.game import Game
from game.rules.proof import Proof
from game.study.natural_words import natural_words, ranking_stretches, words_to_offer
from game.work import Work


def finding_safe_letter(
    game: Game, among: Iterable[Square], empty: frozenset[Square] = frozenset()
) -> Work[tuple[Square, Proof] | None]:
    """One of these squares, and a word that gives it a safe letter. ``empty`` are so already."""
    board, lexicon, rules = game.board, game.lexicon, game.rules
    choices = yield from words_to_offer(game)
    stretches = yield from ranking_stretches(board, among, rules, choices[-1])
    for found in natural_words(board, stretches, choices):
        yield
        if found is None:
            continue
        square, proof = found
        letter = proof.letters[square]
        if spells_blocked_word(board, square, letter, lexicon.language):
            continue
        after, near = board.with_mark(square, letter), in_line(board, square)
        if empty.issuperset((yield from finding_empty(after, lexicon, rules, near))):
            return found
    return None


def finding_letter_instead(game: Game, tried: Square) -> Work[tuple[Square, Proof] | None]:
    """A safe letter for the square that a player tried, or else for any other."""
    empty = frozenset((yield from finding_empty(game.board, game.lexicon, game.rules)))
    there = yield from finding_safe_letter(game, [tried], empty)
    return there or (yield from finding_safe_letter(game, game.board.blanks(), empty))
