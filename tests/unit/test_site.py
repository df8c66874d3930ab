"""The build, its cache, the command line and netlify.toml, without a browser."""

import gzip
import json
import os
import random
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from http.client import HTTPConnection

import pytest

from game.resources import resource
from game.site import cache, cli
from game.site.archives import untar, unzip
from game.site.build import lay_out
from game.site.bytecode import Module, needed
from game.site.contents import contents
from game.site.errors import BuildError
from game.site.node import SITE_PACKAGES, STDLIB
from game.site.packages import PYODIDE, SEGNO, NpmPackage, Wheel
from game.site.patches import patched
from game.site.python import check_start
from game.site.server import Server

FIRST = (
    r"runtime/.*|stdlib/stdlib.tgz|words/.*|game/.*"
    r"|web/.*(boot\.js|start\.js|\.css|\.svg|-192\.png|latin-wght-normal\.woff2)"
)
STOCK_DOWNLOADS = (
    *("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("pyodide-lock.json", "python_stdlib.zip"),
)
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


@pytest.mark.from_scratch
def test_the_same_source_gives_the_same_site(site, tmp_path):
    """The second build shares only the downloads, and has its own seed for hashes."""
    for entry in cache.folder().glob("package-*.entry"):
        shutil.copy(entry, tmp_path)
    own = {"EMPTY_SQUARES_CACHE": str(tmp_path), "PYTHONHASHSEED": "random"}
    command = [sys.executable, "-m", "game.site", "build", tmp_path / "site"]
    command += ["--no-snapshot", "--relays", "none"]
    subprocess.run(command, cwd=resource(""), env=os.environ | own, check=True)
    again = cache.read_tree(tmp_path / "site")
    assert not [name for name in site | again if site.get(name) != again.get(name)]


def test_no_path_is_one_that_a_host_would_drop(site):
    served = site.keys() - {"_headers"}
    assert not [name for name in served if re.search(r"(^|/)[_.#]|[^\w./-]|\.mjs$", name)]


def test_every_address_in_the_page_is_relative_and_there(site):
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', site["index.html"].decode())
    assert len(addresses) > 8
    assert set(addresses) <= site.keys()


def test_the_worker_lists_every_file(site):
    listed = set(re.findall(r'"([\w./-]+)": \["', site["sw.js"].decode()))
    assert listed == site.keys() - {"index.html", "sw.js", "_headers"}


def test_a_change_moves_its_own_folder_and_no_other(parts, site):
    changed = lay_out(parts | {"meanings/v1-00.bin": b"another"})
    assert {name.split("-")[0] for name in changed.keys() ^ site.keys()} == {"static/meanings"}
    assert changed["sw.js"] != site["sw.js"]


def test_the_browser_gets_bytecode_and_only_what_it_needs(parts):
    library, game = untar(parts["stdlib/stdlib.tgz"]), untar(parts["game/game.tgz"])
    assert all(name.endswith(".pyc") for name in library | game)
    assert not [name for name in game if "/game/site/" in name]
    late = untar(parts["late/late.tgz"])
    assert f"{STDLIB}/encodings/cp1252.pyc" in untar(parts["stdlib/installer.tgz"])
    for name in ("game/players/bot.pyc", "game/screens/menus/menu.pyc", "wordlists/blocklist.txt"):
        assert f"{SITE_PACKAGES}/{name}" in late.keys() - game.keys()
    assert not [
        name for name in library if re.search(r"/(email|xml|socket|logging|zipfile)\b", name)
    ]
    assert f"{STDLIB}/email/parser.pyc" in untar(parts["stdlib/installer.tgz"])


def test_a_start_that_imports_late_code_at_its_top_is_refused():
    hints = "game.study.hints"
    check_start({"game.ui.app": Module("app.pyc", b"", (), (hints,))})
    with pytest.raises(BuildError, match=rf"game\.ui\.app .* imports {hints} at its top"):
        check_start({"game.ui.app": Module("app.pyc", b"", (hints,), ())})


def test_the_first_visit_keeps_to_its_budget_of_bytes(parts, site):
    """The benchmark counts them on the wire. This is the same sum, without a browser."""
    runtime = PYODIDE.files()
    stock = [runtime[name] for name in STOCK_DOWNLOADS]
    stock += [data for name, data in parts.items() if name.startswith("runtime/core")]
    ours = [site["index.html"], *(parts[name] for name in parts if re.fullmatch(FIRST, name))]
    sent = [sum(len(gzip.compress(data, 6)) for data in files) for files in (ours, stock)]
    assert sent[0] / sent[1] <= 0.75


def test_an_uploaded_folder_has_the_headers_of_netlifys_file(site):
    lines = site["_headers"].decode().splitlines()
    assert lines[lines.index("/static/*") + 1].endswith("max-age=31536000, immutable")
    assert lines[lines.index("/*") + 1].startswith("  Content-Security-Policy: default-src")


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("a { text-decoration: underline dotted }", "safari_ios 16.4"),
        ("a { text-decoration: line-through 2px }", "safari_ios 16.4"),
        ("a, b:has(i) { color: red }", "firefox 113"),
        ("a { align-content: safe center }", "safari_ios 16.4"),
        ("a { color: light-dark(red, blue) }", "chrome 112"),
        ("a { b { color: red } }", "nesting"),
        ("a { content: 'x' / 'y' }", "firefox 113"),
        ("a { content: '/' attr(b) }", ""),
        ("a { align-content: center; align-content: safe center }", ""),
        ("@supports selector(:has(i)) { b:has(i) { color: red } }", ""),
    ],
)
def test_a_style_that_an_old_browser_would_drop_is_found(tmp_path, style, fault):
    (tmp_path / "style.css").write_text(style)
    command = ["node", resource("tools/browser-floor.js"), tmp_path / "style.css"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (bool(fault), "")
    assert fault in done.stdout


@pytest.mark.parametrize("code", ["fr", "es", "de"])
def test_a_lists_source_is_published_where_the_notices_say(site, code):
    name = f"words-{code}-source.zip"
    assert name.encode() in site["notices.txt"]
    files = unzip(site[name])
    for file in ("words.txt", "wide.txt", "NOTICE.md"):
        assert (
            files[f"wordlists/{code}/{file}"] == resource(f"wordlists/{code}/{file}").read_bytes()
        )
    assert "wordlists/licenses/gpl-3.txt" in files


def test_the_notices_hold_each_licence(site):
    for phrase in [
        "The Empty Squares authors",
        "Apache License",
        "Mozilla Public License",
        "SIL OPEN FONT LICENSE",
        "Python Software Foundation",
        "Lars Heuer",
        "Kevin Atkinson",
        "WordNet 3.0 Copyright 2006",
        "WordNet 3.1 Copyright 2011 by Princeton University",
        "Permission to use, copy, modify, and/or distribute",
        *("Emscripten authors", "Rich Felker", "Clark Cooper", "Red Hat", "Stefan Krah", "HACL*"),
    ]:
        assert phrase.encode() in site["notices.txt"]


def test_the_notices_are_plain_text_and_say_where_a_single_files_lists_come_from(site):
    text = site["notices.txt"].decode()
    assert "===== Notice for the German list =====" in text
    assert "segno (https://github.com/heuer/segno)\n- by: Lars Heuer\n" in text
    assert "The single file has no site beside it. The source of any list in it is" in text
    assert "| --- |" not in text
    titles = re.findall(r"(?m)^===== (.+) =====$", text)
    assert {"Licence: gpl-3", "Licence: mpl-2.0", "chardet 7.8.0"} <= set(titles)
    assert not [title for title in titles if "LICENSE" in title or ".txt" in title]


def test_a_patch_that_no_longer_applies_stops_the_build():
    with pytest.raises(BuildError, match=r"tasks\.py no longer has"):
        patched({"asyncio/tasks.py": b"pass"})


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


def test_a_damaged_cache_entry_is_made_again(empty_cache):
    files = {"file": b"content", "another": b""}
    cache.cached("test", {}, lambda: files)
    assert cache.cached("test", {}, dict) == files
    (entry,) = empty_cache.iterdir()
    sound, dice = entry.read_bytes(), random.Random(0)
    damaged = [sound[:length] for length in range(len(sound))]
    damaged += [dice.randbytes(dice.randrange(200)) for _ in range(100)]
    damaged += [
        (int.from_bytes(sound) ^ 1 << bit).to_bytes(len(sound)) for bit in range(8 * len(sound))
    ]
    for data in damaged:
        entry.write_bytes(data)
        assert cache.cached("test", {}, lambda: {"file": b"new"}) == {"file": b"new"}
        assert cache.recall("test", {}) == {"file": b"new"}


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
    cli.main(["serve", "--port", "0", "--relays", "none", *flags])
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
