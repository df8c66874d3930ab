"""Word lists as people save them."""

import gzip
import json
import random
import unicodedata
from itertools import product
from pathlib import Path

import pytest

from game import Lexicon
from game.errors import Refused
from game.words import index
from game.words.importing.faults import Reason
from game.words.importing.layout import EVERY_COLUMN, Shape
from game.words.importing.sheets import finding_sheets, likeliest
from game.words.importing.text_file import ENCODINGS, MAX_WORD_FILE, TextFile, detected
from game.words.importing.word_file import Choices, reading
from game.work import finish
from tests.unit.played import SAMPLES, mangled

CASES = Path(__file__).parents[1] / "cases/word-files"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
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
    "one line in title case": ", ".join(WORDS[4:] + WORDS[:4]).title(),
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
    "a stray quote": lines("{},thing").replace(",thing", ',"thing', 1),
    "a meaning of several lines": lines('{},"a thing\n\nportable\ncanvas"'),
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
    "Hunspell with comments": "8\n\tThis is a licence, in prose\nice cream/M\n"
    + lines("{} po:noun"),
    "flags on a few lines": lines().replace("mesa", "mesa/E"),
    "Hunspell": "8\n" + lines("{}/SM po:noun"),
    "Hunspell with numbered flags": "8\n" + lines("{}/12,34"),
    "a heading over one column": "Words\n" + lines(),
    "a title and a heading over one column": "Year 3, autumn term\n\nVocabulary\n" + lines(),
    "a heading in the words' case": "mot\n" + "\n".join(sorted(WORDS)),
    "a heading with a colon": "Spellings:\n" + lines(),
    "meanings after a space": lines("{} a thing, or another"),
    "meanings after a space, with no article": lines("{} used for it").replace("tent u", "tent  u"),
    "meanings as sentences": lines("{} A thing that is. See below."),
    "translations after a space": lines("{} thing"),
    "numbered, with meanings after a space": lines("{1}. {0} to do it"),
    "meanings after a colon": lines("{}: a thing, or another"),
    "translations after capitals": lines("{} thing").title().replace("Thing", "thing"),
    "words set apart by two spaces": "{}  {}  {}  {}\n{}  {}  {}  {}".format(*WORDS),
    "articles and two spaces": lines("der  {}"),
    "a heading with unknown names": "word,phonetic,audio\n" + lines("{},thing,other"),
    "parts of speech": lines("{} n."),
    "articles": lines("la {}"),
    "elided articles": lines("l’{}").replace("l’tent", "une tent"),
    "articles and plurals": lines("der {}, -e"),
    "articles and translations": lines("el/la {};the thing"),
    "articles in a row": ", ".join(f"the {word}" for word in WORDS),
    "articles, and meanings after a space": lines("das {} the thing"),
    "footnote marks": lines()
    .replace("t\n", "t*\n")
    .replace("e\n", "e²†\n")
    .replace("a\n", "a[1]\n"),
    "symbol bullets": "".join(f"{m} {w}\n" for m, w in zip("▪➢✓☐→+>\uf0b7", WORDS, strict=True)),
    "bullets with no space": lines("•{}"),
    "dashes with no space": lines("-{}"),
    "Word's second bullet": lines("o\t{}"),
    "lettered": "".join(f"{mark}) {word}\n" for mark, word in zip("abcdefgh", WORDS, strict=True)),
    "numbered with tabs": lines("{1}.\t{0}"),
    "a task list": lines("- [ ] {}"),
    "bullets and meanings": lines("•\t{} – a thing, or another"),
    "labelled lines": "Set 1: {}, {}, {} and {}.\nHard ones: {}, {}, {} & {}".format(*WORDS),
    "labels and spaces": "Monday: {} {} {} {}\nFriday: {} {} {} {}".format(*WORDS),
    "labels and dashes": "Week 1 - {}, {}, {}, {}\nWeek 2 - {}, {}, {}, {}".format(*WORDS),
    "a label for each word": lines("Day {1}: {0}"),
    "labels over columns": "Week 1\tWeek 2\n" + ("{}\t{}\n" * 4).format(*WORDS),
    "labels before rows": "Week 1,{},{},{},{}\nWeek 2,{},{},{},{}".format(*WORDS),
    "spaces": " ".join(WORDS),
    "spaces, wrapped": "{} {} {}\n{} {} {}\n{} {}".format(*WORDS),
    "a sentence's commas": "{}, {}, {}, {}, {}, {}, {} and {}.".format(*WORDS),
    "a Cyrillic letter in a word": lines() + "t\u0435nt\n",
    "identifiers first": lines("w0{1},{0},7"),
    "a Markdown table": "| Word | Meaning |\n|---|---|\n" + lines("| {} | a thing |"),
    "a code fence": "```txt\n" + lines() + "```",
    "unbreakable spaces": lines("la\xa0{}"),
    "a title of one word": "Spring\nWord\n" + lines(),
    "a first row that lacks its number": lines("{0},thing,{1}").replace(",1", ",n/a"),
    "quoted articles and plurals": lines('"die {}, -n",thing'),
    "a raised letter": lines() + "Mᵉ",
    "a spreadsheet's # column": "#,Meaning,Word\n" + lines("{1},thing,{0}"),
    "titles over spaces": "Week 1\n{} {} {} {}\nWeek 2\n{} {} {} {}".format(*WORDS),
    "slashes": " / ".join(WORDS),
    "scores after a colon": lines("{}:50"),
    "a comma in one meaning": lines("{} - thing").replace("thing", "thing, item", 1),
    "numbered in two columns": ("1. {}\t5. {}\n" * 4).format(*WORDS),
    "single quotes": lines("'{}'"),
    "numbered with dashes": lines("{1}- {0}"),
    "numbered with hashes": lines("#{1} {0}"),
    "numbered in circles": "".join(f"{m} {w}\n" for m, w in zip("①②③④❺❻❼❽", WORDS, strict=True)),
    "numbered with emoji": lines("{1}\ufe0f\u20e3 {0}"),
    "lettered in capitals": "".join(f"{m}. {w}\n" for m, w in zip("ABCDEFGH", WORDS, strict=True)),
    "numbered in two columns with spaces": ("1. {}    5. {}\n" * 4).format(*WORDS),
    "dashes between the words": " - ".join(WORDS),
    "Arabic commas and marks of direction": "\u202b" + "، ".join(WORDS) + "\u202c",
    "ticks, stars and lettered footnotes": "{} ✓\n{}★\n{}[a]\n{}\n{}\n{}\n{}\n{}".format(*WORDS),
    "meanings after a long dash": lines("{}—heavy thing"),
    "meanings after a tight dash": lines("{}- heavy thing"),
    "meanings after a tight colon": lines("{}:heavy thing"),
    "meanings after two spaces": lines("{}  heavy thing").replace("heavy", "big heavy", 3),
    "other endings": "{}(ally)\n{}/a\n{}·e\n{}\n{}\n{}\n{}\n{}".format(*WORDS),
    "a worksheet's name and date": "Name: ______\nDate: ......\n" + lines(),
    "a heading of two words": "Date,Pupil,Target word\n" + lines("2024-01-02,Sam,{}"),
    "a part of speech as a heading": "Nouns\n" + lines(),
    "days over columns": "Monday\tFriday\n" + ("{}\t{}\n" * 4).format(*WORDS),
    "days before two words": ("Monday: {} {}\nFriday: {} {}\n" * 2).format(*WORDS),
    "labels before tabs": "Week 1\t{}\t{}\t{}\t{}\nWeek 2\t{}\t{}\t{}\t{}".format(*WORDS),
    "labels with no colon": "Week 1 {} {} {} {}\nWeek 2 {} {} {} {}".format(*WORDS),
    "labels and semicolons": "Easy: {}; {}; {}; {}\nHard: {}; {}; {}; {}".format(*WORDS),
    "JSON on one line, with escapes": json.dumps(WORDS),
    "a list in Python": repr(WORDS),
    "JSON records": json.dumps([{"id": 1, "sense": "thing", "word": word} for word in WORDS]),
    "JSON records with unknown names": json.dumps([{"fr": w, "en": ["thing"]} for w in WORDS]),
    "JSON records of one field": json.dumps([{"text": word} for word in WORDS]),
    "a JSON record on each line": "\n".join(json.dumps({"text": word}) for word in WORDS) + "\n",
    "JSON records by id": json.dumps({f"w{at}": {"word": w} for at, w in enumerate(WORDS)}),
    "JSON records by word": json.dumps({word: {"meaning": "thing"} for word in WORDS}),
    "JSON in a code fence": f"```json\n{json.dumps([{'word': w} for w in WORDS], indent=1)}\n```",
    "JSON after a comment": f"// Week 3\n{json.dumps([{'word': w} for w in WORDS], indent=1)}",
    "JSON pairs": json.dumps([[word, "thing"] for word in WORDS], indent=2),
    "a JSON dictionary": json.dumps(dict.fromkeys(WORDS, "thing")),
    "a JSON object of lists": json.dumps({"name": "Mine", "easy": WORDS[:3], "hard": WORDS[3:]}),
    "JSON lists deep down": json.dumps({"data": {"weeks": [{"topic": "Mine", "words": WORDS}]}}),
    "HTML with a second line": lines('"<div class=""big"">{}<br>heavy thing</div>"\tthing'),
    "HTML entities and sounds": lines("{}&nbsp;[sound:a.mp3]\tthing").replace("é", "&eacute;"),
    "emphasis in a Markdown table": "Word | Meaning\n---|---\n" + lines("**{}** | _thing_"),
    "emphasis before a meaning": lines("- __{}__ heavy thing") + "- __ice cream__ cold thing",
    "emphasis in a row": "**Week 1:** " + ", ".join(f"*{word}*" for word in WORDS),
    "a pupil before the word": "Pupil,Word\n" + lines("Sam,{}"),
    "a topic before the word, in lower case": "topic,word\n" + lines("things,{}"),
    "an unknown name before the word": "Owner,Word\n" + lines("Sam,{}"),
    "two languages": "Swahili,English\n" + lines("{},thing"),
    "unheaded columns of words": "Week,Words,,,\n" + ("1,{},{},{},{}\n" * 2).format(*WORDS),
    "an unheaded column of notes": "Week,Word,\n" + lines("1,{},learn this one well"),
    "the word's class": "Word,Word class\n" + lines("{},noun"),
    "a heading over German nouns": "Thema;Wort\n" + lines("Tiere;{}").title(),
    "a heading that goes on": "Pupil,Word to learn\n" + lines("Sam,{}"),
    "keywords": "Topic,Keyword\n" + lines("Pets,{}"),
    "Anki's note type and deck": "#deck column:2\n" + lines("Basic\tFrench\t{}\tthing"),
    "JSON with facts about its list": json.dumps({"meta": {"by": "me", "v": 1}, "all": WORDS}),
    "JSON with facts, and lists further down": json.dumps(
        {"meta": {"by": "me"}, "data": {"easy": WORDS[:3], "hard": WORDS[3:]}}
    ),
    "JSON records with a flag": json.dumps([{"new": len(w) > 4, "fr": w} for w in WORDS]),
    "a total under the ranks": lines("{1},{0},5") + "Total,,40",
    "Hunspell with a number after its count": "1708\t1\n" + lines("{}/12\t3"),
}


