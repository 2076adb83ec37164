"""A script written against the Python binding of release 1.0. It uses every public item, and must pass
unchanged with every later release. It relies only on what 1.0 promises, so never edit it."""

import dataclasses
import pickle
from collections.abc import Callable

import zuma
from zuma import EventKind, Goal, Grade, Method, Outcome, Shot, Solver, Status, Stop, Task

RED, YELLOW, BLUE = range(3)
# No exhaustive search finishes this one.
ENDLESS = "YRRBRRGBGGBGYGRRGBBGRRGBRRBBGYYGBGGBBGGR", "R3Y2BG4"


def refusal(call: Callable[[], object]) -> Status:
    try:
        call()
    except zuma.Error as error:
        assert str(error) and pickle.loads(pickle.dumps(error)).status is error.status
        status: Status = error.status
        return status
    raise AssertionError("the call was not refused")


def at(chain: str, hand: str) -> Solver:
    solver = Solver()
    solver.set_chain(chain)
    solver.set_hand(hand)
    return solver


def constants_keep_their_values() -> None:
    assert zuma.version() >= 1_000_000
    assert (zuma.MAX_COLORS, zuma.MAX_SOLVE_BALLS, zuma.MAX_CHAIN_BALLS) == (8, 1024, 8192)
    assert (zuma.MAX_HAND_BALLS, zuma.MAX_QUEUE_BALLS, zuma.UNLIMITED, zuma.DISCARD) == (4096, 256, 2**31 - 1, -1)
    for enumeration, names in (
        (Method, "AUTO ASTAR BFS"),
        (Goal, "CLEAR BEST_EFFORT"),
        (Task, "SOLVE MOVES GRADE"),
        (Outcome, "UNKNOWN SOLVED OPTIMAL IMPOSSIBLE"),
        (Stop, "DONE PAUSED WORK_LIMIT TIME_LIMIT MEMORY_LIMIT CANCELLED OUT_OF_MEMORY"),
        (Grade, "NONE POP BESIDE ANY"),
        (EventKind, "INSERT POP"),
    ):
        assert all(enumeration[name].value == value for value, name in enumerate(names.split()))
    names = """NULL BAD_TEXT BAD_COLOR BAD_OPTION BAD_SLOT BAD_STRUCT TOO_LARGE OUT_OF_ORDER SHORT_BUFFER
        OUT_OF_MEMORY UNSETTLED UNMET_RECIPE INTERNAL"""
    assert [Status[name].value for name in names.split()] == list(range(-2, -15, -1))


def text_is_read_and_written() -> None:
    assert zuma.parse_balls(text="r2Yb") == [RED, RED, YELLOW, BLUE]
    assert zuma.parse_hand(text="RRRYB*") == [3, 1, zuma.UNLIMITED, 0, 0, 0, 0, 0]
    assert (zuma.format_balls(balls=[RED, RED, BLUE]), zuma.format_balls([])) == ("RRB", "-")
    assert zuma.format_hand(hand=[3, 1, zuma.UNLIMITED]) == "R3YB*"


def one_call_solves() -> None:
    for method in (Method.AUTO, Method.ASTAR, Method.BFS):
        solution = zuma.solve("RRWWRRBBRR", "WB", method=method, goal=Goal.CLEAR)
        assert isinstance(solution, zuma.Solution) and isinstance(solution, zuma.Report)
        assert (solution.stop, solution.outcome, solution.grade) == (Stop.DONE, Outcome.OPTIMAL, Grade.NONE)
        assert (solution.shots, solution.lower_bound, solution.balls_left) == (2, 2, 0) and solution.work > 0
        assert (solution.first_shots, solution.keeping_par, solution.keeping_win) == (None, None, None)
        chain = zuma.parse_balls("RRWWRRBBRR")
        for shot in solution.plan:
            Solver().apply_shot(chain, shot)
        assert (chain, len(solution.plan), solution.hint) == ([], 2, solution.plan[0])
    solution = zuma.solve(chain=[RED, RED], hand=[0, 1])
    assert (solution.outcome, solution.shots, solution.hint, solution.plan) == (Outcome.IMPOSSIBLE, None, None, [])
    solution = zuma.solve("RRYYYR", "Y", **zuma.Options(match_length=4, goal=Goal.BEST_EFFORT))
    assert (solution.shots, solution.balls_left) == (1, 3)


def queues_and_masks_apply() -> None:
    with Solver() as solver:
        solver.set_chain(chain=[RED, RED, YELLOW, YELLOW, RED])
        solver.set_queue("BY")
        assert solver.solve().outcome is Outcome.IMPOSSIBLE
        solver.set_queue("BY", 1, True)
        assert solver.solve().hint == Shot(zuma.DISCARD, BLUE) and len(solver.plan()) == 2
        solver.set_queue(queue=[BLUE, YELLOW], window=2, discard=False)
        solver.set_mask(mask=[slot == 3 for slot in range(6)])
        assert solver.solve().hint == Shot(3, YELLOW, 1) == Shot(slot=3, color=YELLOW, window_index=1)
        solver.set_hand(hand=[0, 1])
        solver.set_mask([slot == 0 for slot in range(6)])
        assert solver.solve().outcome is Outcome.IMPOSSIBLE
        solver.set_mask([])
        assert solver.solve().shots == 1
    assert refusal(solver.solve) is Status.OUT_OF_ORDER


