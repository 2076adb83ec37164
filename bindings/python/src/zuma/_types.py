"""The results that are put together from several calls."""

from dataclasses import dataclass, field

from ._header import Cascade
from ._structs import MoveScore, Report, Shot


@dataclass(frozen=True)
class Solution(Report):
    """The report of a one-call solve, with its plan."""

    plan: list[Shot]


@dataclass(frozen=True)
class Advice(Report):
    """The report of one-call advice, with its scores."""

    scores: list[MoveScore]


@dataclass(frozen=True)
class Level:
    """A generated level: the color of each ball, the count of each ball in hand, the proven par and its rules."""

    chain: list[int]
    hand: list[int]
    par: int
    # If the recipe has a window, the balls of `hand` in order. Otherwise it is empty.
    queue: list[int] = field(default_factory=list)
    match_length: int = 3
    window: int = 0  # 0 for a hand.
    discard: bool = False
    cascade: Cascade = Cascade.JOINED
    radius: int = 3


@dataclass(frozen=True)
class View:
    """The position that a task has made of a field, as `set_chain`, `set_mask` and `set_room` take it."""

    # As it is about to be. Each track has the ball nearest to its hole first.
    chain: list[int]
    # For each slot, whether a shot can reach it.
    mask: list[bool]
    # For each track, how many more balls fit.
    room: list[int]
