//! The questions that are hardest to answer within a frame: stubborn queues, heat maps, a pack's check, and the next position.

use std::time::{Duration, Instant};

use zuma::{Allowance, Method, Puzzle, Recipe, Solver, Task};

use crate::measure::{FRAME, Sample, Time, header, quantile, solver, within};
use crate::puzzles::{Kind, case_file, hands, shooters};

pub fn frames() {
    header("Stubborn queues and heat maps, in at most 100 frames each");
    let heat = case_file("heat");
    let rows = [
        ("the case file `stubborn`", Task::Solve, &case_file("stubborn")[..]),
        ("moves, `heat`, designed queues", Task::Moves, &heat[..60]),
        ("moves, `heat`, hands", Task::Moves, &heat[60..100]),
        ("moves, `heat`, random queues", Task::Moves, &heat[100..]),
    ];
    let samples = rows.map(|(name, task, puzzles)| {
        let sample = Sample::of(within(Method::Auto, 100.0 * FRAME.as_secs_f64()), task, puzzles);
        sample.print(name);
        (name, sample)
    });
    println!();
    samples.iter().for_each(|(name, sample)| sample.print_share_in_a_frame(name));
    check();
    next_position("128 balls, a loose hand", hands(128, Kind::Loose, 20));
    next_position("64 balls, a queue", shooters(64, None, zuma::Goal::Clear, 20));
}

/// What `zuma-cli check` asks of each level.
fn check() {
    let (mut recipe, mut solver) = (Recipe::default(), solver(Method::Auto));
    (recipe.seed, recipe.count, recipe.length, recipe.colors, recipe.slack) = (4, 20, 32, 5, 6);
    solver
        .start_generating(&recipe)
        .and_then(|()| finish(&mut solver))
        .expect("the recipe is valid");
    let levels: zuma::Result<Vec<_>> = solver.levels().map(|level| level.puzzle()).collect();
    let (levels, clock) = (levels.expect("there is memory"), Instant::now());
    for puzzle in &levels {
        solver.start(Task::Grade, puzzle).and_then(|()| finish(&mut solver)).expect("it is valid");
        solver
            .start_next(Task::Measure, puzzle)
            .and_then(|()| finish(&mut solver))
            .expect("it is valid");
    }
    println!(
        "- grading and measuring 20 levels of 32 balls, 5 colors and slack 6: {}",
        Time(clock.elapsed())
    );
}

fn finish(solver: &mut Solver) -> zuma::Result<()> {
    solver.step(Allowance::default()).map(drop)
}

/// Times the first hint of each puzzle, and then playing it and proving the next.
fn next_position(name: &str, puzzles: Vec<Puzzle>) {
    let mut solver = within(Method::Auto, 1.0);
    let mut times: [Vec<Duration>; 2] = Default::default();
    for mut puzzle in puzzles {
        let clock = Instant::now();
        let Some(hint) = solver.solve(&puzzle).expect("it is valid").hint else { continue };
        let solved = clock.elapsed();
        solver
            .play_shot(&mut puzzle, hint, |_| ())
            .and_then(|()| solver.solve(&puzzle))
            .expect("a hint is legal");
        times[1].push(clock.elapsed() - solved);
        times[0].push(solved);
    }
    let [first, next] = times.map(|times| Time(quantile(&times, 0.5)));
    println!(
        "- {name}: the median first hint takes {first}, and playing it with the next hint {next}"
    );
}
