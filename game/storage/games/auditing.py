"""Checks the moves that came from another device, and says what a player should know."""

from game.rules.errors import IllegalMove
from game.rules.game import Game
from game.rules.moves import Allow
from game.rules.no_room import claim_has_no_room
from game.rules.state import Seat
from game.text import say, sentences
from game.work import Work

_MAX_REMARKS = 8


def auditing(game: Game, known: int, seat: Seat | None, names: tuple[str, str]) -> Work[list[str]]:
    """What a player should be told about the moves after the first ``known``."""
    remarks: list[str] = []
    steps = zip(game.history[known:], game.moves[known:], strict=False)
    for number, (before, move) in enumerate(steps, known + 1):
        if len(remarks) >= _MAX_REMARKS:
            return [*remarks, say("There may be more.")]
        name = names[before.to_act]
        try:
            if game.has_its_words:
                before.judge(move)
        except IllegalMove as error:
            refused = say(
                "Move {number}, by {name}, would have been refused here.", number=number, name=name
            )
            remarks.append(sentences(refused, str(error)))
        if isinstance(move, Allow) and seat not in (None, before.to_act):
            allowed = say(
                "{name} allowed {word}, so it now counts as a word in this game.",
                name=name,
                word=move.word,
            )
            remarks.append(allowed)
        elif known and before.to_act == seat and not claim_has_no_room(before):
            remarks.append(say("Move {number} was made for you on another device.", number=number))
        yield
    return remarks
