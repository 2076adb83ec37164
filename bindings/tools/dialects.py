"""How each of the five languages spells the calls of the table."""

import re
from collections.abc import Iterator

import cpp
import csharp
import lua
from interface import Constant, Field, Struct
from names import camel_case, pascal_case
from translation import Dialect

PROPERTIES = {"version"}  # In C# and JavaScript.
KEYWORD_STRUCTS = {"Options", "Recipe"}  # In Python.
IN_PLACE = {"apply_shot", "close_gaps"}  # But for JavaScript.


def as_float(field: Field, code: str) -> str:
    return f"{float(code)}f" if field.c.base == "float" and re.fullmatch(r"-?\d[\d.e+-]*", code) else code


def from_one(code: str) -> str:
    """A constant such as zuma.BREAK keeps its value, and so does what Lua has returned."""
    return str(int(code) + 1) if code.lstrip("-").isdigit() else code


class Cpp(Dialect):
    prelude = "show.hpp"
    opening = "{ zuma::Solver solver;"
    declaration = "auto {} = {}"
    closure = "[&] {{ return {}; }}"
    nothing = "std::nullopt"
    big = "u"

    def text(self, letters: str) -> str:
        return super().text(letters) + "s"

    def field_value(self, field: Field, code: str) -> str:
        return as_float(field, code)

    def number(self, constant: Constant) -> str:
        return f"zuma::{cpp.identifier(constant.name)}"

    def member(self, enumeration: str, member: Constant) -> str:
        return f"zuma::{cpp.member_of(enumeration, member)}"

    def items(self, kind: str | None, items: list[str]) -> str:
        return "zuma::Balls" * (kind == "Balls") + f"{{{', '.join(items)}}}"

    def struct(self, struct: Struct, values: dict[str, str]) -> str:
        assignments = "".join(f"it.{cpp.identifier(name)} = {code}; " for name, code in values.items())
        return f"[&] {{ zuma::{struct.name} it; {assignments}return it; }}()"

    def call(self, owner: str, method: str, arguments: list[str], named: dict[str, str]) -> str:
        if method == "parse_hand" and re.search("[?!~]", arguments[0]):
            method = "parse_full_hand"
        return f"{'zuma::' if owner == 'zuma' else 'solver.'}{method}({', '.join([*arguments, *named.values()])})"

    def printers(self) -> Iterator[str]:
        """C++ has no reflection."""
        for name, enumeration in self.interface.enumerations.items():
            yield f"std::string json(Tag, zuma::{name} value) {{"
            for member in enumeration.members:
                yield f'if (value == {self.member(name, member)}) return "\\"{member.name.lower()}\\"";'
            yield 'return "null";\n}'
        for struct in (it for it in self.interface.structs.values() if not it.is_internal):
            yield f'std::string json(Tag, const zuma::{struct.name} &value) {{\nstd::string text = "{{}}";'
            yield from (f'text = with(text, "{it.name}", value.{cpp.identifier(it.name)});' for it in struct.fields)
            yield "return text;\n}"

    def default_checks(self) -> Iterator[str]:
        """Only C++ takes its defaults from the header's comments, and not from the library."""
        for struct in self.interface.structs.values():
            if struct.is_settings:
                yield f"expect_defaults<zuma::{struct.name}>({struct.init});"

    def frame(self, body: list[str]) -> list[str]:
        opening = ["using namespace std::string_literals;", *self.printers(), "int main() {"]
        return [*opening, *self.default_checks(), *body, "}"]


class CSharp(Dialect):
    prelude = "Show.cs"
    opening = "using (var solver = new Solver()) {"
    declaration = "var {} = {}"
    closure = "() => {}"

    def name(self, snake: str) -> str:
        return pascal_case(snake)

    def field_value(self, field: Field, code: str) -> str:
        return as_float(field, code)

    def number(self, constant: Constant) -> str:
        return f"Solver.{pascal_case(constant.name)}"

    def member(self, enumeration: str, member: Constant) -> str:
        return csharp.member_of(enumeration, member)

    def items(self, kind: str | None, items: list[str]) -> str:
        types = {"Balls": "System.Collections.Generic.List<byte>", "Mask": "bool[]", None: "[]"}
        return f"new {types.get(kind, 'int[]')} {{ {', '.join(items)} }}"

    def struct(self, struct: Struct, values: dict[str, str]) -> str:
        name = csharp.type_name(struct.name)
        if struct.is_settings:
            return f"new {name} {{ {', '.join(f'{pascal_case(it)} = {code}' for it, code in values.items())} }}"
        return f"new {name}({', '.join(f'{csharp.variable_name(it)}: {code}' for it, code in values.items())})"

    def call(self, owner: str, method: str, arguments: list[str], named: dict[str, str]) -> str:
        given = ", ".join([*arguments, *(f"{camel_case(name)}: {code}" for name, code in named.items())])
        target = f"{'Solver' if owner == 'zuma' else owner}.{pascal_case(method)}"
        return target if method in PROPERTIES else f"{target}({given})"

    def frame(self, body: list[str]) -> list[str]:
        return ["static partial class Calls {\nstatic void Main() {", *body, "}\n}"]


