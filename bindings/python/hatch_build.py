"""Builds the library with cargo and puts it in the wheel. A source archive carries the crate instead."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

CRATE_FILES = ("Cargo.toml", "Cargo.lock", "build.rs", "cbindgen.toml", "README.md", "src", "benches")
DEFAULT_FLAGS = "--release --no-default-features"


def build_library(crate: Path) -> Path:
    """Asks cargo where the library is, since its settings can move it."""
    cargo = shutil.which("cargo")
    if not cargo:
        raise RuntimeError("building zuma needs Rust, but cargo is not on the PATH; install Rust, or use a built wheel")
    flags = shlex.split(os.environ.get("ZUMA_CARGO_FLAGS", DEFAULT_FLAGS))
    command = [cargo, "build", "--lib", "--locked", *flags, "--message-format=json-render-diagnostics"]
    output = subprocess.run(command, cwd=crate, check=True, stdout=subprocess.PIPE).stdout
    for message in map(json.loads, output.splitlines()):
        if "cdylib" in message.get("target", {}).get("kind", ()):
            for path in map(Path, message.get("filenames", ())):
                if path.suffix in (".so", ".dylib", ".dll"):
                    return path
    raise RuntimeError("cargo built no shared library")


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        crate = root / "crate" if (root / "crate").is_dir() else root.parents[1]
        if self.target_name == "sdist":
            build_data["force_include"].update({str(crate / name): f"crate/{name}" for name in CRATE_FILES})
            return
        library = build_library(crate)
        name = library.name.removeprefix("lib")
        if version == "editable":
            shutil.copy(library, root / "src/zuma" / f"lib{name}")
        else:
            build_data["force_include"][str(library)] = f"zuma/lib{name}"
        # ctypes loads the library, so one wheel serves every Python on the platform.
        # Nothing here checks what the manylinux and musllinux tags promise.
        platform = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
