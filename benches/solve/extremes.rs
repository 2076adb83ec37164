//! The section on whether work bounds time: the time of a work unit on the most lopsided inputs that
//! each task accepts.

use std::time::{Duration, Instant};

use zuma::{
    Allowance, Chain, Goal, Grade, Hand, MatchLength, Method, Puzzle, Queue, Recipe, Solver, Stop,
    Supply, Task,
};

use crate::measure::solver;
use crate::pieces::RULES;
use crate::puzzles::{Kind, Tracks, hands};

/// Each task is cut off after this much work.
const WORK: u64 = 20_000_000;
/// It is timed in steps of this much, which are short enough to fit between other programs' turns.
const STEP: u64 = 500_000;
/// A task that ends sooner than this is left out, since no slice would notice what its units take.
const LEAST_TIME: Duration = Duration::from_micros(200);

type Named<T> = (String, T);

fn chains() -> Vec<Named<Chain>> {
    let repeated = [
        ("Y4/", 50),
        ("Y4/", 204),
        ("R/", 512),
        ("RRY/", 256),
        ("/", 1022),
        ("R", 1022),
        ("RY", 511),
        ("RRYY", 255),
        ("RYBGWPOC", 127),
        ("R24Y24", 21),
        ("R200Y", 5),
        ("RRYB", 3),
    ];
    let repeated = repeated.map(|(part, times)| {
        // The ball on each side keeps a chain of breaks from being cleared already.
        let ends = if part == "/" { "R" } else { "" };
        let text = format!("{ends}{}{ends}", part.repeat(times));
        (format!("`{part}` × {times}"), text.parse().expect("the chain is valid"))
    });
    let random = [100, 1024].map(|length| {
        let puzzle = Tracks::new(length).with_colors(8).with_hand(length, Kind::Unlimited);
        (format!("{length} random balls"), puzzle.chain)
    });
    repeated.into_iter().chain(random).collect()
}

fn supplies() -> Vec<Named<Supply>> {
    let hands = ["R*Y*B*G*W*P*O*C*", "R40Y40B40G40W40P40O40C40", "R4096", "RY"].map(|text| {
        (format!("the hand `{text}`"), text.parse::<Hand>().expect("the hand is valid").into())
    });
    let queues = [("R", 256, 4, false), ("RYBGWPOC", 32, 4, false), ("RRY", 85, 1, true)];
    let queues = queues.map(|(part, times, window, discard)| {
        let queue = Queue::parse(&part.repeat(times), window, discard).expect("the queue is valid");
        (format!("the queue `{part}` × {times}"), queue.into())
    });
    hands.into_iter().chain(queues).collect()
}

/// Every chain with every supply, under the shortest and longest match and four masks.
fn puzzles() -> Vec<Named<Puzzle>> {
    let mut puzzles = Vec::new();
    for (chain_name, chain) in chains() {
        let only = |open: usize| (0..=chain.len()).map(|slot| slot == open).collect();
        let masks = [
            ("no mask", Vec::new()),
            ("slot 2", only(2)),
            ("the last slot", only(chain.len())),
            ("no slot", only(usize::MAX)),
        ];
        for (supply_name, supply) in supplies() {
            for (mask_name, mask) in &masks {
                for length in [3, 5] {
                    let mut puzzle = Puzzle::new(chain.clone(), supply.clone());
                    puzzle.match_length = MatchLength::new(length).expect("the length is valid");
                    puzzle.mask = mask.clone();
                    let name = format!("{chain_name}, {supply_name}, match {length}, {mask_name}");
                    puzzles.push((name, puzzle));
                }
            }
        }
    }
    puzzles
}

/// Every fifth of those, each under one of the other rules in turn, and then under all of them at once.
fn with_pieces(goal: Goal) -> Vec<Named<Puzzle>> {
    let change = |(index, (name, mut puzzle)): (usize, Named<Puzzle>)| {
        let own = RULES.get(index % (RULES.len() + 1));
        own.map_or(&RULES[..], std::slice::from_ref).iter().for_each(|(_, rule)| rule(&mut puzzle));
        puzzle.goal = goal;
        (format!("{name}, {}", own.map_or("all rules", |rule| rule.0)), puzzle)
    };
    puzzles().into_iter().step_by(5).enumerate().map(change).collect()
}

