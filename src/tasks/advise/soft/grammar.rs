//! The groups that soft par counts, as tables: the nesting's own automaton, over whole runs.

use crate::nesting::group;
use crate::tasks::advise::maths::log2;

/// A group lies within this many successive runs of its color: one vector.
pub(super) const REACH: usize = 16;
/// A group spans fewer runs than this, which makes the work linear in a long chain's length.
pub(super) const BAND: usize = 96;

/// What each shot multiplies a parse's weight by.
const SHOT_WEIGHT: f32 = 0.15;
/// The same for each gap of a group, and the share of that which each run in the gap takes away. A long
/// gap is less likely to close as planned.
const GAP_WEIGHT: f32 = 0.85;
const GAP_DECAY: f32 = 0.007;

/// The most states that a match length needs.
pub(super) const MOST_STATES: usize = 8;
/// In place of a state, where a group cannot take a run.
pub(super) const DEAD: usize = MOST_STATES;

/// With N states, the first N − 1 are those of an open group. The last is a group with no run yet
/// before it takes a run, and a full one after.
#[derive(Clone, Copy)]
pub(in crate::tasks::advise) struct SoftGrammar {
    pub(super) match_length: usize,
    /// Whether balls that meet can pop without a shot.
    pub(super) has_cascades: bool,
    /// By the balls in a run, and the state before it.
    next: [[u8; MOST_STATES]; 5],
    /// The shots that a group needs if it ends in each state.
    pub(super) missing: [f32; MOST_STATES],
    /// The weight of those shots.
    pub(super) ending: [f32; MOST_STATES],
    /// The shots for each halving of a weight.
    pub(super) shots_per_bit: f32,
    /// The weight of a gap, by the runs in it.
    pub(super) gaps: [f32; BAND],
}

pub(super) const fn state_count(match_length: usize) -> usize {
    group::plane_count(match_length) - 1
}

impl SoftGrammar {
    pub fn new(match_length: usize) -> Self {
        let states = state_count(match_length);
        let (mut next, mut missing) = ([[DEAD as u8; MOST_STATES]; 5], [0.0; MOST_STATES]);
        let mut ending = [0.0; MOST_STATES];
        for (balls, next) in next.iter_mut().enumerate().take(match_length).skip(1) {
            for (state, next) in next.iter_mut().enumerate().take(states) {
                if let Some(extended) = group::extend(match_length, state + 1, balls) {
                    let after = extended.plane.map_or(states - 1, |plane| plane - 1);
                    *next = after as u8;
                    missing[after] = extended.missing as f32;
                    ending[after] = (0..extended.missing).map(|_| SHOT_WEIGHT).product();
                }
            }
        }
        let shots_per_bit = -1.0 / log2(SHOT_WEIGHT.into());
        let gaps = std::array::from_fn(|runs| GAP_WEIGHT * (1.0 - GAP_DECAY * runs as f32));
        Self { match_length, has_cascades: true, next, missing, ending, shots_per_bit, gaps }
    }

    /// Where nothing cascades, a group has any number of runs, and takes at least one shot. Its state is one less
    /// than its balls, which are counted up to one short of a match.
    pub fn without_cascades(match_length: usize) -> Self {
        let (start, most) = (state_count(match_length) - 1, match_length - 1);
        let mut next = [[DEAD as u8; MOST_STATES]; 5];
        let (mut missing, mut ending) = ([0.0; MOST_STATES], [0.0; MOST_STATES]);
        for balls in 1..=most {
            next[balls][start] = balls as u8 - 1;
            for (state, next) in next[balls].iter_mut().enumerate().take(most) {
                *next = most.min(state + 1 + balls) as u8 - 1;
            }
            missing[balls - 1] = (match_length - balls) as f32;
            ending[balls - 1] = (balls..match_length).map(|_| SHOT_WEIGHT).product();
        }
        Self { has_cascades: false, next, missing, ending, ..Self::new(match_length) }
    }

    #[cfg(test)]
    pub(super) fn with_gaps(self, gaps: [f32; BAND]) -> Self {
        Self { gaps, ..self }
    }

    /// The state after a run of `balls` balls, for each state before it.
    #[inline(always)]
    pub(super) fn after(&self, balls: usize) -> &[u8; MOST_STATES] {
        &self.next[balls.min(self.match_length - 1)]
    }
}
