"""Offline play, the snapshot, and updates that install whole or not at all."""

import re

import pytest
from playwright.sync_api import expect

from game.site.build import lay_out
from tests.e2e.devices import paste
from tests.e2e.hosts import cut_off, for_file, halved, missing, netlify
from tests.e2e.moves import button, expect_mark, press, tap, write
from tests.e2e.python import in_python

SNAPSHOT = "snapshot/warm-up.txt"
DAMAGE_THE_SNAPSHOT = """async (kept) => {
  const cache = await caches.open((await caches.keys())[0]);
  const request = (await cache.keys()).find(({ url }) => url.includes("/memory?"));
  const memory = new Uint8Array(await (await cache.match(request)).arrayBuffer());
  await cache.put(request, new Response(memory.fill(0, kept)));
}"""
SLOW_MS = 60_000
LOOK_FOR_UPDATE = "document.dispatchEvent(new Event('visibilitychange'))"
# Resolves with the state in which the next worker ends: "activated" or "redundant".
NEXT_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
  registration.update();
  await found;
  const worker = registration.installing ?? { state: "redundant" };
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""


@pytest.fixture(scope="module")
def first_build(parts):
    return lay_out({name: data for name, data in parts.items() if name != SNAPSHOT})


@pytest.fixture(scope="module")
def second_build(parts):
    """Every folder has moved, but for the runtime's."""
    news = {
        f"{folder}/new.txt": b"new" for folder in ("game", "meanings", "stdlib", "web", "words")
    }
    return lay_out({name: data for name, data in parts.items() if name != SNAPSHOT} | news)


@pytest.fixture
def visit(open_page, ready):
    return lambda url, **options: ready(
        open_page(url, service_workers="allow", **options), offline=True
    )


def version(page):
    return page.evaluate("JSON.parse(document.getElementById('site').textContent).version")


def cache_names(page):
    return page.evaluate("caches.keys()")


def status(page):
    return page.locator("#offline-status")


def start_of(page):
    return page.locator("html[data-start]").get_attribute("data-start")


def test_it_plays_with_the_host_gone(full_site, new_host, visit, ready, open_page):
    host = new_host(full_site)
    page = visit(host.url)
    expect(status(page)).to_have_text("Ready to play offline")
    assert start_of(page) == "cold"
    write(page, "G6 T")
    host.stop()
    page.close()

    page = ready(open_page(f"{host.url}index.html?from=chat", context=page.context), offline=True)
    assert start_of(page) == "snapshot"
    expect(status(page)).to_be_empty()  # it was said once
    expect_mark(page, "G6", "T")
    write(page, "H6 E")
    expect_mark(page, "H6", "E")


def test_it_can_be_installed(page, site):
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == page.url
    icons = [icon["url"].removeprefix(page.url) for icon in manifest["manifest"]["icons"]]
    icons.append(page.locator("[rel=apple-touch-icon]").get_attribute("href"))
    assert len(icons) == 4
    assert all(site[icon].startswith(b"\x89PNG") for icon in icons)


def test_two_starts_from_the_snapshot_differ_in_all_that_is_random(offline_page, ready):
    code = """
        import random
        from game.rules.setup import new_id
        [random.random(), new_id()]
    """
    first = in_python(offline_page, code)
    assert start_of(offline_page) == "snapshot"
    offline_page.reload()
    second = in_python(ready(offline_page), code)
    assert start_of(offline_page) == "snapshot"
    assert first[0] != second[0]
    assert first[1] != second[1]


@pytest.mark.parametrize("kept", [0, 4096], ids=["header", "memory"])
def test_a_bad_snapshot_gives_way_to_a_normal_start(
    full_site, new_host, visit, ready, faults, kept
):
    host = new_host(full_site)
    page = visit(host.url)
    write(page, "G6 T")
    page.evaluate(DAMAGE_THE_SNAPSHOT, kept)
    host.stop()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-start", "cold", timeout=SLOW_MS)
    expect_mark(page, "G6", "T")
    faults.clear()

    loads = []
    page.on("domcontentloaded", loads.append)
    page.reload()
    assert start_of(ready(page, offline=True)) == "cold"
    assert len(loads) == 1, "the same snapshot was tried again"


def test_it_plays_offline_without_a_snapshot_that_could_not_be_made(
    parts, new_host, visit, ready, faults
):
    host = new_host(lay_out(parts | {SNAPSHOT: b"1 / 0"}))
    page = visit(host.url)
    faults.clear()  # the script's traceback
    host.stop()
    page.reload()
    assert start_of(ready(page, offline=True)) == "cold"


def test_a_start_that_hangs_on_the_snapshot_is_followed_by_one_without(offline_page, ready):
    page = offline_page
    assert start_of(page) == "snapshot"
    page.add_init_script(
        "if (!name) { name = 'hung'; WebAssembly.instantiate = () => new Promise(() => {}); }"
    )
    page.reload()
    page.wait_for_function("sessionStorage['empty-squares:snapshot-on-trial']")
    page.reload()
    assert start_of(ready(page)) == "cold"