def moves_are_valued_and_levels_graded() -> None:
    solver = at("RRYYR", "Y4B")
    solver.start(task=Task.MOVES)
    assert solver.step().stop is Stop.DONE
    moves = solver.moves()
    move = moves[1]
    assert isinstance(move, zuma.MoveValue) and len(moves) == 12
    assert (move.shot.slot, move.shot.color, move.shot.window_index) == (1, YELLOW, 0)
    assert (move.outcome, move.shots, move.lower_bound, move.balls_left) == (Outcome.OPTIMAL, 4, 4, 0)
    assert (moves[6].outcome, moves[6].shots, moves[6].balls_left) == (Outcome.IMPOSSIBLE, None, None)
    assert dataclasses.replace(move.shot, slot=2) in {Shot(2, YELLOW)}
    solver.start(Task.GRADE)
    report = solver.step()
    assert (report.grade, report.first_shots, report.keeping_par, report.keeping_win) == (Grade.POP, 12, 3, 6)


def allowances_and_limits_stop_a_task() -> None:
    solver = at(*ENDLESS)
    solver.set_options(method=Method.BFS)
    solver.start()
    solver.cancel()
    report = solver.step()
    assert (report.stop, report.outcome) == (Stop.CANCELLED, Outcome.UNKNOWN)
    assert solver.step(work=1).stop is solver.step(micros=1).stop is solver.step(1, 0).stop is Stop.PAUSED
    solver.set_options(work_limit=1)
    assert solver.step().stop is Stop.WORK_LIMIT
    solver.trim()
    assert refusal(solver.step) is Status.OUT_OF_ORDER
    solver.close()
    assert refusal(solver.trim) is Status.OUT_OF_ORDER
    assert zuma.solve(*ENDLESS, method=Method.BFS, time_limit_micros=1).stop is Stop.TIME_LIMIT
    assert zuma.solve(*ENDLESS, method=Method.BFS, memory_limit_bytes=1).stop is Stop.MEMORY_LIMIT


def a_recipe_gives_the_levels_that_it_gave() -> None:
    solver = Solver(work_limit=0)

    def made(recipe: zuma.Recipe) -> list[str]:
        solver.start_generating(**recipe)
        report, levels = solver.step(), solver.levels()
        assert report.levels == len(levels) and isinstance(levels[0], zuma.Level)
        return [f"{zuma.format_balls(level.chain)} {zuma.format_hand(level.hand)} {level.par}" for level in levels]

    assert made({}) == ["RRGGBBYBRRBGGRRGGYRRGRRG R3Y4 7"]
    recipe = zuma.Recipe(version=1, seed=7, offset=3, count=2, length=14, colors=3, match_length=4)
    recipe |= zuma.Recipe(min_par=6, max_par=7, slack=1, longest_run=2, grade=Grade.BESIDE)
    assert made(recipe) == ["YYRRYYBBRBBRYY Y2B5 6", "BBRRYRBBYBBRBB RY6 6"]
    assert refusal(lambda: made({"length": 2})) is Status.UNMET_RECIPE


def a_shot_has_events() -> None:
    chain = zuma.parse_balls("RRYYRB")
    events = Solver().apply_shot(chain=chain, shot=Shot(2, YELLOW))
    assert chain == [BLUE] and isinstance(events[0], zuma.Event)
    assert [(event.kind, event.color, event.start, event.count, event.depth) for event in events] == [
        (EventKind.INSERT, YELLOW, 2, 1, 0),
        (EventKind.POP, YELLOW, 2, 3, 0),
        (EventKind.POP, RED, 0, 3, 1),
    ]


def bad_input_has_its_status() -> None:
    assert refusal(lambda: zuma.parse_balls("RRX")) is Status.BAD_TEXT
    assert refusal(lambda: Solver().set_chain([8])) is Status.BAD_COLOR
    assert refusal(lambda: Solver(match_length=1)) is Status.BAD_OPTION
    assert refusal(lambda: Solver().apply_shot([], Shot(1, RED))) is Status.BAD_SLOT
    assert refusal(lambda: zuma.solve("R1025", "R")) is Status.TOO_LARGE
    error = zuma.Error(Status.INTERNAL, "a message")
    assert isinstance(error, Exception) and (error.status, str(error)) == (Status.INTERNAL, "a message")


if not __debug__:
    raise SystemExit("this script needs its assertions")
constants_keep_their_values()
text_is_read_and_written()
one_call_solves()
queues_and_masks_apply()
moves_are_valued_and_levels_graded()
allowances_and_limits_stop_a_task()
a_recipe_gives_the_levels_that_it_gave()
a_shot_has_events()
bad_input_has_its_status()
