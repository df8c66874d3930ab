"""What PyScript runs."""

import asyncio
import gc
from contextlib import suppress

# What the imports make lives as long as the page, so no collection need pause to walk it.
gc.disable()

from game import late
from game.errors import Unavailable
from game.ui.app import start
from game.ui.assets import use_page_language

use_page_language()
gc.freeze()
gc.enable()
await start()
await asyncio.sleep(0)  # the page is ready before anything more is fetched
with suppress(Unavailable):  # whatever needs the late code asks again, and tells the player
    await late.loaded()