def case(name):
    return (CASES / name).read_bytes()


def read(text, **choices):
    data = text if isinstance(text, bytes) else text.encode()
    return finish(reading(likeliest(finish(finding_sheets([data]))).text, Choices(**choices)))


def words(file):
    return set(Lexicon(file.words))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "words" in EXPECTED[name]])
def test_a_case_gives_its_words(name):
    assert set(Lexicon.from_bytes(case(name))) == set(EXPECTED[name]["words"])


def test_the_first_of_two_languages_is_taken():
    assert words(read("Hebrew,English\nילד,boy\nבית,house")) == {"ילד", "בית"}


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
    file = finish(
        reading(detected([data[at:][:777] for at in range(0, len(data), 777)]), Choices())
    )
    assert set(Lexicon(file.words)) == CAPITALS
    assert [skipped.entries for skipped in file.skipped.values()] == [["it's"]]


def test_the_report_says_what_was_taken_and_skipped():
    text = "tent\nmesa\n\nice cream\nx-ray\nR2D2\na\nTent\nstem\n" + "z" * 21 + "\ncafé\nnaïve\n"
    file = finish(reading(TextFile([text.encode() + b"bad\xffbyte"]), Choices()))
    assert len(words(file)) == 5
    assert {reason: skipped.entries for reason, skipped in file.skipped.items()} == {
        Reason.PHRASE: ["ice cream"],
        Reason.JOINED: ["x-ray"],
        Reason.NOT_LETTERS: ["R2D2", "bad\ufffdbyte"],
        Reason.ONE_LETTER: ["a"],
        Reason.TOO_LONG: ["z" * 21],
    }


