"""Seeded games and damage, for the tests of what is saved and shared."""

import random
from dataclasses import replace
from pathlib import Path

from game import Board, Game, IllegalMove, Lexicon, Rules, legal_letters
from game.rules.fitting import proving
from game.rules.moves import Prove, Refute
from game.rules.record import TITLE, VERSION
from game.rules.setup import Clock, Player
from game.table import requests
from game.table.pairing import Pairing
from game.table.table import Table
from game.table.undo import undo_request
from game.work import finish

SAMPLES = Path(__file__).parent.parent / "samples"
WORDS = Lexicon.from_words((SAMPLES.parent / "cases" / "words.txt").read_text().split())
TURKISH = Lexicon.from_words(["kırmızı", "ılık", "iyilik", "için", "ışık", "bilgi", "dağıt"])
GERMAN = Lexicon.from_words(["straße", "größe", "maße", "süße", "grüße", "masse"])
OPENING = ["write G6 T", "write I6 C", "write G5 S", "write J6 E", "write G7 A", "write F6 N"]


def renewed(record):
    """A record of any version as this release writes it."""
    return f"{TITLE} {VERSION}\n" + record.partition("\n")[2].removesuffix("end\n") + "end\n"


def with_moves(game, *moves):
    """A game's record with more moves, which need not be legal."""
    return game.to_record().removesuffix("end\n") + "\n".join([*moves, "end\n"])


def new_game(*moves, lexicon=WORDS, board=None, rules=None, **setup):
    start = Game(board or Board.blank(12, 12), lexicon, rules or Rules())
    game = Game.start(replace(start.setup, **setup), lexicon)
    for move in moves:
        game = game.play(move)
    return game


def preset_game(preset, lexicon, **setup):
    setup = {"everyday": preset.everyday, "board": preset.board, "rules": preset.rules, **setup}
    return new_game(lexicon=lexicon, **setup)


def table_at(game, seat=None):
    """With a seat, the game is played by link."""
    return Table(game, None if seat is None else Pairing(seat))


def undo(table):
    """Take back the last move made here, with the consent of a person at this device."""
    request = undo_request(table)
    if not requests.ask(table, request):
        requests.answer(table, request, agreed=True)


def play_out(game, seed, claims=0.25, oddities=0.03):
    """The game played to its end at random, with every kind of move."""
    dice = random.Random(seed)
    while not game.over:
        try:
            game = game.play(_move(game, dice, claims, oddities))
        except IllegalMove:
            continue
    return game


def _move(game, dice, claims, oddities):
    if game.state.offered and dice.random() < 0.5:
        return "decline"
    if dice.random() < oddities:
        word = "".join(dice.choices(game.lexicon.alphabet, k=6))
        return dice.choice(["pass", "doubt", f"allow {word}", f"allow {word}"])
    if game.pending:
        kind, square = game.pending
        board, letter = game.board.with_mark(square, "."), game.board[square].replace("#", ".")
        proof = finish(proving(board, square, game.lexicon, game.rules, letter))
        if kind == "claim":
            return Refute(proof) if proof and dice.random() < 0.9 else "accept"
        return Prove(proof) if proof and dice.random() < 0.9 else "concede"
    if game.state.doubtable and dice.random() < 0.3:
        return "doubt"
    square = dice.choice(game.board.blanks())
    letters = sorted(legal_letters(game.board, square, game.lexicon, game.rules))
    if not letters or dice.random() < claims:
        return f"claim {square}"
    return f"write {square} {dice.choice(letters)}"


def random_game(seed):
    """A small game with random options, names, language and starting board."""
    dice = random.Random(seed)
    lexicon = dice.choice([WORDS, WORDS, TURKISH, GERMAN])
    board = Board.blank(dice.randint(4, 9), dice.randint(4, 6))
    for square in dice.sample(board.squares, dice.choice([0, 4])):
        board = board.with_mark(square, dice.choice("##" + lexicon.alphabet))
    names = ["Zoë", "<b>moves:</b>", "# 1: a", "李小龍 🐉", "ß" * 24, "İpek Işık", "\u200b"]
    players = (
        Player(dice.choice(names), dice.choice(["İİİ", "#", "ßß"])),
        dice.choice([Player("Bo", "B"), Player("Computer", "C", 3, dice.randint(-9, 2**64))]),
    )
    game = new_game(
        lexicon=lexicon,
        board=board,
        rules=Rules(dice.randint(2, 4), dice.random() < 0.3, dice.random() < 0.5),
        id=dice.choice([f"{seed:012x}", "club-night"]),
        players=players,
        first=dice.randint(0, 1),
        hinted=dice.random() < 0.3,
        assisted=dice.random() < 0.3,
    )
    if seed % 2:
        game = Game.start(replace(game.setup, **_newer_options(game.setup, dice)), lexicon)
    game = dice.choice(play_out(game, seed).history[-12:])
    ending = "timeout" if seed % 4 == 1 else "resign"
    return game.play(ending) if not game.over and dice.random() < 0.3 else game


def _newer_options(setup, dice):
    """One or more of the options that the first release lacked."""
    computer = Player("Computer", "C", dice.randint(10, 50) / 10, 7, matched=dice.random() < 0.5)
    options = {
        "head_start": (dice.randint(0, 20), 3),
        "clock": Clock((dice.randint(1, 180), 5), dice.randint(0, 9), (0, dice.randrange(10**6))),
        "everyday": True,
        "hints": (dice.random() < 0.5, False),
        "target": dice.randint(21, 99),
        "language": "fr",
        "extra_words": "24-0a1b2c3d",
        "players": (setup.players[0], computer),
    }
    return dict(dice.sample(list(options.items()), dice.choice([1, 1, 3, 8])))


def mangled(data, dice, extras):
    """Text or bytes with a few pieces cut, doubled or put in."""
    for _ in range(dice.randint(1, 4)):
        start = dice.randrange(len(data) + 1)
        end = start + dice.choice([0, 1, 1, 5, 40])
        middle = dice.choice([data[:0], data[start:end] * 2, dice.choice(extras)])
        data = data[:start] + middle + data[end:]
    return data
