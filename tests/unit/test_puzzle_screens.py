"""Practice and daily puzzles, and their dialogs, played as on the page."""

import json
import re
import zlib
from datetime import date, datetime

import pytest

from game import Board, Lexicon
from game.rules.board import Square
from game.rules.presets import SHORT
from game.screens.puzzles.calendar import Calendar
from game.screens.puzzles.form import Puzzles
from game.screens.routes import ToDay, ToDialog, ToPractice, ToScreen
from game.screens.shell.load_screen import reopened
from game.screens.stage.sheet import look_of
from game.storage.daily import DAY, Diary
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage
from game.study.puzzles import Puzzle
from tests.unit.filling import Filling
from tests.unit.harness import DATES, Page, run
from tests.unit.test_daily import KEY, MONDAY, holding, sample

# A1 takes STOP, STOPPED and the wide word STOPOFFS, A3 is empty, and A5 takes only one word.
ROWS = ".TOP....", "........", ".QXZ....", "........", ".HY.H...", *["........"] * 3
BEST = {"A1": "STOPPED", "A3": "#", "A5": "RHYTHMIC"}


@pytest.fixture(autouse=True)
def set_time(monkeypatch):
    def set_to(moment):
        now = datetime.fromisoformat(f"2027-03-{moment}+00:00")
        monkeypatch.setattr("game.screens.puzzles.dates.now", lambda: now)

    set_to("01T12:00")
    return set_to


def opened(route, page=None):
    page = page or Page()
    page.go(route)
    return page, page.navigator.screen.puzzle


def stored_day(rows=ROWS, best=BEST, code="en"):
    """Monday's puzzle, on a board that no maker would set."""
    page, squares = Page(), {Square.parse(name): word for name, word in best.items()}
    page.session.settings_store.keep(Settings(word_language=code))
    noon = datetime.fromisoformat("2027-03-01T12:00+00:00")
    Diary(page.storage, code).keep(MONDAY, Puzzle(Board(tuple(rows)), SHORT.rules, squares), noon)
    return opened(ToScreen.DAILY, page)[0]


def answer(page, answers):
    for square, word in answers.items():
        page.tap(square)
        page.press("Claim") if word == "#" else page.enter(word.lower())


def solve(page):
    puzzle = page.navigator.screen.puzzle
    answer(page, {at: word for at, word in puzzle.best.items() if at not in puzzle.answers})
    page.press("Finish")


def shared(page):
    page.press("Share result")
    return page.dialogs[-1].text.splitlines()


def puzzles(page):
    stores = page.storage, page.session.settings_store
    return Filling(page, lambda: Puzzles(*stores, ["en", "fr"], DATES, page.navigator.go))


def test_a_word_is_bettered_and_one_that_fails_costs_nothing():
    page = stored_day()
    assert (page.scene.headline, page.scene.game.board.rows) == ("Fill or claim", ROWS)
    assert set(map(str, page.scene.open)) == set(BEST)
    answer(page, {"A1": "STOP"})
    assert page.scene.detail == "STOP scores 4. A longer everyday word fits. Can you find it?"
    page.enter("stopq")
    assert page.scene.problem
    page.reload()
    assert (page.scene.word_field.text, page.action("Claim").disabled != "") == ("STOPQ", True)
    page.enter("atop")
    assert page.scene.detail == "STOP scores 4. A longer everyday word fits. Can you find it?"
    page.enter("stop")
    assert page.scene.detail.endswith("Can you find it?")
    page.enter("stopped")
    assert page.scene.detail == "No everyday word does better here."
    assert "STOPOFFS" not in Lexicon.bundled()
    answer(page, {"A1": "STOPOFFS"})
    assert page.scene.caption == "1 of 3 settled · 8 points"
    page.do("escape")
    assert page.scene.open[Square(0, 0)] == ("above", "S", "STOPOFFS, 8 points")
    assert page.scene.game.board.rows == ROWS


def test_a_screen_reader_hears_the_line_and_each_refusal():
    page = stored_day()
    page.tap("A1")
    assert page.scene.spoken.startswith("In line with A1: A1, T, O, P, gap, gap, gap, gap. Can a")
    for word, said in [("stopq", "STOPQ is not"), ("stop", "STOP scores"), ("stopx", "STOPX is")]:
        page.enter(word)
        assert page.scene.spoken.startswith(said)


