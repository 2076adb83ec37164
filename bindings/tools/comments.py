"""Rewords the comments of zuma.h for a binding, whose editor shows them to its users."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass

from interface import UNKNOWN, Constant, Field, Interface, Kind

NOTICE = "Generated from zuma.h by bindings/tools/declarations.py. Do not edit."
END = "End of the generated part."


@dataclass(frozen=True)
class Wording:
    interface: Interface
    nothing: str  # What stands for -1.
    field: Callable[[str], str]
    number: Callable[[Constant], str]
    member: Callable[[str, Constant], str]  # It also takes the name of the enumeration.

    def of_text(self, comment: str) -> str:
        words = {constant.macro: self.number(constant) for constant in self.interface.numbers}
        for name, enumeration in self.interface.enumerations.items():
            words[f"ZUMA_{enumeration.prefix}"] = name
            words |= {member.macro: self.member(name, member) for member in enumeration.members}
        comment = re.sub(r"\bA ZUMA_(?=[AEIOU])", "An ZUMA_", comment)
        comment = re.sub(r"ZUMA_\w+", lambda found: words.get(found[0], found[0]), comment)
        return re.sub(r"`(\w+)`", lambda found: f"`{self.field(found[1])}`", comment)

    def of_field(self, field: Field) -> str:
        if field.unknown is not None:
            return self.of_text(UNKNOWN.sub(self.nothing, field.c.comment))
        comment = self.of_text(field.c.comment)
        if field.is_minus_one_absent:
            return comment.replace("or -1", f"or {self.nothing}")
        if field.kind is Kind.FLAG:
            comment = re.sub(r"\b1 if ", "True if ", comment).replace("otherwise 0", "otherwise false")
            return comment.replace("Default 0", "Default false").replace("Default 1", "Default true")
        return comment


def wrapped(lead: str, text: str, width: int = 116) -> list[str]:
    """Lines that each start with `lead`, and none for no text."""
    return textwrap.wrap(text, width, initial_indent=lead, subsequent_indent=lead, break_on_hyphens=False)
