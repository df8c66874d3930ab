"""Reads a Hunspell dictionary: its stems, and the forms that its affix rules give them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple


class Stem(NamedTuple):
    word: str
    flags: tuple[str, ...]
    notes: tuple[str, ...] = ()  # such as po:nom, a part of speech


class _Rule(NamedTuple):
    strip: str
    add: str
    flags: tuple[str, ...]  # what the new form may take in its turn
    condition: re.Pattern[str]


class Hunspell:
    """A pair of files in UTF-8, ``name.aff`` and ``name.dic``."""

    def __init__(self, name: Path) -> None:
        self._flag = "."
        self._suffixes: dict[str, list[_Rule]] = {}
        self._prefixes: dict[str, list[_Rule]] = {}
        for line in name.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
            self._read_rule(line.split())
        lines = name.with_suffix(".dic").read_text(encoding="utf-8").splitlines()[1:]
        self.stems = [
            Stem(*self._flagged(line.split()[0]), tuple(line.split()[1:]))
            for line in lines
            if line[:1].isalpha()
        ]

    def _read_rule(self, fields: list[str]) -> None:
        match fields:
            case ["FLAG", "long"]:
                self._flag = ".."
            case ["FLAG", "num"]:
                self._flag = r"\d+"
            case ["SFX" | "PFX" as kind, flag, strip, affix, condition, *_] if condition != "#":
                add, flags = self._flagged(affix)
                rules = self._suffixes if kind == "SFX" else self._prefixes
                condition = condition.replace("-", r"\-")
                pattern = re.compile(f"{condition}$" if kind == "SFX" else f"^{condition}")
                rule = _Rule(strip.strip("0"), add.strip("0"), flags, pattern)
                rules.setdefault(flag, []).append(rule)

    def _flagged(self, text: str) -> tuple[str, tuple[str, ...]]:
        word, _, flags = text.partition("/")
        return word, tuple(re.findall(self._flag, flags))

    def suffixed(self, word: str, flags: Iterable[str]) -> Iterator[Stem]:
        """What these flags make of the word's end."""
        for flag in flags:
            for rule in self._suffixes.get(flag, ()):
                if word.endswith(rule.strip) and rule.condition.search(word):
                    yield Stem(word.removesuffix(rule.strip) + rule.add, rule.flags)

    def prefixed(self, word: str, flags: Iterable[str]) -> Iterator[Stem]:
        """What these flags make of the word's beginning."""
        for flag in flags:
            for rule in self._prefixes.get(flag, ()):
                if word.startswith(rule.strip) and rule.condition.search(word):
                    yield Stem(rule.add + word.removeprefix(rule.strip), rule.flags)

    def forms(self, word: str, flags: Iterable[str]) -> set[str]:
        """Every form that one suffix or two give the word, without the word itself."""
        once = list(self.suffixed(word, flags))
        twice = [form for stem in once for form in self.suffixed(stem.word, stem.flags)]
        return {form.word for form in once + twice}
