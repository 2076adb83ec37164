"""What the declarations of zuma.h mean to a binding: which numbers are enumerations, flags, indices or absent.

C's types do not say, so the comments do, in the phrases that docs/bindings.md lists.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto

from header import Header, Variable
from names import pascal_case, snake_case

BYTES = {
    "uint8_t": 1,
    "uint16_t": 2,
    "uint32_t": 4,
    "uint64_t": 8,
    "int32_t": 4,
    "int64_t": 8,
    "float": 4,
    "double": 8,
}
ENUMERATION = re.compile(r"\b[Aa] (?:negative )?ZUMA_([A-Z_]+)\b")
DEFAULT = re.compile(r"(?:Default|The default,) (?:ZUMA_(?P<name>\w+)|(?P<number>-?[\d,]*\d(\.\d+)?)(?P<mebi> MiB)?)")
UNKNOWN = re.compile(r"(-1|ZUMA_\w+)(?= if [^.]*\bknown\b)")

# Where the bindings depart from the rules below.
ENUMERATION_NAMES = {"EVENT": "EventKind", "ERROR": "Status"}
NOT_OFFERED = {"ZumaReport.scores"}  # The list of scores has its own length.
ALL_64_BITS = {"ZumaRecipe.seed", "ZumaRecipe.offset"}  # C++ and C# hold any other integer in a signed type.
GIVEN_BACK = {"ZumaFeed"}  # Descriptions that the library also returns.
INTERNAL = {"ZumaPackLevel", "ZumaPackProblem"}  # A binding joins each with its texts, in a type of its own.
FITS_32_BITS = {"ZumaReport.solutions"}


class Kind(Enum):
    HIDDEN = auto()
    INTEGER = auto()
    REAL = auto()
    FLAG = auto()
    ENUMERATION = auto()
    STRUCT = auto()


@dataclass(frozen=True)
class Constant:
    name: str  # Less "ZUMA_" and the prefix of its enumeration.
    macro: str
    value: int
    comment: str

    @property
    def is_ball(self) -> bool:
        """Whether it stands among the balls, which are bytes."""
        return self.is_color or self.comment.startswith(("In a chain", "In a queue"))

    @property
    def is_color(self) -> bool:
        """Whether it is numbered with the colors, and so is an index of a hand."""
        return self.comment.startswith("A special ball")


@dataclass(frozen=True)
class Enumeration:
    name: str
    prefix: str
    members: list[Constant]


@dataclass(frozen=True)
class Field:
    c: Variable
    kind: Kind
    offset: int
    type_name: str  # Of its enumeration or struct.
    default: int | float | None
    presence: str | None  # The field that says whether this one holds anything.
    is_minus_one_absent: bool
    unknown: int | None  # In an input, what C gets for the language's nothing.
    is_wide: bool
    is_whole_range: bool

    @property
    def name(self) -> str:
        return self.c.name

    @property
    def is_optional(self) -> bool:
        return self.is_minus_one_absent or self.presence is not None or self.unknown is not None

    @property
    def left_out(self) -> int | float | None:
        """What C gets if a program leaves it out, or None if it may not."""
        return self.default if self.unknown is None else self.unknown

    @property
    def is_index(self) -> bool:
        return self.kind is Kind.INTEGER and "counted from 0" in self.c.comment

    @property
    def is_color(self) -> bool:
        return self.kind is Kind.INTEGER and self.name.split("_")[-1] == "color"

    @property
    def special(self) -> str | None:
        """The constant that an index may be in place of a position."""
        found = re.search(r"\b[Oo]r ZUMA_(\w+)", self.c.comment)
        return found[1] if found else None

    @property
    def may_wrap(self) -> bool:
        """Whether a signed integer of the host can be out of its range."""
        return self.kind is Kind.INTEGER and self.c.base.startswith("u") and not self.is_whole_range

    @property
    def status(self) -> str:
        """The error for a value that is out of its range."""
        return "BAD_COLOR" if self.is_color else "BAD_SLOT" if self.name == "slot" else "BAD_OPTION"


@dataclass(frozen=True)
class Struct:
    c_name: str
    comment: str
    layout: list[Field]
    size: int
    alignment: int
    is_input: bool
    is_output: bool

    @property
    def name(self) -> str:
        return self.c_name.removeprefix("Zuma")

    @property
    def fields(self) -> list[Field]:
        """Those that a binding offers."""
        return [field for field in self.layout if field.kind is not Kind.HIDDEN]

    @property
    def is_sized(self) -> bool:
        return self.layout[0].name == "size"

    @property
    def is_settings(self) -> bool:
        """Whether a program names only the fields that it wants to change."""
        return self.is_sized and self.is_input

    @property
    def is_description(self) -> bool:
        """Whether it is an item of a list that a program makes itself, often by the hundred."""
        return self.is_input and not self.is_sized and (not self.is_output or self.c_name in GIVEN_BACK)

    @property
    def is_internal(self) -> bool:
        return self.c_name in INTERNAL

    @property
    def init(self) -> str:
        return f"zuma_{snake_case(self.name)}_init"


@dataclass(frozen=True)
class Interface:
    header: Header
    numbers: list[Constant]  # The constants that belong to no enumeration.
    enumerations: dict[str, Enumeration]
    structs: dict[str, Struct]  # By name, less "Zuma".

    def default_member(self, field: Field) -> Constant:
        members = self.enumerations[field.type_name].members
        return next(member for member in members if member.value == (field.default or 0))


def _constants(header: Header, prefix: str) -> list[Constant]:
    return [
        Constant(name.removeprefix(prefix), f"ZUMA_{name}", value, header.comments[name])
        for name, value in header.constants.items()
        if name.startswith(prefix)
    ]


def _enumeration_name(prefix: str) -> str:
    return ENUMERATION_NAMES.get(prefix, pascal_case(prefix))


def _enumerations(header: Header) -> dict[str, Enumeration]:
    prose = re.sub(r"\s*//\s*", " ", header.text)
    prefixes = sorted(set(ENUMERATION.findall(prose)) - header.constants.keys())
    found = [Enumeration(_enumeration_name(prefix), prefix, _constants(header, f"{prefix}_")) for prefix in prefixes]
    if empty := [enumeration.prefix for enumeration in found if not enumeration.members]:
        raise ValueError(f"a comment speaks of a ZUMA_{empty[0]}, but no constant starts with that")
    return {enumeration.name: enumeration for enumeration in found}


def _is_passed(header: Header, struct: str, *, const: bool) -> bool:
    """Whether some function takes it, or a struct that holds it, through such a pointer."""
    functions = (function for name, function in header.functions.items() if not name.endswith("_init"))
    holders = (name for name, fields in header.structs.items() if any(field.base == struct for field in fields))
    return any(it.base == struct and it.const == const for function in functions for it in function.parameters) or any(
        _is_passed(header, holder, const=const) for holder in holders
    )


def _default(header: Header, comment: str) -> int | float | None:
    found = DEFAULT.search(comment)
    if not found:
        return None
    if found["name"]:
        return header.constants[found["name"]]
    digits = found["number"].replace(",", "")
    return (float(digits) if "." in digits else int(digits)) * (1 << 20 if found["mebi"] else 1)


def _unknown(header: Header, comment: str) -> int | None:
    found = UNKNOWN.search(comment)
    return header.constants.get(found[0].removeprefix("ZUMA_"), -1) if found else None


def _kind(header: Header, struct: str, variable: Variable) -> tuple[Kind, str]:
    """The kind of a field that a binding offers, and the name of its type if it has one."""
    if variable.pointers or variable.items:
        raise ValueError(f"{struct}.{variable.name} is a pointer or an array; pass it to a function by itself")
    if variable.base in header.structs:
        return Kind.STRUCT, variable.base.removeprefix("Zuma")
    if variable.base in ("float", "double"):
        return Kind.REAL, ""
    if (found := ENUMERATION.search(variable.comment)) and found[1] not in header.constants:
        return Kind.ENUMERATION, _enumeration_name(found[1])
    return Kind.FLAG if re.search(r"(^|[.:] )1 if ", variable.comment) else Kind.INTEGER, ""


def _field(header: Header, struct: str, variable: Variable, offset: int) -> Field:
    names = [field.name for field in header.structs[struct]]
    path = f"{struct}.{variable.name}"
    is_result = not _is_passed(header, struct, const=True)
    is_presence = is_result and variable.name.startswith("has_") and variable.name.removeprefix("has_") in names
    is_size = variable.name == "size" and offset == 0
    is_hidden = is_size or is_presence or variable.name.startswith("reserved") or path in NOT_OFFERED
    kind, type_name = (Kind.HIDDEN, "") if is_hidden else _kind(header, struct, variable)
    return Field(
        c=variable,
        kind=kind,
        offset=offset,
        type_name=type_name,
        default=_default(header, variable.comment),
        presence=f"has_{variable.name}" if is_result and f"has_{variable.name}" in names else None,
        is_minus_one_absent=is_result and re.search(r"\bor -1\b", variable.comment) is not None,
        unknown=None if is_result else _unknown(header, variable.comment),
        is_wide="64" in variable.base and path not in FITS_32_BITS,
        is_whole_range=path in ALL_64_BITS,
    )


def _check_defaults(struct: Struct) -> None:
    """An argument with a default can only be followed by others that have one."""
    needs_default = struct.is_settings
    for field in struct.fields:
        if field.unknown is not None and not struct.is_description:
            raise ValueError(f"{struct.c_name}.{field.name} may be unknown only in an input that has no size")
        if needs_default and field.left_out is None and field.kind is not Kind.STRUCT:
            raise ValueError(f'the comment of {struct.c_name}.{field.name} must give its default, as in "Default 0."')
        if needs_default and field.kind is Kind.STRUCT and not struct.is_settings:
            raise ValueError(f"{struct.c_name}.{field.name} must come before the fields that have a default")
        needs_default |= field.left_out is not None


def _struct(header: Header, name: str, earlier: dict[str, Struct]) -> Struct:
    """With no padding, and each number aligned to its own size, the layout is the same on every platform."""
    fields, end, alignment = [], 0, 1
    for variable in header.structs[name]:
        inner = earlier.get(variable.base.removeprefix("Zuma"))
        if not inner and variable.base not in BYTES:
            raise ValueError(f"{name}.{variable.name} is a {variable.base}, but must be one of {', '.join(BYTES)}")
        size, step = (inner.size, inner.alignment) if inner else (BYTES[variable.base],) * 2
        if end % step:
            raise ValueError(f"{name} has padding before {variable.name}; fill it with a reserved field")
        fields.append(_field(header, name, variable, end))
        end += size * (variable.items or 1)
        alignment = max(alignment, step)
    if end % alignment:
        raise ValueError(f"{name} has padding at its end; fill it with a reserved field")
    is_input, is_output = (_is_passed(header, name, const=const) for const in (True, False))
    struct = Struct(name, header.comments[name], fields, end, alignment, is_input, is_output)
    if is_input or not struct.is_sized:
        _check_defaults(struct)
    return struct


def interpret(header: Header) -> Interface:
    enumerations = _enumerations(header)
    taken = {"ZUMA_OK", "ZUMA_VERSION", *(member.macro for it in enumerations.values() for member in it.members)}
    numbers = [constant for constant in _constants(header, "") if constant.macro not in taken]
    structs: dict[str, Struct] = {}
    for name in header.structs:
        structs[name.removeprefix("Zuma")] = _struct(header, name, structs)
    return Interface(header, numbers, enumerations, structs)
