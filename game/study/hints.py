"""Hints for the player to act, in steps that each give a little more away."""

from typing import NamedTuple

from game.rules.blocked_words import refuting
from game.rules.board import BLANK, Board, Square
from game.rules.empty_squares import finding_empty
from game.rules.fitting import has_proof, proving
from game.rules.game import Game
from game.rules.options import Rules
from game.rules.proof import Proof
from game.study.reasons import is_empty, unsaid_word_fits, why_empty, word_fits, words_to_offer
from game.text import say, sentences
from game.words.lexicon import Lexicon
from game.work import Work


class Hint(NamedTuple):
    """One step: what to say, the squares to highlight and the word to draw."""

    text: str
    squares: tuple[Square, ...] = ()
    proof: Proof | None = None


def hinting(game: Game) -> Work[tuple[Hint, ...]]:
    """The steps of a hint: the line, the square, the proof."""
    if game.over:
        return ()
    choices = yield from words_to_offer(game)
    if game.pending:
        return (yield from _answering(game, game.pending.square, choices))
    board, rules = game.board, game.rules
    if empty := (yield from finding_empty(board, game.lexicon, rules)):
        return _towards_empty(board, empty[0], rules)
    return (Hint(say("There is no square to claim. For a word to write, press Ideas.")),)


def _towards_empty(board: Board, square: Square, rules: Rules) -> tuple[Hint, ...]:
    """The steps that lead to an empty square, without asking the player to try a letter there."""
    row = tuple(other for other in board.squares if other.row == square.row)
    return (
        Hint(say("A square in row {number} must stay empty.", number=square.row + 1), row),
        Hint(say("Look at {square}. Can you think of a word for it?", square=square), (square,)),
        Hint(is_empty(board, square, rules), (square,)),
    )


def _towards_proof(board: Board, square: Square, proof: Proof) -> tuple[Hint, ...]:
    """The steps that lead to a word."""
    if proof.direction == "across":
        line = tuple(other for other in board.squares if other.row == square.row)
        reading = say("A word fits {square}, reading across.", square=square)
    else:
        line = tuple(other for other in board.squares if other.column == square.column)
        reading = say("A word fits {square}, reading down.", square=square)
    under = tuple(proof.letters)
    shown = under[0] if board.has_letter(square) else square  # a doubted letter is no clue
    clue = say(
        "It runs from {first} to {last} and puts {letter} on {square}.",
        first=under[0],
        last=under[-1],
        letter=proof.letters[shown],
        square=shown,
    )
    return Hint(reading, line), Hint(clue, under), Hint(word_fits(proof), (square,), proof)


def _answering(game: Game, square: Square, choices: tuple[Lexicon, ...]) -> Work[tuple[Hint, ...]]:
    board, rules = game.board, game.rules
    doubted = board.has_letter(square)
    letter = board[square] if doubted else BLANK
    for words in choices:
        if doubted:
            proof = yield from proving(board, square, words, rules, letter)
        else:
            proof = yield from refuting(board, square, words, rules)
        if proof:
            return _towards_proof(board, square, proof)
    if has_proof(board, square, game.lexicon, rules, letter):
        text = unsaid_word_fits(square)
    elif doubted:
        none = say("No word puts {letter} on {square}.", letter=letter, square=square)
        text = sentences(none, say("You will have to concede."))
    else:
        text = sentences(say("The claim is right."), why_empty(board, square, rules))
    return (Hint(text, (square,)),)
