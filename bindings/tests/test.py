"""Tests what is the installed package's own; calls/table.txt has what all bindings share. Takes case files."""

import copy
import csv
import dataclasses
import gc
import math
import pickle
import signal
import subprocess
import sys
import threading
import unittest
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from typing import Any

import zuma
from zuma import Feed, FlyingBall, Goal, Method, Outcome, PathPoint, Shooter, Shot, Status, Stop, Task, TrackBall


def at(chain: str, hand: str, **options: Any) -> zuma.Solver:
    solver = zuma.Solver(**options)
    solver.set_chain(chain)
    solver.set_hand(hand)
    solver.start()
    return solver


def endless() -> zuma.Solver:
    return at("RYBG" * 20, "R*Y*B*G*", method=Method.BFS, work_limit=0, memory_limit_bytes=0)


def during_the_next_step(action: Callable[[], object]) -> None:
    """The timer counts processor time, so a busy machine cannot make it fire before the step."""
    signal.signal(signal.SIGVTALRM, lambda *_: action())
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)


class Answers(unittest.TestCase):
    def test_the_package_is_installed_with_its_types(self) -> None:
        self.assertIn("site-packages", Path(zuma.__file__).parts)
        self.assertTrue(Path(zuma.__file__).with_name("py.typed").exists())

    def test_cases_get_their_par_and_plans_replay(self) -> None:
        lines = (Path(path).read_text().splitlines() for path in sys.argv[1:])
        for case in (row for table in lines for row in csv.DictReader(table, delimiter="\t")):
            solver, par = at(case["chain"], case["hand"], match_length=int(case["match"])), int(case["shots"])
            if case["window"] != "0":
                solver.set_queue(case["hand"], int(case["window"]), case["discard"] == "1")
            report, chain = solver.solve(), zuma.parse_balls(case["chain"])
            wanted = (Outcome.IMPOSSIBLE, None) if par < 0 else (Outcome.OPTIMAL, par)
            self.assertEqual((report.outcome, report.shots), wanted, case)
            for shot in solver.plan():
                solver.apply_shot(chain, shot)
            self.assertEqual(set(chain) <= {zuma.BREAK}, par >= 0, case)

    def test_every_field_of_a_result_is_compared_shown_and_pickled(self) -> None:
        solver = at("RRYY", "RY")
        solver.start(Task.GRADE)
        results = [solver.step(), solver.moves()[0], solver.plan()[0], *solver.apply_shot([], Shot(0, 0))]
        solver.start_generating()
        solver.step()
        advice = zuma.advise("RR", "R")
        for result in (*results, *solver.levels(), zuma.solve("RR", "R"), advice, advice.scores[0]):
            for field in dataclasses.fields(result):
                other = dataclasses.replace(result, **{field.name: "other"})
                self.assertNotEqual(other, result)
                self.assertNotEqual(repr(other), repr(result))
                self.assertEqual(pickle.loads(pickle.dumps(other)), other)

    def test_a_mask_may_be_any_iterable_and_shots_are_hashed_by_value(self) -> None:
        solver = at("RR/YY", "R")
        solver.set_mask(slot == 4 for slot in range(6))
        self.assertEqual({solver.advise().hint, Shot(4, 0), Shot(4, 0, 1)}, {Shot(4, 0), Shot(4, 0, 1)})


