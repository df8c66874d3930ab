"""Words that could be built on a board, for a player who is stuck. None is judged for safety."""

from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK, Board
from game.rules.counting_words import everyday_words
from game.rules.fitting import legal_letters, proving
from game.rules.game import Game
from game.rules.proof import Proof
from game.study.natural_words import natural_words, ranking_stretches, words_to_offer
from game.words.lexicon import Lexicon
from game.work import Work

_IDEAS = 3


def finding_ideas(game: Game) -> Work[list[Proof]]:
    """Up to three everyday words; failing that rarer ones; failing that a letter, as a word of one.

    A position always has the same ideas, so asking again or reloading shows no more of them.
    """
    words = (yield from words_to_offer(game))[0]
    return (
        (yield from _natural(game, everyday_words(words)))
        or (yield from _commonest(game, words))
        or (yield from _letter(game))
    )


def _natural(game: Game, words: Lexicon) -> Work[list[Proof]]:
    """Each in a row or column of its own, where there are enough of those."""
    board = game.board
    stretches = yield from ranking_stretches(board, board.blanks(), game.rules, words)
    ideas: dict[str, Proof] = {}
    by_line: dict[tuple[str, int], Proof] = {}
    for found in natural_words(board, stretches, (words,)):
        yield
        if found and found[1].word not in ideas and _is_decent(board, found[1], words):
            _, (column, row), direction = ideas[found[1].word] = proof = found[1]
            by_line.setdefault((direction, row if direction == "across" else column), proof)
            if len(by_line) == _IDEAS:
                break
    return list(dict.fromkeys([*by_line.values(), *ideas.values()]))[:_IDEAS]


def _commonest(game: Game, words: Lexicon) -> Work[list[Proof]]:
    ideas: dict[str, Proof] = {}
    for square in game.board.blanks():
        proof = yield from proving(game.board, square, words, game.rules)
        if proof and _is_decent(game.board, proof, words):
            ideas[proof.word] = proof
    return sorted(ideas.values(), key=lambda proof: next(words.matching(proof.word)))[:_IDEAS]


def _letter(game: Game) -> Work[list[Proof]]:
    board, lexicon, last_resort = game.board, game.lexicon, []
    for square in board.blanks():
        for letter in sorted(legal_letters(board, square, lexicon, game.rules)):
            last_resort = [Proof(letter, square, "across")]
            if not spells_blocked_word(board, square, letter, lexicon.language):
                return last_resort
        yield
    return last_resort


def _is_decent(board: Board, proof: Proof, words: Lexicon) -> bool:
    """Whether its pencilled letters spell no blocked word with the letters around them."""
    for square, letter in proof.letters.items():
        if board[square] == BLANK and spells_blocked_word(board, square, letter, words.language):
            return False
        board = board.with_mark(square, letter)
    return True
