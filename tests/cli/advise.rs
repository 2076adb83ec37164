//! `advise`: its flags, JSON, drawing and columns. Only plainly right advice is assumed.

use serde_json::{Value, json};
use zuma::{Allowance, Feed, Puzzle, Queue, Solver, Task};

use crate::run::{command, feed, finish, run};

fn advice(arguments: &str) -> Value {
    let done = run(&format!("advise --json {arguments}"));
    assert_eq!(done.status, 0, "{}", done.err);
    let mut answer = done.object();
    answer["nanos"].take();
    answer
}

fn column(answer: &Value, name: &str) -> Value {
    answer["moves"].as_array().unwrap().iter().map(|entry| entry[name].clone()).collect()
}

#[test]
fn hint_takes_the_pop_that_clears_and_scores_nothing() {
    let answer = advice("RRYYR BY --mask 0,3");
    assert_eq!(answer["hint"], json!({"slot": 3, "color": "Y", "window_index": 1}));
    assert_eq!(
        answer["moves"][1],
        json!({"slot": 3, "color": "Y", "window_index": 1, "score": 0.0})
    );
    assert!(answer["moves"][0]["score"].as_f64().unwrap() > 0.0);
}

#[test]
fn nothing_reads_as_a_proof() {
    let answer = advice("RRYYR BY");
    assert!(answer.as_object().unwrap().keys().eq(["hint", "moves", "nanos", "work"]));
    let entry = answer["moves"][0].as_object().unwrap();
    assert!(entry.keys().eq(["color", "score", "slot", "window_index"]));
    for arguments in ["RRYYR BY", "RYBG RY --discard", "/ R", "RR -", "RR R --work-limit 0"] {
        let drawn = run(&format!("advise {arguments}")).out;
        assert!(drawn.contains("hint"), "{drawn}");
        for word in ["optimal", "best", "fewest", "impossible", "solved", "proven"] {
            assert!(!drawn.contains(word), "{drawn}");
        }
    }
}

#[test]
fn moves_are_every_shot_of_a_window_of_two() {
    let answer = advice("R/ YRB --discard");
    assert_eq!(column(&answer, "slot"), json!([0, 1, 2, null, 0, 1, 2, null]));
    assert_eq!(column(&answer, "window_index"), json!([1, 1, 1, 1, 0, 0, 0, 0]));
    assert_eq!(column(&advice("R YRB --window 1"), "color"), json!(["Y", "Y"]));
    assert_eq!(column(&advice("R YRB --window 3 --mask 1"), "color"), json!(["R", "Y", "B"]));
    run("solve R R --discard").assert_refused("--window");
}

#[test]
fn flags_reach_the_library() {
    const CHAIN: &str = "RRYBBGYYRGGB/YRRBGGYB";
    let mut puzzle = Puzzle::new(CHAIN.parse().unwrap(), Queue::parse("GRB", 2, true).unwrap());
    (puzzle.room, puzzle.odds) = (vec![zuma::Hand::UNLIMITED, 2], [5, 1, 0, 1, 0, 0, 0, 0]);
    puzzle.match_length = zuma::MatchLength::new(4).unwrap();
    let feeds = [Feed::new(Some(1.5), None, 6.0), Feed::new(Some(0.5), Some(40), 6.0)];
    puzzle.feed = feeds.map(Result::unwrap).into();
    let mut solver = Solver::new().unwrap();
    solver.effort = 200_000;
    solver.start(Task::Advise, &puzzle).unwrap();
    let report = solver.step(Allowance::default()).unwrap();

    let flags = "--discard --match 4 --room none,2 --odds R5YG --effort 200000";
    let feed = "--feed 1.5,0.5 --coming unknown,40 --recoil 6";
    let answer = advice(&format!("{CHAIN} GRB {flags} {feed}"));
    assert_eq!(answer["work"], report.work);
    let rounded = |score: f32| (f64::from(score) * 1000.0).round() / 1000.0;
    let scores: Value = solver.scores().iter().map(|it| rounded(it.score)).collect();
    assert_eq!(column(&answer, "score"), scores);
}

#[test]
fn goal_and_method_have_no_effect() {
    assert_eq!(advice("RYBG RY --best-effort --method bfs"), advice("RYBG RY"));
}

