"""Values on their way to and from C. ctypes wraps an integer that does not fit, so each is checked here."""

import ctypes as c
import math
import operator
import struct
from collections.abc import Callable, Iterable, Mapping, Set
from enum import Enum
from numbers import Real
from typing import Any, NamedTuple

from ._error import Error
from ._header import MAX_COLORS, MAX_KINDS, Status

# For each field of a struct that has a size, what checks and converts a value of it.
Setters = Mapping[str, Callable[[Any], object]]


class Item(NamedTuple):
    """How to put a struct into an array."""

    public: type
    raw: Any
    # Converts any value that will do, and names the fault in any other.
    convert: Callable[[Any], Any]
    # Quickly gives the same bytes for a usual value, and fails on any other.
    pack: Callable[[Any], bytes]


def fit(value: Any, ctype: Any, name: str, status: Status = Status.BAD_OPTION) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}, but must be an integer") from None
    if ctype(number).value != number:
        raise Error(status, f"{name} is {number}, which is out of range")
    return number


def code(value: object, enumeration: type[Enum], name: str) -> int:
    if not isinstance(value, enumeration):
        raise TypeError(f"{name} is {value!r}, but must be a zuma.{enumeration.__name__}")
    return int(value.value)


def to_real(value: object, name: str) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} is {value!r}, but must be a number")
    try:
        return float(value)
    except OverflowError:
        return -math.inf if value < 0 else math.inf  # As ctypes does for a C float. The library refuses both.


def assign(raw: Any, setters: Setters, settings: Mapping[str, object]) -> None:
    """Writes keywords into a struct that has a size."""
    for name, value in settings.items():
        if name not in setters:
            raise TypeError(f"{name!r} is not one of {', '.join(setters)}")
        setattr(raw, name, setters[name](value))


def _in_order(items: Iterable[Any], name: str, *refused: type) -> "enumerate[Any]":
    # These can be iterated, but what comes out is not what their user means.
    if isinstance(items, (str, Mapping, Set, *refused)):
        raise TypeError(f"{name} must be a sequence of numbers, not a {type(items).__name__}")
    return enumerate(items)


def to_balls(balls: Iterable[int], spare: int = 0) -> Any:
    colors = [fit(color, c.c_uint8, f"ball {i}", Status.BAD_COLOR) for i, color in _in_order(balls, "the balls")]
    return (c.c_uint8 * (len(colors) + spare))(*colors)


def to_counts(
    numbers: Iterable[int], name: str = "the hand", item: str = "count", status: Status = Status.BAD_OPTION
) -> Any:
    counts = [fit(count, c.c_uint32, f"{item} {i}", status) for i, count in _in_order(numbers, name, bytes, bytearray)]
    return (c.c_uint32 * len(counts))(*counts)


def _checked_bytes(item: Item, value: object, position: int) -> bytes:
    place = f" (at position {position})"
    if not isinstance(value, item.public):
        raise TypeError(f"{value!r} is not a zuma.{item.public.__name__}{place}")
    try:
        return bytes(item.convert(value))
    except TypeError as error:
        raise TypeError(f"{error}{place}") from None
    except Error as error:
        raise Error(error.status, f"{error}{place}") from None


def to_structs(values: Iterable[Any], item: Item, name: str) -> Any:
    if isinstance(values, str | Mapping | Set) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a sequence of zuma.{item.public.__name__}, not a {type(values).__name__}")
    values = list(values)
    try:
        packed = b"".join(map(item.pack, values))
    except (AttributeError, OverflowError, TypeError, struct.error, Error):
        packed = None
    if packed is None:
        packed = b"".join(_checked_bytes(item, value, position) for position, value in enumerate(values))
    return (item.raw * len(values)).from_buffer_copy(packed)


def to_flag(value: object, name: str) -> int:
    if value not in (False, True):
        raise TypeError(f"{name} is {value!r}, but must be True or False")
    return 1 if value else 0


def to_mask(mask: Iterable[bool]) -> Any:
    flags = [to_flag(flag, f"entry {i} of the mask") for i, flag in _in_order(mask, "the mask")]
    return (c.c_uint8 * len(flags))(*flags)


def to_text(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"the text must be a str, not a {type(text).__name__}")
    if "\0" in text:
        raise Error(Status.BAD_TEXT, f"the text holds a NUL (at position {text.index(chr(0))})")
    # The library refuses a lone surrogate. The usual "?" in its place would be a wild.
    return text.encode(errors="surrogatepass")


def from_counts(counts: list[int]) -> list[int]:
    return counts + [0] * ((MAX_KINDS if len(counts) > MAX_COLORS else MAX_COLORS) - len(counts))
