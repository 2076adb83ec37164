"""Reads the table of calls and results. Its calls and its conditions are written in Python's syntax."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from interface import Interface, Struct

# What a binding uses for its own needs. Also zuma_find_min_step, since `solve` answers the same question, and
# zuma_set_pack_level, since a binding's levels are plain data for `set_level`.
NOT_CALLED = re.compile(r"\w+_(init|new|free)|message|status_text|find_min_step|level|level_queue|(set_|add_)?pack_\w+")


@dataclass(frozen=True)
class Step:
    """One call, with the name that keeps its result and the condition that the result must meet."""

    line: int
    call: ast.expr
    name: str | None
    condition: str | None
    counters: dict[str, int]

    @property
    def is_refusal(self) -> bool:
        return self.condition is not None and self.condition.startswith("refused(")

    @property
    def is_input(self) -> bool:
        """Whether it only names a struct or a list, for later calls to take."""
        return self.name is not None and re.match(r"\[|[A-Z]\w*\(", ast.unparse(self.call)) is not None

    @property
    def is_shown(self) -> bool:
        return not self.is_input and (self.name is not None or self.condition is not None)


@dataclass(frozen=True)
class Section:
    """Steps on a solver of their own."""

    title: str
    steps: list[Step]

    @property
    def varies(self) -> bool:
        """Whether its results may differ from run to run, or between platforms."""
        return self.title.endswith("(varies)")


def _steps(line: int, row: str, counters: dict[str, int]) -> Iterator[Step]:
    calls, _, condition = row.strip().partition(" | ")
    statements = ast.parse(calls, f"line {line}").body
    for statement in statements:
        own_condition = condition if condition and statement is statements[-1] else None
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=call):
                yield Step(line, call, name, own_condition, counters)
            case ast.Expr(value=call):
                yield Step(line, call, None, own_condition, counters)
            case _:
                raise ValueError(f"line {line} holds something other than calls and assignments")


def parse(text: str) -> list[Section]:
    sections: list[Section] = []
    rows = [(line, row) for line, row in enumerate(text.splitlines(), 1) if row and not row.startswith("#")]
    while rows:
        line, row = rows.pop(0)
        if row.startswith("== "):
            sections.append(Section(row.removeprefix("== "), []))
        elif loop := re.fullmatch(r"for (\w+) in range\((\d+)\):", row):
            body = []
            while rows and rows[0][1].startswith(" "):
                body.append(rows.pop(0))
            for value in range(int(loop[2])):
                sections[-1].steps.extend(step for inner in body for step in _steps(*inner, {loop[1]: value}))
        else:
            sections[-1].steps.extend(_steps(line, row, {}))
    return sections


def given_fields(struct: Struct, call: ast.Call) -> dict[str, ast.expr]:
    """The arguments of a call that makes a struct, by the name of their field."""
    named = {str(keyword.arg): keyword.value for keyword in call.keywords}
    return dict(zip((field.name for field in struct.fields), call.args, strict=False)) | named


def _uses(interface: Interface, step: Step) -> Iterator[str]:
    for node in ast.walk(step.call):
        match node:
            case ast.Call(func=ast.Attribute(attr=name)):
                yield f"{name}()"
            case ast.Call(func=ast.Name(id=name)) if name in interface.structs:
                yield from (f"{name}.{field}" for field in given_fields(interface.structs[name], node))
    for node in ast.walk(ast.parse(step.condition or "")):
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr


def gaps(interface: Interface, sections: list[Section]) -> Iterator[str]:
    """What the header offers and no row tries. A row is what makes every binding offer it."""
    used = {use for section in sections for step in section.steps for use in _uses(interface, step)}
    for function in interface.header.functions:
        name = function.removeprefix("zuma_").removeprefix("get_")
        if not NOT_CALLED.fullmatch(name) and f"{name}()" not in used:
            yield f"no row calls {name}"
    for struct in interface.structs.values():
        for field in struct.fields:
            if struct.is_input and f"{struct.name}.{field.name}" not in used:
                yield f"no row sets {struct.name}.{field.name}"
            if struct.is_output and field.name not in used:
                yield f"no condition reads {struct.name}.{field.name}"
