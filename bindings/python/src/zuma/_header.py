"""Generated from zuma.h by bindings/tools/declarations.py. Do not edit."""

import ctypes as c
from enum import Enum
from typing import Any, Final

MAX_COLORS: Final = 8
MAX_KINDS: Final = 12
MAX_SOLVE_BALLS: Final = 1024
MAX_CHAIN_BALLS: Final = 8192
MAX_HAND_BALLS: Final = 4096
MAX_QUEUE_BALLS: Final = 256
MAX_SOLUTIONS: Final = 1000
MAX_PATH_POINTS: Final = 65536
MAX_FLYING_BALLS: Final = 64
UNLIMITED: Final = 2147483647
BREAK: Final = 128
BOMB: Final = 16
WILD: Final = 9
BLAST: Final = 10
SWEEP: Final = 11
DISCARD: Final = -1


class Cascade(Enum):
    """The ZUMA_CASCADE values of zuma.h."""

    JOINED = 0
    OFF = 1
    FRONT = 2
    BACK = 3
    EITHER = 4


class Status(Enum):
    """The ZUMA_ERROR values of zuma.h."""

    NULL = -2
    BAD_TEXT = -3
    BAD_COLOR = -4
    BAD_OPTION = -5
    BAD_SLOT = -6
    BAD_STRUCT = -7
    TOO_LARGE = -8
    OUT_OF_ORDER = -9
    SHORT_BUFFER = -10
    OUT_OF_MEMORY = -11
    UNSETTLED = -12
    UNMET_RECIPE = -13
    INTERNAL = -14
    BAD_GEOMETRY = -15


class EventKind(Enum):
    """The ZUMA_EVENT values of zuma.h."""

    INSERT = 0
    POP = 1
    BLAST = 2
    SWEEP = 3


class Goal(Enum):
    """The ZUMA_GOAL values of zuma.h."""

    CLEAR = 0
    BEST_EFFORT = 1


class Grade(Enum):
    """The ZUMA_GRADE values of zuma.h."""

    NONE = 0
    POP = 1
    BESIDE = 2
    ANY = 3


class Method(Enum):
    """The ZUMA_METHOD values of zuma.h."""

    AUTO = 0
    ASTAR = 1
    BFS = 2


class Outcome(Enum):
    """The ZUMA_OUTCOME values of zuma.h."""

    UNKNOWN = 0
    SOLVED = 1
    OPTIMAL = 2
    IMPOSSIBLE = 3


class Special(Enum):
    """The ZUMA_SPECIAL values of zuma.h."""

    NONE = 0
    WILD = 1
    BLAST = 2
    SWEEP = 3


class Stop(Enum):
    """The ZUMA_STOP values of zuma.h."""

    DONE = 0
    PAUSED = 1
    WORK_LIMIT = 2
    TIME_LIMIT = 3
    MEMORY_LIMIT = 4
    CANCELLED = 5
    OUT_OF_MEMORY = 6


class Task(Enum):
    """The ZUMA_TASK values of zuma.h."""

    SOLVE = 0
    MOVES = 1
    GRADE = 2
    ADVISE = 3
    MEASURE = 4
    VIEW = 5


class ZumaOptions(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("match_length", c.c_uint32),
        ("method", c.c_uint32),
        ("goal", c.c_uint32),
        ("work_limit", c.c_uint64),
        ("time_limit_micros", c.c_uint64),
        ("memory_limit_bytes", c.c_uint64),
        ("effort", c.c_uint64),
        ("cascade", c.c_uint32),
        ("radius", c.c_uint32),
    )


class ZumaShot(c.Structure):
    _fields_ = (
        ("slot", c.c_int32),
        ("color", c.c_uint8),
        ("window_index", c.c_uint8),
        ("reserved", c.c_uint16),
    )


class ZumaAim(c.Structure):
    _fields_ = (
        ("slot", c.c_int32),
        ("ball", c.c_int32),
        ("is_in_front", c.c_uint32),
        ("x", c.c_float),
        ("y", c.c_float),
        ("dx", c.c_float),
        ("dy", c.c_float),
        ("tolerance", c.c_float),
        ("hit_x", c.c_float),
        ("hit_y", c.c_float),
        ("time", c.c_float),
        ("reserved", c.c_uint32),
    )


class ZumaReport(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("stop", c.c_uint32),
        ("outcome", c.c_uint32),
        ("shots", c.c_int32),
        ("lower_bound", c.c_int32),
        ("balls_left", c.c_int32),
        ("hint", ZumaShot),
        ("work", c.c_uint64),
        ("grade", c.c_uint32),
        ("first_shots", c.c_int32),
        ("keeping_par", c.c_int32),
        ("keeping_win", c.c_int32),
        ("levels", c.c_uint32),
        ("reserved", c.c_uint32),
        ("has_hint", c.c_uint32),
        ("scores", c.c_uint32),
        ("solutions", c.c_int64),
        ("difficulty", c.c_double),
        ("has_aim", c.c_uint32),
        ("aims", c.c_uint32),
        ("aim", ZumaAim),
    )