def test_total_is_a_word_unless_it_labels_a_row_of_numbers():
    for text in ("tent;5\nmesa;6\ntotal;7", "TENT;5\nTOTAL;5", "Tent\nTotal\nMesa"):
        assert "total" in Lexicon.from_bytes(text.encode())
    assert read("tent;5\nmesa;6\nTotal;11").skipped[Reason.HEADING].entries == ["Total;11"]


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_greek_letters_with_two_accents_fill_one_square(case):
    lexicon = Lexicon.from_bytes(case("καΐκι\nταΰγετος\n").encode())
    assert set(lexicon) == {"ΚΑΪΚΙ", "ΤΑΫΓΕΤΟΣ"}


def test_the_alphabet_keeps_a_letter_near_its_plain_one():
    assert Lexicon.from_words(["zœpo", "małe", "léß"]).alphabet == "AEÉLŁMOŒPẞZ"


@pytest.mark.parametrize("given", ["tent", None, ["tent"]])
def test_only_bytes_are_a_file(given):
    with pytest.raises(TypeError, match="bytes"):
        Lexicon.from_bytes(given)


def test_a_guess_is_reported():
    assert read(FORMS["clean"]).layout.shape is Shape.SINGLE
    assert read(FORMS["Hunspell"]).layout.shape is Shape.HUNSPELL
    assert read(FORMS["translations"]).choices.columns == {0}
    assert read(FORMS["wrapped"]).choices.columns == EVERY_COLUMN


