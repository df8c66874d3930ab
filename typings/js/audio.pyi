from collections.abc import Awaitable
from typing import TypeVar

from pyodide.ffi import JsProxy

_Node = TypeVar("_Node", bound=AudioNode)

class AudioParam(JsProxy):
    value: float
    def setValueAtTime(self, value: float, time: float, /) -> None: ...
    def linearRampToValueAtTime(self, value: float, time: float, /) -> None: ...
    def exponentialRampToValueAtTime(self, value: float, time: float, /) -> None: ...

class AudioNode(JsProxy):
    def connect(self, destination: _Node, /) -> _Node: ...

class GainNode(AudioNode):
    gain: AudioParam

class OscillatorNode(AudioNode):
    type: str
    frequency: AudioParam
    def start(self, time: float, /) -> None: ...
    def stop(self, time: float, /) -> None: ...

class AudioContext(JsProxy):
    state: str
    currentTime: float
    destination: AudioNode
    @staticmethod
    def new() -> AudioContext: ...
    def resume(self) -> Awaitable[None]: ...
    def createGain(self) -> GainNode: ...
    def createOscillator(self) -> OscillatorNode: ...
