"""What the Python program of the table needs: it prints each result as one line of JSON."""

import enum
import json
from collections.abc import Callable

import zuma


def show(value: object) -> None:
    print(json.dumps(value, default=lambda it: it.name.lower() if isinstance(it, enum.Enum) else vars(it)))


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
