"""The choices that New game folds under Custom."""

from collections.abc import Iterable
from functools import partial

from game.rules.options import MIN_WORDS
from game.rules.setup import MAX_INITIALS
from game.screens.forms import Entry, Group, Item, Pick, Toggle, pick
from game.screens.new_game.chosen_game import shown
from game.screens.new_game.draft import GameDraft
from game.storage.choices import HEAD_STARTS, INCREMENTS, MINUTES, SIDES, TARGETS
from game.table.starting import initials_of
from game.text import say, say_count
from game.words.lexicon import Lexicon

_SEATS = (0, 1)


def custom(draft: GameDraft) -> Group:
    """The fold. Its summary names a board of one's own, and each choice that no preset makes."""
    choices = draft.choices
    lengths = [(n, say_count("{count} letter", "{count} letters", n)) for n in MIN_WORDS]
    board: list[Item] = [
        _pick(draft, "width", say("Width"), _numbers(SIDES)),
        _pick(draft, "height", say("Height"), _numbers(SIDES)),
        _pick(draft, "min_word", say("Shortest word"), lengths),
        _pick(
            draft, "target", say("Points to win"), [(0, say("No limit")), *_numbers(TARGETS[1:])]
        ),
    ]
    switches = {
        "dealt": (say("Dealt letters"), say("The board starts with some letters.")),
        "whole_words": (say("Whole words"), say("No letter may touch either end of a word.")),
        "everyday": (say("Everyday words"), say("Rare words do not count.")),
        "bluffing": (say("Bluffing"), say("Write any letter; it can be doubted.")),
    }
    if draft.alone:
        del switches["everyday"]
    items: list[Item] = [Group("board", "fields pairs", board)]
    items += [_toggle(draft, name, *wording) for name, wording in switches.items()]
    if choices.opponent == "person":
        items += _clock(draft)
    items.append(Group("players", "fields pairs", [*_initials(draft), *_handicaps(draft)]))
    return Group("custom", "folded", items, say("Custom"), " · ".join(_in_force(draft)))


def _numbers(numbers: Iterable[int]) -> list[tuple[int, str]]:
    return [(number, str(number)) for number in numbers]


def _pick(draft: GameDraft, name: str, label: str, options: Iterable[tuple[object, str]]) -> Pick:
    value = getattr(draft.choices, name)
    return pick(name, label, options, value, lambda chosen: draft.choose(**{name: chosen}))


def _toggle(draft: GameDraft, name: str, label: str, note: str) -> Toggle:
    value = getattr(draft.choices, name)
    return Toggle(name, label, note, value, lambda on: draft.choose(**{name: on}))


def _for_each(draft: GameDraft, name: str, labels: list[str], numbers: Iterable[int]) -> list[Item]:
    pair, options = getattr(draft.choices, name), _numbers(numbers)
    return [
        pick(
            f"{name}-{seat}",
            labels[seat],
            options,
            pair[seat],
            partial(draft.choose_for, seat, name),
        )
        for seat in _SEATS
    ]


def _clock(draft: GameDraft) -> list[Item]:
    toggle = _toggle(draft, "timed", say("Clock"), say("Whoever runs out of time loses."))
    if not draft.choices.timed:
        return [toggle]
    labels = [say("Minutes for {name}", name=shown(draft.choices, seat)) for seat in _SEATS]
    added = _pick(draft, "increment", say("Seconds added each turn"), _numbers(INCREMENTS))
    return [
        toggle,
        Group("clock", "fields", [*_for_each(draft, "minutes", labels, MINUTES), added]),
    ]


def _initials(draft: GameDraft) -> list[Item]:
    return [
        Entry(
            f"initials-{seat}",
            say("Player {number} initials", number=seat + 1),
            draft.choices.initials[seat],
            partial(draft.choose_for, seat, "initials"),
            initials_of(shown(draft.choices, seat), Lexicon.bundled()),
            MAX_INITIALS,
        )
        for seat in _SEATS
        if draft.choices.opponent != "computer" and not (seat and draft.online)
    ]


def _handicaps(draft: GameDraft) -> list[Item]:
    """What makes a close game between unequal players."""
    opponent, names = draft.choices.opponent, [shown(draft.as_played, seat) for seat in _SEATS]
    labels = [say("Head start for {name}", name=name) for name in names]
    if opponent == "computer":
        names = [say("You"), say("The computer")]
        labels = [say("Your head start"), say("The computer’s head start")]
    items = _for_each(draft, "head_start", labels, HEAD_STARTS)
    if opponent != "computer":
        hints = [
            (None, say("As in Settings")),
            ((False, False), say("Nobody")),
            ((True, False), say("Only {name}", name=names[0])),
            ((False, True), say("Only {name}", name=names[1])),
            ((True, True), say("Both players")),
        ]
        items.append(_pick(draft, "hints", say("Hints"), hints))
    if opponent != "link":
        items.append(_pick(draft, "first", say("Who starts"), enumerate(names)))
    return items


def _in_force(draft: GameDraft) -> list[str]:
    choices = draft.choices
    one, other = choices.head_start
    labels = {
        f"{choices.width} × {choices.height}": draft.preset is None,
        say("Bluffing"): choices.bluffing,
        say("Clock"): choices.timed and choices.opponent == "person",
        say("Head start {one}–{other}", one=one, other=other): any(choices.head_start),
        say("Hints"): choices.hints is not None and choices.opponent != "computer",
        say("Player 2 starts"): choices.first == 1 and choices.opponent != "link",
    }
    return [label for label, holds in labels.items() if holds]
