"""A language's wide words: the real ones that its list leaves out."""

import json
from collections.abc import Callable, Container, Mapping
from itertools import product
from pathlib import Path

from wordlists.inflected.hunspell import Hunspell
from wordlists.inflected.ranking import Usage, zipf
from wordlists.inflected.sources import Source, spanish_from

SHORTEST = 4  # letters: what is shorter and this rare is mostly a symbol
WORTH_OF_A_LETTER = 0.35  # in trimming: a long word seldom has room on a board
SPANISH_REGIONS = ("ar", "cl", "co", "cu", "mx", "pe", "ve")

_PERSONS, _THINGS = ("me", "te", "se", "nos", "os"), ("lo", "la", "los", "las")
_ONE_PRONOUN = (*_PERSONS, *_THINGS, "le", "les")
_TWO_PRONOUNS = tuple(map("".join, product(_PERSONS[:-1], _THINGS)))
# How often an infinitive must be written, on the Zipf scale, for its verb to take pronouns.
_LEAST_FOR_ONE, _LEAST_FOR_AN_ORDER, _LEAST_FOR_TWO = 1.0, 2.8, 3.5
_SHORT_ORDERS = ("tener", "poner", "venir", "hacer", "decir", "salir")  # TEN, not TIENE

Families = Mapping[str, set[str]]


def wide_words(
    families: Families, usage: Usage, spell: Callable[[str], str], left_out: Container[str]
) -> list[str]:
    """The forms of these families as the board shows them, the shortest and best known first."""
    worth: dict[str, float] = {}
    for forms in families.values():
        used = {form: usage.of(form) for form in sorted(forms)}
        known = zipf(sum(used.values()))
        for form, own in used.items():
            if len(word := spell(form)) >= SHORTEST and word not in left_out:
                value = known + zipf(own) - WORTH_OF_A_LETTER * len(word)
                worth[word] = max(value, worth.get(word, value))
    return sorted(worth, key=lambda word: (-worth[word], word))


def add_spanish(source: Source, node_modules: Path, usage: Usage) -> None:
    """Add a word game's list, the words of the Americas, and verbs with pronouns: DÁNDOSELO."""
    for word in json.loads((node_modules / "an-array-of-spanish-words/index.json").read_bytes()):
        source.wide.setdefault(word, set()).add(word)
    for region in SPANISH_REGIONS:
        regional = spanish_from(Hunspell(node_modules / f"dictionary-es-{region}/index"), set())
        for head, forms in regional.families.items():
            source.add(head, forms)
    for head, forms in source.families.items():
        if verb_forms := _before_a_pronoun(head, forms):
            known = zipf(usage.of(head))
            pronouns = _ONE_PRONOUN if known >= _LEAST_FOR_ONE else ("se",)
            pronouns += _TWO_PRONOUNS if known >= _LEAST_FOR_TWO else ()
            forms |= {form + pronoun for form in verb_forms[:2] for pronoun in pronouns}
            if known >= _LEAST_FOR_AN_ORDER:
                after_order = set(pronouns) - {"se", "os"}
                forms |= {form + pronoun for form in verb_forms[2:] for pronoun in after_order}


def _before_a_pronoun(head: str, forms: set[str]) -> list[str]:
    """A verb's infinitive and gerund, then its familiar order: COME, SUEÑA, PIDE."""
    gerunds = sorted(form for form in forms if form.endswith(("ando", "iendo", "yendo")))
    if not head.endswith(("ar", "er", "ir", "ír")) or not gerunds:
        return []
    vowel = "a" if head.endswith("ar") else "e"
    present = [form for form in forms if form.endswith(vowel) and len(form) <= len(head)]
    orders = sorted(form for form in present if form + "s" in forms and form + "n" in forms)
    return [head, gerunds[-1], *([] if head.endswith(_SHORT_ORDERS) else orders)]
