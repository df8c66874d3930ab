"""Adding, previewing, looking through and deleting word lists."""

import pytest

from game import Board, Game, Lexicon, Rules
from game.screens.forms import Drawing
from game.screens.routes import ToDialog
from game.screens.stage.from_scene import has_meanings
from game.screens.stage.words_in_view import words_in_view
from game.screens.word_lists.lists import LiveGame, WordLists
from game.storage.lists import typed_words
from game.storage.lists.catalogue import catalogue, deleted_name
from game.table.table import Table
from tests.unit.filling import Filling
from tests.unit.harness import Page, run
from tests.unit.office_files import workbook
from tests.unit.played import SAMPLES
from tests.unit.test_word_file import case


def word_lists(page=None, saved=None):
    async def download(name, extension, parts):
        saved[f"{name}.{extension}"] = "".join(parts)

    page = page or Page()
    session = page.session
    game = LiveGame(lambda: session.table.game.has_its_words, session.keep_list)
    stores = session.storage, session.lists, session.settings_store
    return Filling(page, lambda: WordLists(*stores, game, page.navigator.go, download))


def buttons(dialog, key="words"):
    (drawing,) = [item for item in dialog.items(Drawing) if item.key == key]
    return {word: taken for row in drawing.value for word, taken in row.words.items()}


def tap(dialog, *words):
    for word in words:
        drawing = next(one for one in dialog.items(Drawing) if word in buttons(dialog, one.key))
        dialog.change(drawing.change, word)


def preview(data, name="words.txt"):
    dialog = word_lists()
    dialog.give(data, name)
    return dialog


def keep(dialog):
    dialog.press("Keep this list")
    return kept(dialog)


def names(page):
    return [entry.name for entry in catalogue(page.storage)]


def play_with(page, words):
    game = Game(Board.blank(4, 4), Lexicon.from_words(words), Rules()).play("write A1 T")
    page.session.sit(Table(game))
    return game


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
        *("2 taken, 1 skipped", "Tap a word to leave it out, or to take it."),
        "1 skipped: more than one word",
    ]
    assert buttons(dialog) == {"MESA": True, "TENT": True}
    dialog.press("Cancel")
    assert catalogue(dialog.page.storage) == []
    dialog.give(b"tent\nmesa\n", "Week 3.txt")
    dialog.set("Name", " Week \u202e4 ")
    dialog.press("Keep this list", "Play with this list")
    assert [entry.name for entry in catalogue(dialog.page.storage)] == ["Week 4"]
    assert (dialog.form.closed, dialog.page.dialogs) == (True, [ToDialog.NEW_GAME])


def test_a_tap_leaves_a_word_out_or_takes_one_from_a_skipped_or_cut_entry():
    dialog = preview(b"tent\nmesa - a hill\nstem\nnest\nice cream\n")
    assert buttons(dialog, "PHRASE-entries") == {"ICECREAM": False, "ICE": False, "CREAM": False}
    tap(dialog, "STEM", "NEST", "NEST", "CREAM", "HILL")
    assert buttons(dialog) == {"MESA": True, "NEST": True, "STEM": False, "TENT": True}
    assert "5 taken" in dialog.text
    assert buttons(dialog, "added-words") == {"CREAM": True, "HILL": True}
    assert keep(dialog) == {"TENT", "MESA", "NEST", "CREAM", "HILL"}


def test_taps_outlast_other_choices():
    dialog = preview("école\nété\nforêt\ncafé noir".encode())
    tap(dialog, "ÉTÉ", "CAFÉ")
    dialog.set("Drop accents", True)
    assert keep(dialog) == {"ECOLE", "FORET", "CAFE"}


def test_a_file_that_seems_to_be_no_list_says_so_and_can_still_give_words():
    dialog = preview(b"The cat sat on a mat.\nIt was a good mat.\n")
    assert "This is not a word list" in dialog.text
    dialog.press("Keep this list")
    assert (dialog.form.problem, names(dialog.page)) == (True, [])
    tap(dialog, "CAT", "GOOD")
    assert keep(dialog) == {"CAT", "GOOD"}


