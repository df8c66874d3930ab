"""Which word the computer says for a square, or has in mind for a letter."""

from itertools import islice

from game.players.opponents import Habit
from game.players.situation import Situation
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK, Square
from game.rules.counting_words import EVERYDAY
from game.rules.fitting import patterns
from game.rules.proof import Proof
from game.words.child_words import for_children
from game.work import Work

_WORDS_A_PLACE = 4  # more than one, since a word may spell a blocked one with its neighbours


def choosing_word(now: Situation, square: Square, letter: str = BLANK) -> Work[Proof | None]:
    """The commonest word that it knows for a square, or that puts one letter there.

    In Family, a word that is fit for a child takes its place whenever one will do.
    """
    game, known = now.game, now.spoken.words
    for words in (for_children(now.offerable), known) if game.setup.everyday else (known,):
        ranked = []
        for pattern, start, direction in patterns(game.board, square, game.rules, letter):
            for size, word in islice(words.matching(pattern), _WORDS_A_PLACE):
                showy = len(word) if now.habit is Habit.LONG_WORDS and size <= EVERYDAY else 0
                rank = -showy, size, pattern.count(BLANK), len(word)
                ranked.append((rank, Proof(word, start, direction)))
            yield
        for _, proof in sorted(ranked):
            if is_fit_to_show(now, proof):
                return proof
    return None


def is_fit_to_show(now: Situation, proof: Proof) -> bool:
    """Whether pencilling the word in would complete no blocked word."""
    board, language = now.game.board, now.game.word_list.language
    for square, letter in proof.letters.items():
        if board[square] != letter and spells_blocked_word(board, square, letter, language):
            return False
        board = board.with_mark(square, letter)
    return True
