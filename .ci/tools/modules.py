"""Reads a Rust crate into modules: what each defines, imports and mentions. Test-only items are left out."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

Route = tuple[str, ...]  # A Rust path, such as ("crate", "rules", "Color").

PARSER = Parser(Language(tree_sitter_rust.language()))
TEST_ONLY = re.compile(r"#\[cfg\((test|all\((\w+, *)*test\b.*\))\)\]", re.DOTALL)
PATH = re.compile(r'#\[path *= *"(.*)"\]')
COMMENTS = {"line_comment", "block_comment"}
SEGMENTS = {"identifier", "type_identifier", "crate", "super", "self"}


@dataclass(eq=False)
class Module:
    file: Path
    parent: "Module | None"
    children: dict[str, "Module"] = field(default_factory=dict)
    items: set[str] = field(default_factory=set)
    imports: dict[str, Route] = field(default_factory=dict)
    globs: list[Route] = field(default_factory=list)
    mentions: set[Route] = field(default_factory=set)  # Each private import, and each path in the code.

    def family(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.family()


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _route(node: Node | None) -> Route:
    return tuple(re.findall(r"\w+", _text(node)))


def _shipped(parent: Node) -> Iterator[Node]:
    """The children of a node, less comments and whatever is for tests alone."""
    is_for_tests = False
    for node in parent.children:
        if node.type == "attribute_item" and TEST_ONLY.fullmatch(_text(node)):
            is_for_tests = True
        elif node.type not in COMMENTS:
            if not is_for_tests:
                yield node
            is_for_tests &= node.type == "attribute_item"


def _imports(node: Node | None, prefix: Route) -> Iterator[tuple[str, Route]]:
    """Each name that a `use` brings in, or "*", with its path."""
    assert node
    part = node.child_by_field_name
    if node.type == "scoped_use_list":
        yield from _imports(part("list"), prefix + _route(part("path")))
    elif node.type == "use_list":
        for child in _shipped(node):
            if child.is_named:
                yield from _imports(child, prefix)
    elif node.type == "use_wildcard":
        yield "*", prefix + _route(node)
    else:
        route = prefix + _route(part("path") if node.type == "use_as_clause" else node)
        route = route[:-1] if route[-1] == "self" else route
        yield _text(part("alias")) or route[-1], route


def _path_attribute(item: Node) -> str | None:
    """The file that `#[path]` names for a module."""
    node = item.prev_sibling
    while node and node.type in COMMENTS | {"attribute_item"}:
        if found := PATH.fullmatch(_text(node)):
            return found[1]
        node = node.prev_sibling
    return None


def _tokens(module: Module, parent: Node, folder: Path) -> Iterator[Node]:
    """The tokens of the code. Modules and imports, at any depth, are recorded in `module` instead."""
    for node in _shipped(parent):
        if node.type == "mod_item":
            name, body = _text(node.child_by_field_name("name")), node.child_by_field_name("body")
            if moved := _path_attribute(node):
                file = Path(os.path.normpath(module.file.parent / moved))
                inner_folder = file.parent
            else:
                flat = folder / f"{name}.rs"
                file = module.file if body else flat if flat.exists() else folder / name / "mod.rs"
                inner_folder = folder / name
            module.children[name] = _read(Module(file, module), body or _parse(file), inner_folder)
        elif node.type == "use_declaration":
            for name, route in _imports(node.child_by_field_name("argument"), ()):
                if name == "*":
                    module.globs.append(route)
                    continue
                module.imports[name] = route
                if node.children[0].type != "visibility_modifier":
                    module.mentions.add(route)
        elif node.children:
            yield from _tokens(module, node, folder)
        else:
            yield node


def _read(module: Module, body: Node, folder: Path) -> Module:
    definitions = (node for node in _shipped(body) if node.type != "mod_item")
    module.items = {_text(node.child_by_field_name("name")) for node in definitions}
    # Paths are taken from tokens, since the arguments of macros and attributes have no finer structure.
    words = " ".join(
        _text(token) if token.type in SEGMENTS | {"::", "."} else "?" for token in _tokens(module, body, folder)
    )
    paths = re.findall(r"(?<!:: )(?<!\. )\b\w+(?: :: \w+)*", words)
    module.mentions.update(tuple(path.split(" :: ")) for path in paths)
    return module


def _parse(file: Path) -> Node:
    return PARSER.parse(file.read_bytes()).root_node


def read_crate(root: Path) -> Module:
    return _read(Module(root, None), _parse(root), root.parent)
