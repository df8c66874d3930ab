"""Words in mind are kept with the game, on this device alone."""

import pytest

from game.rules.board import Square
from game.rules.proof import Proof
from game.storage.games.adding import adding
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.stores import Damaged, MemoryStorage
from game.table.notes import Note
from game.work import finish
from tests.unit.harness import Page
from tests.unit.test_backup import carry

TENT = Proof("TENT", Square.parse("B2"), "across")
NOTE = Note(0, 0, Square.parse("C2"), TENT)


def noted():
    page = Page()
    page.table.play("write C2 E", in_mind=TENT)
    page.wait()
    return page


def test_a_note_survives_a_reload_and_reaches_another_tab():
    page = noted()
    other = Page(storage=page.storage)
    page.reload()
    assert page.table.notes == other.table.notes == (NOTE,)
    page.table.play("write D2 N", in_mind=TENT)
    assert other.table.overtaken()
    assert other.table.words_in_mind == [NOTE, Note(1, 1, Square.parse("D2"), TENT)]


def test_a_backup_carries_notes():
    page, target = noted(), MemoryStorage()
    carry(page.storage, target)
    assert Library(target).read(page.table.key).notes == ("0 0 C2 TENT B2 across",)


def test_a_note_counts_only_while_its_letter_stands():
    page = noted()
    page.press("Undo")
    page.reload()
    assert page.table.words_in_mind == []
    page.press("Redo")
    assert page.table.words_in_mind == [NOTE]
    page.press("Undo")
    page.write("C2 A")
    assert page.table.words_in_mind == []


@pytest.mark.parametrize("noted_first", [True, False])
@pytest.mark.parametrize("more", [True, False])
def test_a_file_without_notes_and_a_backup_with_them_meet_in_any_order(noted_first, more):
    table, library = noted().table, Library(MemoryStorage())
    first = Saved.of(table, 0)
    if more:
        table.play("write D2 N")
    second = Saved.of(table, 0)
    library.put(table.key, first if noted_first else first._replace(notes=()))
    new = second._replace(notes=()) if noted_first else second
    finish(adding(library, table.key, new, [table.key]))
    assert library.read(table.key).notes == ("0 0 C2 TENT B2 across",)


@pytest.mark.parametrize("note", ["", "2 0 C2 TENT B2 across", "0 0 A1 TENT B2 across", "0 0 C2 x"])
def test_a_note_that_makes_no_sense_is_damage(note):
    table = noted().table
    with pytest.raises(Damaged):
        finish(Saved.of(table, 0)._replace(notes=(note,)).checking(table.key))
