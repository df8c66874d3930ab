"""Reads WordNet's database: each word's senses, less those that the game should not volunteer."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PARTS_BY_NUMBER = dict(zip("12345", "nvara", strict=True))
_PEOPLE = "18"  # the lexicographer's file of nouns for persons
_SLUR_DOMAINS = {"disparagement", "ethnic_slur", "obscenity"}
_SLUR_LABEL = re.compile(
    r"\b(offensive|derogatory|disparaging|insulting|vulgar|obscene|pejorative)\b[^;]{0,25}"
    r"\b(terms?|names?|words?|slang|references?)\b"
    r"|\([^)]*(offensive|derogatory|disparaging|vulgar|obscene|pejorative)[^)]*\)"
    r"|\bslur\)|(considered|is|sometimes|often) (offensive|derogatory)|(derogatori|disparaging)ly"
)
_INSULT = re.compile("homosexual|intercourse|prostitut|promiscuous|unattractive|unassertive|ugly")


class Lemma(NamedTuple):
    """An upper-case word as one part of speech."""

    word: str
    part: str


class Senses(NamedTuple):
    """A lemma's glosses, commonest first, and how often WordNet's corpus uses it."""

    glosses: list[str]
    uses: int
    capitalised: bool  # WordNet writes it only with a capital, so any other reading is likelier


class _Synset(NamedTuple):
    names: list[str]
    gloss: str
    person: bool
    instance: bool  # one person or place, which the word list never means
    domains: list[str]


def read_senses(folder: Path, words: set[str], blocked: set[str]) -> dict[Lemma, Senses]:
    """The senses of those of the words that WordNet has."""
    uses: Counter[Lemma] = Counter()
    for key, _, _, count in map(str.split, _lines(folder / "index.sense")):
        name, _, place = key.partition("%")
        uses[Lemma(name.upper(), _PARTS_BY_NUMBER[place[0]])] += int(count)

    found: dict[Lemma, Senses] = {}
    slurs: set[str] = set()
    for part, file in _FILES.items():  # nouns come first, and hold the domains
        data = {line[:8]: line for line in _lines(folder / f"data.{file}")}
        index = {
            fields[0]: fields[-int(fields[2]) :]
            for fields in map(str.split, _lines(folder / f"index.{file}"))
        }
        if part == "n":
            slurs = {offset for name in _SLUR_DOMAINS for offset in index[name]}
        for name, offsets in index.items():
            if (word := name.upper()) not in words:
                continue
            synsets = [_synset(data[offset]) for offset in offsets]
            synsets = [synset for synset in synsets if not synset.instance]
            # A blocked word was played by a person, who may know what it means. But the block
            # list errs towards blocking, so PANSY stays a flower.
            kept = _polite(synsets, slurs, blocked) or (synsets if word in blocked else [])
            plain = [synset for synset in kept if name in synset.names]
            if kept:
                lemma = Lemma(word, part)
                glosses = list(dict.fromkeys(synset.gloss for synset in plain or kept))
                found[lemma] = Senses(glosses, uses[lemma] if plain else 0, not plain)
    return found


def licence_of(data_file: str) -> str:
    """The licence that heads each of WordNet's files."""
    lines = data_file.splitlines()
    return "".join(f"{line[4:].strip()}\n" for line in lines if line.startswith("  "))


def _polite(synsets: list[_Synset], slurs: set[str], blocked: set[str]) -> list[_Synset]:
    """The senses that are no slurs. WordNet labels most of those, and patterns catch others."""
    also_a_thing = not all(synset.person for synset in synsets)

    def is_rude(synset: _Synset) -> bool:
        if not slurs.isdisjoint(synset.domains) or _SLUR_LABEL.search(synset.gloss):
            return True
        later = synset is not synsets[0]
        company = re.findall("[A-Z]+", " ".join([*synset.names, synset.gloss]).upper())
        if later and not blocked.isdisjoint(company):  # MEMBER
            return True
        if not (synset.person and also_a_thing):
            return False
        names_a_people = later and any(name[0].isupper() for name in synset.names)  # FROG
        return names_a_people or _INSULT.search(synset.gloss) is not None  # DOG, TART

    return [synset for synset in synsets if not is_rude(synset)]


def _synset(line: str) -> _Synset:
    head, _, gloss = line.partition("| ")
    fields = head.split()
    after_names = 4 + 2 * int(fields[3], 16)
    pointers = fields[after_names + 1 :][: 4 * int(fields[after_names])]
    kinds, targets = pointers[::4], pointers[1::4]
    return _Synset(
        names=[name.partition("(")[0] for name in fields[4:after_names:2]],
        gloss=_definition(gloss),
        person=fields[1] == _PEOPLE,
        instance="@i" in kinds,
        domains=[target for kind, target in zip(kinds, targets, strict=True) if kind == ";u"],
    )


def _definition(gloss: str) -> str:
    """The gloss without its examples, which would double the download."""
    definition = re.split(r'[;:,]\s*(?:e\.g\.,? ?)?"', gloss)[0].strip(" ;:")
    return re.sub("`([^`']*)'", r"‘\1’", definition)


def _lines(path: Path) -> Iterator[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))
