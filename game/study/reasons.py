"""Why a square is empty, and which word fits one and where, as a player would say it."""

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.game import Game
from game.rules.options import Rules
from game.rules.proof import Proof, letters_next_to, room
from game.text import Word, say, say_count, sentences
from game.words.child_words import for_children
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked
from game.work import Work


def words_to_offer(game: Game) -> Work[tuple[Lexicon, ...]]:
    """The lexicons to take a word from, in turn. In Family, those fit for a child come first."""
    words = yield from removing_blocked(game.lexicon)
    return (for_children(words), words) if game.setup.everyday else (words,)


def why_empty(board: Board, square: Square, rules: Rules) -> str:
    """Why no word fits a square: whether one has room, and which rules get in the way."""
    board = board.with_mark(square, BLANK)
    parts = [_no_word(board, square, rules)]
    if letters := _letters_to_use(board, square, rules):
        parts.append(say("A word must go through the {letter} next to it.", letter=letters))
    if rules.whole_words and any(board.adjoining(square)):
        parts.append(say("No letter may touch a word’s ends."))
    return sentences(*parts)


def is_empty(board: Board, square: Square, rules: Rules) -> str:
    """The sentences that say that a square is empty, and why."""
    return sentences(
        say("{square} must stay empty.", square=square), why_empty(board, square, rules)
    )


def word_fits(proof: Proof) -> str:
    """The sentence that gives a proof: its word, first square and direction."""
    word, start = Word(proof.word), proof.start
    if proof.direction == "across":
        return say("{word} fits, from {start} across.", word=word, start=start)
    return say("{word} fits, from {start} down.", word=word, start=start)


def unsaid_word_fits(square: Square) -> str:
    """The sentence for a square that only a blocked word fits."""
    return say("A word fits {square}, but not one that the game will suggest.", square=square)


def _no_word(board: Board, square: Square, rules: Rules) -> str:
    if room(board, square, rules):
        return say_count(
            "No word of {count} letter or more fits there.",
            "No word of {count} letters or more fits there.",
            rules.min_word,
        )
    return say_count(
        "There is no room for a word of {count} letter.",
        "There is no room for a word of {count} letters.",
        rules.min_word,
    )


def _letters_to_use(board: Board, square: Square, rules: Rules) -> str:
    """The letters next to the square, if a word has room to pass it without using any of them."""
    walled = board
    for neighbour in board.adjoining(square):
        walled = walled.with_mark(neighbour, CLAIMED)
    return letters_next_to(board, square) if room(walled, square, rules) else ""
