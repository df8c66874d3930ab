"""What the letters of a whole list show: its alphabet, its strays, its names and its accents."""

import unicodedata
from collections import Counter
from functools import lru_cache

from game.text.rich import FINAL_FORMS
from game.words import letters

_JAPANESE = ("HIRAGANA", "KATAKANA", "IDEOGRAPHIC")  # which mix with Chinese characters
_STRAY_SHARE = 20  # a script with fewer than one word in so many is not the list's
_OWN_LETTER_SHARE = 200  # Ñ is a letter of its own if one word in so many has it
_DICTIONARY = 500  # words. A shorter list was chosen word by word, names and all


@lru_cache(maxsize=1024)
def _script(letter: str) -> str:
    name = unicodedata.name(letter, "").partition(" ")[0]
    shared = name in ("SPACE", "COMBINING") or "\u02b9" <= letter <= "\u02bf"  # Hawaiian has these
    return "" if shared else "CJK" if name.startswith(_JAPANESE) else name


def scripts(text: str) -> frozenset[str]:
    """The writing systems of some words, such as LATIN and GREEK."""
    return frozenset(["LATIN"] if text.isascii() else filter(None, map(_script, set(text))))


def is_name(word: str) -> bool:
    """Whether a word has a capital, as Lisbon and UNESCO do."""
    return word != word.lower()


class Spelling:
    """A survey of a list's words as they are written."""

    def __init__(self) -> None:
        self.words = self.capitalised = self._turkish_evidence = 0
        self._scripts: Counter[frozenset[str]] = Counter()
        self._letters: set[str] = set()
        self._telling: Counter[str] = Counter()

    def add(self, run: str) -> None:
        """Take in some words, which spaces join."""
        size = run.count(" ") + 1
        self.words += size
        self._turkish_evidence += letters.turkish_evidence(run)
        if is_name(run):
            self.capitalised += sum(map(is_name, run.split()))
        if len(used := scripts(run)) > 1:
            self._scripts.update(map(scripts, run.split()))
        else:
            self._scripts[used] += size
        if not run.isascii():
            capitals = letters.upper(run)
            self._letters.update(capitals)
            self._telling.update({letter: capitals.count(letter) for letter in "ÑÄÜẞ"})

    @property
    def turkish(self) -> bool:
        """Whether i and ı are different letters."""
        return self._turkish_evidence > 0

    def strays(self) -> set[frozenset[str]]:
        """The scripts, and mixtures of scripts, of words that do not belong with the rest."""
        most = max(self._scripts.values(), default=0)
        return {
            used
            for used, count in self._scripts.items()
            if (count < most if len(used) > 1 else count * _STRAY_SHARE <= most)
        }

    @property
    def names(self) -> int:
        """How many words have capitals that set them apart from the others."""
        return self.capitalised if self.capitalised < self.words else 0

    def names_are_unwanted(self, *, hunspell: bool) -> bool:
        """Whether it is a dictionary whose capitals mark names. In German they mark nouns too."""
        umlauts = self._telling["Ä"] + self._telling["Ü"] + self._telling["ẞ"]
        german = 30 * umlauts > self.words and self._telling["Ü"] + self._telling["ẞ"] > 0
        limit = 0.15 if german else 0.6
        return (hunspell or self.words >= _DICTIONARY) and self.capitalised < limit * self.words

    @property
    def accents_are_unwanted(self) -> bool:
        """Whether it is a dictionary with the accents of French, whose word games drop them."""
        return self.words >= _DICTIONARY and self._letters.issuperset("ÉÈÊÇ")

    def accents(self) -> dict[str, str]:
        """Each accented capital of the list, and what it is without its accent."""
        plain = {
            letter: letters.plain(letter)
            for letter in self._letters
            if letters.plain(letter) != letter
            and (letter == "Ё" or _script(letter) in ("LATIN", "GREEK"))
        }
        if _OWN_LETTER_SHARE * self._telling["Ñ"] >= self.words:
            plain.pop("Ñ", None)
        if self.turkish:
            plain.pop("İ", None)
        return plain

    def folding(self, *, drop_accents: bool) -> dict[int, str]:
        """How to translate capitals. A Hebrew final form is always its plain letter."""
        changes = FINAL_FORMS | (self.accents() if drop_accents else {})
        return {ord(letter): plain for letter, plain in changes.items() if letter in self._letters}
