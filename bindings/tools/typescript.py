"""The generated parts of the JavaScript package. It has no compiler to lay out a struct, so it uses offsets."""

from collections.abc import Iterator

from comments import NOTICE, Wording, wrapped
from header import Variable
from interface import BYTES, Constant, Enumeration, Field, Interface, Kind, Struct
from names import camel_case, snake_case

# The web has an Event, and the package's Aim is a shot to apply.
RENAMED = {"Event": "ShotEvent", "Aim": "ShotAim"}


def type_name(name: str) -> str:
    return RENAMED.get(name, name)


def constant_name(name: str) -> str:
    """The name of an enumeration's table, or of a struct's converters."""
    return snake_case(type_name(name)).upper()


def member_of(_enumeration: str, member: Constant) -> str:
    return f'"{camel_case(member.name)}"'


def scalar(base: str) -> str:
    """The name of a number's type in DataView's methods."""
    return {"float": "Float32", "double": "Float64"}.get(base) or "Big" * ("64" in base) + base[:-2].capitalize()


def documentation(indent: str, text: str) -> list[str]:
    if len(text) < 108:
        return [f"{indent}/** {text} */"] * bool(text)
    return [f"{indent}/**", *wrapped(f"{indent} * ", text), f"{indent} */"]


def argument_type(variable: Variable) -> str:
    if variable.c_type == "void":
        return "void"
    return "bigint" if variable.c_type.endswith("int64_t") else "number"


def enumeration_lines(enumeration: Enumeration) -> Iterator[str]:
    table = constant_name(enumeration.name)
    yield f"\nexport const {table} = {{"
    yield from (f"  {camel_case(member.name)}: {member.value}," for member in enumeration.members)
    yield f"}} as const;\n/** The ZUMA_{enumeration.prefix} values of zuma.h. */"
    yield f"export type {enumeration.name} = keyof typeof {table};"


def header_module(interface: Interface) -> Iterator[str]:
    yield f"// {NOTICE}\n\nexport const OK = {interface.header.constants['OK']};"
    yield from (f"export const {constant.name} = {constant.value};" for constant in interface.numbers)
    for enumeration in interface.enumerations.values():
        yield from enumeration_lines(enumeration)
    yield "\n/** A pointer is a number: an offset in the module's memory. */\nexport interface Functions {"
    for name, function in interface.header.functions.items():
        parameters = ", ".join(f"{parameter.name}: {argument_type(parameter)}" for parameter in function.parameters)
        yield f"  {name}: ({parameters}) => {argument_type(function.result)};"
    yield "}"


def public_type(struct: Struct, field: Field) -> str:
    if field.kind is Kind.ENUMERATION:
        kind = f"header.{field.type_name}"
    elif field.kind is Kind.INTEGER and field.is_wide and struct.is_input:
        kind = "number | bigint"
    else:
        kind = "boolean" if field.kind is Kind.FLAG else type_name(field.type_name) or "number"
    return kind + " | null" * field.is_optional


def interface_lines(struct: Struct, wording: Wording) -> Iterator[str]:
    yield from ("", *documentation("", "@internal" if struct.is_internal else wording.of_text(struct.comment)))
    yield f"export interface {type_name(struct.name)} {{"
    for field in struct.fields:
        may_be_left_out = struct.is_settings or (struct.is_description and field.left_out is not None)
        may_be_left_out &= "must be set" not in field.c.comment
        yield from documentation("  ", wording.of_field(field))
        yield f"  {camel_case(field.name)}{'?' * may_be_left_out}: {public_type(struct, field)};"
    yield "}"


def little_endian(field: Field) -> str:
    return ", true" * (BYTES[field.c.base] > 1)


def number_at(field: Field) -> str:
    number = f"view.get{scalar(field.c.base)}(at + {field.offset}{little_endian(field)})"
    return f"Number({number})" if "int64" in field.c.base else number


