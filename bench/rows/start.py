"""How long the page takes to start, against an empty page on stock PyScript."""

import random
import time
from collections.abc import Iterator

from playwright.sync_api import BrowserContext, Page

from bench.driver import play_through
from bench.harness import Row, in_turns
from bench.link import Link
from bench.rig import Rig
from game import Board, Game, Lexicon, legal_letters

BLANKS_LEFT = 14
# The browser stores the machine code for WebAssembly a few seconds after a first visit.
LINGER_MS = 8000


def measure(rig: Rig) -> Iterator[Row]:
    ours, stock = _first_visits(rig, megabits=None)
    yield Row("first visit", "s", [s for s, _ in ours], [s for s, _ in stock], at_most=0.50)
    yield from _return_visits(rig)
    ours, stock = _first_visits(rig, megabits=10)
    yield Row("first visit at 10 Mbit/s", "s", [s for s, _ in ours], [s for s, _ in stock])
    yield Row(
        "first visit, bytes before `data-ready`",
        "MB",
        [b for _, b in ours],
        [b for _, b in stock],
        at_most=0.75,
    )


def _first_visits(
    rig: Rig, megabits: float | None
) -> tuple[list[tuple[float, float]], list[tuple[float, float]]]:
    def seconds_and_megabytes(link: Link) -> tuple[float, float]:
        with rig.profile() as context:
            visit = rig.visit(context, link.url)
        return visit.seconds, link.bytes_between(visit.began, visit.began + visit.seconds) / 1e6

    ours, stock = rig.host(rig.site, megabits), rig.host(rig.stock, megabits)
    return in_turns(
        rig.rounds, lambda: seconds_and_megabytes(ours), lambda: seconds_and_megabytes(stock)
    )


def _return_visits(rig: Rig) -> Iterator[Row]:
    host, stock_url = rig.host(rig.site), rig.host(rig.stock).url
    our_url, painted = host.url, list[float]()
    with rig.profile() as ours, rig.profile() as stock:
        page = rig.visit(ours, our_url).page
        letters = _play_nearly_to_the_end(page)
        page.wait_for_selector("html[data-offline-ready]", state="attached")
        fetched = host.bytes_between(0, time.time()) / 1e6
        page.close()
        page = rig.visit(stock, stock_url).page
        page.wait_for_timeout(LINGER_MS)
        page.close()

        def seconds(context: BrowserContext, url: str, expected_letters: int) -> float:
            visit = rig.visit(context, url)
            if visit.page.locator("[data-mark]:not([data-mark='.'])").count() != expected_letters:
                raise RuntimeError("The game in progress was not restored.")
            if expected_letters:
                if visit.page.evaluate("window.lettersInLikeness") != expected_letters:
                    raise RuntimeError("The board was not painted before Python ran.")
                painted.append(visit.page.evaluate("likenessPainted") / 1000)
            visit.page.close()
            return visit.seconds

        times = in_turns(
            rig.rounds,
            lambda: seconds(ours, our_url, letters),
            lambda: seconds(stock, stock_url, 0),
        )
    yield Row(f"return visit, {letters} moves to restore", "s", *times, at_most=0.34)
    painted = painted[-len(times[1]) :]
    yield Row("return visit, until that board is painted", "s", painted, times[1], at_most=0.10)
    yield Row("first visit, all bytes, against a limit", "MB", [fetched], [9], at_most=1)


def _play_nearly_to_the_end(page: Page) -> int:
    """Write seeded random letters that fit, and return how many."""
    dice = random.Random(1)
    game = Game(Board.blank(12, 12), Lexicon.bundled())
    squares = list(game.board.blanks())
    dice.shuffle(squares)
    for square in squares:
        letters = sorted(legal_letters(game.board, square, game.lexicon))
        if letters and len(game.board.blanks()) > BLANKS_LEFT:
            game = game.play(f"write {square} {dice.choice(letters)}")
    play_through(page, game)
    return len(game.moves)
