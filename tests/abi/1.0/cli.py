"""A script written against zuma-cli 1.0, whose path it takes. It uses every command, flag, exit status and JSON
field, and must pass unchanged with every later release. It relies only on what 1.0 promises, so never edit it."""

import csv
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

# No exhaustive search finishes this one.
ENDLESS = "YRRBRRGBGGBGYGRRGBBGRRGBRRBBGYYGBGGBBGGR R3Y2BG4"
# A limit of each kind that nothing here reaches, and then none.
ROOMY = (
    "--work-limit 3000000000 --time-limit 50.5 --memory-limit 256 --jobs 2",
    "--work-limit none --time-limit none --memory-limit none --jobs 1",
)
TIGHT = {"work_limit": "--work-limit 1", "time_limit": "--time-limit 0.000001", "memory_limit": "--memory-limit 0"}
COST = {"work": int, "nanos": int}


def run(arguments: str, status: int = 0, given: str = "") -> str:
    done = subprocess.run([sys.argv[1], *arguments.split()], input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == status, f"{arguments} ended with {done.returncode}: {done.stderr}"
    return done.stdout


def has(found: Any, wanted: Any) -> bool:
    """An object may have more fields than are wanted. A type stands for any value of that type."""
    if isinstance(wanted, type):
        return type(found) is wanted
    if type(found) is not type(wanted):
        return False
    if isinstance(wanted, dict):
        return all(key in found and has(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(has, found, wanted))
    return bool(found == wanted)


def expect(arguments: str, *wanted: dict[str, Any], status: int = 0, given: str = "") -> list[Any]:
    found = [json.loads(line) for line in run(f"{arguments} --json", status, given).splitlines()]
    assert has(found, list(wanted)), f"{arguments} gave {found}, not {wanted}"
    return found


def optimal(shots: int, **more: object) -> dict[str, Any]:
    return {"outcome": "optimal", "shots": shots, "lower_bound": shots, **more}


def impossible(**more: object) -> dict[str, Any]:
    return {"outcome": "impossible", "shots": None, "lower_bound": 0, **more}


def solve_gives_plans() -> None:
    shot = {"slot": int, "color": str}
    (answer,) = expect("solve RRWWRRBBRR WB", optimal(2, plan=[shot, shot], **COST))
    assert "stopped_by" not in answer and {shot["color"] for shot in answer["plan"]} == {"W", "B"}
    expect("solve r2 Y*", impossible(plan=[], **COST))
    expect("solve - -", optimal(0, plan=[]))
    expect("solve RRYYR BY --window 2 --mask 3", optimal(1, plan=[{"slot": 3, "color": "Y", "window_index": 1}]))
    discard = {"slot": None, "color": "B", "window_index": 0}
    expect("solve RRYYR BY --window 1 --discard", optimal(2, plan=[discard, shot]))
    expect("solve RRYYYR Y --match 4 --best-effort", optimal(1, balls_left=3))
    expect("solve R - --best-effort", impossible(balls_left=None))
    # This is enough to try one shot, and far too little to try every play.
    unproven = {"outcome": "solved", "shots": int, "balls_left": int, "stopped_by": "work_limit"}
    expect(f"solve {ENDLESS} --best-effort --method bfs --work-limit 10000000", unproven, status=1)


def moves_values_each_shot() -> None:
    values = [optimal(shots, slot=slot, color="Y") for slot, shots in enumerate([4, 4, 1, 1, 1, 4])]
    values += [impossible(slot=slot, color="B") for slot in range(6)]
    expect("moves RRYYR Y4B", optimal(1, moves=values, **COST))
    expect("moves RRYYR Y --mask ..0,2..3,5..", {"moves": [{"slot": slot} for slot in (0, 2, 3, 5)]})
    yellow, blue = {"color": "Y", "window_index": 1}, {"color": "B", "window_index": 0}
    moves = [optimal(1, slot=2, balls_left=0, **yellow), optimal(2, slot=2, balls_left=4, **blue)]
    discards = [optimal(1, slot=None, balls_left=5, **yellow), optimal(2, slot=None, balls_left=0, **blue)]
    arguments = "moves RRYYR BY --window 2 --discard --mask 2 --best-effort"
    expect(arguments, optimal(1, balls_left=0, moves=moves, discards=discards))


def three_commands_share_rules_limits_and_files(pack: Path) -> None:
    for command in ("solve --file", "moves --file", "check"):
        for flags in ("--method auto", "--method astar", "--method bfs", *ROOMY):
            expect(f"{command} - {flags}", optimal(2), given="RRWWRRBBRR WB\n")
        expect(f"{command} - --match 4 --window 1 --discard --mask 0..", optimal(3), given="RR BRR\n")
        for word, flag in TIGHT.items():
            unsettled = {"outcome": "unknown", "shots": None, "lower_bound": int, "stopped_by": word}
            expect(f"{command} - --method bfs {flag}", unsettled, status=1, given=ENDLESS)
        pack.write_text("name,chain,hand\na,RR,R\nb,RR,X\nc,R,RR\n")
        expect(f"{command} {pack}", optimal(1), {"line": 3, "column": 3, "error": str}, optimal(2), status=2)
        bad = {"line": 2, "column": None, "error": str}
        expect(f"{command} -", optimal(1), bad, status=2, given=f"RR R\n{'R' * 100_000}\n")
        assert run(f"{command} -", given="RR R\n")
        assert run(f"{command} {pack}.missing", status=2) == ""
    # Bad input wins over a limit.
    run("solve --file - --method bfs --work-limit 1", status=2, given=f"{ENDLESS}\nRX R\n")


def check_grades_a_pack() -> None:
    pack = "name,chain,hand,par\nfirst,RRYYR,Y4B,1\n,R,RR,\nknot,RRWWRRBBRR,WB,2\n"
    counts = {"first_shots": 12, "keeping_par": 3, "keeping_win": 6}
    first = optimal(1, name="first", line=2, par=1, ok=True, grade="pop", note=None, **counts)
    expect("check -", first, {"name": None, "par": None, "grade": "beside"}, {"grade": "any"}, given=pack)
    failed = optimal(1, par=2, ok=False, note=str), impossible(ok=False, grade=None, note=str)
    expect("check -", *failed, status=1, given="chain,hand,par\nRR,R,2\nRR,Y,\n")
    ungraded = {"ok": False, "grade": None} | dict.fromkeys(counts)
    expect("check - --method bfs --work-limit 1", ungraded, status=1, given=ENDLESS)
    run("check -", status=2)
    header, row, *_ = csv.reader(run("check - --csv", given=pack).removeprefix("\ufeff").splitlines())
    columns = "name,line,ok,outcome,shots,par,grade,first_shots,keeping_par,keeping_win,note"
    assert (",".join(header[:11]), ",".join(row[:11])) == (columns, "first,2,true,optimal,1,1,pop,12,3,6,")


def generate_gives_the_levels_that_it_gave() -> None:
    level = {"chain": "RRGGBBYBRRBGGRRGGYRRGRRG", "hand": "RRRYYYY", "par": 7, "name": "seed0-0", "offset": 0}
    for flags in ("", *ROOMY):
        expect(f"generate {flags}", level)
    recipe = """generate --generator-version 1 --seed 7 --offset 3 --count 2 --length 14 --colors 3 --match 4
        --par 6..7 --slack 1 --longest-run 2 --grade beside"""
    rows = ["name,chain,hand,par", "seed7-3,YYRRYYBBRBBRYY,YYBBBBB,6", "seed7-4,BBRRYRBBYBBRBB,RYYYYYY,6"]
    pack = run(recipe)
    assert [",".join(line.split(",")[:4]) for line in pack.splitlines() if not line.startswith("#")] == rows
    expect("check - --match 4", {"ok": True}, {"ok": True}, given=pack)
    for span, pars in (("5", range(5, 6)), ("8..", range(8, 49)), ("..4", range(1, 5))):
        assert expect(f"generate --par {span}", {"par": int})[0]["par"] in pars
    for grade in ("pop", "any"):
        expect("check -", {"grade": grade}, given=run(f"generate --grade {grade}"))
    expect("generate --length 200 --work-limit 1", status=1)
    expect("generate --length 2", status=2)


def usage_has_its_statuses() -> None:
    for flag in ("--version", "-V"):
        version = re.match(r"zuma-cli (\d+)\.\d+\.\d+", run(flag))
        assert version and int(version[1]) >= 1
    for command in ("", "solve", "moves", "generate", "check"):
        assert run(f"{command} --help") and run(f"{command} -h") and run(f"help {command}")
    assert run("solve RR R") and run("moves RR R")
    for arguments in ("", "solve", "solve RX R", "solve RR R --match 1", "solve RR R --mask 3", "solve RR R --no-such"):
        assert run(arguments, status=2) == ""


if not __debug__:
    raise SystemExit("this script needs its assertions")
solve_gives_plans()
moves_values_each_shot()
with tempfile.TemporaryDirectory() as folder:
    three_commands_share_rules_limits_and_files(Path(folder, "pack.csv"))
check_grades_a_pack()
generate_gives_the_levels_that_it_gave()
usage_has_its_statuses()
