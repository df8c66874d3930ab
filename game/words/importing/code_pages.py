"""The one-byte encodings of older files, and which of them a file is likely to be in."""

import re
from collections import Counter
from encodings import (
    cp850,
    cp866,
    cp1250,
    cp1251,
    cp1252,
    cp1253,
    cp1254,
    cp1255,
    cp1256,
    cp1257,
    iso8859_2,
    iso8859_5,
    iso8859_7,
    iso8859_13,
    iso8859_15,
    koi8_r,
    mac_roman,
)
from typing import NamedTuple

from game.work import Work

# For each language in the Latin alphabet, the letters that it adds.
_WESTERN = ("éèêàâçîïôùûëœ", "äöüßé", "áéíóúñü", "ãõáéíóúâêôàç", "àèéìòù", "åäöæøé", "àèéíïòóúüç")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľĺňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
_BALTIC = ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž")
# For the others, the whole alphabet, commonest letter first.
_CYRILLIC = ("оаеинтрсвлкпмудяыьзбгйчюхжшцщфэъё", "оаниівертсклудмпязьбгчйхцжюшєїщфґ")
_GREEK = ("αοιετνρσκμπλυςηάίόέγδωήύχθφβώξζψ",)
_HEBREW = ("יוהמלתרנבאשםקעדחפכסטגצזןךףץ",)
_ARABIC = ("اليمونترةبعدسفهكقأحجشطصىخإزضذثغءئظؤآ",)
_PUNCTUATION = "“”„‘’«»–—•·…†‡\xa0"
_USUAL_LEAD = 1.1  # how much better another must fit than the commonest code page


class CodePage(NamedTuple):
    """The character for each byte, and the alphabets that it was made for."""

    table: str
    alphabets: tuple[str, ...]
    latin: bool = True


USUAL = "Windows-1252"
CODE_PAGES = {
    USUAL: CodePage(cp1252.decoding_table, _WESTERN),
    "Windows-1250": CodePage(cp1250.decoding_table, _CENTRAL),
    "Windows-1251": CodePage(cp1251.decoding_table, _CYRILLIC, latin=False),
    "Windows-1253": CodePage(cp1253.decoding_table, _GREEK, latin=False),
    "Windows-1254": CodePage(cp1254.decoding_table, ("çğıİöşüâîû",)),
    "Windows-1255": CodePage(cp1255.decoding_table, _HEBREW, latin=False),
    "Windows-1256": CodePage(cp1256.decoding_table, _ARABIC, latin=False),
    "Windows-1257": CodePage(cp1257.decoding_table, _BALTIC),
    "ISO 8859-2": CodePage(iso8859_2.decoding_table, _CENTRAL),
    "ISO 8859-5": CodePage(iso8859_5.decoding_table, _CYRILLIC, latin=False),
    "ISO 8859-7": CodePage(iso8859_7.decoding_table, _GREEK, latin=False),
    "ISO 8859-13": CodePage(iso8859_13.decoding_table, _BALTIC),
    "ISO 8859-15": CodePage(iso8859_15.decoding_table, _WESTERN),
    "KOI8-R": CodePage(koi8_r.decoding_table, _CYRILLIC, latin=False),
    "Mac Roman": CodePage(mac_roman.decoding_table, _WESTERN),
    "DOS 850": CodePage(cp850.decoding_table, _WESTERN),
    "DOS 866": CodePage(cp866.decoding_table, _CYRILLIC, latin=False),
}
_ICELANDIC = "áéíóúýþæöð"  # also in USUAL, but its ý, þ and ð are more often Turkish ı, ş and ğ


def guessing(sample: bytes) -> Work[str]:
    """The code page in which these bytes are most like the letters of some one language."""
    runs = re.findall(rb"([A-Za-z]?)([\x80-\xff]+)(?=([A-Za-z]?))", sample)
    counts = Counter(b"".join(run for _, run, _ in runs))
    inside = Counter(
        run[0] for before, run, after in runs if before.islower() or (before and after.islower())
    )
    # In the Latin alphabet such bytes stand among plain letters. In others they make whole words.
    apart = sum(len(run) for before, run, after in runs if len(run) > 2 and not before + after)
    latin = 3 * apart <= 2 * counts.total() or counts.total() < 8
    fits = {}
    for name, page in CODE_PAGES.items():
        if page.latin == latin:
            fits[name] = max(_fit(page, letters, counts, inside) for letters in page.alphabets)
            yield
    if latin:
        icelandic = _fit(CODE_PAGES[USUAL], _ICELANDIC, counts, inside) - 0.5
        fits[USUAL] = max(fits[USUAL] * _USUAL_LEAD, icelandic)
    return max(fits, key=fits.__getitem__)


def _fit(page: CodePage, alphabet: str, counts: Counter[int], inside: Counter[int]) -> float:
    fit = 0.0
    for code, count in counts.items():
        character = page.table[code]
        rank = max(alphabet.find(character), alphabet.find(character.lower()))
        if character in _PUNCTUATION:
            fit += count - (0 if character in "’”»—†‡…\xa0" else inside[code])
        elif rank >= 0:
            likely = count - inside[code] * character.isupper()  # a capital starts its word
            fit += likely if page.latin else likely * (1 - rank / len(alphabet) / 1.2)
    return fit