@pytest.mark.parametrize(
    "text",
    ["word\ntent\nmesa\nstem", "Wort\nHaus\nBaum", "English\nFrench\nSpanish\nWelsh"],
)
def test_the_name_of_a_heading_is_a_word_among_its_like(text):
    assert words(read(text)) == set(text.upper().split())
    assert words(read(text, heading=True)) == set(text.upper().split()[1:])


def test_a_saved_list_reads_as_itself():
    lexicon = Lexicon.from_words(["word", "about", "badger", "lantern"])
    assert Lexicon.from_bytes("\n".join(lexicon).encode()).identity == lexicon.identity


def test_a_heading_can_be_taken_for_a_word():
    assert "WORD" in words(read(case("one-column-heading.csv"), heading=False))


def test_an_article_goes_however_few_entries_have_one():
    others = ["".join(letters) for letters in product("bdfg", "aeiu", "mnp")]
    file = read("\n".join(["a ladder", "la carte", "l'amour", "-ing", *others]))
    assert words(file) == {"LADDER", "CARTE", "AMOUR", *map(str.upper, others)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("woman/women\nacteur/trice\nkm/h\nbusy\nearly", "WOMAN WOMEN BUSY EARLY"),
        ("Word\nNew York\ntent\nmesa\nstem", "TENT MESA STEM"),
        ("E. coli\ntent\nmesa", "TENT MESA"),
        ("name: ______\ntent: ______", "NAME TENT"),
        ("Monday: lundi\nFriday: vendredi", "MONDAY FRIDAY"),
        ("Monday\tlundi\nFriday\tvendredi\nweek\tsemaine", "MONDAY FRIDAY WEEK"),
        ("Unit 1\tchat\tcat\nUnit 1\tchien\tdog", "CHAT CHIEN"),
        ("bread\nch\u0430ir\ngreen\nh\u043euse\nlight", "BREAD GREEN LIGHT"),
    ],
)
def test_a_lookalike_of_a_form_is_not_taken_for_it(text, expected):
    assert words(read(text)) == set(expected.split())


@pytest.mark.parametrize("title", ["Unit 3 vocabulary", "Week 1: Animals", "Lektion 4 - Tiere"])
@pytest.mark.parametrize("heading", ["", "German;English\n"])
@pytest.mark.parametrize("separator", ";,\t")
def test_a_numbered_title_does_not_mix_the_languages_of_a_table(title, heading, separator):
    text = f"{title}\n{heading}Hund;dog\nKatze;cat\nWeek 2: Farm\nKuh;cow\nPferd;horse"
    assert words(read(text.replace(";", separator))) == {"HUND", "KATZE", "KUH", "PFERD"}


