"""The Python part of `run`."""

import time
import timeit
from collections.abc import Callable

import zuma


def micros(call: Callable[[], None]) -> float:
    calls = 300
    return min(timeit.repeat(call, timer=time.process_time, repeat=15, number=calls)) * 1e6 / calls


def make_balls() -> list[zuma.TrackBall]:
    return [zuma.TrackBall(i // 2 % 5, 20.5 * i, 30.5) for i in range(200)]


solver, shooter, balls = zuma.Solver(), zuma.Shooter(speed=1000, ball_size=20), make_balls()
solver.set_paths([zuma.PathPoint(0, 200, 0), zuma.PathPoint(5000, 200, 5000)])
alone = micros(lambda: solver.set_field(shooter, balls))
print(f"Python {alone:.1f} {micros(lambda: solver.set_field(shooter, make_balls())):.1f}")
