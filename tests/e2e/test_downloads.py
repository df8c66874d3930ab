"""A download after the start may stall, or be of a version that the host no longer has."""

import threading

from game.site.archives import gzipped, tar
from game.site.build import lay_out
from tests.e2e.hosts import for_file, netlify
from tests.e2e.python import in_python
from tests.e2e.test_late_files import FRENCH


def test_a_stalled_list_can_be_cancelled_or_times_out_and_then_comes(new_host, open_page):
    host, release = new_host(), threading.Event()
    page = open_page(host.url)
    host.habit = for_file("words.tgz", lambda reply: release.wait(120) and reply)
    page.clock.install()
    begin = """
        import asyncio, game.ui.assets as assets
        async def fetch():
            try:
                await assets.words_loaded("fr")
            except OSError as error:
                return str(error)
        assets.task = asyncio.ensure_future(fetch())
        None
    """
    ended = "import game.ui.assets as assets; await assets.task"
    with page.expect_request("**/words.tgz"):
        in_python(page, begin)
    with page.expect_event("requestfailed"):
        in_python(page, "import game.ui.assets as assets; assets.task.cancel()")
    with page.expect_request("**/words.tgz"):
        in_python(page, begin)
    page.clock.fast_forward(21_000)
    assert "Check the connection" in in_python(page, ended)
    host.habit = netlify
    assert in_python(page, FRENCH)[0] is True
    release.set()


def test_a_tab_from_before_an_update_asks_for_a_reload(parts, new_host, open_page):
    host = new_host()
    page = open_page(host.url)
    host.site = lay_out(parts | {"list-fr/words.tgz": gzipped(tar({"tmp/newer": b""}))})
    assert "Reload the page" in in_python(page, FRENCH)
