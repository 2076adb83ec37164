"""The reusable solver."""

from __future__ import annotations

import ctypes as c
import threading
import time
from collections.abc import Callable, Iterable, Mapping, MutableSequence, Set
from typing import TYPE_CHECKING, Any

from . import _convert as convert
from . import _header as header
from . import _structs as structs
from ._error import Error
from ._header import Cascade, Status, Stop, Task
from ._native import Handle, initialized, library
from ._pressure import Pressure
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
from ._text import parse_balls, parse_hand, parse_queue
from ._types import Advice, Level, Solution, View

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

# Python handles signals only between calls into C, so a long step is made of calls this long.
_SLICE_MICROS = 20_000


def _balls(balls: str | Iterable[int], parse: Callable[[str], list[int]]) -> Any:
    return convert.to_balls(parse(balls) if isinstance(balls, str) else balls)


class Solver:
    """A reusable solver: options, a position, and at most one task.

    Other threads run while it works. Calls on one solver take turns, except `cancel` and `close`,
    which stop a running step.
    """

    def __init__(self, **options: Unpack[Options]) -> None:
        Pressure.relieve()
        self._handle: Handle | None = Handle()
        self._lock = threading.RLock()
        self._options = initialized(header.ZumaOptions, library.zuma_options_init)
        self._recipe = header.ZumaRecipe()  # Of the levels that it holds.
        self._report = initialized(header.ZumaReport, library.zuma_report_init)
        self.set_options(**options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError("a solver cannot be copied or pickled")

    def close(self) -> None:
        """Frees the solver, as dropping it does. A step that is running is cancelled first."""
        handle, self._handle = self._handle, None
        if handle:
            library.zuma_cancel(handle)

    def cancel(self) -> None:
        """Stops the step that is running, or else the next one. Any thread or signal handler may call it."""
        if handle := self._handle:
            library.zuma_cancel(handle)

    def trim(self) -> None:
        """Drops the task and its results, and gives back the memory kept for reuse."""
        self._call(library.zuma_trim)

    def set_options(self, **options: Unpack[Options]) -> None:
        """Changes the named options and keeps the rest. Raising a limit lets a stopped task go on."""
        with self._lock:
            raw = header.ZumaOptions.from_buffer_copy(self._options)
            convert.assign(raw, structs.OPTIONS, options)
            self._call(library.zuma_set_options, raw)
            self._options = raw

    def set_chain(self, chain: str | Iterable[int]) -> None:
        """Sets the chain, as text or colors and breaks, in place of any field, for tasks started later.

        It removes the mask, the room and the feed.
        """
        raw = _balls(chain, parse_balls)
        self._call(library.zuma_set_chain, raw, len(raw))

    def set_paths(self, points: Iterable[PathPoint]) -> None:
        """Sets the path of each track, from its entrance to its hole, for every later `set_field`."""
        raw = convert.to_structs(points, structs.PATH_POINT, "the paths")
        self._call(library.zuma_set_paths, raw, len(raw))

    def set_field(self, shooter: Shooter, balls: Iterable[TrackBall], flying: Iterable[FlyingBall] = ()) -> None:
        """Sets what the game has at this moment, in place of a chain, and removes the mask, the room and the feed."""
        if not isinstance(shooter, Mapping):
            raise TypeError(f"the shooter must be a zuma.Shooter, not a {type(shooter).__name__}")
        raw = initialized(header.ZumaShooter, library.zuma_shooter_init)
        convert.assign(raw, structs.SHOOTER, shooter)
        rolling = convert.to_structs(balls, structs.TRACK_BALL, "the balls")
        shot = convert.to_structs(flying, structs.FLYING_BALL, "the flying balls")
        self._call(library.zuma_set_field, raw, rolling, len(rolling), shot, len(shot))

    def set_hand(self, hand: str | Iterable[int]) -> None:
        """Sets a hand, as text or the count of each color and special ball, in place of any queue."""
        raw = convert.to_counts(parse_hand(hand) if isinstance(hand, str) else hand)
        self._call(library.zuma_set_hand, raw, len(raw))

    def set_queue(self, queue: str | Iterable[int], window: int = 1, discard: bool = False) -> None:
        """Sets a queue in place of any hand. Each shot takes one of the first `window` balls that are left."""
        raw, window = _balls(queue, parse_queue), convert.fit(window, c.c_uint32, "window")
        self._call(library.zuma_set_queue, raw, len(raw), window, convert.to_flag(discard, "discard"))

    def set_level(self, level: Level) -> None:
        """Sets a level's chain, its hand or its queue, and all its rules. The other options stay."""
        Solver()._take(level)  # A bad level is refused there, before it can change half of this position.
        with self._lock:
            self._take(level)

    def _take(self, level: Level) -> None:
        if not isinstance(level, Level):
            raise TypeError(f"the level must be a zuma.Level, not a {type(level).__name__}")
        self.set_chain(level.chain)
        if level.window or level.discard or level.queue:
            self.set_queue(level.queue, level.window, level.discard)
        else:
            self.set_hand(level.hand)
        self.set_options(match_length=level.match_length, cascade=level.cascade, radius=level.radius)
        self.set_mask(level.mask)
        self.set_room(level.room)
        self.set_feed(level.feed)

    def set_mask(self, mask: Iterable[bool]) -> None:
        """Limits the first shot to the slots that are True. An empty mask removes it."""
        raw = convert.to_mask(mask)
        self._call(library.zuma_set_mask, raw, len(raw))

    def set_room(self, room: Iterable[int]) -> None:
        """For advice: how many more balls fit on each track. An empty list means that none can overflow."""
        raw = convert.to_counts(room, "the room", "the room of track")
        self._call(library.zuma_set_room, raw, len(raw))

    def set_odds(self, odds: Iterable[int]) -> None:
        """For advice: the weight of each ball that may come.

        If no color has one, those of special balls are per cent, and the colors on the chain come evenly.
        """
        raw = convert.to_counts(odds, "the odds", "weight")
        self._call(library.zuma_set_odds, raw, len(raw))

    def set_feed(self, feed: Iterable[Feed]) -> None:
        """For advice: how balls join each track. An empty list tells nothing."""
        raw = convert.to_structs(feed, structs.FEED, "the feed")
        self._call(library.zuma_set_feed, raw, len(raw))

    def solve(self) -> Report:
        """Solves the position: `start`, then `step` with no allowance."""
        with self._lock:
            self.start()
            return self.step()

    def advise(self) -> Report:
        """Advises on the position: `start` with Task.ADVISE, then `step` with no allowance."""
        with self._lock:
            self.start(Task.ADVISE)
            return self.step()

    def start(self, task: Task = Task.SOLVE) -> None:
        """Begins a task on a copy of the position. `step` does the work."""
        self._begin(library.zuma_start, convert.code(task, Task, "task"))

    def start_generating(self, **recipe: Unpack[Recipe]) -> None:
        """Begins to generate distinct levels. `step` does the work, and `levels` returns them."""
        raw = initialized(header.ZumaRecipe, library.zuma_recipe_init)
        convert.assign(raw, structs.RECIPE, recipe)
        with self._lock:
            self._begin(library.zuma_start_generating, raw)
            self._recipe = raw

    def step(self, work: int = 0, micros: int = 0) -> Report:
        """Advances the task by about `work` units or `micros` microseconds. 0 means no such allowance.

        Ctrl-C interrupts it, and another step then goes on where it was.
        """
        work, micros = convert.fit(work, c.c_uint64, "work"), convert.fit(micros, c.c_uint64, "micros")
        with self._lock:
            handle, report = self._open(), self._report
            first_work, began = report.work, time.perf_counter_ns()
            work_left, micros_left = work, micros or _SLICE_MICROS
            while True:
                handle.call(library.zuma_step, work_left, min(micros_left, _SLICE_MICROS), report)
                handle.pressure.note(report.work)
                if work:
                    work_left = work - (report.work - first_work)
                if micros:
                    micros_left = micros - (time.perf_counter_ns() - began) // 1000
                if report.stop != Stop.PAUSED.value or (work and work_left <= 0) or micros_left <= 0:
                    return structs.from_report(report)

    def plan(self) -> list[Shot]:
        """The best plan so far. Each slot counts in the chain as it stands at that shot."""
        with self._lock:
            return [structs.from_shot(raw) for raw in self._open().fetch(header.ZumaShot, library.zuma_get_plan)]

    def moves(self) -> list[MoveValue]:
        """The value of each first shot so far, in Task.MOVES or Task.GRADE."""
        with self._lock:
            moves = self._open().fetch(header.ZumaMoveValue, library.zuma_get_moves)
        return [structs.from_move_value(raw) for raw in moves]

    def scores(self) -> list[MoveScore]:
        """The score of each shot so far, in Task.ADVISE."""
        with self._lock:
            scores = self._open().fetch(header.ZumaMoveScore, library.zuma_get_scores)
        return [structs.from_move_score(raw) for raw in scores]

    def aims(self) -> list[Aim]:
        """The aim for each slot of the view that can be reached, and then one that leaves the field, if any does."""
        with self._lock:
            aims = self._open().fetch(header.ZumaAim, library.zuma_get_aims)
        return [structs.from_aim(raw) for raw in aims]

    def view(self) -> View | None:
        """What the task has made of its field, or None until it has got that far."""
        most = header.MAX_SOLVE_BALLS + 1
        chain, mask, room = (c.c_uint8 * most)(), (c.c_uint8 * most)(), (c.c_uint32 * most)()
        balls, slots, tracks = c.c_size_t(), c.c_size_t(), c.c_size_t()
        self._call(library.zuma_get_view, chain, most, balls, mask, most, slots, room, most, tracks)
        if slots.value == 0:
            return None
        return View(chain[: balls.value], list(map(bool, mask[: slots.value])), room[: tracks.value])

    def levels(self) -> list[Level]:
        """The levels generated so far. A ramp keeps them in order of difficulty, so read it when the run has ended."""
        levels: list[Level] = []
        chain, counts = (c.c_uint8 * header.MAX_SOLVE_BALLS)(), (c.c_uint32 * header.MAX_KINDS)()
        par, balls, colors = c.c_int32(), c.c_size_t(), c.c_size_t()
        outputs = (par, chain, len(chain), balls, counts, len(counts), colors)
        with self._lock:
            handle, recipe = self._open(), self._recipe
            rules = {"match_length": recipe.match_length, "window": recipe.window, "discard": bool(recipe.discard)}
            rules |= {"cascade": Cascade(recipe.cascade), "radius": recipe.radius}
            while (status := library.zuma_get_level(handle, len(levels), *outputs)) != Status.OUT_OF_ORDER.value:
                handle.check(status)
                hand = convert.from_counts(counts[: colors.value])
                queue = handle.fetch(c.c_uint8, library.zuma_get_level_queue, len(levels))
                levels.append(Level(chain[: balls.value], hand, par.value, queue=queue, **rules))
        return levels

    def play_shot(self, shot: Shot) -> list[Event]:
        """Makes a shot in the solver's own position, hand or queue included, and returns what happened.

        It ends the task, and later ones start with the plan and the bound that still hold.
        """
        with self._lock:
            events = self._open().fetch(header.ZumaEvent, library.zuma_play_shot, structs.to_shot(shot))
        return [structs.from_event(raw) for raw in events]

    def apply_shot(self, chain: MutableSequence[int], shot: Shot) -> list[Event]:
        """Applies a shot to a list of colors in place, and returns what happened."""
        return self._change(chain, library.zuma_apply_shot, structs.to_shot(shot))

    def close_gaps(self, chain: MutableSequence[int], gaps: Iterable[int]) -> list[Event]:
        """Closes gaps with no shot, as `apply_shot` changes a chain. Each is the slot at which its balls now meet."""
        # Their order does not matter, so a set will do.
        raw = convert.to_counts(list(gaps) if isinstance(gaps, Set) else gaps, "the gaps", "gap", Status.BAD_SLOT)
        return self._change(chain, library.zuma_close_gaps, raw, len(raw))

    def _change(self, chain: MutableSequence[int], function: Any, *arguments: object) -> list[Event]:
        """Calls a function that ends with a chain to change and its events."""
        if not isinstance(chain, MutableSequence):
            raise TypeError(f"the chain is changed in place, so it must be a list, not a {type(chain).__name__}")
        raw, balls, length = convert.to_balls(chain, spare=1), c.c_size_t(len(chain)), c.c_size_t()
        events = (header.ZumaEvent * (len(chain) + 1))()
        self._call(function, *arguments, raw, len(raw), balls, events, len(events), length)
        while chain:
            chain.pop()
        chain.extend(raw[: balls.value])
        return [structs.from_event(event) for event in events[: length.value]]

    def _open(self) -> Handle:
        if handle := self._handle:
            return handle
        raise Error(Status.OUT_OF_ORDER, "the solver is closed")

    def _call(self, function: Any, *arguments: object) -> None:
        with self._lock:
            self._open().call(function, *arguments)

    def _begin(self, function: Any, argument: object) -> None:
        with self._lock:
            self._call(function, argument)
            self._report.work = 0


def solve(chain: str | Iterable[int], hand: str | Iterable[int], **options: Unpack[Options]) -> Solution:
    """Solves one puzzle. Ctrl-C interrupts it."""
    with Solver(**options) as solver:
        solver.set_chain(chain)
        solver.set_hand(hand)
        return Solution(**vars(solver.solve()), plan=solver.plan())


def advise(chain: str | Iterable[int], queue: str | Iterable[int], **options: Unpack[Options]) -> Advice:
    """Advises a shooter whose current and next ball can swap."""
    with Solver(**options) as solver:
        solver.set_chain(chain)
        solver.set_queue(queue, window=2)
        return Advice(**vars(solver.advise()), scores=solver.scores())
