"""Letter case and order for any language, whatever the device's locale."""

import unicodedata

from game.text.rich import FINAL_FORMS

BLANK = "."  # on a board, and in a pattern such as ..E.T
LONGEST_WORD = 20  # and so the longest side of a board

# A text counts as Turkish if it has one of these letters for every fifty i's. Real Turkish has
# far more, and a list with a few Turkish place names has far fewer.
_TURKISH_LETTERS = "ıİğĞ"
_TURKISH_SHARE = 50
_INVISIBLE = "\xad\ufeff\u200b\u200e\u200f\u2060\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_RESPELLED = {"Œ": "OE", "Æ": "AE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D", **FINAL_FORMS}
# For sorting: Unicode does not split these into a letter and an accent.
_SORTED_AS = str.maketrans({"œ": "oe", "ł": "l~", "đ": "d~"})


def upper(text: str, *, turkish: bool = False) -> str:
    """Text in capitals, with each accented letter as one character, so that it fills one square."""
    if text.isascii() and not turkish:
        return text.upper()
    text = unicodedata.normalize("NFC", text).replace("ß", "ẞ")
    if turkish:
        text = text.replace("i\N{COMBINING DOT ABOVE}", "İ").replace("i", "İ")
    text = unicodedata.normalize("NFC", text.upper())
    # No one character is the capital of ΐ or ΰ. Greek drops the acute accent there.
    return text.replace("Ϊ\u0301", "Ϊ").replace("Ϋ\u0301", "Ϋ")


def within(alphabet: str, capitals: str) -> str:
    """Capitals as an alphabet can spell them: É is E, and Œ is OE, unless it has those letters."""
    return capitals if capitals.isascii() else "".join([_nearest(alphabet, c) for c in capitals])


def _nearest(alphabet: str, capital: str) -> str:
    spelled = plain(capital)
    return spelled if capital not in alphabet and set(spelled) <= set(alphabet) else capital


def plain(capital: str) -> str:
    """A capital without its accent or stroke. Œ, Æ and ẞ become two letters."""
    return _RESPELLED.get(capital) or unicodedata.normalize("NFD", capital)[0]


def visible(text: str) -> str:
    """Text without the soft hyphens and zero-width marks that editors and chat apps slip in."""
    if not text.isascii():
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
    return text


def turkish_evidence(text: str) -> int:
    """A score that is above zero for Turkish. A text's score is the sum of its parts' scores."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("i\N{COMBINING DOT ABOVE}", "İ")
    return _TURKISH_SHARE * sum(map(text.count, _TURKISH_LETTERS)) - sum(map(text.count, "iI"))


def alphabetical(letter: str) -> str:
    """A sort key that puts an accented letter just after its plain one."""
    return unicodedata.normalize("NFD", letter.casefold().translate(_SORTED_AS))
