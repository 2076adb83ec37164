"""cycles.py finds each kind of cycle in a small crate, and none where there is none."""

import tempfile
import unittest
from pathlib import Path

from cycles import cycles, dependencies

# top.rs depends on inner/leaf.rs, through two re-exports.
CRATE = {
    "lib.rs": "mod inner; mod top; pub use inner::Leaf; pub use top::Top;",
    "top.rs": "use crate::Leaf; pub struct Top; pub fn top() {}",
    "inner/mod.rs": "mod leaf; pub use leaf::{Leaf, leaf};",
    "inner/leaf.rs": "pub struct Leaf; pub fn leaf() {}",
}


def files_in_cycles(additions: dict[str, str]) -> list[set[str]]:
    with tempfile.TemporaryDirectory() as folder:
        for name in CRATE | additions:
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(f"{CRATE.get(name, '')}\n{additions.get(name, '')}\n")
        return [{file.relative_to(folder).as_posix() for file in cycle} for cycle in cycles(dependencies(Path(folder)))]


class Cycles(unittest.TestCase):
    def test_each_way_to_name_an_item_closes_a_cycle(self) -> None:
        for code in (
            "use crate::Top;",
            "use super::super::top::Top as Other;",
            "use crate::{top::{self as other}}; fn f() { other::top() }",
            "use crate::top::*; fn f(_: Top) {}",
            "pub use crate::Top; fn f(_: Top) {}",
            "fn f() { use crate::top::top; }",
            "fn f() { assert!(crate::top::top()); }",
            "mod inline { use crate::Top; }",
            "#[cfg(test)] mod tests {} use crate::Top;",
            "#[cfg(not(test))] use crate::Top;",
        ):
            with self.subTest(code):
                self.assertEqual(files_in_cycles({"inner/leaf.rs": code}), [{"top.rs", "inner/leaf.rs"}])

    def test_re_exports_tests_comments_and_strings_close_none(self) -> None:
        for code in (
            "pub use crate::Top;",
            "use crate::top;",
            "use std::fmt::*; use super::*;",
            "#[cfg(test)] #[allow(unused)] mod tests { use crate::Top; }",
            "#[cfg(all(test, unix))] mod tests;",
            '/// [`crate::Top`]\nconst TEXT: &str = "crate::Top";',
        ):
            with self.subTest(code):
                self.assertEqual(files_in_cycles({"inner/leaf.rs": code}), [])

    def test_a_parent_may_not_both_define_for_a_child_and_use_it(self) -> None:
        defines = {"inner/mod.rs": "struct Shared;", "inner/leaf.rs": "use super::Shared;"}
        self.assertEqual(files_in_cycles(defines), [])
        uses = defines | {"inner/mod.rs": "struct Shared; fn f() { leaf() }"}
        self.assertEqual(files_in_cycles(uses), [{"inner/mod.rs", "inner/leaf.rs"}])

    def test_a_program_is_a_crate_of_its_own(self) -> None:
        program = {
            "bin/tool/main.rs": "mod job; struct Status; fn main() { job::run() }",
            "bin/tool/job.rs": "use crate::Status; pub fn run() {}",
        }
        self.assertEqual(files_in_cycles(program), [set(program)])

    def test_a_module_may_name_its_file(self) -> None:
        moved = {
            "lib.rs": '#[path = "inner/../other/far.rs"] #[allow(unused)] mod near; mod after;',
            "after.rs": "use crate::near::Far; pub struct After;",
            "other/far.rs": "use crate::after::After; pub struct Far;",
        }
        self.assertEqual(files_in_cycles(moved), [{"after.rs", "other/far.rs"}])
