//! Which balls can be one group, as an automaton that reads them in order.
//!
//! A group is a *core*, which is what a pop, a blast or a sweep takes by itself, and the balls on either side that its
//! bombs reach. The states are found anew for each set of [`Features`], so a position pays only for what it has.

use crate::budget::{Buffer, Meter, cost};

/// What a position has, as far as the automaton depends on it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Features {
    pub match_length: u8,
    pub radius: u8,
    /// The most balls that a block counts for.
    pub largest_block: u8,
    /// A run can pop when a gap within it closes.
    pub joins: bool,
    /// A long run is taken to need nothing to set it off.
    pub pops_unaided: bool,
    pub chain_wilds: bool,
    pub bombs: bool,
    pub wild_shots: bool,
    pub blasts: bool,
    pub sweeps: bool,
}

/// The block that a group is to take next.
#[derive(Clone, Copy, Default)]
pub(super) struct Next(u8);

impl Next {
    const COUNT: usize = 64;
    /// The lowest bits are a size of 1 to 5, or one of these two.
    pub const WILD: Self = Self(6);
    pub const BOMB: Self = Self(7);
    const IS_SWEPT: u8 = 8;
    const IS_KIN: u8 = 16;
    const AFTER_GAP: u8 = 32;

    pub fn plain(size: u8) -> Self {
        Self(size)
    }

    /// Whether its color is one that a sweep takes.
    pub fn swept(self, is_swept: bool) -> Self {
        Self(self.0 | (Self::IS_SWEPT * u8::from(is_swept)))
    }

    /// Whether it goes with the block that was taken last, and whether other balls lie between them.
    #[inline(always)]
    pub fn placed(self, is_kin: bool, after_gap: bool) -> Self {
        Self(self.0 | (Self::IS_KIN * u8::from(is_kin)) | (Self::AFTER_GAP * u8::from(after_gap)))
    }

    fn has(self, flag: u8) -> bool {
        self.0 & flag != 0
    }

    fn is(self, kind: Self) -> bool {
        self.0 & 7 == kind.0
    }

    fn size(self) -> u8 {
        if self.is(Self::WILD) || self.is(Self::BOMB) { 1 } else { self.0 & 7 }
    }

    fn occurs(self, features: &Features) -> bool {
        let has_kind = match self {
            _ if self.is(Self::WILD) => features.chain_wilds,
            _ if self.is(Self::BOMB) => features.bombs,
            _ => (1..=features.largest_block).contains(&self.size()),
        };
        has_kind && (features.sweeps || !self.has(Self::IS_SWEPT))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    BeforeCore,
    /// `balls` includes the wilds that were shot between its colors, and stops at the match length. It is *armed* if
    /// something within it can set it off, and *mixed* if it holds a wild.
    Pop {
        balls: u8,
        is_armed: bool,
        is_mixed: bool,
    },
    Blast {
        balls: u8,
    },
    /// The last block was the core, which a sweep takes.
    Swept,
    AfterCore,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    pub phase: Phase,
    /// Above 0, the balls that the last bomb still reaches. Below 0, the balls since the first that needs a later bomb.
    pub reach: i8,
}

/// What a core needs to be shot, once it has all its balls.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Nothing,
    Fills {
        count: u8,
        is_mixed: bool,
    },
    /// It is long enough, but something must set it off.
    Trigger {
        is_mixed: bool,
    },
    Blast,
}

/// What is shot for a step from one state to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Charge {
    Nothing,
    Wild,
    /// The need of the core, which ends here.
    Core,
}

impl State {
    const START: Self = Self { phase: Phase::BeforeCore, reach: 0 };
    /// There are 40 phases, and 17 values of the reach.
    const MOST: usize = 40 * 17;

    /// A number below [`State::MOST`] that no other state has.
    fn code(self) -> usize {
        let phase = match self.phase {
            Phase::BeforeCore => 0,
            Phase::Swept => 1,
            Phase::AfterCore => 2,
            Phase::Blast { balls } => 2 + balls,
            Phase::Pop { balls, is_armed, is_mixed } => {
                16 + 4 * balls + 2 * u8::from(is_armed) + u8::from(is_mixed)
            }
        };
        17 * usize::from(phase) + (self.reach + 8) as usize
    }

    /// `None` if the group cannot end here.
    pub fn need(self, features: &Features) -> Option<Need> {
        (self.reach >= 0).then_some(match self.phase {
            Phase::Pop { balls, is_mixed, .. } if balls < features.match_length => {
                Need::Fills { count: features.match_length - balls, is_mixed }
            }
            Phase::Pop { is_armed: false, is_mixed, .. } => Need::Trigger { is_mixed },
            Phase::Blast { .. } => Need::Blast,
            _ => Need::Nothing,
        })
    }

