"""A seeded player who wanders over every screen, and presses whatever is there, stale or not."""

import random
from dataclasses import fields, is_dataclass
from datetime import date

from game import Board, Lexicon, Rules
from game.rules.fitting import proving
from game.rules.setup import DEFAULT_PLAYERS, Clock, Player
from game.screens.routes import ToDay, ToPractice, ToScreen
from game.screens.scene import Action
from game.storage.settings import Settings
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import new_game

PEOPLE = (Player("Zoë", "Z"), Player("李", "李"))


def any_page(dice):
    """A small game of any kind."""
    kind = dice.choice(["two", "two", "computer", "link"])
    computer = Player("Computer", "Co", dice.choice([1, 2.4, 5]), dice.randrange(99))
    game = new_game(
        lexicon=Lexicon.bundled(),
        board=Board.blank(dice.randint(4, 5), 4),
        rules=Rules(dice.randint(3, 4), dice.random() < 0.5, dice.random() < 0.3),
        id=f"{dice.getrandbits(48):012x}",
        players=(PEOPLE[0], computer)
        if kind == "computer"
        else dice.choice([PEOPLE, DEFAULT_PLAYERS]),
        first=dice.randrange(2),
        head_start=dice.choice([(0, 0), (0, 3)]),
        everyday=dice.random() < 0.3,
        hints=dice.choice([None, (True, False), (True, True)]),
        clock=Clock.full((1, 2), 2) if kind == "two" and dice.random() < 0.4 else None,
    )
    page = Page(game, seat=dice.randrange(2) if kind == "link" else None)
    page.session.settings_store.keep(Settings(face_to_face=dice.random() < 0.3))
    return page


def wandering(seed, steps=150):
    """The page after each step."""
    dice = random.Random(seed)
    page, stale = any_page(dice), []
    for _ in range(steps):
        actions = [*page.actions(), *_actions_in(page.scene.panel)]
        _step(page, dice, actions, stale)
        stale = actions
        yield page


def _actions_in(value):
    if isinstance(value, Action):
        yield value
    elif is_dataclass(value) and not isinstance(value, type):
        for field in fields(value):
            yield from _actions_in(getattr(value, field.name))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _actions_in(item)


def _step(page, dice, actions, stale):
    scene, roll = page.scene, dice.random()
    game = scene.game
    if roll < 0.04:
        practice = ToPractice("easy")
        past = ToDay(date(2026, 3, dice.randint(2, 3)))
        page.go(dice.choice([*ToScreen, ToScreen.GAME, past, practice, practice, ToScreen.REVIEW]))
    elif roll < 0.07 and stale:
        page.do("press", dice.choice(stale))
    elif roll < 0.1:
        page.do("escape")
    elif roll < 0.18:
        page.wait(dice.choice([1, 3, 15]))
    elif (roll < 0.45 or scene.question) and actions:
        page.do("press", dice.choice(actions))
    elif scene.word_field:
        page.enter(_word(game, scene, dice))
    elif roll < 0.7 and scene.selected:
        page.do("letter", dice.choice(scene.letters or "EEAATSQXЖ"))
    else:
        squares = (list(scene.open) or game.board.blanks()) if dice.random() < 0.8 else ()
        page.do(dice.choice(["tap", "tap", "select"]), dice.choice(squares or game.board.squares))


def _word(game, scene, dice):
    square = game.pending.square if game.pending else scene.selected
    proof = square and finish(proving(game.board, square, game.lexicon, game.rules))
    return dice.choice([*[proof.word if proof else "TENT"] * 4, "", "A", "XENT", "no 1", "Q" * 20])
