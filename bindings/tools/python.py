"""The generated parts of the Python package. declarations.py has ruff lay them out."""

import keyword
from collections.abc import Iterator

from comments import NOTICE, Wording, wrapped
from header import Variable
from interface import BYTES, Constant, Field, Interface, Kind, Struct
from names import snake_case

PLAIN_TYPES = {Kind.INTEGER: "int", Kind.REAL: "float", Kind.FLAG: "bool"}
# The codes of the module `struct`.
CODES = {
    "uint8_t": "B",
    "uint16_t": "H",
    "uint32_t": "I",
    "uint64_t": "Q",
    "int32_t": "i",
    "int64_t": "q",
    "float": "f",
    "double": "d",
}


def member_of(enumeration: str, member: Constant) -> str:
    return f"{enumeration}.{member.name}"


def ctype(variable: Variable, handles: list[str]) -> str:
    base, pointers = variable.base, variable.pointers
    if base == "void":
        return "None"
    if base == "char" or base in handles:
        name, pointers = "c.c_char_p" if base == "char" else "c.c_void_p", pointers - 1
    elif base.startswith("Zuma"):
        name = base
    else:
        name = "c.c_size_t" if base == "size_t" else f"c.c_{base.removesuffix('_t')}"
    name = "c.POINTER(" * pointers + name + ")" * pointers
    return f"{name} * {variable.items}" if variable.items else name


def header_module(interface: Interface) -> Iterator[str]:
    header = interface.header
    yield f'"""{NOTICE}"""\n\nimport ctypes as c\nfrom enum import Enum\nfrom typing import Any, Final\n'
    yield from (f"{constant.name}: Final = {constant.value}" for constant in interface.numbers)
    for name, enumeration in interface.enumerations.items():
        yield f'class {name}(Enum):\n    """The ZUMA_{enumeration.prefix} values of zuma.h."""\n'
        yield from (f"    {member.name} = {member.value}" for member in enumeration.members)
    for struct, fields in header.structs.items():
        yield f"class {struct}(c.Structure):\n    _fields_ = ("
        yield from (f'        ("{field.name}", {ctype(field, [])}),' for field in fields)
        yield "    )"
    yield "\n\n# The result of each function, and then its parameters.\nSIGNATURES: Final[dict[str, list[Any]]] = {"
    for name, function in header.functions.items():
        types = (ctype(variable, header.handles) for variable in (function.result, *function.parameters))
        yield f'    "{name}": [{", ".join(types)}],'
    yield "}"


def default(interface: Interface, field: Field) -> str:
    if field.is_optional:
        return "None"
    if field.kind is Kind.ENUMERATION:
        return member_of(field.type_name, interface.default_member(field))
    return str(bool(field.default) if field.kind is Kind.FLAG else field.default)


def class_lines(interface: Interface, struct: Struct, wording: Wording) -> Iterator[str]:
    name = struct.name
    # A frozen one takes several times as long to make, and could not be kept from frame to frame.
    decorator = "@dataclass(slots=True)" if struct.is_description else "@dataclass(frozen=True)"
    yield f"class {name}(TypedDict, total=False):" if struct.is_settings else f"{decorator}\nclass {name}:"
    yield from wrapped("    ", f'"""{wording.of_text(struct.comment)}"""')
    for field in struct.fields:
        if keyword.iskeyword(field.name):
            raise ValueError(f"{struct.c_name}.{field.name} is a keyword of Python; give it another name")
        has_default = not struct.is_sized and field.left_out is not None
        annotation = PLAIN_TYPES.get(field.kind, field.type_name) + " | None" * field.is_optional
        yield from wrapped("    # ", wording.of_field(field))
        yield f"    {field.name}: {annotation}" + (f" = {default(interface, field)}" if has_default else "")


