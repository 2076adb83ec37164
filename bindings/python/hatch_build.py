"""Builds the library with cargo and puts it in the wheel. A source archive carries the crate instead."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

DEFAULT_FLAGS = ("--release", "--no-default-features")
GLIBC_FLOOR = "2.17"  # As in packaging/common.sh.
NOTICES = "THIRD-PARTY-NOTICES.txt"


def output_of(crate: Path, program: str, *arguments: str) -> str:
    path = shutil.which(program)
    if not path:
        raise RuntimeError(f"building zuma needs {program}, which is not on the PATH; install it, or use a built wheel")
    return subprocess.run([path, *arguments], cwd=crate, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def build_library(crate: Path, program: str, *arguments: str) -> Path:
    """Asks cargo where the library is, since its settings can move it."""
    output = output_of(crate, program, *arguments, "--locked", "--lib", "--message-format=json-render-diagnostics")
    for message in map(json.loads, output.splitlines()):
        if "cdylib" in message.get("target", {}).get("crate_types", ()):
            for path in map(Path, message.get("filenames", ())):
                if path.suffix in (".so", ".dylib", ".dll"):
                    return path
    raise RuntimeError("cargo built no shared library")


def build_for_platform(crate: Path) -> tuple[Path, str]:
    """The library, and the tag of the platforms that it runs on."""
    # The library catches its panics. One that aborted would take the game with it.
    os.environ.update(CARGO_PROFILE_RELEASE_PANIC="unwind", CARGO_PROFILE_DEV_PANIC="unwind")
    local = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
    if (flags := os.environ.get("ZUMA_CARGO_FLAGS")) is not None:
        return build_library(crate, "cargo", "build", *shlex.split(flags)), local
    host = output_of(crate, "rustc", "--print", "host-tuple").strip()
    if "-linux-gnu" not in host:
        return build_library(crate, "cargo", "build", *DEFAULT_FLAGS), local
    # Zig links for an older glibc than this machine's, which is what a manylinux tag promises.
    os.environ["CARGO_ZIGBUILD_PYTHON_PATH"] = sys.executable  # The Python that has Zig.
    flags_of_zig = (*DEFAULT_FLAGS, "--crate-type=cdylib", f"--target={host}.{GLIBC_FLOOR}")
    manylinux = local.replace("linux", f"manylinux_{GLIBC_FLOOR.replace('.', '_')}", 1)
    return build_library(crate, "cargo-zigbuild", "rustc", *flags_of_zig), manylinux


def package_crate(crate: Path, folder: Path) -> Path:
    """Returns a copy of the crate that builds on its own."""
    output_of(crate, "cargo", "package", "--locked", "--no-verify", "--allow-dirty", "--target-dir", str(folder))
    archive = next(folder.glob("package/*.crate"))
    shutil.unpack_archive(archive, folder, "gztar")
    return folder / archive.stem


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        crate = root / "crate" if (root / "crate").is_dir() else root.parents[1]
        if self.target_name == "sdist":
            self._scratch = tempfile.TemporaryDirectory()  # It must last until the archive is written.
            build_data["force_include"][str(package_crate(crate, Path(self._scratch.name)))] = "crate"
            return
        library, platform = build_for_platform(crate)
        name = f"libzuma{library.suffix}"
        if version == "editable":
            shutil.copy(library, root / "src/zuma" / name)
        else:
            build_data["force_include"][str(library)] = f"zuma/{name}"
            build_data["force_include"][str(crate / "packaging/notices" / NOTICES)] = f"zuma/{NOTICES}"
        # ctypes loads the library, so one wheel serves every Python on the platform.
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
