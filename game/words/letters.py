"""Letter case and order for any language, whatever the device's locale."""

import unicodedata

BLANK = "."  # on a board, and in a pattern such as ..E.T
LONGEST_WORD = 20  # and so the longest side of a board

# One Turkish letter to fifty i's is far below real Turkish, and far above the odd place name.
_TURKISH_LETTERS = "ıİğĞ"
_TURKISH_SHARE = 50
_INVISIBLE = "\xad\ufeff\u200b\u200e\u200f\u2060\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_RESPELLED = {"Œ": "OE", "Æ": "AE", "ẞ": "SS", **dict(zip("ךםןףץ", "כמנפצ", strict=True))}
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "ł": "l~", "đ": "d~"}
)  # Unicode does not decompose these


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


def within(alphabet: str, capital: str) -> str:
    """The capital, or its plain spelling if the alphabet has only that."""
    plain = _RESPELLED.get(capital) or unicodedata.normalize("NFD", capital)[0]
    return plain if capital not in alphabet and set(plain) <= set(alphabet) else capital


def visible(text: str) -> str:
    """Text without the soft hyphens and zero-width marks that editors and chat apps slip in."""
    if not text.isascii():
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
    return text


def turkish_evidence(text: str) -> int:
    """Above zero when i and ı are different letters in the text. The parts of a text add up."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("i\N{COMBINING DOT ABOVE}", "İ")
    return _TURKISH_SHARE * sum(map(text.count, _TURKISH_LETTERS)) - sum(map(text.count, "iI"))


def alphabetical(letter: str) -> str:
    """A sort key that puts an accented letter just after its plain one."""
    return unicodedata.normalize("NFD", letter.casefold().translate(_PLAIN_LETTERS))
