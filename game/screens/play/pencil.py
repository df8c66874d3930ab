"""What a player only thinks of, in pencil: the notes of their words in mind, and an idea."""

from game.rules.board import BLANK, Square
from game.rules.game import Game
from game.rules.proof import Proof, clash, placed
from game.screens.scene import Scene
from game.table.table import Table
from game.text import Word, say, sentences


def own_words(table: Table) -> list[Proof]:
    """The words in mind that this screen may show and the board has not blocked, oldest first."""
    game, played = table.game, table.notation
    if len(table.here) != 1 or game.over:
        return []
    board = game.board.with_mark(game.pending.square, BLANK) if game.pending else game.board
    return [
        note.proof
        for note in table.notes
        if note.seat in table.here
        and (note.move == len(played) or note.stands_in(played))  # the first was just undone
        and not clash(note.proof, board, game.rules)
    ]


def word_for(words: list[Proof], game: Game, square: Square, letter: str = BLANK) -> Proof | None:
    """The latest of these words that proves a square, or puts this letter on it."""
    board = game.board.with_mark(square, BLANK)
    for proof in reversed(words):
        if square in proof.letters and not placed(proof, board, square, game.rules, letter).why:
            return proof
    return None


def writable(proof: Proof, game: Game) -> frozenset[Square]:
    """The squares that a pencilled word would prove, by the board's shape alone."""
    board = game.board
    if len(proof.word) < game.rules.min_word:
        return frozenset()
    blanks = [square for square in proof.letters if square in board and board[square] == BLANK]
    return frozenset(at for at in blanks if not placed(proof, board, at, game.rules).why)


def with_idea(scene: Scene, ideas: list[Proof], idea: Proof) -> Scene:
    """The scene with an idea pencilled in. One of a single letter has no word to show."""
    word, start, direction = idea
    if len(word) == 1:
        squares = frozenset([start])
        told = say("No word to show, but {letter} fits {square}.", letter=word, square=start)
    else:
        squares = writable(idea, scene.game)
        fields = {"number": ideas.index(idea) + 1, "total": len(ideas), "start": start}
        if direction == "across":
            told = say(
                "Idea {number} of {total}: {word}, across from {start}.", word=Word(word), **fields
            )
        else:
            told = say(
                "Idea {number} of {total}: {word}, down from {start}.", word=Word(word), **fields
            )
    detail = sentences(told, say("Tap a pencilled letter to write it."))
    scene = scene._replace(proof=idea, tentative=True, writable=squares)
    return scene if scene.selected else scene._replace(detail=detail, spoken=detail)
