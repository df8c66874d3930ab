"""Turns what was chosen in New game into a table."""

from dataclasses import replace

from game.errors import Refused
from game.online.ticket import new_secret
from game.rules.dealing import dealing
from game.rules.game import Game
from game.rules.options import Rules
from game.rules.setup import DEFAULT_PLAYERS, MAX_INITIALS, Clock, Player, Setup, new_id
from game.rules.state import Seat
from game.screens.forms import tidied
from game.screens.tasks import in_slices
from game.screens.wording.names import shown_name
from game.storage.choices import GameChoices
from game.storage.results import Results
from game.storage.stores import Storage
from game.study.match_me import matched_level
from game.study.results import name_against_computer
from game.table.pairing import HOST, Message, Pairing
from game.table.starting import computer, initials_of
from game.table.table import Table
from game.text import say
from game.words.lexicon import Lexicon


def shown(choices: GameChoices, seat: Seat) -> str:
    """What the dialog calls a person."""
    return tidied(choices.names[seat]) or shown_name(DEFAULT_PLAYERS[seat].name)


def named_person(choices: GameChoices, seat: Seat, lexicon: Lexicon) -> Player:
    """The person in a seat. A name or initials may have been left blank."""
    name = tidied(choices.names[seat]) or DEFAULT_PLAYERS[seat].name
    initials = tidied(choices.initials[seat]).replace(" ", "")[:MAX_INITIALS]
    return Player(name, initials or initials_of(name, lexicon))


async def matched_computer(storage: Storage, name: str) -> Player:
    """Match me, for this person's next game. Its level then holds for the whole game."""
    results = await in_slices(Results(storage).gathering())
    return replace(computer(matched_level(results, name_against_computer(name))), matched=True)


async def chosen_table(
    choices: GameChoices, lexicon: Lexicon, storage: Storage, secret: str = ""
) -> Table:
    """The game that was chosen, online if it has a secret. Raises Refused if it cannot be dealt."""
    one, two = named_person(choices, 0, lexicon), named_person(choices, 1, lexicon)
    if choices.opponent == "computer":
        two = (
            computer(choices.level) if choices.level else await matched_computer(storage, one.name)
        )
    timed, by_link = choices.timed and choices.opponent == "person", choices.opponent == "link"
    setup = Setup(
        new_id(),
        choices.shape.board,
        Rules(choices.min_word, choices.whole_words, choices.bluffing),
        lexicon.identity,
        (one, two),
        first=0 if by_link else choices.first,
        head_start=choices.head_start,
        clock=Clock.full(choices.minutes, choices.increment) if timed else None,
        everyday=choices.everyday and bool(lexicon.language),
        hints=None if choices.opponent == "computer" else choices.hints,
        language=lexicon.language,
        extra_words=lexicon.extra_words,
        target=choices.shape.target,
    )
    if choices.dealt:
        if min(setup.board.width, setup.board.height) < setup.rules.min_word:
            raise Refused(
                say("For dealt letters, both sides must be as long as the shortest word.")
            )
        setup = await with_dealt_letters(setup, lexicon, setup.id)
    mine = Message(one.name if secret and one not in DEFAULT_PLAYERS else "")
    pairing = Pairing(HOST, secret, mine, key=secret and new_secret())
    return Table(Game.start(setup, lexicon), pairing if by_link else None)


async def with_dealt_letters(setup: Setup, lexicon: Lexicon, seed: str) -> Setup:
    """The setup on a board that is dealt afresh."""
    width, height = setup.board.width, setup.board.height
    return replace(setup, board=await in_slices(dealing(width, height, lexicon, setup.rules, seed)))
