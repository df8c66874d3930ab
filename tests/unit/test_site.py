"""The build, its cache, the command line and netlify.toml, without a browser."""

import gzip
import json
import re
import subprocess
import threading
import tomllib
from http.client import HTTPConnection

import pytest

from game.resources import resource
from game.site import cache, cli
from game.site.archives import untar
from game.site.build import build, lay_out
from game.site.bytecode import Module, needed
from game.site.contents import contents
from game.site.destination import write_site
from game.site.errors import BuildError
from game.site.node import STDLIB
from game.site.packages import SEGNO, NpmPackage, Wheel
from game.site.server import Server

VALIDATE_NETLIFY = """
import { resolveConfig } from "@netlify/config";
const { config } = await resolveConfig({
  config: process.argv[1], repositoryRoot: process.argv[2], offline: true, mode: "cli",
});
console.log(JSON.stringify(config));
"""


@pytest.fixture(scope="module")
def parts():
    return contents(snapshot=False)


@pytest.fixture(scope="module")
def site(parts):
    return lay_out(parts)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("EMPTY_SQUARES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def refusal(*arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(list(map(str, arguments)))
    return stop.value.code


def test_the_same_source_gives_the_same_site(site):
    assert cache.digest(build(snapshot=False)) == cache.digest(site)


def test_no_path_is_one_that_a_host_would_drop(site):
    assert not [name for name in site if re.search(r"(^|/)[_.#]|[^\w./-]|\.mjs$", name)]


def test_every_address_in_the_page_is_relative_and_there(site):
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', site["index.html"].decode())
    assert len(addresses) > 10
    assert set(addresses) <= site.keys()


def test_the_worker_lists_every_file(site):
    listed = set(re.findall(r'"([\w./-]+)": \["', site["sw.js"].decode()))
    assert listed == site.keys() - {"index.html", "sw.js"}


def test_a_change_moves_its_own_folder_and_no_other(parts, site):
    changed = lay_out(parts | {"wheels/segno.whl": b"another"})
    assert [name.split("/")[-1] for name in changed.keys() - site.keys()] == ["segno.whl"]
    assert changed["sw.js"] != site["sw.js"]


def test_the_browser_gets_bytecode_and_only_what_it_needs(parts):
    library, game = untar(parts["stdlib/stdlib.tgz"]), untar(parts["game/game.tgz"])
    assert all(name.endswith(".pyc") for name in library | game)
    assert not [name for name in game if "/game/site/" in name]
    assert f"{STDLIB}/encodings/cp1252.pyc" in library
    assert not [name for name in library if re.search(r"/(email|unittest|pydoc|xml)\b", name)]
    assert f"{STDLIB}/email/parser.pyc" in untar(parts["stdlib/installer.tgz"])


def test_the_notices_hold_each_licence(site):
    for phrase in [
        "The Empty Squares authors",
        "Apache License",
        "Mozilla Public License",
        "SIL OPEN FONT LICENSE",
        "Python Software Foundation",
        "Lars Heuer",
        "Kevin Atkinson",
        "Princeton University",
    ]:
        assert phrase.encode() in site["notices.txt"]


def test_modules_come_after_what_they_import():
    def module(*imports, late=()):
        return Module("", b"", imports, late)

    modules = {
        "app": module("pack.b", "sys", late=("late",)),
        "pack": module(),
        "pack.a": module("pack.b"),
        "pack.b": module("pack.a"),
        "late": module(),
        "unused": module(),
    }
    assert list(needed(["app"], modules)) == ["pack", "pack.a", "pack.b", "app"]
    assert list(needed(["app"], modules, lambda *_: True))[-1] == "late"


def test_a_build_replaces_an_earlier_one_and_nothing_else(parts, site, tmp_path):
    theirs = {"CNAME": b"example.invalid", "static/photos/cat.jpg": b"cat"}
    cache.write_tree(tmp_path, theirs)
    write_site(lay_out(parts | {"game/old.txt": b"old"}), tmp_path)
    write_site(site, tmp_path)
    assert cache.digest(cache.read_tree(tmp_path)) == cache.digest(site | theirs)


def test_a_wrong_destination_is_refused(tmp_path):
    page = tmp_path / "index.html"
    page.write_text("my own page")
    assert "not a build" in refusal("build", tmp_path)
    assert "is a file" in refusal("build", page)
    assert "is a folder" in refusal("build", "--single-file", tmp_path)
    assert page.read_text() == "my own page"


@pytest.mark.usefixtures("empty_cache")
def test_without_node_the_build_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    message = refusal("build", tmp_path / "out")
    assert "Node.js was not found" in message
    assert "conda-forge" in message
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("kind", [NpmPackage, Wheel])
def test_a_package_with_another_hash_is_refused(kind, empty_cache, tmp_path, monkeypatch):
    (tmp_path / "download").write_bytes(b"not the package")
    monkeypatch.setattr(kind, "_download", lambda *_: tmp_path / "download")
    with pytest.raises(BuildError, match="pinned hash"):
        kind(SEGNO.name, SEGNO.version, SEGNO.checksum).files()
    assert not empty_cache.exists()


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"old", b"odd")]
)
def test_a_damaged_cache_entry_is_made_again(empty_cache, damage):
    cache.cached("test", {}, lambda: {"file": b"old content"})
    assert cache.cached("test", {}, dict) == {"file": b"old content"}
    (entry,) = empty_cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.cached("test", {}, lambda: {"file": b"new"}) == {"file": b"new"}


