//! Cascade modes and special balls, in every command.

use serde_json::{Value, json};
use zuma::{Allowance, Cascade, Color, Puzzle, Queue, Radius, Recipe, Solver};

use crate::run::{READERS, feed, run};

#[test]
fn shot_of_a_special_ball_has_its_sign_for_a_color() {
    let plan = |arguments: &str| run(&format!("solve --json {arguments}")).object()["plan"].clone();
    assert_eq!(plan("RY ?")[0]["color"], "?");
    assert_eq!(plan("RYB ! --radius 1"), json!([{"slot": 1, "color": "!"}]));
    let expected = json!([{"slot": 0, "color": "~", "window_index": 1}]);
    assert_eq!(plan("R/R Y~ --window 2 --mask 0"), expected);
}

#[test]
fn sign_in_the_wrong_place_is_refused_with_its_character() {
    run("solve RR~ R").assert_refused("the chain, at character 3: a chain cannot hold a sweep");
    run("solve R2! R").assert_refused("the chain, at character 3: in a chain, '!' must follow");
    run("solve RR R --cascade on").assert_refused("joined, off, front, back, either");
    run("solve RR R --radius 9").assert_refused("0 to 8");
    run("advise RR R --odds ?60!41").assert_refused("add up to 101");
    run("advise RR R --odds R?*").assert_refused("* is no weight");
}

#[test]
fn grid_puts_a_gap_between_balls_and_a_hit_under_its_ball() {
    let expected = "\
chain  R! ?  B
slot  0  1  2  3
R     1* 1* 2  2
~      2     2

fewest shots, this shot included (* best, ! and ~ hit the ball above)
";
    let drawn = run("moves R!?B R~ --radius 0").out;
    assert!(drawn.starts_with(expected), "{drawn}");
}

#[test]
fn plan_shows_the_very_balls_that_leave() {
    let drawn = run("solve R?Y!GB R --radius 2 --mask 0").out;
    assert!(drawn.contains("1. R into slot 0  -  (pops RR?Y!; blasts GB)"), "{drawn}");
}

#[test]
fn advice_hits_a_ball_and_takes_the_odds_of_special_balls() {
    let drawn = run("advise RYB G! --radius 1").out;
    assert!(drawn.contains("hint: ! (ball 2) at index 1;") && drawn.contains("hit the ball above"));
    let scores = |odds| run(&format!("advise RRYBBYGRYYBGGRBYYRB RB --json {odds}")).field("moves");
    assert_ne!(scores("--odds !60~30"), scores(""));
    assert_ne!(scores("--odds RYBG!9"), scores("--odds RYBG"));
}

#[test]
fn json_and_drawing_carry_the_rules_of_a_row() {
    let pack = "chain,hand,cascade,radius\nRRYYR,YR,OFF,2.0\nRRYYR,YR,joined,3\n";
    for command in READERS {
        let done = feed(&format!("{command} - --json"), pack);
        assert_eq!(
            (done.field("cascade"), done.field("radius")),
            (json!(["off", null]), json!([2, null]))
        );
    }
    assert_eq!(feed("check - --json --strict", pack).field("shots"), json!([2, 1]));
    assert!(feed("show -", pack).out.contains("hand RY, cascade off, radius 2\npar 2"));
}

#[test]
fn mirror_is_a_repeat_only_if_the_rules_are_the_same_from_both_ends() {
    for (cascade, is_repeat) in [("off", true), ("front", false)] {
        let done = feed(&format!("check - --cascade {cascade}"), "RRY!B? R?!\n?BY!RR R?!\n");
        assert_eq!(done.err.contains("repeats that of line 1"), is_repeat, "{}", done.err);
    }
}

#[test]
fn prose_with_signs_is_no_level_and_a_lost_level_with_signs_is_reported() {
    let done = feed("check - --json --strict", "Go! Go!\n# ?,?\nname,chain,hand\nWhy?,R?,R\n");
    assert_eq!((done.status, done.field("name")), (0, json!(["Why?"])), "{}", done.err);
    assert_eq!(feed("solve --json --file -", "?? ?\nR! !\n").field("shots"), json!([1, 1]));
    for pack in ["A,R!R,?\nname,chain,hand\nB,RR,R\n", "# R!R ~\nRR R\n"] {
        assert!(feed("check -", pack).err.contains("standard input, line 1: "), "{pack}");
    }
}

fn puzzle_of(level: &Value) -> Puzzle {
    let text = |name: &str| level[name].as_str().unwrap_or("joined");
    let mut puzzle = Puzzle::parse(text("chain"), text("hand")).unwrap();
    if level["window"] == 2 {
        puzzle.supply = Queue::parse(text("hand"), 2, false).unwrap().into();
    }
    puzzle.cascade = text("cascade").parse().unwrap();
    puzzle.radius = Radius::new(level["radius"].as_u64().unwrap_or(3) as usize).unwrap();
    puzzle
}

#[test]
fn generated_levels_are_the_librarys_and_their_pack_passes_a_strict_check() {
    for (flags, cascade, radius, special, window) in [
        ("--cascade off", Cascade::Off, 3, None, 0),
        ("--cascade back --window 2", Cascade::Back, 3, None, 2),
        ("--radius 1", Cascade::Joined, 1, None, 0),
        ("--special wild", Cascade::Joined, 3, Some(Color::WILD), 0),
        ("--special blast --radius 1 --window 2", Cascade::Joined, 1, Some(Color::BLAST), 2),
        ("--special sweep --cascade either", Cascade::Either, 3, Some(Color::SWEEP), 0),
    ] {
        let mut recipe = Recipe::default();
        (recipe.count, recipe.length, recipe.colors, recipe.window) = (4, 10, 3, window);
        (recipe.cascade, recipe.radius, recipe.special) =
            (cascade, Radius::new(radius).unwrap(), special);
        let mut solver = Solver::new().unwrap();
        solver.start_generating(&recipe).unwrap();
        solver.step(Allowance::default()).unwrap();
        let expected: Vec<Puzzle> = solver.levels().map(|level| level.puzzle().unwrap()).collect();

        let command = format!("generate --count 4 --length 10 --colors 3 {flags}");
        let made = run(&format!("{command} --json")).objects();
        assert_eq!(made.iter().map(puzzle_of).collect::<Vec<_>>(), expected, "{flags}");
        let pack = run(&command).out;
        assert_eq!(run(pack.lines().next().unwrap().strip_prefix("# zuma-cli").unwrap()).out, pack);
        let checked = feed("check - --strict --json", &pack);
        assert_eq!((checked.status, checked.field("ok")), (0, json!(vec![true; 4])), "{pack}");
        if let Some(ball) = special {
            let is_shot = |level: &Value| level["plan"].to_string().contains(ball.letter());
            assert!(checked.objects().iter().all(is_shot), "{}", checked.out);
        }
    }
}
