"""The one reader of zuma.h: its constants, types and functions, by the C preprocessor and pycparser."""

import os
import subprocess
import tempfile
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from pycparser import CParser, c_ast  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parents[2]

# pycparser cannot read the system's headers, so they are left empty and these types are named for it.
SYSTEM_HEADERS = ("stddef.h", "stdint.h")
SYSTEM_TYPES = ("size_t", *(f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)))
NOT_CONSTANTS = {"ZUMA_H", "ZUMA_API", "ZUMA_CALL"}


@dataclass(frozen=True)
class Variable:
    """A field or a parameter, or a function's name with its result."""

    name: str
    base: str
    pointers: int
    const: bool
    items: int | None
    alias: str | None  # The name that the header uses for `base`, if it has its own.
    comment: str = ""

    @property
    def c_type(self) -> str:
        return "const " * self.const + self.base + " *" * self.pointers

    @property
    def declaration(self) -> str:
        return f"{self.c_type} {self.name}" + (f"[{self.items}]" if self.items else "")


@dataclass(frozen=True)
class Function:
    result: Variable
    parameters: list[Variable]

    @property
    def prototype(self) -> str:
        parameters = ", ".join(parameter.c_type for parameter in self.parameters)
        return f"{self.result.declaration}({parameters or 'void'});"


@dataclass(frozen=True)
class Header:
    constants: dict[str, int] = field(default_factory=dict)  # By name, less "ZUMA_".
    aliases: dict[str, str] = field(default_factory=dict)  # Variables have the type behind the alias.
    handles: list[str] = field(default_factory=list)  # Structs whose fields are hidden.
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)  # Of each constant and struct.
    text: str = ""


def _preprocess(source: str, *flags: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        for name in SYSTEM_HEADERS:
            Path(folder, name).touch()
        command = [os.environ.get("CC", "cc"), "-E", "-undef", "-nostdinc", "-I", folder, *flags, "-x", "c", "-"]
        return subprocess.run(command, input=source, check=True, stdout=subprocess.PIPE, text=True).stdout


def _unreadable(node: c_ast.Node) -> ValueError:
    return ValueError(f"{node.coord}: cannot read this {type(node).__name__}")


def _integer(node: c_ast.Node) -> int:
    match node:
        case c_ast.UnaryOp(op="-"):
            return -_integer(node.expr)
        case c_ast.Constant(type="int"):
            return int(node.value, 0)
    raise _unreadable(node)


def _comment_above(header: Header, line: int) -> str:
    above = (text.strip() for text in reversed(header.text.splitlines()[: line - 1]))
    lines = takewhile(lambda text: text.startswith("//"), above)
    return " ".join(text.removeprefix("//").strip() for text in reversed(list(lines)))


def _variable(header: Header, node: c_ast.Node) -> Variable:
    items, pointers = None, 0
    if isinstance(node, c_ast.ArrayDecl):
        items, node = _integer(node.dim), node.type
    while isinstance(node, c_ast.PtrDecl) and not node.quals:
        pointers, node = pointers + 1, node.type
    match node:
        case c_ast.TypeDecl(type=c_ast.IdentifierType(names=[base]), quals=[] | ["const"]):
            alias = base if base in header.aliases else None
            return Variable(node.declname, header.aliases.get(base, base), pointers, bool(node.quals), items, alias)
    raise _unreadable(node)


def _member(header: Header, node: c_ast.Node) -> Variable:
    """A field or a parameter."""
    if isinstance(node, c_ast.Decl | c_ast.Typename) and not getattr(node, "bitsize", None):
        return replace(_variable(header, node.type), comment=_comment_above(header, node.coord.line))
    raise _unreadable(node)


def _add(header: Header, node: c_ast.Node) -> None:
    match node:
        case c_ast.Decl(type=c_ast.Enum(name="constants", values=values)):
            header.constants.update((item.name, _integer(item.value)) for item in values.enumerators)
        case c_ast.Decl(type=c_ast.FuncDecl(args=c_ast.ParamList(params=nodes), type=result)):
            parameters = [_member(header, parameter) for parameter in nodes]
            parameters = [parameter for parameter in parameters if parameter.c_type != "void"]
            header.functions[node.name] = Function(_variable(header, result), parameters)
        case c_ast.Typedef(type=c_ast.TypeDecl(type=c_ast.Struct(decls=None))):
            header.handles.append(node.name)
        case c_ast.Typedef(type=c_ast.TypeDecl(type=c_ast.Struct(decls=nodes))):
            header.structs[node.name] = [_member(header, member) for member in nodes]
            header.comments[node.name] = _comment_above(header, node.type.type.coord.line)
        case c_ast.Typedef(type=c_ast.TypeDecl(quals=[])):
            header.aliases[node.name] = _variable(header, node.type).base
        case _:
            raise _unreadable(node)


def read(path: Path = ROOT / "include/zuma.h") -> Header:
    """Fails on anything that it cannot read, so that nothing in the header goes unchecked."""
    include = f'#include "{path.resolve()}"\n'
    macros = [line.split()[1] for line in _preprocess(include, "-dN").splitlines() if line.startswith("#define ZUMA_")]
    # The parser never sees a macro, so each constant is put before it as a member of an enumeration.
    constants = ", ".join(f"{name.removeprefix('ZUMA_')} = {name}" for name in macros if name not in NOT_CONSTANTS)
    source = f"typedef int {', '.join(SYSTEM_TYPES)};\n{include}enum constants {{ {constants} }};\n"
    header = Header(text=path.read_text("utf-8"))
    for line, text in enumerate(header.text.splitlines(), 1):
        if text.startswith("#define ZUMA_"):
            header.comments[text.split()[1].removeprefix("ZUMA_")] = _comment_above(header, line)
    for node in CParser().parse(_preprocess(source)).ext[len(SYSTEM_TYPES) :]:
        _add(header, node)
    return header
