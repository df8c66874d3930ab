"""How strong each level is: ``python -m bench.tournament``. It prints docs/computer.md's tables."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from statistics import mean, median
from typing import TypeAlias

from bench.matches import Entrant, Played, match, play, rating_gap, score, summary
from bench.sparring import SparringPartner
from game import Board, Bot, Game, Lexicon, Rules
from game.players.ratings import rating_of
from game.players.situation import sizing_up
from game.players.skills import skill_of
from game.rules.presets import CLASSIC, FAMILY, PRESETS, SHORT, SPRINT, Preset
from game.rules.setup import LEVELS
from game.study.rating import matched_level
from game.study.results import Result, Side
from game.words.languages import languages
from game.work import finish

SMALL = Preset("7 by 7", Board.blank(7, 7), Rules())
FIRST_SEED = 1_000_000  # the levels were tuned on seeds below 1,000
PEOPLE: dict[str, Entrant] = {
    "weak": partial(SparringPartner, size=20, care=50),
    "middling": partial(SparringPartner, size=35, care=75),
    "strong": SparringPartner,
}
CAREER, SETTLING = 20, 5  # games of Match me, and those before it should have found the level

Row: TypeAlias = list[str]
_SUMMARY = ["won", "drawn", "lost", "score", "mean points"]


def vocabulary(seeds: range) -> Iterator[Row]:
    """How many of the English words that fit a Short board each named level knows."""
    yield ["level", "words known"]
    game = Game(SHORT.board, Lexicon.bundled(), SHORT.rules)
    for level in LEVELS:
        views = (finish(sizing_up(game, skill_of(level * 10), seed)) for seed in seeds)
        yield [str(level), f"{round(mean(len(view.spoken.words) for view in views), -2):,.0f}"]


def ladder(seeds: range) -> Iterator[Row]:
    """Each fifth of a level against the one below, on Short."""
    yield ["level", "against", *_SUMMARY]
    for tenths in range(12, 51, 2):
        high, low = tenths / 10, (tenths - 2) / 10
        games = match(partial(Bot, high), partial(Bot, low), SHORT, seeds)
        yield [f"{high:g}", f"{low:g}", *summary(games)]


def ratings(rows: list[Row]) -> list[int]:
    """The ratings that the ladder's rows add up to, for game/players/ratings.py."""
    gaps = (rating_gap(*map(int, row[2:5])) for row in rows)
    return [round(rating) for rating in accumulate(gaps, initial=rating_of(1))]


def chances(seeds: range) -> Iterator[Row]:
    """How often the computer makes a claim that an everyday word refutes, against its own level."""
    yield ["level", "such claims in the median game", "games with three or more"]
    for level in (1, 2, 2.5, 3, 3.5, 4, 4.5):
        games = match(partial(Bot, level), partial(Bot, level), SHORT, seeds)
        counts = [game.chances for game in games]
        yield [f"{level:g}", f"{median(counts):g}", f"{mean(count >= 3 for count in counts):.0%}"]


def sprint(seeds: range) -> Iterator[Row]:
    """Whether dealt boards start fast and are fair, between two opponents of one level."""
    yield ["level", "turn of the first claim", "moves", "first player's score"]
    for level in (2, 3, 4):
        games = match(partial(Bot, level), partial(Bot, level), SPRINT, seeds)
        first = mean(1 - game.score if game.seat else game.score for game in games)
        turn, moves = (median(game.first_claim for game in games), median(g.moves for g in games))
        yield [str(level), f"{turn:g}", f"{moves:g}", f"{first:.1%}"]


def sparring(seeds: range) -> Iterator[Row]:
    """Each named level against the sparring partner."""
    yield ["level", *_SUMMARY]
    for level in LEVELS:
        yield [str(level), *summary(match(partial(Bot, level), SparringPartner, SMALL, seeds))]


def presets(seeds: range) -> Iterator[Row]:
    """The median game of each preset, between two opponents of level 3."""
    yield ["preset", "moves", "claims", "challenges won", "games with two or more", "draws"]
    for preset in PRESETS:
        games = match(partial(Bot, 3), partial(Bot, 3), preset, seeds)
        counts = [(game.moves, game.claims, game.challenges) for game in games]
        medians = [f"{median(column):g}" for column in zip(*counts, strict=True)]
        lively = sum(game.challenges >= 2 for game in games) / len(games)
        draws = sum(game.score == 0.5 for game in games) / len(games)
        yield [preset.key.capitalize(), *medians, f"{lively:.0%}", f"{draws:.0%}"]


def elsewhere(seeds: range) -> Iterator[Row]:
    """Each named level's score against the one below, on other boards and in other languages."""
    yield ["preset", "words", *[f"{level} against {level - 1}" for level in LEVELS[1:]]]
    places = [
        (SPRINT, "en"),
        (CLASSIC, "en"),
        (FAMILY, "en"),
        *[(SHORT, code) for code in languages()],
    ]
    for preset, code in places:
        matches = (
            match(partial(Bot, level), partial(Bot, level - 1), preset, seeds, code)
            for level in LEVELS[1:]
        )
        yield [preset.key.capitalize(), code, *[f"{score(games):.0%}" for games in matches]]


def career(person: Entrant, seeds: range) -> list[tuple[float, Played]]:
    """A newcomer's games of Match me on Short, one for each seed, each with its level."""
    results: list[Result] = []
    games = []
    for seed in seeds:
        level = matched_level(results, "Sim")
        game = play(person(seed), Bot(level, seed), seed % 2, SHORT, seed)
        sides = Side("Sim", game.points), Side("Computer", game.against, level, matched=True)
        results.append(Result("", 0, sides, {1.0: 0, 0.0: 1}.get(game.score)))
        games.append((level, game))
    return games


def matching(seeds: range) -> Iterator[Row]:
    """How simulated people score against Match me from their sixth game on."""
    yield ["person", "median level", "games 6 to 10", f"games 6 to {CAREER}"]
    for name, person in PEOPLE.items():
        careers = [career(person, range(seed, seed + CAREER)) for seed in seeds[::CAREER]]
        early = [game for games in careers for _, game in games[SETTLING:10]]
        levels, later = zip(*[game for games in careers for game in games[SETTLING:]], strict=True)
        yield [name, f"{median(levels):.1f}", f"{score(early):.0%}", f"{score(list(later)):.0%}"]


# Each table, with the number of games in each of its matches.
TABLES = {
    "vocabulary": (vocabulary, 20),
    "ladder": (ladder, 200),
    "chances": (chances, 60),
    "sprint": (sprint, 400),
    "sparring": (sparring, 40),
    "presets": (presets, 40),
    "elsewhere": (elsewhere, 10),
    "matching": (matching, 400),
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
        rows = []
        for row in table(range(options.seed, options.seed + games)):
            print("|", " | ".join(row), "|", flush=True)
            rows.append(row)
            if len(rows) == 1:
                print("|" + " --- |" * len(row))
        if table is ladder:
            print("\nRatings:", ratings(rows[1:]))


if __name__ == "__main__":
    main()