def test_a_wrong_claim_loses_the_square_shows_its_word_and_outlasts_a_restart():
    page = stored_day()
    page.claim("A5")
    assert (page.scene.headline, page.scene.proof.word) == ("A word fits A5", "RHYTHMIC")
    page, _ = opened(ToScreen.DAILY, Page(storage=page.storage))
    answer(page, {"A5": "RHYTHMIC", "A3": "#"})
    assert page.scene.caption == "2 of 3 settled · 8 points"
    assert "Finish" not in [action.label for action in page.actions()]


def test_the_end_has_par_the_best_words_and_a_result_that_gives_nothing_away():
    page = stored_day()
    page.files["STOPPED"] = zlib.compress(b"\nSTOPPED\tablocked\n")
    answer(page, {"A5": "#", "A1": "STOP", "A3": "#"})
    assert Diary(page.storage).day(MONDAY).counts  # before Finish
    page.press("Finish")
    page.reload()
    assert page.scene.headline == "12 points, par 23"
    assert page.scene.detail.startswith("11 points short of par. Your streak is 1 day.")
    assert [line.points for line in page.scene.panel.lines] == ["4/7", "8/8", "0/8"]
    page.tap("A1")
    assert (page.scene.proof.word, page.scene.detail) == ("STOPPED", "STOPPED: blocked")
    assert page.scene.word_field is None
    page.tap("A5")  # its meaning cannot be fetched
    assert page.scene.detail == "RHYTHMIC fits, from A5 across."
    assert shared(page) == ["Empty Squares #2617 (Easy)", "🟩🟨🟥", "12 points, par 23"]


def test_the_arrow_keys_pass_over_an_open_square_and_a_letter_begins_its_word():
    page = stored_day()
    page.do("select", Square(0, 0))
    assert page.scene.word_field is None
    page.do("letter", "S")
    assert page.scene.word_field.text == "S"
    page.press("Next", "Claim", "Next")
    assert page.scene.word_field.label == "Word for A5"


def test_claim_waits_in_the_middle_of_a_word_but_not_after_a_refusal():
    page = stored_day()
    page.tap("A1")
    page.do("typed", "STO")
    assert page.action("Claim").disabled == "Enter or erase your word first."
    page.do("typed", "")
    page.press("Claim")
    assert page.scene.headline == "A word fits A1"
    answer(page, {"A5": "RHYTHMIC", "A3": "AQXZ"})
    page.press("Claim")
    assert page.scene.detail == "No word fits. A3 must stay empty. Every square is settled."


def test_no_slip_of_the_finger_ends_the_puzzle_or_costs_the_word_being_typed():
    page = stored_day()
    answer(page, {"A1": "STOP", "A5": "RHYTHMIC", "A3": "#"})
    assert page.scene.detail.endswith("Look for longer words, or Finish.")
    assert page.scene.actions["second"].label == "Next"
    page.press("Next")
    page.do("typed", "STOPPIN")
    page.tap("C2")
    assert page.action("Finish").disabled
    assert (page.scene.word_field.label, page.scene.word_field.text) == ("Word for A1", "STOPPIN")
    page.do("submit")
    page.press("Finish")
    assert page.scene.headline == "20 points, par 23"


def test_the_end_pencils_in_the_players_own_word_if_it_made_par():
    page = stored_day()
    answer(page, {"A1": "STOPPER", "A5": "RHYTHMIC", "A3": "#"})
    page.press("Finish")
    page.tap("A1")
    assert page.scene.proof.word == "STOPPER"


@pytest.mark.parametrize(
    ("code", "row", "typed", "word"),
    [("de", ".TRA....", "straße", "STRASSE"), ("fr", ".OEU....", "cœur", "COEUR")],
)
def test_a_letter_that_is_spelt_as_two_can_be_typed(code, row, typed, word):
    page = stored_day((row, *ROWS[1:]), {"A1": word}, code)
    answer(page, {"A1": typed})
    assert page.scene.headline == f"{word} scores {len(word)}"


