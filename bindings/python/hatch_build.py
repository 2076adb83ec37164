"""Builds the library with cargo and puts it in the wheel. A source archive carries the crate instead."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

DEFAULT_FLAGS = "--release --no-default-features"


def cargo(crate: Path, *arguments: str) -> bytes:
    program = shutil.which("cargo")
    if not program:
        raise RuntimeError("building zuma needs Rust, but cargo is not on the PATH; install Rust, or use a built wheel")
    return subprocess.run([program, *arguments, "--locked"], cwd=crate, check=True, stdout=subprocess.PIPE).stdout


def build_library(crate: Path) -> Path:
    """Asks cargo where the library is, since its settings can move it."""
    flags = shlex.split(os.environ.get("ZUMA_CARGO_FLAGS", DEFAULT_FLAGS))
    output = cargo(crate, "build", "--lib", "--message-format=json-render-diagnostics", *flags)
    for message in map(json.loads, output.splitlines()):
        if "cdylib" in message.get("target", {}).get("kind", ()):
            for path in map(Path, message.get("filenames", ())):
                if path.suffix in (".so", ".dylib", ".dll"):
                    return path
    raise RuntimeError("cargo built no shared library")


def package_crate(crate: Path, folder: Path) -> Path:
    """Returns a copy of the crate that builds on its own."""
    cargo(crate, "package", "--no-verify", "--allow-dirty", "--target-dir", str(folder))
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
        library = build_library(crate)
        name = f"libzuma{library.suffix}"
        if version == "editable":
            shutil.copy(library, root / "src/zuma" / name)
        else:
            build_data["force_include"][str(library)] = f"zuma/{name}"
        # ctypes loads the library, so one wheel serves every Python on the platform.
        # Nothing here checks what the manylinux and musllinux tags promise.
        platform = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
