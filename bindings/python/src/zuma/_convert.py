"""Values on their way to and from C. ctypes wraps an integer that does not fit, so each is checked here."""

import ctypes as c
import operator
from collections.abc import Iterable, Mapping, Set
from enum import Enum
from numbers import Real
from typing import Any, TypeVar

from ._header import MAX_COLORS, EventKind, Grade, Outcome, Status, Stop, ZumaShot
from ._types import Error, Event, MoveScore, MoveValue, Report, Shot

_Number = TypeVar("_Number", int, float)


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
    return float(value)


def _to_setting(value: object, kind: type, ctype: Any, name: str) -> float:
    if kind is int:
        return fit(value, ctype, name)
    if kind is bool:
        return to_flag(value, name)
    if kind is float:
        return to_real(value, name)
    return code(value, kind, name)


def assign(raw: Any, keywords: type, settings: Mapping[str, object]) -> None:
    """Writes settings into a ZumaOptions or a ZumaRecipe."""
    kinds, ctypes = keywords.__annotations__, dict(raw._fields_)
    for name, value in settings.items():
        if name not in kinds:
            raise TypeError(f"{name!r} is not one of {', '.join(kinds)}")
        setattr(raw, name, _to_setting(value, kinds[name], ctypes[name], name))


def _in_order(items: Iterable[Any], name: str, *refused: type) -> "enumerate[Any]":
    # These can be iterated, but what comes out is not what their user means.
    if isinstance(items, (str, Mapping, Set, *refused)):
        raise TypeError(f"{name} must be a sequence of numbers, not a {type(items).__name__}")
    return enumerate(items)


def to_balls(balls: Iterable[int], spare: int = 0) -> Any:
    colors = [fit(color, c.c_uint8, f"ball {i}", Status.BAD_COLOR) for i, color in _in_order(balls, "the balls")]
    return (c.c_uint8 * (len(colors) + spare))(*colors)


def to_counts(numbers: Iterable[int], name: str = "the hand", item: str = "count") -> Any:
    counts = [fit(count, c.c_uint32, f"{item} {i}") for i, count in _in_order(numbers, name, bytes, bytearray)]
    return (c.c_uint32 * len(counts))(*counts)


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
    return text.encode(errors="replace")


def to_shot(shot: Shot) -> ZumaShot:
    return ZumaShot(
        fit(shot.slot, c.c_int32, "the slot", Status.BAD_SLOT),
        fit(shot.color, c.c_uint8, "the color", Status.BAD_COLOR),
        fit(shot.window_index, c.c_uint8, "the window index"),
    )


def _known(value: _Number) -> _Number | None:
    return None if value < 0 else value


def from_counts(counts: list[int]) -> list[int]:
    return counts + [0] * (MAX_COLORS - len(counts))


def from_shot(raw: Any) -> Shot:
    return Shot(raw.slot, raw.color, raw.window_index)


def from_move(raw: Any) -> MoveValue:
    return MoveValue(
        shot=from_shot(raw.shot),
        outcome=Outcome(raw.outcome),
        shots=_known(raw.shots),
        lower_bound=raw.lower_bound,
        balls_left=_known(raw.balls_left),
        runs_left=_known(raw.runs_left),
    )


def from_score(raw: Any) -> MoveScore:
    return MoveScore(from_shot(raw.shot), raw.score)


def from_event(raw: Any) -> Event:
    return Event(EventKind(raw.kind), raw.color, raw.start, raw.count, raw.depth)


def from_report(raw: Any) -> Report:
    return Report(
        stop=Stop(raw.stop),
        outcome=Outcome(raw.outcome),
        shots=_known(raw.shots),
        lower_bound=raw.lower_bound,
        balls_left=_known(raw.balls_left),
        hint=from_shot(raw.hint) if raw.has_hint else None,
        work=raw.work,
        grade=Grade(raw.grade),
        first_shots=_known(raw.first_shots),
        keeping_par=_known(raw.keeping_par),
        keeping_win=_known(raw.keeping_win),
        levels=raw.levels,
        solutions=_known(raw.solutions),
        difficulty=_known(raw.difficulty),
    )