def test_practice_survives_a_reload_and_leads_to_another_of_its_difficulty():
    page, puzzle = opened(ToPractice("medium"))
    solve(page)
    page.reload()
    assert page.scene.detail == "You made par!"
    page.press("More puzzles", "Next puzzle")
    assert page.dialogs == [ToDialog.PUZZLES]
    assert page.navigator.screen.puzzle.board != puzzle.board
    assert page.storage.get(KEY) is None


@pytest.mark.parametrize("route", [ToScreen.TUTORIAL, ToScreen.DAILY, ToPractice("easy")], ids=str)
def test_a_damaged_place_opens_a_sound_screen_or_none(route):
    page = Page()
    page.go(route)
    place = page.navigator.screen.place()

    def reopen(place):
        return run(reopened(place, page.session, page.puzzles))

    assert reopen(place).scene().title == page.scene.title
    for key in place:
        assert reopen({k: v for k, v in place.items() if k != key}) is None
        for value in (None, -1, float("inf"), "zz", ["Z9", "A"], {"A1": "Q"}):
            screen = reopen({**place, key: value})
            assert screen is None or screen.scene().headline


def test_a_find_day_that_ended_shows_and_counts_but_does_not_open():
    page = Page(storage=holding(sample(2)))
    page.go(ToScreen.DAILY)
    assert (page.scene.title, page.storage.get(KEY)) == ("", sample(2))
    assert page.toast == "That day had an earlier kind of puzzle. Only its result is kept."
    first, second, *_ = Calendar(Diary(page.storage), DATES, page.go).body()[1].value.cells
    assert (first.spoken, second.result) == ("Monday 1 March: Solved", "late")
    dialog = puzzles(page)
    assert "Your streak is 1 day." in dialog.text
    assert "today’s" not in dialog.text
    dialog.form.close()


def test_a_find_day_that_was_left_open_keeps_its_claims_and_can_still_be_solved(set_time):
    set_time("02T12:00")
    fields = json.loads(sample(2))
    fields["days"]["en"]["2027-03-02"] = {"result": "open", "claims": "A2", "seconds": 9}
    page, _ = opened(ToScreen.DAILY, Page(storage=holding(json.dumps(fields))))
    solve(page)
    assert shared(page)[-1] == "2 days in a row"
    assert not re.search(r"[A-Z]\d|[A-Z]{2}", page.dialogs[-1].text)
    kept = [(day.claims, day.seconds) for day in Diary(page.storage).days().values()]
    assert kept == [("A5 D5", 83), ("A2", 9)]


def test_a_day_that_was_begun_is_finished_after_midnight_and_a_restart(set_time):
    set_time("01T23:58")
    page, _ = opened(ToScreen.DAILY)
    set_time("02T00:03")
    page, _ = opened(ToScreen.DAILY, Page(storage=page.storage))
    assert page.scene.title == "Daily puzzle, 1 March"
    solve(page)
    page.press("Today’s puzzle")
    solve(page)
    assert "Your streak is 2 days." in page.scene.detail


def test_a_glance_at_yesterday_does_not_stand_in_the_way_of_today(set_time):
    page, _ = opened(ToScreen.DAILY)
    set_time("02T09:00")
    assert opened(ToScreen.DAILY, page)[0].scene.title == "Daily puzzle, 2 March"


def test_the_dialog_left_open_overnight_opens_the_new_day(set_time):
    page = Page()
    dialog = puzzles(page)
    stale = dialog.form.body()[0].items[-1].items[-1]
    set_time("02T07:00")
    stale.change()
    page.wait()
    assert (stale.label, page.scene.title) == ("Play today’s", "Daily puzzle, 2 March")


