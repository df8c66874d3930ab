"""The game in words: names, moves, rules and results as a player would say them."""

from functools import lru_cache

from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Concede, Doubt, Pass, Prove, Refute, Write
from game.rules.setup import Player
from game.rules.state import Seat
from game.screens.scene import Sentence, Word


@lru_cache(maxsize=8)
def told_apart(players: tuple[Player, Player]) -> tuple[Player, Player]:
    """The players, numbered where their names or initials are the same."""
    one, two = players
    names, initials = (one.name, two.name), (one.initials, two.initials)
    if one.name.casefold() == two.name.casefold():
        names = (f"{one.name[:20].strip()} 1", f"{two.name[:20].strip()} 2")
    if one.initials.casefold() == two.initials.casefold():
        initials = (f"{one.initials[:2].strip()}1", f"{two.initials[:2].strip()}2")
    return (
        Player(names[0], initials[0], one.level, one.seed),
        Player(names[1], initials[1], two.level, two.seed),
    )


def name(game: Game, seat: Seat) -> str:
    """What to call a player."""
    return told_apart(game.setup.players)[seat].name


def last_move(game: Game) -> Sentence:
    """The move that led to this game, such as "Blue wrote T on G6"."""
    before = game.previous
    if before is None:
        return ("No moves yet",)
    who = name(game, before.to_act)
    square = before.pending.square if before.pending else None
    match game.last_move:
        case Write(square, letter):
            return (f"{who} wrote {letter} on {square}",)
        case Claim(square):
            return (f"{who} claimed {square}",)
        case Accept():
            return (f"{who} accepted the claim on {square}",)
        case Refute(proof):
            return (f"{who} refuted {square} with ", Word(proof.word))
        case Doubt() if game.pending:
            doubted = game.pending.square
            return (f"{who} doubted the {game.board[doubted]} on {doubted}",)
        case Prove(proof):
            return (f"{who} proved {square} with ", Word(proof.word))
        case Concede():
            return (f"{who} conceded {square}",)
        case Allow(word):
            return (Word(word), f" was allowed for {who}")
        case Pass():
            return (f"{who} passed",)
    return (f"{who} resigned",)


def rules_line(game: Game) -> str:
    """The rules in force, in one line."""
    rules, setup = game.rules, game.setup
    parts = [
        f"{game.board.width} × {game.board.height}",
        f"{'whole words' if rules.whole_words else 'words'} of {rules.min_word}+ letters",
        "bluffing" * rules.bluffing,
        "hints used" * setup.hinted,
        "assisted" * setup.assisted,
    ]
    return " · ".join(filter(None, parts))


def result(game: Game) -> tuple[str, str]:
    """Who won a finished game, and why it ended."""
    if game.outcome is None:
        raise ValueError("the game is not over")
    winner, reason = game.outcome
    high, low = max(game.scores), min(game.scores)
    why = "The board is full." if reason == "full board" else "Both players passed."
    if reason == "two passes" and any(isinstance(move, Concede) for move in game.moves[-4:]):
        why = "Two passes in a row: a conceded letter counts as one."
    if winner is None:
        return f"A draw, {high} all", why
    if reason == "resignation":
        return f"{name(game, winner)} wins", f"{name(game, 1 - winner)} resigned."
    return f"{name(game, winner)} wins, {high} to {low}", why
