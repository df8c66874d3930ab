"""How each player came by their score, shown when a game ends."""

from collections import Counter
from functools import lru_cache

from game.rules.game import Game
from game.rules.moves import Accept, Concede, Prove, Refute
from game.screens.narration import name
from game.ui.kit.dom import Node, el

# Each answer settles some points: its row, and whether they go to the player who gave it.
_ROWS = {
    Accept: ("Claims that stood", False),
    Refute: ("Challenges won", True),
    Prove: ("Doubts won", True),
    Concede: ("Doubts won", False),
}


@lru_cache(maxsize=1)  # the stage swaps a panel only for another object
def result_card(game: Game) -> Node:
    """A small table with a column for each player."""
    counts: Counter[tuple[str, int]] = Counter()
    for before, move in zip(game.history, game.moves, strict=False):
        if type(move) in _ROWS:
            row, own = _ROWS[type(move)]
            counts[row, before.to_act if own else 1 - before.to_act] += 1
    rows = list(dict.fromkeys(row for row, _ in _ROWS.values()))[: 3 if game.rules.bluffing else 2]
    names = [el("th", name(game, seat), scope="col", data_seat=seat) for seat in (0, 1)]
    body = [
        el(
            "tr",
            el("th", row, scope="row"),
            *(el("td", str(counts[row, seat]), data_seat=seat) for seat in (0, 1)),
        )
        for row in rows
    ]
    return el("table.result", el("thead", el("tr", el("td"), *names)), el("tbody", *body))