def test_a_past_day_is_marked_late_and_a_future_one_is_refused_unless_it_was_played(set_time):
    set_time("10T12:00")
    page, puzzle = opened(ToDay(MONDAY + DAY))
    solve(page)
    assert page.scene.detail.endswith("Solved late, so it does not count for the streak.")
    assert shared(page)[-1] == "Played late"
    month = Calendar(Diary(page.storage), DATES, page.go).body()[1].value
    par = puzzle.par
    assert month.cells[1].spoken == f"Tuesday 2 March: Solved late. {par} points, par {par}."
    assert month.cells[1].score == f"{par}/{par}"
    assert [bool(cell.spoken) for cell in month.cells] == [True] * 10 + [False] * 21
    page.go(ToDay(date(2027, 3, 12)))
    assert page.toast == "There is no puzzle for that day yet."
    page.go(ToScreen.GAME)
    set_time("01T12:00")
    assert opened(ToDay(MONDAY + DAY), page)[1].finished


@pytest.mark.parametrize(("first", "head", "skipped"), [(0, "Mon", 0), (6, "Sun", 1)])
def test_the_calendar_starts_on_the_first_weekday_of_the_locale(first, head, skipped):
    page, written = Page(), DATES._replace(first_weekday=first)
    calendar = Filling(page, lambda: Calendar(Diary(page.storage), written, page.go))
    month = calendar.form.body()[1].value
    assert (month.label, month.heads[0], month.skipped) == ("March 2027", head, skipped)
    calendar.press("Previous month")
    assert len(calendar.form.body()[1].value.cells) == 28


def test_two_tabs_share_one_attempt():
    storage = MemoryStorage()
    (one, puzzle), (two, _) = (opened(ToScreen.DAILY, Page(storage=storage)) for _ in range(2))
    first, *others = puzzle.best
    one.claim(first)
    answer(two, dict.fromkeys(others, "#"))
    two.press("Finish")
    one.tap(first)
    assert one.scene.headline == two.scene.headline
    assert Diary(storage).day(MONDAY).counts


def test_a_word_that_is_left_counts_if_it_fits_and_waits_if_it_does_not():
    page = stored_day()
    page.tap("A1")
    page.do("typed", "stop")
    page.press("Next")
    assert (page.scene.caption, page.scene.problem) == ("1 of 3 settled · 4 points", False)
    page.tap("A5")
    page.do("typed", "rhyt")
    page.tap("A1")
    page.do("typed", "stopp")
    page, _ = opened(ToScreen.DAILY, Page(storage=page.storage))  # the app was closed
    assert page.scene.word_field.text == "STOPP"
    page.do("select", Square.parse("A5"))
    page.do("letter", "H")
    assert page.scene.word_field.text == "RHYTH"


def test_practice_is_there_on_any_return_until_it_is_finished():
    page, puzzle = opened(ToPractice("easy"))
    answer(page, dict([next(iter(puzzle.best.items()))]))
    left = page.navigator.screen.puzzle
    page.go(ToScreen.GAME)
    assert opened(ToPractice("hard"), page)[1].answers == {}
    assert opened(ToPractice("easy"), page)[1] == left
    page, found = opened(ToPractice("easy"), Page(storage=page.storage))
    assert found == left
    solve(page)
    dialog = puzzles(page)
    assert (dialog.chosen("Difficulty"), "Go on with practice" in dialog.labels()) == ("Hard", True)
    dialog.set("Difficulty", "Easy")
    dialog.press("Start practice")
    assert page.navigator.screen.puzzle.board != left.board


def test_a_day_with_every_answer_shows_its_score_in_the_calendar():
    page = stored_day()
    answer(page, BEST | {"A1": "STOP"})
    assert Calendar(Diary(page.storage), DATES, page.go).body()[1].value.cells[0].score == "20/23"


def test_a_finished_puzzle_fills_in_its_words_but_for_one_that_disagrees():
    page = stored_day(
        (".TOP....", "........", "..NT....", "........"), {"A1": "STOP", "B3": "TENT"}
    )
    solve(page)
    assert [ring.word for ring in page.scene.rings] == ["STOP", "TENT"]
    looks = [look_of(page.scene, Square.parse(name)) for name in ("A3", "B3", "C3")]
    assert [(look.text, look.pencil) for look in looks] == [("", "T"), ("E", None), ("N", None)]
    assert looks[0].label == "A3, T in pencil"
    page = stored_day(("....", ".TOP", "....", "G..."), {"A2": "STOP", "A3": "FROG"})
    solve(page)
    assert [ring.word for ring in page.scene.rings] == ["STOP"]
