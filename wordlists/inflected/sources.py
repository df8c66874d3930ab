"""Each language's dictionary, as families of forms in lower case, and the names that it knows."""

import re
from collections.abc import Iterable
from pathlib import Path

from wordlists.inflected.hunspell import Hunspell


class Source:
    """What a dictionary holds."""

    def __init__(self) -> None:
        self.families: dict[str, set[str]] = {}  # by headword
        self.names: set[str] = set()
        self.wide: dict[str, set[str]] = {}  # families that only the wide list takes
        self.if_used: set[str] = set()  # forms too many to take unless people write them

    def add(self, headword: str, forms: Iterable[str]) -> None:
        if words := {form.lower() for form in forms if form.isalpha()}:
            self.families.setdefault(headword, set()).update(words)


def any_language(dictionary: Hunspell) -> Source:
    """Every stem in lower case, with its prefixes and suffixes."""
    source = Source()
    for word, flags, _ in dictionary.stems:
        if word.islower():
            source.add(word, {word, *dictionary.forms(word, flags)})
            for stem in dictionary.prefixed(word, flags):
                if stem.word.isalpha():  # no elision, such as L'ARTE
                    source.add(stem.word, {stem.word, *dictionary.forms(stem.word, flags)})
        else:
            source.names.add(word.lower())
    return source


def french(share: Path) -> Source:
    dictionary, source = Hunspell(share / "hunspell/fr"), Source()
    symbol, no_word_alone = {"||", "--", "U."}, {"po:pfx", "po:sfx", "po:nbro", "po:err"}
    for word, flags, notes in dictionary.stems:
        if not word.islower():
            source.names.add(word.lower())
        elif not symbol & set(flags) and not no_word_alone & set(notes):
            # Prefixes are elisions (L'ARBRE), or multiples of a unit (KILOMETRE).
            multiples = dictionary.prefixed(word, {"Um", "Ui"} & set(flags))
            for stem, own, _ in [(word, flags, notes), *multiples]:
                bare = [] if "()" in own and "S." not in own else [stem]
                source.add(stem, [*bare, *dictionary.forms(stem, own)])
    return source


def spanish(share: Path) -> Source:
    return spanish_from(Hunspell(share / "hunspell/es_ES"), foreign_names(share))


def spanish_from(dictionary: Hunspell, names: set[str]) -> Source:
    source = Source()
    source.names = names | {word.lower() for word, _, _ in dictionary.stems if not word.islower()}
    for word, flags, _ in dictionary.stems:
        if not word.islower():
            continue
        if not flags and word.endswith(("ar", "er", "ir")):  # mostly verbs that have died out
            source.if_used.add(word)
            source.wide[word] = {word}
            continue
        inflecting = set(flags) & set("REIXDGS")
        pronouns = {flag for flag in flags if not flag.isascii()}  # DECIRSELO
        deriving = set(flags) - inflecting - pronouns
        for stem in [word, *(new.word for new in dictionary.prefixed(word, deriving))]:
            source.add(stem, {stem, *dictionary.forms(stem, inflecting)})
            with_pronouns = dictionary.forms(stem, pronouns)
            source.if_used |= with_pronouns
            source.wide.setdefault(stem, set()).update(with_pronouns)
            for new in dictionary.suffixed(stem, deriving):
                source.add(new.word, {new.word, *dictionary.forms(new.word, new.flags)})
        if {"S", "G"} & inflecting:
            source.if_used |= _spanish_derivatives(word, "G" in inflecting) - source.names
    return source


def _spanish_derivatives(word: str, adjective: bool) -> set[str]:
    """Diminutives and adverbs, of which the dictionary has only some: GATITO, TONTAMENTE."""
    if len(word) < 4 or word[-1] not in "ao":
        return set()
    stem = re.sub("z$", "c", re.sub("g$", "gu", re.sub("c$", "qu", word[:-1])))
    ends = "oa" if adjective else word[-1]
    small = {f"{stem}it{end}{plural}" for end in ends for plural in ("", "s")}
    return small | {word[:-1] + "amente"} if adjective else small


def foreign_names(share: Path) -> set[str]:
    """The French dictionary knows far more of the world's names than the others do."""
    return {word.lower() for word, _, _ in Hunspell(share / "hunspell/fr").stems if word.istitle()}