def from_c(field: Field) -> str:
    raw = f"raw.{field.name}"
    converters = {
        Kind.STRUCT: f"from_{snake_case(field.type_name)}",
        Kind.ENUMERATION: field.type_name,
        Kind.FLAG: "bool",
    }
    value = f"{converters[field.kind]}({raw})" if field.kind in converters else raw
    known = f"{raw} > -1" if field.unknown is None else f"{raw} != {field.unknown}"
    known = f"raw.{field.presence}" if field.presence else known
    return f"{value} if {known} else None" if field.is_optional else value


def to_c(field: Field, value: str) -> str:
    name = f'"{field.name}"'
    if field.unknown is not None:
        value = f"{field.unknown} if {value} is None else {value}"
    match field.kind:
        case Kind.STRUCT:
            return f"to_{snake_case(field.type_name)}({value})"
        case Kind.ENUMERATION:
            return f"convert.code({value}, {field.type_name}, {name})"
        case Kind.FLAG:
            return f"convert.to_flag({value}, {name})"
        case Kind.REAL:
            return f"convert.to_real({value}, {name})"
    return f"convert.fit({value}, {ctype(field.c, [])}, {name}, Status.{field.status})"


def packing_lines(struct: Struct) -> Iterator[str]:
    """The module `struct` checks and packs plain numbers ten times as fast as the conversion does."""
    name = snake_case(struct.name)
    if any(field.kind not in PLAIN_TYPES or field.is_optional for field in struct.fields):
        pack = f"bytes(to_{name}(value))"
    else:
        codes = (
            CODES[it.c.base] if it in struct.fields else f"{BYTES[it.c.base] * (it.c.items or 1)}x"
            for it in struct.layout
        )
        yield f'_{name.upper()}: Final = Struct("={"".join(codes)}")'
        pack = f"_{name.upper()}.pack({', '.join(f'value.{field.name}' for field in struct.fields)})"
    types = f"{struct.name}, header.{struct.c_name}"
    yield f"{name.upper()}: Final = convert.Item({types}, to_{name}, lambda value: {pack})"


def conversion_lines(struct: Struct) -> Iterator[str]:
    name = snake_case(struct.name)
    if struct.is_settings:
        yield f"{name.upper()}: Final[convert.Setters] = {{"
        yield from (f'"{field.name}": lambda value: {to_c(field, "value")},' for field in struct.fields)
        yield "}"
    elif struct.is_input:
        yield f"def to_{name}(value: {struct.name}) -> header.{struct.c_name}:\n    return header.{struct.c_name}("
        yield from (f"{field.name}={to_c(field, f'value.{field.name}')}," for field in struct.fields)
        yield ")"
    if struct.is_description:
        yield from packing_lines(struct)
    if struct.is_output:
        yield f"def from_{name}(raw: Any) -> {struct.name}:\n    return {struct.name}("
        yield from (f"{field.name}={from_c(field)}," for field in struct.fields)
        yield ")"


def structs_module(interface: Interface) -> Iterator[str]:
    wording = Wording(interface, "None", str, lambda constant: constant.name, member_of)
    fields = (field for struct in interface.structs.values() for field in struct.fields)
    used = {"Status", *(field.type_name for field in fields if field.kind is Kind.ENUMERATION)}
    yield f'"""{NOTICE}"""\n\nimport ctypes as c\nfrom dataclasses import dataclass\nfrom struct import Struct'
    yield "from typing import Any, Final, TypedDict\n\nfrom . import _convert as convert"
    yield f"from . import _header as header\nfrom ._header import {', '.join(sorted(used))}"
    for struct in interface.structs.values():
        yield from class_lines(interface, struct, wording)
        yield from conversion_lines(struct)


def exports(interface: Interface) -> Iterator[str]:
    simple = [*sorted(constant.name for constant in interface.numbers), *sorted(interface.enumerations)]
    structs = sorted(name for name, struct in interface.structs.items() if not struct.is_internal)
    yield f"from ._header import {', '.join(simple)}\nfrom ._structs import {', '.join(structs)}\n"
    yield f"__all__ += {sorted([*simple, *structs], key=lambda name: (not name.isupper(), name))}"
