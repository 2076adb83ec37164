"""Generated from zuma.h by bindings/tools/declarations.py. Do not edit."""

import ctypes as c
from dataclasses import dataclass
from struct import Struct
from typing import Any, Final, TypedDict

from . import _convert as convert
from . import _header as header
from ._header import Cascade, EventKind, Goal, Grade, Method, Outcome, Special, Status, Stop


class Options(TypedDict, total=False):
    """The rules, the method and the limits. A limit of 0 means none."""

    # The shortest run that pops: 3, 4 or 5. Default 3.
    match_length: int
    # A Method value. Default Method.AUTO.
    method: Method
    # A Goal value. Default Goal.CLEAR.
    goal: Goal
    # Work units for a whole task, of roughly a nanosecond each. Default 3,000,000,000.
    work_limit: int
    # Time that a task may spend inside steps while this is set. Default 0.
    time_limit_micros: int
    # Heap that the solver may hold. Default 256 MiB. A solver with no task holds up to 64 KiB whatever this says.
    # Lowering it during a task stops growth, and the next task frees the excess. The copies of paths, a field and a
    # feed count toward it, but are made even if they exceed it. A pack counts too, and is refused if it does not
    # fit.
    memory_limit_bytes: int
    # The work units that Task.ADVISE plans to take. More gives better advice. The default, 0, stands for about a
    # millisecond's worth.
    effort: int
    # A Cascade value: what pops where balls meet across a gap. Default Cascade.JOINED.
    cascade: Cascade
    # The balls that a blast or a bomb removes on each side: 0 to 8. Default 3.
    radius: int


OPTIONS: Final[convert.Setters] = {
    "match_length": lambda value: convert.fit(value, c.c_uint32, "match_length", Status.BAD_OPTION),
    "method": lambda value: convert.code(value, Method, "method"),
    "goal": lambda value: convert.code(value, Goal, "goal"),
    "work_limit": lambda value: convert.fit(value, c.c_uint64, "work_limit", Status.BAD_OPTION),
    "time_limit_micros": lambda value: convert.fit(value, c.c_uint64, "time_limit_micros", Status.BAD_OPTION),
    "memory_limit_bytes": lambda value: convert.fit(value, c.c_uint64, "memory_limit_bytes", Status.BAD_OPTION),
    "effort": lambda value: convert.fit(value, c.c_uint64, "effort", Status.BAD_OPTION),
    "cascade": lambda value: convert.code(value, Cascade, "cascade"),
    "radius": lambda value: convert.fit(value, c.c_uint32, "radius", Status.BAD_OPTION),
}


@dataclass(frozen=True)
class Shot:
    """One ball into one slot, or thrown away."""

    # The slot, counted from 0, which is before the first ball. The chain's length is after the last. Or DISCARD.
    # For a blast or a sweep it is the index of the ball that is hit.
    slot: int
    # A color, or a special ball.
    color: int
    # With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default 0.
    window_index: int = 0


def to_shot(value: Shot) -> header.ZumaShot:
    return header.ZumaShot(
        slot=convert.fit(value.slot, c.c_int32, "slot", Status.BAD_SLOT),
        color=convert.fit(value.color, c.c_uint8, "color", Status.BAD_COLOR),
        window_index=convert.fit(value.window_index, c.c_uint8, "window_index", Status.BAD_OPTION),
    )


def from_shot(raw: Any) -> Shot:
    return Shot(
        slot=raw.slot,
        color=raw.color,
        window_index=raw.window_index,
    )


@dataclass(frozen=True)
class Aim:
    """How to make one shot on a field."""

    # The slot of the view's chain that it goes into, counted from 0. Or DISCARD, for a shot that leaves the field.
    # For a blast or a sweep it is the index of the ball that is hit.
    slot: int
    # The ball that it hits, counted from 0 in the list that zuma_set_field was given, or None if that ball is still
    # flying or it hits none.
    ball: int | None
    # True if it goes in on the side toward the hole, and otherwise false.
    is_in_front: bool
    # Where the shooter must be. Only one that slides has a choice.
    x: float
    y: float
    # The direction to fire in, of length 1.
    dx: float
    dy: float
    # How far the shooter may be off to either side: in radians, or along its slide.
    tolerance: float
    # Where the shot's center is when it lands, or when it is past every path.
    hit_x: float
    hit_y: float
    # How long after the moment that the field shows that is.
    time: float


