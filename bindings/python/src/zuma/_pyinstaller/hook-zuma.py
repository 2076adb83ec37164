"""Gives a frozen game the library, which no import names, and the notices that go with it."""

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs  # type: ignore[import-untyped]

binaries = collect_dynamic_libs("zuma")
datas = collect_data_files("zuma", includes=["THIRD-PARTY-NOTICES.txt"])
