"""What the live game says of its last move, to the eye and to a screen reader."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Proving, Resign, Timeout
from game.rules.proof import Proof
from game.screens.play.draft import Draft, computer_proof
from game.screens.scene import Scene
from game.screens.stage.from_scene import pending_points
from game.screens.wording.names import name, shown_players
from game.screens.wording.narration import last_move, move_fields
from game.table.praise import trap_letter
from game.table.table import Table
from game.text import Word, say, sentences


def caption(table: Table, draft: Draft) -> str:
    """The last move, or all that the computer has just done."""
    if draft.undone:
        return draft.undone
    game, said = table.game, last_move(table.game)
    if draft.in_mind:
        said = say(
            "{name} wrote {letter} on {square}, thinking of {word}",
            name=name(game, 1 - game.to_act),
            **move_fields(game),
            word=Word(draft.in_mind.word),
        )
    if proved := computer_proof(game):
        return sentences(_with_trap(table, proved, last_move(proved)), said)
    return _with_trap(table, game, said)


def _with_trap(table: Table, game: Game, said: str) -> str:
    return sentences(said, say("The trap worked!")) if trap_letter(table, game) else said


def _settled(game: Game) -> list[int]:
    return [game.scores[seat] - pending_points(game, seat) for seat in (0, 1)]


def _where(proof: Proof, square: Square) -> str:
    fields = {"start": proof.start, "letter": proof.letters[square], "square": square}
    if proof.direction == "across":
        return say("It runs across from {start}, with {letter} on {square}", **fields)
    return say("It runs down from {start}, with {letter} on {square}", **fields)


def speech(scene: Scene, draft: Draft) -> str:
    """The news, if there is any since the last move. Otherwise that move, and what comes next."""
    game = scene.game
    if scene.spoken and not scene.problem:
        return scene.spoken
    offer = say("There is a button, {label}", label=scene.offer.label) if scene.offer else ""
    if scene.proof and scene.selected in (scene.writable or ()) and not scene.problem:
        assert scene.selected
        return sentences(_where(scene.proof, scene.selected), scene.detail)
    if scene.problem or draft.hint or draft.entry or offer or (draft.begun and scene.keys_live):
        return sentences(scene.detail, offer)

    before, move, parts = game.previous, game.last_move, [scene.caption]
    if isinstance(move, Proving) and before and before.pending and not draft.undone:
        parts.append(_where(move.proof, before.pending.square))
    if draft.undone or (before and _settled(before) != _settled(game)):
        parts += [f"{name(game, seat)} {points}" for seat, points in enumerate(_settled(game))]
    if scene.remark:
        speaker = next(player.name for player in shown_players(game) if player.face)
        parts.append(say("{name} says: {remark}", name=speaker, remark=scene.remark))
    if game.over and isinstance(move, Resign | Timeout):
        parts = []  # the detail tells of that move
    news = game.over or game.pending or scene.answers or (before and not scene.caption)
    return sentences(*parts, scene.headline, scene.detail if news else "")
