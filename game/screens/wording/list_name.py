"""What a game's word list is called."""

from game.rules.setup import Setup
from game.storage.lists.catalogue import catalogue, deleted_name
from game.storage.stores import Storage
from game.text import language, listed, say
from game.words.languages import ENGLISH, bundled_language, languages

_MOST_TO_TRAVEL = 1000  # words. More would take too many of a relay's events


def own_list(setup: Setup) -> str:
    """The identity of the imported list that a game needs, or ""."""
    if setup.language or bundled_language(setup.word_list) == ENGLISH:
        return setup.extra_words
    return setup.word_list


def travels(identity: str) -> bool:
    """Whether an imported list is short enough to go with an online game."""
    count = identity.partition("-")[0]
    return count.isdecimal() and int(count) <= _MOST_TO_TRAVEL


def own_list_name(storage: Storage, identity: str) -> str:
    """The name of an imported list, or "" if the device lacks it."""
    return dict(catalogue(storage)).get(identity, "")


def list_name(storage: Storage, setup: Setup) -> str:
    """The language, the imported list or both. English on an English page goes without saying."""
    own, code, names = own_list(setup), setup.language or ENGLISH, []
    if not own and code == language() == ENGLISH:
        return ""
    if setup.language or not own:
        names.append(languages()[code].name if code in languages() else code)
    if own:
        if name := own_list_name(storage, own):
            names.append(say("“{name}”", name=name))
        elif name := deleted_name(storage, own):
            names.append(say("“{name}” (deleted)", name=name))
        else:
            names.append(say("missing word list"))
    return listed(names)


def list_is_missing(storage: Storage, setup: Setup) -> str:
    """Says that the device lacks a game's list, by name if the list was deleted here."""
    if name := deleted_name(storage, own_list(setup)):
        return say("This game needs the word list “{name}”, which was deleted.", name=name)
    return say("This game needs a word list that is not on this device.")
