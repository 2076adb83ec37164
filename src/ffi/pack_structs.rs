//! The structs that list a pack's levels and problems.

use super::constants::Coded;
use crate::{PackLevel, PackProblem, Supply};

/// The numbers of a level in a pack.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaPackLevel {
    /// Its line, from 1 up. It is 0 if zuma_add_pack_level made it.
    pub line: u32,
    /// The par that the pack states, which nothing has checked. It is -1 if there is none.
    pub par: i32,
    /// The shortest run that pops.
    pub match_length: u32,
    /// A ZUMA_CASCADE value.
    pub cascade: u32,
    /// Of blasts and bombs.
    pub radius: u32,
    /// The window of its queue, or 0 for a hand.
    pub window: u32,
    /// 1 if a shot may throw its ball away.
    pub discard: u32,
    /// How many cells it has in columns that the library does not read.
    pub others: u32,
    pub reserved: [u32; 4],
}

/// The place of something that is wrong with a pack.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaPackProblem {
    /// Its line, from 1 up.
    pub line: u32,
    /// The cell at fault, from 1 up, or -1 for the whole line.
    pub column: i32,
    /// 1 if it may have kept a level out of the pack. Otherwise it is a warning, which changes no level.
    pub is_error: u32,
    pub reserved: u32,
}

impl From<&PackLevel> for ZumaPackLevel {
    fn from(level: &PackLevel) -> Self {
        let (window, discard) = match &level.puzzle.supply {
            Supply::Queue(queue) => (queue.window(), queue.allows_discard()),
            Supply::Hand(_) => (0, false),
        };
        Self {
            line: level.line as u32,
            par: level.par.map_or(-1, |par| par as i32),
            match_length: level.puzzle.match_length.get() as u32,
            cascade: level.puzzle.cascade.code(),
            radius: level.puzzle.radius.get() as u32,
            window: window as u32,
            discard: discard.into(),
            others: level.others.len() as u32,
            reserved: [0; _],
        }
    }
}

impl From<&PackProblem> for ZumaPackProblem {
    fn from(problem: &PackProblem) -> Self {
        Self {
            line: problem.line as u32,
            column: problem.column.map_or(-1, |column| column as i32),
            is_error: problem.is_error().into(),
            reserved: 0,
        }
    }
}
