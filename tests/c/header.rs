//! The checked-in header describes the built library.

use std::fs;

use crate::program::{compiler, output_of, project_file, scratch_file};

const HEADER: &str = include_str!("../../include/zuma.h");
const GENERATED: &str = concat!(env!("OUT_DIR"), "/zuma.h");

#[test]
fn checked_in_header_is_current() {
    assert!(
        fs::read_to_string(GENERATED).unwrap() == HEADER,
        "include/zuma.h differs from what src/ffi generates. Refresh it with:\n\n    \
         cp '{GENERATED}' '{}'\n",
        project_file("include/zuma.h").display()
    );
}

#[test]
fn header_compiles_as_c99_alone_and_twice_over() {
    let source = scratch_file("c");
    fs::write(&source, "#include <zuma.h>\n#include <zuma.h>\n").unwrap();
    output_of(compiler().args(["-Wstrict-prototypes", "-Wundef", "-fsyntax-only"]).arg(source));
}

#[test]
#[cfg(target_os = "linux")]
fn library_exports_just_the_functions_of_the_header() {
    use std::collections::BTreeSet;
    use std::process::Command;

    let definitions = include_str!("../../packaging/zuma.def");
    let declared: BTreeSet<&str> =
        definitions.lines().skip_while(|&line| line != "EXPORTS").skip(1).collect();
    assert!(declared.contains("zuma_find_min_step"));

    let symbols =
        output_of(Command::new("nm").args(["-D", "--defined-only"]).arg(crate::program::library()));
    let exported: BTreeSet<&str> =
        symbols.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(
        exported, declared,
        "packaging/zuma.def lists the header's functions. If it is stale, run:\n\n    \
         .ci/python bindings/tools/declarations.py --write\n"
    );
}