class Lua(Dialect):
    prelude = "show.lua"
    opening = "do local solver = zuma.Solver()"
    declaration = "local {} = {}"
    closure = "function() return {} end"
    nothing = "nil"
    closing = "end"
    terminator = ""
    big = "ULL"

    def field_value(self, field: Field, code: str) -> str:
        return from_one(code) if field.is_index or field.is_color else code

    def item(self, items: str, index: int) -> str:
        return f"{items}[{index + 1}]"

    def number(self, constant: Constant) -> str:
        return f"zuma.{constant.name}"

    def member(self, enumeration: str, member: Constant) -> str:
        return f'"{member.name.lower()}"'

    def items(self, kind: str | None, items: list[str]) -> str:
        return f"{{ {', '.join(map(from_one, items) if kind in ('Balls', 'Slots') else items)} }}"

    def struct(self, struct: Struct, values: dict[str, str]) -> str:
        return f"{{ {', '.join(f'{lua.key(name)} = {code}' for name, code in values.items())} }}"

    def call(self, owner: str, method: str, arguments: list[str], named: dict[str, str]) -> str:
        return f"{'zuma.' if owner == 'zuma' else 'solver:'}{method}({', '.join([*arguments, *named.values()])})"


class Python(Dialect):
    prelude = "show.py"
    opening = "solver = zuma.Solver()"
    declaration = "{} = {}"
    closure = "lambda: {}"
    nothing = "None"
    closing = ""
    terminator = ""
    flags = ("False", "True")

    def number(self, constant: Constant) -> str:
        return f"zuma.{constant.name}"

    def member(self, enumeration: str, member: Constant) -> str:
        return f"zuma.{enumeration}.{member.name}"

    def items(self, kind: str | None, items: list[str]) -> str:
        return f"[{', '.join(items)}]"

    def struct(self, struct: Struct, values: dict[str, str]) -> str:
        fields = ", ".join(f"{name}={code}" for name, code in values.items())
        return "**" * (struct.name in KEYWORD_STRUCTS) + f"zuma.{struct.name}({fields})"

    def call(self, owner: str, method: str, arguments: list[str], named: dict[str, str]) -> str:
        return f"{owner}.{method}({', '.join([*arguments, *(f'{name}={code}' for name, code in named.items())])})"


class JavaScript(Dialect):
    prelude = "show.mjs"
    opening = "{ const solver = zuma.createSolver();"
    declaration = "const {} = {}"
    closure = "() => {}"
    big = "n"

    def name(self, snake: str) -> str:
        return camel_case(snake)

    def number(self, constant: Constant) -> str:
        return f"exported.{constant.name}"

    def member(self, enumeration: str, member: Constant) -> str:
        return f'"{camel_case(member.name)}"'

    def items(self, kind: str | None, items: list[str]) -> str:
        return f"[{', '.join(items)}]"

    def object(self, values: dict[str, str]) -> str:
        return f"{{ {', '.join(f'{camel_case(name)}: {code}' for name, code in values.items())} }}"

    def struct(self, struct: Struct, values: dict[str, str]) -> str:
        return self.object(values)

    def call(self, owner: str, method: str, arguments: list[str], named: dict[str, str]) -> str:
        given = ", ".join([*arguments, self.object(named)] if named else arguments)
        if method in IN_PLACE:
            return f"inPlace({owner}.{camel_case(method)}, {given})"
        return f"{owner}.{camel_case(method)}" + f"({given})" * (method not in PROPERTIES)


# By the extension of their files.
DIALECTS: dict[str, type[Dialect]] = {"cpp": Cpp, "cs": CSharp, "lua": Lua, "py": Python, "mjs": JavaScript}