def test_the_server_gives_the_site_and_nothing_else(site):
    with Server(site) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        client = HTTPConnection("127.0.0.1", server.server_port)

        def get(path, **headers):
            client.request("GET", path, headers=headers)
            response = client.getresponse()
            return response, response.read()

        response, body = get("/?from=chat", **{"Accept-Encoding": "gzip"})
        assert gzip.decompress(body) == site["index.html"]
        assert response.headers["Cache-Control"] == "no-cache"
        response, _ = get(next(f"/{name}" for name in site if name.endswith(".wasm")))
        assert response.headers["Content-Type"] == "application/wasm"
        assert [get(path)[0].status for path in ("/pyproject.toml", "/../LICENSE")] == [404, 404]
        assert "in use" in refusal("serve", "--port", server.server_port)
        client.close()
        server.shutdown()


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_serve_listens_on_the_network_only_when_asked(monkeypatch, capsys, flags, host):
    asked = []

    class Loopback(Server):
        def __init__(self, site, host, port):
            asked.append(host)
            super().__init__(site, "127.0.0.1", port)

        def serve_forever(self):
            raise KeyboardInterrupt

    monkeypatch.setattr(cli, "Server", Loopback)
    monkeypatch.setattr(cli, "build", lambda **_: {})
    monkeypatch.setattr(cli, "network_addresses", lambda: ["tablet.test"])
    cli.main(["serve", "--port", "0", *flags])
    printed = capsys.readouterr().out
    assert asked == [host]
    assert "http://localhost:" in printed
    assert ("http://tablet.test:" in printed) == bool(flags)


def test_netlify_accepts_its_file():
    path = resource("netlify.toml")
    command = ["node", "--input-type=module", "-e", VALIDATE_NETLIFY, path, path.parent]
    config = json.loads(subprocess.check_output(command, cwd=resource("tools")))
    written = tomllib.loads(path.read_text())
    assert config["headers"] == written["headers"]
    assert config["build"]["command"] == f"python3 -m game.site build {written['build']['publish']}"
    assert config["build"]["environment"].keys() == {"NODE_VERSION", "PYTHON_VERSION"}
    policy = config["headers"][0]["values"]["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert not re.search(r"unsafe-inline|\*|https?:", policy)
