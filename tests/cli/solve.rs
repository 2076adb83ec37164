//! `solve`: answers, flags and exit statuses.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use zuma::{Chain, Color, MatchLength, Shot};

use crate::run::{command, feed, finish, run};

/// Far too hard for exhaustive search.
const HARD: &str = "RYBGRYBGRYBGRYBGRYBGRYBG R*Y*B*G* --method bfs";

/// The chain that a JSON plan leaves. With a queue, it takes each ball by its `window_index`.
fn replay(chain: &str, hand: &str, match_length: &str, plan: &Value) -> Chain {
    let mut chain: Chain = chain.parse().unwrap();
    let mut queue: Vec<char> = hand.chars().collect();
    for shot in plan.as_array().unwrap() {
        let letter = shot["color"].as_str().unwrap().parse().unwrap();
        if let Some(index) = shot["window_index"].as_u64() {
            assert_eq!(queue.remove(index as usize), letter);
        }
        if let Some(slot) = shot["slot"].as_u64() {
            let shot = Shot::new(slot as usize, Color::from_letter(letter).unwrap());
            chain.shoot(shot, MatchLength::new(match_length.parse().unwrap()).unwrap()).unwrap();
        }
    }
    chain
}

#[test]
fn known_cases_come_back_in_order_with_plans_that_replay() {
    let files = [include_str!("../cases/rules.tsv"), include_str!("../cases/queue.tsv")];
    let mut by_flags: BTreeMap<String, Vec<Vec<&str>>> = BTreeMap::new();
    for line in files.iter().flat_map(|file| file.lines().skip(1)) {
        let case: Vec<&str> = line.split('\t').collect();
        let window = if case[4] == "0" { String::new() } else { format!("--window {}", case[4]) };
        let discard = if case[5] == "1" { "--discard" } else { "" };
        by_flags.entry(format!("--match {} {window} {discard}", case[3])).or_default().push(case);
    }
    for (flags, cases) in by_flags {
        let input: String = cases.iter().map(|case| format!("{} {}\n", case[1], case[2])).collect();
        let done = feed(&format!("solve --json --jobs 3 --file - {flags}"), input);
        assert_eq!((done.status, done.objects().len()), (0, cases.len()), "{}", done.err);
        for (case, answer) in cases.iter().zip(done.objects()) {
            assert_eq!(answer["shots"].as_i64().unwrap_or(-1).to_string(), case[6], "{case:?}");
            if answer["outcome"] == "optimal" {
                assert!(replay(case[1], case[2], case[3], &answer["plan"]).is_empty());
                let mut plan = answer["plan"].as_array().unwrap().iter();
                assert!(plan.all(|shot| shot.get("window_index").is_some() == (case[4] != "0")));
            }
        }
    }
}

#[test]
fn impossible_is_an_answer() {
    let done = run("solve WWW - --json");
    let mut answer = done.object();
    assert!(answer["nanos"].take().is_u64() && answer["work"].take().is_u64());
    let expected = json!({"outcome": "impossible", "shots": null, "lower_bound": 0, "plan": [],
        "work": null, "nanos": null});
    assert_eq!((done.status, answer), (0, expected));
}

#[test]
fn every_method_finds_par() {
    for method in ["auto", "astar", "bfs"] {
        assert_eq!(
            run(&format!("solve rrwwrrbbrr wb --json --method {method}")).object()["shots"],
            2
        );
    }
}

#[test]
fn people_see_the_chain_after_each_shot() {
    let expected = "start             RRYYR  (hand Y)\n\
                    1. Y into slot 3  -  (pops YYY, RRR)\n\
                    optimal: 1 shot\n";
    assert_eq!(run("solve R2Y2R Y --mask 3").out, expected);
}

#[test]
fn color_keeps_the_letters_and_yields_to_no_color() {
    let mut forced = command("solve RRYYR Y");
    let colored = finish(forced.env("CLICOLOR_FORCE", "1").spawn().unwrap()).out;
    assert!(colored.contains("mY\x1b[0m"), "{colored}");
    assert_eq!(finish(forced.env("NO_COLOR", "1").spawn().unwrap()).out, run("solve RRYYR Y").out);
}

#[test]
fn best_effort_reports_the_balls_left() {
    let answer = run("solve RRYYRG Y --best-effort --json").object();
    assert_eq!((&answer["outcome"], &answer["balls_left"]), (&json!("optimal"), &json!(1)));
    assert_eq!(replay("RRYYRG", "Y", "3", &answer["plan"]).to_string(), "G");
}

#[test]
fn mask_limits_the_first_shot() {
    assert_eq!(run("solve RRYYR Y --json --mask ..1,5").object()["outcome"], "impossible");
    assert_eq!(run("solve RRYYR Y --json --mask 0,4..").object()["plan"][0]["slot"], 4);
}

#[test]
fn unsettled_answer_names_its_limit_and_exits_1() {
    for (limit, amount) in [("work", "1000"), ("time", "0.01"), ("memory", "1")] {
        let done = run(&format!("solve {HARD} --json --{limit}-limit {amount}"));
        assert_eq!((done.status, &done.object()["outcome"]), (1, &json!("unknown")));
        assert_eq!(done.object()["stopped_by"], format!("{limit}_limit"));
        let text = run(&format!("solve {HARD} --{limit}-limit {amount}")).out;
        assert!(text.contains(&format!("stopped by --{limit}-limit")), "{text}");
    }
}

#[test]
fn bad_line_is_reported_in_place_and_the_rest_are_answered() {
    for jobs in [1, 4] {
        let input = "RXR R\nRR R\n\nRR\nRR R99999999999\nR Y B\nRRYY RY\n";
        let done = feed(&format!("solve --json --file - --jobs {jobs}"), input);
        assert_eq!(done.status, 2);
        assert_eq!(done.field("line"), json!([1, null, 4, 5, 6, null]));
        assert_eq!(done.field("column"), json!([1, null, 2, 2, 3, null]));
        assert_eq!(done.field("shots"), json!([null, 1, null, null, null, 2]));
    }
    let done = feed("solve --file -", "RR R\nRR Q\n");
    assert!(done.out.contains("optimal: 1 shot"));
    assert!(done.err.contains("standard input, line 2, column 2: the hand, at character 1: 'Q'"));
}

#[test]
fn bad_usage_names_its_cause() {
    for (arguments, cause) in [
        ("solve RR", "<HAND>"),
        ("solve RXR R", "the chain, at character 2: 'X'"),
        ("solve R99999999999 R", "limit of 1024"),
        ("solve RR R* --window 2", "the queue, at character 2"),
        ("solve RR R --window 5", "must be 1 to 4"),
        ("solve RR R --discard", "--window"),
        ("solve RR R --match 6", "must be 3 to 5"),
        ("solve RR R --mask 3", "has slot 3; write slots from 0 to 2"),
        ("solve RR R --mask 2..1", "rising ranges"),
        ("solve RR R --time-limit -1", "number of seconds"),
        ("solve RR R --time-limit nan", "number of seconds"),
        ("solve RR R --jobs 0", "--jobs"),
        ("solve RR R --file -", "cannot be used with"),
        ("solve --file no-such-file", "cannot open no-such-file"),
        ("solve --file levels", "it is a folder"),
    ] {
        run(arguments).assert_refused(cause);
    }
}
