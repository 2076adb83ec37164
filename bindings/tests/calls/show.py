"""What the Python program of the table needs: it prints each result as one line of JSON."""

import dataclasses
import enum
import json
from collections.abc import Callable
from typing import Any

import zuma


def plain(value: Any) -> object:
    if isinstance(value, enum.Enum):
        return value.name.lower()
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def show(value: object) -> None:
    print(json.dumps(value, default=plain))


def while_paused(step: Callable[[], zuma.Report]) -> zuma.Report:
    while (report := step()).stop is zuma.Stop.PAUSED:
        pass
    return report


def show_refusal(call: Callable[[], object]) -> None:
    try:
        call()
        show(False)
    except zuma.Error as error:
        show({"refused": error.status, "message": str(error)})
