"""Build a language's words.txt, blocklist.txt and wide.txt."""

import argparse
import fnmatch
import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from wordfreq import iter_wordlist  # type: ignore[import-not-found, unused-ignore]

from game.words.languages import language_of
from game.words.letters import LONGEST_WORD, upper
from wordlists.inflected.corrections import Corrections, read_corrections
from wordlists.inflected.german import german
from wordlists.inflected.hunspell import Hunspell
from wordlists.inflected.ranking import Usage, scores, size_of, zipf
from wordlists.inflected.sources import Source, any_language, french, spanish
from wordlists.inflected.wide import add_spanish, wide_words

LISTS = Path(__file__).resolve().parents[1]
MOST_WORDS = {"fr": 330_000, "es": 330_000}  # so that each download stays under 1 MB
MOST_IN_OTHERS = 245_000
MOST_WIDE = {"es": 530_000}  # verbs with pronouns pack well
MOST_WIDE_IN_OTHERS = 230_000
WORTH_OF_A_LETTER = 0.25  # in trimming: a long word seldom has room on a board
LEAST_USE = 1.5  # for `Source.if_used`
RARE_SCORE = 1.6  # the most for a word that the corrections call rare
EVERYDAY_SCORE = 2.7  # the least for one that they call everyday

HEADER = """\
# {what}
# Made by wordlists.inflected; do not edit. NOTICE.md, in this folder, has the sources and the
# licence of this file. Keep them together.
"""
WORDS = "Words for Empty Squares: `word size`, from 10 (commonest) to 70 (rarest)."
BLOCKED = "Words that players may use but the game never offers by itself."
WIDE = "Rare words that count when a person shows them."

Scored = dict[str, dict[str, float]]


def speller(code: str) -> Callable[[str], str]:
    """Gives a word as the board shows it, in lower case, or "" if it cannot be played."""
    language = language_of(code)
    playable = re.compile(f"[{''.join(language.keyboard)}]{{2,{LONGEST_WORD}}}")

    def spell(form: str) -> str:
        word = language.fold(upper(form))
        return word.lower() if playable.fullmatch(word) else ""

    return spell


def corrected(source: Source, corrections: Corrections, usage: Usage) -> Scored:
    families = {
        head: forms - corrections.remove_forms
        for head, forms in source.families.items()
        if head.casefold() not in corrections.remove
    }
    for form in sorted(source.if_used - corrections.remove_forms):
        if zipf(usage.of(form)) >= LEAST_USE:
            families.setdefault(form, {form})
    for forms in corrections.add:
        families.setdefault(forms[0], set()).update(forms)
    scored = scores(families, usage)
    for head, family in scored.items():
        for form, score in family.items():
            if {head.casefold(), form} & corrections.rare:
                family[form] = min(score, RARE_SCORE)
            elif {head.casefold(), form} & corrections.everyday:
                family[form] = max(score, EVERYDAY_SCORE)
    return scored


def sizes(scored: Scored, spell: Callable[[str], str], most: int) -> dict[str, int]:
    """Each word's size, without the long rare tail."""
    best: dict[str, float] = {}
    for family in scored.values():
        for form, score in family.items():
            if word := spell(form):
                best[word] = max(score, best.get(word, 0))
    ranked = sorted(best, key=lambda word: (WORTH_OF_A_LETTER * len(word) - best[word], word))
    return {word: size_of(best[word]) for word in sorted(ranked[:most])}


def blocked(scored: Scored, roots: set[str], spell: Callable[[str], str]) -> set[str]:
    """The roots and their forms, but for a form that is better known as another word's."""
    rude: dict[str, float] = {}
    plain: dict[str, float] = {}
    for head, family in scored.items():
        side, known = rude if head.casefold() in roots else plain, max(family.values(), default=0)
        for word in map(spell, family):
            side[word] = max(known, side.get(word, 0))
    return {word for word in rude if rude[word] >= plain.get(word, 0)} | set(map(spell, roots))


