"""PyInstaller finds the hook beside this file through an entry point of pyproject.toml."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
