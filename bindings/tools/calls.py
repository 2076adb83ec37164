"""Drives the five bindings from bindings/tests/calls/table.txt.

`write` puts a program for each language into a folder, such as calls.lua. `judge` then reads what each has printed from
the same folder, such as calls.lua.out.
"""

import argparse
import sys
from pathlib import Path

from dialects import DIALECTS
from header import ROOT, read
from interface import interpret
from table import gaps, parse
from translation import translate
from verdicts import faults

TESTS = ROOT / "bindings/tests/calls"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("write", "judge"))
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    interface, sections = interpret(read()), parse((TESTS / "table.txt").read_text("utf-8"))
    if arguments.action == "write":
        for language, dialect in DIALECTS.items():
            lines = [(TESTS / dialect.prelude).read_text("utf-8"), *translate(dialect(interface), sections), ""]
            (arguments.folder / f"calls.{language}").write_text("\n".join(lines), "utf-8")
        return
    outputs = {language: (arguments.folder / f"calls.{language}.out").read_text("utf-8") for language in DIALECTS}
    if found := [*gaps(interface, sections), *faults(interface, sections, outputs)]:
        sys.exit("\n".join(f"table.txt: {fault}" for fault in found))
    print(f"the five languages give all {len(outputs['py'].splitlines())} results of the table")


if __name__ == "__main__":
    main()
