"""The generated part of Zuma.cs. Its structs have the layout of C's, so that passing one makes no garbage."""

from collections.abc import Iterator
from html import escape

from comments import Wording, wrapped
from header import Function, Variable
from interface import Constant, Field, Interface, Kind, Struct
from names import camel_case, pascal_case

# These keep clear of System.Threading.Tasks.Task and UnityEngine.Event.
RENAMED = {"Task": "TaskKind", "Event": "ShotEvent"}
KEYWORDS = {"base", "checked", "class", "default", "event", "fixed", "in", "lock", "object", "out", "string"}
# A program gets signed integers, as is usual in C#, and the binding refuses a negative one.
SCALARS = {
    "void": "void",
    "char": "byte",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "uint32_t": "int",
    "int32_t": "int",
    "uint64_t": "long",
    "int64_t": "long",
    "size_t": "UIntPtr",
    "float": "float",
    "double": "double",
}
SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"


def type_name(name: str) -> str:
    return RENAMED.get(name, name)


def variable_name(name: str) -> str:
    return "@" * (name in KEYWORDS) + camel_case(name)


def member_of(enumeration: str, member: Constant) -> str:
    return f"{type_name(enumeration)}.{pascal_case(member.name)}"


def summary(indent: str, text: str) -> list[str]:
    return wrapped(f"{indent}/// ", f"<summary>{escape(text, quote=False)}</summary>") if text else []


def stored_type(field: Field) -> str:
    if field.kind is Kind.STRUCT or (field.kind is Kind.ENUMERATION and "32" in field.c.base):
        return type_name(field.type_name)
    return "ulong" if field.is_whole_range else SCALARS[field.c.base]


def value_type(field: Field) -> str:
    if field.kind is Kind.INTEGER and "64" in field.c.base and not field.is_wide:
        return "int"
    return "bool" if field.kind is Kind.FLAG else type_name(field.type_name) or stored_type(field)


def public_type(field: Field) -> str:
    return value_type(field) + "?" * field.is_optional


def is_plain(field: Field) -> bool:
    """Whether a program can have the field itself, and needs no property."""
    return public_type(field) == stored_type(field)


def storage(field: Field) -> str:
    return pascal_case(field.name) if is_plain(field) and field.kind is not Kind.HIDDEN else variable_name(field.name)


def loaded(field: Field) -> str:
    """The public value of a field that is not plain."""
    raw = storage(field)
    cast = f"({value_type(field)})" * (value_type(field) != stored_type(field))
    value = f"{raw} != 0" if field.kind is Kind.FLAG else cast + raw
    known = f"{raw} > -1" if field.unknown is None else f"{raw} != {field.unknown}"
    known = f"{variable_name(field.presence)} != 0" if field.presence else known
    return f"{known} ? {value} : ({public_type(field)})null" if field.is_optional else value


def stored(field: Field, value: str) -> str:
    value = f"({value} ? 1 : 0)" if field.kind is Kind.FLAG else value
    return value if is_plain(field) else f"({stored_type(field)}){value}"


def or_unknown(field: Field, name: str) -> str:
    return name if field.unknown is None else f"({name} ?? {field.unknown})"


def fit(field: Field, name: str) -> str:
    most = f"{stored_type(field)}.MaxValue"
    return f"Native.Fit({or_unknown(field, name)}, nameof({name}), {most}, Status.{pascal_case(field.status)})"


def members(struct: Struct, wording: Wording) -> Iterator[str]:
    readonly = "readonly " * (not struct.is_settings)
    for field in struct.layout:
        if field.kind is Kind.HIDDEN:
            names = [f"{storage(field)}{i}" for i in range(field.c.items or 0)] or [storage(field)]
            yield f"    {readonly}{stored_type(field)} {', '.join(names)};"
            continue
        if not is_plain(field):
            yield f"    {readonly}{stored_type(field)} {storage(field)};"
        yield from summary("    ", wording.of_field(field))
        declared = f"{public_type(field)} {pascal_case(field.name)}"
        if is_plain(field):
            yield f"    public {readonly}{declared};"
        elif readonly:
            yield f"    public {declared} => {loaded(field)};"
        else:
            setter = f"{storage(field)} = {stored(field, 'value')}"
            yield f"    public {declared} {{ get => {loaded(field)}; set => {setter}; }}"


def size_of(struct: Struct) -> str:
    return f"Native.Size(Marshal.SizeOf<{type_name(struct.name)}>())"


def settings_methods(struct: Struct) -> Iterator[str]:
    name = type_name(struct.name)
    yield f"\n    public {name}() {{ Native.Expect(Native.{struct.init}(this, {size_of(struct)})); }}"
    yield "\n    // Refuses a number that would wrap."
    yield f"    internal {name} Checked()\n    {{"
    yield from (f"        {fit(field, pascal_case(field.name))};" for field in struct.fields if field.may_wrap)
    yield "        return this;\n    }\n\n    // One that the program cannot change."
    yield f"    internal {name} CheckedCopy() => (({name})MemberwiseClone()).Checked();"


def initial_method(struct: Struct) -> Iterator[str]:
    name = type_name(struct.name)
    yield f"\n    internal static {name} Initial()\n    {{\n        var value = new {name}();"
    yield f"        Native.Expect(Native.{struct.init}(ref value, {size_of(struct)}));\n        return value;\n    }}"


