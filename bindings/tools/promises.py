"""Takes a released header, and prints C that compiles only against a zuma.h that keeps its promises.

Those are every constant, type, field and signature. Additions pass, and so does a new use of a reserved field.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from header import Header, Variable, read

OPENING = """\
#include "zuma.h"
#define FIELD(type, name) ((type *)0)->name
#define SAME(a, b) __builtin_types_compatible_p(__typeof__(a), __typeof__(b))"""


def check(what: str, condition: str) -> str:
    return f'_Static_assert({condition}, "{what} changed");'


def struct_lines(name: str, fields: list[Variable]) -> Iterator[str]:
    old = f"Released{name}"
    yield f"typedef struct {{ {' '.join(f'{field.declaration};' for field in fields)} }} {old};"
    # Only a struct that starts with its size may grow.
    relation = ">=" if fields[0].name == "size" else "=="
    yield check(f"the size of {name}", f"sizeof({name}) {relation} sizeof({old})")
    yield check(f"the alignment of {name}", f"_Alignof({name}) == _Alignof({old})")
    for field in (field.name for field in fields if field.name != "reserved"):
        yield check(f"the place of {name}.{field}", f"offsetof({name}, {field}) == offsetof({old}, {field})")
        yield check(f"the type of {name}.{field}", f"SAME(FIELD({name}, {field}), FIELD({old}, {field}))")


def lines(released: Header) -> Iterator[str]:
    yield OPENING
    for name, value in released.constants.items():
        relation = ">=" if name == "VERSION" else "=="
        yield check(f"ZUMA_{name}", f"SAME(ZUMA_{name}, {value}) && ZUMA_{name} {relation} {value}")
    yield from (check(alias, f"SAME({alias}, {base})") for alias, base in released.aliases.items())
    yield from (check(handle, f"SAME({handle} *, struct {handle} *)") for handle in released.handles)
    for name, fields in released.structs.items():
        yield from struct_lines(name, fields)
    for name, function in released.functions.items():
        # Taking the address fails if the function is gone, and declaring it again fails if it differs.
        yield f"__typeof__(&{name}) released_{name} = {name};"
        yield function.prototype


if __name__ == "__main__":
    print(*lines(read(Path(sys.argv[1]))), sep="\n")