def test_an_update_waits_for_the_next_visit(first_build, second_build, new_host, visit, ready):
    host = new_host(first_build)
    page = visit(host.url)
    old = version(page)
    write(page, "G6 T")
    host.site = second_build
    host.requests.clear()
    page.evaluate(LOOK_FOR_UPDATE)
    expect(status(page)).to_have_text("Update now", timeout=SLOW_MS)
    assert not [path for path in host.requests if "/runtime-" in path], "it is there already"
    host.stop()

    # The open game plays on, and still gets the files of its own version.
    write(page, "H6 E")
    assert version(page) == old
    fetch = "from game.ui.assets import fetch_asset; len(await fetch_asset('meanings/v1-00.bin'))"
    assert in_python(page, fetch) > 0

    other_tab = page.context.new_page()
    other_tab.goto(host.url)
    assert version(ready(other_tab, offline=True)) != old
    assert in_python(page, fetch) > 0
    other_tab.close()

    page.reload()
    ready(page, offline=True)
    expect_mark(page, "H6", "E")
    assert [name.rpartition(":")[2] for name in cache_names(page)] == [version(page)] != [old]


def test_an_update_that_breaks_changes_nothing(first_build, second_build, new_host, visit, ready):
    host = new_host(first_build)
    page = visit(host.url)
    old, caches = version(page), cache_names(page)
    write(page, "G6 T")
    host.site = second_build
    old_page = first_build["index.html"]
    for habit in [
        for_file("stdlib.tgz", cut_off),
        for_file("words.tgz", missing),
        for_file("start.js", halved),
        for_file("index.html", halved),
        for_file("index.html", lambda reply: type(reply)(reply.status, old_page, reply.headers)),
    ]:
        host.habit = lambda path, reply, habit=habit: uncached(habit(path, reply))
        assert page.evaluate(NEXT_WORKER) == "redundant"
        assert cache_names(page) == caches
    expect(status(page)).to_have_text("Ready to play offline")
    page.reload()
    assert version(ready(page, offline=True)) == old
    expect_mark(page, "G6", "T")

    host.habit = netlify
    until_updated(page)


def test_the_update_button_opens_a_link_that_is_newer_than_the_page(
    first_build, second_build, new_host, visit, ready
):
    host = new_host(first_build)
    page = visit(host.url)
    old, link = version(page), "#game=9" + "A" * 30
    write(page, "G6 T")
    page.evaluate(f"location.hash = '{link}'")
    expect(page.locator("#banners")).to_have_text(re.compile("^This link needs a newer release"))
    press(page, "Update now")
    expect(page.locator("#toast")).to_contain_text("No newer release could be fetched")

    host.site = second_build
    with page.expect_event("load", timeout=SLOW_MS):
        tap(button(page.locator("#banners"), "Update now"))
    assert (version(ready(page)) != old, page.url.endswith(link)) == (True, True)
    expect_mark(page, "G6", "T")

    paste(page, link)
    expect(button(page.get_by_role("dialog"), "Update now")).to_be_visible()


def uncached(reply):
    """So that one attempt's good copy cannot stand in for the next one's bad copy."""
    reply.headers["Cache-Control"] = "no-store"
    return reply


def until_updated(page):
    """The browser may still be busy with an attempt of its own, so ask more than once."""
    for _ in range(30):
        page.evaluate(LOOK_FOR_UPDATE)
        page.wait_for_timeout(1000)
        if status(page).text_content() == "Update now":
            return
    pytest.fail(f"the update never came: {status(page).text_content()}")


def test_a_first_download_that_breaks_is_not_called_ready(new_host, open_page, ready):
    host = new_host(habit=for_file("installer.tgz", cut_off))
    page = open_page(host.url, service_workers="allow")
    expect(status(page)).to_have_text("Not saved for offline play yet", timeout=SLOW_MS)
    expect(page.locator("[data-offline-ready]")).to_have_count(0)
    host.habit = netlify
    page.evaluate("dispatchEvent(new Event('online'))")
    ready(page, offline=True)


def test_a_cache_that_was_cleared_fills_again(new_host, visit, ready):
    host = new_host()
    page = visit(host.url)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    page.reload()
    ready(page, offline=True)
    host.stop()
    page.reload()
    ready(page, offline=True)


def test_other_apps_on_the_origin_are_left_alone(first_build, second_build, new_host, visit, ready):
    neighbours = {f"copy/{name}": data for name, data in first_build.items()}
    neighbours |= {"blog/index.html": b"<title>Blog</title>"}
    host = new_host(first_build | neighbours)
    page = visit(host.url)
    page.evaluate("caches.open('blog').then(() => localStorage.setItem('blog', 'kept'))")
    copy = visit(f"{host.url}copy/", context=page.context)
    others = set(cache_names(page)[1:])
    copy.close()

    host.site = second_build | neighbours
    until_updated(page)
    page.reload()
    ready(page, offline=True)
    assert set(cache_names(page)[:-1]) == others
    assert len(others) == 2
    assert page.evaluate("localStorage.blog") == "kept"
    page.goto(f"{host.url}blog/index.html")
    assert page.title() == "Blog"
