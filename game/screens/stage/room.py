"""Where a word for a square may lie, on the board and in words. Only the board's shape decides."""

from game.rules.board import BLANK, Square
from game.rules.game import Game
from game.rules.proof import letters_next_to, room
from game.screens.scene import Flag, Scene
from game.screens.stage.flags import asked
from game.text import say


def with_room(scene: Scene, square: Square, *, in_question: bool = True) -> Scene:
    """The scene with the room for a word shaded, and the letters next to the square marked."""
    board, flags = scene.game.board.with_mark(square, BLANK), dict(scene.flags)
    for neighbour in board.adjoining(square):
        if neighbour not in flags or flags[neighbour].kind == "last":
            flags[neighbour] = Flag("adjoining", say("next to {square}", square=square))
    if in_question:
        flags[square] = asked()
    return scene._replace(room=room(board, square, scene.game.rules), flags=flags)


def word_question(game: Game, square: Square) -> str:
    """What a player must ask of a square, with the letters next to it. "" if no word has room."""
    if not room(game.board, square, game.rules):
        return ""
    if letters := letters_next_to(game.board, square):
        return say(
            "Can a word go through {square} and the {letter} next to it?",
            square=square,
            letter=letters,
        )
    return say("Can a word go through {square}?", square=square)


def no_room(square: Square) -> str:
    """What stands in for `word_question` when there is nothing to ask."""
    return say("There is no room for a word on {square}.", square=square)
