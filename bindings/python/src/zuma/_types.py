"""What the solver returns or raises. What is not known is None."""

from dataclasses import dataclass, field

from ._header import EventKind, Grade, Outcome, Status, Stop


class Error(Exception):
    """A refused call. Its text names the cause and the place."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)  # Both, so that it can be pickled out of a worker process.
        self.status = status

    def __str__(self) -> str:
        return str(self.args[1])


@dataclass(frozen=True)
class Shot:
    """One ball into one slot. Slot 0 is before the first ball, and DISCARD throws the ball away."""

    slot: int
    color: int
    window_index: int = 0


@dataclass(frozen=True)
class Report:
    """The state of a task after a step. Every claim in it is true, whatever stopped the step."""

    stop: Stop
    outcome: Outcome
    shots: int | None
    lower_bound: int
    balls_left: int | None
    hint: Shot | None
    work: int
    grade: Grade
    first_shots: int | None
    keeping_par: int | None
    keeping_win: int | None
    levels: int
    solutions: int | None = field(default=None, kw_only=True)
    difficulty: float | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Solution(Report):
    """The report of a one-call solve, with its plan."""

    plan: list[Shot]


@dataclass(frozen=True)
class MoveValue:
    """The best that can be done after one first shot. `shots` counts that shot too."""

    shot: Shot
    outcome: Outcome
    shots: int | None
    lower_bound: int
    balls_left: int | None
    runs_left: int | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class MoveScore:
    """About how many shots one shot costs beyond the hint. It is an estimate, never a proof."""

    shot: Shot
    score: float


@dataclass(frozen=True)
class Advice(Report):
    """The report of one-call advice, with its scores."""

    scores: list[MoveScore]


@dataclass(frozen=True)
class Event:
    """One change to a chain, counted in the chain as the earlier events left it."""

    kind: EventKind
    color: int
    start: int
    count: int
    depth: int


@dataclass(frozen=True)
class Level:
    """A generated level: the color of each ball, the count of each color in hand, the proven par and its rules."""

    chain: list[int]
    hand: list[int]
    par: int
    # If the recipe has a window, the balls of `hand` in order. Otherwise it is empty.
    queue: list[int] = field(default_factory=list, kw_only=True)
    match_length: int = field(default=3, kw_only=True)
    window: int = field(default=0, kw_only=True)  # 0 for a hand.
    discard: bool = field(default=False, kw_only=True)
