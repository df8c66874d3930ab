"""The game plays on hosts of every habit, over plain http, and from one file."""

import gzip
import re
import subprocess
import sys
from http import HTTPStatus
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from game.site.build import lay_out
from game.site.destination import write_site
from game.site.server import Reply
from game.site.single_file import single_file
from tests.e2e.hosts import PLAIN_HTTP_NAME, netlify
from tests.e2e.moves import expect_mark, write
from tests.e2e.python import in_python

UNKNOWN = "application/octet-stream"
EXTRAS = """
    from game.ui.assets import fetch_asset, install
    await install("segno")
    import segno
    [segno.make("EMPTY", micro=False).version, len(await fetch_asset("meanings/v1-00.bin")) > 0]
"""


def redirect(host, path, status=HTTPStatus.MOVED_PERMANENTLY):
    return Reply(status, headers={"Location": quote(host.prefix + path)})


def github_pages(host, path, reply):
    if re.search(r"/[_.#]|~$", path):
        return Reply(HTTPStatus.NOT_FOUND)
    reply.headers |= {"Cache-Control": "max-age=600", "Vary": "Accept-Encoding"}
    return reply


def netlify_with_pretty_urls(host, path, reply):
    if path != path.lower():
        return redirect(host, path.lower())
    if reply.status != HTTPStatus.OK:
        name = next((name for name in host.site if f"/{name.lower()}" == path), None)
        return netlify(path, host.plain_reply(name)) if name else reply
    if path in {"/", "/index.html"}:
        reply.body = reply.body.replace(b"</body>", b"<!-- an injected snippet --></body>")
    return netlify(path, reply)


def cloudflare_pages(host, path, reply):
    if path == "/index.html":
        return redirect(host, "/", HTTPStatus.PERMANENT_REDIRECT)
    if reply.status != HTTPStatus.OK:
        reply = host.plain_reply("index.html")
    assert len(reply.body) <= 25 * 1024 * 1024
    reply.headers["Cache-Control"] = "public, max-age=0, must-revalidate"
    return reply


def s3_without_an_index_document(host, path, reply):
    if path.endswith("/") or reply.status != HTTPStatus.OK:
        return Reply(HTTPStatus.FORBIDDEN, b"<Error/>", {"Content-Type": "application/xml"})
    known = path.endswith((".html", ".js", ".css", ".svg"))
    kind = reply.headers["Content-Type"] if known else "binary/octet-stream"
    return Reply(reply.status, reply.body, {"Content-Type": kind})


def old_nginx_that_unzips(host, path, reply):
    """Knows no type for WebAssembly, and sends .gz and .tgz as a Content-Encoding."""
    kind = reply.headers["Content-Type"].replace("text/javascript", "application/javascript")
    headers = {"Content-Type": UNKNOWN if path.endswith(".wasm") else kind}
    if path.endswith("gz"):
        headers["Content-Encoding"] = "gzip"
    elif path.endswith(".js"):
        return Reply(
            reply.status, gzip.compress(reply.body, 1), headers | {"Content-Encoding": "gzip"}
        )
    return Reply(reply.status, reply.body, headers)


@pytest.fixture
def plays_then_offline(open_page, ready):
    def check(url, stop_host):
        page = ready(open_page(url, service_workers="allow"), offline=True)
        write(page, "G6 T")
        stop_host()
        page.reload()
        expect(ready(page, offline=True).locator("html")).to_have_attribute(
            "data-start", "snapshot"
        )
        write(page, "H6 E")
        expect_mark(page, "G6", "T")
        expect_mark(page, "H6", "E")

    return check


@pytest.mark.parametrize(
    "habit",
    [
        github_pages,
        netlify_with_pretty_urls,
        cloudflare_pages,
        s3_without_an_index_document,
        old_nginx_that_unzips,
    ],
)
def test_a_host(full_site, new_host, plays_then_offline, habit):
    host = new_host(full_site, habit=lambda path, reply: habit(host, path, reply))
    plays_then_offline(f"{host.url}index.html", host.stop)


def test_pythons_own_server(full_site, tmp_path, plays_then_offline):
    write_site(full_site, tmp_path / "game")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            port = re.search(r"port (\d+)", server.stdout.readline())[1]
            plays_then_offline(f"http://127.0.0.1:{port}/game", server.kill)
        finally:
            server.kill()


def test_a_cached_page_whose_files_are_gone_gives_way_to_the_new_one(parts, new_host, new_context):
    stale = lay_out(parts | {"game/old.txt": b"old"})["index.html"]

    def stale_once(path, reply):
        if path == "/" and host.requests.count("/") == 1:
            reply.body = stale
        return github_pages(host, path, reply)

    host = new_host(lay_out(parts), habit=stale_once)
    page = new_context().new_page()
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-ready", "", timeout=60_000)
    assert host.requests.count("/") > 1


def test_plain_http_plays_and_says_that_offline_needs_https(site_url, open_page, ready):
    page = open_page(site_url.replace("127.0.0.1", PLAIN_HTTP_NAME), service_workers="allow")
    assert not page.evaluate("isSecureContext")
    expect(page.locator("#offline-status")).to_have_text("Offline play needs https")
    expect(page.locator("[data-offline-ready]")).to_have_count(0)
    write(page, "G6 T")
    page.reload()
    expect_mark(ready(page), "G6", "T")
    assert in_python(page, EXTRAS) == [1, True]


def test_one_file_plays_and_saves_from_disk(tmp_path, new_context, open_page, ready):
    path = tmp_path / "empty squares #1.html"
    path.write_bytes(single_file())
    context, asked = new_context(offline=True), []
    context.on("request", lambda request: asked.append(request.url))
    page = open_page(path.as_uri(), context=context)
    write(page, "G6 T")
    page.reload()
    expect_mark(ready(page, offline=True), "G6", "T")
    assert in_python(page, EXTRAS) == [1, True]
    assert page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')")
    assert {url for url in asked if not url.startswith("data:")} == {path.as_uri()}
