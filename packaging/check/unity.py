"""Checks a Unity package as far as that can be done without Unity, and runs its C# on its Linux library.

Takes the package, and each plug-in that it should hold, such as Linux/x86_64. Needs mcs and mono.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

# By a plug-in's folder: what `file` calls it, the player that takes it, and the editor that does.
KINDS = {
    "Linux/x86_64": ("ELF 64-bit LSB shared object, x86-64", "Linux64", "Linux"),
    "Windows/x86_64": ("PE32+ executable (DLL)", "Win64", "Windows"),
    "Windows/x86": ("PE32 executable (DLL)", "Win", None),
    "macOS/ARM64": ("Mach-O 64-bit arm64 dynamically linked shared library", "OSXUniversal", "OSX"),
    "macOS/x86_64": ("Mach-O 64-bit x86_64 dynamically linked shared library", "OSXUniversal", "OSX"),
    "Android/ARM64": ("current ar archive", "Android", None),
}
GAME = 'class Game { static void Main() => System.Console.Write(Zuma.Solver.Solve("RRWWRRBBRR", "WB").Shots); }'


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout


def check_metas(package: Path) -> None:
    metas = set(package.rglob("*.meta"))
    assert metas == {Path(f"{asset}.meta") for asset in package.rglob("*") if asset not in metas}
    guids = {yaml.load(meta.read_text("utf-8"), yaml.BaseLoader)["guid"] for meta in metas}
    assert len(guids) == len(metas) and all(re.fullmatch("[0-9a-f]{32}", guid) for guid in guids)
    assert not any(asset.is_symlink() for asset in package.rglob("*"))


def check_plugin(library: Path, folder: str) -> None:
    kind, player, editor = KINDS[folder]
    assert output_of("file", "--brief", library).startswith(kind), library
    entries = yaml.safe_load(Path(f"{library}.meta").read_text("utf-8"))["PluginImporter"]["platformData"]
    enabled = {
        name: it["second"]["settings"] for it in entries if it["second"]["enabled"] for name in it["first"].values()
    }
    assert all(settings["CPU"] == library.parent.name for settings in enabled.values()), library
    assert enabled.pop("Editor", {}).get("OS") == editor and list(enabled) == [player], library


def check_package(package: Path, folders: list[str]) -> None:
    manifest = json.loads((package / "package.json").read_text("utf-8"))
    assert re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+){2,}", manifest["name"])
    assert re.fullmatch(r"\d+\.\d+\.\d+", manifest["version"])
    (assembly,) = (json.loads(path.read_text("utf-8")) for path in package.glob("Runtime/*.asmdef"))
    assert assembly["name"].lower() != "zuma" and assembly["versionDefines"][0]["name"] == manifest["name"]
    assert "oorandom" in (package / "Third Party Notices.md").read_text("utf-8")
    check_metas(package)
    plugins = package / "Runtime/Plugins"
    libraries = {it.parent.relative_to(plugins).as_posix(): it for it in plugins.glob("*/*/*") if it.suffix != ".meta"}
    assert sorted(libraries) == sorted(folders), libraries
    for folder, library in libraries.items():
        check_plugin(library, folder)


def run_game(package: Path) -> None:
    player = package / "Runtime/Plugins/Linux/x86_64"
    binding = f"{player}/ZumaSolver.dll"
    (player / "Game.cs").write_text(GAME, "utf-8")
    defines = "-define:UNITY_5_3_OR_NEWER;UNITY_STANDALONE_LINUX;ZUMA_UNITY_PACKAGE"
    output_of("mcs", "-warnaserror", defines, "-target:library", f"-out:{binding}", package / "Runtime/Zuma.cs")
    output_of("mcs", f"-reference:{binding}", player / "Game.cs")
    assert output_of("mono", player / "Game.exe") == "2"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(sys.argv[1], scratch)
        assert [path.name for path in Path(scratch).iterdir()] == ["package"]
        check_package(Path(scratch, "package"), sys.argv[2:])
        run_game(Path(scratch, "package"))
