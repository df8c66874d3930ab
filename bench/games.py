"""Seeded games and word lists for the benchmarks to chew on."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from game import Board, Game, Lexicon, legal_letters


def random_game(side: int, seed: int, lexicon: Lexicon | None = None) -> Game:
    """A finished game of random letters that fit, in which each empty square met is claimed."""
    random = Random(seed)
    # A lexicon of its own, so that no memo of the caller's has seen these boards.
    words = (lexicon or Lexicon.bundled()).narrowed(lambda shelf: shelf.members)
    game = Game(Board.blank(side, side), words)
    while not game.over:
        square = random.choice(game.board.blanks())
        if letters := sorted(legal_letters(game.board, square, words)):
            game = game.play(f"write {square} {random.choice(letters)}")
        else:
            game = game.play(f"claim {square}").play("accept")
    return game


def stages(game: Game) -> list[Game]:
    """The game when a fifth, two, three and four fifths of its board were filled."""
    squares, history = len(game.board.squares), game.history
    return [
        next(g for g in history if not g.pending and len(g.board.blanks()) <= squares * left // 5)
        for left in (4, 3, 2, 1)
    ]


def tenfold_words() -> Iterator[str]:
    """The bundled words, and nine misspellings of each, so that the letters stay English-like."""
    random = Random(0)
    for word in Lexicon.bundled():
        yield word
        for _ in range(9):
            letters = list(word)
            for at in random.sample(range(len(word)), 2):
                letters[at] = random.choice(ascii_uppercase)
            yield "".join(letters)