def from_aim(raw: Any) -> Aim:
    return Aim(
        slot=raw.slot,
        ball=raw.ball if raw.ball > -1 else None,
        is_in_front=bool(raw.is_in_front),
        x=raw.x,
        y=raw.y,
        dx=raw.dx,
        dy=raw.dy,
        tolerance=raw.tolerance,
        hit_x=raw.hit_x,
        hit_y=raw.hit_y,
        time=raw.time,
    )


@dataclass(frozen=True)
class Report:
    """The state of a task after a step. Every claim in it is true, whatever stopped the step."""

    # A Stop value: why the step returned. Default Stop.PAUSED.
    stop: Stop
    # An Outcome value: what is known about the puzzle. Unknown while advising or generating.
    outcome: Outcome
    # The length of the best plan so far, or None.
    shots: int | None
    # A best plan has at least this many shots. 0 if the puzzle is impossible.
    lower_bound: int
    # The balls that the plan leaves, or None with no plan. Only best effort leaves any.
    balls_left: int | None
    # The first shot of the plan, if `shots` is at least 1, or the shot that advice prefers.
    hint: Shot | None
    # The work units that the task has taken.
    work: int
    # Task.GRADE: a Grade value, as soon as it is known.
    grade: Grade
    # Task.GRADE: the number of first shots, or None until all of them are valued.
    first_shots: int | None
    # Task.GRADE: how many of them start a shortest plan, or None.
    keeping_par: int | None
    # Task.GRADE: how many of them leave the puzzle winnable, or None.
    keeping_win: int | None
    # Generation: the number of levels that are ready.
    levels: int
    # Task.MEASURE: the number of shortest plans, up to MAX_SOLUTIONS, or None until they are counted. Two that pass
    # through the same positions are one.
    solutions: int | None
    # Task.MEASURE: a casual player needs about 2 to this power tries, rounded to hundredths, or None if the puzzle
    # is impossible, or until it is rated.
    difficulty: float | None
    # On a field, the number of aims that are ready.
    aims: int
    # The safest way to make the hint's shot. Its slot may be another that leaves the same chain. It is absent on a
    # chain, while there is no hint, and for a discard when no shot can leave the field.
    aim: Aim | None


def from_report(raw: Any) -> Report:
    return Report(
        stop=Stop(raw.stop),
        outcome=Outcome(raw.outcome),
        shots=raw.shots if raw.shots > -1 else None,
        lower_bound=raw.lower_bound,
        balls_left=raw.balls_left if raw.balls_left > -1 else None,
        hint=from_shot(raw.hint) if raw.has_hint else None,
        work=raw.work,
        grade=Grade(raw.grade),
        first_shots=raw.first_shots if raw.first_shots > -1 else None,
        keeping_par=raw.keeping_par if raw.keeping_par > -1 else None,
        keeping_win=raw.keeping_win if raw.keeping_win > -1 else None,
        levels=raw.levels,
        solutions=raw.solutions if raw.solutions > -1 else None,
        difficulty=raw.difficulty if raw.difficulty > -1 else None,
        aims=raw.aims,
        aim=from_aim(raw.aim) if raw.has_aim else None,
    )


class Shooter(TypedDict, total=False):
    """A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if the
    whole field keeps to them."""

    # The point that it turns about, or one end of its slide. Default 0.
    x: float
    # Default 0.
    y: float
    # The speed of a shot, which must be set. Default 0.
    speed: float
    # The distance between the centers of two balls that touch on a track, which must be set. Default 0.
    ball_size: float
    # The diameter of a shot, which lands when it touches a ball. The default, 0, means `ball_size`.
    shot_size: float
    # How far ahead of the shooter a shot starts. Default 0.
    muzzle: float
    # How long after the moment that the field shows a shot starts. Default 0.
    delay: float
    # From one end of its slide to the other. A shooter that turns has none. Default 0.
    slide_x: float
    # Default 0.
    slide_y: float
    # The direction in which a shooter that slides fires, of any length. One that turns has none. Default 0.
    dx: float
    # Default 0.
    dy: float
    # Advice keeps its last hint until another is better by this many shots, 0 to 10. Default 0.25.
    steadiness: float


SHOOTER: Final[convert.Setters] = {
    "x": lambda value: convert.to_real(value, "x"),
    "y": lambda value: convert.to_real(value, "y"),
    "speed": lambda value: convert.to_real(value, "speed"),
    "ball_size": lambda value: convert.to_real(value, "ball_size"),
    "shot_size": lambda value: convert.to_real(value, "shot_size"),
    "muzzle": lambda value: convert.to_real(value, "muzzle"),
    "delay": lambda value: convert.to_real(value, "delay"),
    "slide_x": lambda value: convert.to_real(value, "slide_x"),
    "slide_y": lambda value: convert.to_real(value, "slide_y"),
    "dx": lambda value: convert.to_real(value, "dx"),
    "dy": lambda value: convert.to_real(value, "dy"),
    "steadiness": lambda value: convert.to_real(value, "steadiness"),
}


