"""Takes the folder of a crate's root file, and fails on any import cycle between its files.

A file depends on the file that defines a name that it imports or spells out as a path, however many
re-exports lie between. A re-export is no dependency, and neither is the name of a module.
"""

import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from modules import Module, Route, read_crate

# For each file, the files that it depends on, each with one name that it takes from there.
Graph = dict[Path, dict[Path, str]]
Lookups = frozenset[tuple[Module, str]]


class Item(NamedTuple):
    file: Path
    name: str


def resolve(module: Module, route: Route, pending: Lookups = frozenset()) -> Module | Item | None:
    """None for a name that is local, foreign or made by a macro. `pending` stops imports that lead in a circle."""
    if not route:
        return module
    name, rest = route[0], route[1:]
    if name == "self":
        return resolve(module, rest, pending)
    if name == "crate":
        return resolve(module.parent, route, pending) if module.parent else resolve(module, rest, pending)
    if name == "super":
        return module.parent and resolve(module.parent, rest, pending)
    # A function may have the name of a module. Only the module can have more of a path after it.
    if name in module.children and rest:
        return resolve(module.children[name], rest, pending)
    if name in module.items:
        return Item(module.file, name)
    found = None if (module, name) in pending else imported(module, name, pending | {(module, name)})
    return resolve(found, rest, pending) if isinstance(found, Module) else found or module.children.get(name)


def imported(module: Module, name: str, pending: Lookups) -> Module | Item | None:
    if name in module.imports:
        return resolve(module, module.imports[name], pending)
    for glob in module.globs:
        source = resolve(module, glob, pending)
        if isinstance(source, Module) and (found := resolve(source, (name,), pending)):
            return found
    return None


def dependencies(source: Path) -> Graph:
    roots = [*source.glob("lib.rs"), *source.glob("main.rs"), *source.glob("bin/*.rs"), *source.glob("bin/*/main.rs")]
    if not roots:
        raise FileNotFoundError(f"{source} holds no crate")
    graph: Graph = {}
    for module in (module for root in sorted(roots) for module in read_crate(root).family()):
        needs = graph.setdefault(module.file, {})
        for route in sorted(module.mentions):
            found = resolve(module, route)
            if isinstance(found, Item) and found.file != module.file:
                needs.setdefault(found.file, found.name)
    return graph


def cycles(graph: Graph) -> Iterator[list[Path]]:
    """Cycles, each with its first file again at its end, until the rest of the graph has none."""
    left = {file: list(needs) for file, needs in graph.items()}
    while True:
        try:
            TopologicalSorter(left).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
        yield cycle
        for user, used in pairwise(cycle):
            left[user].remove(used)


def main() -> int:
    graph = dependencies(Path(sys.argv[1]))
    found = list(cycles(graph))
    for cycle in found:
        print("import cycle:")
        print(*(f"    {user} takes {graph[user][used]} from {used}" for user, used in pairwise(cycle)), sep="\n")
    if not found:
        print(f"no import cycle among {len(graph)} files")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
