"""What Ideas does to a turn, and how an idea shows."""

from game.rules.proof import Proof
from game.screens.play.pencil import writable
from game.screens.play.turn import Turn
from game.screens.scene import Scene
from game.screens.tasks import in_slices
from game.study.ideas import finding_ideas
from game.study.reasons import word_fits
from game.text import say, sentences


async def next_idea(turn: Turn) -> None:
    """Pencil in the next idea, which ends the claims of this turn."""
    table, draft = turn.table, turn.draft
    ideas = draft.ideas or await in_slices(finding_ideas(table.game))
    if table.my_move and not table.game.pending and table.note_test(None):
        draft.entry = draft.selected = draft.pencil = None
        draft.ideas, draft.hints_shown, draft.begun = ideas, 0, True
        number = ideas.index(draft.idea) + 1 if draft.idea in ideas else 0
        draft.idea = ideas[number % len(ideas)] if ideas else None
        draft.refusal = "" if ideas else say("No letter fits anywhere. You can offer to stop.")


def with_idea(scene: Scene, ideas: list[Proof], idea: Proof) -> Scene:
    """The scene with an idea pencilled in. One of a single letter has no word to show."""
    word, start, _ = idea
    if len(word) == 1:
        squares = frozenset([start])
        told = say("No word to show, but {letter} fits {square}.", letter=word, square=start)
    else:
        squares = writable(idea, scene.game)
        number = say("Idea {number} of {total}", number=ideas.index(idea) + 1, total=len(ideas))
        told = sentences(number, word_fits(idea))
    detail = sentences(told, say("Tap a pencilled letter to write it."))
    scene = scene._replace(proof=idea, tentative=True, writable=squares)
    return scene if scene.selected else scene._replace(detail=detail, spoken=detail)