def from_c(struct: Struct, field: Field) -> str:
    match field.kind:
        case Kind.STRUCT:
            value = f"{constant_name(field.type_name)}.read(view, at + {field.offset})"
        case Kind.ENUMERATION:
            value = f"nameOf(header.{constant_name(field.type_name)}, {number_at(field)})"
        case Kind.FLAG:
            value = f"{number_at(field)} !== 0"
        case _:
            value = number_at(field)
    if field.presence:
        return f"{number_at(next(it for it in struct.layout if it.name == field.presence))} ? {value} : null"
    if field.unknown is not None:
        return f"{value} === {field.unknown} ? null : {value}"
    return f"known({value})" if field.is_minus_one_absent else value


def checked(field: Field, value: str) -> str:
    name = f'"{camel_case(field.name)}"'
    match field.kind:
        case Kind.ENUMERATION:
            return f"input.toCode({value}, header.{constant_name(field.type_name)}, {name})"
        case Kind.FLAG:
            return f"input.toFlag({value}, {name})"
        case Kind.REAL:
            return f"input.{'toFloat' if field.c.base == 'float' else 'toReal'}({value}, {name})"
    integer = f'input.toInteger({value}, "{scalar(field.c.base)}", {name}, "{camel_case(field.status)}")'
    return f"{'BigInt' if '64' in field.c.base else 'Number'}({integer})"


def write_lines(struct: Struct) -> Iterator[str]:
    name, table = type_name(struct.name), constant_name(struct.name)
    needed = " | ".join(f'"{camel_case(field.name)}"' for field in struct.fields if field.default is None)
    is_partial = struct.is_settings or struct.is_description
    given = name if is_partial else f"Pick<{name}, {needed or 'never'}> & Partial<{name}>"
    names = ", ".join(f'"{camel_case(field.name)}"' for field in struct.fields)
    yield f"  names: [{names}],"
    yield f"  write(view: DataView, at: number, value: {given}): void {{"
    record = f'input.toRecord(value, {table}.names, "the {snake_case(struct.name).replace("_", " ")}")'
    yield f"    const {{ {', '.join(camel_case(field.name) for field in struct.fields)} }} = {record};"
    for field in struct.fields:
        value, place = camel_case(field.name), f"at + {field.offset}"
        if field.kind is Kind.STRUCT:
            store = f"{constant_name(field.type_name)}.write(view, {place}, {value});"
        else:
            number = checked(field, value if field.unknown is None else f"{value} ?? {field.unknown}")
            if field.default and not struct.is_settings:
                number = f"{value} === undefined ? {field.default} : {number}"
            store = f"view.set{scalar(field.c.base)}({place}, {number}{little_endian(field)});"
        # The memory already holds the default: the init function has filled it in, or it is 0.
        yield "    " + f"if ({value} !== undefined) " * (struct.is_settings or field.default == 0) + store
    yield "  },"


def converter_lines(struct: Struct) -> Iterator[str]:
    yield f"\n/** @internal */\nexport const {constant_name(struct.name)} = {{\n  size: {struct.size},"
    if struct.is_input:
        yield from write_lines(struct)
    if struct.is_output or struct.is_settings:  # Reading settings back gives their defaults.
        result = f"Required<{type_name(struct.name)}>" if struct.is_settings else type_name(struct.name)
        yield f"  read: (view: DataView, at: number): {result} => ({{"
        yield from (f"    {camel_case(field.name)}: {from_c(struct, field)}," for field in struct.fields)
        yield "  }),"
    yield "};"


def structs_module(interface: Interface) -> Iterator[str]:
    wording = Wording(interface, "null", camel_case, lambda constant: constant.name, member_of)
    yield f'// {NOTICE}\n\nimport * as header from "./header.js";\nimport * as input from "./input.js";'
    yield 'import { known, nameOf } from "./results.js";'
    for struct in interface.structs.values():
        yield from interface_lines(struct, wording)
        yield from converter_lines(struct)


def exports_module(interface: Interface) -> Iterator[str]:
    yield f"// {NOTICE}\n"
    yield f'export type {{ {", ".join(interface.enumerations)} }} from "./header.js";'
    yield f'export {{ {", ".join(constant.name for constant in interface.numbers)} }} from "./header.js";'