fn recipes() -> Vec<Named<Recipe>> {
    let mut recipes = Vec::new();
    for (length, colors, longest_run) in [(3, 2, 0), (24, 8, 1), (1024, 2, 1024), (1024, 8, 0)] {
        for (version, window) in [(1, 0), (2, 0), (2, 1), (2, 4)] {
            for (match_length, grade) in [(3, None), (5, None), (3, Some(Grade::Any))] {
                let mut recipe = Recipe::default();
                recipe.count = Recipe::MAX_COUNT;
                recipe.length = length;
                recipe.colors = colors;
                recipe.longest_run = longest_run;
                recipe.version = version;
                recipe.window = window;
                recipe.ramp = window == 1;
                recipe.match_length = MatchLength::new(match_length).expect("the length is valid");
                recipe.grade = grade;
                let name = format!(
                    "version {version}, {length} balls of {colors} colors, window {window}, \
                     match {match_length}, grade {}",
                    if grade.is_some() { "any" } else { "none" }
                );
                recipes.push((name, recipe));
            }
        }
    }
    recipes
}

/// The time of each step of the task that was just started, and the work of them all.
fn time_steps(solver: &mut Solver) -> (Vec<Duration>, u64) {
    let (mut times, mut work) = (Vec::new(), 0);
    loop {
        let clock = Instant::now();
        // A recipe that is given up ends with an error, and its last step has no count of work.
        let Ok(report) = solver.step(Allowance::work(STEP)) else { return (times, work) };
        times.push(clock.elapsed());
        work = report.work;
        if report.stop != Stop::Paused {
            return (times, work);
        }
    }
}

/// The nanoseconds of a work unit in a task. Each step counts its least time of two runs.
fn time_per_unit(
    solver: &mut Solver,
    start: impl Fn(&mut Solver) -> zuma::Result<()>,
) -> Option<f64> {
    let [(first, work), (second, _)] =
        [(); 2].map(|()| start(solver).map(|()| time_steps(solver)).unwrap_or_default());
    let time: Duration = first.into_iter().zip(second).map(|(one, other)| one.min(other)).sum();
    (time >= LEAST_TIME).then(|| time.as_nanos() as f64 / work as f64)
}

fn print_row<T>(
    name: &str,
    method: Method,
    inputs: &[Named<T>],
    start: impl Fn(&mut Solver, &T) -> zuma::Result<()>,
) {
    let mut solver = solver(method);
    solver.limits.work = Some(WORK);
    let mut units: Vec<_> = inputs
        .iter()
        .filter_map(|(name, input)| {
            Some((time_per_unit(&mut solver, |solver| start(solver, input))?, name))
        })
        .collect();
    units.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median, (worst, input)) = (units[units.len() / 2].0, units[units.len() - 1]);
    println!("| {name} | {} | {median:.1} | {worst:.1} | {input} |", units.len());
}

pub fn extremes() {
    println!("\n### Nanoseconds a work unit, on extreme inputs\n");
    println!("| task | inputs timed | median | worst | the worst input |\n|---|--:|--:|--:|---|");
    let usual: Vec<_> =
        hands(128, Kind::Tight, 100).into_iter().map(|puzzle| (String::new(), puzzle)).collect();
    print_row("the usual: 128 balls, tight", Method::Auto, &usual, |solver, puzzle| {
        solver.start(Task::Solve, puzzle)
    });
    let mut puzzles = puzzles();
    for (name, task, goal, method) in [
        ("solve", Task::Solve, Goal::Clear, Method::Auto),
        ("best effort", Task::Solve, Goal::BestEffort, Method::Auto),
        ("move values", Task::Moves, Goal::Clear, Method::Auto),
        ("move values, best effort", Task::Moves, Goal::BestEffort, Method::Auto),
        ("grade", Task::Grade, Goal::Clear, Method::Auto),
        ("measures", Task::Measure, Goal::Clear, Method::Auto),
        ("advice", Task::Advise, Goal::Clear, Method::Auto),
        ("`astar`", Task::Solve, Goal::Clear, Method::Astar),
        ("`bfs`", Task::Solve, Goal::BestEffort, Method::Bfs),
    ] {
        puzzles.iter_mut().for_each(|(_, puzzle)| puzzle.goal = goal);
        print_row(name, method, &puzzles, |solver, puzzle| solver.start(task, puzzle));
    }
    for (name, task, goal) in [
        ("solve", Task::Solve, Goal::Clear),
        ("best effort", Task::Solve, Goal::BestEffort),
        ("measures", Task::Measure, Goal::Clear),
        ("advice", Task::Advise, Goal::Clear),
    ] {
        let start = |solver: &mut Solver, puzzle: &Puzzle| solver.start(task, puzzle);
        print_row(&format!("{name}, other rules"), Method::Auto, &with_pieces(goal), start);
    }
    print_row("generation", Method::Auto, &recipes(), Solver::start_generating);
}
