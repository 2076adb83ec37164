"""The results that are put together from several calls."""

from dataclasses import dataclass, field

from ._header import Cascade
from ._structs import Feed, MoveScore, Report, Shot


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
    """A generated level, or one of a pack: the color of each ball, the count of each ball in hand, and its rules."""

    chain: list[int]
    hand: list[int]
    # A generated level's is proven. One from a pack is only stated, and is -1 if the pack states none.
    par: int
    # If the level has a window, the balls of `hand` in order. Otherwise it is empty.
    queue: list[int] = field(default_factory=list)
    match_length: int = 3
    window: int = 0  # 0 for a hand.
    discard: bool = False
    cascade: Cascade = Cascade.JOINED
    radius: int = 3
    # As `set_mask`, `set_room` and `set_feed` take them.
    mask: list[bool] = field(default_factory=list)
    room: list[int] = field(default_factory=list)
    feed: list[Feed] = field(default_factory=list)
    name: str = ""
    line: int = 0  # In the pack that it was read from, from 1 up.
    # The text of its cell in each column that the library does not read, by title.
    others: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Problem:
    """What is wrong with a pack. Lines and columns count from 1."""

    line: int
    column: int | None  # None for the whole line.
    # Whether it may have kept a level out of the pack. Otherwise it is a warning, which changes no level.
    is_error: bool
    message: str


@dataclass(frozen=True)
class Pack:
    """The levels of a pack that are beyond doubt, and its problems."""

    levels: list[Level]
    problems: list[Problem]


@dataclass(frozen=True)
class View:
    """The position that a task has made of a field, as `set_chain`, `set_mask` and `set_room` take it."""

    # As it is about to be. Each track has the ball nearest to its hole first.
    chain: list[int]
    # For each slot, whether a shot can reach it.
    mask: list[bool]
    # For each track, how many more balls fit.
    room: list[int]
