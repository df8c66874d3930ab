"""Hints for the player to act, in steps that each give a little more away."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules.blocked_words import refuting, spells_blocked_word
from game.rules.board import BLANK, Board, Square
from game.rules.empty_squares import doubt_would_lose, finding_empty, in_line, why_empty
from game.rules.fitting import has_proof, proving
from game.rules.game import Game
from game.rules.moves import Pass
from game.rules.options import Rules
from game.rules.proof import Proof
from game.words.lexicon import Lexicon
from game.words.vocabulary import screening
from game.work import Work


class Hint(NamedTuple):
    """One step: what to say, the squares to highlight and the word to draw."""

    text: str
    squares: tuple[Square, ...] = ()
    proof: Proof | None = None


def hinting(game: Game, barred: Collection[Square] = ()) -> Work[tuple[Hint, ...]]:
    """The steps of a hint: the area, the square, the proof. None points to a barred square."""
    if game.over:
        return ()
    words = yield from screening(game.lexicon)
    if game.pending:
        return (yield from _answering(game, game.pending.square, words))
    board, rules = game.board, game.rules
    if (last := game.state.doubtable) and not doubt_would_lose(game):
        letter = board[last.square]
        if not has_proof(board, last.square, game.lexicon, rules, letter):
            return (
                Hint("Look again at the last letter.", (last.square,)),
                Hint(f"No word puts {letter} on {last.square}. Doubt it.", (last.square,)),
            )
    empty = yield from finding_empty(board, game.lexicon, rules)
    if claimable := [square for square in empty if square not in barred]:
        return towards_empty(board, claimable[0], rules)
    return (yield from _writing(game, words, empty))


def towards_empty(board: Board, square: Square, rules: Rules) -> tuple[Hint, ...]:
    """The steps that lead to an empty square."""
    area = _area(board, square)
    return (
        Hint(f"There is an empty square between {area[0]} and {area[-1]}.", area),
        Hint(f"Try to find a word for {square}.", (square,)),
        Hint(f"{square} is empty. {why_empty(board, square, rules)}", (square,)),
    )


def towards_proof(board: Board, square: Square, proof: Proof) -> tuple[Hint, ...]:
    """The steps that lead to a word."""
    if proof.direction == "across":
        line = tuple(other for other in board.squares if other.row == square.row)
    else:
        line = tuple(other for other in board.squares if other.column == square.column)
    under = tuple(proof.letters)
    given = board[square].isalpha()  # a doubted letter is no news, so give the first one
    clue = f"starts with {proof.word[0]}" if given else f"puts {proof.letters[square]} on {square}"
    return (
        Hint(f"A word fits {square}, reading {proof.direction}.", line),
        Hint(f"It runs from {under[0]} to {under[-1]} and {clue}.", under),
        Hint(f"{proof.word} fits, from {proof.start} {proof.direction}.", (square,), proof),
    )


def _answering(game: Game, square: Square, words: Lexicon) -> Work[tuple[Hint, ...]]:
    board, rules = game.board, game.rules
    doubted = board.has_letter(square)
    letter = board[square] if doubted else BLANK
    if doubted:
        proof = yield from proving(board, square, words, rules, letter)
    else:
        proof = yield from refuting(board, square, words, rules)
    if proof:
        return towards_proof(board, square, proof)
    if has_proof(board, square, game.lexicon, rules, letter):
        text = f"A word fits {square}, but not one that the game will suggest."
    elif doubted:
        text = f"No word puts {letter} on {square}. You will have to concede."
    else:
        text = f"The claim is right. {why_empty(board, square, rules)}"
    return (Hint(text, (square,)),)


def _writing(game: Game, words: Lexicon, empty: tuple[Square, ...]) -> Work[tuple[Hint, ...]]:
    """A letter that leaves the opponent no new empty square."""
    board, rules = game.board, game.rules
    news = "No square that you may claim is empty." if empty else "No square is empty just now."
    letters = sorted(words.alphabet, key=lambda letter: letter not in "AEIORST")  # kindest first
    # Beside other letters, a proof is worth seeing.
    for square in sorted(board.blanks(), key=lambda blank: not any(board.adjoining(blank))):
        at_risk = [other for other in in_line(board, square) if other not in empty]
        for letter in letters:
            if spells_blocked_word(board, square, letter):
                continue
            proof = yield from proving(board, square, words, rules, letter)
            after = board.with_mark(square, letter)
            if proof and not (yield from finding_empty(after, game.lexicon, rules, at_risk)):
                area = _area(board, square)
                return (
                    Hint(f"{news} There is a safe letter between {area[0]} and {area[-1]}.", area),
                    Hint(f"You can write on {square} and leave no new empty square.", (square,)),
                    Hint(f"Write {letter} on {square}, as in {proof.word}.", (square,), proof),
                )
    ending = game.replay(Pass()).over
    advice = "A pass would end the game." if ending else "You may do best to pass."
    return (Hint(f"{news} No safe letter comes to mind. {advice}"),)


def _area(board: Board, square: Square) -> tuple[Square, ...]:
    """The block of a fixed tiling that holds the square, so that its middle tells nothing."""

    def block(other: Square) -> tuple[int, int]:
        across, down = max(2, board.width // 4), max(2, board.height // 4)
        return other.column * across // board.width, other.row * down // board.height

    own = block(square)
    return tuple(other for other in board.squares if block(other) == own)
