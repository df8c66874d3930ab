"""The two players, their scores and clocks, and whose turn it is."""

from pyscript import document

from game.screens.scene import Scene
from game.screens.stage.from_scene import clock_face, pending_points
from game.screens.wording.names import shown_players
from game.screens.wording.narration import status
from game.text import say
from game.ui.kit.dom import Live, el, find


class PlayerCard:
    """One player's corner of the page."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        card = f'.player[data-seat="{seat}"]'
        self.view, self._remark = Live(find(card)), ""
        self._initials, self._name, self._status, self._clock, self.score = (
            Live(find(f"{card} .{part}"))
            for part in ("initials", "name", "status", "clock", "score")
        )
        self._pending = Live(el("span.pending", role="img", hidden=True))
        self.view.node.append(self._pending.node)

    def draw(self, scene: Scene) -> None:
        """Show the player as they stand in this scene."""
        game, seat, clocks = scene.game, self._seat, scene.clocks
        player = shown_players(game)[seat]
        self.view.set("data-active", seat == (game.outcome.winner if game.outcome else game.to_act))
        self._initials.text("" if player.face else player.initials)
        self._initials.set("data-face", player.face or None)
        if self._remark != (remark := player.face and scene.remark):
            self._remark = remark
            self._say(remark)
        self._name.text(player.name)
        presence = scene.presence if scene.presence and scene.presence.seat == seat else None
        self._status.text(presence.text if presence else status(game, seat))
        self._status.set("data-presence", presence.kind if presence else None)
        pending = pending_points(game, seat)
        self.score.text(str(game.scores[seat] - pending))
        self._pending.show(bool(pending))
        if pending:
            self._pending.text(f"+{pending}")
            self._pending.set("aria-label", say("and a point that awaits its answer"))
        self.score.set("data-target", game.setup.target)
        self.view.set("data-timed", clocks is not None)
        self._clock.show(clocks is not None)
        if clocks:
            self._clock.text(clock_face(clocks.seconds[seat]))
            self._clock.set("data-low", clocks.low[seat])
            self._clock.set("data-running", clocks.running == seat)

    def _say(self, remark: str) -> None:
        """Show a bubble over the card. It lies outside the stage, which would cut it off."""
        if last := document.querySelector(".remark"):
            last.remove()
        if remark:
            bubble = el("p.remark", remark, data_seat=self._seat, aria_hidden="true")
            card = self.view.node.getBoundingClientRect()
            for name, pixels in {"left": card.left, "top": card.top, "width": card.width}.items():
                bubble.style.setProperty(f"--{name}", f"{pixels}px")
            document.body.append(bubble)
