"""The text notation: colors 0 to 7 are R Y B G W P O C, "R3B2" is "RRRBB", "/" is BREAK, and "R*" is unlimited reds."""

import ctypes as c
from collections.abc import Iterable

from ._convert import from_counts, to_balls, to_counts, to_text
from ._native import Handle, library


def parse_balls(text: str) -> list[int]:
    """The color of each ball of a chain or a queue, and BREAK between tracks."""
    return list(Handle().fetch(c.c_uint8, library.zuma_parse_balls, to_text(text)))


def parse_hand(text: str) -> list[int]:
    """The count of each of the MAX_COLORS colors."""
    return from_counts(Handle().fetch(c.c_uint32, library.zuma_parse_hand, to_text(text)))


def format_balls(balls: Iterable[int]) -> str:
    """One letter a ball, or "-" if there is none."""
    raw = to_balls(balls)
    return str(Handle().fetch(c.c_char, library.zuma_format_balls, raw, len(raw)), "ascii")


def format_hand(hand: Iterable[int]) -> str:
    """A hand as text, such as "R3YB*"."""
    raw = to_counts(hand)
    return str(Handle().fetch(c.c_char, library.zuma_format_hand, raw, len(raw)), "ascii")