def test_any_column_can_be_chosen():
    second = read(case("three-languages-columns.csv"), columns={1})
    assert words(second) == {"CAT", "HOUSE", "EAT", "RED", "GARDEN"}
    assert len(words(read(case("table-of-words.txt"), columns=EVERY_COLUMN))) == 9
    assert words(read(case("flashcards-with-articles.txt"), columns={3})) == {
        *("GARDEN", "LAMP", "WINDOW", "RUN", "FAST", "PAINT")
    }
    assert words(read("tent\nchat,cat\nmaison,house\n", columns={1})) == {"CAT", "HOUSE"}


def test_a_field_of_json_that_holds_lists_is_a_column():
    groups = [{"topic": "pets", "items": ["cat", "dog"]}, {"topic": "food", "items": ["jam"]}]
    assert words(read(json.dumps(groups), columns={1})) == {"CAT", "DOG", "JAM"}


def test_names_are_left_out_of_a_dictionary_only_in_a_preview():
    data = case("names-and-abbreviations.dic")
    assert read(data).skipped[Reason.NAME].entries == ["Lisbon", "UNESCO"]
    assert {"LISBON", "UNESCO"} <= words(read(data, drop_names=False))
    assert {"LISBON", "UNESCO"} <= set(Lexicon.from_bytes(data))


@pytest.mark.parametrize("text", ["February\nfriend\nguard", "4\nTür/P\nlaufen\ngroß\nmüde"])
def test_a_spelling_list_and_german_nouns_keep_their_capitals(text):
    assert Reason.NAME not in read(text).skipped
    assert read(text, drop_names=True).skipped[Reason.NAME].count == 1


def test_accents_can_be_dropped():
    file = read("école\nécolé\ncœur\nniño\nStraße", drop_accents=True)
    assert words(file) == {"ECOLE", "COEUR", "NIÑO", "STRASSE"}
    assert words(read("йод\nёлка", drop_accents=True)) == {"ЙОД", "ЕЛКА"}


def test_a_french_dictionary_loses_its_accents_only_in_a_preview():
    text = "\n".join(map("".join, product("bçdfg", "aéèê", "lmnrs", "aeiou")))
    assert Lexicon(read(text).words).alphabet.isascii()
    assert "É" in Lexicon.from_bytes(text.encode()).alphabet
    assert "É" in Lexicon(read("été\nfrère\nforêt\nçà").words).alphabet


def test_hebrew_has_no_final_forms_or_vowel_points():
    assert words(read("שָׁלוֹם\nמלון")) == {"שלומ", "מלונ"}


def test_a_list_in_two_scripts_keeps_both():
    assert len(words(read("tent\nmesa\nstem\nслово\nдом"))) == 5
    assert len(words(read("食べる\n飲む\nテレビ\n学校\nねこ\n先生\n電車"))) == 7


SPELLED = {
    "żaba ręka książka śnieg łódka źródło": ("cp1250", "iso8859-2"),
    "řeka čaj město dům žena léto šest": ("cp1250", "iso8859-2"),
    "erdő tűz kávé szőlő körte": ("cp1250",),
    "ılık ışık ağaç göz üzüm": ("cp1254",),
    "слово палатка ученик комната": ("cp1251", "koi8-r", "cp866", "iso8859-5"),
    "θάλασσα σπίτι νερό ήλιος παιδί": ("cp1253", "iso8859-7"),
    "ילד בית מורה תלמיד אהבה משפחה": ("cp1255",),
    "كتاب مدرسة قلم بيت ولد": ("cp1256",),
    "ąžuolas upė širdis sūris kęsti": ("cp1257",),
    "école forêt garçon cœur déjà": ("cp1252", "mac-roman", "iso8859-15"),
    "Tür schön Mädchen groß": ("cp1252", "cp850", "mac-roman"),
    "Bär Straße König": ("cp1252", "cp850"),
    "niño árbol canción": ("cp1252", "cp850"),
    "þjóð fjörður ást sæll": ("cp1252",),
    "blåbær søster køkken": ("cp1252",),
}


