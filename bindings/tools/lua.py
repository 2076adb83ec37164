"""The generated parts of zuma.lua: the declarations for the FFI, and the conversions between tables and C structs."""

import textwrap
from collections.abc import Iterator

from interface import BYTES, Field, Interface, Kind, Struct
from names import snake_case

KEYWORDS = {"break", "end", "function", "in", "local", "repeat", "return", "then", "until"}


def key(name: str) -> str:
    return f'["{name}"]' if name in KEYWORDS else name


def indexed(table: str, name: str) -> str:
    return table + "." * (name not in KEYWORDS) + key(name)


def filled(line: str) -> str:
    return textwrap.fill(line, 120, subsequent_indent="    ")


def declarations(interface: Interface) -> Iterator[str]:
    header = interface.header
    # A type that only this release's declarations have, to tell whether they have been made.
    mark = f"ZumaDeclared{header.constants['VERSION']}"
    yield from (f'local DECLARED, DECLARATIONS = "{mark}", [[', f"typedef int {mark};")
    yield from (f"typedef struct {handle} {handle};" for handle in header.handles)
    for struct, fields in header.structs.items():
        yield filled(f"typedef struct {{ {''.join(f'{field.declaration}; ' for field in fields)}}} {struct};")
    yield from (filled(function.prototype) for function in header.functions.values())
    yield "]]"
    yield from (f"zuma.{constant.name} = {constant.value + constant.is_color}" for constant in interface.numbers)
    yield "local NAMES = {"
    for name, enumeration in interface.enumerations.items():
        members = ", ".join(f'[{member.value}]="{member.name.lower()}"' for member in enumeration.members)
        yield filled(f"  {snake_case(name)} = {{ {members} }},")
    yield "}"


def from_c(field: Field) -> str:
    raw = indexed("raw", field.name)
    match field.kind:
        case Kind.STRUCT:
            return f"from_c.{snake_case(field.type_name)}({raw})"
        case Kind.ENUMERATION:
            return f'name_of("{snake_case(field.type_name)}", {raw})'
        case Kind.FLAG:
            return f"{raw} ~= 0"
    number = f"tonumber({raw})" if "64" in field.c.base else raw
    if field.is_color:
        return f"from_ball({number})"
    if field.is_index:
        return (
            f"{number} == zuma.{field.special} and zuma.{field.special} or {number} + 1"
            if field.special
            else f"{number} + 1"
        )
    return number


def to_c(field: Field) -> str:
    """The checked form of `value`."""
    name = f'"{field.name}"'
    match field.kind:
        case Kind.STRUCT:
            return f"to_c.{snake_case(field.type_name)}(value, {{}})"
        case Kind.ENUMERATION:
            return f'value_of("{snake_case(field.type_name)}", value, {name})'
        case Kind.FLAG:
            return f"to_flag(value, {name})"
        case Kind.REAL:
            return f"real(value, {name})"
    if field.is_color:
        return "to_ball(value)"
    if field.c.base == "uint64_t" and not field.is_index:
        return f"uint64(value, {name})"
    is_unsigned = field.c.base.startswith("u")
    bits = min(8 * BYTES[field.c.base] - (not is_unsigned), 53)
    status = f'"{field.status.lower()}"'
    if field.is_index:
        special = f"value == zuma.{field.special} and value or " if field.special else ""
        return f"{special}integer(value, {name}, 1, 2 ^ {bits}, {status}) - 1"
    return f"integer(value, {name}, {0 if is_unsigned else f'-2 ^ {bits}'}, 2 ^ {bits} - 1, {status})"


def reader(struct: Struct) -> Iterator[str]:
    yield f"\nfunction from_c.{snake_case(struct.name)}(raw)\n  local value = {{"
    yield from (f"    {key(field.name)} = {from_c(field)}," for field in struct.fields if not field.is_optional)
    yield "  }"
    for field in (field for field in struct.fields if field.is_optional):
        known = indexed("raw", field.name) + (" > -1" if field.unknown is None else f" ~= {field.unknown}")
        known = f"raw.{field.presence} ~= 0" if field.presence else known
        yield f"  if {known} then {indexed('value', field.name)} = {from_c(field)} end"
    yield "  return value\nend"


def setters(struct: Struct) -> Iterator[str]:
    yield f"\nSETTINGS.{snake_case(struct.name)} = {{"
    yield from (f"  {key(field.name)} = function(value) return {to_c(field)} end," for field in struct.fields)
    yield "}"


def writer(struct: Struct) -> Iterator[str]:
    name = snake_case(struct.name)
    words = f'"the {name.replace("_", " ")}"'
    check = f"table_of(given, {words})"
    yield ""
    if struct.is_description:
        yield filled(f"FIELDS.{name} = {{ {', '.join(f'{key(field.name)}=true' for field in struct.fields)} }}")
        check = f"spelt_right(given, {words}, FIELDS.{name})"
    yield f"function to_c.{name}(given, raw)\n  local value = {check}"
    for field in struct.fields:
        default = f"value == nil and {field.left_out} or " * (field.left_out is not None)
        yield f"  value = {indexed('given', field.name)}\n  {indexed('raw', field.name)} = {default}{to_c(field)}"
    yield "  return raw\nend"


def conversions(interface: Interface) -> Iterator[str]:
    for struct in interface.structs.values():
        if struct.is_input:
            yield from setters(struct) if struct.is_settings else writer(struct)
        if struct.is_output:
            yield from reader(struct)
