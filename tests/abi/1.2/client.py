"""A script written against the Python binding of release 1.2. It uses all that this release added, and must pass
unchanged with every later release. It relies only on what 1.2 promises, so never edit it."""

import math
from collections.abc import Callable

import zuma
from zuma import Cascade, EventKind, Feed, FlyingBall, PathPoint, Shooter, Shot, Solver, Special, Status, TrackBall

RED, YELLOW, BLUE, GREEN, WHITE = range(5)
PACK = """\
name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune
'=Я,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm
Bad,RR,R,,,sideways,,,,,,,,,
"""


def is_refused(status: Status, call: Callable[[], object]) -> bool:
    try:
        call()
    except zuma.Error as error:
        return error.status is status
    return False


def cascades() -> None:
    for cascade, left in (
        (Cascade.JOINED, "RRRB/RBBB/"),
        (Cascade.OFF, "RRRB/RBBB/RRR"),
        (Cascade.FRONT, "B/RBBB/"),
        (Cascade.BACK, "RRRB/R/"),
        (Cascade.EITHER, "B/R/"),
    ):
        chain = zuma.parse_balls("RRRB/RBBB/RRR")
        pops = Solver(cascade=cascade).close_gaps(chain=chain, gaps=[11, 3, 6])
        assert zuma.format_balls(chain) == left and 3 * len(pops) == 13 - len(chain)


def special_balls() -> None:
    assert zuma.parse_queue(text="R!?~") == [RED, zuma.BLAST, zuma.WILD, zuma.SWEEP] == [0, 10, 9, 11]
    assert zuma.parse_balls("Y!") == [YELLOW + zuma.BOMB] and len(zuma.parse_hand("?")) == zuma.MAX_KINDS
    assert zuma.solve("RYBGWPO", "!*", radius=1).shots == 3
    solver = Solver(radius=1)
    solver.set_chain("GGRR!YG")
    solver.set_hand("R")
    assert solver.play_shot(shot=Shot(2, RED))[2].kind is EventKind.BLAST
    solver.set_chain("RRBRBRR")
    solver.set_hand("~")
    assert solver.play_shot(Shot(2, zuma.SWEEP))[0].kind is EventKind.SWEEP


def the_next_position() -> None:
    solver = Solver()
    solver.set_chain("RRYYBB")
    solver.set_hand("RYB")
    hint = solver.solve().hint
    assert hint and solver.play_shot(hint)
    solver.start()
    report = solver.step(work=1)
    assert (report.outcome, report.shots, report.aim) == (zuma.Outcome.OPTIMAL, 2, None)


def feed_and_odds() -> None:
    solver, feed = Solver(), Feed(per_shot=0.5, coming=0, recoil=6)
    assert is_refused(Status.BAD_OPTION, lambda: solver.set_odds([0] * zuma.WILD + [101]))
    solver.set_odds([0] * zuma.WILD + [5])
    solver.set_chain("RRYYR")
    solver.set_queue("BY", window=2)
    assert is_refused(Status.BAD_OPTION, lambda: solver.set_feed([feed, feed]))
    solver.set_feed(feed=[feed])
    hint = solver.advise().hint
    assert hint and hint.color == YELLOW


def a_shooter_that_turns() -> None:
    points = [PathPoint(0, 200, 0), PathPoint(600, 200, 600)]
    points += [PathPoint(x=0, y=-200, along=0, track=1, is_hidden=True), PathPoint(600, -200, 600, 1)]
    balls = [TrackBall(BLUE, 400), *map(TrackBall, zuma.parse_balls("RRYYR"), range(240, 140, -20))]
    balls += [TrackBall(BLUE, 400, track=1, is_popping=True), TrackBall(GREEN, 300, track=1)]
    balls += [TrackBall(WHITE, along, track=1) for along in (200, 180, 160)]
    balls[-1].is_joining = True
    shooter = Shooter(x=170, y=10, speed=1000, ball_size=20, shot_size=10, muzzle=30, delay=0.25, steadiness=0)
    assert (zuma.MAX_PATH_POINTS, zuma.MAX_FLYING_BALLS) == (65536, 64)

    solver = Solver()
    assert is_refused(Status.BAD_GEOMETRY, lambda: solver.set_paths([points[1], points[0]]))
    solver.set_paths(points=points)
    solver.set_field(shooter=shooter, balls=balls, flying=[FlyingBall(color=BLUE, x=300, y=100, vx=900, vy=900)])
    solver.start(zuma.Task.VIEW)
    assert solver.view() is None
    ready, view, aims = solver.step().aims, solver.view(), solver.aims()
    assert isinstance(view, zuma.View) and zuma.format_balls(view.chain) == "BBRRYYR/G"
    assert view.mask[8:] == [False, False] and view.room[1] > 0
    assert ready == len(aims) == sum(view.mask) + 1 and (aims[-1].slot, aims[-1].ball) == (zuma.DISCARD, None)

    solver.set_queue("YBGG")
    aim = solver.solve().aim
    assert isinstance(aim, zuma.Aim) and aim.ball is not None and (aim.x, aim.y) == (170, 10) and aim.tolerance > 0
    assert 4 <= aim.slot <= 6 and aim.slot == aim.ball + (1 if aim.is_in_front else 2)
    way, hit = 30 + 1000 * (aim.time - 0.25), (aim.hit_x, aim.hit_y)
    assert math.dist(hit, (170 + way * aim.dx, 10 + way * aim.dy)) < 2
    assert 13 < math.dist(hit, (balls[aim.ball].along, 200)) < 17


