"""The browser's localStorage and sessionStorage, as a `Storage`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy
from site_files import journal


def watch_journal(hear: Callable[[bool], None]) -> None:
    """Hear whether the journal could be written, whenever that changes."""
    journal.watch(create_proxy(hear))


class WebStorage:
    """Reads as empty where the browser blocks it. A write that fails raises OSError."""

    def __init__(self, name: str) -> None:
        self._area: Any = None  # some embedded browsers give null, which has no methods either
        with suppress(JsException, AttributeError):
            self._area = getattr(window, name)

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            return text if isinstance(text := self._area.getItem(key), str) else None
        return None

    def set(self, key: str, text: str) -> None:
        try:
            self._area.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            self._area.removeItem(key)

    def keys(self) -> list[str]:
        try:
            return list(window.Object.keys(self._area))
        except JsException:
            return []

    async def flush(self) -> None:
        pass


class LocalStorage(WebStorage):
    """localStorage, with the journal that web/journal.js keeps against a killed browser."""

    def __init__(self) -> None:
        super().__init__("localStorage")
        self._note = journal.note

    async def recover(self) -> bool:
        """Put back what the last visit lost, and say whether there was anything."""
        with suppress(JsException):  # storage is blocked or full, which the next write reports
            return await journal.recover()
        return False

    def set(self, key: str, text: str) -> None:
        super().set(key, text)
        self._note(key)

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            super().remove(key)
            self._note(key)

    async def flush(self) -> None:
        await journal.flush()