class Fields(unittest.TestCase):
    def setUp(self) -> None:
        self.solver, self.shooter = zuma.Solver(), Shooter(x=200, speed=1000, ball_size=20)
        self.solver.set_paths(PathPoint(x, 200, along=x) for x in (0, 410))
        self.solver.set_field(self.shooter, [])

    def aims_of(self, balls: Any) -> list[zuma.Aim]:
        self.solver.set_field(self.shooter, balls)
        self.solver.start(Task.VIEW)
        self.solver.step()
        return self.solver.aims()

    def test_a_ball_may_be_kept_and_changed(self) -> None:
        ball = TrackBall(0, 100)
        before = self.aims_of([ball])
        ball.along = 300
        self.assertEqual(self.aims_of([ball]), self.aims_of(iter([TrackBall(0, 300)])))
        self.assertNotEqual(self.aims_of([ball]), before)
        self.assertRaises(AttributeError, setattr, ball, "sped", 1)

    def test_values_that_cannot_be_packed_quickly_give_the_same_field(self) -> None:
        usual = [TrackBall(1, 100.5, 30, 0, False, True, 0.25, 110), TrackBall(2, 200, is_popping=True)]
        unusual = [TrackBall(1, Fraction(201, 2), 30, 0, False, 1.0, 0.25, 110), usual[1]]
        self.assertEqual(self.aims_of(unusual), self.aims_of(usual))

    def test_a_feed_may_be_empty_or_say_nothing_and_gaps_may_be_a_set(self) -> None:
        self.solver.set_feed([])
        self.solver.set_feed([Feed()])
        self.assertEqual(Feed(), Feed(per_shot=None, coming=None, recoil=0))
        self.assertEqual(len(self.solver.close_gaps([0, 0, 0, 1, 1, 1], {1, 4})), 2)

    def test_a_number_that_no_float_holds_reaches_the_library(self) -> None:
        solver, shooter, ball = self.solver, self.shooter, TrackBall(0, 100)
        for bad in (math.nan, -math.inf, 1e300, 10**400, -(10**400)):
            for status, words, call, *arguments in (
                (Status.BAD_GEOMETRY, "muzzle", solver.set_field, Shooter(muzzle=bad), []),
                (Status.BAD_GEOMETRY, "along.*position 1", solver.set_field, shooter, [ball, TrackBall(0, bad)]),
                (Status.BAD_GEOMETRY, "vy", solver.set_field, shooter, [], [FlyingBall(0, 0, 0, 0, bad)]),
                (Status.BAD_GEOMETRY, "path point", solver.set_paths, [PathPoint(bad, 0, 0)]),
                (Status.BAD_OPTION, "position 0", solver.set_feed, [Feed(bad)]),
            ):
                with self.subTest(words), self.assertRaisesRegex(zuma.Error, words) as caught:
                    call(*arguments)
                self.assertEqual(caught.exception.status, status)

    def test_a_wrong_type_or_a_number_that_would_wrap_is_refused_with_its_place(self) -> None:
        solver, shooter, ball = self.solver, self.shooter, TrackBall(0, 100)
        for kind, words, call, *arguments in (
            (TypeError, "must be a zuma.Shooter, not a list", solver.set_field, [ball], shooter),
            (TypeError, "'size' is not one of", solver.set_field, {"size": 20}, []),
            (TypeError, "sequence of zuma.TrackBall, not a TrackBall", solver.set_field, shooter, ball),
            (TypeError, "not a zuma.TrackBall .at position 1", solver.set_field, shooter, [ball, (0, 120)]),
            (TypeError, "not a zuma.FlyingBall", solver.set_field, shooter, [], [ball]),
            (TypeError, "along is '5'.*position 1", solver.set_field, shooter, [ball, TrackBall(0, "5")]),
            (TypeError, "color is 1.0", solver.set_field, shooter, [TrackBall(1.0, 5)]),
            (TypeError, "is_hidden is None", solver.set_paths, [PathPoint(0, 0, 0, is_hidden=None)]),
            (TypeError, "coming is inf", solver.set_feed, [Feed(coming=math.inf)]),
            (TypeError, "gap 0 is 0.5", solver.close_gaps, [0], [0.5]),
            (TypeError, "must be a list", solver.close_gaps, "RRR", [1]),
            (zuma.Error, "color is 4294967296.*position 1", solver.set_field, shooter, [ball, TrackBall(2**32, 5)]),
            (zuma.Error, "is_popping is 2", solver.set_field, shooter, [TrackBall(0, 5, is_popping=2)]),
        ):
            with self.subTest(words):
                self.assertRaisesRegex(kind, words, call, *arguments)


class Collector(unittest.TestCase):
    def test_solvers_in_reference_cycles_do_not_pile_up(self) -> None:
        alive = weakref.WeakSet()
        gc.collect()
        for _ in range(100):
            game = [at("RRYYBBGGRYBG" * 20, "R*Y*B*G*")]  # Over a megabyte.
            game.append(game)
            game[0].solve()
            alive.add(game[0])
            self.assertLess(len(alive), 20)


