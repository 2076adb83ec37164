"""Builds the Unity package from those release archives that are in a folder, and puts it there."""

import argparse
import json
import shutil
import tarfile
import tempfile
import uuid
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "com.zuma-solver.runtime"
# Not "Zuma", which on Windows would clash with zuma.dll.
ASSEMBLY = "ZumaSolver"


@dataclass(frozen=True)
class Plugin:
    """A library, and what Unity calls its platform."""

    file: str
    folder: str
    platform: str
    cpu: str
    editor: str | None


PLUGINS = {
    "x86_64-unknown-linux-gnu": Plugin("lib/libzuma.so", "Linux", "Standalone: Linux64", "x86_64", "Linux"),
    "x86_64-pc-windows-gnu": Plugin("bin/zuma.dll", "Windows", "Standalone: Win64", "x86_64", "Windows"),
    "i686-pc-windows-gnu": Plugin("bin/zuma.dll", "Windows", "Standalone: Win", "x86", None),
    "aarch64-apple-darwin": Plugin("lib/libzuma.dylib", "macOS", "Standalone: OSXUniversal", "ARM64", "OSX"),
    "x86_64-apple-darwin": Plugin("lib/libzuma.dylib", "macOS", "Standalone: OSXUniversal", "x86_64", "OSX"),
    "aarch64-linux-android": Plugin("lib/libzuma.a", "Android", "Android: Android", "ARM64", None),
}
IMPORTERS = {
    "": "folderAsset: yes\nDefaultImporter:\n",
    ".asmdef": "AssemblyDefinitionImporter:\n",
    ".cs": "MonoImporter:\n  serializedVersion: 2\n",
    ".json": "PackageManifestImporter:\n",
    ".md": "TextScriptImporter:\n",
}


def platform_entry(platform: str, enabled: bool, **settings: str) -> str:
    lines = "".join(f"\n        {name}: {value}" for name, value in settings.items()) or " {}"
    return f"  - first:\n      {platform}\n    second:\n      enabled: {int(enabled)}\n      settings:{lines}\n"


def plugin_importer(plugin: Plugin) -> str:
    """Enables a library for its own platform alone. Unity refuses two of one name on one platform."""
    editor = {"CPU": plugin.cpu, "DefaultValueInitialized": "true", "OS": plugin.editor or "AnyOS"}
    return (
        "PluginImporter:\n  serializedVersion: 2\n  platformData:\n"
        + platform_entry("Any: ", False)
        + platform_entry("Editor: Editor", plugin.editor is not None, **editor)
        + platform_entry(plugin.platform, True, CPU=plugin.cpu)
    )


def write_metas(package: Path, plugins: dict[Path, Plugin]) -> None:
    """Unity ignores an asset of a package that has no .meta file. Its GUID must last from release to release."""
    for asset in sorted(package.rglob("*")):
        guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{NAME}/{asset.relative_to(package).as_posix()}")
        importer = plugin_importer(plugins[asset]) if asset in plugins else IMPORTERS[asset.suffix]
        text = f"fileFormatVersion: 2\nguid: {guid.hex}\n{importer}  externalObjects: {{}}\n"
        Path(f"{asset}.meta").write_text(text, "utf-8")


def write_sources(package: Path, version: str) -> None:
    manifest = {
        "name": NAME,
        "version": version,
        "displayName": "Zuma Solver",
        "description": "An exact solver for Zuma-style puzzles",
        "unity": "2020.3",
    }
    assembly = {
        "name": ASSEMBLY,
        "noEngineReferences": True,
        "versionDefines": [{"name": NAME, "expression": "1.0.0", "define": "ZUMA_UNITY_PACKAGE"}],
    }
    (package / "Runtime").mkdir(parents=True)
    for file, content in (("package.json", manifest), (f"Runtime/{ASSEMBLY}.asmdef", assembly)):
        (package / file).write_text(json.dumps(content, indent=2) + "\n", "utf-8")
    shutil.copy(ROOT / "bindings/csharp/Zuma.cs", package / "Runtime")
    shutil.copy(ROOT / "packaging/notices/THIRD-PARTY-NOTICES.txt", package / "Third Party Notices.md")


def copy_plugins(package: Path, dist: Path, version: str) -> dict[Path, Plugin]:
    copied = {}
    for target, plugin in PLUGINS.items():
        name = f"zuma-{version}-{target}"
        for archive in dist.glob(f"{name}.*"):
            shutil.unpack_archive(archive, package.parent)
            folder = package / "Runtime/Plugins" / plugin.folder / plugin.cpu
            folder.mkdir(parents=True)
            copied[Path(shutil.copy(package.parent / name / plugin.file, folder))] = plugin
    return copied


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dist", type=Path)
    parser.add_argument("version")
    arguments = parser.parse_args()
    output = arguments.dist / f"zuma-{arguments.version}-unity.tgz"
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "package")
        write_sources(package, arguments.version)
        plugins = copy_plugins(package, arguments.dist, arguments.version)
        write_metas(package, plugins)
        with tarfile.open(output, "w:gz") as tarball:
            tarball.add(package, "package", filter=anonymous)
    platforms = ", ".join(f"{plugin.folder} {plugin.cpu}" for plugin in plugins.values())
    print(f"{output}, for: {platforms or 'no platform yet'}")


if __name__ == "__main__":
    main()
