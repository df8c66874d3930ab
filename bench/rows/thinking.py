"""How long level 5 thinks in the browser, against the start of the stock page."""

from collections.abc import Iterator
from itertools import count

from bench.driver import run_python
from bench.harness import Row, in_turns, percentile
from bench.rig import Rig

# Against itself it is never ahead, so it searches hardest. It thinks in slices, as in a game.
SELF_PLAY = """
from time import monotonic
from game import Board, Bot, Game, Lexicon
from game.screens.tasks import in_slices

game, result = Game(Board.blank(12, 12), Lexicon.bundled()), []
while not game.over:
    began = monotonic()
    move = await in_slices(Bot(5, seed={seed} * 2 + game.to_act).thinking(game))
    result.append(monotonic() - began)
    game = game.play(move)
"""


def measure(rig: Rig) -> Iterator[Row]:
    our_url, stock_url, seeds = rig.host(rig.site).url, rig.host(rig.stock).url, count()

    def thinking() -> float:
        with rig.profile() as context:
            page = rig.visit(context, our_url).page
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            return percentile(run_python(page, SELF_PLAY.format(seed=next(seeds))), 95)

    def stock_start() -> float:
        with rig.profile() as context:
            return rig.visit(context, stock_url).seconds

    times = in_turns(rig.rounds, thinking, stock_start)
    yield Row("level 5 choosing a move, 95th percentile", "s", *times, at_most=0.1)
