//! The columns of a pack that set the rules of their row.

use serde_json::{Value, json};

use crate::run::{PACKS, READERS, feed, run};

/// The answer without what differs between a row and the command line.
fn bare(mut answer: Value) -> Value {
    let of_row = ["name", "line", "chain", "hand", "match", "window", "discard", "mask", "nanos"];
    answer.as_object_mut().unwrap().retain(|field, _| !of_row.contains(&field.as_str()));
    answer
}

#[test]
fn levels_that_are_impossible_under_their_rules_fail() {
    let done = run(&format!("check {PACKS}/rule-columns.csv --json"));
    let outcomes = json!(["optimal", "impossible", "impossible"]);
    assert_eq!((done.status, done.field("outcome")), (1, outcomes));
}

#[test]
fn cells_do_what_flags_do_in_every_command() {
    let rows = [
        ("4;;;", "--match 4"),
        ("-;-;-;-", ""),
        ("4,0;1.0;;", "--match 4 --window 1"),
        (";1;yes;", "--window 1 --discard"),
        (";3;TRUE;0, 4..", "--window 3 --discard --mask 0,4.."),
        (";1;0;", "--window 1"),
        ("3;;no;5", "--mask 5"),
        (";;;0 2 4..", "--mask 4..,0,2"),
    ];
    for command in READERS {
        for (cells, flags) in rows {
            let pack = format!("chain;hand;Match;window;discard;mask\nRRYYR;BYYRR;{cells}\n");
            let by_cells = feed(&format!("{command} - --json"), &pack);
            let by_flags = feed(&format!("{command} - --json {flags}"), "RRYYR BYYRR");
            let by_both = feed(&format!("{command} - --json {flags}"), &pack);
            assert!(!by_cells.err.contains("warning"), "{}", by_cells.err);
            assert_eq!(bare(by_cells.object()), bare(by_flags.object()), "{command} {flags}");
            assert_eq!(bare(by_both.object()), bare(by_flags.object()), "{command} {flags}");
        }
    }
}

#[test]
fn json_carries_the_level_and_its_rules() {
    let pack = "name,chain,hand,match,window,discard,mask\nA,r3,YR,4,1,yes,2..\n,RR,R,3,,no,0..\n";
    for command in ["check", "solve --file", "moves --file"] {
        let done = feed(&format!("{command} - --json"), pack);
        let fields = ["name", "chain", "hand", "match", "window", "discard", "mask"];
        let expected = json!([
            ["A", null],
            ["r3", "RR"],
            ["YR", "R"],
            [4, null],
            [1, null],
            [true, null],
            [[2, 3], null]
        ]);
        assert_eq!(json!(fields.map(|field| done.field(field))), expected);
    }
}

#[test]
fn flag_and_cell_may_each_give_a_part_of_a_queue() {
    for (flag, column, cell) in [("--discard", "window", "1"), ("--window 1", "discard", "yes")] {
        let done =
            feed(&format!("check - --json {flag}"), format!("chain,hand,{column}\nRR,YR,{cell}"));
        assert_eq!(done.object()["shots"], 2);
    }
    feed("check - --discard", "RR R").assert_refused("--discard: the discard 'yes' needs a window");
}

#[test]
fn flag_that_disagrees_with_a_cell_is_an_error_that_names_both() {
    for command in READERS {
        for (flags, column, cell, flag) in [
            ("--match 3", "match", "4", "--match 3"),
            ("--cascade off", "cascade", "front", "--cascade off"),
            ("--radius 3", "radius", "0", "--radius 3"),
            ("--window 2", "window", "1", "--window 2"),
            ("--window 2 --discard", "discard", "no", "--discard"),
            ("--mask 1..", "mask", "0", "--mask 1.."),
        ] {
            let pack = format!("chain,hand,{column}\nRR,R,{cell}\nRR,R,\n");
            let done = feed(&format!("{command} - --json {flags}"), pack);
            let error = format!("the {column} '{cell}' disagrees with {flag}; drop one of them");
            let [bad, good] = &done.objects()[..] else { panic!("{}", done.out) };
            assert_eq!((done.status, bad), (2, &json!({"line": 2, "column": 3, "error": error})));
            assert_eq!(good["chain"], "RR");
        }
    }
}
