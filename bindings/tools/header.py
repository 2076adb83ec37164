"""Reads the constants, structs and functions of include/zuma.h."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The prefix of each family of constants, and the name of its enumeration.
ENUMERATIONS = {
    "METHOD": "Method",
    "GOAL": "Goal",
    "TASK": "Task",
    "OUTCOME": "Outcome",
    "STOP": "Stop",
    "GRADE": "Grade",
    "EVENT": "EventKind",
    "ERROR": "Status",
}


@dataclass(frozen=True)
class Variable:
    """A field or a parameter, or a function's name with its result."""

    name: str
    base: str
    pointers: int
    const: bool
    items: int | None

    @property
    def c_type(self) -> str:
        return "const " * self.const + self.base + " *" * self.pointers


@dataclass(frozen=True)
class Function:
    result: Variable
    parameters: list[Variable]


@dataclass(frozen=True)
class Header:
    constants: dict[str, int]  # By name, less "ZUMA_".
    structs: dict[str, list[Variable]]
    functions: dict[str, Function]

    def members(self, prefix: str) -> dict[str, int]:
        """The constants of one enumeration, less their prefix."""
        return {
            name.removeprefix(f"{prefix}_"): value
            for name, value in self.constants.items()
            if name.startswith(f"{prefix}_")
        }

    def numbers(self) -> dict[str, int]:
        """The constants that belong to no enumeration, and that a binding offers."""
        hidden = {*ENUMERATIONS, "OK", "VERSION"}
        return {name: value for name, value in self.constants.items() if name.split("_")[0] not in hidden}


def _variable(text: str) -> Variable:
    match = re.fullmatch(r"(const )?(\w+) (\**)(\w+)(?:\[(\d+)\])?", text.strip())
    if not match:
        raise ValueError(f"zuma.h: cannot read the declaration {text!r}")
    const, base, stars, name, items = match.groups()
    base = "int32_t" if base == "ZumaStatus" else base
    return Variable(name, base, len(stars), bool(const), int(items) if items else None)


def read() -> Header:
    """Fails on anything that it cannot read, so that nothing in the header goes unchecked."""
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", (ROOT / "include/zuma.h").read_text(), flags=re.DOTALL)
    defines = re.findall(r"^#define ZUMA_(\w+) (.+)$", text, flags=re.MULTILINE)
    constants = {name: int(value) for name, value in defines if name != "API"}
    text = " ".join(re.sub(r"^#.*$", "", text, flags=re.MULTILINE).split())
    structs = {
        name: [_variable(field) for field in body.split(";")[:-1]]
        for body, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", text)
    }
    functions = {}
    for head, tail in re.findall(r"ZUMA_API ([^(]+)\((.*?)\);", text):
        parameters = [] if tail == "void" else [_variable(part) for part in tail.split(",")]
        functions[_variable(head).name] = Function(_variable(head), parameters)
    if len(functions) != text.count("(") or len(structs) != text.count("{") - text.count('extern "C" {'):
        raise ValueError("zuma.h: a function or a struct has a form that this script cannot read")
    return Header(constants, structs, functions)