class Recipe(TypedDict, total=False):
    """What to generate. The same recipe gives the same levels on every platform and in every release."""

    # The generator version: 1 or 2. Any field from `max_length` on that is not 0 selects version 2, but for
    # `radius`. Default 1.
    version: int
    # Any number. Default 0.
    seed: int
    # A seed stands for an endless list of levels, and a run takes them from this index on, passing over any chain
    # that it already has. Default 0.
    offset: int
    # The number of levels, 1 to 10,000. Default 1.
    count: int
    # The number of balls on the chain, or with `max_length` the least. Default 24.
    length: int
    # The number of colors, 2 to 8. Each of them is on every chain. Default 4.
    colors: int
    # Default 3.
    match_length: int
    # The lowest par. Default 1.
    min_par: int
    # The highest par. Default 4,096, which no chain exceeds.
    max_par: int
    # The balls that the hand or queue holds beyond par. Default 0.
    slack: int
    # The longest starting run. The default, 0, means one less than the match length, or one more under a cascade
    # that pops a run on one side.
    longest_run: int
    # A Grade value that every level must have. Default Grade.NONE.
    grade: Grade
    # The most balls on the chain. The default, 0, means `length`.
    max_length: int
    # The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest run is 1.
    max_singles: int
    # 1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a hand.
    window: int
    # True if a shot may throw its ball away, which needs a window. Default false.
    discard: bool
    # True if every level must have exactly one solution. Default false.
    unique: bool
    # True if the levels are spread over the ranges of par, length and difficulty. They are then kept in order of
    # difficulty, so read them when the run has ended. Default false.
    ramp: bool
    # The lowest difficulty. Default 0.
    min_difficulty: float
    # The highest difficulty. The default, 0, means any.
    max_difficulty: float
    # A Cascade value, under which the pars hold. Default Cascade.JOINED.
    cascade: Cascade
    # The radius of a blast: 0 to 8. Default 3.
    radius: int
    # A Special value: a ball that every level holds, and needs to reach par. Default Special.NONE.
    special: Special


RECIPE: Final[convert.Setters] = {
    "version": lambda value: convert.fit(value, c.c_uint32, "version", Status.BAD_OPTION),
    "seed": lambda value: convert.fit(value, c.c_uint64, "seed", Status.BAD_OPTION),
    "offset": lambda value: convert.fit(value, c.c_uint64, "offset", Status.BAD_OPTION),
    "count": lambda value: convert.fit(value, c.c_uint32, "count", Status.BAD_OPTION),
    "length": lambda value: convert.fit(value, c.c_uint32, "length", Status.BAD_OPTION),
    "colors": lambda value: convert.fit(value, c.c_uint32, "colors", Status.BAD_OPTION),
    "match_length": lambda value: convert.fit(value, c.c_uint32, "match_length", Status.BAD_OPTION),
    "min_par": lambda value: convert.fit(value, c.c_uint32, "min_par", Status.BAD_OPTION),
    "max_par": lambda value: convert.fit(value, c.c_uint32, "max_par", Status.BAD_OPTION),
    "slack": lambda value: convert.fit(value, c.c_uint32, "slack", Status.BAD_OPTION),
    "longest_run": lambda value: convert.fit(value, c.c_uint32, "longest_run", Status.BAD_OPTION),
    "grade": lambda value: convert.code(value, Grade, "grade"),
    "max_length": lambda value: convert.fit(value, c.c_uint32, "max_length", Status.BAD_OPTION),
    "max_singles": lambda value: convert.fit(value, c.c_uint32, "max_singles", Status.BAD_OPTION),
    "window": lambda value: convert.fit(value, c.c_uint32, "window", Status.BAD_OPTION),
    "discard": lambda value: convert.to_flag(value, "discard"),
    "unique": lambda value: convert.to_flag(value, "unique"),
    "ramp": lambda value: convert.to_flag(value, "ramp"),
    "min_difficulty": lambda value: convert.to_real(value, "min_difficulty"),
    "max_difficulty": lambda value: convert.to_real(value, "max_difficulty"),
    "cascade": lambda value: convert.code(value, Cascade, "cascade"),
    "radius": lambda value: convert.fit(value, c.c_uint32, "radius", Status.BAD_OPTION),
    "special": lambda value: convert.code(value, Special, "special"),
}


