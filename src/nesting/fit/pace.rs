//! How a fit shares out its work. Nothing here can affect a bound, only how soon it is found.

/// A round that took less than this percentage of the work of the one before doubles the stride.
const SLOW_GROWTH: u64 = 250;
/// Each further shot allowed makes a round about this many times as costly.
const ROUND_GROWTH: u64 = 4;

/// The work that a descent gets: enough to back up a few times at each node.
pub(super) fn descent_quota(nodes: usize, table_work: u64) -> usize {
    3000 + 100 * nodes + table_work as usize / 16
}

/// How many more shots each round of Pareto sweeps allows than the one before.
pub(super) struct Pace {
    /// The meter's reading when the rounds began.
    start: u64,
    stride: u32,
    last_round: u64,
}

impl Pace {
    pub fn new(now: u64) -> Self {
        Self { start: now, stride: 1, last_round: 0 }
    }

    /// The work of all rounds up to the end of the next.
    pub fn expected_work(&self, now: u64) -> u64 {
        now - self.start + ROUND_GROWTH * self.last_round
    }

    /// Goes back to single shots, as after new prices, which change what a round costs.
    pub fn slow_down(&mut self) {
        *self = Self::new(self.start);
    }

    /// The most shots in the next round. One that would end just short of `upper` goes all the way.
    pub fn next_limit(&self, lower: u32, upper: u32) -> u32 {
        let is_last = lower + self.stride + self.stride / 2 >= upper;
        if is_last { upper - 1 } else { lower + self.stride - 1 }
    }

    /// Overshooting par is costly while rounds grow fast, and small steps are once they do not.
    pub fn note_round(&mut self, work: u64) {
        if 100 * work < SLOW_GROWTH * self.last_round {
            self.stride *= 2;
        }
        self.last_round = work;
    }
}
