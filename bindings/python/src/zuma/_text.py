"""The text notation: colors 0 to 7 are R Y B G W P O C, "R3B2" is "RRRBB", "/" is BREAK, and "R*" is unlimited reds."""

import ctypes as c
from collections.abc import Iterable

from ._convert import from_counts, to_balls, to_counts, to_text
from ._native import Handle, library


def parse_balls(text: str) -> list[int]:
    """The number of each ball of a chain, and BREAK between tracks. "?" is WILD, and "R!" is a red plus BOMB."""
    return list(Handle().fetch(c.c_uint8, library.zuma_parse_balls, to_text(text)))


def parse_queue(text: str) -> list[int]:
    """The number of each ball of a queue. "?" is WILD, "!" is BLAST and "~" is SWEEP, so "R!" is two balls."""
    return list(Handle().fetch(c.c_uint8, library.zuma_parse_queue, to_text(text)))


def parse_hand(text: str) -> list[int]:
    """The count of each ball, by its number: MAX_COLORS counts, or MAX_KINDS if there is a special ball."""
    return from_counts(Handle().fetch(c.c_uint32, library.zuma_parse_hand, to_text(text)))


def format_balls(balls: Iterable[int]) -> str:
    """One character a ball and one more for a bomb, or "-" if there is none."""
    raw = to_balls(balls)
    return str(Handle().fetch(c.c_char, library.zuma_format_balls, raw, len(raw)), "ascii")


def format_hand(hand: Iterable[int]) -> str:
    """A hand as text, such as "R3YB*"."""
    raw = to_counts(hand)
    return str(Handle().fetch(c.c_char, library.zuma_format_hand, raw, len(raw)), "ascii")
