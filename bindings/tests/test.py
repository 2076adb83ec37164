"""Tests the installed package. Takes case files as arguments, and prints results for the other bindings to match."""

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
from pathlib import Path
from typing import Any

import zuma
from zuma import Event, EventKind, Goal, Grade, Method, Outcome, Shot, Status, Stop, Task


def at(chain: str, hand: str, **options: Any) -> zuma.Solver:
    solver = zuma.Solver(**options)
    solver.set_chain(chain)
    solver.set_hand(hand)
    solver.start()
    return solver


def measured(solver: zuma.Solver) -> zuma.Report:
    solver.start(Task.MEASURE)
    return solver.step()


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

    def test_one_call_takes_text_or_numbers(self) -> None:
        solution = zuma.solve("RRWWRRBBRR", "WB")
        self.assertEqual((solution.shots, solution.lower_bound, solution.balls_left, len(solution.plan)), (2, 2, 0, 2))
        self.assertEqual(solution.hint, solution.plan[0])
        self.assertEqual(zuma.solve([0, 0], [zuma.UNLIMITED]).shots, 1)
        self.assertIsNone(zuma.solve("", "").hint)
        self.assertEqual((zuma.format_balls(zuma.parse_balls("r2B")), zuma.format_balls([])), ("RRB", "-"))
        self.assertEqual(zuma.parse_hand("R3B*"), [3, 0, zuma.UNLIMITED, 0, 0, 0, 0, 0])
        self.assertEqual(zuma.format_hand([3, 0, zuma.UNLIMITED]), "R3B*")
        self.assertEqual(pickle.loads(pickle.dumps(solution)), solution)

    def test_masks_queues_and_best_effort_shape_the_hint(self) -> None:
        solver = at("RR", "R")
        solver.set_mask([False, False, True])
        self.assertEqual(solver.solve().hint, Shot(2, 0))
        solver.set_mask([])
        solver.set_queue("YR", discard=True)
        self.assertEqual(solver.solve().hint, Shot(zuma.DISCARD, 1))
        solver.set_queue([1, 0], window=2)
        self.assertEqual(solver.solve().hint.window_index, 1)
        self.assertEqual(zuma.solve("RRBY", "R", goal=Goal.BEST_EFFORT).balls_left, 2)

    def test_the_grade_counts_the_move_values(self) -> None:
        solver = at("RRYY", "R4Y4")
        solver.start(Task.GRADE)
        report = solver.step()
        self.assertEqual((report.first_shots, report.keeping_par, report.keeping_win), (10, 8, 10))
        self.assertEqual(report.grade, Grade.POP)
        solver.start(Task.MOVES)
        self.assertIsNone(solver.step().first_shots)
        self.assertEqual(sum(move.shots == 2 for move in solver.moves()), 8)
        self.assertEqual(solver.moves()[7], zuma.MoveValue(Shot(2, 1), Outcome.OPTIMAL, 2, 2, 0, runs_left=0))

    def test_best_effort_move_values_give_the_runs_left(self) -> None:
        solver = zuma.Solver(goal=Goal.BEST_EFFORT)
        solver.set_chain("RYB")
        solver.set_hand("R")
        solver.start(Task.MOVES)
        solver.step()
        self.assertEqual([move.runs_left for move in solver.moves()], [3, 3, 4, 4])

    def test_measures_count_the_solutions_and_rate_the_difficulty(self) -> None:
        easy, impossible, unmeasured = measured(at("RRYY", "RY")), measured(at("RY", "R")), zuma.solve("RR", "R")
        self.assertEqual(easy.solutions, 4)
        self.assertTrue(0 <= easy.difficulty < measured(at("RRWWRRBBRR", "WB")).difficulty)
        self.assertEqual(measured(at("RRYYBBGGWWPPOO", "RYBGWPO")).solutions, zuma.MAX_SOLUTIONS)
        self.assertEqual((impossible.solutions, impossible.difficulty), (0, None))
        self.assertEqual((unmeasured.solutions, unmeasured.difficulty), (None, None))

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

    def test_breaks_part_a_chain_into_tracks(self) -> None:
        chain = [0, 0, zuma.BREAK, 1, 1]
        self.assertEqual((zuma.parse_balls("R2/Y2"), zuma.format_balls(chain)), (chain, "RR/YY"))
        self.assertEqual([zuma.solve(tracks, "RY").shots for tracks in (chain, "/", "R/R")], [2, 0, None])
        zuma.Solver().apply_shot(chain, Shot(3, 1))
        self.assertEqual(chain, [0, 0, zuma.BREAK])

    def test_advice_has_a_hint_and_scores_but_proves_nothing(self) -> None:
        advice = zuma.advise("RRYYR", [0, 1], effort=200_000)
        self.assertEqual((advice.stop, advice.outcome, advice.shots), (Stop.DONE, Outcome.UNKNOWN, None))
        self.assertIn(advice.hint, [Shot(slot, 1, 1) for slot in (2, 3, 4)])
        scores = {move.shot: move.score for move in advice.scores}
        self.assertEqual((len(scores), scores[advice.hint], min(scores.values())), (12, 0, 0))
        self.assertTrue(0.01 < scores[Shot(0, 1, 1)] < 1e6)
        self.assertEqual(pickle.loads(pickle.dumps(advice)), advice)
        cleared = zuma.advise("/", "RY")
        self.assertEqual((cleared.hint, cleared.scores), (None, []))

        solver = at("RR/YY", "R")
        solver.set_mask(slot == 4 for slot in range(6))
        solver.set_room([zuma.UNLIMITED, 9])
        solver.set_odds([3, 1])
        self.assertEqual(solver.advise().hint, Shot(4, 0))
        self.assertEqual((solver.scores(), solver.plan()), ([zuma.MoveScore(Shot(4, 0), 0)], []))
        solver.set_room([])
        solver.set_odds([])
        solver.start(Task.ADVISE)
        self.assertEqual((solver.scores(), solver.step().hint), ([], Shot(4, 0)))

    def test_advice_takes_its_effort_room_and_odds(self) -> None:
        solver = at("RRYBBYGRYYB/GGRBYYRB", "RB", effort=300_000)
        solver.set_room([300, 2])
        solver.set_odds([1, 700, 0, 20])
        print(solver.advise().work, *(int(move.score * 1024) for move in solver.scores()))
        self.assertEqual(len(solver.scores()), 42)

    def test_events_tell_a_cascade(self) -> None:
        chain = zuma.parse_balls("BRRRYYR")
        self.assertEqual(
            zuma.Solver().apply_shot(chain, Shot(5, 1)),
            [Event(EventKind.INSERT, 1, 5, 1, 0), Event(EventKind.POP, 1, 4, 3, 0), Event(EventKind.POP, 0, 1, 4, 1)],
        )
        self.assertEqual(chain, [2])

    def test_levels_have_their_par_and_outlast_an_unmet_recipe(self) -> None:
        solver = zuma.Solver()
        shape = {"length": 14, "colors": 3, "match_length": 4, "longest_run": 5, "grade": Grade.BESIDE}
        solver.start_generating(seed=2**64 - 2, offset=5, count=3, min_par=4, max_par=9, slack=2, **shape)
        self.assertEqual(solver.step().levels, 3)
        for level in solver.levels():
            self.assertEqual(zuma.solve(level.chain, level.hand, match_length=4).shots, level.par)
            self.assertEqual(level.queue, [])
            print(zuma.format_balls(level.chain), zuma.format_hand(level.hand), level.par)
        solver.start_generating(count=10, length=2, colors=2)
        with self.assertRaises(zuma.Error) as caught:
            solver.step()
        self.assertEqual(caught.exception.status, Status.UNMET_RECIPE)
        self.assertTrue(solver.levels())

    def test_a_ramp_of_unique_queue_levels_measures_as_its_recipe_asks(self) -> None:
        solver, least, most = zuma.Solver(), 1.5, 7.25
        shape = {"length": 12, "max_length": 20, "colors": 3, "max_singles": 3, "window": 2, "discard": True}
        solver.start_generating(count=5, unique=True, ramp=True, min_difficulty=least, max_difficulty=most, **shape)
        self.assertEqual(solver.step().levels, 5)
        for level in solver.levels():
            self.assertEqual((level.match_length, level.window, level.discard), (3, 2, True))
            solver.set_level(level)
            report, queue = measured(solver), zuma.format_balls(level.queue)
            self.assertEqual((report.shots, report.solutions, zuma.parse_hand(queue)), (level.par, 1, level.hand))
            self.assertTrue(least <= report.difficulty <= most)
            least = report.difficulty
            print(zuma.format_balls(level.chain), queue, round(least * 100))

    def test_queue_levels_outlast_an_unmet_ramp(self) -> None:
        solver = zuma.Solver()
        solver.start_generating(count=10, length=4, colors=2, max_par=2, window=1, ramp=True)
        with self.assertRaises(zuma.Error) as caught:
            solver.step()
        self.assertEqual(caught.exception.status, Status.UNMET_RECIPE)
        self.assertTrue(solver.levels()[0].queue)


