//! Each command in a `console` block of the docs prints what stands under it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    docs.map(|entry| entry.unwrap().path())
        .chain([Path::new(ROOT).join("README.md")])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// Each command of a page, with the lines under it.
fn examples(page: &str) -> impl Iterator<Item = (&str, String)> {
    let blocks = page.split("```").skip(1).step_by(2);
    let sessions = blocks.filter_map(|block| block.strip_prefix("console"));
    sessions.flat_map(|session| session.split("\n$ ").skip(1)).map(|example| {
        let mut lines = example.lines();
        (lines.next().unwrap(), lines.map(|line| format!("{line}\n")).collect())
    })
}

/// The time of a solve is the one thing that differs between runs.
fn without_nanos(text: &str) -> String {
    const FIELD: &str = "\"nanos\":";
    let parts = text.split(FIELD).enumerate().map(|(i, part)| match i {
        0 => part,
        _ => part.trim_start_matches(|letter: char| letter.is_ascii_digit()),
    });
    parts.collect::<Vec<_>>().join(FIELD)
}

#[test]
fn every_example_prints_what_the_docs_show() {
    // Examples write files, so they run in a folder of their own that sees the sample levels.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples");
    fs::create_dir_all(folder.join("levels")).unwrap();
    fs::copy(Path::new(ROOT).join("levels/sample.csv"), folder.join("levels/sample.csv")).unwrap();
    let tools = Path::new(env!("CARGO_BIN_EXE_zuma-cli")).parent().unwrap();
    let search_path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());

    let mut checked = 0;
    for (path, page) in pages() {
        for (command, shown) in examples(&page) {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&folder);
            let done = shell.env("PATH", &search_path).env("NO_COLOR", "1").output().unwrap();
            let printed = String::from_utf8(done.stdout).unwrap();
            let place = format!("{}: {command}\n{printed}", path.display());
            assert_eq!(without_nanos(&printed), without_nanos(&shown), "{place}");
            assert_eq!(done.status.success(), !shown.contains("error"), "{place}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn no_json_example_stands_apart_from_its_command() {
    for (path, page) in pages() {
        assert!(!page.contains("```json"), "{}: show it in a console block", path.display());
    }
}
