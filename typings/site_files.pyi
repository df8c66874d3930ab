# What web/start.js registers.

from collections.abc import Awaitable

from pyodide.ffi import JsBuffer

def read(name: str, /) -> Awaitable[JsBuffer]: ...
def unpack(name: str, /) -> Awaitable[None]: ...