class ZumaShooter(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("x", c.c_float),
        ("y", c.c_float),
        ("speed", c.c_float),
        ("ball_size", c.c_float),
        ("shot_size", c.c_float),
        ("muzzle", c.c_float),
        ("delay", c.c_float),
        ("slide_x", c.c_float),
        ("slide_y", c.c_float),
        ("dx", c.c_float),
        ("dy", c.c_float),
        ("steadiness", c.c_float),
        ("reserved", c.c_uint32),
    )


class ZumaRecipe(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("version", c.c_uint32),
        ("seed", c.c_uint64),
        ("offset", c.c_uint64),
        ("count", c.c_uint32),
        ("length", c.c_uint32),
        ("colors", c.c_uint32),
        ("match_length", c.c_uint32),
        ("min_par", c.c_uint32),
        ("max_par", c.c_uint32),
        ("slack", c.c_uint32),
        ("longest_run", c.c_uint32),
        ("grade", c.c_uint32),
        ("reserved", c.c_uint32),
        ("max_length", c.c_uint32),
        ("max_singles", c.c_uint32),
        ("window", c.c_uint32),
        ("discard", c.c_uint32),
        ("unique", c.c_uint32),
        ("ramp", c.c_uint32),
        ("min_difficulty", c.c_double),
        ("max_difficulty", c.c_double),
        ("cascade", c.c_uint32),
        ("radius", c.c_uint32),
        ("special", c.c_uint32),
        ("reserved_2", c.c_uint32),
    )


class ZumaFeed(c.Structure):
    _fields_ = (
        ("per_shot", c.c_float),
        ("coming", c.c_uint32),
        ("recoil", c.c_float),
        ("reserved", c.c_uint32),
    )


class ZumaMoveValue(c.Structure):
    _fields_ = (
        ("shot", ZumaShot),
        ("outcome", c.c_uint32),
        ("shots", c.c_int32),
        ("lower_bound", c.c_int32),
        ("balls_left", c.c_int32),
        ("runs_left", c.c_int32),
        ("reserved", c.c_uint32 * 1),
    )


class ZumaMoveScore(c.Structure):
    _fields_ = (
        ("shot", ZumaShot),
        ("score", c.c_float),
        ("reserved", c.c_uint32),
    )


class ZumaPathPoint(c.Structure):
    _fields_ = (
        ("x", c.c_float),
        ("y", c.c_float),
        ("along", c.c_float),
        ("track", c.c_uint32),
        ("is_hidden", c.c_uint32),
        ("reserved", c.c_uint32),
    )


class ZumaTrackBall(c.Structure):
    _fields_ = (
        ("color", c.c_uint32),
        ("along", c.c_float),
        ("speed", c.c_float),
        ("track", c.c_uint32),
        ("is_popping", c.c_uint32),
        ("is_joining", c.c_uint32),
        ("future_time", c.c_float),
        ("future_along", c.c_float),
        ("reserved", c.c_uint32 * 2),
    )


class ZumaFlyingBall(c.Structure):
    _fields_ = (
        ("color", c.c_uint32),
        ("x", c.c_float),
        ("y", c.c_float),
        ("vx", c.c_float),
        ("vy", c.c_float),
        ("reserved", c.c_uint32),
    )


class ZumaEvent(c.Structure):
    _fields_ = (
        ("kind", c.c_uint32),
        ("color", c.c_uint32),
        ("start", c.c_uint32),
        ("count", c.c_uint32),
        ("depth", c.c_uint32),
        ("reserved", c.c_uint32),
    )


class ZumaPackLevel(c.Structure):
    _fields_ = (
        ("line", c.c_uint32),
        ("par", c.c_int32),
        ("match_length", c.c_uint32),
        ("cascade", c.c_uint32),
        ("radius", c.c_uint32),
        ("window", c.c_uint32),
        ("discard", c.c_uint32),
        ("others", c.c_uint32),
        ("reserved", c.c_uint32 * 4),
    )


class ZumaPackProblem(c.Structure):
    _fields_ = (
        ("line", c.c_uint32),
        ("column", c.c_int32),
        ("is_error", c.c_uint32),
        ("reserved", c.c_uint32),
    )


