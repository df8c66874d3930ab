"""Where a word for a square may lie, on the board and in words. Only the board's shape decides."""

from game.rules.board import BLANK, Direction, Square
from game.rules.game import Game
from game.rules.lines import lines_through, spans
from game.rules.proof import room
from game.screens.scene import Flag, Scene
from game.screens.stage.flags import asked
from game.text import listed, say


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
    """Which way a word for the square must go, and through which letter. "" if none has room."""
    board = game.board.with_mark(square, BLANK)
    ways: dict[Direction, str] = {}
    for direction, line, index in lines_through(board, square):
        if any(spans(line, index, game.rules)):
            letters = dict.fromkeys(filter(str.isalpha, line[max(0, index - 1) : index + 2]))
            ways[direction] = listed(letters, either=True) if letters else ""
    match ways:
        case {"across": "", "down": ""}:
            return say("Can a word go through {square}, across or down?", square=square)
        case {"across": across, "down": down}:
            return say(
                "Can a word go through {square}, across with the {across} or down with the {down}?",
                square=square,
                across=across,
                down=down,
            )
        case {"across": ""}:
            return say("Can a word go across through {square}?", square=square)
        case {"down": ""}:
            return say("Can a word go down through {square}?", square=square)
        case {"across": letter}:
            return say(
                "Can a word go across through {square} and the {letter} next to it?",
                square=square,
                letter=letter,
            )
        case {"down": letter}:
            return say(
                "Can a word go down through {square} and the {letter} next to it?",
                square=square,
                letter=letter,
            )
    return ""


def no_room(square: Square) -> str:
    """What stands in for `word_question` when there is nothing to ask."""
    return say("There is no room for a word on {square}.", square=square)
