//! Whatever a command passes over in a pack, it says so.

use serde_json::json;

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
fn every_command_warns_of_each_faulty_pack_and_strict_fails_it() {
    for (file, names, warning) in [
        ("par-column-misnamed", json!(["A"]), "line 1, column 4: the column 'Par (shots)' is ign"),
        ("hash-name", json!(["ok"]), "line 2: '#boss,RRYY,R,9' has the shape of a row"),
        ("bad-level-above-header", json!(["b"]), "line 1: 'a,RRX,R' has the shape of a row"),
        ("repeats", json!(["A", "B", "A"]), "line 3: the level repeats that of line 2"),
        ("repeats", json!(["A", "B", "A"]), "line 4, column 1: an earlier level also has the name"),
    ] {
        let path = format!("{PACKS}/{file}.csv");
        for command in READERS {
            let done = run(&format!("{command} {path} --json"));
            assert_eq!((done.status, &done.field("name")), (0, &names));
            assert!(done.err.contains(&format!("warning: {path}, {warning}")), "{}", done.err);
        }
        let strict = run(&format!("check {path} --strict"));
        assert!(strict.status == 1 && strict.err.ends_with("so --strict fails the check\n"));
    }
}

#[test]
fn misnamed_par_shows_in_the_summary() {
    let done = run(&format!("check {PACKS}/par-column-misnamed.csv"));
    assert!(done.err.ends_with("1 level: 1 ok, 0 failed; 0 pars compared; 1 warning\n"));
}

#[test]
fn each_ignored_column_is_warned_of_once() {
    let untitled = ("line 1, column 4", "with no title");
    assert_warns(",chain,hand,\n,RR,R,\n,R,RR,9\n,RRYY,RY,9\n", &[untitled]);
    let twins = [("line 1, column 3", "same title"), ("line 1, column 4", "same title")];
    assert_warns("chain,hand,match,Match\nRR,R,4,5\n", &twins);
    let joined = [("line 1, column 3", "'windw'"), ("line 3, column 1", "'note'")];
    assert_warns("chain,hand,windw\nRR,R,1\nnote;chain;hand\nx;R;RR\n", &joined);
}

#[test]
fn comment_with_the_shape_of_a_row_is_warned_of() {
    for (header, comment, row) in [
        ("name,chain,hand", "# boss,RRYY,R", "a,RR,R"),
        ("name,chain,hand", "#boss,RXXY,Q", "a,RR,R"),
        ("name,chain,hand", "#boss,,r", "a,RR,R"),
        ("name,chain,hand", "\"#boss,RRYY,R\",,", "a,RR,R"),
        ("name,chain,hand", "#boss;RRYY;R", "a,RR,R"),
        ("chain,hand", "#RrYy,Ry", "RR,R"),
        ("name chain hand par match", "#boss RRYY R 1 3", "a RR R 1 3"),
        ("name chain hand par match", "# boss RRYY R 1 3", "a RR R 1 3"),
        ("R RR", "#RRYY R", "RR R"),
        ("R RR", "# rryy;r # hard", "RR R"),
        ("", "#RrYy Ry", "RR R"),
        ("", "#boss RrYy R 1 3", "name chain hand par match\na RR R 1 3"),
        ("", "#boss,RRYY,R", "name,chain,hand\na,RR,R"),
    ] {
        assert_warns(&format!("{header}\n{comment}\n{row}\n"), &[("line 2", "as a comment")]);
    }
}

#[test]
fn title_with_the_shape_of_a_row_is_warned_of() {
    for title in ["a,RRX,RX", "a,,R", "a,XYZ,Q", "a;RR;R", "RRX R", "RR/YY RY", "RR,R,2,a"] {
        assert_warns(&format!("{title}\nname,chain,hand\nb,RR,R\n"), &[("line 1", "as a title")]);
    }
    let under_a_bad_header = "chain,hnd,par\nRR,Y,1\nname,par,chain,hand\nb,1,RR,R\n";
    assert_warns(under_a_bad_header, &[("line 2", "as a title")]);
}

#[test]
fn row_between_two_stray_quotes_is_warned_of() {
    let hidden = ("line 2", "part of a quoted cell");
    assert_warns("name,chain,hand\n\"a,RRX,R\nb\",RR,R\n", &[hidden]);
    assert_warns("chain,hand,name\nRR,R,\"\nRR,Y,b\"\n", &[hidden]);
    let in_header = [("line 1", hidden.1), ("line 1, column 3", "is ignored")];
    assert_warns("chain,hand,\"note\nRR,Y,a\"\nRR,R,b\n", &in_header);
}

#[test]
fn row_that_its_comment_makes_a_header_is_warned_of() {
    assert_warns("RR R\nRR Y # this hand fails the chain\n", &[("line 2", "as a header")]);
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
    let done = feed("advise --file -", "chain;hand;room\nRR/Y;R;1,9\nY/RR;R;1,9\nRR/Y;R;1,9\n");
    assert!(done.err.lines().count() == 1 && done.err.contains("line 4"), "{}", done.err);
}

#[test]
fn question_with_no_header_may_be_asked_again_through_a_pipe() {
    assert_eq!(feed("solve --file -", "RR R\nRR R\n").err, "");
    assert_warns("RR R\nRR R\n", &[("line 2", "repeats that of line 1")]);
}
