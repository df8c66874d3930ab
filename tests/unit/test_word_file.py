"""Word lists as people save them."""

import gzip
import random
import unicodedata
from itertools import product

import pytest

from game import Lexicon
from game.words import index
from game.words.importing.word_file import MAX_WORD_FILE, reading
from game.work import finish
from tests.unit.played import SAMPLES, mangled

WORDS = ["tent", "café", "straße", "œuvre", "naïve", "word", "apprentice", "mesa"]
CAPITALS = {"TENT", "CAFÉ", "STRAẞE", "ŒUVRE", "NAÏVE", "WORD", "APPRENTICE", "MESA"}


def lines(form="{}", end="\n"):
    return "".join(form.format(word, number) + end for number, word in enumerate(WORDS, 1))


WRAPPED = ", ".join(WORDS[:3]) + ",\n" + ", ".join(WORDS[3:])
FORMS = {
    "clean": lines(),
    "CRLF": lines(end="\r\n"),
    "CR": lines(end="\r"),
    "no last line end": lines().strip(),
    "decomposed": unicodedata.normalize("NFD", lines()),
    "title case": lines().title(),
    "blank lines and padding": lines("\n \t{}\xa0 "),
    "comments": "# Week 3, the hard ones\n" + lines("{0} # number {1}; learn it"),
    "one line": ",".join(WORDS),
    "one line with spaces": "# Week 3\n" + ", ".join(WORDS) + "\n",
    "one line of semicolons": ";".join(WORDS),
    "one row of a spreadsheet": "\t".join(WORDS),
    "one line, quoted": ", ".join(f'"{word}"' for word in WORDS),
    "wrapped": WRAPPED,
    "quoted": lines('"{}"'),
    "curly quotes": lines("“{}”"),
    "JSON": "[\n" + lines('  "{}",').rstrip(",\n") + "\n]",
    "scores": lines("{};50"),
    "decimal scores": lines("{};0,5"),
    "counts": lines("{} {}"),
    "meanings": lines("{}\ta thing, or; another"),
    "one-word meanings": lines("{}\tthing"),
    "quoted meanings": lines('"{}","a thing, or another"'),
    "translations": lines("{},thing"),
    "dashed meanings": lines("{} - a thing"),
    "heading": "Word,Meaning\n" + lines("{},a thing"),
    "heading over scores": "entry;points\n" + lines("{};50"),
    "three columns of words": "word,meaning,notes\n" + lines("{},thing,hard"),
    "a long licence first": "# You may copy this list.\n" * 400 + lines("{};50"),
    "a title above the heading": "sep=,\nSpelling,\n,\nword,score\n" + lines("{},5"),
    "words in the second column": "meaning,word\n" + lines('"flat, high",{}'),
    "an empty first column": "\tmeaning\tword\n" + lines("\tthing\t{}"),
    "one line inside one pair of quotes": '"' + ",".join(WORDS) + '"',
    "a stray control character": lines() + "\0",
    "ranked": "rank,word,count\n" + lines("{1},{0},7"),
    "numbered": lines("{1}. {0}"),
    "bullets": lines("• {}"),
    "numbered without spaces": lines("{1}){0}"),
    "a title with a number": "Week 3\n" + lines(),
    "soft hyphens and zero-width marks": lines().replace("pp", "p\xadp").replace("es", "e\u200bs"),
    "wrapped, with words that cannot be played": "don't, e-mail, o'clock, " + WRAPPED,
    "a total": "word,score\n" + lines("{},5") + "Total,40\n,\n",
    "a total of ranked decimals": lines("{1};{0};0,5") + ";Summe;4,0",
    "a line break in a meaning": lines('{},"a thing,\nperhaps"'),
    "Hunspell with comments": "8\n\tThis is a licence\nice cream/M\n" + lines("{} po:noun"),
    "Hunspell": "8\n" + lines("{}/SM po:noun"),
    "Hunspell with numbered flags": "8\n" + lines("{}/12,34"),
}


def read(text):
    return finish(reading(text.encode()))


@pytest.mark.parametrize("form", FORMS)
def test_a_form_reads_as_the_clean_list(form):
    lexicon = Lexicon.from_bytes(FORMS[form].encode())
    assert set(lexicon) == CAPITALS
    assert lexicon.identity == Lexicon.from_words(WORDS).identity


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_an_encoding_reads_as_the_clean_list_wherever_the_chunks_end(encoding):
    data = (lines(end="\r\n") * 300 + "it's").encode(encoding)
    file = finish(reading([data[at : at + 777] for at in range(0, len(data), 777)]))
    assert set(Lexicon(file.index)) == CAPITALS
    assert [skipped.examples for skipped in file.skipped.values()] == [[(2401, "it's")]]


def test_the_report_says_what_was_taken_and_skipped():
    text = "tent\nmesa\n\nice cream\nx-ray\nR2D2\na\nTent\nstem\n" + "z" * 21 + "\ncafé\nnaïve\n"
    file = finish(reading(text.encode() + b"bad\xffbyte"))
    assert (file.taken, file.repeats) == (5, 1)
    assert {reason: skipped.examples for reason, skipped in file.skipped.items()} == {
        "more than one word": [(4, "ice cream")],
        "has a hyphen, apostrophe or full stop": [(5, "x-ray")],
        "has something other than letters": [(6, "R2D2")],
        "only one letter": [(7, "a")],
        "longer than the largest board (20 letters)": [(10, "z" * 21)],
        "has a character that could not be read": [(13, "bad\ufffdbyte")],
    }


