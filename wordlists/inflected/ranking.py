"""How well known each form is, from how often it and its family are written."""

from collections import Counter
from collections.abc import Container, Mapping
from math import log10

from wordfreq import get_frequency_dict  # type: ignore[import-not-found, unused-ignore]

# The least score of each size, as a Zipf frequency: log10 of uses in a billion words. They are set
# so that each size up to 35 holds about as many words as it does in English.
SIZE_BY_SCORE = ((4.4, 10), (3.65, 20), (2.7, 35), (2.4, 40), (1.8, 50), (1.6, 55), (1.3, 60))
RAREST = 70

_QUOTED_ENGLISH = 0.02  # of an English word's frequency, as titles and lyrics carry it abroad
_LIKELY_ENGLISH = 3  # a form that is this much commoner in English is discounted further
_NAME_ABROAD = 0.02  # a name that is well known at home is written at least this much in English
_LEAST_SEEN = 1e-8  # where wordfreq stops: 1 on the Zipf scale
_UNSEEN = 0.5
_FAMILY_SHARE, _MOST_FROM_FAMILY = 0.35, 0.8
_CONJUGATED = 14  # forms


def zipf(frequency: float) -> float:
    return log10(frequency) + 9 if frequency else 0


def size_of(score: float) -> int:
    return next((size for least, size in SIZE_BY_SCORE if score >= least), RAREST)


class Usage:
    """How often a language's forms are written as themselves, and not as names or as English."""

    def __init__(self, code: str, names: Container[str]) -> None:
        self._own, self._english = get_frequency_dict(code), get_frequency_dict("en")
        self._names = names

    def of(self, form: str) -> float:
        written: float = self._own.get(form.casefold(), 0)
        english: float = self._english.get(form, 0)
        own = max(written - english * _QUOTED_ENGLISH, written / 100)
        return own * min(1, _LIKELY_ENGLISH * written / english) if english else own

    def _is_name(self, form: str) -> bool:
        abroad: float = self._english.get(form, 0)
        return form in self._names and abroad > _NAME_ABROAD * self.of(form)

    def within(self, head: str, forms: set[str]) -> dict[str, float]:
        """Each form's frequency, cut down if it is so far above its family as to be a homograph."""
        used = {form: self.of(form) for form in sorted(forms)}
        names = set(filter(self._is_name, used))
        if plain := [used[form] for form in used.keys() - names]:
            used |= {form: min(used[form], 10 * max(*plain, _LEAST_SEEN)) for form in names}
        if len(used) >= _CONJUGATED:
            limit = max(20 * sorted(used.values())[-3], 2 * _LEAST_SEEN)
            used |= {form: min(used[form], limit) for form in used.keys() - {head}}
        return used


def scores(families: Mapping[str, set[str]], usage: Usage) -> dict[str, dict[str, float]]:
    """For each family that people write at all, each form's score on the Zipf scale.

    Whoever knows a word knows its plural, so a form is lifted towards its family.
    """
    used = {head: usage.within(head, forms) for head, forms in families.items()}
    owners = Counter(form for forms in families.values() for form in forms)
    alone = {
        head: sum(frequency for form, frequency in forms.items() if owners[form] == 1)
        for head, forms in used.items()
    }
    # A shared form counts for the family that it heads, or else for the commonest: TABLE is no
    # evidence for the verb TABLER.
    owner = {
        form: head
        for head in sorted(families, key=lambda head: (alone[head], head))
        for form in families[head]
    }
    owner |= {head.lower(): head for head in sorted(families) if head.lower() in families[head]}
    scored = {}
    for head, forms in used.items():
        whole = sum(f for form, f in forms.items() if head.lower() == owner[form].lower())
        shared = all(owners[form] > 1 for form in forms)
        if whole or (shared and any(forms.values())):
            scored[head] = {form: _score(zipf(f), zipf(whole)) for form, f in forms.items()}
    return scored


def _score(form: float, family: float) -> float:
    form = max(form, _UNSEEN)
    return round(form + min(max(family - form, 0) * _FAMILY_SHARE, _MOST_FROM_FAMILY), 3)