# The result of each function, and then its parameters.
SIGNATURES: Final[dict[str, list[Any]]] = {
    "zuma_version": [c.c_uint32],
    "zuma_status_text": [c.c_char_p, c.c_int32],
    "zuma_find_min_step": [c.c_int32, c.c_char_p, c.c_char_p],
    "zuma_options_init": [c.c_int32, c.POINTER(ZumaOptions), c.c_size_t],
    "zuma_report_init": [c.c_int32, c.POINTER(ZumaReport), c.c_size_t],
    "zuma_shooter_init": [c.c_int32, c.POINTER(ZumaShooter), c.c_size_t],
    "zuma_recipe_init": [c.c_int32, c.POINTER(ZumaRecipe), c.c_size_t],
    "zuma_solver_new": [c.c_int32, c.POINTER(c.c_void_p)],
    "zuma_solver_free": [None, c.c_void_p],
    "zuma_message": [c.c_char_p, c.c_void_p],
    "zuma_cancel": [c.c_int32, c.c_void_p],
    "zuma_trim": [c.c_int32, c.c_void_p],
    "zuma_set_options": [c.c_int32, c.c_void_p, c.POINTER(ZumaOptions)],
    "zuma_set_chain": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint8), c.c_size_t],
    "zuma_set_hand": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t],
    "zuma_set_queue": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint8), c.c_size_t, c.c_uint32, c.c_uint32],
    "zuma_set_mask": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint8), c.c_size_t],
    "zuma_set_room": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t],
    "zuma_set_odds": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t],
    "zuma_set_feed": [c.c_int32, c.c_void_p, c.POINTER(ZumaFeed), c.c_size_t],
    "zuma_solve": [c.c_int32, c.c_void_p, c.POINTER(ZumaReport)],
    "zuma_start": [c.c_int32, c.c_void_p, c.c_uint32],
    "zuma_start_generating": [c.c_int32, c.c_void_p, c.POINTER(ZumaRecipe)],
    "zuma_step": [c.c_int32, c.c_void_p, c.c_uint64, c.c_uint64, c.POINTER(ZumaReport)],
    "zuma_get_plan": [c.c_int32, c.c_void_p, c.POINTER(ZumaShot), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_moves": [c.c_int32, c.c_void_p, c.POINTER(ZumaMoveValue), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_scores": [c.c_int32, c.c_void_p, c.POINTER(ZumaMoveScore), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_level": [
        c.c_int32,
        c.c_void_p,
        c.c_size_t,
        c.POINTER(c.c_int32),
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.POINTER(c.c_size_t),
        c.POINTER(c.c_uint32),
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_get_level_queue": [
        c.c_int32,
        c.c_void_p,
        c.c_size_t,
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_set_paths": [c.c_int32, c.c_void_p, c.POINTER(ZumaPathPoint), c.c_size_t],
    "zuma_set_field": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(ZumaShooter),
        c.POINTER(ZumaTrackBall),
        c.c_size_t,
        c.POINTER(ZumaFlyingBall),
        c.c_size_t,
    ],
    "zuma_get_view": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.POINTER(c.c_size_t),
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.POINTER(c.c_size_t),
        c.POINTER(c.c_uint32),
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_get_aims": [c.c_int32, c.c_void_p, c.POINTER(ZumaAim), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_play_shot": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(ZumaShot),
        c.POINTER(ZumaEvent),
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_apply_shot": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(ZumaShot),
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.POINTER(c.c_size_t),
        c.POINTER(ZumaEvent),
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_close_gaps": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(c.c_uint32),
        c.c_size_t,
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.POINTER(c.c_size_t),
        c.POINTER(ZumaEvent),
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_parse_balls": [c.c_int32, c.c_void_p, c.c_char_p, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_parse_queue": [c.c_int32, c.c_void_p, c.c_char_p, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_parse_hand": [c.c_int32, c.c_void_p, c.c_char_p, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_format_balls": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(c.c_uint8),
        c.c_size_t,
        c.c_char_p,
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_format_hand": [
        c.c_int32,
        c.c_void_p,
        c.POINTER(c.c_uint32),
        c.c_size_t,
        c.c_char_p,
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_read_pack": [c.c_int32, c.c_void_p, c.c_char_p, c.c_size_t],
    "zuma_get_pack_levels": [c.c_int32, c.c_void_p, c.POINTER(ZumaPackLevel), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_pack_problems": [c.c_int32, c.c_void_p, c.POINTER(ZumaPackProblem), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_pack_message": [c.c_int32, c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_pack_cell": [
        c.c_int32,
        c.c_void_p,
        c.c_size_t,
        c.c_char_p,
        c.c_char_p,
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_get_pack_title": [
        c.c_int32,
        c.c_void_p,
        c.c_size_t,
        c.c_size_t,
        c.c_char_p,
        c.c_size_t,
        c.POINTER(c.c_size_t),
    ],
    "zuma_get_pack_mask": [c.c_int32, c.c_void_p, c.c_size_t, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_pack_room": [c.c_int32, c.c_void_p, c.c_size_t, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_pack_feed": [c.c_int32, c.c_void_p, c.c_size_t, c.POINTER(ZumaFeed), c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_set_pack_level": [c.c_int32, c.c_void_p, c.c_size_t],
    "zuma_add_pack_level": [c.c_int32, c.c_void_p, c.c_char_p, c.c_int32],
    "zuma_add_pack_cell": [c.c_int32, c.c_void_p, c.c_char_p, c.c_char_p],
    "zuma_write_pack": [c.c_int32, c.c_void_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)],
    "zuma_get_canonical": [c.c_int32, c.c_void_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)],
}
