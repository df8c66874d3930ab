from collections.abc import Awaitable, Callable, Iterable
from typing import Literal

from js.audio import AudioContext as _AudioContext
from js.dom import CSSStyleDeclaration, HTMLElement
from js.events import EventTarget
from pyodide.ffi import JsBuffer, JsNull, JsProxy

class Array(JsProxy):
    @staticmethod
    def new() -> Array: ...
    @staticmethod
    def of(*items: object) -> Array: ...
    def push(self, item: object, /) -> int: ...

class Object(JsProxy):
    @staticmethod
    def keys(of: JsProxy, /) -> Iterable[str]: ...

class Date(JsProxy):
    @staticmethod
    def new(*parts: float | str) -> Date: ...
    def getFullYear(self) -> int: ...
    def toLocaleDateString(self, language: str, options: JsProxy = ..., /) -> str: ...

class WeekInfo(JsProxy):
    firstDay: int

class Locale(JsProxy):
    @staticmethod
    def new(tag: str, /) -> Locale: ...
    def getWeekInfo(self) -> WeekInfo: ...

class _Parts(JsProxy):
    def to_py(self) -> list[dict[str, str]]: ...

class _ListFormat(JsProxy):
    @staticmethod
    def new(language: str, options: JsProxy, /) -> _ListFormat: ...
    def formatToParts(self, items: JsProxy, /) -> _Parts: ...

class _NumberFormat(JsProxy):
    @staticmethod
    def new(language: str, /) -> _NumberFormat: ...
    def format(self, number: int, /) -> str: ...

class _Intl(JsProxy):
    ListFormat: type[_ListFormat]
    NumberFormat: type[_NumberFormat]
    Locale: type[Locale]

class Blob(JsProxy):
    size: int
    @staticmethod
    def new(parts: Array, options: JsProxy = ..., /) -> Blob: ...
    def slice(self, start: int, end: int, /) -> Blob: ...
    def arrayBuffer(self) -> Awaitable[JsBuffer]: ...

class File(Blob):
    name: str
    @staticmethod
    def new(parts: Array, name: str, options: JsProxy = ..., /) -> File: ...  # type: ignore[override]

class URL(JsProxy):
    @staticmethod
    def createObjectURL(blob: Blob, /) -> str: ...
    @staticmethod
    def revokeObjectURL(address: str, /) -> None: ...

class Storage(JsProxy):
    def getItem(self, key: str, /) -> str | JsNull: ...
    def setItem(self, key: str, text: str, /) -> None: ...
    def removeItem(self, key: str, /) -> None: ...

class Location(JsProxy):
    href: str
    origin: str
    protocol: str
    host: str
    pathname: str
    search: str
    hash: str
    def replace(self, address: str, /) -> None: ...

class History(JsProxy):
    state: object
    length: int
    def pushState(self, state: object, unused: str, address: str = ..., /) -> None: ...
    def replaceState(self, state: object, unused: str, address: str = ..., /) -> None: ...
    def back(self) -> None: ...
    def go(self, steps: int, /) -> None: ...

class Clipboard(JsProxy):
    def readText(self) -> Awaitable[str]: ...
    def writeText(self, text: str, /) -> Awaitable[None]: ...

class StorageManager(JsProxy):
    def persist(self) -> Awaitable[bool]: ...

class WakeLockSentinel(JsProxy):
    released: bool
    def release(self) -> Awaitable[None]: ...

class WakeLock(JsProxy):
    def request(self, kind: Literal["screen"], /) -> Awaitable[WakeLockSentinel]: ...

class MediaDevices(JsProxy):
    def enumerateDevices(self) -> Awaitable[JsProxy]: ...

class Navigator(JsProxy):
    mediaDevices: MediaDevices
    language: str
    languages: Iterable[str]
    userAgent: str
    standalone: bool  # only Safari on iOS and iPadOS
    clipboard: Clipboard
    storage: StorageManager
    wakeLock: WakeLock
    def share(self, data: JsProxy, /) -> Awaitable[None]: ...
    def canShare(self, data: JsProxy, /) -> bool: ...

