//! Chains with breaks, in every command and every kind of pack.

use serde_json::json;

use crate::run::{feed, run};

#[test]
fn plan_counts_a_break_as_one_index_and_leaves_it_standing() {
    let expected = "\
start             RR/YY  (hand RY)
1. Y into slot 3  RR/  (pops YYY)
2. R into slot 0  /  (pops RRR)
optimal: 2 shots
";
    assert_eq!(run("solve RR/YY RY --mask 3").out, expected);
    assert_eq!(run("solve RR/YY RY --mask 3 --json").object()["plan"][0]["slot"], 3);
    assert_eq!(run("solve R/R R --json").object()["outcome"], "impossible");
}

#[test]
fn tracks_may_be_empty() {
    for (chain, shots) in [("/RR", 1), ("RR/", 1), ("RR//RR", 2), ("/", 0), ("///", 0)] {
        for command in ["solve", "moves"] {
            let done = run(&format!("{command} {chain} RR --json"));
            assert_eq!((done.status, &done.object()["shots"]), (0, &json!(shots)), "{chain}");
            let drawn = run(&format!("{command} {chain} RR")).out;
            assert!(drawn.contains(&format!("optimal: {shots} shot")), "{drawn}");
        }
    }
    assert_eq!(run("solve // -").out, "start  //  (hand -)\noptimal: 0 shots\n");
}

#[test]
fn grid_has_a_slot_on_each_side_of_a_break() {
    let expected = "\
chain  /  R  R  /
slot  0  1  2  3  4
R     .  1* 1* 1* .
";
    let drawn = run("moves /RR/ R").out;
    assert!(drawn.starts_with(expected), "{drawn}");
}

#[test]
fn mask_tells_the_two_sides_of_a_break_apart() {
    let outcome = |slot| run(&format!("solve RR/ R --json --mask {slot}")).field("outcome");
    assert_eq!((outcome(2), outcome(3)), (json!(["optimal"]), json!(["impossible"])));
    run("solve RR/ R --mask 4").assert_refused("0 to 3");
}

#[test]
fn balls_left_are_no_breaks() {
    assert_eq!(run("solve /RR/Y/ R --best-effort --json").object()["balls_left"], 1);
    assert!(run("solve /RR/Y/ R --best-effort").out.ends_with("1 shot, leaving 1 ball\n"));
    let moves = run("moves RR/Y R --best-effort --mask 2,3 --json").object()["moves"].take();
    assert_eq!((&moves[0]["balls_left"], &moves[1]["balls_left"]), (&json!(1), &json!(4)));
}

#[test]
fn break_among_the_balls_to_shoot_is_refused() {
    run("solve RR R/Y").assert_refused("the hand, at character 2: a hand cannot hold a break");
    run("moves RR /R --window 2").assert_refused("character 1: a queue cannot hold a break");
    run("solve R/2 R").assert_refused("character 3: a count must follow a color letter");
    let done = feed("solve --json --file -", "RR R/\nRR/ R\n");
    assert_eq!((done.field("column"), done.field("shots")), (json!([2, null]), json!([null, 1])));
}

#[test]
fn bare_lines_and_tables_hold_tracks() {
    for pack in [
        "// -\n/RR R\nR2/Y2/ RY\n",
        "//,-\n/RR;R\n\"R2/Y2/\"\tRY # two\n",
        "Title\nname,chain,hand,par\na,//,-,0\nb,/RR,R,1\nc,R2/Y2/,RY,2\n",
        "chain hand note\n// - a\n/RR R b\nR2/Y2/ RY c\n",
    ] {
        for command in ["check - --json", "solve --json --file -", "moves --json --file -"] {
            let done = feed(command, pack);
            assert_eq!((done.status, done.field("shots")), (0, json!([0, 1, 2])), "{pack}");
        }
    }
}

#[test]
fn check_counts_the_first_shots_of_every_track() {
    let table = feed("check -", "RR/YY RY\n").out;
    assert!(
        table.contains("2          2        0.11  pop        6/12  50%     6/12  50%  ok"),
        "{table}"
    );
}

#[test]
fn title_with_a_slash_is_no_level() {
    for title in ["c/o Bob", "B/W,classic", "In B/W", "// RGB"] {
        let done = feed("check - --json", format!("{title}\nname,chain,hand\na,RR,R\n"));
        assert_eq!((done.status, done.field("name")), (0, json!(["a"])), "{title}");
    }
}
