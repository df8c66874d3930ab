"""Makes the dictionary's shards from WordNet. `game.words.meanings` reads them."""

import zlib
from collections import defaultdict
from pathlib import Path

from game.site.inflections import derived_forms, irregular_stems, regular_forms
from game.site.wordnet import Lemma, Senses, licence_of, read_senses
from game.words.lexicon import Lexicon
from game.words.meanings import shard_name
from game.words.vocabulary import blocked_words

# WordNet's first sense can mislead, and a fourth is seldom read but must still be downloaded.
SENSES_A_PART = 3


def write_meanings(wordnet_dict_dir: Path, out_dir: Path) -> None:
    """Write the meanings of the bundled words, and WordNet's licence, into a folder."""
    words = set(Lexicon.bundled())
    blocked = set(blocked_words())
    senses = read_senses(wordnet_dict_dir, words, blocked)
    readings = _readings(senses, words, blocked)

    shards: defaultdict[str, set[str]] = defaultdict(set)
    for word, lemmas in readings.items():
        shards[shard_name(word)].update([word], (lemma.word for lemma in lemmas))

    out_dir.mkdir(parents=True, exist_ok=True)
    for name, members in shards.items():
        lines = [_line(word, readings[word], senses) for word in sorted(members)]
        (out_dir / name).write_bytes(zlib.compress("\n".join(["", *lines, ""]).encode(), 9))
    licence = licence_of((wordnet_dict_dir / "data.adv").read_text(encoding="utf-8"))
    (out_dir / "LICENSE.txt").write_bytes(licence.encode())


def _readings(
    senses: dict[Lemma, Senses], words: set[str], blocked: set[str]
) -> dict[str, list[Lemma]]:
    """For each word, the lemmas that it is or is a form of, likeliest first."""
    irregular = irregular_stems()
    readings: defaultdict[str, list[Lemma]] = defaultdict(list)

    def add(form: str, lemma: Lemma) -> None:
        polite = form in blocked or lemma.word not in blocked
        if form in words and polite and lemma in senses and lemma not in readings[form]:
            readings[form].append(lemma)

    for lemma in senses:
        add(lemma.word, lemma)
    for (form, part), stems in irregular.items():
        for stem in stems:
            add(form, Lemma(stem, part))
    for lemma in senses:
        for form in regular_forms(*lemma):
            # HIS is not more than one HI.
            if (form, lemma.part) not in irregular and (len(lemma.word) > 2 or lemma.part == "v"):
                add(form, lemma)
    for lemma in senses:
        for form in derived_forms(lemma.word) if lemma.part == "a" else ():
            if form not in readings:
                add(form, lemma)

    for lemmas in readings.values():
        lemmas.sort(key=lambda lemma: (senses[lemma].capitalised, -senses[lemma].uses))
    return readings


def _line(word: str, lemmas: list[Lemma], senses: dict[Lemma, Senses]) -> str:
    fields = [word]
    for lemma in lemmas:
        own = senses[lemma].glosses[:SENSES_A_PART]
        fields += [
            lemma.part + value for value in (own if lemma.word == word else [f">{lemma.word}"])
        ]
    return "\t".join(fields)
