"""The start shows its progress, and says why when it fails."""

import threading

import pytest
from playwright.sync_api import expect

from game.site.archives import gzipped, tar, untar
from game.site.build import lay_out
from game.site.destination import write_site
from game.site.node import SITE_PACKAGES
from tests.e2e.hosts import cut_off, for_file, halved, missing, typed
from tests.e2e.moves import expect_mark, write
from tests.e2e.python import in_python

LATER = ("/snapshot", "meanings", "wheels", "installer", "/list-", "/locales-")
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
}
Object.defineProperty(navigator, "serviceWorker", {
  get() { throw new DOMException("no", "SecurityError"); },
});
"""


@pytest.fixture
def expect_failure(new_context, faults):
    def check(url, cause, init_script=None, **options):
        page = new_context(**options).new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url)
        expect(page.get_by_role("alert")).to_contain_text(cause, timeout=60_000)
        expect(page.get_by_role("alert")).to_be_visible()
        expect(page.locator("html[data-ready]")).to_have_count(0)
        faults.clear()
        return page

    return check


@pytest.fixture
def held_back(new_host):
    """A host that keeps the WebAssembly until the event is set."""
    release = threading.Event()
    yield new_host(habit=for_file(".wasm", lambda reply: release.wait(120) and reply)), release
    release.set()


def wait_for_all_but_the_wasm(page, site):
    size = {
        name.rpartition("/")[2]: len(data) for name, data in site.items() if "/list-" not in name
    }
    arrived = size["stdlib.tgz"] + size["words.tgz"] + size["game.tgz"]
    share = 0.85 * arrived / (arrived + size["pyodide.asm.wasm"])
    page.wait_for_function("(share) => Math.abs(progress.value - share) < 1e-6", arg=share)


def test_the_board_and_true_progress_show_before_python(held_back, new_context, ready, site, axe):
    host, release = held_back
    page = new_context().new_page()
    page.goto(host.url)
    wait_for_all_but_the_wasm(page, site)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("gridcell")).to_have_count(144)
    expect(page.locator("html[data-ready]")).to_have_count(0)
    axe(page)
    release.set()
    ready(page)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_stall_is_named_and_the_start_goes_on_after_it(held_back, new_context, ready, site):
    host, release = held_back
    page = new_context().new_page()
    page.clock.install()
    page.goto(host.url)
    wait_for_all_but_the_wasm(page, site)
    page.clock.run_for(16_000)
    expect(page.get_by_role("alert")).to_contain_text("stalled, waiting for pyodide.asm.wasm")
    release.set()
    ready(page)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("file", "change", "cause"),
    [
        (".wasm", missing, "pyodide.asm.wasm is missing (HTTP 404)"),
        ("stdlib.tgz", missing, "stdlib.tgz is missing"),
        ("words.tgz", missing, "words.tgz is missing"),
        ("core.js", missing, "core.js is missing"),
        ("pyodide.asm.js", missing, "pyodide.asm.js is missing"),
        ("start.js", missing, "start.js is missing"),
        ("app.css", missing, "app.css is missing"),
        ("boot.js", missing, "boot.js, has not run"),
        ("game.tgz", typed("text/html"), "game.tgz is missing: a web page came instead"),
        ("pyodide.js", typed("text/plain"), "pyodide.js with the MIME type text/plain"),
        ("app.css", typed("text/plain"), "app.css with the MIME type text/plain"),
        (".wasm", halved, "pyodide.asm.wasm is damaged or incomplete"),
        ("game.tgz", halved, "game.tgz is damaged or incomplete"),
        ("words.tgz", cut_off, "words.tgz could not be downloaded"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named(new_host, expect_failure, file, change, cause):
    expect_failure(new_host(habit=for_file(file, change)).url, cause)


def test_a_python_error_is_named(parts, new_host, expect_failure):
    members = untar(parts["game/game.tgz"])
    del members[f"{SITE_PACKAGES}/game/ui/stage/stage.pyc"]
    host = new_host(lay_out(parts | {"game/game.tgz": gzipped(tar(members))}))
    expect_failure(host.url, "ModuleNotFoundError: No module named 'game.ui.stage.stage'")


def test_the_tab_survives_chromiums_allocation_sampler(site_url, new_context, ready):
    """With JSPI, most of these visits end in a dead tab."""
    context = new_context()
    for _ in range(3):
        page = context.new_page()
        page.goto(site_url, wait_until="commit")
        context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 512})
        code = "from pyodide.ffi import can_run_sync; can_run_sync()"
        assert in_python(ready(page), code) is False
        page.close()


def test_no_webassembly(site_url, expect_failure, axe):
    page = expect_failure(site_url, "WebAssembly", init_script="delete window.WebAssembly")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    axe(page)


def test_no_javascript(site_url, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    expect(page.locator("noscript [role=alert]")).to_be_visible()
    assert "needs JavaScript" in page.locator("noscript [role=alert]").text_content()


def test_a_hosted_build_opened_from_disk(site, tmp_path, expect_failure):
    write_site(site, tmp_path)
    expect_failure((tmp_path / "index.html").as_uri(), "needs a web server")


def test_it_plays_with_all_storage_blocked(open_page):
    page = open_page(init_script=BLOCK_STORAGE)
    write(page, "G6 T")
    expect_mark(page, "G6", "T")
    expect(page.locator("#offline-status")).to_have_text("Offline play is not available")


def test_settings_of_the_wrong_kind_do_not_stop_the_start(open_page):
    odd = '{"version": 1, "language": {"toString": 1}, "theme": {"toString": 1}}'
    page = open_page(init_script=f"localStorage['empty-squares:settings'] = '{odd}'")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_first_visit_fetches_only_what_it_needs_and_once(full_site, new_host, open_page):
    host = new_host(full_site)
    page = open_page(host.url)
    assert not [path for path in host.requests if any(map(path.__contains__, LATER))]
    assert len(host.requests) == len(set(host.requests))
    names = page.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name))")
    assert all(name.startswith("empty-squares") for name in names)
    assert in_python(page, "import pyscript; pyscript.__file__").endswith(".pyc")


def test_every_module_imports_from_the_pruned_library(page, parts):
    modules = [
        name.removeprefix(f"{SITE_PACKAGES}/").removesuffix(".pyc").replace("/", ".")
        for name in untar(parts["game/game.tgz"]) | untar(parts["late/late.tgz"])
        if name.startswith(f"{SITE_PACKAGES}/game/") and "__init__" not in name
    ]
    code = f"""
        import importlib, game.late
        await game.late.loaded()
        len([importlib.import_module(name) for name in {modules}])
    """
    assert in_python(page, code) == len(modules) > 50


def test_micropip_installs_segno_offline(offline_page):
    code = """
        from game.ui.assets import install
        await install("segno")
        await install("segno")
        import micropip, segno
        [micropip.list()["segno"].version, segno.make("EMPTY", micro=False).version]
    """
    assert in_python(offline_page, code) == ["1.6.6", 1]


def test_a_missing_asset_is_an_error_for_the_player_and_can_be_retried(new_host, open_page):
    host = new_host(habit=for_file("installer.tgz", missing))
    page = open_page(host.url)
    code = """
        from game.ui.assets import install
        try:
            outcome = await install("segno")
        except OSError as error:
            outcome = str(error)
        outcome
    """
    assert "Check the connection" in in_python(page, code)
    host.habit = lambda _, reply: reply
    assert in_python(page, code) is None
