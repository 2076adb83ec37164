//! `generate` with version 2, and what `check` makes of its packs.

use serde_json::{Value, json};
use zuma::{Allowance, Chain, Difficulty, Recipe, Solver};

use crate::run::{feed, run};

fn difficulties(pack: &str) -> Vec<f64> {
    let checked = feed("check - --strict --json", pack);
    assert_eq!(checked.status, 0, "{}", checked.err);
    checked.objects().iter().map(|level| level["difficulty"].as_f64().unwrap()).collect()
}

#[test]
fn campaign_passes_check_with_one_solution_each_and_a_difficulty_that_rises() {
    let made = run(
        "generate --seed 1 --count 30 --window 1 --unique --ramp --par 2..10 --length 8..48 --colors 4",
    );
    assert_eq!(made.out.lines().nth(1), Some("name,chain,hand,par,window"));
    assert_eq!(feed("check - --json", &made.out).field("solutions"), json!(vec![1; 30]));
    let all = difficulties(&made.out);
    assert!(all.is_sorted() && all[0] < 1.0 && all[29] > 15.0, "{all:?}");
}

#[test]
fn every_flag_reaches_the_recipe_whatever_the_threads() {
    let mut recipe = Recipe::default();
    (recipe.count, recipe.offset, recipe.length, recipe.max_length) = (14, 3, 9, 20);
    (recipe.window, recipe.discard, recipe.unique, recipe.ramp) = (2, true, true, true);
    (recipe.max_singles, recipe.max_par) = (2, 4);
    [recipe.min_difficulty, recipe.max_difficulty] =
        [0.1, 6.25].map(|it| Difficulty::new(it).unwrap());
    let mut solver = Solver::new().unwrap();
    solver.start_generating(&recipe).and_then(|()| solver.step(Allowance::default())).unwrap();
    let text = |balls: &[_]| Chain::new(balls).unwrap().to_string();
    let levels: Vec<Value> = solver
        .levels()
        .map(|it| json!([text(it.chain), text(it.queue), it.par, 2, true]))
        .collect();

    let arguments = "generate --count 14 --offset 3 --length 9..20 --window 2 --discard --unique --ramp \
                     --max-singles 2 --par ..4 --difficulty 0.1..6.25";
    for jobs in [1, 5] {
        let made = run(&format!("{arguments} --json --jobs {jobs}")).objects();
        let fields =
            |it: &Value| json!(["chain", "hand", "par", "window", "discard"].map(|name| &it[name]));
        assert_eq!(made.iter().map(fields).collect::<Vec<_>>(), levels);
    }
    let pack = run(arguments).out;
    let noted_command = pack.lines().next().unwrap().strip_prefix("# zuma-cli").unwrap();
    assert!(noted_command.contains("--generator-version 2"));
    assert_eq!(run(noted_command).out, pack);
    assert!(difficulties(&pack).iter().all(|it| (0.1..=6.25).contains(it)));
}

#[test]
fn ramp_that_cannot_be_finished_keeps_its_levels_in_order() {
    let dry = run("generate --count 40 --length 4..5 --colors 2 --par ..3 --ramp");
    let stopped = run(
        "generate --count 20 --window 1 --unique --ramp --par 2..10 --length 8..48 --work-limit 3000000",
    );
    for (done, status, cause) in [(dry, 2, "distinct"), (stopped, 1, "--work-limit")] {
        let all = difficulties(&done.out);
        assert!(done.status == status && all.len() > 2 && all.is_sorted(), "{all:?}");
        assert!(
            done.err.contains(&format!("made {} of", all.len())) && done.err.contains(cause),
            "{}",
            done.err
        );
    }
}
