"""Compares the bindings with include/zuma.h, where they are not generated from it.

Takes a folder to build in. Needs cc, mcs and mono.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from header import ENUMERATIONS, ROOT, Header, Variable, read

BINDINGS = ROOT / "bindings"
CSHARP_NAMES = {"Task": "TaskKind", "Event": "ShotEvent"}
# Each binding's solve answers the same question, and has a message for bad input.
NOT_BOUND = {"zuma_find_min_step"}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def csharp_name(name: str) -> str:
    name = name.removeprefix("Zuma")
    return CSHARP_NAMES.get(name, name)


def shape(variable: Variable, is_result: bool = False) -> str:
    """A type as Describe.cs prints it."""
    if variable.base == "ZumaSolver" or (is_result and variable.pointers):
        return "pointer" + "*" * (variable.pointers - 1)
    base = re.sub(r"u?(int\d+)_t", r"\1", variable.base).replace("char", "int8")
    return csharp_name(base) + "*" * variable.pointers


def layouts(header: Header, folder: Path) -> list[str]:
    """Sizes and offsets, from the C compiler."""
    facts = []
    for struct, fields in header.structs.items():
        facts.append((f"struct {csharp_name(struct)}", f"sizeof({struct})"))
        for field in fields:
            for name in [f"{field.name}[{i}]" for i in range(field.items or 0)] or [field.name]:
                facts.append((f"field {csharp_name(struct)}.{name} {shape(field)}", f"offsetof({struct}, {name})"))
    body = "".join(f'printf("{label} %zu\\n", {value});\n' for label, value in facts)
    (folder / "layouts.c").write_text(f'#include <stdio.h>\n#include "zuma.h"\nint main(void) {{\n{body}}}\n')
    output_of("cc", "-Wall", "-Werror", "-I", ROOT / "include", folder / "layouts.c", "-o", folder / "layouts")
    return output_of(folder / "layouts").splitlines()


def csharp_faults(header: Header, folder: Path) -> Iterator[str]:
    wanted = [*layouts(header, folder), f"constant Status.Ok {header.constants['OK']}"]
    wanted += (f"constant Solver.{name} {value}" for name, value in header.numbers().items())
    for prefix, enumeration in ENUMERATIONS.items():
        members = header.members(prefix).items()
        wanted += (f"constant {csharp_name(enumeration)}.{name} {value}" for name, value in members)
    for name, function in header.functions.items():
        if name not in NOT_BOUND:
            parameters = " ".join(map(shape, function.parameters))
            wanted.append(f"function {name} {shape(function.result, is_result=True)} ({parameters})")
    program = folder / "Describe.exe"
    output_of("mcs", "-warnaserror", f"-out:{program}", BINDINGS / "tools/Describe.cs", BINDINGS / "csharp/Zuma.cs")
    found = output_of("mono", program).splitlines()
    ours, theirs = ({re.sub(r"[_\[\]]", "", line).lower(): line for line in lines} for lines in (found, wanted))
    yield from (f"Zuma.cs lacks: {line}" for key, line in theirs.items() if key not in ours)
    yield from (f"Zuma.cs has, unlike zuma.h: {line}" for key, line in ours.items() if key not in theirs)


def cpp_faults(header: Header) -> Iterator[str]:
    """The compiler checks types and layouts. What is left is that each constant has its own name."""
    text = (BINDINGS / "cpp/zuma.hpp").read_text()
    names = {name: name for name in header.numbers()}
    names |= {f"{prefix}_{name}": name for prefix in ENUMERATIONS for name in header.members(prefix)}
    for constant, name in names.items():
        if not re.search(rf"\b{name.lower()}_? = ZUMA_{constant}\b", text):
            yield f"zuma.hpp lacks: {name.lower()} = ZUMA_{constant}"


def coverage_faults(header: Header) -> Iterator[str]:
    """A function or a field that the header gains must reach every binding's users."""
    python = "".join(path.read_text() for path in (BINDINGS / "python/src/zuma").glob("_[!h]*.py"))
    lua = (BINDINGS / "lua/zuma.lua").read_text("utf-8").split("End of the generated part")[1]
    fields = {struct: {field.name for field in fields} for struct, fields in header.structs.items()}
    # Python and Lua set these two by name, from generated tables.
    settings = fields.pop("ZumaOptions") | fields.pop("ZumaRecipe")
    results = set().union(*fields.values())
    for binding, text, names, skipped in (
        ("zuma.hpp", (BINDINGS / "cpp/zuma.hpp").read_text(), results | settings, set()),
        ("zuma.lua", lua, results, set()),
        ("Python", python, results, {"zuma_solve"}),  # It steps in its place, to let signals in.
    ):
        uses = [*(header.functions.keys() - NOT_BOUND - skipped), *(f"raw.{n}" for n in names - {"size", "reserved"})]
        yield from (f"{binding} does not use {use}" for use in uses if not re.search(rf"\b{re.escape(use)}\b", text))


def version_faults(header: Header) -> Iterator[str]:
    number = header.constants["VERSION"]
    line = f'version = "{number // 1_000_000}.{number // 1000 % 1000}.{number % 1000}"'
    if line not in (BINDINGS / "python/pyproject.toml").read_text().splitlines():
        yield f"pyproject.toml lacks: {line}"


def main() -> int:
    header, folder = read(), Path(sys.argv[1])
    faults = [*csharp_faults(header, folder), *cpp_faults(header), *coverage_faults(header), *version_faults(header)]
    for fault in faults:
        print(fault)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
