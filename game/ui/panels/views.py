"""The view for each panel of a review or a puzzle."""

from collections.abc import Callable

from game.screens.puzzles.score_card import ScoreCard
from game.screens.review.panels import Timeline
from game.screens.scene import Panel
from game.ui.panels.score_card import ScoreCardView
from game.ui.panels.timeline import TimelineView

VIEWS: dict[type[Panel], Callable[..., TimelineView | ScoreCardView]] = {
    Timeline: TimelineView,
    ScoreCard: ScoreCardView,
}
