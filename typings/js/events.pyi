from collections.abc import Callable

from js.dom import HTMLElement
from pyodide.ffi import JsNull, JsProxy

class EventTarget(JsProxy):
    def addEventListener(
        self, type: str, listener: Callable[..., object], capture: bool = ..., /
    ) -> None: ...
    def removeEventListener(
        self, type: str, listener: Callable[..., object], capture: bool = ..., /
    ) -> None: ...

class Event(JsProxy):
    type: str
    target: HTMLElement
    timeStamp: float
    defaultPrevented: bool
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

class KeyboardEvent(Event):
    key: str
    repeat: bool
    isComposing: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool

class MouseEvent(Event):
    clientX: float
    clientY: float
    detail: int

# It stands for a CompositionEvent too, which has only the data.
class InputEvent(Event):
    data: str | JsNull
    inputType: str

class MessageEvent(Event):
    data: object

class StorageEvent(Event):
    key: str | JsNull
