"""An exact solver for Zuma-style puzzles.

>>> import zuma
>>> zuma.solve("RRWWRRBBRR", "WB").shots
2

Each name stands for the one in zuma.h, which is the reference.
"""

from ._header import (
    BREAK,
    DISCARD,
    MAX_CHAIN_BALLS,
    MAX_COLORS,
    MAX_HAND_BALLS,
    MAX_QUEUE_BALLS,
    MAX_SOLUTIONS,
    MAX_SOLVE_BALLS,
    UNLIMITED,
    EventKind,
    Goal,
    Grade,
    Method,
    Options,
    Outcome,
    Recipe,
    Status,
    Stop,
    Task,
)
from ._native import version
from ._solver import Solver, advise, solve
from ._text import format_balls, format_hand, parse_balls, parse_hand
from ._types import Advice, Error, Event, Level, MoveScore, MoveValue, Report, Shot, Solution

__all__ = [
    "BREAK",
    "DISCARD",
    "MAX_CHAIN_BALLS",
    "MAX_COLORS",
    "MAX_HAND_BALLS",
    "MAX_QUEUE_BALLS",
    "MAX_SOLUTIONS",
    "MAX_SOLVE_BALLS",
    "UNLIMITED",
    "Advice",
    "Error",
    "Event",
    "EventKind",
    "Goal",
    "Grade",
    "Level",
    "Method",
    "MoveScore",
    "MoveValue",
    "Options",
    "Outcome",
    "Recipe",
    "Report",
    "Shot",
    "Solution",
    "Solver",
    "Status",
    "Stop",
    "Task",
    "advise",
    "format_balls",
    "format_hand",
    "parse_balls",
    "parse_hand",
    "solve",
    "version",
]
