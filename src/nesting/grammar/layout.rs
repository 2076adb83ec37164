//! A parse written out: a row of blocks, each marked if it opens or closes its group.

use crate::rules::{COLORS, Color, Counts, runs};

/// One block of a layout.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block {
    pub color: Color,
    /// Its chain balls. With none, it is a separator.
    pub balls: u16,
    /// The shots of its color that come with it: a separator, and those that its group lacks.
    pub shots: u8,
    pub opens_group: bool,
    pub closes_group: bool,
    /// Whether it never pops. Then it opens and closes a group that lies in no gap.
    pub stays: bool,
}

impl Block {
    pub fn is_separator(self) -> bool {
        self.balls == 0
    }

    pub fn balls_staying(self) -> u32 {
        if self.stays { self.balls.max(1).into() } else { 0 }
    }

    /// The shots that its group lacks, if it is the group's last block.
    pub fn fills(self) -> u8 {
        self.shots - u8::from(self.is_separator())
    }
}

/// The shots that a layout takes.
pub(crate) fn shots_in(layout: &[Block]) -> Counts {
    let mut counts = [0; COLORS];
    layout.iter().for_each(|block| counts[block.color.index()] += u16::from(block.shots));
    Counts::from_counts(counts)
}

/// The balls that a layout leaves on the chain.
pub(crate) fn balls_staying(layout: &[Block]) -> u32 {
    layout.iter().map(|block| block.balls_staying()).sum()
}

/// The runs that a layout of `chain` leaves.
pub(crate) fn runs_staying(layout: &[Block], mut chain: &[Color]) -> u32 {
    let (mut runs, mut last) = (0, Color::BREAK);
    for block in layout {
        while let [Color::BREAK, rest @ ..] = chain {
            last = Color::BREAK;
            chain = rest;
        }
        chain = &chain[block.balls.into()..];
        if block.stays {
            runs += u32::from(std::mem::replace(&mut last, block.color) != block.color);
        }
    }
    runs
}

/// Gives the balls that the lattice left out of each run to the run's longest segment.
pub(crate) fn restore_runs(layout: &mut [Block], chain: &[Color]) {
    let mut next = 0;
    for run in runs(chain) {
        let (mut missing, mut longest) = (run.len() as u16 - layout[next].balls, next);
        next += 1;
        // Only a separator leads on to the same run. With none, its color starts another track.
        while layout.get(next).is_some_and(|block| block.is_separator()) {
            next += 1;
            if layout[next].color.matches(run[0]) {
                missing -= layout[next].balls;
                longest = if layout[next].balls > layout[longest].balls { next } else { longest };
                next += 1;
            }
        }
        layout[longest].balls += missing;
    }
    debug_assert_eq!(next, layout.len(), "the layout covers the chain");
}
