"""Fixtures for tests of the built site in Chromium.

A test fails if any of its pages throws, logs a Python traceback, breaks the content security
policy, or asks another host for anything.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from game.resources import resource
from game.site.build import build, lay_out
from game.site.contents import contents
from tests.e2e.hosts import PLAIN_HTTP_NAME, Host
from tools.chromium import launch_for_tests

TABLET = (820, 1180)
START_MS = 90_000
ACTION_MS = 15_000
FAULT_SIGNS = ("Traceback (most recent call last)", "Content Security Policy", "PythonError")

expect.set_options(timeout=ACTION_MS)


@pytest.fixture(scope="session")
def site():
    """The built site, as contents by path. It has no snapshot, which only return visits use."""
    return build(snapshot=False)


@pytest.fixture(scope="session")
def parts():
    """Every file by the page's name for it, snapshot included, to alter and give to `lay_out`."""
    return contents(snapshot=True)


@pytest.fixture(scope="session")
def full_site(parts):
    return lay_out(parts)


@pytest.fixture(scope="session")
def site_url(site):
    shared = Host(site)
    yield shared.url
    shared.stop()


@pytest.fixture
def new_host(site):
    """new_host(files=site, **options): a Host for this test alone, to change or stop."""
    hosts = []

    def start(files=site, **options):
        hosts.append(Host(files, **options))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running, and unit tests run their own."""
    alias = f"--host-resolver-rules=MAP {PLAIN_HTTP_NAME} 127.0.0.1"
    with sync_playwright() as playwright, launch_for_tests(playwright, alias) as opened:
        yield opened


@pytest.fixture
def faults():
    """What has gone wrong in this test's pages. A test that provokes a fault clears the list."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_context(browser, faults):
    """new_context(size=TABLET, **Playwright's options): a touch device with its own storage."""
    contexts = []

    def on_request(request):
        address = urlsplit(request.url)
        ours = address.hostname in {"127.0.0.1", "localhost", PLAIN_HTTP_NAME}
        if address.scheme.startswith(("http", "ws")) and not ours:
            faults.append(f"asked another host: {request.url}")

    def on_console(message):
        if any(sign in message.text for sign in FAULT_SIGNS):
            faults.append(f"console: {message.text}")

    def create(size=TABLET, **options):
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": True,
            "reduced_motion": "reduce",
            "service_workers": "block",  # spares each test the download for offline play
        }
        context = browser.new_context(**(defaults | options))
        context.set_default_timeout(ACTION_MS)
        context.set_default_navigation_timeout(START_MS)
        context.on("request", on_request)
        context.on("page", lambda page: page.on("websocket", on_request))
        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(f"page error: {error.error}"))
        contexts.append(context)
        return context

    yield create
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def ready():
    """ready(page, offline=False): wait until Python takes moves, or until all is cached too."""

    def wait(page, *, offline=False):
        page.wait_for_selector("[data-ready], [data-failed]", state="attached", timeout=START_MS)
        failure = page.locator("html[data-failed] #start-error").all_text_contents()
        if failure and "stalled" not in failure[0]:
            pytest.fail(failure[0])
        wanted = "html[data-offline-ready]" if offline else "html[data-ready]"
        page.wait_for_selector(wanted, state="attached", timeout=START_MS)
        return page

    return wait


@pytest.fixture
def open_page(new_context, site_url, ready):
    """open_page(url=site_url, context=None, init_script=None, **as new_context): a ready page."""

    def open_(url=site_url, *, context=None, init_script=None, **options):
        page = (context or new_context(**options)).new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url)
        return ready(page)

    return open_


@pytest.fixture
def page(open_page):
    """A first visit on a tablet held upright."""
    return open_page()


@pytest.fixture
def offline_page(full_site, new_host, open_page, ready):
    """A return visit after the host has gone."""
    host = new_host(full_site)
    page = ready(open_page(host.url, service_workers="allow"), offline=True)
    host.stop()
    page.reload()
    return ready(page)


@pytest.fixture(scope="session")
def axe():
    """axe(page): fail if axe-core finds anything in the page as it stands."""
    source = resource("tools/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then((r) => r.violations)")
        problems = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]
        assert not problems, "\n".join(problems)

    return check
