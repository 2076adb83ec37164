"""Packs: tables of levels, as `zuma-cli` and spreadsheets save them."""

import ctypes as c
from collections.abc import Iterable
from typing import Any

from . import _convert as convert
from . import _header as header
from . import _structs as structs
from ._error import Error
from ._native import Handle, library
from ._solver import Solver
from ._text import parse_balls, parse_hand, parse_queue
from ._types import Level, Pack, Problem


def _text(handle: Handle, function: Any, *arguments: object) -> str:
    return str(handle.fetch(c.c_char, function, *arguments), "utf-8")


def _level(handle: Handle, index: int, numbers: structs.PackLevel) -> Level:
    def cell(title: str) -> str:
        return _text(handle, library.zuma_get_pack_cell, index, title.encode())

    titles = (_text(handle, library.zuma_get_pack_title, index, other) for other in range(numbers.others))
    return Level(
        parse_balls(cell("chain")),
        parse_hand(cell("hand")),
        numbers.par,
        queue=parse_queue(cell("hand")) if numbers.window else [],
        match_length=numbers.match_length,
        window=numbers.window,
        discard=numbers.discard,
        cascade=numbers.cascade,
        radius=numbers.radius,
        mask=list(map(bool, handle.fetch(c.c_uint8, library.zuma_get_pack_mask, index))),
        room=handle.fetch(c.c_uint32, library.zuma_get_pack_room, index),
        feed=list(map(structs.from_feed, handle.fetch(header.ZumaFeed, library.zuma_get_pack_feed, index))),
        name=cell("name"),
        line=numbers.line,
        others={title: cell(title) for title in titles},
    )


def _problem(handle: Handle, index: int, place: structs.PackProblem) -> Problem:
    return Problem(place.line, place.column, place.is_error, _text(handle, library.zuma_get_pack_message, index))


def read_pack(text: str | bytes) -> Pack:
    """Reads a pack from text, or from bytes in UTF-8. A row that is wrong or in doubt is left out, with a problem."""
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"the pack must be a str or bytes, not a {type(text).__name__}")
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else bytes(text)
    with Solver(memory_limit_bytes=0) as solver:
        handle = solver._open()
        handle.call(library.zuma_read_pack, data, len(data))
        levels = map(structs.from_pack_level, handle.fetch(header.ZumaPackLevel, library.zuma_get_pack_levels))
        places = map(structs.from_pack_problem, handle.fetch(header.ZumaPackProblem, library.zuma_get_pack_problems))
        return Pack(
            [_level(handle, index, numbers) for index, numbers in enumerate(levels)],
            [_problem(handle, index, place) for index, place in enumerate(places)],
        )


def _add(solver: Solver, level: Level) -> None:
    solver._take(level)
    solver._call(library.zuma_add_pack_level, convert.to_text(level.name), convert.fit(level.par, c.c_int32, "par"))
    for title, text in level.others.items():
        solver._call(library.zuma_add_pack_cell, convert.to_text(title), convert.to_text(text))


def write_pack(levels: Iterable[Level]) -> str:
    """The levels as CSV, to be saved in UTF-8."""
    with Solver(memory_limit_bytes=0) as solver:
        for index, level in enumerate(levels):
            try:
                _add(solver, level)
            except Error as error:
                raise Error(error.status, f"{error} (at position {index})") from None
        return _text(solver._open(), library.zuma_write_pack)


def canonical(level: Level) -> str:
    """Text that two levels share just if they are the same but for a mirror and the names of their colors."""
    with Solver() as solver:
        solver._take(level)
        return _text(solver._open(), library.zuma_get_canonical)
