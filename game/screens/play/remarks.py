"""What each of the six opponents says when it is caught, and when its trap works."""

from game.rules.game import Game
from game.rules.moves import Refute
from game.screens.play.draft import computer_proof
from game.screens.progress.ladder import character_line
from game.screens.wording.names import shown_players
from game.screens.wording.opponents import LADDER
from game.table.praise import trap_letter
from game.table.table import Table
from game.text import later, sentences

_CAUGHT = {
    "doodle": (later("Oh! That is a good word."), later("I did not see that one!")),
    "blot": (later("Oops. Too quick again."), later("But it looked so empty!")),
    "scroll": (later("How extraordinarily vexing."), later("An unpardonable oversight.")),
    "zigzag": (later("Zounds!"), later("I zigged. I should have zagged.")),
    "pounce": (later("Hiss. That is my trick."), later("I meant to do that.")),
    "abacus": (later("That does not add up."), later("I shall count again.")),
}
_TRAPPED = {
    "doodle": (later("Look, I found one!"), later("Did I do that?")),
    "blot": (later("Ha! So it is not just me."), later("Splat!")),
    "scroll": (later("Tremendously satisfying."), later("My sincerest commiserations.")),
    "zigzag": (later("Zap!"), later("Odd letters make words too.")),
    "pounce": (later("Got you, little mouse."), later("Purr. I was waiting for that.")),
    "abacus": (later("Just as I calculated."), later("Two more beads for me.")),
}


def introduction(game: Game) -> str:
    """How the opponent plays, if it is one of the six."""
    faces = [player.face for player in shown_players(game)]
    lines = (sentences(one.name(), character_line(one)) for one in LADDER if one.face in faces)
    return next(lines, "")


def remark(table: Table) -> str:
    """What the computer has to say about the challenge just made. Its remarks take turns."""
    game = computer_proof(table.game) or table.game
    if not (game.previous and isinstance(game.last_move, Refute)):
        return ""
    challenger, players = game.previous.to_act, shown_players(game)
    remarks = _CAUGHT.get(players[1 - challenger].face)
    if trap_letter(table, game):
        remarks = remarks or _TRAPPED.get(players[challenger].face)
    if not remarks:
        return ""
    earlier = sum(
        isinstance(move, Refute) and before.to_act == challenger
        for before, move in zip(game.history, game.previous.moves, strict=False)
    )
    return remarks[earlier % len(remarks)]()