def test_separable_verbs_are_joined_by_a_tap():
    expected = {"AUFSTEHEN", "EINKAUFEN", "MITBRINGEN", "GARTEN", "LAMPE", "LAUFEN"}
    dialog = preview(case("separable-verbs.txt"))
    tap(dialog, "AUFSTEHEN", "EINKAUFEN", "MITBRINGEN")
    assert keep(dialog) == expected


def test_more_skipped_entries_come_into_view():
    dialog = preview("\n".join(f"{letter}-ray\ntent" for letter in "bcdfgh").encode())
    assert "HRAY" not in buttons(dialog, "JOINED-entries")
    dialog.press("Show more")
    assert "HRAY" in buttons(dialog, "JOINED-entries")


def test_a_word_of_a_long_list_is_found_or_added_by_typing():
    words = sorted(Lexicon.bundled())[:15000]
    dialog = preview("\n".join(words).encode())
    dialog.press("Edit text")
    assert "too long to edit" in dialog.form.status
    for word in (words[9000], "ZZYZX"):
        dialog.set("Find or add a word", word.lower())
        tap(dialog, word)
    assert keep(dialog) == {word for word in words if 2 <= len(word) <= 20} ^ {words[9000], "ZZYZX"}


def test_the_text_of_a_file_is_edited_and_the_choices_stay():
    dialog = preview(case("three-languages-columns.csv"), "French.csv")
    dialog.set("English", True)
    tap(dialog, "RED")
    dialog.press("Edit text")
    dialog.set("Words", dialog["Words"].value.replace("chat,cat", "chien,dog"))
    dialog.press("Add these words")
    assert {"CHIEN", "DOG", "ROUGE", "HOUSE"} <= keep(dialog)
    assert {"CHAT", "CAT", "RED", "NOUN"}.isdisjoint(kept(dialog))
    assert names(dialog.page) == ["French"]


def test_editing_a_file_asks_before_it_replaces_typed_words():
    dialog = word_lists()
    dialog.press("Type or paste words instead")
    dialog.set("Words", "because")
    dialog.press("Back")
    dialog.give(b"tent\nmesa")
    dialog.press("Edit text")
    assert typed_words.read(dialog.page.storage).text == "because"
    dialog.agree()
    assert dialog["Words"].value == "tent\nmesa"


def test_an_edited_list_takes_the_place_of_the_old_one_unless_a_game_needs_that():
    page = Page()
    dialog = add_list(page, ["tent", "mesa", "stem", "word"])
    dialog.press("Week 3", "See and edit the words")
    tap(dialog, "STEM")
    assert (keep(dialog), names(page)) == ({"TENT", "MESA", "WORD"}, ["Week 3"])
    play_with(page, ["tent", "mesa", "word"])
    dialog.press("Week 3", "See and edit the words", "Edit text")
    dialog.set("Words", dialog["Words"].value + "nest")
    dialog.press("Add these words")
    assert keep(dialog) == {"TENT", "MESA", "WORD", "NEST"}
    assert names(page) == ["Week 3 (earlier)", "Week 3"]
    assert "The earlier list stays" in dialog.form.status
    dialog.press("Week 3", "See and edit the words")
    dialog.set("Name", "Week 4")
    dialog.press("Keep this list")
    assert names(page) == ["Week 3 (earlier)", "Week 4"]


def test_deleting_warns_of_a_game_that_needs_the_list_and_the_game_still_names_it():
    dialog = add_list(page := Page(), ["tent", "mesa"])
    play_with(page, ["tent", "mesa"])
    dialog.press("Delete Week 3")
    assert dialog.form.question.detail.startswith("Its games and puzzles need it.")
    dialog.agree()
    page.reload()
    assert "“Week 3”" in page.session.list_name(page.table.game.setup)
    assert "“Week 3”, which was deleted" in page.session.notices.banners["word list"]


def test_the_samples_of_typed_words_and_of_deleted_names_open():
    storage = Page().storage
    for name in ("typed-words", "deleted-lists"):
        storage.set(f"empty-squares:{name}", (SAMPLES / f"{name}-1.json").read_text())
    assert typed_words.read(storage) == ("because\nfriend", {})
    storage.set("empty-squares:typed-words", (SAMPLES / "typed-words-2.json").read_text())
    edit = ("Week 3", "2-0123abcd", {"FRIEND": False})
    assert typed_words.read(storage) == ("because\nfriend", {"typed": edit})
    assert deleted_name(storage, "2-0123abcd") == "Week 3"


