//! `moves`: one entry for each slot and color, and the grid.

use serde_json::{Value, json};

use crate::run::run;

fn fields(list: &Value, names: &[&str]) -> Value {
    let pick = |entry: &Value| names.iter().map(|&name| entry[name].clone()).collect::<Value>();
    list.as_array().unwrap().iter().map(pick).collect()
}

#[test]
fn every_slot_and_color_has_its_value() {
    let answer = run("moves RY RRYY --json").object();
    let expected =
        json!([[0, "R", 4], [1, "R", 4], [2, "R", 4], [0, "Y", 4], [1, "Y", 4], [2, "Y", 4]]);
    assert_eq!(fields(&answer["moves"], &["slot", "color", "shots"]), expected);
    assert!(answer.get("discards").is_none() && answer["nanos"].is_u64());
}

#[test]
fn best_effort_gives_the_runs_left_and_marks_the_fewest() {
    let answer = run("moves RYB R --best-effort --json").object();
    assert_eq!(fields(&answer["moves"], &["runs_left"]), json!([[3], [3], [4], [4]]));
    assert!(run("moves RYB R --json").object()["moves"][0].get("runs_left").is_none());
    assert!(run("moves RYB R --best-effort").out.contains("4/1/3* 4/1/3* 4/1/4  4/1/4"));
}

#[test]
fn discards_are_listed_apart() {
    let answer = run("moves RR YRB --window 2 --discard --json").object();
    assert_eq!(answer["moves"].as_array().unwrap().len(), 6);
    let discards = fields(&answer["discards"], &["slot", "color", "window_index", "shots"]);
    assert_eq!(discards, json!([[null, "R", 1, null], [null, "Y", 0, 2]]));
}

#[test]
fn list_is_whole_under_any_limit() {
    let names = ["slot", "color", "window_index"];
    for puzzle in ["RRYYR YRB", "RRYYR YRB --window 2 --discard --mask 1..3"] {
        let whole = run(&format!("moves {puzzle} --json")).object();
        for limit in ["--work-limit 0", "--work-limit 1", "--memory-limit 0", "--time-limit 0"] {
            let done = run(&format!("moves {puzzle} --json {limit}"));
            assert_eq!(
                (done.status, &done.object()["moves"][0]["outcome"]),
                (1, &json!("unknown"))
            );
            for list in ["moves", "discards"].into_iter().filter(|list| whole.get(list).is_some()) {
                assert_eq!(fields(&done.object()[list], &names), fields(&whole[list], &names));
            }
        }
    }
}

#[test]
fn grid_puts_each_slot_under_its_gap() {
    let expected = "\
chain   R   R   W   W   R   R   B   B   R   R
slot   0   1   2   3   4   5   6   7   8   9  10
B      .   2*  .   .   .   .   .   .   .   .   .
W      .   .   .   .   .   .   .   .   .   2*  .
";
    let drawn = run("moves RRWWRRBBRR WB").out;
    assert!(drawn.starts_with(expected), "{drawn}");
}

#[test]
fn long_grid_wraps_and_keeps_every_slot() {
    let drawn = run("moves R60Y60 RY").out;
    let slots = drawn.lines().filter_map(|line| line.strip_prefix("slot"));
    assert!(slots.flat_map(str::split_whitespace).eq((0..=120).map(|slot| slot.to_string())));
    assert!(drawn.lines().all(|line| line.len() <= 100));
}
