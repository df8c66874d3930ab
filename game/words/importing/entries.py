"""Finds the word in one entry of a list: without its bullet, article, footnote or meaning."""

import re
import unicodedata

from game.words.importing.layout_words import ARTICLES, CONJUNCTIONS, ELIDED, GRAMMAR_TAGS

SEPARATORS = "\t;,|"
_WRAPPING = ' \t"“”„‘«»[]{}'
_QUOTES = _WRAPPING + "'’"
_JOINERS = str.maketrans("", "", "-‐‑'’")
_GROUPING = str.maketrans("", "", ".,")
_NUMBERING = (
    r"\(?(?:\d+(?:\.\d+)*|[a-zA-Z]|[ivx]{2,5})\)|\d+(?:\.\d+)*[.:](?!\d)|\[[ xX]?\]"
    r"|\d+[-–](?=\s)|#\d+|[①-⓿❶-➓]|\d\ufe0f?\u20e3"
)
_SYMBOLS = r"[^\w\s\"'“”„‘’«»(\[{<,;\ufffd]+"
# What may stand before an entry and a space. Word's second kind of bullet is pasted as an o.
_MARKER = re.compile(rf"\s*(?:(?:{_NUMBERING}|{_SYMBOLS}|[a-z]\.|[ivx]+\.)\s+|o\t|\d+ +)+")
_CAPITAL_MARKER = re.compile(r"\s*(?:[A-Z]|[IVX]+)\.\s+")  # or an initial, as in E. coli
# With no space, a hyphen or a full stop is more likely to start an ending, such as -ing.
_TIGHT_MARKER = re.compile(rf"{_NUMBERING}|(?![-‐.$@&%/]){_SYMBOLS}")
_NOTE_MARKS = "*†‡§¶^+%!?#$&=<~°¹²³⁰⁴-⁹✓✔✗★☆⁎∗※\ufe0f"
_FOOTNOTE = re.compile(rf"(?:\s*(?:[{_NOTE_MARKS}]|\[(?:\d+|[a-z])\]?|\(\d+\)))+$")
_MEANING = re.compile(
    r" ?[-–:→] |\[sound:| ?(?:[=—→]|->)| [(\[]| /\S|:\w|  +\w+ \w|, ?[-–¨\"]"
    r"|\(\w{1,4}\.?\)$|(?<=\w{3})[/·](?:as?|es?|in)$"  # another ending: petit(e), bonito/a
    r"|(?<=[a-z])/[A-Z]+$"  # a spelling checker's flags
)
_FORM_FIELD = re.compile(r"\s*(?:Name|Date|Datum|Nom|Prénom|Nombre|Fecha|[CK]lass?e?) ?: *[_.…]{3}")
_CONJUNCTION = re.compile(rf"(?:^|\s)(?:{'|'.join(sorted(CONJUNCTIONS))})\s+(?=\S)")
_LABEL = re.compile(r"[^\W\d]+\.?(?: [^\W\d]+)* \d+\w?")
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]")
# The heading of a column of numbers, or a numbered word.
_NO_COMMENT = re.compile(r'#"?(?:[,;]|\t(?=.*\t))"?\w|#\d{1,3}\s+\w+\s*$')
_LONGEST = 200  # characters that are looked at


def content(line: str) -> str:
    """The line without its comment. It is empty if nothing else is there but separators."""
    start = line.lstrip(_QUOTES)
    comment = start.startswith(("#", "```")) and not _NO_COMMENT.match(start)
    if comment or not line.strip(_QUOTES + SEPARATORS):
        return ""
    return line.partition(" #")[0].partition("\t#")[0].rstrip()


def unwrapped(text: str) -> str:
    """Text without padding and quotes. A lone apostrophe is no quote: PRESQU' is not a word."""
    text = text.strip()
    return text.strip(_QUOTES if text.lstrip(" \t[")[:1] in "'‘’" else _WRAPPING)


def unmarked(line: str, *, capitals: bool = False) -> str:
    """The line without the bullet or number that it starts with, which may be "A." if allowed."""
    marker = _MARKER.match(line[:_LONGEST]) or (capitals and _CAPITAL_MARKER.match(line))
    return line[marker.end() :] if marker else line


def listed(field: str) -> list[str]:
    """The last field of "anchor, breeze and castle." holds two entries."""
    return [part for part in _CONJUNCTION.split(field) if part] if " " in field else [field]


def alternatives(field: str) -> list[str]:
    """Both words of "woman/women". In "acteur/trice" the second is only an ending."""
    first, _, second = field.partition("/")
    both = first[:1] == second[:1] and min(len(first), len(second)) > 2
    return [first, second] if both and (first + second).isalpha() else [field]


def is_title(line: str) -> bool:
    """Whether the whole line is a title such as "Animals:", or a worksheet's "Name: ______"."""
    return (line.endswith(":") and line.count(":") == 1) or bool(_FORM_FIELD.match(line))


def is_number(field: str) -> bool:
    """Whether it is a count, score or rank, however that is written."""
    return not field.isalpha() and field.strip("+-.,)%").translate(_GROUPING).isdecimal()


def is_filler(field: str) -> bool:
    """Whether a cell is empty, or holds only a number or a bullet."""
    return not field.isalpha() and (is_number(field) or not unmarked(field + " ").strip())


def is_label(field: str) -> bool:
    """Whether it is a title such as "Week 3" or "Animals:"."""
    return field.endswith(":") or bool(_LABEL.fullmatch(field[:_LONGEST]))


def is_wordlike(text: str) -> bool:
    """Whether it is one word, even if not one that can be played."""
    return text.isalpha() or unicodedata.normalize("NFC", text).translate(_JOINERS).isalpha()


def _without_article(entry: str) -> str:
    """The noun of "der Hund", "el/la artista" or "l'école", or else the entry."""
    first, _, rest = entry.partition(" ")
    if rest and ARTICLES.issuperset(first.lower().strip("()").split("/")):
        noun = rest.partition(",")[0].strip()  # its plural may follow
    elif entry.lower().startswith(ELIDED):
        noun = entry.replace("’", "'").partition("'")[2].partition(",")[0].strip()
    else:
        return entry
    return noun if is_wordlike(noun) else entry


def bare(entry: str, *, counts: bool = False) -> str:
    """The word that an entry is about. If there is none, as much as is left of the entry."""
    if entry.isalpha():
        return entry
    word = unwrapped(unmarked(entry[:_LONGEST]))
    if marker := _TIGHT_MARKER.match(word):
        word = word[marker.end() :]
    word = unwrapped(_MEANING.split(word, maxsplit=1)[0].rstrip(",; "))
    parts = _FOOTNOTE.sub("", _VOWEL_POINTS.sub("", word)).split()
    while len(parts) > 1 and (parts[-1] in GRAMMAR_TAGS or (counts and is_number(parts[-1]))):
        parts.pop()
    return _without_article(" ".join(parts)) or entry
