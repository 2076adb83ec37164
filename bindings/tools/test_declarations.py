"""The generated files, for today's header and for one that has grown.

Needs g++, mcs, mono, luajit, node, and the packages that `make -C bindings/js` installs.
"""

import json
import shutil
import struct
import subprocess
import sys
import tempfile
import tomllib
import unittest
from pathlib import Path

from declarations import differences, generated_files
from header import ROOT, read
from interface import Interface, interpret

HEADER = (ROOT / "include/zuma.h").read_text("utf-8")
END_OF_TYPES = "// The call worked.\n"
ADDITIONS = """
#define ZUMA_TOY_SIDE_FRONT 0
#define ZUMA_TOY_SIDE_BACK 1
// A place.
typedef struct {
  float x;
  float y;
} ZumaToySpot;
// A ball on its way.
typedef struct {
  ZumaToySpot spot;
  // Its place in the chain, counted from 0.
  uint16_t index;
  uint8_t color;
  // 1 if a tunnel hides it. Default 0.
  uint8_t hidden;
  // A ZUMA_TOY_SIDE value. Default ZUMA_TOY_SIDE_BACK.
  uint8_t side;
  uint8_t reserved[3];
  // Default 1.5.
  float speed;
} ZumaToyMarble;
// A gun.
typedef struct {
  uint32_t size;
  ZumaToySpot spot;
  // Default 2.
  float speed;
  // 1 if it slides. Default 1.
  uint32_t slides;
} ZumaToyGun;
// Where to shoot.
typedef struct {
  uint32_t size;
  uint32_t has_spot;
  ZumaToySpot spot;
  // The ball that is hit, counted from 0, or -1.
  int32_t ball;
  // 1 if the balls swap first.
  uint32_t swap;
} ZumaToySight;
ZumaStatus zuma_toy_gun_init(ZumaToyGun *gun, size_t size);
ZumaStatus zuma_toy_sight_init(ZumaToySight *sight, size_t size);
ZumaStatus zuma_set_toy_marbles(ZumaSolver *solver, const ZumaToyMarble *marbles, size_t length, const ZumaToyGun *gun);
ZumaStatus zuma_get_toy_marbles(ZumaSolver *solver, ZumaToyMarble *marbles, size_t capacity, size_t *length);
ZumaStatus zuma_get_toy_sight(ZumaSolver *solver, ZumaToySight *sight);
ZumaStatus zuma_get_toy_name(ZumaSolver *solver, size_t index, char *text, size_t capacity, size_t *length);
"""
# Each program converts this marble, with its last two fields left to their defaults, and reads it back.
MARBLE = struct.pack("<ffHBBBxxxf", 0.5, -2, 300, 3, 1, 1, 1.5).hex()
CPP = """#include <cstdio>
#include "bindings/cpp/zuma.hpp"
int main() {
    const zuma::ToyMarble marble{{0.5f, -2}, 300, 3, true};
    const ZumaToyMarble raw = zuma::detail::to_c(marble);
    for (size_t i = 0; i < sizeof raw; ++i) std::printf("%02x", reinterpret_cast<const unsigned char *>(&raw)[i]);
    return zuma::detail::from_c(raw) == marble ? 0 : 1;
}"""
CSHARP = """using System; using System.Runtime.InteropServices; using Zuma;
static class Game {
    static Status Send(ToyMarble[] marbles, byte[] text, ref UIntPtr length) =>
        Native.zuma_set_toy_marbles(null, marbles, length, new ToyGun { Slides = false }) == Status.Ok
            ? Native.zuma_get_toy_name(null, length, text, length, ref length) : Status.Null;
    static int Main() {
        ToyMarble[] marbles = { new ToyMarble(new ToySpot(0.5f, -2), 300, 3, hidden: true) };
        IntPtr at = GCHandle.Alloc(marbles, GCHandleType.Pinned).AddrOfPinnedObject();
        for (int i = 0; i < Marshal.SizeOf<ToyMarble>(); i++) Console.Write(Marshal.ReadByte(at, i).ToString("x2"));
        return marbles[0].Hidden && marbles[0].Side == ToySide.Back && new ToySight().Spot == null ? 0 : 1;
    }
}"""
LUA = """
local marble = { spot = { x = 0.5, y = -2 }, index = 301, color = 4, hidden = true }
local raw = ffi.new("ZumaToyMarble", to_c.toy_marble(marble, {}))
io.write((ffi.string(raw, ffi.sizeof(raw)):gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)))
local back = from_c.toy_marble(raw)
assert(back.spot.y == -2 and back.index == 301 and back.color == 4 and back.hidden == true and back.side == "back")
assert(from_c.toy_sight(ffi.new("ZumaToySight", { ball = -1 })).ball == nil)
assert(from_c.toy_sight(ffi.new("ZumaToySight")).ball == 1)
"""
PYTHON = """
from zuma._structs import ToyMarble, ToySpot, from_toy_marble, to_toy_marble
marble = ToyMarble(ToySpot(0.5, -2), 300, 3, hidden=True)
print(bytes(to_toy_marble(marble)).hex(), end="")
assert from_toy_marble(to_toy_marble(marble)) == marble
"""
JAVASCRIPT = """
import assert from "node:assert/strict";
import { TOY_MARBLE } from "./bindings/js/dist/structs.js";
const marble = { spot: { x: 0.5, y: -2 }, index: 300, color: 3, hidden: true };
const view = new DataView(new ArrayBuffer(TOY_MARBLE.size));
TOY_MARBLE.write(view, 0, marble);
process.stdout.write(Buffer.from(view.buffer).toString("hex"));
assert.deepEqual(TOY_MARBLE.read(view, 0), { ...marble, side: "back", speed: 1.5 });
"""