def a_shooter_that_slides() -> None:
    solver = Solver()
    solver.set_paths([PathPoint(0, 200, 0), PathPoint(600, 200, 600)])
    for ball in (TrackBall(color=RED, along=100, speed=100), TrackBall(RED, 100, future_time=1, future_along=200)):
        solver.set_field({"speed": 200, "ball_size": 20, "slide_x": 600, "slide_y": 0, "dx": 0, "dy": 2}, [ball])
        solver.set_hand("RR")
        aim = solver.solve().aim
        assert aim and abs(aim.x - 100 - 100 * aim.time) < 22 and 0.85 < aim.time < 1.05


def packs() -> None:
    pack = zuma.read_pack(text=PACK.encode())
    [level], [error] = pack.levels, [problem for problem in pack.problems if problem.is_error]
    assert isinstance(pack, zuma.Pack) and isinstance(error, zuma.Problem) and len(pack.problems) > 1
    assert (error.line, error.column) == (3, 6) and error.message
    assert (level.name, level.line, level.par, level.others) == ("=Я", 2, 3, {"our tune": "calm"})
    assert (zuma.format_balls(level.chain), zuma.format_balls(level.queue)) == ("RRR!YB/?", "R!~")
    assert (level.match_length, level.cascade, level.radius) == (4, Cascade.EITHER, 1)
    assert (level.window, level.discard, level.room) == (2, True, [12, zuma.UNLIMITED])
    assert level.mask == [slot in (0, 1, 7) for slot in range(8)]
    assert [(feed.per_shot, feed.coming, feed.recoil) for feed in level.feed] == [(4.5, 90, 6), (None, None, 0)]
    assert zuma.read_pack(zuma.write_pack(levels=[level])).levels == [level]
    solver = Solver()
    solver.set_level(level=level)
    assert solver.solve().shots == 3

    first, mirrored, other = zuma.read_pack("RRY R\nBGG G\nBGG B\n").levels
    assert zuma.canonical(level=first) == zuma.canonical(mirrored) != zuma.canonical(other) and first.par == -1


def recipes() -> None:
    for cascade, special, chain, hand, par in (
        (Cascade.OFF, Special.BLAST, "RRBBYBRRYYBB", "RYB!", 4),
        (Cascade.BACK, Special.SWEEP, "YYYYBRRRRBRR", "Y~", 2),
        (Cascade.FRONT, Special.NONE, "YYYYBRRRRBRR", "R2B", 3),
        (Cascade.EITHER, Special.WILD, "YYYYBRRRRYRB", "YB?", 3),
    ):
        solver = Solver()
        solver.start_generating(seed=7, length=12, colors=3, cascade=cascade, radius=1, special=special)
        solver.step()
        [level] = solver.levels()
        assert (zuma.format_balls(level.chain), zuma.format_hand(level.hand), level.par) == (chain, hand, par)
        solver.set_level(level)
        assert (level.cascade, level.radius, solver.solve().shots) == (cascade, 1, par)


if not __debug__:
    raise SystemExit("this script needs its assertions")
cascades()
special_balls()
the_next_position()
feed_and_odds()
a_shooter_that_turns()
a_shooter_that_slides()
packs()
recipes()