def test_hebrew_has_its_final_forms_off_the_board():
    page, saved = Page(), {}
    add_list(page, case("hebrew.txt").decode().split())
    dialog = word_lists(page, saved)
    dialog.press("Week 3", "Save as file")
    assert "שלום" in saved["Week 3.txt"]
    game = Game(Board.blank(4, 4), Lexicon.from_bytes(case("hebrew.txt")), Rules())
    assert "שלום" in words_in_view(game)
    assert not has_meanings(game.lexicon)
    with pytest.raises(ValueError, match="שלום is already"):
        game.play("allow שלומ")
    assert set(saved["Week 3.txt"].split()) == set(case("hebrew.txt").decode().split())


def test_the_same_words_under_a_new_name_leave_the_old_list_as_it_is():
    page = Page()
    add_list(page, ["tent", "mesa"])
    assert add_list(page, ["MESA", "TENT"], "Other").form.status == (
        "You have these words already, as Week 3."
    )
    assert [entry.name for entry in catalogue(page.storage)] == ["Week 3"]


def test_each_column_says_what_it_holds_and_several_can_be_taken():
    dialog = preview(case("table-of-words.txt"))
    assert dialog["Column 2"].note == "3 entries: breeze · engine · hammer"
    assert not dialog["Column 2"].value
    dialog.set("Column 2", True)
    dialog.set("Column 3", True)
    assert len(keep(dialog)) == 9


def test_two_columns_of_one_language_are_taken_together():
    dialog = preview(case("side-by-side-lessons.xlsx"))
    dialog.set("Deutsch (4)", True)
    assert keep(dialog) == {"BIRNE", "HONIG", "SUPPE", "TIGER", "PFERD", "SCHAF"}


def test_the_other_language_of_a_table_can_be_taken_instead():
    dialog = preview(case("two-languages-mixed.csv"))
    dialog.set("francais", False)
    dialog.set("allemand", True)
    assert keep(dialog) == {"HUND", "HAUS", "APFEL", "BUCH", "BLUME"}


def test_a_table_that_was_taken_for_a_labelled_list_still_offers_its_columns():
    dialog = preview(b"Unit 3 vocabulary\nHund dog\nKatze cat\nMaus mouse")
    dialog.set("Column 2", False)
    assert keep(dialog) == {"HUND", "KATZE", "MAUS"}


def test_names_accents_and_the_encoding_are_choices():
    dialog = word_lists()
    dialog.give(case("names-and-abbreviations.dic"))
    assert dialog["Leave out names"].value
    assert buttons(dialog, "NAME-entries") == {"LISBON": False, "UNESCO": False}
    dialog.set("Leave out names", False)
    assert buttons(dialog)["LISBON"]
    dialog.press("Cancel")
    dialog.give("koń\ndom".encode("cp1250"))
    dialog.set("The encoding is a guess. Wrong letters? Try another", "Windows-1250")
    dialog.set("Drop accents", True)
    dialog.press("Keep this list")
    assert kept(dialog) == {"KON", "DOM"}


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


def test_typed_words_survive_the_page_and_a_cancelled_preview():
    dialog = word_lists()
    dialog.press("Type or paste words instead")
    dialog.set("Words", "because friend people")
    dialog.page.reload()
    dialog = word_lists(dialog.page)
    dialog.press("Go on with the typed words")
    dialog.press("Add these words", "Cancel", "Add these words", "Keep this list")
    assert dialog.form.status == "Added, with 3 words."
    dialog.press("Type or paste words instead")
    assert dialog["Words"].value == ""


def test_edited_text_counts_after_back():
    dialog = preview(b"tent\nmesa\n")
    dialog.press("Edit text")
    dialog.set("Words", "tent\nmesa\nstem")
    dialog.press("Back")
    assert "STEM" in buttons(dialog)
    assert keep(dialog) == {"TENT", "MESA", "STEM"}


