"""A script written against zuma-cli 1.1, whose path it takes. It uses every command, flag and JSON field that this
release added, and must pass unchanged with every later one. It relies only on what 1.1 promises, so never edit it."""

import json
import subprocess
import sys
from typing import Any

# In Windows-1251.
PACK = "name,chain,hand,match,window,discard,mask\nЯ,RR/YYY,YRR,4,2,yes,3..4\n".encode("cp1251")
LEVEL = {"name": "Я", "chain": "RR/YYY", "hand": "YRR", "match": 4, "window": 2, "discard": True, "mask": [3, 4]}


def run(arguments: str, given: bytes = b"", status: int = 0) -> str:
    done = subprocess.run([sys.argv[1], *arguments.split()], input=given, capture_output=True)
    assert done.returncode == status, f"{arguments} ended with {done.returncode}: {done.stderr!r}"
    return done.stdout.decode()


def last(arguments: str, given: bytes = b"", status: int = 0) -> Any:
    return json.loads(run(f"{arguments} --json", given, status).splitlines()[-1])


def answers_carry_their_level() -> None:
    for command in ("solve --file", "moves --file", "advise --file", "check"):
        assert LEVEL.items() <= last(f"{command} - --encoding windows-1251", PACK).items()
    assert last("moves RRYYR/B B --best-effort --mask 6")["moves"][0]["runs_left"] == 4


def advise_scores_each_shot() -> None:
    flags = "--room none,3 --odds R2Y --effort 50000 --match 3 --window 2 --discard --mask 2.. --jobs 1"
    advice = last(f"advise B/RRYYR RY {flags}")
    assert set(advice["hint"]) >= {"slot", "color", "window_index"} and len(advice["moves"]) == 14
    assert any((advice["hint"] | {"score": 0.0}).items() <= move.items() for move in advice["moves"])
    assert type(advice["work"]) is type(advice["nanos"]) is int and "stopped_by" not in advice
    stopped = last("advise R200Y200B200 RY --work-limit 1", status=1)
    assert (stopped["hint"], stopped["moves"], stopped["stopped_by"]) == (None, [], "work_limit")
    assert last("advise --file -", b'chain,hand,room\nB/RRYYR,RY,"none,3"\n')["hint"]


def check_and_show_measure_a_pack() -> None:
    level = last("check - --strict", b"RRWWRRBBRR WB\n")
    assert (level["solutions"], level["difficulty"], len(level["plan"])) == (2, 6.89, 2)
    header, row = (line.split(",")[11:13] for line in run("check - --csv", b"RRWWRRBBRR WB\n").splitlines())
    assert (header, row) == (["solutions", "difficulty"], ["2", "6.89"])
    run("check - --strict", b"chain,hand\nRR,R\nYY,Y\n", status=1)
    flags = "--encoding windows-1251 --match 4 --window 2 --discard --mask 3..4 --method auto --work-limit none"
    plain, solved = run(f"show - {flags}", PACK), run(f"show - --solutions {flags}", PACK)
    assert "Я" in plain and len(solved) > len(plain)


def generate_gives_the_levels_that_it_gave() -> None:
    recipe = """generate --generator-version 2 --seed 7 --count 2 --colors 3 --length 10..14 --par 3..4 --window 1
        --discard --unique --ramp --max-singles 2 --difficulty 0.5..9"""
    level = {"chain": "RYRRBBRRYBBYYR", "hand": "BYBR", "par": 4, "name": "seed7-1", "window": 1, "discard": True}
    assert level.items() <= last(recipe).items()
    assert level.items() <= last("check - --strict", run(recipe).encode()).items()
    assert last("generate --match 4")["match"] == 4


if not __debug__:
    raise SystemExit("this script needs its assertions")
answers_carry_their_level()
advise_scores_each_shot()
check_and_show_measure_a_pack()
generate_gives_the_levels_that_it_gave()
