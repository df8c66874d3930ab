"""The cards of Home: one for each thing that awaits the player."""

from collections.abc import Callable

from game.rules.board import BLANK
from game.rules.game import Game
from game.screens.puzzles import dates
from game.screens.routes import ToLevel, ToScreen
from game.screens.scene import Action, Card, Miniature
from game.screens.wording.names import about, name, shown_name
from game.screens.wording.narration import result
from game.storage.daily import DAY, Day, Diary
from game.storage.games.saved import Saved
from game.storage.visit import Opponent
from game.table.table import Table
from game.text import later, say, say_count


def miniature(game: Game) -> Miniature:
    board = game.board
    marks = [(at, board[at], game.state.owner(at)) for at in board.squares if board[at] != BLANK]
    return Miniature(board.width, board.height, tuple(marks))


def live_game(table: Table) -> Card:
    """The game on the board, in progress or over."""
    game = table.game
    score = "{} {}–{} {}".format(name(game, 0), *game.scores, name(game, 1))
    if game.over:
        label, standing = say("Last game"), result(game)[0]
    else:
        label, standing = say("Continue"), say("Your move")
        if table.shared or not table.my_move:
            standing = about(game, game.to_act, later("Your move"), later("{name} to play"))
    if table.needs_a_link:
        standing = say("not sent yet")
    action = Action(label, ToScreen.GAME, note=f"{standing}\n{score}")
    board, hidden = miniature(game), game.setup.clock and not game.over  # as in a pause
    return Card("game", action, board=board._replace(marks=()) if hidden else board)


def online_game(key: str, saved: Saved, resume: Callable[[], object]) -> Card:
    """A game in which the other device waits for this one."""
    seat = saved.seat or 0
    other = shown_name(saved.names[1 - seat])
    label = (
        later("{name} waits for your answer") if saved.asked else later("Your move against {name}")
    )
    score = f"{saved.scores[seat]}–{saved.scores[1 - seat]}"
    note = "\n".join([score, say_count("{count} move", "{count} moves", saved.moves)])
    action = Action(label(name=other), resume, icon="globe", note=note)
    return Card(f"online-{key}", action)


def daily(diary: Diary) -> tuple[Card, bool]:
    """The puzzle that Daily puzzle opens, and whether it is still to be solved."""
    now, days = dates.now(), diary.days()
    day, streak = days.get(diary.to_play(now), Day()), diary.streaks(now).current
    if day.over:
        standing = say("A new puzzle comes at midnight.")
    elif day.answers:
        standing = say("{settled} of {all} settled", settled=len(day.answers), all=len(day.best))
    else:
        standing = say("Seven squares. Fill them or claim them.")
    run = say_count("{count} day in a row", "{count} days in a row", streak) if streak else ""
    week = (days.get(now.date() - back * DAY) for back in reversed(range(7)))
    note = f"{standing}\n{run}".strip()
    action = Action(say("Daily puzzle"), ToScreen.DAILY, icon="calendar", note=note)
    return Card("daily", action, week=tuple(bool(d and d.counts) for d in week)), not day.over


def next_opponent(opponent: Opponent) -> Card:
    label = say("Next opponent: {name}", name=opponent.name)
    action = Action(label, ToLevel(opponent.level), note=opponent.habit)
    return Card("opponent", action, face=opponent.face)
