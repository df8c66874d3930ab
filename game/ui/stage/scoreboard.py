"""The two players, their scores and whose turn it is."""

from pyscript import document

from game.rules.game import Game
from game.screens.narration import told_apart
from game.ui.kit.dom import Live

_ANSWERING = {"claim": "to answer", "doubt": "to prove"}


class PlayerCard:
    """One player's corner of the page."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        card = document.querySelector(f'.player[data-seat="{seat}"]')
        self._card = Live(card)
        self._initials, self._name, self._status, self._score = (
            Live(card.querySelector(part)) for part in (".initials", ".name", ".status", ".score")
        )

    def draw(self, game: Game) -> None:
        """Show the player as they stand in this game."""
        player = told_apart(game.setup.players)[self._seat]
        if game.outcome:
            active = game.outcome.winner == self._seat
            status = "draw" if game.outcome.winner is None else "winner" if active else "runner-up"
        elif active := game.to_act == self._seat:
            status = _ANSWERING[game.pending.kind] if game.pending else "to play"
        else:
            status = "waiting"
        self._card.set("data-active", active)
        self._initials.text(player.initials)
        self._initials.set("data-wide", len(player.initials) > 2)
        self._name.text(player.name)
        self._status.text(f"level {player.level}" if player.level and not active else status)
        self._score.text(str(game.scores[self._seat]))
