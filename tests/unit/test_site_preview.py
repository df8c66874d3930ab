"""What a chat app finds when it previews a link."""

import re
import struct

import pytest

from game.site import cli
from game.site.build import lay_out
from game.site.contents import contents


@pytest.fixture(scope="module")
def parts():
    return contents(snapshot=False)


def facts(site):
    return dict(re.findall(r'property="og:(\S+)" content="([^"]*)"', site["index.html"].decode()))


def test_without_an_address_there_is_a_title_and_a_description_but_no_picture(parts):
    site = lay_out(parts)
    assert facts(site).keys() == {"type", "title", "description"}
    assert not [name for name in site if "preview" in name]


@pytest.mark.parametrize("given", ["", "/", "/index.html"])
def test_the_picture_has_a_full_address_in_the_site(parts, given, tmp_path, monkeypatch):
    monkeypatch.setattr("game.site.build.contents", lambda snapshot: parts)
    address = "https://games.example/squares"
    cli.main(["build", str(tmp_path), "--relays", "none", "--address", address + given])
    found = facts({"index.html": (tmp_path / "index.html").read_bytes()})
    picture = (tmp_path / found["image"].removeprefix(f"{address}/")).read_bytes()
    size = int(found["image:width"]), int(found["image:height"])
    assert struct.unpack(">II", picture[16:24]) == size


@pytest.mark.parametrize("address", ["games.example", "/squares/", "https://a.example/#game="])
def test_an_address_that_is_not_whole_is_refused(address, tmp_path):
    with pytest.raises(SystemExit, match="full address"):
        cli.main(["build", str(tmp_path), "--relays", "none", "--address", address])
    assert not list(tmp_path.iterdir())
