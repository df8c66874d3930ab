"""A language's wide words are stored with its list, so that they count offline too."""

from playwright.sync_api import expect

from tests.e2e.python import in_python

WATCH_THE_CACHE = """(address) => setInterval(async () => {
  if (await caches.match(address)) document.body.dataset.stored = "yes";
}, 100)"""
COUNTS = """
    from game import Lexicon, late
    from game.screens.tasks import in_slices
    from game.ui.assets import words_loaded
    await late.loaded()
    from game.words.bundles import loading
    from game.words.child_words import for_children
    found = []
    for code, word in (("en", "beakless"), ("de", "schmerzfrei")):
        await words_loaded(code)
        await words_loaded(f"{code}/wide")
        found.append(word in Lexicon(await in_slices(loading(code, "wide")), code))
    german = Lexicon.bundled("de")
    found + [word in for_children(german) for word in ("Hase", "Mord")] + ["München" in german]
"""


def test_wide_words_count_offline_though_no_game_has_needed_them(new_host, open_page, ready):
    host = new_host()
    page = ready(open_page(host.url, service_workers="allow"), offline=True)
    in_python(page, "from game.ui.assets import words_loaded; await words_loaded('de')")
    (wide,) = (name for name in host.site if "/list-de-" in name and name.endswith("/wide.tgz"))
    page.evaluate(WATCH_THE_CACHE, wide)
    expect(page.locator("body")).to_have_attribute("data-stored", "yes", timeout=60_000)
    assert not [path for path in host.requests if path.endswith("-source.zip")]
    host.stop()
    page.reload()
    assert in_python(ready(page), COUNTS) == [True, True, True, False, False]