def test_total_is_a_word_unless_it_adds_up_the_rows_above():
    for text in ("tent;5\nmesa;6\ntotal;7", "tent;5\ntotal;5", "tent;5\ntotal;8\nmesa;3"):
        assert "total" in Lexicon.from_bytes(text.encode())
    skipped = read("tent;5\nmesa;6\ntotal;11").skipped
    assert skipped["the sum of the rows above"].examples == [(3, "total;11")]


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_greek_letters_with_two_accents_fill_one_square(case):
    lexicon = Lexicon.from_bytes(case("καΐκι\nταΰγετος\n").encode())
    assert set(lexicon) == {"ΚΑΪΚΙ", "ΤΑΫΓΕΤΟΣ"}


def test_the_alphabet_keeps_a_letter_near_its_plain_one():
    assert Lexicon.from_words(["zœpo", "małe", "léß"]).alphabet == "AEÉLŁMOŒPẞZ"


@pytest.mark.parametrize("given", ["tent", None, ["tent"]])
def test_only_bytes_are_a_file(given):
    with pytest.raises(TypeError, match="a word file is bytes"):
        Lexicon.from_bytes(given)


def test_a_guess_is_noted():
    assert read(FORMS["clean"]).notes == []
    assert "stems" in read(FORMS["Hunspell"]).notes[0]
    assert "first word of each line" in read(FORMS["translations"]).notes[0]
    assert "Windows-1252" in finish(reading(lines().encode("cp1252"))).notes[0]


@pytest.mark.parametrize("text", ["ılık\niyilik\n", "ILIK\nİYİLİK\n", "Ilık\nİyilik\n"])
def test_turkish_keeps_its_two_is(text):
    lexicon = Lexicon.from_bytes(text.encode())
    assert set(lexicon) == {"ILIK", "İYİLİK"}
    assert "iyilik" in lexicon


def test_turkish_meanings_do_not_make_a_list_turkish():
    assert set(Lexicon.from_bytes("light\tışık\nmild\tılık\n".encode())) == {"LIGHT", "MILD"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no words"),
        (b"# only a comment\n", "holds no words"),
        (b"%PDF-1.7\nstream\n", "a PDF"),
        (b"PK\x03\x04words", "zip file"),
        (gzip.compress(b"tent\n"), "compressed"),
        (b"{\\rtf1 tent\\par}", "rich text"),
        (b"<!DOCTYPE html>\n<p>\ntent\n", "web page"),
        (random.Random(1).randbytes(5000), "not plain text"),
        (bytes(5000), "not plain text"),
        (b"It was a dark night.\nRain\nfell on the town, and on us.\n", "line 1 holds “It was"),
        (b"der Hund\ndie Katze\n", "“der Hund”: more than one word.*one word on each line"),
        (b"date,amount\n2024-01-02,5\n2024-01-03,7\n", "few lines that are words"),
        ((SAMPLES / "record-1.txt").read_bytes(), "saved game"),
        ("слово\nпалатка\nученик\nкомната\n".encode("cp1251"), "Save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_file_that_is_no_word_list_is_told_so(data, cause):
    with pytest.raises(ValueError, match=f"not a word list: .*{cause}"):
        Lexicon.from_bytes(data)


def test_the_limits():
    with pytest.raises(ValueError, match="20 MB at most"):
        next(reading(b"a" * (MAX_WORD_FILE + 1)))
    with pytest.raises(ValueError, match="more than 200 different letters"):
        read("\n".join(chr(0x4E00 + code) * 2 for code in range(300)))


@pytest.mark.parametrize("separator", ["\n", ", "])
def test_many_words_with_one_prefix_come_out_in_order_and_once(separator):
    words = ["PREFIX" + "".join(end) for end in product("ABCDEFGHIJKL", repeat=4)]
    shuffled = words + words[:3000] + words[:1] * 3000
    random.Random(1).shuffle(shuffled)
    file = read(separator.join(shuffled))
    assert (list(Lexicon(file.index)), file.repeats, file.skipped) == (words, 6000, {})


def test_an_endless_line_costs_only_itself():
    assert read("tent\n# " + "no, " * 9000 + "\nmesa\t" + "long " * 9000 + "\nstem").taken == 3


def test_the_frozen_pack_opens_and_is_written_the_same():
    data = (SAMPLES / "words-1.pack").read_bytes()
    assert list(Lexicon.unpack(data)) == ["CAFÉ", "EAST", "MESA", "STEM", "TENT"]
    assert Lexicon.from_words(Lexicon.unpack(data)).pack() == data


def test_a_pack_comes_back_from_its_pieces_unless_one_is_missing():
    packed = Lexicon.bundled().pack()
    pieces = list(index.pack_in_pieces(index.unpack(packed)))
    assert len(pieces) > 2
    assert index.pack(finish(index.unpacking(pieces))) == packed
    with pytest.raises(ValueError, match="cut short"):
        finish(index.unpacking(pieces[:-1]))


def test_a_mangled_file_gives_playable_words_or_says_it_is_no_list():
    dice, faults = random.Random(1), []
    extras = [text.encode() for text in '\n\r\t,;#/" 7\0ıİŉΐ\u0307\u2028'] + [b"\xff\xfe", b"\xc3"]
    for _ in range(2000):
        data = dice.choice(list(FORMS.values())).encode(dice.choice(["utf-8", "utf-8", "utf-16"]))
        try:
            lexicon = Lexicon.from_bytes(mangled(data, dice, extras))
        except ValueError as error:
            faults.append(str(error))
        else:
            assert all(word in lexicon and 2 <= len(word) <= 20 for word in lexicon)
    assert 20 < len(faults) < 1000
    assert all(fault.startswith("This is not a word list: it ") for fault in faults)