    /// Gives `visit` each state that taking a block can lead to.
    fn take(self, next: Next, features: &Features, mut visit: impl FnMut(Phase, i8, Charge)) {
        let (radius, is_wild) = (features.radius as i8, next.is(Next::WILD));
        let reach = match self.reach {
            _ if next.is(Next::BOMB) => radius,
            ..0 => self.reach - 1,
            _ => (self.reach - 1).max(0),
        };
        let pop = |balls: u8, is_armed, is_mixed| Phase::Pop {
            balls: balls.min(features.match_length),
            is_armed,
            is_mixed,
        };
        if self.reach > 0 {
            visit(Phase::AfterCore, reach, Charge::Core);
        } else if reach < -radius {
            return;
        }
        match self.phase {
            Phase::BeforeCore => {
                let waiting = if next.is(Next::BOMB) { -1 } else { self.reach - 1 };
                if features.bombs && waiting >= -radius {
                    visit(Phase::BeforeCore, waiting, Charge::Nothing);
                }
                visit(pop(next.size(), features.pops_unaided, is_wild), reach, Charge::Nothing);
                if features.blasts {
                    visit(Phase::Blast { balls: 1 }, reach, Charge::Nothing);
                }
                if next.has(Next::IS_SWEPT) && reach >= 0 {
                    visit(Phase::Swept, reach, Charge::Nothing);
                }
            }
            Phase::Pop { balls, is_armed, is_mixed } if next.has(Next::IS_KIN) => {
                let is_armed = is_armed || (features.joins && next.has(Next::AFTER_GAP));
                visit(
                    pop(balls + next.size(), is_armed, is_mixed || is_wild),
                    reach,
                    Charge::Nothing,
                );
            }
            Phase::Pop { balls, .. } if features.wild_shots => {
                visit(pop(balls + 1 + next.size(), true, true), reach, Charge::Wild);
            }
            Phase::Blast { balls } if balls <= 2 * features.radius => {
                visit(Phase::Blast { balls: balls + 1 }, reach, Charge::Nothing);
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: u16,
    pub charge: Charge,
}

#[derive(Default)]
pub(super) struct Automaton {
    pub features: Features,
    /// The first is that of a group with no block yet, and no edge leads to it.
    pub states: Buffer<State>,
    edges: Buffer<Edge>,
    /// By state and [`Next`], where its edges begin. One more ends the last.
    firsts: Buffer<u32>,
    /// By a state's code, its place in `states`, or 0 if it has none.
    places: Buffer<u16>,
}

impl Automaton {
    /// The most edges for one state and one block.
    const MOST_EDGES: usize = 4;

    /// It keeps the states that it has, if the features are the same. So that costs no work either.
    pub async fn build(&mut self, meter: &Meter, features: Features) {
        if self.features != features {
            self.features = Features::default();
            self.states.reset(meter, State::MOST).await;
            self.states.push(State::START);
            self.places.reset(meter, State::MOST).await;
            self.places.resize(State::MOST, 0);
            self.edges.clear();
            self.firsts.clear();
            let mut done = 0;
            while done < self.states.len() {
                self.edges.reserve(meter, self.edges.len() + Self::MOST_EDGES * Next::COUNT).await;
                self.firsts.reserve(meter, self.firsts.len() + Next::COUNT + 1).await;
                self.add_edges(self.states[done], &features);
                done += 1;
            }
            self.firsts.push(self.edges.len() as u32);
            self.features = features;
        }
        meter.spend(cost::loose::automaton(self.states.len())).await;
    }

    fn add_edges(&mut self, state: State, features: &Features) {
        let Self { states, edges, firsts, places, .. } = self;
        for next in (0..Next::COUNT as u8).map(Next) {
            firsts.push(edges.len() as u32);
            if next.occurs(features) {
                state.take(next, features, |phase, reach, charge| {
                    let to = State { phase, reach };
                    let place = &mut places[to.code()];
                    if *place == 0 {
                        *place = states.len() as u16;
                        states.push(to);
                    }
                    edges.push(Edge { to: *place, charge });
                });
            }
        }
    }

    #[inline(always)]
    pub fn edges(&self, state: usize, next: Next) -> &[Edge] {
        let index = state * Next::COUNT + usize::from(next.0);
        &self.edges[self.firsts[index] as usize..self.firsts[index + 1] as usize]
    }

    /// Whether a state can take only blocks that go with its last.
    pub fn keeps_to_kin(&self, state: State) -> bool {
        matches!(state.phase, Phase::Pop { .. }) && state.reach <= 0 && !self.features.wild_shots
    }
}
