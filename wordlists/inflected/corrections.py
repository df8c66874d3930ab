"""Reads a language's corrections.txt: words under headings such as ``[remove]``."""

from pathlib import Path
from typing import NamedTuple


class Corrections(NamedTuple):
    add: list[list[str]]  # families, each with its headword first
    wide: list[list[str]]  # the same, for the wide list alone
    remove: set[str]  # headwords, with their forms
    remove_forms: set[str]
    everyday: set[str]  # headwords or forms that only look rare
    rare: set[str]  # headwords or forms that only look frequent
    block: set[str]  # headwords with their forms, or patterns such as merd*
    block_forms: set[str]  # single words, as the board spells them
    names: set[str]  # the same. They are taken out last, so that no rarer word takes their place
    innocent: set[str]  # words or patterns that are never blocked


def read_corrections(path: Path) -> Corrections:
    sections: dict[str, list[str]] = {name: [] for name in Corrections._fields}
    words: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if line.startswith("["):
            if (name := line.strip("[] ").replace(" ", "_")) not in sections:
                raise ValueError(f"{path}: no such heading as {line}")
            words = sections[name]
        else:
            words += line.partition("#")[0].casefold().split()
    add, wide = ([_family(entry) for entry in sections.pop(name)] for name in ("add", "wide"))
    return Corrections(add, wide, *map(set, sections.values()))


def _family(entry: str) -> list[str]:
    """``ami,+s,+e,copain`` is AMI, AMIS, AMIE and COPAIN."""
    head, *others = entry.split(",")
    return [head, *(other.replace("+", head) for other in others)]