def test_taps_and_the_name_outlast_the_browsers_back_and_the_page():
    dialog = preview(b"tent\nmesa\nx-ray")
    tap(dialog, "TENT", "XRAY")
    dialog.set("Name", "Week 9")
    dialog.form.back()
    assert "corrections are kept" in dialog.form.status
    dialog.page.reload()
    dialog = word_lists(dialog.page)
    dialog.give(b"tent\nnest", "words.txt")
    assert buttons(dialog) == {"NEST": True, "TENT": True}
    dialog.press("Cancel")
    dialog.give(b"tent\nmesa\nx-ray", "words.txt")
    assert (keep(dialog), names(dialog.page)) == ({"MESA", "XRAY"}, ["Week 9"])


@pytest.mark.parametrize(
    "way", [("Go on with the typed words", "Add these words"), ("Week 3", "See and edit the words")]
)
def test_an_edit_of_a_kept_list_comes_back_as_that_edit(way):
    page = Page()
    dialog = add_list(page, ["tent", "mesa", "stem"])
    dialog.press("Week 3", "See and edit the words")
    tap(dialog, "STEM")
    dialog.press("Edit text")
    dialog.set("Words", dialog["Words"].value + "nest")
    page.reload()
    dialog = word_lists(page)
    dialog.press(*way)
    assert (keep(dialog), names(page)) == ({"TENT", "MESA", "NEST"}, ["Week 3"])
    assert typed_words.read(page.storage) == ("", {})


def test_the_text_of_a_cancelled_edit_replaces_no_list():
    dialog = add_list(page := Page(), ["tent", "mesa"])
    dialog.press("Week 3", "See and edit the words", "Edit text", "Add these words")
    assert "This takes the place of Week 3." in dialog.text
    dialog.press("Cancel", "Go on with the typed words")
    dialog.set("Words", "stem\nnest")
    dialog.press("Add these words", "Keep this list")
    assert names(page) == ["Week 3", "My words"]


def test_a_skipped_entry_joins_only_the_words_before_its_meaning():
    dialog = preview("tent\n1. star-fish – has five arms\nan ice cream: cold\nmesa".encode())
    assert next(iter(buttons(dialog, "JOINED-entries"))) == "STARFISH"
    tap(dialog, "STARFISH")
    assert keep(dialog) == {"TENT", "MESA", "STARFISH"}


def test_the_fields_of_json_records_are_columns_in_a_file_or_pasted():
    text = '[{"fr": "chat", "en": "cat"}, {"fr": "chien", "en": "dog"}]'
    pasted = word_lists()
    pasted.press("Type or paste words instead")
    pasted.set("Words", text)
    pasted.press("Add these words")
    for dialog in (preview(text.encode()), pasted):
        dialog.set("en", True)
        dialog.set("fr", False)
        assert keep(dialog) == {"CAT", "DOG"}


def test_cancelling_a_preview_forgets_its_taps():
    dialog = word_lists()
    dialog.press("Type or paste words instead")
    dialog.set("Words", "tent\nmesa\nx-ray")
    dialog.press("Add these words")
    tap(dialog, "TENT", "XRAY")
    dialog.press("Cancel", "Add these words")
    assert keep(dialog) == {"TENT", "MESA"}


def test_any_kept_list_can_be_played_from_its_page():
    page = Page()
    add_list(page, ["tent", "mesa"])
    dialog = add_list(page, ["stem", "nest"], "Week 4")
    dialog.press("Week 3", "Play with this list")
    assert (kept(dialog), page.dialogs) == ({"TENT", "MESA"}, [ToDialog.NEW_GAME])


def test_a_kept_list_is_saved_and_deleted():
    words = sorted(word for word in Lexicon.bundled() if word.startswith("QU"))[:450]
    page, saved = Page(), {}
    add_list(page, words)
    dialog = word_lists(page, saved)
    dialog.press("Week 3", "Save as file", "Back", "Delete Week 3")
    assert sorted(saved["Week 3.txt"].split()) == words
    dialog.agree()
    assert (catalogue(page.storage), page.session.settings.word_list) == ([], "")
