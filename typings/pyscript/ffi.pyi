from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from pyodide.ffi import JsProxy

_P = ParamSpec("_P")
_R_co = TypeVar("_R_co", covariant=True)

class Proxy(Generic[_P, _R_co]):
    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> _R_co: ...
    def destroy(self) -> None: ...

def create_proxy(function: Callable[_P, _R_co], /) -> Proxy[_P, _R_co]: ...
def to_js(value: object, /) -> JsProxy: ...
