//! What can change no verdict is a warning, and every form of output carries it.

use serde_json::{Value, json};

use crate::run::{PACKS, READERS, feed, run};

/// Each warning of a pack that passes, but not under `--strict`, from its place on.
#[track_caller]
fn warnings(pack: &str) -> Vec<String> {
    let done = feed("check -", pack);
    let warnings = done.err.lines().filter_map(|it| it.strip_prefix("warning: standard input, "));
    let warnings: Vec<String> = warnings.map(String::from).collect();
    let statuses = (done.status, feed("check - --strict", pack).status);
    assert_eq!(statuses, (0, i32::from(!warnings.is_empty())), "{pack}{}", done.err);
    warnings
}

#[track_caller]
fn assert_warns(pack: &str, expected: &[(&str, &str)]) {
    let warnings = warnings(pack);
    assert_eq!(warnings.len(), expected.len(), "{pack}{warnings:?}");
    for (warning, (place, cause)) in warnings.iter().zip(expected) {
        assert!(warning.starts_with(&format!("{place}: ")) && warning.contains(cause), "{warning}");
    }
}

#[test]
fn every_command_warns_of_repeats_and_strict_fails_them() {
    let path = format!("{PACKS}/repeats.csv");
    for warning in [
        "line 3: the level repeats that of line 2",
        "line 4, column 1: the level on line 2 also has the name",
    ] {
        for command in READERS {
            let done = run(&format!("{command} {path} --json"));
            assert_eq!((done.status, done.field("name")), (0, json!(["A", "B", "A"])));
            assert!(done.err.contains(&format!("warning: {path}, {warning}")), "{}", done.err);
        }
    }
    let strict = run(&format!("check {path} --strict"));
    assert!(strict.status == 1 && strict.err.ends_with("so --strict fails the check\n"));
}

const REMARKED: &str = "name,chain,hand,=a;=b\n# a,RR,Y\nb,RR,R\nc,R,RR\nd,YY,Y\n# e,RR,Y\n";

#[test]
fn summary_counts_the_rows_that_are_commented_out_or_repeated() {
    let summary = "3 ok, 0 failed; 0 pars compared; 2 rows commented out; 1 repeat; 4 warnings\n";
    assert!(feed("check -", REMARKED).err.ends_with(summary));
}

#[test]
fn json_and_csv_carry_each_warning_with_a_row() {
    let lines = |row: &Value| {
        row["warnings"]
            .as_array()
            .map(|all| all.iter().map(|it| it["line"].clone()).collect::<Value>())
    };
    for command in READERS {
        let rows = feed(&format!("{command} - --json"), REMARKED).objects();
        assert_eq!(
            json!(rows.iter().map(lines).collect::<Vec<_>>()),
            json!([[2, 1], null, [5, 6]])
        );
        let cause = "the column '=a;=b' is no rule, and has no effect";
        assert_eq!(rows[0]["warnings"][1], json!({"line": 1, "column": 4, "warning": cause}));
    }
    let csv = feed("check - --csv", REMARKED).out;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(
        rows.len() == 4 && rows[0].ends_with(",warnings") && rows[2].ends_with(",\"\""),
        "{csv}"
    );
    assert!(rows[1].contains("line 1, column 4: the column") && !csv.contains(';'), "{csv}");
    assert!(rows[3].ends_with("| line 6: '# e,RR,Y' is a row that is commented out\""), "{csv}");
}

#[test]
fn each_ignored_column_is_warned_of_once() {
    let untitled = ("line 1, column 4", "with no title");
    assert_warns(",chain,hand,\n,RR,R,\n,R,RR,9\n,RRYY,RY,9\n", &[untitled]);
    let joined = [("line 1, column 3", "'author'"), ("line 3, column 1", "'note'")];
    assert_warns("chain,hand,author\nRR,R,1\nnote;chain;hand\nx;R;RR\n", &joined);
}