def matching(words: Iterable[str], entries: set[str], code: str) -> set[str]:
    """The words that these entries name. A * stands for any letters, as in a file's name."""
    fold = language_of(code).fold
    patterns = [fnmatch.translate(fold(upper(entry)).lower()) for entry in entries]
    return set(filter(re.compile("|".join(patterns) or "$^").match, words))


def all_families(source: Source, corrections: Corrections) -> dict[str, set[str]]:
    """Every family that the sources and the corrections have, however rare."""
    families: dict[str, set[str]] = {}
    labelled = {forms[0]: set(forms) for forms in corrections.add + corrections.wide}
    unwanted = corrections.remove_forms | corrections.remove
    unwanted |= {name + "s" for name in corrections.remove}
    for head, forms in [*source.families.items(), *source.wide.items()]:
        if head.casefold() not in corrections.remove:
            families.setdefault(head, set()).update(forms - unwanted)
    for head, forms in labelled.items():
        families.setdefault(head, set()).update(forms)
    return families


def write(path: Path, what: str, lines: Iterable[str]) -> None:
    text = HEADER.format(what=what) + "".join(f"{line}\n" for line in lines)
    path.write_text(text, encoding="utf-8", newline="\n")


def gaps(code: str, words: set[str], names: set[str], count: int) -> list[str]:
    """The tokens that the list lacks, down to its `count`th commonest word. Known names aside."""
    spell, missing = speller(code), []
    for token in iter_wordlist(code):
        if spell(token) in words:
            if not (count := count - 1):
                break
        elif spell(token) and token not in names:
            missing.append(token)
    return missing


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists.inflected", description=__doc__)
    parser.add_argument("code", help="a language of languages.json")
    parser.add_argument("node_modules", type=Path, help="holds the packages from npm")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="Debian's files")
    parser.add_argument("--hunspell", type=Path, help="a .dic file, for any other language")
    parser.add_argument("--gaps", type=int, metavar="N", help="print gaps among the N commonest")
    args = parser.parse_args()
    folder, spell = LISTS / args.code, speller(args.code)
    corrections = read_corrections(folder / "corrections.txt")
    if args.hunspell:
        source = any_language(Hunspell(args.hunspell))
    elif args.code == "de":
        source = german(args.share, args.node_modules, {forms[0] for forms in corrections.add})
    elif reader := {"fr": french, "es": spanish}.get(args.code):
        source = reader(args.share)
    else:
        parser.error("name this language's dictionary with --hunspell")
    usage = Usage(args.code, source.names)
    scored = corrected(source, corrections, usage)
    words = sizes(scored, spell, MOST_WORDS.get(args.code, MOST_IN_OTHERS))
    naughty = args.node_modules / f"naughty-words/{args.code}.json"
    roots = (
        {word.casefold() for word in json.loads(naughty.read_bytes())}
        if naughty.exists()
        else set()
    )
    rude = blocked(scored, (roots | corrections.block) - corrections.innocent, spell)
    rude = (rude & words.keys()) | matching(words, corrections.block, args.code)
    rude -= matching(rude, corrections.innocent, args.code)
    rude |= corrections.block_forms
    kept = {word: size for word, size in words.items() if word not in corrections.names}
    folder.mkdir(exist_ok=True)
    write(folder / "words.txt", WORDS, (f"{word} {size}" for word, size in kept.items()))
    write(folder / "blocklist.txt", BLOCKED, sorted(rude))
    if args.code == "es":
        add_spanish(source, args.node_modules, usage)
    wide = wide_words(all_families(source, corrections), usage, spell, words)
    wide = sorted(wide[: MOST_WIDE.get(args.code, MOST_WIDE_IN_OTHERS)])
    write(folder / "wide.txt", WIDE, wide)
    print(f"{len(kept)} words, {len(rude)} blocked, {len(wide)} wide")
    if args.gaps:
        print(*gaps(args.code, {*words, *wide}, source.names, args.gaps))


if __name__ == "__main__":
    main()
