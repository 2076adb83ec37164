//! How a fit shares out its work. Nothing here can affect a bound, only how soon it is found.

/// A round that took less than this percentage of the work of the one before doubles the stride.
const SLOW_GROWTH: u64 = 300;
/// Each round is about this many times as costly as the one before.
const ROUND_GROWTH: u64 = 3;

/// The work that a descent gets: enough to back up a few times at each node.
pub(super) fn descent_quota(nodes: usize, table_work: u64) -> usize {
    3000 + 100 * nodes + table_work as usize / 16
}

/// The work up to which a round is not worth better prices.
pub(super) fn cheap_round(table_work: u64) -> u64 {
    30_000 + 2 * table_work
}

/// The work that an exact sweep of so many vertices first gets.
pub(super) fn first_sweep(vertices: u32) -> u64 {
    1500 * u64::from(vertices)
}

/// How much more each round allows than the one before.
pub(super) struct Stride {
    pub length: u32,
    last_round: u64,
}

impl Default for Stride {
    fn default() -> Self {
        Self { length: 1, last_round: 0 }
    }
}

impl Stride {
    pub fn expected_work(&self) -> u64 {
        ROUND_GROWTH * self.last_round
    }

    /// The limit of the next round. One that would end just short of `upper` goes all the way.
    pub fn next_limit(&self, lower: u32, upper: u32) -> u32 {
        let is_last = lower + self.length + self.length / 2 >= upper;
        if is_last { upper - 1 } else { lower + self.length - 1 }
    }

    /// Overshooting the answer is costly while rounds grow fast, and small steps are once they do not.
    pub fn note_round(&mut self, work: u64) {
        if 100 * work < SLOW_GROWTH * self.last_round {
            self.length *= 2;
        }
        self.last_round = work;
    }
}
