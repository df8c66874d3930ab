"""The view for each panel of a review or a puzzle. Each is imported on first use."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.screens.puzzles.score_card import ScoreCard
from game.screens.review.panels import Fitting, Timeline
from game.screens.scene import Action, Panel

if TYPE_CHECKING:
    from game.ui.panels.fitting import FittingView
    from game.ui.panels.score_card import ScoreCardView
    from game.ui.panels.timeline import TimelineView


def study_view_of(
    panel: Panel, press: Callable[[Action], None]
) -> TimelineView | FittingView | ScoreCardView:
    """A new view for panels of this kind."""
    if isinstance(panel, Timeline):
        from game.ui.panels.timeline import TimelineView

        return TimelineView(panel, press)
    if isinstance(panel, Fitting):
        from game.ui.panels.fitting import FittingView

        return FittingView(panel, press)
    assert isinstance(panel, ScoreCard)
    from game.ui.panels.score_card import ScoreCardView

    return ScoreCardView(panel, press)
