"""The generated parts of zuma.hpp: the public types, and their conversions to and from the C structs."""

from collections.abc import Iterator

from comments import Wording, wrapped
from interface import Constant, Field, Interface, Kind, Struct

KEYWORDS = {"auto", "break", "class", "continue", "default", "delete", "double", "long", "new", "short", "switch"}


def identifier(name: str) -> str:
    return name.lower() + "_" * (name.lower() in KEYWORDS)


def member_of(enumeration: str, member: Constant) -> str:
    return f"{enumeration}::{identifier(member.name)}"


def value_type(field: Field) -> str:
    if field.kind is Kind.INTEGER:
        return "std::uint64_t" if field.is_whole_range else "std::int64_t" if field.is_wide else "int"
    return "bool" if field.kind is Kind.FLAG else field.type_name or field.c.base


def c_type(field: Field) -> str:
    return f"std::{field.c.base}"


def initial(interface: Interface, field: Field) -> str:
    if field.is_optional:
        return "std::nullopt"
    match field.kind:
        case Kind.ENUMERATION:
            return member_of(field.type_name, interface.default_member(field))
        case Kind.FLAG:
            return "true" if field.default else "false"
        case Kind.STRUCT:
            return "{}"
    return f"{field.default or 0}" + "f" * (field.c.base == "float" and isinstance(field.default, float))


def equality(struct: Struct) -> Iterator[str]:
    operands = f"const {struct.name} &left, const {struct.name} &right"
    yield f"\n    friend bool operator==({operands}) {{"
    names = [identifier(field.name) for field in struct.fields]
    yield "        return " + " &&\n               ".join(f"left.{name} == right.{name}" for name in names) + ";"
    yield "    }"
    yield f"    friend bool operator!=({operands}) {{ return !(left == right); }}"


def types(interface: Interface) -> Iterator[str]:
    wording = Wording(interface, "empty", identifier, lambda constant: identifier(constant.name), member_of)
    # These come first, or GCC's -Wshadow takes a member for hiding the constant of the same name.
    for enumeration in interface.enumerations.values():
        yield f"\nenum class {enumeration.name} {{"
        yield from (f"    {identifier(member.name)} = {member.macro}," for member in enumeration.members)
        yield "};"
    yield ""
    for constant in interface.numbers:
        yield from wrapped("// ", wording.of_text(constant.comment))
        kind = "std::uint8_t" if constant.is_ball else "int"
        yield f"inline constexpr {kind} {identifier(constant.name)} = {constant.macro};"
    # An internal one is read as C has it.
    for struct in (it for it in interface.structs.values() if not it.is_internal):
        yield ""
        yield from wrapped("// ", wording.of_text(struct.comment))
        yield f"struct {struct.name} {{"
        for field in struct.fields:
            yield from wrapped("    // ", wording.of_field(field))
            kind = f"std::optional<{value_type(field)}>" if field.is_optional else value_type(field)
            yield f"    {kind} {identifier(field.name)} = {initial(interface, field)};"
        # A sized struct gets none, since one that is derived from it would inherit a comparison of only some fields.
        if struct.is_input and not struct.is_sized:
            yield from equality(struct)
        yield "};"


def from_c(field: Field) -> str:
    raw = f"raw.{field.name}"
    match field.kind:
        case Kind.STRUCT:
            return f"from_c({raw})"
        case Kind.FLAG:
            return f"{raw} != 0"
        case Kind.REAL:
            return raw
    return f"static_cast<{value_type(field)}>({raw})"


def to_c(field: Field) -> str:
    value = f"value.{identifier(field.name)}"
    if field.unknown is not None:
        value += f".value_or({value_type(field)}{{{field.unknown}}})"
    if field.may_wrap:
        return f'fit<{c_type(field)}>({value}, "{field.name}", Status::{field.status.lower()})'
    if field.kind in (Kind.ENUMERATION, Kind.FLAG):
        return f"static_cast<{c_type(field)}>({value})"
    return f"to_c({value})" if field.kind is Kind.STRUCT else value


def reader(struct: Struct) -> Iterator[str]:
    yield f"\ninline {struct.name} from_c(const {struct.c_name} &raw) {{\n    {struct.name} value;"
    for field in struct.fields:
        known = f"raw.{field.name} " + ("> -1" if field.unknown is None else f"!= {field.unknown}")
        known = f"raw.{field.presence}" if field.presence else known
        condition = f"if ({known}) " * field.is_optional
        yield f"    {condition}value.{identifier(field.name)} = {from_c(field)};"
    yield "    return value;\n}"


def writer(struct: Struct) -> Iterator[str]:
    yield f"\ninline {struct.c_name} to_c(const {struct.name} &value) {{"
    yield f"    {struct.c_name} raw" + (f" = initialized({struct.init});" if struct.is_sized else "{};")
    yield from (f"    raw.{field.name} = {to_c(field)};" for field in struct.fields)
    yield "    return raw;\n}"


def conversions(interface: Interface) -> Iterator[str]:
    for struct in interface.structs.values():
        if struct.is_input:
            yield from writer(struct)
        if struct.is_output and not struct.is_internal:
            yield from reader(struct)
