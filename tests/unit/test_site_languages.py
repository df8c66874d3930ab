"""The build finds its languages in the data, and ships each apart."""

import json
import shutil
from gettext import GNUTranslations
from io import BytesIO

import pytest

from game import resources
from game.site import page_text
from game.site.archives import untar
from game.site.build import lay_out
from game.site.catalogues import compile_po
from game.site.contents import contents
from game.site.errors import BuildError
from game.site.word_lists import other_languages
from game.words.languages import languages

CATALOGUE = r"""
#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

#: index.html:1
msgid "New game"
msgstr "Nova ludo </script>"

msgid ""
"Say \"{word}\"\n"
"twice"
msgstr "Diru "
"“{word}” dufoje"

msgctxt "verb"
msgid "Pass"
msgstr "Pasi"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} movo"
msgstr[1] "{count} movoj"

#, python-brace-format, fuzzy
msgid "Doubtful"
msgstr "Duba"

msgid "Unfinished"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "For"

msgid "A word game for two about the squares that no word can reach."
msgstr "Vortludo"
"""


def test_a_catalogue_compiles_to_what_gettext_reads():
    read = GNUTranslations(BytesIO(compile_po(CATALOGUE.replace("\n", "\r\n"), "eo.po")))
    assert read.gettext('Say "{word}"\ntwice') == "Diru “{word}” dufoje"
    assert (read.pgettext("verb", "Pass"), read.gettext("Pass")) == ("Pasi", "Pass")
    forms = [read.ngettext("{count} move", "{count} moves", count) for count in (0, 2)]
    assert forms == ["{count} movo", "{count} movoj"]
    assert all(read.gettext(text) == text for text in ("Doubtful", "Unfinished", "Gone"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [('msgid "a"b"', "eo.po: .*line 1"), ('"stray"', "line 1"), ("", "needs the header")],
)
def test_a_broken_catalogue_is_named(text, cause):
    with pytest.raises(BuildError, match=cause):
        compile_po(text, "eo.po")


def test_the_pages_own_text_is_offered_for_translation():
    found = {message: file for file, _, message in page_text.messages()}
    assert found["New game"] == found["Letters"] == "index.html"
    assert found["The file {file} is missing (HTTP {status})."] == "web/boot.js"
    assert found["Ready to play offline"] == "web/offline.js"
    assert "Empty Squares" not in found


@pytest.fixture
def with_esperanto(tmp_path, monkeypatch):
    """The project's data, and one more language that is nothing but files."""
    for name in ("web", "wordlists"):
        shutil.copytree(resources.resource(name), tmp_path / name)
    for name in (
        "index.html",
        "pyscript.toml",
        "netlify.toml",
        "LICENSE",
        "THIRD-PARTY-NOTICES.md",
    ):
        shutil.copy(resources.resource(name), tmp_path)
    table = json.loads((tmp_path / "wordlists/languages.json").read_bytes())
    table["eo"] = {"name": "Esperanto", "keyboard": ["DLMOU"]}
    for name, text in {
        "wordlists/languages.json": json.dumps(table),
        "wordlists/eo/words.txt": "domo 10\nludo 20\n",
        "wordlists/eo/blocklist.txt": "",
        "wordlists/eo/child.txt": "domo\n",
        "wordlists/eo/wide.txt": "modulo\n",
        "wordlists/eo/NOTICE.md": "Words by Zamenhof",
        "locales/eo.po": CATALOGUE,
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    for junk in ("web/icons/.DS_Store", "web/icons/._icon.svg", "web/._boot.js", "locales/._eo.po"):
        (tmp_path / junk).write_bytes(b"\0\5\x16\7\xff")
    (tmp_path / "web/icons/Thumbs.db").write_bytes(b"\xff")
    monkeypatch.setattr(resources, "_ROOT", tmp_path)
    languages.cache_clear()
    yield
    languages.cache_clear()


@pytest.mark.usefixtures("with_esperanto")
def test_another_language_needs_only_its_files_and_stray_files_are_left_out():
    parts = contents(snapshot=False, languages=["eo"])
    assert {name for name in parts if name.startswith("list-")} == {
        "list-eo/words.tgz",
        "list-eo/wide.tgz",
    }
    assert any(
        name.endswith("/wordlists/eo/words.pack") for name in untar(parts["list-eo/words.tgz"])
    )
    site = lay_out(parts)
    assert rb'"New game": "Nova ludo \u003c/script>"' in site["index.html"]
    manifest = json.loads(site["manifest-eo.json"])
    assert (manifest["lang"], manifest["description"]) == ("eo", "Vortludo")
    assert b"Zamenhof" in site["notices.txt"]
    assert not [name for name in site if "/." in name or "Thumbs" in name]


def test_no_list_is_over_a_megabyte_to_download():
    parts = contents(snapshot=False)
    sizes = {code: len(parts[f"list-{code}/words.tgz"]) for code in other_languages()}
    assert sizes.keys() == languages().keys() - {"en"}
    assert max(sizes.values()) <= 1_000_000
