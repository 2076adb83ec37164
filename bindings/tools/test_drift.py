"""drift.py takes only code for the use of a name."""

import unittest
from dataclasses import replace

from drift import read_sources, text_faults
from header import read

HEADER, SOURCES = read(), read_sources()
# The ways in which each language holds text that does nothing.
INERT = {
    "cpp": ("// {}", "/* a\n{} */", 'auto text = "a\\" {}";', 'auto text = R"(a"\n{})";', "#if 0\n{}\n#endif"),
    "lua": ("-- {}", "--[[ a\n{} ]]", 'text = "{}"', "text = '{}'", "text = [==[ ]]\n{} ]==]"),
    "python": ("# {}", '"""a\n{}"""', 'text = "{}"', "text = f'{}'"),
    "typescript": ("// {}", "/** a\n{} */", 'text = "{}"', "text = `a\n{}`"),
}


def faults_after_moving(source: str, use: str, place: str) -> list[str]:
    """Takes every `use` out of one source, and adds `place` at its end with the use inside."""
    text = getattr(SOURCES, source).replace(use, "gone") + f"\n{place.format(use)}\n"
    return text_faults(HEADER, replace(SOURCES, **{source: text}))


class Drift(unittest.TestCase):
    def assert_only_code_counts(self, source: str, use: str, fault: str) -> None:
        self.assertEqual(faults_after_moving(source, use, "{}"), [])
        for place in INERT[source]:
            with self.subTest(source=source, place=place):
                self.assertEqual(faults_after_moving(source, use, place), [fault])

    def test_a_function_or_a_field_in_a_comment_or_a_string_is_not_used(self) -> None:
        bindings = {"cpp": "zuma.hpp", "lua": "zuma.lua", "python": "Python", "typescript": "JavaScript"}
        for source, binding in bindings.items():
            for use in ("zuma_trim", "raw.keeping_win"):
                self.assert_only_code_counts(source, use, f"{binding} does not use {use}")

    def test_a_constant_in_a_comment_or_a_string_is_not_named(self) -> None:
        use = "paused = ZUMA_STOP_PAUSED"
        self.assert_only_code_counts("cpp", use, f"zuma.hpp lacks: {use}")

    def test_a_version_in_a_string_is_not_the_package_version(self) -> None:
        header = replace(HEADER, constants=HEADER.constants | {"VERSION": 7_008_009})
        pyproject = '[project]\nversion = "1.0.0"\ndescription = """\nversion = "7.8.9"\n"""\n'
        faults = text_faults(header, replace(SOURCES, pyproject=pyproject))
        self.assertEqual(faults, ["pyproject.toml lacks: version 7.8.9", "package.json lacks: version 7.8.9"])
