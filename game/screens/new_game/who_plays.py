"""The part of New game that says who plays."""

from functools import partial

from game.rules.setup import DEFAULT_PLAYERS, MAX_NAME
from game.rules.state import Seat
from game.screens.forms import Entry, Group, Item, Note, Option, pick
from game.screens.new_game.draft import GameDraft
from game.screens.progress.ladder import character_line
from game.screens.wording.names import shown_name
from game.screens.wording.opponents import LADDER, rung_at
from game.storage.choices import MATCH_ME, Opponent
from game.text import say


def privacy_line(*, public: bool) -> str:
    """What a player should know before playing online."""
    if public:
        return say(
            "Moves pass, encrypted, through public relays, which see the devices’ addresses."
        )
    return say(
        "Moves pass, encrypted, through relays: other computers, which see the devices’ addresses."
    )


def who_plays(draft: GameDraft, words: list[Item]) -> list[Item]:
    """The opponent, the names, and which of the computer's six. ``words`` lie beside Your name."""
    opponents: list[tuple[Opponent, Option]] = [
        ("person", Option(say("A friend"), say("on this device"))),
        ("computer", Option(say("The computer"), say("six opponents"))),
        (
            "link",
            Option(say("Online") if draft.has_relays else say("By link"), say("on two devices")),
        ),
    ]
    opponent = draft.choices.opponent
    label = say("Play against")
    against = pick("opponent", label, opponents, opponent, draft.choose_opponent, "cards")
    if opponent == "computer" or draft.online:
        fields = Group(
            "fields", "fields roomy", [_name(draft, 0, say("Your name"), "start"), *words]
        )
        if draft.online:
            return [against, fields, Note("relays", privacy_line(public=draft.public_relays))]
        return [against, *_level(draft), fields]
    items: list[Item] = [against, Group("people", "people", [_person(draft, 0), _person(draft, 1)])]
    if opponent == "link":
        items.append(Note("by-link", say("You move first. Then send your friend the link.")))
    return [*items, Group("fields", "fields roomy", words)] if words else items


def _level(draft: GameDraft) -> list[Item]:
    level, earned = draft.choices.level, draft.stars
    levels = [(one.level, Option(one.name(), earned.get(one, ""), face=one.face)) for one in LADDER]
    levels.append((MATCH_ME, Option(say("Match me"))))
    matching = say("Grows stronger when you win, and gentler when you lose.")
    return [
        pick("level", say("Opponent"), levels, level, lambda n: draft.choose(level=n), "ladder"),
        Note("level-note", character_line(rung_at(level)) if level else matching),
    ]


def _name(draft: GameDraft, seat: Seat, label: str, then: str) -> Entry:
    against_computer = draft.choices.opponent == "computer"
    unnamed = say("You") if against_computer else shown_name(DEFAULT_PLAYERS[seat].name)
    change = partial(draft.choose_for, seat, "names")
    return Entry(f"name-{seat}", label, draft.choices.names[seat], change, unnamed, MAX_NAME, then)


def _person(draft: GameDraft, seat: Seat) -> Group:
    label, then = say("Player {number} name", number=seat + 1), "start" if seat else "name-1"
    if draft.choices.opponent == "link":
        label = say("Your friend’s name") if seat else say("Your name")
    return Group(f"person-{seat}", "person", [_name(draft, seat, label, then)], seat=seat)
