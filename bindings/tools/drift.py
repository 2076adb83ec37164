"""Compares the bindings with include/zuma.h, where they are not generated from it.

Takes a folder to build in. Needs cc, mcs and mono.
"""

import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String, is_token_subtype

from header import ENUMERATIONS, ROOT, Header, Variable, read

BINDINGS = ROOT / "bindings"
CSHARP_NAMES = {"Task": "TaskKind", "Event": "ShotEvent"}
# Each binding's solve answers the same question, and has a message for bad input.
NOT_BOUND = {"zuma_find_min_step"}
# The list of scores has its own length.
NOT_READ = {"scores"}


@dataclass(frozen=True)
class Sources:
    """The bindings that are checked by what their text says."""

    cpp: str
    lua: str
    python: str
    typescript: str
    pyproject: str
    package_json: str


def read_sources() -> Sources:
    scripts = sorted(path for path in (BINDINGS / "js/src").glob("*.ts") if path.name != "header.ts")
    return Sources(
        cpp=(BINDINGS / "cpp/zuma.hpp").read_text("utf-8"),
        lua=(BINDINGS / "lua/zuma.lua").read_text("utf-8"),
        python="".join(path.read_text("utf-8") for path in sorted((BINDINGS / "python/src/zuma").glob("*.py"))),
        typescript="".join(path.read_text("utf-8") for path in scripts),
        pyproject=(BINDINGS / "python/pyproject.toml").read_text("utf-8"),
        package_json=(BINDINGS / "js/package.json").read_text("utf-8"),
    )


@cache
def code_of(text: str, language: str) -> str:
    """The text less its comments and strings, where a name does nothing. Generated signatures are strings too."""
    tokens = get_lexer_by_name(language).get_tokens(text)
    inert = (Comment, String)
    return "".join(" " if any(is_token_subtype(kind, it) for it in inert) else token for kind, token in tokens)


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


def cpp_faults(header: Header, sources: Sources) -> Iterator[str]:
    """The compiler checks types and layouts. What is left is that each constant has its own name."""
    code = code_of(sources.cpp, "cpp")
    names = {name: name for name in header.numbers()}
    names |= {f"{prefix}_{name}": name for prefix in ENUMERATIONS for name in header.members(prefix)}
    for constant, name in names.items():
        if not re.search(rf"\b{name.lower()}_? = ZUMA_{constant}\b", code):
            yield f"zuma.hpp lacks: {name.lower()} = ZUMA_{constant}"


def coverage_faults(header: Header, sources: Sources) -> Iterator[str]:
    """A function or a field that the header gains must reach every binding's users."""
    fields = {struct: {field.name for field in fields} for struct, fields in header.structs.items()}
    # Python, Lua and JavaScript set these two by name, from generated tables.
    settings = fields.pop("ZumaOptions") | fields.pop("ZumaRecipe")
    results = set().union(*fields.values()) - NOT_READ
    for binding, code, names, skipped in (
        ("zuma.hpp", code_of(sources.cpp, "cpp"), results | settings, set()),
        ("zuma.lua", code_of(sources.lua, "lua"), results, set()),
        ("JavaScript", code_of(sources.typescript, "typescript"), results, set()),
        (
            "Python",
            code_of(sources.python, "python"),
            results,
            {"zuma_solve"},
        ),  # It steps in its place, to let signals in.
    ):
        uses = [*(header.functions.keys() - NOT_BOUND - skipped), *(f"raw.{n}" for n in names - {"size", "reserved"})]
        yield from (f"{binding} does not use {use}" for use in uses if not re.search(rf"\b{re.escape(use)}\b", code))


def version_faults(header: Header, sources: Sources) -> Iterator[str]:
    number = header.constants["VERSION"]
    version = f"{number // 1_000_000}.{number // 1000 % 1000}.{number % 1000}"
    if tomllib.loads(sources.pyproject)["project"].get("version") != version:
        yield f"pyproject.toml lacks: version {version}"
    if json.loads(sources.package_json)["version"] != version:
        yield f"package.json lacks: version {version}"


def text_faults(header: Header, sources: Sources) -> list[str]:
    return [*cpp_faults(header, sources), *coverage_faults(header, sources), *version_faults(header, sources)]


def main() -> int:
    header, folder = read(), Path(sys.argv[1])
    faults = [*csharp_faults(header, folder), *text_faults(header, read_sources())]
    for fault in faults:
        print(fault)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
