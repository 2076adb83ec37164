//! Advice in a game with real positions, and the time that a view of its field takes.

use std::time::{Duration, Instant};

use zuma::{Allowance, Chain, Field, Method, Puzzle, Queue, Solver, Task};

use crate::arcade::greedy;
use crate::marbles::Level;
use crate::marbles::course::Course;
use crate::marbles::extremes::extremes;
use crate::marbles::player::{Choice, Player, Tally, moments, puzzle_of};
use crate::marbles::snapshot::Snapshot;
use crate::measure::{Time, quantile, solver};

const LEVELS: u64 = 100;
/// The moments of a level that are timed.
const MOMENTS: usize = 12;
/// Each is run so often, and its best time counts.
const REPEATS: usize = 15;

fn levels() -> [(&'static str, Level); 6] {
    let spiral = |speed| Level::new(Course::spiral(80), speed);
    let tunnel = Course::spiral(80).with_tunnel(600.0..1000.0);
    [
        ("a spiral", spiral(1.8)),
        ("a fast spiral", spiral(2.5)),
        ("a very fast spiral, with three times the shots", Level { interval: 15, ..spiral(7.0) }),
        ("a spiral with a tunnel", Level::new(tunnel, 2.0)),
        (
            "two spirals",
            Level { balls: 15, coming: 60, ..Level::new(Course::double_spiral(), 1.0) },
        ),
        ("a shooter that slides", Level::new(Course::serpentine(), 2.0)),
    ]
}

pub fn aiming() {
    println!(
        "\n### Wins, shots and misses in a game with real positions, on {LEVELS} levels each\n"
    );
    println!(
        "| level | advice | with the game's prediction | greedy | with the game's prediction |"
    );
    println!("|---|--:|--:|--:|--:|");
    for (name, level) in levels() {
        let cell = |choice, predicts| {
            let Tally { wins, shots, misses } =
                Player { predicts, ..Player::new(choice) }.play(&level, LEVELS);
            let shots = if wins > 0 { format!("{shots:.1}") } else { "-".into() };
            format!("{:.0}%, {shots}, {:.1}%", 100.0 * wins as f64 / LEVELS as f64, 100.0 * misses)
        };
        let cells = [Choice::Advice, Choice::By(greedy)]
            .map(|choice| [false, true].map(|it| cell(choice, it)));
        println!("| {name} | {} |", cells.as_flattened().join(" | "));
    }
}

/// The best time of a task with the calls that start it, and its work.
fn timed(
    solver: &mut Solver,
    mut start: impl FnMut(&mut Solver) -> zuma::Result<()>,
) -> (Duration, u64) {
    let run = |_| {
        let clock = Instant::now();
        let report = start(solver).and_then(|()| solver.step(Allowance::default()));
        (clock.elapsed(), report.expect("the task is valid").work)
    };
    (0..REPEATS).map(run).min().expect("there are runs")
}

/// As a game does it in each frame: the paths are set already, and the balls are not.
fn timed_view(solver: &mut Solver, puzzle: &Puzzle, snapshot: &Snapshot) -> (Duration, u64) {
    let mut field: Field = snapshot.field().expect("the field is valid");
    timed(solver, |solver| {
        field.set_balls(&snapshot.shooter, &snapshot.balls, &snapshot.flying)?;
        solver.start_on(Task::View, puzzle, &field)
    })
}

/// The medians of a view, and of a hint on the chain that the view shows.
fn print_share(solver: &mut Solver, name: &str, level: &Level) {
    let (mut views, mut hints) = (Vec::new(), Vec::new());
    for game in moments(level, MOMENTS) {
        let mut puzzle = puzzle_of(&game);
        views.push(timed_view(solver, &puzzle, &game.snapshot()));
        let view = solver.view().expect("the task is done");
        puzzle.chain = Chain::new(view.chain()).expect("the chain is valid");
        puzzle.mask = view.mask().into();
        puzzle.room = view.room().into();
        hints.push(timed(solver, |solver| solver.start(Task::Advise, &puzzle)));
    }
    let [(view, unit), (hint, hint_unit)] = [views, hints].map(|runs| {
        let (times, works): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
        let unit =
            times.iter().sum::<Duration>().as_nanos() as f64 / works.iter().sum::<u64>() as f64;
        (quantile(&times, 0.5), unit)
    });
    let share = view.as_secs_f64() / hint.as_secs_f64();
    println!(
        "| {name} | {} | {} | {share:.2} | {unit:.1} | {hint_unit:.1} |",
        Time(view),
        Time(hint)
    );
}

pub fn views() {
    let mut solver = solver(Method::Auto);
    println!("\n### What a view adds to a hint\n");
    println!("| field | view | hint on its chain | share | ns a unit of the view | of the hint |");
    println!("|---|--:|--:|--:|--:|--:|");
    let with = |balls, course| Level { balls, ..Level::new(course, 1.0) };
    for (name, level) in [
        ("50 balls on a spiral", with(50, Course::spiral(80))),
        ("200 balls on a spiral", with(200, Course::spiral(260))),
        ("the same with shots in flight", Level { interval: 5, ..with(200, Course::spiral(260)) }),
        ("200 balls, all in sight", with(200, Course::ring(240))),
        ("50 balls above a slide", with(50, Course::serpentine())),
    ] {
        print_share(&mut solver, name, &level);
    }
    println!("\n### Views of extreme fields\n\n| field | time | ns a work unit |\n|---|--:|--:|");
    let puzzle =
        Puzzle::new(Chain::default(), Queue::parse("RYBG", 4, true).expect("the queue is valid"));
    for (name, snapshot) in extremes() {
        let (time, work) = timed_view(&mut solver, &puzzle, &snapshot);
        println!("| {name} | {} | {:.1} |", Time(time), time.as_nanos() as f64 / work as f64);
    }
}
