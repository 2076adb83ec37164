"""A script written against zuma-cli 1.2, whose path it takes. It uses every flag, column and JSON field that this
release added, and must pass unchanged with every later one. It relies only on what 1.2 promises, so never edit it."""

import csv
import json
import subprocess
import sys
from typing import Any

PACK = """\
name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune
'=Я,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm
"""
BAD_ROW = "Bad,RR,R,,,sideways,,,,,,,,,\n"
LEVEL = {"name": "=Я", "chain": "RRR!YB/?", "hand": "R!~", "cascade": "either", "radius": 1, "mask": [0, 1, 7]}


def run(arguments: str, given: str = "", status: int = 0) -> str:
    """An underscore is a space inside an argument."""
    command = [sys.argv[1], *(argument.replace("_", " ") for argument in arguments.split())]
    done = subprocess.run(command, input=given.encode(), capture_output=True)
    assert done.returncode == status, f"{arguments} ended with {done.returncode}: {done.stderr!r}"
    return done.stdout.decode("utf-8-sig")


def last(arguments: str, given: str = "", status: int = 0) -> Any:
    return json.loads(run(f"{arguments} --json", given, status).splitlines()[-1])


def commands_take_the_rules() -> None:
    for cascade, left in (("joined", 9), ("off", 12), ("front", 6), ("back", 5), ("either", 2)):
        assert last(f"solve RRRYYB/GYYBBBB/WWYYW Y3 --best-effort --cascade {cascade}")["balls_left"] == left
    for command in ("solve --file", "moves --file", "advise --file", "check"):
        answer = last(f"{command} - --cascade off --radius 1", "RYB !\n")
        assert (answer["cascade"], answer["radius"]) == ("off", 1)
        assert not {"cascade", "radius"} & set(last(f"{command} -", "RYB !\n"))
    assert run("show - --cascade off --radius 1", "RYBG !\n") != run("show -", "RYBG !\n")
    assert last("solve RYBGWPO !* --radius 1")["shots"] == 3 and last("solve GGRR!YG R --radius 1")["shots"] == 1
    for chain, ball in (("RRYY", "?"), ("RYBGWPO", "!"), ("RRBRBRR", "~")):
        assert [shot["color"] for shot in last(f"solve {chain} {ball}")["plan"]] == [ball]
    assert [move["slot"] for move in last("moves RRYYR Y --mask 0..1_4")["moves"]] == [0, 1, 4]


def advise_takes_a_feed() -> None:
    flags = "--room 12_none --feed 0.5_unknown --coming 0_0 --recoil 6_0 --odds ?5!2~"
    assert last(f"advise RRYYR/ BY {flags}")["hint"]["color"] == "Y"
    assert last("advise RR/YY RY --feed 4.4 --coming 90,unknown --recoil 6")["hint"]
    for wrong in ("--feed 1025", "--recoil 1025", "--coming 1_2", "--odds ?101"):
        run(f"advise RR RY {wrong}", status=2)


def packs_have_the_new_columns() -> None:
    for command in ("solve --file", "moves --file", "advise --file", "check"):
        answer = last(f"{command} -", PACK)
        assert LEVEL.items() <= answer.items() and (answer.get("hint") or answer["shots"] == 3)
        assert any((it["line"], it["column"], type(it["warning"])) == (1, 15, str) for it in answer["warnings"])
    for column, cell in enumerate(("4.5 unknown", "90 unknown", "6 0"), start=12):
        assert last("advise --file -", PACK.replace(cell, "many"), status=2)["column"] == column
    good, bad = csv.DictReader(run("check - --csv", PACK + BAD_ROW, status=2).splitlines())
    assert good["warnings"] and bad["ok"] == "false" and bad["note"].startswith("bad row")


def generate_gives_the_levels_that_it_gave() -> None:
    for cascade, special, chain, hand, par in (
        ("off", "--special blast", "RRBBYBRRYYBB", "RYB!", 4),
        ("back", "--special sweep", "YYYYBRRRRBRR", "Y~", 2),
        ("front", "", "YYYYBRRRRBRR", "RRB", 3),
        ("either", "--special wild", "YYYYBRRRRYRB", "YB?", 3),
    ):
        recipe = f"generate --seed 7 --length 12 --colors 3 --cascade {cascade} --radius 1 {special}"
        level = {"chain": chain, "hand": hand, "par": par, "cascade": cascade, "radius": 1}
        assert level.items() <= last(recipe).items()
        assert level.items() <= last("check - --strict", run(recipe)).items()


if not __debug__:
    raise SystemExit("this script needs its assertions")
commands_take_the_rules()
advise_takes_a_feed()
packs_have_the_new_columns()
generate_gives_the_levels_that_it_gave()
