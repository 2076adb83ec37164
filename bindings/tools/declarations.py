"""Generates from include/zuma.h each binding's constants, types, imports and conversions, and the list of exports.

With --write it refreshes them. Without, it fails if they are stale.
"""

import argparse
import difflib
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

import cpp
import csharp
import lua
import python
import typescript
from comments import END, NOTICE
from header import ROOT, read
from interface import Interface, interpret

PART = re.compile(rf"^( *)(\S+ {re.escape(NOTICE)}\n).*?^( *\S+ {re.escape(END)})", re.DOTALL | re.MULTILINE)


def whole(lines: Iterable[str]) -> str:
    return "\n".join(lines).strip("\n") + "\n"


def with_parts(path: Path, *parts: Iterable[str]) -> str:
    """A file that is written by hand, with new text between each pair of its marks."""
    text = path.read_text("utf-8")
    if len(PART.findall(text)) != len(parts):
        raise ValueError(f"{path} must have {len(parts)} generated parts, each between its two marks")
    bodies = map(whole, parts)
    return PART.sub(lambda found: found[1] + found[2] + textwrap.indent(next(bodies), found[1]) + found[3], text)


def formatted(source: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "-q", "--config", str(ROOT / "ruff.toml"), "-"]
    return subprocess.run(command, input=source, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def generated_files(interface: Interface, root: Path = ROOT) -> dict[Path, str]:
    bindings = root / "bindings"
    hpp, cs, script = bindings / "cpp/zuma.hpp", bindings / "csharp/Zuma.cs", bindings / "lua/zuma.lua"
    package, js = bindings / "python/src/zuma", bindings / "js/src"
    return {
        hpp: with_parts(hpp, cpp.types(interface), cpp.conversions(interface)),
        cs: with_parts(cs, csharp.lines(interface)),
        script: with_parts(script, lua.declarations(interface), lua.conversions(interface)),
        package / "__init__.py": formatted(with_parts(package / "__init__.py", python.exports(interface))),
        package / "_header.py": formatted(whole(python.header_module(interface))),
        package / "_structs.py": formatted(whole(python.structs_module(interface))),
        js / "exports.ts": whole(typescript.exports_module(interface)),
        js / "header.ts": whole(typescript.header_module(interface)),
        js / "structs.ts": whole(typescript.structs_module(interface)),
        # A module-definition file, for Windows. Scripts and tests that have no Python read the names from it.
        root / "packaging/zuma.def": whole(["LIBRARY zuma.dll", "EXPORTS", *sorted(interface.header.functions)]),
    }


def differences(files: dict[Path, str]) -> list[str]:
    lines: list[str] = []
    for path, wanted in files.items():
        found = path.read_text("utf-8")
        lines += difflib.unified_diff(found.splitlines(True), wanted.splitlines(True), str(path), "from zuma.h")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="refresh the generated files")
    write = parser.parse_args().write
    files = generated_files(interpret(read()))
    if write:
        for path, text in files.items():
            path.write_text(text, "utf-8")
    elif lines := differences(files):
        sys.exit(f"{''.join(lines)}These differ from zuma.h. Run: .ci/python bindings/tools/declarations.py --write")


if __name__ == "__main__":
    main()