#[test]
fn no_hint_fails_only_at_a_limit() {
    for (arguments, status, words) in [
        ("- RY", 0, "no hint: the chain is cleared"),
        ("// RY", 0, "no hint: the chain is cleared"),
        ("RR -", 0, "no hint: there is no ball to shoot"),
        ("RR R --work-limit 0", 1, "no hint yet (stopped by --work-limit)"),
        ("RR R --work-limit 0 --effort 5000000000", 1, "no hint yet (stopped by --work-limit)"),
        ("RR R --memory-limit 0", 1, "no hint yet (stopped by --memory-limit)"),
    ] {
        let done = run(&format!("advise {arguments} --json"));
        let answer = done.object();
        assert_eq!(
            (done.status, &answer["hint"], &answer["moves"]),
            (status, &json!(null), &json!([]))
        );
        assert_eq!(answer.get("stopped_by").is_some(), status == 1);
        assert!(run(&format!("advise {arguments}")).out.ends_with(&format!("{words}\n")));
    }
}

#[test]
fn hint_that_a_limit_cut_short_is_an_answer() {
    let position = "RRYBBGYYRGGBYRRBGGYB GR";
    let work = advice(position)["work"].as_u64().unwrap();
    let answer = advice(&format!("{position} --work-limit {}", work - 1));
    assert_eq!((answer["hint"].is_object(), &answer["stopped_by"]), (true, &json!("work_limit")));
}

#[test]
fn bad_flags_are_named() {
    for (arguments, cause) in [
        ("RR R --odds R*Y", "* is no weight"),
        ("RR R --odds -", "no color could come"),
        ("RR R --odds=", "no color could come"),
        ("RR R --odds R0", "no color could come"),
        ("RR R --odds RX", "at character 2: 'X'"),
        ("RR R --room 3,4", "--room: the room '3 4' must have one entry for each track, so 1"),
        ("RR/Y R --room 3", "one entry for each track, so 2"),
        ("RR R --room -1", "write whole numbers"),
        ("RR R --feed NaN", "numbers from 0 to 1024 or unknown"),
        ("RR R --feed 4,4", "so 1, or one for all"),
        ("RR R --recoil 2000", "numbers from 0 to 1024"),
        ("RR R --coming 1.5", "write whole numbers"),
        ("RR/Y R --coming 3", "--coming: the coming '3' must have one entry"),
        ("RR R --effort 0", "from 1 up"),
        ("RR R/Y", "a queue cannot hold a break"),
        ("RR", "<BALLS>"),
    ] {
        run(&format!("advise {arguments}")).assert_refused(cause);
    }
}

#[test]
fn drawing_marks_the_hint_under_its_gap() {
    let expected = "\
chain    R    R    /
slot    0    1    2    3
R          0.0*

estimated cost beyond the hint, in shots (* hint, blank: outside the mask)
queue R, window 2, room 4 none
hint: R (ball 1) into slot 1; this is advice, not a proof
";
    assert_eq!(run("advise RR/ R --mask 1 --room 4,none").out, expected);
    let drawn = run("advise RRYYR BY --discard").out;
    assert_eq!((drawn.matches("0.0*").count(), drawn.matches("\ndiscard ").count()), (1, 2));
}

#[test]
fn color_tells_a_poor_shot_from_the_hint() {
    let mut command = command("advise RRYYR Y --mask 0,3");
    let drawn = finish(command.env("CLICOLOR_FORCE", "1").spawn().unwrap()).out;
    let row = drawn.lines().nth(2).unwrap();
    let shades: Vec<&str> =
        row.split("[48;5;").skip(1).flat_map(|it| it.split('m').next()).collect();
    assert!(matches!(shades[..], [_ball, poor, hint] if poor != hint), "{row:?}");
}

