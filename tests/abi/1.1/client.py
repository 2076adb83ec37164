"""A script written against the Python binding of release 1.1. It uses all that this release added, and must pass
unchanged with every later release. It relies only on what 1.1 promises, so never edit it."""

import zuma
from zuma import Advice, Goal, MoveScore, Outcome, Solver, Task


def tracks_and_runs_left() -> None:
    solver = Solver(goal=Goal.BEST_EFFORT)
    solver.set_chain([0, 0, 1, 1, 0, zuma.BREAK, 2])
    solver.set_hand("B")
    solver.start(Task.MOVES)
    solver.step()
    assert solver.moves()[6].runs_left == 4 and zuma.BREAK == 128


def advice() -> None:
    solver = Solver(effort=50_000)
    solver.set_chain("B/RRYYR")
    solver.set_queue("RY", window=2)
    solver.set_room(room=[zuma.UNLIMITED, 3])
    solver.set_odds(odds=[2, 1])
    hint = solver.advise().hint
    assert hint and MoveScore(hint, 0.0) in solver.scores()
    solver.start(Task.ADVISE)
    assert solver.step().outcome is Outcome.UNKNOWN

    once = zuma.advise(chain="B/RRYYR", queue="RY", effort=50_000)
    assert isinstance(once, Advice) and once.hint and once.scores[15].shot.slot == 7 and once.scores[15].score >= 0


def measures() -> None:
    solver = Solver()
    solver.set_chain("RRWWRRBBRR")
    solver.set_hand("WB")
    solver.start(Task.MEASURE)
    report = solver.step()
    assert (report.solutions, report.difficulty, zuma.MAX_SOLUTIONS) == (2, 6.89, 1000)


def generator_version_2() -> None:
    solver = Solver()
    solver.start_generating(
        version=2,
        seed=7,
        count=2,
        colors=3,
        length=10,
        max_length=14,
        min_par=3,
        max_par=4,
        window=1,
        discard=True,
        unique=True,
        ramp=True,
        max_singles=2,
        min_difficulty=0.5,
        max_difficulty=9,
    )
    solver.step()
    level = solver.levels()[1]
    assert (zuma.format_balls(level.chain), zuma.format_balls(level.queue)) == ("RYRRBBRRYBBYYR", "BYBR")


if not __debug__:
    raise SystemExit("this script needs its assertions")
tracks_and_runs_left()
advice()
measures()
generator_version_2()
