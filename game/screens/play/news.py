"""Tells a player of all that happened on the other device since they last acted."""

from game.rules.game import Game
from game.rules.moves import Accept, Proving
from game.rules.no_room import claim_has_no_room
from game.screens.play.draft import Draft
from game.screens.scene import Scene
from game.screens.wording.narration import last_move
from game.table.table import Table
from game.text import sentences


def with_news(scene: Scene, table: Table, draft: Draft) -> Scene:
    """The scene with those moves told, and the word of a challenge among them drawn."""
    replies = _replies(table)
    if len(replies) < 2:
        return scene
    proofs = [game.last_move.proof for game in replies if isinstance(game.last_move, Proving)]
    told = sentences(*map(last_move, replies))
    if draft.selected or draft.entry or draft.hint or scene.problem:
        return scene  # the player has turned to their own move
    scene = scene._replace(
        proof=proofs[-1] if proofs else scene.proof,
        spoken=scene.spoken.replace(sentences(scene.caption), told),
    )
    if table.my_move and not (table.game.pending or table.game.state.doubtable):
        return scene._replace(caption="", detail=told)  # the prompt has more room
    return scene._replace(caption=told)


def _replies(table: Table) -> list[Game]:
    """The game after each of those moves."""
    game, replies = table.game, list[Game]()
    while before := game.previous:
        if before.to_act != table.seat:
            replies.insert(0, game)
        elif not (isinstance(game.last_move, Accept) and claim_has_no_room(before)):
            break
        game = before
    return replies
