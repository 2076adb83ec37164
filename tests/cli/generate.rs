//! `generate`: the library's levels, whatever the number of threads.

use serde_json::{Value, json};
use zuma::{Allowance, Chain, Grade, Hand, MatchLength, Recipe, Solver};

use crate::run::{Run, feed, run};

type Levels = Vec<(Chain, Hand, usize)>;

/// The levels of one run of the library, and the error that ended it.
fn of_library(edit: impl FnOnce(&mut Recipe)) -> (Levels, Option<zuma::Error>) {
    let mut recipe = Recipe::default();
    edit(&mut recipe);
    let mut solver = Solver::new().unwrap();
    solver.start_generating(&recipe).unwrap();
    let error = solver.step(Allowance::default()).err();
    let levels = solver.levels().map(|it| (Chain::new(it.chain).unwrap(), it.hand, it.par));
    (levels.collect(), error)
}

fn of_tool(done: &Run) -> Levels {
    let level = |it: &Value| {
        let text = |name: &str| it[name].as_str().unwrap();
        let par = it["par"].as_u64().unwrap() as usize;
        (text("chain").parse().unwrap(), text("hand").parse().unwrap(), par)
    };
    done.objects().iter().map(level).collect()
}

#[test]
fn every_flag_reaches_the_recipe() {
    let (levels, _) = of_library(|recipe| {
        (recipe.seed, recipe.offset, recipe.count, recipe.length) = (7, 5, 12, 20);
        (recipe.colors, recipe.min_par, recipe.max_par, recipe.slack) = (3, 4, 6, 2);
        (recipe.match_length, recipe.longest_run) = (MatchLength::new(4).unwrap(), 5);
        recipe.grade = Some(Grade::Beside);
    });
    assert_eq!(levels.len(), 12);
    let arguments = "generate --seed 7 --offset 5 --count 12 --length 20 --colors 3 --par 4..6 \
                     --slack 2 --match 4 --longest-run 5 --grade beside --generator-version 1";
    for jobs in [1, 2, 7] {
        assert_eq!(of_tool(&run(&format!("{arguments} --json --jobs {jobs}"))), levels);
    }
    let pack = run(arguments).out;
    let noted_command = pack.lines().next().unwrap().strip_prefix("# zuma-cli").unwrap();
    assert_eq!(run(noted_command).out, pack);
}

#[test]
fn repeats_are_passed_over_and_given_up_on_as_in_the_library() {
    for count in [12, 500] {
        let (levels, error) = of_library(|it| (it.length, it.colors, it.count) = (6, 2, count));
        assert_eq!(error.is_some(), count == 500);
        for jobs in [1, 3] {
            let done = run(&format!(
                "generate --length 6 --colors 2 --count {count} --json --jobs {jobs}"
            ));
            assert_eq!(of_tool(&done), levels);
            assert_eq!(done.status, if error.is_some() { 2 } else { 0 });
            assert!(
                error.is_none_or(|error| done.err.contains(&error.to_string())),
                "{}",
                done.err
            );
        }
    }
}

#[test]
fn pack_passes_check() {
    let pack = run("generate --seed 7 --count 10 --length 40 --colors 4 --par 6..9 --slack 1").out;
    let checked = feed("check - --json", &pack);
    assert_eq!((checked.status, checked.field("ok")), (0, json!(vec![true; 10])));
    for row in pack.lines().skip(2) {
        let cells: Vec<&str> = row.split(',').collect();
        let par: usize = cells[3].parse().unwrap();
        assert!((6..=9).contains(&par) && cells[1].len() == 40 && cells[2].len() == par + 1);
    }
}

#[test]
fn pack_holds_its_rules_unless_they_are_the_defaults() {
    for (flags, header) in
        [("--match 3", "name,chain,hand,par"), ("--match 4", "name,chain,hand,par,match")]
    {
        let pack = run(&format!("generate --count 3 --length 12 {flags}")).out;
        assert_eq!(pack.lines().nth(1), Some(header));
        let checked = feed("check - --strict", &pack);
        let summary = "3 levels: 3 ok, 0 failed; 3 pars compared\n";
        assert_eq!((checked.status, checked.err.as_str()), (0, summary));
    }
    assert_eq!(run("generate --length 12 --match 4 --json").object()["match"], 4);
}

#[test]
fn limit_applies_to_each_level_and_never_skips_one() {
    let mut solver = Solver::new().unwrap();
    let work = |offset| {
        let mut recipe = Recipe::default();
        recipe.offset = offset;
        solver.start_generating(&recipe).unwrap();
        solver.step(Allowance::default()).unwrap().work
    };
    let costs: Vec<u64> = (0..30).map(work).collect();
    let most = *costs.iter().max().unwrap();
    let whole = run("generate --count 30 --json").out;
    assert_eq!(run(&format!("generate --count 30 --json --work-limit {}", 2 * most)).out, whole);

    let done = run(&format!("generate --count 30 --json --jobs 3 --work-limit {}", most * 3 / 4));
    let made = done.out.lines().count();
    assert!(done.status == 1 && made < 30 && whole.starts_with(&done.out));
    let message = format!("made {made} of 30 levels: the level at offset {made} was stopped by");
    assert!(done.err.contains(&message), "{}", done.err);
}

#[test]
fn settings_that_cannot_be_met_are_refused() {
    for (flags, cause) in [
        ("--length 10 --par 50..60", "so high a par"),
        ("--par 9..6", "ends before it starts"),
        ("--par 6-9", "such as 6..9"),
        ("--colors 9", "must be 2 to 8"),
        ("--count 0", "must be 1 to 10000"),
        ("--generator-version 3", "generator version"),
        ("--generator-version 1 --unique", "--unique needs --generator-version 2"),
        ("--generator-version 1 --length 8..9", "--length needs --generator-version 2"),
        ("--length 8..", "both ends"),
        ("--discard", "--window"),
        ("--difficulty 5", "wider than one value"),
        ("--difficulty ..0", "wider than one value"),
        ("--difficulty nan..", "from 0 to 100000"),
        ("--difficulty 5..4", "ends before it starts"),
        ("--grade hard", "pop, beside, any"),
    ] {
        run(&format!("generate {flags}")).assert_refused(cause);
    }
}
