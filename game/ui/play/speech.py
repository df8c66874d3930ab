"""What a screen reader hears of the live game: all that the eye takes in at a glance."""

from game.rules.moves import Proving
from game.screens.narration import name
from game.screens.scene import Scene, plain, sentences
from game.ui.play.draft import Draft


def speech(scene: Scene, draft: Draft) -> str:
    """The news, if there is any since the last move. Otherwise that move, and what comes next."""
    game, detail = scene.game, plain(scene.detail)
    if draft.refusal or draft.hints_shown or draft.question:
        offer = [f"There is a button, {draft.offer.label}"] if draft.offer else []
        barred = [flag.spoken for flag in scene.flags.values() if flag.kind == "barred"]
        return sentences([detail, *(f"It {why}" for why in barred if draft.refusal), *offer])

    before, parts = game.previous, ["Move undone" if draft.undone else plain(scene.caption)]
    move = None if draft.undone else game.last_move
    if isinstance(move, Proving) and before and before.pending:
        square, (_, start, direction) = before.pending.square, move.proof
        parts.append(f"It runs {direction} from {start}, with {game.board[square]} on {square}")
    if draft.undone or (before and before.scores != game.scores):
        parts += [f"{name(game, seat)} {game.scores[seat]}" for seat in (0, 1)]
    return sentences([*parts, scene.headline, *[detail] * game.over])
