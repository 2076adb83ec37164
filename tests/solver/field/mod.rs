//! Tasks on a field, held against a game that shares no code with the library, and against plain rows.

mod aims;
mod bad_geometry;
mod flights;
mod hints;
mod motion;
mod pieces;
mod room;
mod tasks;

use zuma::{Aim, Allowance, Chain, Color, Puzzle, Queue, Report, Solver, Stop, Task};

use crate::marbles::course::Course;
use crate::marbles::snapshot::Snapshot;

/// Rules with these balls to choose from, and no chain.
fn holding(balls: &str) -> Puzzle {
    Puzzle::new(Chain::default(), Queue::parse(balls, balls.len(), false).unwrap())
}

fn color(letter: &str) -> Color {
    letter.parse::<Chain>().unwrap()[0]
}

fn finish_on(solver: &mut Solver, task: Task, puzzle: &Puzzle, snapshot: &Snapshot) -> Report {
    solver.start_on(task, puzzle, &snapshot.field().unwrap()).unwrap();
    let report = solver.step(Allowance::default()).unwrap();
    assert_eq!(report.stop, Stop::Done);
    report
}

/// A copy of a view.
#[derive(Debug, PartialEq)]
struct Sight {
    chain: String,
    mask: Vec<bool>,
    room: Vec<u32>,
    aims: Vec<Aim>,
}

impl Sight {
    fn of(solver: &Solver) -> Self {
        let view = solver.view().unwrap();
        let chain = Chain::new(view.chain()).unwrap().to_string();
        Self { chain, mask: view.mask().into(), room: view.room().into(), aims: view.aims().into() }
    }

    fn aim(&self, slot: usize) -> Aim {
        *self.aims.iter().find(|aim| aim.slot == Some(slot)).expect("a shot reaches the slot")
    }

    /// The mask, with `x` for a slot that can be reached.
    fn reached(&self) -> String {
        self.mask.iter().map(|&is_reached| if is_reached { 'x' } else { '.' }).collect()
    }
}

fn see_under(puzzle: &Puzzle, snapshot: &Snapshot) -> Sight {
    let mut solver = Solver::new().unwrap();
    finish_on(&mut solver, Task::View, puzzle, snapshot);
    Sight::of(&solver)
}

fn see(snapshot: &Snapshot) -> Sight {
    see_under(&holding("R"), snapshot)
}

fn courses() -> [Course; 4] {
    let tunnel = Course::spiral(80).with_tunnel(300.0..600.0);
    [Course::spiral(80), tunnel, Course::double_spiral(), Course::serpentine()]
}
