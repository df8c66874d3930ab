"""Checks stored values against the types that the code declares for them.

>>> from typing import Annotated, NamedTuple
>>> class Pupil(NamedTuple):
...     name: str = ""
...     marks: tuple[Annotated[int, range(11)], ...] = ()
>>> checked(Pupil, {"name": "Ada", "marks": [7, 10]})
Pupil(name='Ada', marks=(7, 10))
>>> with_defaults(Pupil, {"name": "Ada", "marks": [7, 11]})
Pupil(name='Ada', marks=())
>>> undamaged(Pupil, [["Ada", [7]], ["Bo", "seven"]])
[Pupil(name='Ada', marks=(7,))]

`Annotated` adds a rule: a collection that must hold the value, or a test that it must pass.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin
from typing import get_type_hints as declared_types

from game.storage.stores import Damaged, Fields

T = TypeVar("T")
_Reader: TypeAlias = Callable[[Any], Any]  # from JSON to one type. Raises TypeError or ValueError


@contextmanager
def reading_stored() -> Iterator[None]:
    """Turn whatever a damaged value raises into `Damaged`. Do no other work in it."""
    try:
        yield
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise Damaged from None


def checked(kind: type[T], value: object) -> T:
    """A value from JSON as this type. Raises `Damaged` if any part of it does not fit."""
    with reading_stored():
        result: T = _reader(cast("type", kind))(value)
    return result


def plain(value: Any) -> Any:
    """A named tuple as JSON that `checked` reads, without the fields that have their defaults."""
    if not hasattr(value, "_fields"):
        return value
    defaults, fields = value._field_defaults, value._asdict().items()
    return {name: plain(own) for name, own in fields if defaults.get(name, ...) != own}


def with_defaults(kind: type[T], fields: Fields) -> T:
    """A record in which each field that is missing or damaged has its default."""
    usable = {}
    for name, declared in declared_types(kind, include_extras=True).items():
        if name in fields:
            with suppress(Damaged):
                usable[name] = checked(declared, fields[name])
    return kind(**usable)


def written_over(stored: Fields, record: object) -> Fields:
    """The fields to store for a record that `with_defaults` reads. Only its changes are written,
    so that a field or a value which only a later release knows is kept."""
    read = vars(with_defaults(type(record), stored))
    changed = {name: value for name, value in vars(record).items() if value != read[name]}
    return read | stored | changed


def undamaged(kind: type[T], values: object) -> list[T]:
    """The items of a stored list that fit the type. A damaged one costs no other."""
    found = []
    for value in values if isinstance(values, list) else ():
        with suppress(Damaged):
            found.append(checked(kind, value))
    return found


@cache  # a type is taken apart once, since a thousand results may be read with it
def _reader(kind: Any) -> _Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in (str, int, bool, float, NoneType):
        accepted = (int, float) if kind is float else (kind,)
        return lambda value: _only_if(type(value) in accepted, value)
    if origin is Literal:
        return _reader(Annotated[type(parts[0]), parts])
    if origin is Annotated:
        read, rule = _reader(parts[0]), parts[1]
        test = rule if callable(rule) else rule.__contains__
        return lambda value: _only_if(test(found := read(value)), found)
    if origin in (Union, UnionType):  # only `X | None` is stored
        read = _reader(parts[0])
        return lambda value: None if value is None else read(value)
    if origin is dict:
        read = _reader(parts[1])
        return lambda value: {key: read(item) for key, item in value.items()}
    if origin is list or ... in parts:
        read = _reader(parts[0])
        return lambda value: origin(map(read, _only_if(type(value) is list, value)))
    if origin is tuple:
        in_order = list(map(_reader, parts))
        return lambda value: tuple(_each(in_order, value))
    named = {name: _reader(own) for name, own in declared_types(kind, include_extras=True).items()}
    return lambda value: (
        kind(**{name: named[name](item) for name, item in value.items()})
        if type(value) is dict
        else kind(*_each(list(named.values()), value))
    )


def _each(readers: list[_Reader], values: Any) -> list[Any]:
    pairs = zip(readers, _only_if(type(values) is list, values), strict=True)
    return [read(value) for read, value in pairs]


def _only_if(fits: object, value: Any) -> Any:
    if not fits:
        raise TypeError(value)
    return value
