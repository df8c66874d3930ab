"""The game in words: moves, squares, rules and results as a player would say them."""

from typing import assert_never

from game.rules.board import BLANK, CLAIMED, Square
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Pass, Proving, Write
from game.rules.no_room import claim_has_no_room, mover
from game.rules.state import Ending, Seat
from game.screens.scene import Scene
from game.screens.wording.names import about, shown_players
from game.text import Message, Word, later, say

_MOVES: dict[str, tuple[Message, Message]] = {
    "write": (later("You wrote {letter} on {square}"), later("{name} wrote {letter} on {square}")),
    "claim": (later("You claimed {square}"), later("{name} claimed {square}")),
    "accept": (
        later("You accepted the claim on {square}"),
        later("{name} accepted the claim on {square}"),
    ),
    "refute": (
        later("You challenged {square} with {word}"),
        later("{name} challenged {square} with {word}"),
    ),
    "doubt": (
        later("You doubted the {letter} on {square}"),
        later("{name} doubted the {letter} on {square}"),
    ),
    "prove": (
        later("You proved {square} with {word}"),
        later("{name} proved {square} with {word}"),
    ),
    "concede": (later("You conceded {square}"), later("{name} conceded {square}")),
    "allow": (
        later("You showed {word}, which now counts"),
        later("{name} showed {word}, which now counts"),
    ),
    "pass": (later("You offered to stop"), later("{name} offered to stop")),
    "decline": (later("You chose to play on"), later("{name} chose to play on")),
    "resign": (later("You resigned"), later("{name} resigned")),
    "forfeit": (later("You resigned"), later("{name} resigned")),
    "timeout": (later("You ran out of time"), later("{name} ran out of time")),
}
_STOPPED = (later("You ended the game"), later("{name} ended the game"))
_NO_ROOM = (
    later("No room for a word on {square}: your point"),
    later("No room for a word on {square}: a point for {name}"),
)


def move_fields(game: Game) -> dict[str, object]:
    """The square, letter and word that the last move was about, as far as it has them."""
    move, before = game.last_move, game.previous
    pending = game.pending or (before.pending if before else None)
    square = move.square if isinstance(move, Write | Claim) else pending and pending.square
    word = move.proof.word if isinstance(move, Proving) else getattr(move, "word", "")
    fields: dict[str, object] = {"square": square, "letter": square and game.board[square]}
    return {**fields, "word": Word(word)} if word else fields


def last_move(game: Game) -> str:
    """The move that led to this game, such as "Blue wrote T on G6"."""
    if game.previous is None or game.last_move is None:
        return say("No moves yet")
    seat, (yours, theirs) = mover(game), _MOVES[game.last_move.verb]
    if isinstance(game.last_move, Accept) and claim_has_no_room(game.previous):
        yours, theirs = _NO_ROOM  # the page may have accepted, unasked
    elif isinstance(game.last_move, Pass) and game.over:
        yours, theirs = _STOPPED
    return about(game, seat, yours, theirs, **move_fields(game))


def status(game: Game, seat: Seat) -> str:
    """The small print under a player's name."""
    if game.setup.players[seat].matched:
        return say("Match me")
    if game.outcome:
        if game.outcome.winner is None:
            return say("draw")
        return say("winner") if game.outcome.winner == seat else ""
    if game.to_act != seat:
        return say("waiting")
    if game.pending:
        return say("to answer") if game.pending.kind == "claim" else say("to prove")
    return say("to answer") if game.state.offered else say("to play")


def square_label(scene: Scene, square: Square) -> str:
    """What a screen reader says of a square: its name, then each thing that the eye sees."""
    game, facts = scene.game, [str(square)]
    mark, seat = game.board[square], game.state.owner(square)
    if mark == CLAIMED:
        claimed = later("claimed by you"), later("claimed by {name}")
        facts.append(say("claimed") if seat is None else about(game, seat, *claimed))
        initials = "" if seat is None else shown_players(game)[seat].initials
        if any(map(str.isalnum, initials)):  # voice control must know a square by what it shows
            facts.append(say("initials {initials}", initials=initials))
    elif mark != BLANK:
        written = later("{letter}, written by you"), later("{letter}, written by {name}")
        facts.append(mark if seat is None else about(game, seat, *written, letter=mark))
    if asked := scene.open.get(square):
        facts.append(asked.spoken)
    if scene.proof and not mark.isalpha() and (pencil := scene.proof.letters.get(square)):
        facts.append(say("{letter} in pencil", letter=pencil))
        if scene.writable and square in scene.writable:
            facts.append(say("press to write it"))
    elif mark == BLANK and square in scene.notes:
        noted = (
            later("{letter} in pencil") if scene.rings else later("{letter} of your word in mind")
        )
        facts.append(noted(letter=scene.notes[square]))
    if square in scene.room:
        facts.append(say("a word could lie here"))
    if flag := scene.flags.get(square):
        facts.append(flag.spoken)
    return ", ".join(facts)


def rules_line(game: Game, list_name: str = "") -> str:
    """The rules in force, in one line."""
    rules, setup = game.rules, game.setup
    parts = [f"{game.board.width} × {game.board.height}"]
    if rules.whole_words:
        parts.append(say("whole words of {length}+ letters", length=rules.min_word))
    else:
        parts.append(say("words of {length}+ letters", length=rules.min_word))
    if setup.target:
        parts.append(say("first to {target}", target=setup.target))
    if list_name:
        parts.append(list_name)
    if setup.everyday:
        parts.append(say("everyday words"))
    if rules.bluffing:
        parts.append(say("bluffing"))
    if setup.hinted:
        parts.append(say("hints used"))
    elif setup.assisted:
        parts.append(say("assisted"))
    return " · ".join(parts)


def result(game: Game) -> tuple[str, str]:
    """Who won a finished game, and why it ended."""
    if game.outcome is None:
        raise ValueError("the game is not over")
    winner, reason = game.outcome
    high, low = max(game.scores), min(game.scores)
    match reason:
        case Ending.FULL_BOARD:
            why = say("The board is full.")
        case Ending.TARGET:
            why = say("First to {target} wins.", target=game.setup.target)
        case Ending.TWO_PASSES if any(isinstance(move, Concede) for move in game.moves[-2:]):
            why = say("A conceded letter counts as an offer to stop.")
        case Ending.TWO_PASSES:
            why = say("Both players chose to stop.")
        case Ending.RESIGNATION | Ending.TIME:
            assert winner is not None
            headline = about(game, winner, later("You win"), later("{name} wins"))
            return headline, f"{last_move(game)}."
        case _:
            assert_never(reason)
    if winner is None:
        return say("A draw, {points} all", points=high), why
    wins = later("You win, {high} to {low}"), later("{name} wins, {high} to {low}")
    return about(game, winner, *wins, high=high, low=low), why
