"""Adding, previewing, looking through and deleting word lists."""

import pytest

from game import Lexicon
from game.screens.routes import ToDialog
from game.screens.word_lists.lists import WordLists
from game.storage.lists.catalogue import catalogue
from tests.unit.filling import Filling
from tests.unit.harness import Page, run
from tests.unit.office_files import workbook
from tests.unit.test_word_file import case


def word_lists(page=None, saved=None):
    async def download(name, extension, parts):
        saved[f"{name}.{extension}"] = "".join(parts)

    page = page or Page()
    return Filling(page, lambda: WordLists(page.session, page.navigator.go, download))


def add_list(page, words, name="Week 3"):
    dialog = word_lists(page)
    dialog.give("\n".join(words).encode(), f"{name}.txt")
    dialog.press("Keep this list")
    return dialog


def kept(dialog):
    session = dialog.page.session
    return set(run(session.lists.lexicon(session.settings.word_list)))


def test_nothing_is_kept_until_the_preview_is_accepted():
    dialog = word_lists()
    dialog.give(b"# mine\ntent\nmesa\nTent\nice cream\n", "Week 3.txt")
    assert dialog.text.splitlines() == [
        *("2 taken, 1 skipped", "MESA TENT", "6 letters: A E M N S T"),
        *("1 repeat was left out.", "1 comment was left out.", "line 5: ice cream"),
    ]
    assert "1 skipped: more than one word" in dialog.labels()
    dialog.press("Cancel")
    assert catalogue(dialog.page.storage) == []
    dialog.give(b"tent\nmesa\n", "Week 3.txt")
    dialog.set("Name", " Week \u202e4 ")
    dialog.press("Keep this list", "Play with this list")
    assert [entry.name for entry in catalogue(dialog.page.storage)] == ["Week 4"]
    assert (dialog.form.closed, dialog.page.dialogs) == (True, [ToDialog.NEW_GAME])


def test_what_is_cut_from_an_entry_is_shown():
    dialog = word_lists()
    dialog.give(b"tent\nmesa - a hill\nstem\n")
    assert dialog["1 entry cut to its word"].items[0].text == "line 2: mesa - a hill"


def test_the_same_words_under_a_new_name_leave_the_old_list_as_it_is():
    page = Page()
    add_list(page, ["tent", "mesa"])
    assert add_list(page, ["MESA", "TENT"], "Other").form.status == (
        "You have these words already, as Week 3."
    )
    assert [entry.name for entry in catalogue(page.storage)] == ["Week 3"]


def test_each_column_says_what_it_leaves_out():
    dialog = word_lists()
    dialog.give(case("table-of-words.txt"))
    assert list(dialog["Column"].options.values())[1] == (
        *("Column 2", "breeze · engine · hammer", "leaves out 6 entries"),
    )
    assert "6 entries in other columns were left out." in dialog.text
    dialog.set("Column", "All columns")
    assert "other columns" not in dialog.text
    dialog.press("Keep this list")
    assert len(kept(dialog)) == 9


def test_names_accents_and_the_encoding_are_choices():
    dialog = word_lists()
    dialog.give(case("names-and-abbreviations.dic"))
    assert dialog["Leave out names"].value
    assert "line 2: Lisbon\nline 3: UNESCO" in dialog.text
    dialog.set("Leave out names", False)
    assert "LISBON" in dialog.text
    dialog.press("Cancel")
    dialog.give("koń\ndom".encode("cp1250"))
    dialog.set("Encoding, if the letters look wrong", "Windows-1250")
    dialog.set("Drop accents", True)
    dialog.press("Keep this list")
    assert kept(dialog) == {"KON", "DOM"}


def test_a_choice_that_gives_no_words_keeps_nothing_and_can_be_changed_back():
    dialog = word_lists()
    dialog.give(b"tent\ta shelter of cloth\nmesa\ta hill with a flat top\n")
    dialog.set("Column", "Column 2")
    dialog.press("Keep this list")
    assert dialog.form.problem
    assert "few lines that are words" in dialog.form.status
    assert ("taken" in dialog.text, catalogue(dialog.page.storage)) == (False, [])
    dialog.set("Column", "Column 1")
    dialog.press("Keep this list")
    assert kept(dialog) == {"TENT", "MESA"}


def test_keep_waits_for_the_choice_that_was_just_made():
    dialog = word_lists()
    dialog.give("école\nété".encode())
    dialog.form.change(dialog["Drop accents"].change, True)
    dialog.press("Keep this list")
    assert kept(dialog) == {"ECOLE", "ETE"}


def test_other_sheets_are_counted_and_can_be_taken():
    dialog = word_lists()
    heading = ["Word", "Meaning"]
    sheets = {"May": [heading, ["tent", "a shelter"]], "June": [heading, ["mesa", "a hill"]]}
    dialog.give(workbook(sheets), "year.xlsx")
    assert "2 rows on other sheets were left out." in dialog.text
    dialog.set("Sheet", "All sheets")
    dialog.press("Keep this list")
    assert kept(dialog) == {"TENT", "MESA"}


@pytest.mark.parametrize(("size", "cause"), [(None, "a PDF"), (2**30, "20 MB at most")])
def test_a_refused_file_leaves_the_lists_in_view(size, cause):
    dialog = word_lists()
    dialog.give(b"%PDF-1.7", size=size)
    assert cause in dialog.form.status
    assert "Add a file" in dialog.labels()


def test_typed_words_survive_a_cancelled_preview():
    dialog = word_lists()
    dialog.press("Type or paste words instead")
    dialog.set("Words", "because friend people")
    dialog.press("Back", "Type or paste words instead")
    dialog.press("Add these words", "Cancel", "Add these words", "Keep this list")
    assert dialog.form.status == "Added, with 3 words."
    dialog.press("Type or paste words instead")
    assert dialog["Words"].value == ""


def test_any_kept_list_can_be_played_from_its_page():
    page = Page()
    add_list(page, ["tent", "mesa"])
    dialog = add_list(page, ["stem", "nest"], "Week 4")
    dialog.press("Week 3", "Play with this list")
    assert (kept(dialog), page.dialogs) == ({"TENT", "MESA"}, [ToDialog.NEW_GAME])


def test_a_kept_list_is_looked_through_saved_and_deleted():
    words = sorted(word for word in Lexicon.bundled() if word.startswith("QU"))[:450]
    page, saved, seen = Page(), {}, []
    add_list(page, words)
    dialog = word_lists(page, saved)
    dialog.press("Week 3")
    for _ in range(2):
        seen += dialog.text.split()[2:]
        dialog.press("More words")
    assert seen + dialog.text.split()[2:] == words
    assert "More words" not in dialog.labels()
    dialog.set("Find a word", "quack")
    assert dialog.text.split()[2:] == [word for word in words if word.startswith("QUACK")]
    dialog.press("Save as file", "Back", "Delete Week 3")
    assert sorted(saved["Week 3.txt"].split()) == words
    assert catalogue(page.storage)
    dialog.agree()
    assert (catalogue(page.storage), page.session.settings.word_list) == ([], "")