class Stepping(unittest.TestCase):
    def test_a_step_of_many_slices_ends_where_the_work_limit_does(self) -> None:
        solver, work = endless(), 100_000_000
        first = solver.step(work=work)
        solver.set_options(work_limit=work)
        self.assertEqual((first.stop, first.work), (Stop.PAUSED, solver.solve().work))
        solver.start()
        self.assertLess(solver.step(work=1000).work, work)

    def test_cancel_and_close_stop_another_thread(self) -> None:
        solver = endless()
        threading.Timer(0.05, solver.cancel).start()
        self.assertEqual(solver.step().stop, Stop.CANCELLED)
        during_the_next_step(threading.Thread(target=solver.close).start)
        self.assertEqual(solver.step().stop, Stop.CANCELLED)
        solver.close()
        solver.cancel()
        for call in (solver.solve, solver.step, solver.plan, solver.moves, solver.scores, solver.levels, solver.trim):
            self.assertRaisesRegex(zuma.Error, "closed", call)

    def test_threads_that_share_a_solver_take_turns(self) -> None:
        solver = at("RRWWRRBBRRYY", "WBYR", method=Method.BFS)
        alone = solver.solve()
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(set(pool.map(lambda _: solver.solve(), range(200))), {alone})

    def test_ctrl_c_interrupts_a_solve_and_a_step_goes_on(self) -> None:
        solver = endless()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        during_the_next_step(lambda: signal.raise_signal(signal.SIGINT))
        self.assertRaises(KeyboardInterrupt, solver.solve)
        self.assertEqual(solver.step(work=1000).stop, Stop.PAUSED)

    def test_the_program_may_end_while_a_daemon_thread_solves(self) -> None:
        program = (
            "import threading, time, zuma\n"
            "solve = lambda: zuma.solve('RYBG' * 20, 'R*Y*B*G*', method=zuma.Method.BFS)\n"
            "threading.Thread(target=solve, daemon=True).start(); time.sleep(0.05)"
        )
        ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
        self.assertEqual(ended.stderr, b"")


class BadInput(unittest.TestCase):
    def test_a_bad_value_is_refused_and_nothing_wraps(self) -> None:
        solver, chain = at("RR", "R"), [0, 0]
        for status, words, call in (
            (Status.BAD_TEXT, "position 1", lambda: solver.set_chain("R\ud800")),
            (Status.BAD_COLOR, "ball 1 is 256", lambda: solver.set_chain([0, 256])),
            (Status.BAD_COLOR, "color 8", lambda: solver.set_chain([8])),
            (Status.BAD_OPTION, "count 0 is 4294967297", lambda: solver.set_hand([2**32 + 1])),
            (Status.BAD_OPTION, "window is 4294967297", lambda: solver.set_queue("R", 2**32 + 1)),
            (Status.BAD_OPTION, "seed is 18446744073709551616", lambda: solver.start_generating(seed=2**64)),
            (Status.BAD_OPTION, "difficulty", lambda: solver.start_generating(max_difficulty=math.nan)),
            (Status.BAD_COLOR, "256", lambda: solver.apply_shot(chain, Shot(0, 256))),
            (Status.BAD_SLOT, "4294967296", lambda: solver.apply_shot(chain, Shot(2**32, 0))),
            (Status.BAD_OPTION, "the room of track 0 is -1", lambda: solver.set_room([-1])),
            (Status.BAD_OPTION, "weight 1 is -1", lambda: solver.set_odds([1, -1])),
            (Status.BAD_OPTION, "odds is 13", lambda: solver.set_odds([1] * 13)),
            (Status.BAD_OPTION, "must be 0 (at position 8)", lambda: solver.set_odds([1] * 9)),
            (Status.BAD_OPTION, "9", lambda: solver.set_level(zuma.Level([1], [1], 1, match_length=9))),
            (Status.BAD_OPTION, "window", lambda: solver.set_level(zuma.Level([1], [1], 1, queue=[0]))),
        ):
            with self.subTest(words), self.assertRaises(zuma.Error) as caught:
                call()
            error = pickle.loads(pickle.dumps(caught.exception))
            self.assertEqual(error.status, status)
            self.assertIn(words, str(error))
        solver.set_options()
        self.assertEqual((chain, solver.solve().shots), ([0, 0], 1))

    def test_a_wrong_type_is_refused(self) -> None:
        solver = at("RR", "R")
        for words, call in (
            ("not a dict", lambda: solver.set_hand({0: 1})),
            ("the odds must be a sequence", lambda: solver.set_odds({0: 1})),
            ("weight 0 is 0.5", lambda: solver.set_odds([0.5, 0.5])),
            ("not a bytes", lambda: solver.set_hand(b"WB")),
            ("ball 0 is 1.0", lambda: solver.set_chain([1.0])),
            ("not a str", lambda: solver.set_mask("001")),
            ("entry 2 of the mask", lambda: solver.set_mask([0, 1, 2])),
            ("zuma.Method", lambda: solver.set_options(method=Goal.CLEAR)),
            ("unique is 2", lambda: solver.start_generating(unique=2)),
            ("min_difficulty is '2', but must be a number", lambda: solver.start_generating(min_difficulty="2")),
            ("'size' is not one of", lambda: solver.set_options(size=8)),
            ("must be a list", lambda: solver.apply_shot((0, 0), Shot(0, 0))),
            ("must be a zuma.Level", lambda: solver.set_level({"chain": "RR"})),
            ("copied", lambda: copy.copy(solver)),
        ):
            self.assertRaisesRegex(TypeError, words, call)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
