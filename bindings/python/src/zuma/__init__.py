"""An exact solver for Zuma-style puzzles.

>>> import zuma
>>> zuma.solve("RRWWRRBBRR", "WB").shots
2

Each name stands for the one in zuma.h, which is the reference.
"""

from ._error import Error
from ._native import version
from ._pack import canonical, read_pack, write_pack
from ._solver import Solver, advise, solve
from ._text import format_balls, format_hand, parse_balls, parse_hand, parse_queue
from ._types import Advice, Level, Pack, Problem, Solution, View

__all__ = [
    "Advice",
    "Error",
    "Level",
    "Pack",
    "Problem",
    "Solution",
    "Solver",
    "View",
    "advise",
    "canonical",
    "format_balls",
    "format_hand",
    "parse_balls",
    "parse_hand",
    "parse_queue",
    "read_pack",
    "solve",
    "version",
    "write_pack",
]

# Generated from zuma.h by bindings/tools/declarations.py. Do not edit.
from ._header import (
    BLAST,
    BOMB,
    BREAK,
    DISCARD,
    MAX_CHAIN_BALLS,
    MAX_COLORS,
    MAX_FLYING_BALLS,
    MAX_HAND_BALLS,
    MAX_KINDS,
    MAX_PATH_POINTS,
    MAX_QUEUE_BALLS,
    MAX_SOLUTIONS,
    MAX_SOLVE_BALLS,
    SWEEP,
    UNLIMITED,
    WILD,
    Cascade,
    EventKind,
    Goal,
    Grade,
    Method,
    Outcome,
    Special,
    Status,
    Stop,
    Task,
)
from ._structs import (
    Aim,
    Event,
    Feed,
    FlyingBall,
    MoveScore,
    MoveValue,
    Options,
    PathPoint,
    Recipe,
    Report,
    Shooter,
    Shot,
    TrackBall,
)

__all__ += [
    "BLAST",
    "BOMB",
    "BREAK",
    "DISCARD",
    "MAX_CHAIN_BALLS",
    "MAX_COLORS",
    "MAX_FLYING_BALLS",
    "MAX_HAND_BALLS",
    "MAX_KINDS",
    "MAX_PATH_POINTS",
    "MAX_QUEUE_BALLS",
    "MAX_SOLUTIONS",
    "MAX_SOLVE_BALLS",
    "SWEEP",
    "UNLIMITED",
    "WILD",
    "Aim",
    "Cascade",
    "Event",
    "EventKind",
    "Feed",
    "FlyingBall",
    "Goal",
    "Grade",
    "Method",
    "MoveScore",
    "MoveValue",
    "Options",
    "Outcome",
    "PathPoint",
    "Recipe",
    "Report",
    "Shooter",
    "Shot",
    "Special",
    "Status",
    "Stop",
    "Task",
    "TrackBall",
]
# End of the generated part.
