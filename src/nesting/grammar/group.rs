//! Condition 1, "a group can pop", as a small automaton that reads the group's blocks in order.
//!
//! A group is at most two pieces, each shorter than the match length or one long block. Filling the
//! first piece as far as it goes is never worse, so the automaton is deterministic. Its states
//! number the planes of the table. With match length M:
//!
//! | plane | meaning |
//! |---|---|
//! | 0 | No group is open: a row of whole groups |
//! | 1 to M − 1 | The first piece holds this many balls. A long block counts as M − 1 |
//! | M to 2M − 3 | The second piece holds 1 to M − 2 balls |
//! | 2M − 2 | The group has no block yet |

/// The plane of rows of whole groups.
pub(crate) const ROW: usize = 0;

pub(crate) const fn plane_count(match_length: usize) -> usize {
    2 * match_length - 1
}

/// The plane of whole groups.
pub(crate) const fn start(match_length: usize) -> usize {
    plane_count(match_length) - 1
}

/// A group that has just taken a block.
#[derive(Clone, Copy)]
pub(crate) struct Extended {
    /// Its state, unless it is full.
    pub plane: Option<usize>,
    /// The shots that it needs if it ends here.
    pub missing: usize,
}

/// Adds a block of `balls` balls to a group in state `plane`, if it fits.
#[inline(always)]
pub(crate) fn extend(match_length: usize, plane: usize, balls: usize) -> Option<Extended> {
    let room = match_length - 1;
    let first = |held: usize| Extended { plane: Some(held), missing: match_length - held };
    let second = |held: usize| Extended { plane: (held < room).then_some(room + held), missing: 0 };
    if plane == start(match_length) {
        Some(first(balls.min(room)))
    } else if plane > room {
        (plane - room + balls <= room).then(|| second(plane - room + balls))
    } else if plane + balls <= room {
        Some(first(plane + balls))
    } else {
        Some(second(balls))
    }
}