@dataclass(slots=True)
class Feed:
    """How balls join the back of one track."""

    # The balls that join for each shot while no recoil holds them back, on average: 0 for none, and at most 1024.
    # It is None if that is not known. On a field the chain rolls on at this pace after the last ball has joined, so
    # it stays the same then.
    per_shot: float | None = None
    # The balls that have yet to join: 0 for none, or None if no end is known.
    coming: int | None = None
    # The balls of feed that are held back when a shot on this track makes matching balls meet across the gap of a
    # pop, whether or not they pop in turn. At most 1024. Default 0.
    recoil: float = 0


def to_feed(value: Feed) -> header.ZumaFeed:
    return header.ZumaFeed(
        per_shot=convert.to_real(-1 if value.per_shot is None else value.per_shot, "per_shot"),
        coming=convert.fit(
            2147483647 if value.coming is None else value.coming, c.c_uint32, "coming", Status.BAD_OPTION
        ),
        recoil=convert.to_real(value.recoil, "recoil"),
    )


FEED: Final = convert.Item(Feed, header.ZumaFeed, to_feed, lambda value: bytes(to_feed(value)))


def from_feed(raw: Any) -> Feed:
    return Feed(
        per_shot=raw.per_shot if raw.per_shot != -1 else None,
        coming=raw.coming if raw.coming != 2147483647 else None,
        recoil=raw.recoil,
    )


@dataclass(frozen=True)
class MoveValue:
    """The best that can be done after one first shot."""

    shot: Shot
    # An Outcome value, about the plans that start with this shot.
    outcome: Outcome
    # The length of the best such plan, this shot included, or None.
    shots: int | None
    # The best such plan has at least this many shots. 0 if there is none.
    lower_bound: int
    # The balls that the plan leaves, or None with no plan.
    balls_left: int | None
    # The runs that those balls make, or None with no plan. Best effort breaks ties by it.
    runs_left: int | None


def from_move_value(raw: Any) -> MoveValue:
    return MoveValue(
        shot=from_shot(raw.shot),
        outcome=Outcome(raw.outcome),
        shots=raw.shots if raw.shots > -1 else None,
        lower_bound=raw.lower_bound,
        balls_left=raw.balls_left if raw.balls_left > -1 else None,
        runs_left=raw.runs_left if raw.runs_left > -1 else None,
    )


@dataclass(frozen=True)
class MoveScore:
    """How good one shot looks to Task.ADVISE. It is an estimate, never a proof."""

    shot: Shot
    # About how many shots it costs beyond the hint, with the risk of losing counted as shots. The hint has 0, and
    # no shot has less.
    score: float


def from_move_score(raw: Any) -> MoveScore:
    return MoveScore(
        shot=from_shot(raw.shot),
        score=raw.score,
    )


@dataclass(slots=True)
class PathPoint:
    """A point of a track's path. Balls roll in a straight line from each to the next."""

    x: float
    y: float
    # Its distance along the track, in the unit of x and y. It grows toward the hole.
    along: float
    # Its track, counted from 0. Default 0.
    track: int = 0
    # True if shots pass over the balls from here to the next point: in a tunnel, or off the screen. Default false.
    is_hidden: bool = False


def to_path_point(value: PathPoint) -> header.ZumaPathPoint:
    return header.ZumaPathPoint(
        x=convert.to_real(value.x, "x"),
        y=convert.to_real(value.y, "y"),
        along=convert.to_real(value.along, "along"),
        track=convert.fit(value.track, c.c_uint32, "track", Status.BAD_OPTION),
        is_hidden=convert.to_flag(value.is_hidden, "is_hidden"),
    )


_PATH_POINT: Final = Struct("=fffII4x")
PATH_POINT: Final = convert.Item(
    PathPoint,
    header.ZumaPathPoint,
    to_path_point,
    lambda value: _PATH_POINT.pack(value.x, value.y, value.along, value.track, value.is_hidden),
)


@dataclass(slots=True)
class TrackBall:
    """A ball on a track."""

    # A color, which may have BOMB added, or WILD.
    color: int
    # Where its center is along its path. It may be before the entrance or past the hole, and is hidden there.
    along: float
    # How fast `along` grows. It is negative for a ball that rolls back. Default 0.
    speed: float = 0
    # Its track, counted from 0. Default 0.
    track: int = 0
    # True if it has popped, and only takes up room until it vanishes. Default false.
    is_popping: bool = False
    # True if it is about to join its neighbors, and its run then pops if it is long enough: a shot that is sliding
    # in, or a ball that is being pulled across a gap. Default false.
    is_joining: bool = False
    # The game predicts that after this long the ball is at `future_along`. That is best at about the time when a
    # shot would reach it. The default, 0, means that the library predicts.
    future_time: float = 0
    # Default 0.
    future_along: float = 0


