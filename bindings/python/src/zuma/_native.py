"""The library, and the handle that owns a ZumaSolver."""

import ctypes as c
import sys
from pathlib import Path
from typing import Any

from ._error import Error
from ._header import SIGNATURES, Status
from ._pressure import Pressure


def _load() -> c.CDLL:
    suffix = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
    loaded = c.CDLL(str(Path(__file__).with_name(f"libzuma.{suffix}")))
    for name, (result, *parameters) in SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, parameters
    return loaded


library = _load()


def version() -> int:
    """The library's version: major * 1000000 + minor * 1000 + patch."""
    return int(library.zuma_version())


def _expect(status: int) -> None:
    if status:
        raise Error(Status(status), library.zuma_status_text(status).decode())


def initialized(struct: type[c.Structure], init: Any) -> Any:
    raw = struct()
    _expect(init(raw, c.sizeof(raw)))
    return raw


class Handle:
    """Frees its ZumaSolver with the last reference, and so never during a call, which holds one.

    An exit handler, as weakref.finalize has, could free it under a daemon thread.
    """

    _free = library.zuma_solver_free  # Module globals may be gone when __del__ runs.

    def __init__(self) -> None:
        self._as_parameter_ = c.c_void_p()
        self.pressure = Pressure()
        _expect(library.zuma_solver_new(c.byref(self._as_parameter_)))

    def __del__(self) -> None:
        self._free(getattr(self, "_as_parameter_", None))

    def check(self, status: int) -> None:
        if status:
            raise Error(Status(status), library.zuma_message(self).decode())

    def call(self, function: Any, *arguments: object) -> None:
        self.check(function(self, *arguments))

    def fetch(self, item: Any, function: Any, *arguments: object) -> Any:
        """Calls a function that ends with an output array: once for the length, and once for the items."""
        length = c.c_size_t()
        status = function(self, *arguments, None, 0, length)
        if status != Status.SHORT_BUFFER.value:
            self.check(status)
            return []  # A shot with no events has been made already.
        items = (item * (length.value + 1))()  # Text needs room for its NUL.
        self.call(function, *arguments, items, len(items), length)
        return items[: length.value]