def argument(interface: Interface, field: Field) -> str:
    is_small = field.kind is Kind.INTEGER and stored_type(field) in ("byte", "ushort")
    declared = f"{'int' if is_small else value_type(field)}{'?' * field.is_optional} {variable_name(field.name)}"
    # With no arguments, C# would make a struct of zeros and skip the defaults. So the first is always needed.
    if field.left_out is None or field.offset == 0:
        return declared
    if field.is_optional:
        return f"{declared} = null"
    if field.kind is Kind.ENUMERATION:
        return f"{declared} = {member_of(field.type_name, interface.default_member(field))}"
    if field.kind is Kind.FLAG:
        return f"{declared} = {'true' if field.default else 'false'}"
    return f"{declared} = {field.default}" + "f" * (field.c.base == "float")


def value_methods(interface: Interface, struct: Struct) -> Iterator[str]:
    name = type_name(struct.name)
    yield f"\n    public {name}({', '.join(argument(interface, field) for field in struct.fields)}) : this()\n    {{"
    for field in struct.fields:
        given = variable_name(field.name)
        unchecked = stored(field, or_unknown(field, given))
        value = f"({stored_type(field)}){fit(field, given)}" if field.may_wrap else unchecked
        yield f"        this.{storage(field)} = {value};"
    yield f"    }}\n\n    public bool Equals({name} other) =>"
    names = [pascal_case(field.name) for field in struct.fields]
    same = (
        f"{it}.Equals(other.{it})" if field.kind is Kind.STRUCT else f"{it} == other.{it}"
        for it, field in zip(names, struct.fields, strict=True)
    )
    yield "        " + "\n        && ".join(same) + ";"


def struct_lines(interface: Interface, struct: Struct, wording: Wording) -> Iterator[str]:
    name = type_name(struct.name)
    yield from ("", *summary("", wording.of_text(struct.comment)), SEQUENTIAL)
    if struct.is_settings:
        yield from (f"public sealed class {name}\n{{", *members(struct, wording), *settings_methods(struct))
    elif struct.is_input:
        yield f"public partial struct {name} : IEquatable<{name}>\n{{"
        yield from (*members(struct, wording), *value_methods(interface, struct))
    else:
        yield from (f"{'public ' * (not struct.is_internal)}struct {name}\n{{", *members(struct, wording))
        yield from initial_method(struct) if struct.is_sized else ()
    yield "}"


def report_base(report: Struct) -> Iterator[str]:
    yield "\n/// <summary>The properties of a Report, for the results that add to one.</summary>"
    yield "public abstract class ReportBase\n{\n    readonly Report report;\n"
    yield "    internal ReportBase(Report report) { this.report = report; }"
    for field in report.fields:
        yield f"    public {public_type(field)} {pascal_case(field.name)} => report.{pascal_case(field.name)};"
    yield "}"


def parameter_type(interface: Interface, function: str, it: Variable, following: Variable | None) -> str:
    name = it.base.removeprefix("Zuma")
    if it.base in interface.header.handles:
        # A SafeHandle is of no use before it holds its object, or while it frees it.
        return "ref IntPtr" if it.pointers == 2 else "IntPtr" if function.endswith("_free") else f"{name}Handle"
    if it.alias == "ZumaStatus" and not it.pointers:
        return "Status"
    if not it.pointers:
        is_enumeration = pascal_case(it.name) in interface.enumerations
        return type_name(pascal_case(it.name)) if is_enumeration else SCALARS[it.base]
    struct = interface.structs.get(name)
    item = type_name(name) if struct else SCALARS[it.base]
    written = "[In, Out] " * (not it.const)
    if struct and struct.is_settings:
        return written + item
    is_counted = following and following.c_type == "size_t" and following.name.endswith(("length", "capacity"))
    return f"{written}{item}[]" if is_counted or it.base == "char" else f"ref {item}"


def import_lines(interface: Interface, name: str, function: Function) -> Iterator[str]:
    result, given = function.result, function.parameters
    returned = "IntPtr" if result.pointers else "Status" if result.alias == "ZumaStatus" else SCALARS[result.base]
    pairs = zip(given, [*given[1:], None], strict=False)
    parameters = (f"{parameter_type(interface, name, it, then)} {variable_name(it.name)}" for it, then in pairs)
    yield "    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
    yield f"    internal static extern {returned} {name}({', '.join(parameters)});"


def lines(interface: Interface) -> Iterator[str]:
    wording = Wording(interface, "null", pascal_case, lambda it: f"Solver.{pascal_case(it.name)}", member_of)
    for enumeration in interface.enumerations.values():
        yield f"\npublic enum {type_name(enumeration.name)}\n{{"
        if enumeration.name == "Status":
            yield f"    Ok = {interface.header.constants['OK']},"
        yield from (f"    {pascal_case(member.name)} = {member.value}," for member in enumeration.members)
        yield "}"
    yield "\npublic sealed partial class Solver\n{"
    for constant in interface.numbers:
        yield from summary("    ", wording.of_text(constant.comment))
        kind = "byte" if constant.is_ball else "int"
        yield f"    public const {kind} {pascal_case(constant.name)} = {constant.value};"
    yield "}"
    for struct in interface.structs.values():
        yield from struct_lines(interface, struct, wording)
    yield from report_base(interface.structs["Report"])
    yield "\nstatic partial class Native\n{"
    for name, function in interface.header.functions.items():
        yield from import_lines(interface, name, function)
    yield "}"
