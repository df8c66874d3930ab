"""Build the English wide.txt: the words of SCOWL to size 80 that english.txt lacks."""

import argparse
import re
from pathlib import Path

from wordlists.generate import HERE, SIZES, SPELLINGS, read_scowl, read_words, write

HEADER = """\
# Rare English words that count when a person shows them. Made by wordlists.wide; do not edit.
# From SCOWL, copyright Kevin Atkinson and others. Keep NOTICE.md and licenses/ with this file.
"""
MORE_SPELLINGS = ("variant_3", "canadian", "australian")
# Abbreviations and plurals of letters that SCOWL files as words.
NOT_WORDS = re.compile("[^aeiou]s|dso|esc|ge|iff|ios|sed|ufos?|uds")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists.wide", description=__doc__)
    parser.add_argument("scowl", type=Path, help="folder of SCOWL's lists, in UTF-8")
    scowl = read_scowl(parser.parse_args().scowl, (*SIZES, 80), "words", SPELLINGS + MORE_SPELLINGS)
    usual = set((HERE / "english.txt").read_text(encoding="utf-8").split())
    added, removed = read_words(HERE / "wide_additions.txt"), read_words(HERE / "removals.txt")
    new = (scowl.keys() | added) - usual - removed
    words = [word for word in new if not NOT_WORDS.fullmatch(word)]
    write(HERE / "wide.txt", HEADER, sorted(words))
    print(f"{len(words)} wide words")


if __name__ == "__main__":
    main()
