"""Which relays a site names and allows, and the one that `serve` runs."""

import json
import os
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from threading import Thread

import pytest

from game.site import cli, local_relay
from game.site.build import lay_out
from game.site.contents import contents
from game.site.errors import BuildError
from game.site.headers import POLICY, default_relays
from game.site.relay_check import faults
from game.site.relays import parse_relays
from game.site.server import Server

COUNT_EVENTS = """
import asyncio, os, sys
from datetime import timedelta
from nostr_sdk import Client, Filter, RelayUrl

async def count(url, wait=timedelta(seconds=10)):
    await (client := Client()).add_relay(url)
    await (relay := await client.relay(url)).try_connect(wait)
    print(len(await relay.fetch_events(Filter.from_json('{"kinds": [34817]}'), wait)), flush=True)
    os._exit(0)

asyncio.run(count(RelayUrl.parse(sys.argv[1])))
"""


@pytest.mark.parametrize("relays", [[], ["ws://127.0.0.1:9", "wss://relay.school.test/games"]])
def test_a_site_names_and_allows_just_its_relays(relays):
    site = lay_out(contents(snapshot=False, languages=()), relays)
    page = site["index.html"].decode()
    assert json.loads(re.search(r'id="site">(.*?)</script>', page)[1])["relays"] == relays
    for text in (site["_headers"].decode(), page):
        assert re.search('connect-src ([^;"]*)', text)[1].split() == ["'self'", *relays]
    assert ("nostr.js" in site["sw.js"].decode(), "nostr.js" in page) == (bool(relays), False)
    public = [relay.encode() for relay in default_relays()]
    assert not [name for name, data in site.items() if any(relay in data for relay in public)]


@pytest.mark.parametrize(("port", "public"), [(9, True), (10, False)])
def test_only_relays_of_the_default_list_are_called_public(monkeypatch, port, public):
    monkeypatch.setattr("game.site.build.default_relays", lambda: ["ws://127.0.0.1:9"])
    site = lay_out(contents(snapshot=False, languages=()), [f"ws://127.0.0.1:{port}"])
    facts = re.search(r'id="site">(.*?)</script>', site["index.html"].decode())[1]
    assert json.loads(facts)["public"] is public


@pytest.mark.parametrize(
    ("flags", "relays"),
    [
        ([], default_relays()),
        (["--relays", "none"], []),
        (["--relays", "ws://a:1, wss://b/,ws://a:1"], ["ws://a:1", "wss://b/"]),
    ],
)
def test_build_takes_its_relays(monkeypatch, tmp_path, flags, relays):
    built = []
    monkeypatch.setattr(cli, "build", lambda **options: options["relays"])
    monkeypatch.setattr(cli, "write_site", lambda site, _: built.append(site))
    cli.main(["build", str(tmp_path), *flags])
    assert built == [relays]
    assert len(default_relays()) > 1


@pytest.mark.parametrize(
    "text",
    ["", "relay.test", "https://a", "wss://a;script-src", "wss://*", "ws://a:99999", "none,x"],
)
def test_what_is_no_relay_is_refused(text):
    with pytest.raises(BuildError, match="no relay’s address"):
        parse_relays(text)


@pytest.fixture
def serve(monkeypatch):
    """serve(check): run the command, and call `check` with its policy and relays meanwhile."""

    def run(check):
        class Checked(Server):
            def serve_forever(self):
                Thread(target=self.handle_request, daemon=True).start()
                client = HTTPConnection("127.0.0.1", self.server_port)
                client.request("GET", "/")
                response = client.getresponse()
                check(response.headers[POLICY], json.load(response))
                client.close()

        monkeypatch.setattr(cli, "Server", Checked)
        monkeypatch.setattr(
            cli, "build", lambda **options: {"index.html": json.dumps(options["relays"]).encode()}
        )
        cli.main(["serve", "--port", "0"])

    return run


def test_serve_runs_a_relay_of_its_own_for_as_long_as_it_serves(serve):
    ports = []

    def check(policy, relays):
        (relay,) = relays
        assert f"connect-src 'self' {relay};" in policy
        ports.append(int(relay.removeprefix("ws://*:")))
        socket.create_connection(("127.0.0.1", ports[0])).close()

    serve(check)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", ports[0]))


def test_check_relays_tells_which_work(monkeypatch, capsys):
    sound = local_relay.LocalRelay()
    monkeypatch.setattr(
        local_relay, "_PROGRAM", local_relay._PROGRAM.replace("Builder()", "Builder().min_pow(40)")
    )
    demanding = local_relay.LocalRelay()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        urls = [
            f"ws://127.0.0.1:{n}" for n in (sound.port, demanding.port, closed.getsockname()[1])
        ]
        try:
            cli.main(["check-relays", ",".join(urls)])
            with pytest.raises(SystemExit, match="No relay took"):
                cli.main(["check-relays", ",".join(urls[1:])])
        finally:
            sound.stop()
            demanding.stop()
    works, refuses, gone, *_ = capsys.readouterr().out.splitlines()
    assert works == f"{urls[0]} works"
    assert re.match(f"{urls[1]} did not take the message .*pow", refuses)
    assert gone.startswith(f"{urls[2]} cannot be reached")


def test_check_relays_has_no_default(capsys):
    with pytest.raises(SystemExit):
        cli.main(["check-relays"])
    assert "required: URLS" in capsys.readouterr().err


def test_a_relay_with_a_folder_keeps_its_messages_through_a_kill(tmp_path):
    relay = local_relay.LocalRelay(folder=tmp_path / "relay")
    assert faults([url := f"ws://127.0.0.1:{relay.port}"]) == {url: ""}
    relay.stop()
    relay = local_relay.LocalRelay(folder=tmp_path / "relay")
    command = [sys.executable, "-c", COUNT_EVENTS, f"ws://127.0.0.1:{relay.port}"]
    with_sdk = os.environ | {"PYTHONPATH": str(local_relay.installed(local_relay.SDK))}
    try:
        assert int(subprocess.check_output(command, env=with_sdk)) == 1
    finally:
        relay.stop()


def test_serve_goes_on_without_a_relay_that_cannot_start(serve, monkeypatch, capsys):
    served = []
    monkeypatch.setattr(local_relay, "_PROGRAM", "import a_broken_library")
    serve(lambda _, relays: served.append(relays))
    assert served == [[]]
    assert re.search("without a relay.*a_broken_library", capsys.readouterr().err)
