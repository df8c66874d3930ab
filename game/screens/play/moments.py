"""The moves that deserve a motion and a sound."""

from game.rules.game import Game
from game.rules.moves import Claim, Concede, Proving
from game.rules.state import CLAIM_POINTS, State
from game.screens.scene import Moment

_AT_ONCE = 8  # more moves than this are old news


def moment_since(shown: State, game: Game) -> Moment | None:
    """The latest moment among the moves since a state. Two can come at once, or several online."""
    moment = None
    for _ in range(_AT_ONCE):
        if game.previous is None:
            break
        moment = moment or _moment_of(game)
        if (game := game.previous).state is shown:
            return moment
    return None


def _moment_of(game: Game) -> Moment | None:
    """What the last move was, if it scored or ended the game."""
    before, move = game.previous, game.last_move
    if game.outcome:
        return Moment("end", game.outcome.winner)
    if isinstance(move, Claim):
        return Moment("claim", 1 - game.to_act, move.square, CLAIM_POINTS)
    if before is None or before.pending is None:
        return None
    seat = before.to_act if isinstance(move, Proving) else 1 - before.to_act
    if isinstance(move, Proving | Concede):
        points = game.scores[seat] - before.scores[seat]
        return Moment("challenge", seat, before.pending.square, points)
    return None