@pytest.mark.parametrize(("text", "page"), [(t, p) for t, pages in SPELLED.items() for p in pages])
def test_an_old_code_page_is_told_from_its_letters(text, page):
    assert words(read(text.replace(" ", "\n").encode(page))) == words(read(text.replace(" ", "\n")))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_encoding_can_be_chosen(encoding):
    assert words(finish(reading(TextFile(["tent".encode(encoding)], encoding), Choices()))) == {
        "TENT"
    }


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
        (case("json-records-words.json")[:-20], "JSON that is damaged"),
        (b"PK\x03\x04words", "zip file"),
        (gzip.compress(case("json-records-words.json"), mtime=0), "not plain text"),
        (b"{\\rtf1 tent\\par}", "not plain text"),
        (b"<!DOCTYPE html>\n<p>\ntent\n", "web page"),
        (random.Random(1).randbytes(5000), "not plain text"),
        (b"BM" + random.Random(1).randbytes(5000), "not plain text"),
        (bytes(5000), "not plain text"),
        (b"It was a dark night.\nRain\nfell on the town, and on us.\n", "“It was"),
        (b"ice cream\nhot dog\n", "“ice cream”: more than one word.*one word on each line"),
        (b"We went to the sea and the sun shone on the sand all day.", "few lines"),
        (b"The cat sat on a mat.\nIt was a good mat.\nDogs like mats too.\n", "few lines"),
        (b"import os\nfor x in range(3):\n    print(x, 1)\nx = {1: 2}\n", "few lines"),
        *[(case(name), why["refused"]) for name, why in EXPECTED.items() if "refused" in why],
        (b"date,amount\n2024-01-02,5\n2024-01-03,7\n", "few lines that are words"),
        ((SAMPLES / "record-1.txt").read_bytes(), "saved game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_file_that_is_no_word_list_is_told_so(data, cause):
    with pytest.raises(ValueError, match=f"not a word list: .*{cause}"):
        Lexicon.from_bytes(data)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("first", ["BMX", "OTTO", "MZUNGU", "dex", "Dex", "Qoif", "qoif"])
def test_a_first_word_that_starts_like_a_picture_or_a_program_is_a_word(first, encoding):
    words = Lexicon.from_bytes(f"{first}\nTENT\nNEST\n".encode(encoding))
    assert set(words) == {first.upper(), "TENT", "NEST"}


def test_the_limits():
    with pytest.raises(ValueError, match="20 MB at most"):
        Lexicon.from_bytes(b"a" * (MAX_WORD_FILE + 1))
    with pytest.raises(ValueError, match="more than 200 different letters"):
        read("\n".join(chr(0x4E00 + code) * 2 for code in range(300)))


@pytest.mark.parametrize("separator", ["\n", ", ", " "])
def test_many_words_with_one_prefix_come_out_in_order_and_once(separator):
    words = ["PREFIX" + "".join(end) for end in product("ABCDEFGHIJKL", repeat=4)]
    shuffled = words + words[:3000] + words[:1] * 3000
    random.Random(1).shuffle(shuffled)
    file = read(separator.join(shuffled))
    assert (list(Lexicon(file.words)), file.skipped) == (words, {})


def test_an_endless_line_costs_only_itself():
    assert words(read("tent\n# " + "no, " * 9000 + "\nmesa\t" + "long " * 9000 + "\nstem")) == {
        "TENT",
        "MESA",
        "STEM",
    }


def test_a_pack_comes_back_from_its_pieces_unless_one_is_missing():
    packed = Lexicon.bundled().pack()
    pieces = list(index.pack_in_pieces(finish(index.unpacking([packed]))))
    assert len(pieces) > 2
    assert index.pack(finish(index.unpacking(pieces))) == packed
    with pytest.raises(ValueError, match="cut short"):
        finish(index.unpacking(pieces[:-1]))


def test_a_mangled_file_gives_playable_words_or_says_it_is_no_list():
    dice, faults = random.Random(1), []
    extras = [text.encode() for text in '\n\r\t,;#/" 7\0ıİŉΐ\u0307\u2028'] + [b"\xff\xfe", b"\xc3"]
    for _ in range(600):
        data = dice.choice(list(FORMS.values())).encode(dice.choice(["utf-8", "utf-8", "utf-16"]))
        try:
            lexicon = Lexicon.from_bytes(mangled(data, dice, extras))
        except Refused as error:
            faults.append(str(error))
        else:
            assert all(word in lexicon and 2 <= len(word) <= 20 for word in lexicon)
    assert 10 < len(faults) < 400
    assert all(cause in "".join(faults) for cause in ("few lines", "not plain text"))
