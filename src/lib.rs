//! An exact solver for Zuma-style puzzles: shoot balls into a chain, where runs pop and cascade, and
//! clear it in the fewest shots.
//!
//! ```
//! use zuma::{Outcome, Puzzle, Solver};
//!
//! let mut puzzle = Puzzle::parse("RRWWRRBBRR", "WB")?;
//! let mut solver = Solver::new()?;
//! let report = solver.solve(&puzzle)?;
//! assert_eq!((report.outcome, report.shots), (Outcome::Optimal, Some(2)));
//!
//! for &shot in solver.plan() {
//!     puzzle.chain.shoot(shot, puzzle.match_length)?;
//! }
//! assert!(puzzle.chain.is_empty());
//! # Ok::<(), zuma::Error>(())
//! ```
//!
//! A game loop starts a [`Task`] and gives it a slice of each frame:
//!
//! ```
//! use std::time::Duration;
//! use zuma::{Allowance, Puzzle, Queue, Solver, Stop, Task};
//!
//! let puzzle = Puzzle::new("RRYYR".parse()?, Queue::parse("BYR", 2, false)?);
//! let mut solver = Solver::new()?;
//! solver.start(Task::Solve, &puzzle)?;
//! let frame = Allowance::time(Duration::from_millis(2));
//! let mut report = solver.step(frame)?;
//! while report.stop == Stop::Paused {
//!     report = solver.step(frame)?;
//! }
//! assert_eq!(report.hint.map(|shot| shot.window_index), Some(1));
//! # Ok::<(), zuma::Error>(())
//! ```

mod budget;
mod engine;
mod error;
mod ffi;
mod field;
mod loose;
mod nesting;
mod pack;
mod proof;
mod rules;
mod search;
mod solver;
mod tactic;
mod tasks;
mod vectors;

pub use engine::Method;
pub use error::{Error, ErrorKind, Result};
pub use field::{Aim, Field, FlyingBall, PathPoint, Shooter, TrackBall, View};
pub use pack::{
    Pack, PackColumn, PackEntry, PackLevel, PackProblem, PackProblemKind, PackReader, PackRepeats,
    PackRow,
};
pub use proof::Outcome;
pub use rules::{
    Cascade, Chain, Color, Event, EventKind, Events, Feed, Goal, Hand, MatchLength, Puzzle, Queue,
    Radius, Rules, Shot, Supply,
};
pub use solver::{Allowance, Limits, Report, Solver, Stop};
#[cfg(feature = "training")]
pub use tasks::training;
pub use tasks::{Difficulty, Grade, Grading, Level, Measures, MoveScore, MoveValue, Recipe, Task};
