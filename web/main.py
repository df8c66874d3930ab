"""What PyScript runs."""

import gc

from game.ui.app import start
from game.ui.assets import use_page_language

use_page_language()
gc.freeze()  # the code lives as long as the page, so no collection need pause to walk it
await start()