#[test]
fn row_that_is_commented_out_is_warned_of() {
    for (header, comment, row) in [
        ("name,chain,hand", "# boss,RRYY,R", "a,RR,R"),
        ("name,chain,hand", "## boss,RXXY,Q", "a,RR,R"),
        ("name,chain,hand", "\"# boss,RRYY,R\",,", "a,RR,R"),
        ("name chain hand par match", "# boss RRYY R 1 3", "a RR R 1 3"),
        ("R RR", "# rryy;r # hard", "RR R"),
        ("", "# RrYy Ry", "RR R"),
        ("", "# boss,RR/YY,R", "name,chain,hand\na,RR,R"),
    ] {
        assert_warns(&format!("{header}\n{comment}\n{row}\n"), &[("line 2", "commented out")]);
    }
}

#[test]
fn text_that_is_only_a_little_like_a_row_is_warned_of() {
    for title in ["a,,R", "Version,V2,", "Author,BOB,"] {
        assert_warns(&format!("{title}\nname,chain,hand\nb,RR,R\n"), &[("line 1", "as a title")]);
    }
    assert_warns("name,chain,hand\n\"Yes, OK, fine\nthen\",RR,R\n", &[("line 2", "a quoted cell")]);
}

#[test]
fn prose_is_not_warned_of() {
    for prose in [
        "World 1",
        "WORLD ONE",
        "Made by Bob",
        "Copyright, 2024",
        "Easy, medium, hard",
        "My chain and hand levels",
        "Try RRYY RY before any of these",
        "Colors: R, and then others",
    ] {
        assert_warns(&format!("{prose}\n# {prose}\nname,chain,hand\n# {prose}\na,RR,R\n"), &[]);
        assert_warns(&format!("name,chain,hand\n#{prose}\na,RR,R\n"), &[]);
        assert_warns(&format!("name,chain,hand\n\"# {prose}\",\"and more\",\na,RR,R\n"), &[]);
    }
    assert_warns(include_str!("../../levels/sample.csv"), &[]);
}

#[test]
fn level_repeats_another_only_under_the_same_rules() {
    for (first, second, is_repeat) in [
        ("RRY,RYY,,,,", "r2y,YRY,3,,no,0..", true),
        ("RRY,RYY,,,,", "BBG,BGG,,,,", true),
        ("RRY,RYY,,,,", "GBB,BGG,,,,", true),
        ("RRY,RYY,,,,0", "YRR,RYY,,,,3", true),
        ("RRY,RYY,,1,,", "GBB,BGG,,1,,", true),
        ("RRY,RYY,,,,0", "YRR,RYY,,,,0", false),
        ("RRY,RYY,,,,", "RRY,RRYY,,,,", false),
        ("RRY,R*Y*,,,,", "RRY,R*Y*,4,,,", false),
        ("RRY,RYY,,1,,", "RRY,YYR,,1,,", false),
        ("RRY,RYY,,1,,", "RRY,RYY,,2,,", false),
        ("RRY,RYY,,1,,", "RRY,RYY,,1,yes,", false),
        ("RRY,RYY,,1,,", "RRY,RYY,,,,", false),
    ] {
        let pack = format!("chain,hand,match,window,discard,mask\n{first}\n{second}\n");
        assert_eq!(warnings(&pack).len(), usize::from(is_repeat), "{second}");
    }
}

#[test]
fn mirrored_tracks_with_other_room_are_no_repeat() {
    let done = feed("advise --file -", "chain;hand;room\nRR/Y;R;1 9\nY/RR;R;1 9\nRR/Y;R;1 9\n");
    assert!(done.err.lines().count() == 1 && done.err.contains("line 4"), "{}", done.err);
}

#[test]
fn question_with_no_header_may_be_asked_again_through_a_pipe() {
    assert_eq!(feed("solve --file -", "RR R\nRR R\n").err, "");
    assert_warns("RR R\nRR R\n", &[("line 2", "repeats that of line 1")]);
}
