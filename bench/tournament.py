"""How the computer plays: ``python -m bench.tournament``. It prints docs/computer.md's figures."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import mean, median
from typing import TypeAlias

from bench.matches import match, score, summary
from bench.sparring import PlainPartner, Trapper
from game import Bot, Game, Lexicon
from game.players.opponents import OPPONENTS
from game.players.skills import Skill
from game.players.traps import WELL_KNOWN
from game.rules.moves import Move, Pass, Write
from game.rules.presets import SHORT, SPRINT
from game.words.vocabulary import up_to_size

FIRST_SEED = 1_000_000  # the levels were tuned on seeds below 1,000

Row: TypeAlias = list[str]
_SUMMARY = ["won", "drawn", "lost", "score"]


class Passer(Bot):
    """The computer, but it passes in place of a letter whenever the rules allow."""

    def choose(self, game: Game) -> Move:
        move = super().choose(game)
        return Pass() if isinstance(move, Write) and not game.must_write else move


class ShortSighted(Bot):
    """The computer without its look-ahead."""

    @property
    def skill(self) -> Skill:
        return super().skill._replace(foresight=0)


def ladder(seeds: range) -> Iterator[Row]:
    """Each opponent against the one before, and how many of its challenges are well known."""
    yield ["level", "against", "preset", *_SUMMARY, f"its challenges of size {WELL_KNOWN} or less"]
    well_known = up_to_size(Lexicon.bundled(), WELL_KNOWN)
    for low, high in pairwise(OPPONENTS):
        for preset in SPRINT, SHORT:
            games = match(partial(Bot, high), partial(Bot, low), preset, seeds)
            found = [word in well_known for game in games for word in game.found]
            share = f"{sum(found)} of {len(found)}"
            yield [f"{high:g}", f"{low:g}", preset.key.capitalize(), *summary(games), share]


def sparring(seeds: range) -> Iterator[Row]:
    """How often it writes and how often it is caught in Sprint, by each sparring partner."""
    yield ["level", "partner", "turns that end in a letter", "challenges lost a game", "score"]
    for level in 2, 3, 4:
        for name, partner in ("plain", PlainPartner), ("trapper", Trapper):
            games = match(partial(Bot, level), partner, SPRINT, seeds)
            letters = sum(game.letters for game in games) / sum(game.turns for game in games)
            caught = mean(game.caught for game in games)
            yield [str(level), name, f"{letters:.0%}", f"{caught:.2f}", f"{score(games):.0%}"]


def chances(seeds: range) -> Iterator[Row]:
    """How often it makes a claim that an everyday word refutes, on Short against its own level."""
    yield ["level", "such claims in the median game"]
    for level in 1, 1.5, 2, 2.5, 3, 3.5:
        games = match(partial(Bot, level), partial(Bot, level), SHORT, seeds)
        yield [f"{level:g}", f"{median(game.chances for game in games):g}"]


def foresight(seeds: range) -> Iterator[Row]:
    """Level 5 against itself without the look-ahead, in Sprint."""
    yield _SUMMARY
    yield summary(match(partial(Bot, 5), partial(ShortSighted, 5), SPRINT, seeds))


def passing(seeds: range) -> Iterator[Row]:
    """Level 3 that passes whenever it may, against level 3."""
    yield ["preset", *_SUMMARY]
    for preset in SPRINT, SHORT:
        games = match(partial(Passer, 3), partial(Bot, 3), preset, seeds)
        yield [preset.key.capitalize(), *summary(games)]


# Each table, with the number of games in each of its matches.
TABLES = {
    "ladder": (ladder, 100),
    "sparring": (sparring, 200),
    "chances": (chances, 40),
    "foresight": (foresight, 300),
    "passing": (passing, 400),
}


def main(arguments: list[str] | None = None) -> None:
    """Play the tables that were asked for, and print them as Markdown."""
    parser = argparse.ArgumentParser(prog="python -m bench.tournament", description=__doc__)
    parser.add_argument("--table", choices=TABLES, help="one table (default: all)")
    parser.add_argument("--games", type=int, help="games a match (default: as in the docs)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    options = parser.parse_args(arguments)
    if options.games is not None and (options.games < 2 or options.games % 2):
        parser.error("--games must be even and at least 2, so that both seats get as many")
    for name in [options.table] if options.table else TABLES:
        table, games = TABLES[name][0], options.games or TABLES[name][1]
        print(f"\n## {name.capitalize()}, {games} games a match\n")
        for number, row in enumerate(table(range(options.seed, options.seed + games))):
            print("|", " | ".join(row), "|", flush=True)
            if number == 0:
                print("|" + " --- |" * len(row))


if __name__ == "__main__":
    main()
