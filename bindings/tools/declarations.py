"""Generates the Python, Lua and TypeScript declarations, and the list of exports, from include/zuma.h.

With --write it refreshes them. Without, it fails if they are stale.
"""

import argparse
import difflib
import re
import sys
import textwrap
from collections.abc import Iterator

import typescript
from header import ENUMERATIONS, FLAGS, NOTICE, ROOT, SETTINGS, Header, Variable, read

LUA_END = "-- End of the generated part."


def python_type(field: Variable) -> str:
    if field.name in FLAGS:
        return "bool"
    return ENUMERATIONS.get(field.name.upper(), "float" if field.base == "double" else "int")


def lua_kind(field: Variable) -> str:
    if field.name in FLAGS:
        return '"flag"'
    return '"double"' if field.base == "double" else field.base.removeprefix("uint").removesuffix("_t")


def ctype(variable: Variable) -> str:
    base, pointers = variable.base, variable.pointers
    if base == "void":
        return "None"
    if base in ("char", "ZumaSolver"):
        name, pointers = "c.c_char_p" if base == "char" else "c.c_void_p", pointers - 1
    elif base.startswith("Zuma"):
        name = base
    else:
        name = "c.c_size_t" if base == "size_t" else f"c.c_{base.removesuffix('_t')}"
    name = "c.POINTER(" * pointers + name + ")" * pointers
    return f"{name} * {variable.items}" if variable.items else name


def python_lines(header: Header) -> Iterator[str]:
    yield f'"""{NOTICE}"""\n\nimport ctypes as c\nfrom enum import Enum\nfrom typing import Any, Final, TypedDict\n'
    yield from (f"{name}: Final = {value}" for name, value in header.numbers().items())
    for prefix, enumeration in ENUMERATIONS.items():
        yield f'\n\nclass {enumeration}(Enum):\n    """The ZUMA_{prefix} values of zuma.h."""\n'
        yield from (f"    {name} = {value}" for name, value in header.members(prefix).items())
    for name, struct in SETTINGS.items():
        yield f'\n\nclass {name.title()}(TypedDict, total=False):\n    """The fields of {struct}, as keywords."""\n'
        for field in header.settings(struct):
            yield f"    {field.name}: {python_type(field)}"
    for struct, fields in header.structs.items():
        yield f"\n\nclass {struct}(c.Structure):\n    _fields_ = ("
        yield from (f'        ("{field.name}", {ctype(field)}),' for field in fields)
        yield "    )"
    yield "\n\n# The result of each function, and then its parameters.\nSIGNATURES: Final[dict[str, list[Any]]] = {"
    for name, function in header.functions.items():
        types = [ctype(variable) for variable in (function.result, *function.parameters)]
        line = f'    "{name}": [{", ".join(types)}],'
        items = "".join(f"        {item},\n" for item in types)
        yield line if len(line) <= 120 else f'    "{name}": [\n{items}    ],'
    yield "}"


def lua_lines(header: Header) -> Iterator[str]:
    # A type that only this release's declarations have, to tell whether they have been made.
    mark = f"ZumaDeclared{header.constants['VERSION']}"
    yield from (f"-- {NOTICE}", f'local DECLARED, DECLARATIONS = "{mark}", [[', f"typedef int {mark};")
    yield from (f"typedef struct {handle} {handle};" for handle in header.handles)
    for struct, fields in header.structs.items():
        body = "".join(f"{field.declaration}; " for field in fields)
        yield f"typedef struct {{ {body}}} {struct};"
    yield from (function.prototype for function in header.functions.values())
    yield "]]"
    yield from (f"zuma.{name} = {value}" for name, value in header.numbers().items())
    yield "local NAMES = {"
    for prefix in ENUMERATIONS:
        members = ", ".join(f'[{value}]="{name.lower()}"' for name, value in header.members(prefix).items())
        yield f"  {'status' if prefix == 'ERROR' else prefix.lower()} = {{ {members} }},"
    yield from ("}", "local SETTINGS = { -- The width in bits of each integer, and the kind of any other field.")
    for name, struct in SETTINGS.items():
        widths = ", ".join(f"{field.name}={lua_kind(field)}" for field in header.settings(struct))
        yield f"  {name} = {{ {widths} }},"
    yield from ("}", LUA_END)


def export_lines(header: Header) -> Iterator[str]:
    """A module-definition file, for Windows. Scripts and tests that have no Python read the names from it."""
    yield from ("LIBRARY zuma.dll", "EXPORTS", *sorted(header.functions))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="refresh the declarations")
    write = parser.parse_args().write
    header = read()
    python, lua = ROOT / "bindings/python/src/zuma/_header.py", ROOT / "bindings/lua/zuma.lua"
    before, _, after = re.split(f"(-- {NOTICE}.*{LUA_END})", lua.read_text("utf-8"), flags=re.DOTALL)
    block = "\n".join(textwrap.fill(line, 120, subsequent_indent="    ") for line in lua_lines(header))
    files = {
        python: "\n".join(python_lines(header)) + "\n",
        lua: before + block + after,
        ROOT / "bindings/js/src/header.ts": "\n".join(typescript.lines(header)) + "\n",
        ROOT / "packaging/zuma.def": "\n".join(export_lines(header)) + "\n",
    }
    stale = False
    for path, wanted in files.items():
        if write:
            path.write_text(wanted, "utf-8")
        elif (found := path.read_text("utf-8")) != wanted:
            stale = True
            print(*difflib.unified_diff(found.splitlines(), wanted.splitlines(), str(path), "zuma.h"), sep="\n")
    if stale:
        print("The declarations differ from zuma.h. Run: .ci/python bindings/tools/declarations.py --write")
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
