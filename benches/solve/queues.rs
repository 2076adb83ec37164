//! The sections on balls that come in order.

use zuma::{Chain, Color, Goal, Method, Puzzle, Stop, Task};

use crate::measure::{Sample, header, within};
use crate::puzzles::{case_file, shooters};

/// The time that each task gets.
const SECONDS: f64 = 1.0;

pub fn queues() {
    header("Queues, in at most 1 s each");
    let random = |length, count| shooters(length, None, Goal::Clear, count);
    let masked = random(64, 50).into_iter().map(|mut puzzle| {
        puzzle.mask = (0..=64).map(|slot| slot / 8 % 3 == 0).collect();
        puzzle
    });
    let cut = random(64, 50).into_iter().map(|mut puzzle| {
        let tracks: Vec<_> = puzzle.chain.chunks(32).collect();
        puzzle.chain = Chain::new(&tracks.join(&Color::BREAK)).expect("the chain is short");
        puzzle
    });
    let planted = case_file("planted");
    let rows: [(&str, Task, Vec<Puzzle>); 10] = [
        ("the case file `planted`", Task::Solve, planted.clone()),
        ("the case file `shooter`", Task::Solve, case_file("shooter")),
        ("32 balls", Task::Solve, random(32, 50)),
        ("64 balls", Task::Solve, random(64, 50)),
        ("128 balls", Task::Solve, random(128, 50)),
        ("64 balls, with a mask of three stretches", Task::Solve, masked.collect()),
        ("2 × 32 balls", Task::Solve, cut.collect()),
        ("moves, 32 balls", Task::Moves, random(32, 20)),
        ("moves, about 24 balls, planted", Task::Moves, planted[..20].to_vec()),
        ("grade, about 40 balls, planted", Task::Grade, planted[20..40].to_vec()),
    ];
    let mut notes = String::new();
    for (name, task, puzzles) in rows {
        let sample = Sample::of(within(Method::Auto, SECONDS), task, &puzzles);
        sample.print(name);
        let open = || sample.reports.iter().filter(|report| report.stop != Stop::Done);
        let gaps: Vec<_> =
            open().filter_map(|report| Some(report.shots? - report.lower_bound)).collect();
        if task == Task::Solve && open().count() > 0 {
            notes +=
                &format!("\n- {name}: {} of {} unproven have a plan", gaps.len(), open().count());
            notes.extend(
                gaps.iter().max().map(|widest| format!(", at most {widest} above the bound")),
            );
        }
    }
    println!("{notes}");
}

pub fn effort() {
    header("Best effort on 128 balls with window 2, in at most 1 s each");
    for (known, count) in [(2, 100), (3, 100), (4, 100), (6, 50), (8, 50), (16, 20)] {
        let puzzles = shooters(128, Some(known), Goal::BestEffort, count);
        Sample::of(within(Method::Auto, SECONDS), Task::Solve, &puzzles)
            .print(&format!("{known} known balls"));
    }
}
