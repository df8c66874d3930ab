"""The two players, their scores and clocks, and whose turn it is."""

from game.screens.scene import Scene
from game.screens.stage.from_scene import pending_points
from game.screens.wording.names import shown_players
from game.screens.wording.narration import status
from game.ui.kit.dom import Live, find


class PlayerCard:
    """One player's corner of the page."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        card = f'.player[data-seat="{seat}"]'
        self.view, self._remark = Live(find(card)), ""
        self._initials, self._name, self._status, self._clock, self.score, self._pending = (
            Live(find(f"{card} .{part}"))
            for part in ("initials", "name", "status", "clock", "score", "pending")
        )

    def draw(self, scene: Scene) -> None:
        """Show the player as they stand in this scene."""
        game, seat, clocks = scene.game, self._seat, scene.clocks
        player = shown_players(game)[seat]
        self.view.set("data-active", seat == (game.outcome.winner if game.outcome else game.to_act))
        self._initials.text("" if player.face else player.initials)
        self._initials.set("data-face", player.face or None)
        if self._remark != (remark := player.face and scene.remark):
            from game.ui.stage.moments import show_remark

            self._remark = remark
            show_remark(remark, seat, self.view.node)
        self._name.text(player.name)
        presence = scene.presence if scene.presence and scene.presence.seat == seat else None
        self._status.text(presence.text if presence else status(game, seat))
        self._status.set("data-presence", presence.kind if presence else None)
        pending = pending_points(game, seat)
        self.score.text(str(game.scores[seat] - pending))
        self._pending.show(bool(pending))
        self._pending.text(f"+{pending}")
        self.score.set("data-target", game.setup.target)
        self.view.set("data-timed", clocks is not None)
        self._clock.show(clocks is not None)
        if clocks:
            self._clock.text("{}:{:02}".format(*divmod(clocks.seconds[seat], 60)))
            self._clock.set("data-low", clocks.low[seat])
            self._clock.set("data-running", clocks.running == seat)
