//! `check`: verdicts, grades, and names that stay text.

use serde_json::json;
use zuma::{Chain, Color, MatchLength, Shot};

use crate::run::{feed, run};

#[test]
fn sample_pack_passes_and_shows_every_grade() {
    let done = run("check levels/sample.csv --json");
    assert_eq!(
        (done.status, done.err.as_str()),
        (0, "11 levels: 11 ok, 0 failed; 11 pars compared\n")
    );
    assert_eq!(done.field("par"), done.field("shots"));
    for grade in ["pop", "beside", "any"] {
        assert!(done.objects().iter().any(|level| level["grade"] == grade));
    }
    for jobs in [1, 5] {
        assert_eq!(run(&format!("check levels/sample.csv --json --jobs {jobs}")).out, done.out);
    }
}

#[test]
fn impossible_level_and_wrong_par_fail() {
    let pack = "name,board,hand,par\nodd,RRWWRRBBRR,WB,2\nlost,RR,Y,\nhigh,RR,RR,2\nopen,RR,R,\n";
    let done = feed("check - --json", pack);
    assert_eq!((done.status, done.field("ok")), (1, json!([true, false, false, true])));
    let first = json!({"name": "odd", "line": 2, "chain": "RRWWRRBBRR", "hand": "WB",
        "plan": run("solve RRWWRRBBRR WB --json").object()["plan"], "outcome": "optimal", "shots": 2, "lower_bound": 2,
        "par": 2, "ok": true, "grade": "any", "first_shots": 22, "keeping_par": 2,
        "keeping_win": 2, "solutions": 2, "difficulty": 6.89, "note": null});
    assert_eq!(done.objects()[0], first);
    let table = "\
line  name  par  solutions  difficulty  grade       keep par      keep win  result
   2  odd     2          2        6.89  any        2/22   9%     2/22   9%  ok
   3  lost    -          0           -  -           0/3   0%      0/3   0%  FAIL: impossible
   4  high    1          1        0.00  pop         3/3 100%      3/3 100%  FAIL: par is 1, but the pack says 2
   5  open    1          1        0.00  pop         3/3 100%      3/3 100%  ok
";
    assert_eq!(feed("check -", pack).out, table);
}

#[test]
fn plan_clears_the_chain_that_comes_with_it() {
    let pack = "chain,hand,match,window,discard\nRRYYR/GBBGG,YB\nr3y2,y2r,4\nRR,BR,,1,yes\n";
    let done = feed("check - --json", pack);
    assert_eq!(done.field("shots"), json!([2, 3, 2]));
    for level in done.objects() {
        let mut chain: Chain = level["chain"].as_str().unwrap().parse().unwrap();
        let length = MatchLength::new(level["match"].as_u64().unwrap_or(3) as usize).unwrap();
        let plan = level["plan"].as_array().unwrap();
        assert_eq!(level["shots"], plan.len());
        for shot in plan {
            assert_eq!(shot.get("window_index").is_some(), level.get("window").is_some());
            let color = shot["color"].as_str().unwrap().parse::<Chain>().unwrap()[0];
            if let Some(slot) = shot["slot"].as_u64() {
                chain.shoot(Shot::new(slot as usize, color), length).unwrap();
            }
        }
        assert!(chain.iter().all(|&ball| ball == Color::BREAK), "{level}");
    }
}

#[test]
fn summary_counts_only_the_pars_that_were_compared() {
    let done = feed("check -", "chain,hand,par\nRR,R,1\nR,RR,9\nRRYY,RY,\nRR,Y,1\n");
    assert_eq!(done.err, "4 levels: 2 ok, 2 failed; 2 pars compared\n");
}

#[test]
fn rule_flags_apply() {
    for (flags, shots) in [("", 1), ("--match 4", 2), ("--window 1 --discard", 2)] {
        assert_eq!(feed(&format!("check - --json {flags}"), "RR YRR").object()["shots"], shots);
    }
}

#[test]
fn unsettled_level_fails_but_an_ungraded_one_passes() {
    let solved = run("solve RRYGGYYRRYYGGYRR GGBBB --json").object()["work"].as_u64().unwrap();
    let check =
        |work| feed(&format!("check - --json --work-limit {work}"), "RRYGGYYRRYYGGYRR GGBBB");
    let (unsettled, ungraded) = (check(1), check(solved + 1));
    assert_eq!((unsettled.status, ungraded.status), (1, 0));
    for level in [unsettled.object(), ungraded.object()] {
        assert!(level["grade"].is_null() && level["stopped_by"] == "work_limit");
    }
}

#[test]
fn level_that_a_limit_leaves_unmeasured_passes_with_a_note() {
    let done = feed("check - --json --work-limit 1000000", "RRYYBBGGRYBG R*Y*B*G*");
    let level = done.object();
    assert!(done.status == 0 && level["grade"].is_string() && level["difficulty"].is_null());
    assert!(
        level["stopped_by"].is_null() && level["note"] == "unmeasured, stopped by --work-limit"
    );
}

#[test]
fn bad_row_exits_2_and_the_rest_are_checked() {
    let done = feed("check -", "chain,hand\nRR,X\nRR,Y\nRR,R\n");
    assert_eq!((done.status, done.out.lines().count()), (2, 3));
    assert!(done.err.contains("line 2, column 2: the hand, at character 1: 'X'"));
    assert!(done.err.ends_with("2 levels: 1 ok, 1 failed; 0 pars compared; 1 bad row\n"));
}

#[test]
fn pack_without_levels_does_not_pass() {
    for pack in ["", "# nothing\n", "name,chain,hand\n"] {
        feed("check -", pack).assert_refused("holds no levels");
    }
}

#[test]
fn text_from_a_pack_never_reaches_the_terminal_as_an_escape() {
    let name = "a\x1b[31m\u{9b}2J\x07\x7f\u{202e}z";
    let pack = format!("name,chain,hand,par\n{name},RR,R,1\nb,{name},R,1\nc,RR,R,{name}\n");
    for arguments in ["check -", "check - --json", "check - --csv", "solve --file -"] {
        let done = feed(arguments, &pack);
        let printed = done.out + &done.err;
        assert!(
            printed.chars().all(|it| matches!(it, ' '..='~' | '\n' | '\u{feff}')),
            "{printed:?}"
        );
    }
    assert_eq!(feed("check - --json", &pack).objects()[0]["name"], name);
}

#[test]
fn csv_holds_no_formula() {
    let pack = "name,chain,hand\n=1+1,RR,R\n@A1,R3,R\n\"-2,\"\"x\",R4,R\n \t+3,R5,R\nok,RR,=4\n";
    let rest = |slots| format!(",true,optimal,1,,pop,{slots},{slots},{slots},\"\",1,0.00,\"\"");
    let expected = [
        format!("\"'=1+1\",2{}", rest(3)),
        format!("\"'@A1\",3{}", rest(4)),
        format!("\"'-2,\"\"x\",4{}", rest(5)),
        format!("\"'+3\",5{}", rest(6)),
        ",6,false,,,,,,,,\"bad row: line 6, column 3: the hand, at character 1: '=' is not one of the color letters RYBGWPOC\",,,\"\"".into(),
    ];
    assert_eq!(feed("check - --csv", pack).out.lines().skip(1).collect::<Vec<_>>(), expected);
}
