"""The JavaScript package's declarations. It has no compiler to lay out a struct, so that is done here, for wasm32."""

from collections.abc import Iterator
from dataclasses import dataclass

from header import ENUMERATIONS, FLAGS, NOTICE, SETTINGS, Header, Variable


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int]


def camel_case(name: str) -> str:
    first, *rest = name.lower().split("_")
    return first + "".join(word.title() for word in rest)


def scalar(base: str) -> str:
    """The name of a number's type in JavaScript, as in DataView's methods."""
    return {"float": "Float32", "double": "Float64"}.get(base) or "Big" * ("64" in base) + base[:-2].capitalize()


def layout(header: Header, base: str) -> Layout:
    """Each number is aligned to its own size."""
    if base not in header.structs:
        size = int("".join(filter(str.isdigit, scalar(base)))) // 8
        return Layout(size, size, {})
    end, alignment, offsets = 0, 1, {}
    for field in header.structs[base]:
        part = layout(header, field.base)
        offsets[field.name] = end + -end % part.alignment
        end = offsets[field.name] + part.size * (field.items or 1)
        alignment = max(alignment, part.alignment)
    return Layout(end + -end % alignment, alignment, offsets)


def table_name(prefix: str) -> str:
    return "STATUS" if prefix == "ERROR" else prefix


def struct_lines(header: Header, struct: str) -> Iterator[str]:
    place = layout(header, struct)
    yield f"\nexport const {struct} = {{\n  size: {place.size},"
    if struct in SETTINGS.values() or struct == "ZumaShot":
        yield "  fields: {"
        for field in header.settings(struct):
            kind = "Flag" if field.name in FLAGS else scalar(field.base)
            names = f", names: {field.name.upper()}" if field.name.upper() in ENUMERATIONS else ""
            yield f'    {camel_case(field.name)}: {{ offset: {place.offsets[field.name]}, kind: "{kind}"{names} }},'
        yield "  },"
    if struct not in SETTINGS.values():
        yield "  read: (view: DataView, at: number) => ({"
        for field in header.settings(struct):
            at = f"at + {place.offsets[field.name]}"
            if field.base in header.structs:
                yield f"    {field.name}: {field.base}.read(view, {at}),"
            else:
                little_endian = ", true" * (layout(header, field.base).size > 1)
                yield f"    {field.name}: view.get{scalar(field.base)}({at}{little_endian}),"
        yield "  }),"
    yield "} as const;"


def value_type(variable: Variable) -> str:
    if variable.c_type == "void":
        return "void"
    return "bigint" if variable.c_type.endswith("int64_t") else "number"


def lines(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}\n\nexport const OK = {header.constants['OK']};"
    yield from (f"export const {name} = {value};" for name, value in header.numbers().items())
    for prefix, enumeration in ENUMERATIONS.items():
        yield f"\nexport const {table_name(prefix)} = {{"
        yield from (f"  {camel_case(name)}: {value}," for name, value in header.members(prefix).items())
        yield f"}} as const;\n/** The ZUMA_{prefix} values of zuma.h. */"
        yield f"export type {enumeration} = keyof typeof {table_name(prefix)};"
    for struct in header.structs:
        yield from struct_lines(header, struct)
    yield "\n/** A pointer is a number: an offset in the module's memory. */\nexport interface Functions {"
    for name, function in header.functions.items():
        parameters = ", ".join(f"{parameter.name}: {value_type(parameter)}" for parameter in function.parameters)
        yield f"  {name}: ({parameters}) => {value_type(function.result)};"
    yield "}"
