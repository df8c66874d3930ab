from typing import Literal

class JsProxy: ...

class JsBuffer(JsProxy):
    def to_bytes(self) -> bytes: ...

class JsException(Exception):
    name: str
    message: str

class JsNull:
    def __bool__(self) -> Literal[False]: ...

jsnull: JsNull

def to_js(value: object, /) -> JsProxy: ...
def create_once_callable(call: object, /) -> JsProxy: ...
