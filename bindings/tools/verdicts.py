"""Judges what the five programs of the table have printed."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from interface import Interface, Struct
from names import camel_case, snake_case
from table import Section, Step

# The fields, calls and variables whose values are lists of balls, which Lua counts from 1.
BALLS = {"chain", "queue", "parse_balls", "parse_queue"}


class Reader:
    """Brings a language's results into one form: C's numbers, snake_case names, and None for what is absent."""

    def __init__(self, interface: Interface, language: str) -> None:
        self.interface = interface
        self.is_lua = language == "lua"
        members = (it.name for enumeration in interface.enumerations.values() for it in enumeration.members)
        self.respelled = {camel_case(name): name.lower() for name in members} if language == "mjs" else {}

    def from_one(self, number: int, *constants: str | None) -> int:
        kept = [it.value for it in self.interface.numbers if it.name in constants]
        return number if number in kept else number - 1

    def ball(self, number: int) -> int:
        return self.from_one(number, *(it.name for it in self.interface.numbers if it.is_ball and not it.is_color))

    def struct_of(self, fields: dict[str, Any]) -> Struct | None:
        results = (struct for struct in self.interface.structs.values() if struct.is_output and not struct.is_internal)
        fitting = (it for it in results if all(field.is_optional or field.name in fields for field in it.fields))
        return max(fitting, key=lambda struct: len(struct.fields), default=None)

    def mend_lua(self, fields: dict[str, Any]) -> None:
        struct = self.struct_of(fields)
        for field in struct.fields if struct else ():
            value = fields.setdefault(field.name, None)
            if value is not None and (field.is_index or field.is_color):
                fields[field.name] = self.ball(value) if field.is_color else self.from_one(value, field.special)
        if "is_error" in fields:
            fields.setdefault("column", None)
        if "refused" in fields:
            fields["message"] = re.sub(r"(?<=at position )\d+", lambda it: str(int(it[0]) - 1), fields["message"])

    def read(self, value: Any, name: str) -> Any:
        if isinstance(value, list):
            return [self.ball(item) if self.is_lua and name in BALLS else self.read(item, "") for item in value]
        if value == {}:  # Lua cannot tell an empty table from an empty list.
            return []
        if isinstance(value, dict):
            fields = {snake_case(key): self.read(item, snake_case(key)) for key, item in value.items()}
            if self.is_lua:
                self.mend_lua(fields)
            return SimpleNamespace(**fields)
        return self.respelled.get(value, value)


def _name_of(call: ast.expr) -> str:
    last = call.func if isinstance(call, ast.Call) else call
    return ast.unparse(last).split(".")[-1]


def _maker(struct: Struct) -> Callable[..., SimpleNamespace]:
    defaults = {field.name: field.default for field in struct.fields}
    return lambda *values, **named: SimpleNamespace(**defaults | dict(zip(defaults, values, strict=False)) | named)


def _is_refusal(result: Any, status: str, words: str = "") -> bool:
    """Each language writes a field's name in its own way."""
    wanted, found = (text.replace("_", "").lower() for text in (words, getattr(result, "message", "")))
    return getattr(result, "refused", None) == status and wanted in found


def _are_near(found: tuple[float, ...], wanted: tuple[float, ...], error: float) -> bool:
    return all(abs(one - other) <= error for one, other in zip(found, wanted, strict=True))


def _holds(interface: Interface, step: Step, result: Any, variables: dict[str, Any]) -> bool:
    scope: dict[str, Any] = {name: _maker(struct) for name, struct in interface.structs.items() if struct.is_input}
    scope |= interface.header.constants | step.counters | variables | getattr(result, "__dict__", {})
    scope |= {"near": _are_near, "it": result, "refused": lambda *expected: _is_refusal(result, *expected)}
    return step.condition is None or eval(step.condition, scope) is True


def _results(interface: Interface, language: str, steps: list[Step], output: str) -> list[Any]:
    reader, lines = Reader(interface, language), output.splitlines()
    return [reader.read(json.loads(line), _name_of(step.call)) for step, line in zip(steps, lines, strict=False)]


def faults(interface: Interface, sections: list[Section], outputs: dict[str, str]) -> Iterator[str]:
    """Each result must meet its condition, and be the same in every field as that of the first language."""
    shown = [(section, step) for section in sections for step in section.steps if step.is_shown]
    steps = [step for _, step in shown]
    printed = {language: _results(interface, language, steps, output) for language, output in outputs.items()}
    first = next(iter(printed))
    for language, results in printed.items():
        variables: dict[str, Any] = {}
        for index, ((section, step), result) in enumerate(zip(shown, results, strict=False)):
            place = f"line {step.line}, in {language}"
            if not _holds(interface, step, result, variables):
                yield f"{place}: {step.condition} is false for {result}"
            others = printed[first][index : index + 1]
            if not section.varies and not step.is_refusal and others not in ([], [result]):
                yield f"{place}: the result is {result}, but in {first} it is {others[0]}"
            if step.name:
                variables[step.name] = result
        if len(results) < len(steps):
            yield f"line {steps[len(results)].line}, in {language}: the program ended before this result"
