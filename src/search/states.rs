//! The memo of a search: each (chain, stock) once, with the way that it was reached.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::FxBuildHasher;

use crate::budget::{Buffer, Index, Meter, NONE, Pile};
use crate::job::{Job, shoot_into};
use crate::rules::{Chain, Color, Shot, Stock};

/// The state that a search starts from.
pub(super) const ROOT: u32 = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub stock: Stock,
    balls: u16,
    chain_start: u32,
    /// A number that each search gives its own meaning.
    pub value: u32,
    parent: u32,
    slot: Option<u16>,
    color: Color,
}

impl State {
    pub fn set_origin(&mut self, parent: u32, shot: Shot) {
        (self.parent, self.slot, self.color) =
            (parent, shot.slot.map(|slot| slot as u16), shot.color);
    }
}

/// The result of looking up a state.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub state: u32,
    pub is_new: bool,
}

#[derive(Default)]
pub(crate) struct States {
    states: Pile<State>,
    chains: Pile<Color, { Chain::MAX_BALLS }>,
    index: Index,
    /// The chain that [`States::shoot`] made.
    child: Buffer<Color>,
    path: Buffer<Shot>,
}

impl States {
    /// Forgets all states, and adds [`ROOT`]. A later return to the same position is a state of its
    /// own, because by then no mask applies and a shot has been made.
    pub async fn restart(&mut self, meter: &Meter, chain: &[Color], stock: Stock) {
        self.states.clear();
        self.chains.clear();
        self.index.clear();
        self.load(meter, chain).await;
        self.add(meter, stock, 0).await;
    }

    /// Makes `chain` the child.
    pub async fn load(&mut self, meter: &Meter, chain: &[Color]) {
        self.child.reset(meter, chain.len()).await;
        self.child.extend(chain);
    }

    pub(super) fn len(&self) -> u32 {
        self.states.len()
    }

    #[inline]
    pub(super) fn get(&self, state: u32) -> &State {
        &self.states[state]
    }

    #[inline]
    pub(super) fn get_mut(&mut self, state: u32) -> &mut State {
        &mut self.states[state]
    }

    #[inline]
    pub(super) fn chain(&self, state: u32) -> &[Color] {
        let state = &self.states[state];
        self.chains.slice(state.chain_start, state.balls.into())
    }

    pub(super) fn child(&self) -> &[Color] {
        &self.child
    }

    /// Makes the child of a state by one shot, and returns its stock.
    #[inline]
    pub(super) async fn shoot(&mut self, job: &Job<'_>, parent: u32, shot: Shot) -> Stock {
        let State { stock, balls, chain_start, .. } = self.states[parent];
        self.child.reset(job.meter, usize::from(balls) + 1).await;
        let chain = self.chains.slice(chain_start, balls.into());
        shoot_into(&mut self.child, chain, shot, job.game.match_length);
        job.meter.spend(40 + chain.len() / 16).await;
        job.game.take(stock, shot.color)
    }

    /// Finds or adds the child, with this stock. A new state has the value 0 and no origin.
    #[inline]
    pub async fn visit(&mut self, meter: &Meter, stock: Stock) -> Visit {
        let mut hasher = FxBuildHasher.build_hasher();
        for balls in self.child.chunks(16) {
            hasher
                .write_u64(balls.iter().fold(1, |bits, ball| bits << 3 | u64::from(ball.number())));
        }
        let hash = FxBuildHasher.hash_one((hasher.finish(), stock)) as u32;
        // A lookup misses the cache more often as the memo grows.
        let lookup = 4 * self.len().max(1 << 12).ilog2().saturating_sub(10).pow(2) as usize / 3;
        meter.spend(25 + lookup + self.child.len()).await;
        let is_equal = |state| {
            state != ROOT && self.states[state].stock == stock && self.chain(state) == self.child()
        };
        match self.index.find(hash, is_equal) {
            Some(state) => Visit { state, is_new: false },
            None => Visit { state: self.add(meter, stock, hash).await, is_new: true },
        }
    }

    #[inline]
    async fn add(&mut self, meter: &Meter, stock: Stock, hash: u32) -> u32 {
        meter.spend(40).await;
        let chain_start = self.chains.push_slice(meter, &self.child).await;
        let (balls, color) = (self.child.len() as u16, Color::default());
        self.index.push(meter, hash).await;
        self.states
            .push(
                meter,
                State { stock, balls, chain_start, value: 0, parent: NONE, slot: None, color },
            )
            .await
    }

    /// Offers the play that reaches `parent` in `depth` shots by the states' origins, and then `shot`.
    pub(super) async fn offer(&mut self, job: &Job<'_>, mut parent: u32, depth: usize, shot: Shot) {
        self.path.reset(job.meter, depth + 1).await;
        self.path.push(shot);
        while parent != ROOT {
            let State { slot, color, .. } = self.states[parent];
            self.path.push(Shot { slot: slot.map(usize::from), ..Shot::discard(color) });
            parent = self.states[parent].parent;
        }
        self.path.reverse();
        job.offer(&self.path, &[]).await;
    }
}