class MediaQueryList(EventTarget):
    matches: bool

class BoundFunction(JsProxy):
    def __call__(self, *arguments: object) -> None: ...
    def bind(self, this: JsProxy, *arguments: object) -> BoundFunction: ...

class MessagePort(JsProxy):
    onmessage: Callable[[object], object]
    postMessage: BoundFunction

class AbortController(JsProxy):
    signal: object
    @staticmethod
    def new() -> AbortController: ...
    def abort(self) -> None: ...

class MessageChannel(JsProxy):
    port1: MessagePort
    port2: MessagePort
    @staticmethod
    def new() -> MessageChannel: ...

class ResizeObserver(JsProxy):
    @staticmethod
    def new(callback: Callable[..., object], /) -> ResizeObserver: ...
    def observe(self, element: HTMLElement, /) -> None: ...

class Selection(JsProxy):
    def removeAllRanges(self) -> None: ...
    def collapse(self, element: HTMLElement, offset: int, /) -> None: ...

class Error(JsProxy):
    @staticmethod
    def new(message: str, /) -> Error: ...

class WebSocket(EventTarget):
    @staticmethod
    def new(url: str, /) -> WebSocket: ...
    def send(self, text: str, /) -> None: ...
    def close(self) -> None: ...

class _Json(JsProxy):
    def stringify(self, value: JsProxy, /) -> str: ...

class _NostrEvent(JsProxy):
    id: str

class _Nostr(JsProxy):  # the script that game/site/relays.py bundles
    def utf8ToBytes(self, text: str, /) -> JsBuffer: ...
    def sha256(self, data: JsBuffer, /) -> JsBuffer: ...
    def getPublicKey(self, secret: JsBuffer, /) -> str: ...
    def getConversationKey(self, secret: JsBuffer, public: str, /) -> JsBuffer: ...
    def encrypt(self, text: str, key: JsBuffer, /) -> str: ...
    def decrypt(self, content: str, key: JsBuffer, /) -> str: ...
    def finalizeEvent(self, event: JsProxy, secret: JsBuffer, /) -> _NostrEvent: ...

class Console(JsProxy):
    def error(self, *parts: object) -> None: ...
    def warn(self, *parts: object) -> None: ...

# Inside Window, each of these names is taken by the attribute that holds the class.
_Array = Array
_Blob = Blob
_Date = Date
_Error = Error
_File = File
_AbortController = AbortController
_MessageChannel = MessageChannel
_Object = Object
_ResizeObserver = ResizeObserver
_URL = URL
_WebSocket = WebSocket

class Response:
    ok: bool
    def text(self) -> Awaitable[str]: ...

class Window(EventTarget):
    AbortController: type[_AbortController]
    Array: type[_Array]
    AudioContext: type[_AudioContext]
    Blob: type[_Blob]
    Date: type[_Date]
    Error: type[_Error]
    File: type[_File]
    Intl: _Intl
    MessageChannel: type[_MessageChannel]
    Object: type[_Object]
    ResizeObserver: type[_ResizeObserver]
    URL: type[_URL]
    WebSocket: type[_WebSocket]
    JSON: _Json
    nostrTools: _Nostr
    console: Console
    history: History
    localStorage: Storage
    sessionStorage: Storage
    location: Location
    navigator: Navigator
    def getComputedStyle(self, element: HTMLElement, /) -> CSSStyleDeclaration: ...
    def getSelection(self) -> Selection: ...
    def fetch(self, address: str, /) -> Awaitable[Response]: ...
    def reportError(self, error: _Error, /) -> None: ...
    def matchMedia(self, query: str, /) -> MediaQueryList: ...
    def requestAnimationFrame(self, callback: Callable[[float], object], /) -> int: ...
    def print(self) -> None: ...
