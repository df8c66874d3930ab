"""What PyScript runs."""

import gc

# What the imports make lives as long as the page, so no collection need pause to walk it.
gc.disable()

from game.ui.app import start
from game.ui.assets import use_page_language

use_page_language()
gc.freeze()
gc.enable()
await start()
