# The parts of the browser that the page uses. Add a member when a view needs it.
# JavaScript's null is a JsNull, which is false but is not None. Undefined is None.
# A name that a browser lacks raises AttributeError, so ask with hasattr for a new one.

from js.audio import *
from js.dom import *
from js.events import *
from js.platform import *
