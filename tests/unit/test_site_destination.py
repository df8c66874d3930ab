"""A build replaces only what a build wrote."""

import json
import shutil

import pytest

from game.resources import resource
from game.site import cli
from game.site.build import checksum, lay_out
from game.site.cache import read_tree, write_tree
from game.site.contents import contents
from game.site.destination import write_file, write_site
from game.site.errors import BuildError

PAGE = b'<!doctype html><script type="application/json" id="site">{"version": "0123456789ab"}'


@pytest.fixture(scope="module")
def site():
    parts = contents(snapshot=False, languages=())
    return lay_out({name: parts[name] for name in parts if name.startswith(("web/", "runtime/"))})


def first_release():
    """A folder as release 1.0 laid it out."""
    files = {
        "static/game-8af2416f53b7/old.txt": b"old",
        "static/web-9c9789b7fa4e/icons/icon.svg": b"<svg/>",
        "manifest.json": b'{"name": "Empty Squares"}',
        "notices.txt": b"===== Empty Squares =====",
    }
    listing = {name: [checksum(name, data), "text/plain"] for name, data in files.items()}
    build = json.dumps({"version": "0123456789ab", "files": listing})
    worker = f"// The service worker\nconst {{ version, files }} = {build};\n\nconst scope = 1;"
    return files | {"index.html": PAGE, "sw.js": worker.encode()}


def refusal(*arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(list(map(str, arguments)))
    return stop.value.code


def test_a_build_replaces_an_earlier_one_and_nothing_else(site, tmp_path):
    theirs = {
        "CNAME": b"example.invalid",
        "static/photos-202401011200/cat.jpg": b"cat",
        "static/game-8af2416f53b7/notes.txt": b"mine",
    }
    write_tree(tmp_path, first_release() | theirs)
    for _ in range(2):
        write_site(site, tmp_path)
        assert read_tree(tmp_path) == site | theirs
    assert not (tmp_path / "static/web-9c9789b7fa4e").exists()


@pytest.mark.parametrize("over_a_build", [False, True])
@pytest.mark.parametrize(
    "name", ["index.html", "sw.js", "manifest.json", "notices.txt", "_headers"]
)
def test_a_strangers_file_stops_the_build(site, tmp_path, name, over_a_build):
    before = (site if over_a_build else {}) | {name: b"my own"}
    write_tree(tmp_path, before)
    assert "is not a build" in refusal("build", tmp_path)
    with pytest.raises(BuildError, match=name):
        write_site(site, tmp_path)
    assert read_tree(tmp_path) == before


def test_edited_headers_are_not_overwritten(site, tmp_path):
    write_tree(tmp_path, site | {"_headers": site["_headers"].replace(b"'none'", b"'self'")})
    assert "_headers is not a build" in refusal("build", tmp_path)


def test_a_build_that_was_cut_short_or_damaged_is_mended(site, tmp_path):
    write_tree(tmp_path, {name: site[name] for name in list(site)[:9]})
    write_site(site, tmp_path)
    write_tree(tmp_path, {next(iter(site)): b"damaged"})
    write_site(site, tmp_path)
    assert read_tree(tmp_path) == site


def test_a_listing_cannot_name_a_file_outside_the_folder(site, tmp_path):
    outside = ["../kept.txt", "static/game-8af2416f53b7/../../../kept.txt"]
    listing = json.dumps({"files": {name: [checksum(name, b"kept"), ""] for name in outside}})
    worker = f"const {{ version, files }} = {listing};".encode()
    write_tree(tmp_path, {"kept.txt": b"kept", "out/sw.js": worker})
    (tmp_path / "out/static/game-8af2416f53b7").mkdir(parents=True)
    write_site(site, tmp_path / "out")
    assert (tmp_path / "kept.txt").exists()


def test_a_file_where_a_folder_must_go_stops_the_build(site, tmp_path):
    write_tree(tmp_path, {"static": b"mine"})
    with pytest.raises(BuildError, match="static is not a build"):
        write_site(site, tmp_path)
    assert "is a file" in refusal("build", tmp_path / "static")
    assert "is a folder" in refusal("build", "--single-file", tmp_path)
    assert read_tree(tmp_path) == {"static": b"mine"}


def test_the_sources_are_never_overwritten(tmp_path):
    shutil.copytree(resource("web"), tmp_path / "web")
    for name in ("index.html", "game/site/page.py"):
        shutil.copy(resource(name), tmp_path)
    before = read_tree(tmp_path)
    for folder in (tmp_path, tmp_path / "web"):
        assert "is not a build" in refusal("build", folder)
    for name in ("index.html", "page.py", "web/sw.js"):
        assert "is not a build" in refusal("build", "--single-file", tmp_path / name)
    assert read_tree(tmp_path) == before


def test_a_single_file_replaces_an_earlier_one(tmp_path):
    for page in (PAGE, PAGE + b"newer"):
        write_file(page, tmp_path / "new" / "game.html")
    assert read_tree(tmp_path) == {"new/game.html": PAGE + b"newer"}


def test_a_wrong_choice_of_languages_is_named(tmp_path):
    single = ("build", "--single-file", tmp_path / "game.html")
    assert "no word list for “xx”. Choose from en" in refusal(*single, "--languages", "en,xx")
    assert "goes with --single-file" in refusal("build", tmp_path, "--languages", "fr")