def interface_of(text: str) -> Interface:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "zuma.h").write_text(text, "utf-8")
        return interpret(read(Path(folder, "zuma.h")))


def with_option(field: str) -> str:
    return HEADER.replace("} ZumaOptions;", f"{field}\n}} ZumaOptions;")


class Today(unittest.TestCase):
    def test_a_new_field_makes_a_file_of_each_binding_stale(self) -> None:
        files = generated_files(interface_of(with_option("// Default 0.\nuint64_t added;")))
        stale = {path.name for path, text in files.items() if differences({path: text})}
        self.assertEqual(stale, {"zuma.hpp", "Zuma.cs", "zuma.lua", "_header.py", "_structs.py", "structs.ts"})

    def test_a_field_that_no_binding_could_convert_is_refused(self) -> None:
        for field, words in (
            ("uint64_t added;", "must give its default"),
            ("// Default 0.\nuint32_t added;", "padding at its end"),
            ("// Default 0.\nuint32_t added;\ndouble other;", "padding before other"),
            ("// Default 0.\nsize_t added;", "must be one of"),
            ("// Default 0.\nuint32_t added[2];", "a pointer or an array"),
            ("// It is -1 if not known. Default 0.\nint64_t added;", "may be unknown only in"),
            ("// A ZUMA_TOY value. Default 0.\nuint64_t added;", "no constant starts with that"),
        ):
            with self.subTest(field):
                self.assertRaisesRegex(ValueError, words, interface_of, with_option(field))

    def test_the_packages_have_the_version_of_the_header(self) -> None:
        number = read().constants["VERSION"]
        version = f"{number // 1_000_000}.{number // 1000 % 1000}.{number % 1000}"
        wheel = tomllib.loads((ROOT / "bindings/python/pyproject.toml").read_text("utf-8"))["project"]
        package = json.loads((ROOT / "bindings/js/package.json").read_text("utf-8"))
        self.assertEqual((wheel["version"], package["version"]), (version, version))


class Grown(unittest.TestCase):
    """Floats, nested structs, arrays of structs, an enumeration and text need no change to the generator."""

    root: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        header = HEADER.replace(END_OF_TYPES, ADDITIONS + END_OF_TYPES)
        (cls.root / "zuma.h").write_text(header, "utf-8")
        (cls.root / "packaging").mkdir()
        shutil.copytree(ROOT / "bindings", cls.root / "bindings", ignore=shutil.ignore_patterns("node_modules", "dist"))
        for path, text in generated_files(interface_of(header), cls.root).items():
            path.write_text(text, "utf-8")

    def output_of(self, *command: str | Path) -> str:
        ended = subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)
        self.assertEqual(ended.returncode, 0, ended.stdout + ended.stderr)
        return ended.stdout

    def save(self, name: str, text: str) -> str:
        (self.root / name).write_text(text, "utf-8")
        return name

    def test_cpp_gives_the_bytes_of_c(self) -> None:
        self.output_of("g++", "-std=c++17", "-Wall", "-Wconversion", "-Werror", "-I.", self.save("game.cpp", CPP))
        self.assertEqual(self.output_of("./a.out"), MARBLE)

    def test_csharp_gives_the_bytes_of_c(self) -> None:
        self.output_of("mcs", "-warnaserror", self.save("Game.cs", CSHARP), "bindings/csharp/Zuma.cs")
        self.assertEqual(self.output_of("mono", "Game.exe"), MARBLE)

    def test_lua_gives_the_bytes_of_c(self) -> None:
        module = (self.root / "bindings/lua/zuma.lua").read_text("utf-8").removesuffix("return zuma\n")
        self.assertEqual(self.output_of("luajit", self.save("game.lua", module + LUA)), MARBLE)

    def test_python_gives_the_bytes_of_c(self) -> None:
        shutil.copytree(self.root / "bindings/python/src/zuma", self.root / "zuma")
        self.save("zuma/__init__.py", "")  # It would load the library, which lacks the new functions.
        self.assertEqual(self.output_of(sys.executable, self.save("game.py", PYTHON)), MARBLE)

    def test_javascript_gives_the_bytes_of_c(self) -> None:
        (self.root / "bindings/js/node_modules").symlink_to(ROOT / "bindings/js/node_modules")
        self.output_of("bindings/js/node_modules/.bin/tsc", "--project", "bindings/js")
        self.assertEqual(self.output_of("node", self.save("game.mjs", JAVASCRIPT)), MARBLE)
