"""The view for each panel of a finished game, a review or a puzzle."""

from collections.abc import Callable
from typing import TypeAlias

from game.screens.play.story import Story
from game.screens.puzzles.score_card import ScoreCard
from game.screens.review.panels import Timeline
from game.screens.scene import Panel
from game.ui.panels.score_card import ScoreCardView
from game.ui.panels.story import StoryView
from game.ui.panels.timeline import TimelineView

PanelView: TypeAlias = TimelineView | ScoreCardView | StoryView
VIEWS: dict[type[Panel], Callable[..., PanelView]] = {
    Timeline: TimelineView,
    ScoreCard: ScoreCardView,
    Story: StoryView,
}