#[test]
fn cells_apply_to_their_row_as_flags_would() {
    let flags = ["--room 2,9 --mask 1,4..", "", "--room none,0", "--mask 2"];
    for table in [
        "chain\thand\troom\tmask\n$\tRY\t2,9\t1,4..\n$\tRY\t\t\n$\tRY\tnone,0\n$\tRY\t-\t2\n",
        "Room,chain,hand,MASK\n\"2, 9\",$,RY,\"1, 4..\"\n,$,RY,\n\"none,0\",$,RY,-\n,$,RY,2 # a note\n",
    ] {
        let table = table.replace('$', "RYY/RB");
        let answers = feed("advise --json --file -", &table).objects();
        assert_eq!(answers.len(), flags.len());
        for (answer, flags) in answers.into_iter().zip(flags) {
            let expected = advice(&format!("RYY/RB RY {flags}"));
            for field in ["hint", "moves", "work"] {
                assert_eq!(answer[field], expected[field], "{flags}");
            }
        }
        let drawn = feed("advise --file -", &table).out;
        let rooms = drawn.lines().filter_map(|line| line.strip_prefix("queue RY, window 2"));
        assert!(rooms.eq([", room 2 9", "", ", room none 0", ""]), "{drawn}");
    }
}

#[test]
fn column_of_balls_to_come_joins_the_flags_of_the_feed() {
    const START: &str = "RYYBBRGG/RBGGBY RG --room 6,6 --feed 2.5 --recoil 4";
    let table = "chain\thand\tcoming\n$\t0,30\n$\t30,0\n$\t\n".replace('$', "RYYBBRGG/RBGGBY\tRG");
    let command = "advise --file - --room 6,6 --feed 2.5 --recoil 4";
    let moves = feed(&format!("{command} --json"), &table).field("moves");
    let flags = ["--coming 0,30", "--coming 30,0", ""];
    assert_eq!(moves, json!(flags.map(|it| advice(&format!("{START} {it}"))["moves"].take())));
    assert!(moves[0] != moves[1] && moves[1] != moves[2]);
    assert!(
        feed(command, &table).out.contains("room 6 6, feed 2.5 2.5, coming 0 30, recoil 4 4\n")
    );
}

#[test]
fn flag_fills_an_empty_cell_and_may_repeat_a_full_one() {
    let table = "chain;hand;room;mask\nRR;R;;\nRR;R;5;2 1\n";
    let done = feed("advise --json --file - --room 5 --mask 1..", table);
    let slots: Value = done.objects().iter().map(|answer| column(answer, "slot")).collect();
    assert_eq!((done.status, slots), (0, json!([[1, 2], [1, 2]])));
    assert_eq!(feed("advise --file - --room 5", table).out.matches(", room 5\n").count(), 2);
}

#[test]
fn cell_at_odds_with_a_flag_gives_its_line_column_and_cause() {
    for (flags, row, column, cause) in [
        ("--room 5", "RR;R;4;", 3, "the room '4' disagrees with --room 5"),
        ("--room 5", "R/R;R;5 5;", 3, "the room '5 5' disagrees with --room 5"),
        ("--room 5", "R/R;R;;", 1, "--room: the room '5' must have one entry for each track"),
        ("--mask 0,1..", "RR;R;;0", 4, "the mask '0' disagrees with --mask 0,1.."),
    ] {
        let table = format!("chain;hand;room;mask\n{row}\nRR;R;;\n");
        let done = feed(&format!("advise --json --file - {flags}"), table);
        let [bad, good] = &done.objects()[..] else { panic!("{}{}", done.out, done.err) };
        assert_eq!((done.status, &bad["line"], &bad["column"]), (2, &json!(2), &json!(column)));
        assert!(bad["error"].as_str().unwrap().contains(cause), "{bad}");
        assert_eq!(good["hint"]["color"], "R");
    }
}

#[test]
fn bad_room_is_an_error() {
    for (row, cause) in [
        ("RR;R;many", "line 2, column 3: the room 'many' cannot be read; write whole numbers"),
        ("RR;R;-1", "write whole numbers or none"),
        ("RR/Y;R;4", "must have one entry for each track, so 2"),
    ] {
        feed("advise --file -", format!("chain;hand;room\n{row}\n")).assert_refused(cause);
    }
}

#[test]
fn other_commands_say_once_that_they_ignore_the_room() {
    for command in ["solve --file -", "moves --file -", "check -"] {
        let done = feed(&format!("{command} --json"), "chain,hand,room\nRRYY,RY,0\nRR,R,Temple\n");
        assert_eq!((done.status, done.field("shots")), (0, json!([2, 1])));
        assert_eq!(done.err.matches("only advise applies it").count(), 1);
    }
}
