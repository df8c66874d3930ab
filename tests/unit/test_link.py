"""Links: their size, and what chat apps do to them."""

import random
import textwrap
from urllib.parse import quote

import pytest

from game import Game, Lexicon
from game.rules.moves import Refute
from game.rules.record import VERSION
from game.rules.setup import Player
from game.storage.link.digits import DIGITS, Reader, Writer
from game.storage.link.fragment import MARK, MAX_LINK, MAX_PASTED, frame, linking, reading_link
from game.table.pairing import Ask, Message
from game.work import finish
from tests.unit.played import (
    SAMPLES,
    WORDS,
    mangled,
    new_game,
    play_out,
    random_game,
    renewed,
    with_moves,
)

SAMPLE = (SAMPLES / "link-1.txt").read_text().strip()
RECORD = renewed((SAMPLES / "record-1.txt").read_text(encoding="utf-8"))
ASKING = Message("Zoë", 2, ask=Ask(2, "undo", "2:2:9d0e5c2b", 1), words="5-0a1b2c3d")


@pytest.mark.parametrize(("version", "seat"), [(1, None), (2, None), (3, 1), (4, 1)])
def test_each_frozen_sample_opens_whole(version, seat):
    link = (SAMPLES / f"link-{version}.txt").read_text().strip()
    record = renewed((SAMPLES / f"record-{version}.txt").read_text(encoding="utf-8"))
    said = (0, ASKING) if version > 3 else (None, Message())
    assert finish(reading_link(link)) == (record, seat, *said)
    with pytest.raises(ValueError, match="changed on its way"):
        finish(reading_link(link.replace(f"={version}", f"={version % VERSION + 1}")))


def test_choices_come_back():
    dice = random.Random(1)
    for length in range(200):
        sizes = dice.choices([1, 2, 3, 62, 144, 2**100], k=length)
        chosen, out = [dice.choice([0, dice.randrange(size)]) for size in sizes], Writer()
        for choice, size in zip(chosen, sizes, strict=True):
            out.choice(choice, size)
        assert list(map(Reader(str(out)).choice, sizes)) == chosen


def test_a_game_and_its_seat_come_back():
    for seed in range(90):
        game, seat = random_game(seed), [0, 1, None][seed % 3]
        assert finish(reading_link(finish(linking(game, seat)))) == (
            game.to_record(),
            seat,
            None if seat is None else 0,
            Message(),
        )


def test_a_full_board_of_refuted_claims_fits_a_thousand_characters():
    players = Player("李🐉 " * 7 + "Lee", "李🐉L"), Player("Александра Константинова", "АКП")
    start = new_game(lexicon=Lexicon.bundled(), players=players, head_start=(0, 20))
    game = play_out(start, 1, claims=1, oddities=0)
    assert game.board.full
    assert sum(isinstance(move, Refute) for move in game.moves) > 120
    address = "https://a-long-account-name.github.io/a-folder/of-word-games/empty-squares/"
    assert len(address + finish(linking(game, 0))) <= 1000


@pytest.mark.parametrize(
    "message",
    [
        f"Your move! {SAMPLE}. See you at 8",
        f"<{SAMPLE}>",
        f"[our game]({SAMPLE})",
        f"“{SAMPLE}”\u200e",
        "\r\n> ".join(textwrap.wrap(SAMPLE, 40)),
        "\n".join(textwrap.wrap(SAMPLE, 31)),
        "%0A".join(textwrap.wrap(SAMPLE, 50)),
        "\xad".join(textwrap.wrap(SAMPLE, 50)),
        f"https://mail.example/redirect?to={quote(SAMPLE, safe='')}&from=mail",
        SAMPLE[SAMPLE.index("#") :],
    ],
)
def test_a_link_survives_a_message(message):
    assert finish(reading_link(message)).record == RECORD


def test_a_link_cut_anywhere_is_named_as_cut_off():
    for end in range(SAMPLE.index("#") + 1, len(SAMPLE)):
        for tail in ("", "… Sent from my tablet, which has a lot to say for itself"):
            if MARK in SAMPLE[:end] or not tail:
                with pytest.raises(ValueError, match="cut off"):
                    finish(reading_link(SAMPLE[:end] + tail))


def test_any_changed_character_is_noticed():
    for at in range(SAMPLE.index("=") + 1, len(SAMPLE)):
        with pytest.raises(ValueError, match="This link"):
            finish(reading_link(SAMPLE[:at] + "AB"[SAMPLE[at] == "A"] + SAMPLE[at + 1 :]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://example.org/", "no game in this"),
        (SAMPLE.replace("=1", "=9"), "newer release"),
        (SAMPLE.lower(), "changed on its way"),
        (SAMPLE + " " * MAX_PASTED, "too long"),
    ],
    ids=["no fragment", "newer", "lower case", "huge"],
)
def test_other_text_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        finish(reading_link(text))


def test_a_game_too_long_for_a_link_says_so():
    dice = random.Random(1)
    words = ["".join(dice.choices(WORDS.alphabet, k=20)) for _ in range(600)]
    game = Game.from_record(with_moves(new_game(), *(f"allow {word}" for word in words)), WORDS)
    with pytest.raises(ValueError, match="Share it as a file"):
        finish(linking(game, None))


def test_made_up_links_with_good_checksums_open_or_are_refused():
    dice = random.Random(2)
    bodies = [finish(linking(random_game(seed), 0))[len(MARK) + 9 :] for seed in range(10)]
    made_up = [mangled(dice.choice(bodies), dice, DIGITS) for _ in range(2000)]
    made_up += [body[:60].ljust(MAX_LINK - 9, digit) for body in bodies for digit in "01z"]
    opened = 0
    for body in made_up:
        try:
            record = finish(reading_link(frame(body))).record
            game = Game.from_record(record, WORDS)
        except ValueError:
            continue
        opened += 1
        assert Game.from_record(game.to_record(), WORDS) == game
        assert len(record) < 50_000
    assert 20 < opened < len(made_up) / 2
