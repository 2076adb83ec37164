"""Turns the table's calls into a program. A dialect says how its language spells each part."""

import ast
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from interface import Constant, Field, Interface, Struct
from table import Section, Step, given_fields

LISTS = ("Balls", "Counts", "Mask", "Slots")


class Dialect(ABC):
    prelude: ClassVar[str]  # The file of bindings/tests/calls that the program starts with.
    opening: ClassVar[str]  # It starts a block, and makes the block's solver.
    declaration: ClassVar[str]
    closure: ClassVar[str]
    nothing: ClassVar[str] = "null"
    closing: ClassVar[str] = "}"
    terminator: ClassVar[str] = ";"
    flags: ClassVar[tuple[str, str]] = ("false", "true")
    nul: ClassVar[str] = "\\0"
    big: ClassVar[str] = ""  # What follows an integer that a double cannot hold.

    def __init__(self, interface: Interface) -> None:
        self.interface = interface

    def name(self, snake: str) -> str:
        """The name of a field, a method or a function of the prelude."""
        return snake

    def text(self, letters: str) -> str:
        return json.dumps(letters, ensure_ascii=False).replace("\\u0000", self.nul)

    def field_value(self, field: Field, code: str) -> str:
        return code

    def item(self, items: str, index: int) -> str:
        return f"{items}[{index}]"

    def frame(self, body: list[str]) -> list[str]:
        return body

    @abstractmethod
    def number(self, constant: Constant) -> str: ...

    @abstractmethod
    def member(self, enumeration: str, member: Constant) -> str: ...

    @abstractmethod
    def items(self, kind: str | None, items: list[str]) -> str:
        """One of LISTS, or with None a list of structs."""

    @abstractmethod
    def struct(self, struct: Struct, values: dict[str, str]) -> str: ...

    @abstractmethod
    def call(self, owner: str, method: str, arguments: list[str], named: dict[str, str]) -> str: ...


class Translator:
    """Translates one section. Each assignment gets a variable of its own, so that a loop may repeat it."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.variables: dict[str, str] = {}
        self.assignments = 0

    def literal(self, value: object) -> str:
        if value is None:
            return self.dialect.nothing
        if isinstance(value, bool):
            return self.dialect.flags[value]
        if isinstance(value, str):
            return self.dialect.text(value)
        return repr(value) + self.dialect.big * (isinstance(value, int) and value >= 2**53)

    def struct(self, struct: Struct, call: ast.Call, step: Step) -> str:
        fields = {field.name: field for field in struct.fields}
        values = given_fields(struct, call).items()
        codes = {name: self.dialect.field_value(fields[name], self.code(value, step)) for name, value in values}
        return self.dialect.struct(struct, codes)

    def code(self, node: ast.expr, step: Step) -> str:
        dialect, interface = self.dialect, self.dialect.interface
        numbers = {constant.name: constant for constant in interface.numbers}
        match node:
            case ast.Name(id=name) if name in self.variables:
                return self.variables[name]
            case ast.Name(id=name) if name in numbers:
                return dialect.number(numbers[name])
            case ast.Attribute(value=ast.Name(id=kind), attr=name) if kind in interface.enumerations:
                return dialect.member(kind, {it.name: it for it in interface.enumerations[kind].members}[name])
            case ast.Attribute(value=owner, attr=name):
                return f"{self.code(owner, step)}.{dialect.name(name)}"
            case ast.Subscript(value=items, slice=index):
                return dialect.item(self.code(items, step), int(self.code(index, step)))
            case ast.List(elts=elements):
                return dialect.items(None, [self.code(item, step) for item in elements])
            case ast.Call(func=ast.Name(id=kind), args=elements) if kind in LISTS:
                return dialect.items(kind, [self.code(item, step) for item in elements])
            case ast.Call(func=ast.Name(id=kind)) if kind in interface.structs:
                return self.struct(interface.structs[kind], node, step)
            case ast.Call(func=ast.Name(id="while_paused"), args=[call]):
                return f"{dialect.name('while_paused')}({dialect.closure.format(self.code(call, step))})"
            case ast.Call(func=ast.Attribute(value=ast.Name(id="zuma" | "solver" as receiver), attr=name)):
                named = {str(keyword.arg): self.code(keyword.value, step) for keyword in node.keywords}
                return dialect.call(receiver, name, [self.code(argument, step) for argument in node.args], named)
        return self.literal(eval(ast.unparse(node), dict(step.counters)))

    def statements(self, step: Step) -> Iterator[str]:
        dialect, code = self.dialect, self.code(step.call, step)
        if step.is_input:
            self.variables[str(step.name)] = code
            return
        if step.is_refusal:
            yield f"{dialect.name('show_refusal')}({dialect.closure.format(code)})"
            return
        if step.name:
            self.assignments += 1
            self.variables[step.name] = f"{step.name}{self.assignments}"
            yield dialect.declaration.format(self.variables[step.name], code)
            code = self.variables[step.name]
        yield f"{dialect.name('show')}({code})" if step.is_shown else code


def translate(dialect: Dialect, sections: list[Section]) -> list[str]:
    body = []
    for section in sections:
        translator = Translator(dialect)
        statements = [statement for step in section.steps for statement in translator.statements(step)]
        body += [dialect.opening, *(statement + dialect.terminator for statement in statements), dialect.closing]
    return dialect.frame(body)