class Rules(unittest.TestCase):
    def test_a_level_brings_its_match_length_and_a_recipe_must_then_agree(self) -> None:
        solver = zuma.Solver()
        solver.start_generating(match_length=4)
        solver.step()
        (level,) = solver.levels()
        self.assertEqual((level.match_length, level.window, level.discard), (4, 0, False))
        solver.set_level(level)
        self.assertRaisesRegex(zuma.Error, "match length", solver.start_generating)
        self.assertEqual(solver.levels(), [level])
        self.assertRaises(zuma.Error, solver.set_level, zuma.Level([0, 0], [1], 1, match_length=9))
        self.assertRaisesRegex(zuma.Error, "window", solver.set_level, zuma.Level([0, 0], [1], 1, queue=[0]))
        self.assertEqual(solver.solve().shots, level.par)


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
    def test_steps_reach_the_answer_of_a_whole_solve(self) -> None:
        solver = at("RRWWRRBBRRYY", "WBYR", method=Method.BFS)
        self.assertEqual(solver.step(work=100).stop, Stop.PAUSED)
        while (report := solver.step(work=100)).stop is Stop.PAUSED:
            pass
        self.assertEqual(report, solver.solve())
        solver.trim()
        self.assertRaisesRegex(zuma.Error, "no task", solver.step)

    def test_a_step_of_many_slices_ends_where_the_work_limit_does(self) -> None:
        solver, work = endless(), 100_000_000
        first = solver.step(work=work)
        solver.set_options(work_limit=work)
        self.assertEqual((first.stop, first.work), (Stop.PAUSED, solver.solve().work))
        solver.start()
        self.assertLess(solver.step(work=1000).work, work)

    def test_each_limit_stops_a_task(self) -> None:
        solver = endless()
        for limit, value, stop in (
            ("work_limit", 1000, Stop.WORK_LIMIT),
            ("time_limit_micros", 30_000, Stop.TIME_LIMIT),
            ("memory_limit_bytes", 1 << 18, Stop.MEMORY_LIMIT),
        ):
            solver.set_options(**{limit: value})
            self.assertEqual(solver.solve().stop, stop)
            solver.set_options(**{limit: 0})
            self.assertEqual(solver.step(micros=30_000).stop, Stop.PAUSED)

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
            (Status.BAD_TEXT, "position 2", lambda: solver.set_chain("RRX")),
            (Status.BAD_TEXT, "position 1", lambda: solver.set_chain("R\ud800")),
            (Status.BAD_TEXT, "NUL (at position 1)", lambda: solver.set_hand("R\0Y")),
            (Status.BAD_COLOR, "ball 1 is 256", lambda: solver.set_chain([0, 256])),
            (Status.BAD_COLOR, "color 8", lambda: solver.set_chain([8])),
            (Status.TOO_LARGE, "1024", lambda: solver.set_chain("R1025")),
            (Status.BAD_OPTION, "count 0 is 4294967297", lambda: solver.set_hand([2**32 + 1])),
            (Status.BAD_OPTION, "window is 4294967297", lambda: solver.set_queue("R", 2**32 + 1)),
            (Status.BAD_OPTION, "work_limit is -1", lambda: solver.set_options(match_length=5, work_limit=-1)),
            (Status.BAD_OPTION, "6", lambda: solver.set_options(match_length=6)),
            (Status.BAD_OPTION, "seed is 18446744073709551616", lambda: solver.start_generating(seed=2**64)),
            (Status.BAD_OPTION, "difficulty", lambda: solver.start_generating(max_difficulty=math.nan)),
            (Status.BAD_OPTION, "micros is -1", lambda: solver.step(micros=-1)),
            (Status.BAD_SLOT, "mask", lambda: solver.set_mask([True])),
            (Status.BAD_COLOR, "256", lambda: solver.apply_shot(chain, Shot(0, 256))),
            (Status.BAD_SLOT, "4294967296", lambda: solver.apply_shot(chain, Shot(2**32, 0))),
            (Status.BAD_TEXT, "break", lambda: solver.set_hand("R/Y")),
            (Status.BAD_COLOR, "break", lambda: solver.set_queue("R/Y")),
            (Status.BAD_COLOR, "break", lambda: solver.apply_shot(chain, Shot(0, zuma.BREAK))),
            (Status.BAD_OPTION, "each track, so 1, but has 2", lambda: solver.set_room([5, 5])),
            (Status.BAD_OPTION, "the room of track 0 is -1", lambda: solver.set_room([-1])),
            (Status.BAD_OPTION, "weight 1 is -1", lambda: solver.set_odds([1, -1])),
            (Status.BAD_OPTION, "odds is 9", lambda: solver.set_odds([1] * 9)),
            (Status.BAD_OPTION, "effort is -1", lambda: solver.set_options(effort=-1)),
            (Status.OUT_OF_ORDER, "ZUMA_TASK_ADVISE", solver.scores),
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
            ("copied", lambda: copy.copy(solver)),
        ):
            self.assertRaisesRegex(TypeError, words, call)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