def to_track_ball(value: TrackBall) -> header.ZumaTrackBall:
    return header.ZumaTrackBall(
        color=convert.fit(value.color, c.c_uint32, "color", Status.BAD_COLOR),
        along=convert.to_real(value.along, "along"),
        speed=convert.to_real(value.speed, "speed"),
        track=convert.fit(value.track, c.c_uint32, "track", Status.BAD_OPTION),
        is_popping=convert.to_flag(value.is_popping, "is_popping"),
        is_joining=convert.to_flag(value.is_joining, "is_joining"),
        future_time=convert.to_real(value.future_time, "future_time"),
        future_along=convert.to_real(value.future_along, "future_along"),
    )


_TRACK_BALL: Final = Struct("=IffIIIff8x")
TRACK_BALL: Final = convert.Item(
    TrackBall,
    header.ZumaTrackBall,
    to_track_ball,
    lambda value: _TRACK_BALL.pack(
        value.color,
        value.along,
        value.speed,
        value.track,
        value.is_popping,
        value.is_joining,
        value.future_time,
        value.future_along,
    ),
)


@dataclass(slots=True)
class FlyingBall:
    """A ball that has been shot, and has not landed."""

    # A color, or a special ball.
    color: int
    x: float
    y: float
    # How fast x grows.
    vx: float
    # How fast y grows.
    vy: float


def to_flying_ball(value: FlyingBall) -> header.ZumaFlyingBall:
    return header.ZumaFlyingBall(
        color=convert.fit(value.color, c.c_uint32, "color", Status.BAD_COLOR),
        x=convert.to_real(value.x, "x"),
        y=convert.to_real(value.y, "y"),
        vx=convert.to_real(value.vx, "vx"),
        vy=convert.to_real(value.vy, "vy"),
    )


_FLYING_BALL: Final = Struct("=Iffff4x")
FLYING_BALL: Final = convert.Item(
    FlyingBall,
    header.ZumaFlyingBall,
    to_flying_ball,
    lambda value: _FLYING_BALL.pack(value.color, value.x, value.y, value.vx, value.vy),
)


@dataclass(frozen=True)
class Event:
    """One change to a chain. Indices count in the chain as the earlier events left it, so a game can apply the
    events in order to its own list of balls."""

    # An EventKind value.
    kind: EventKind
    # The color of the balls, without any bomb. For a pop it is the first color in the run, or WILD if it has none.
    # For what a blast or a bomb removes it is BLAST.
    color: int
    # The index of the first ball, counted from 0.
    start: int
    # The number of balls: 1 for an insertion.
    count: int
    # 0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb removes has
    # the depth of what set it off.
    depth: int


def from_event(raw: Any) -> Event:
    return Event(
        kind=EventKind(raw.kind),
        color=raw.color,
        start=raw.start,
        count=raw.count,
        depth=raw.depth,
    )


@dataclass(frozen=True)
class PackLevel:
    """The numbers of a level in a pack."""

    # Its line, from 1 up. It is 0 if zuma_add_pack_level made it.
    line: int
    # The par that the pack states, which nothing has checked. It is -1 if there is none.
    par: int
    # The shortest run that pops.
    match_length: int
    # A Cascade value.
    cascade: Cascade
    # Of blasts and bombs.
    radius: int
    # The window of its queue, or 0 for a hand.
    window: int
    # True if a shot may throw its ball away.
    discard: bool
    # How many cells it has in columns that the library does not read.
    others: int


def from_pack_level(raw: Any) -> PackLevel:
    return PackLevel(
        line=raw.line,
        par=raw.par,
        match_length=raw.match_length,
        cascade=Cascade(raw.cascade),
        radius=raw.radius,
        window=raw.window,
        discard=bool(raw.discard),
        others=raw.others,
    )


@dataclass(frozen=True)
class PackProblem:
    """The place of something that is wrong with a pack."""

    # Its line, from 1 up.
    line: int
    # The cell at fault, from 1 up, or None for the whole line.
    column: int | None
    # True if it may have kept a level out of the pack. Otherwise it is a warning, which changes no level.
    is_error: bool


def from_pack_problem(raw: Any) -> PackProblem:
    return PackProblem(
        line=raw.line,
        column=raw.column if raw.column > -1 else None,
        is_error=bool(raw.is_error),
    )
