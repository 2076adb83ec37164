//! The positions that can still be won after so many shots, each with the weight of the plays that reach it.

use std::ops::RangeInclusive;

use crate::budget::{Buffer, Meter, sheds};
use crate::engine::Engine;
use crate::proof::{Job, Record};
use crate::rules::{Color, Mask, Position, Shot};
use crate::search::{Memo, State};

#[derive(Clone, Copy, Default)]
struct LayerNote {
    is_winnable: bool,
    weight: f64,
    /// The state of the layer before that last led to it.
    parent: Option<State>,
}

#[derive(Default)]
pub(super) struct Layers {
    current: Memo<LayerNote>,
    next: Memo<LayerNote>,
    is_swapped: bool,
    child: Buffer<Color>,
}

sheds!(Layers: current, next);

impl Layers {
    fn swap(&mut self) {
        std::mem::swap(&mut self.current, &mut self.next);
        self.is_swapped ^= true;
    }
}

/// Goes from one layer to the next.
pub(super) struct LayerWalk<'a> {
    engine: &'a mut Engine,
    scratch: &'a Record,
    layers: &'a mut Layers,
}

impl<'a> LayerWalk<'a> {
    pub fn new(engine: &'a mut Engine, scratch: &'a Record, layers: &'a mut Layers) -> Self {
        Self { engine, scratch, layers }
    }

    /// Makes a layer of one position, which has weight 1.
    pub async fn begin(&mut self, meter: &Meter, start: Position<'_>) {
        // The same walk must find each layer's memory where it left it, or it would allocate again.
        if self.layers.is_swapped {
            self.layers.swap();
        }
        self.layers.next.restart(meter, start).await;
        self.layers.next[State::ROOT] = LayerNote { is_winnable: true, weight: 1.0, parent: None };
        self.advance(meter).await;
    }

    /// Makes the next layer the current one.
    pub async fn advance(&mut self, meter: &Meter) {
        self.layers.swap();
        let Layers { current, next, .. } = self.layers;
        next.restart(meter, current.position(State::ROOT)).await;
    }

    /// The first state of the current layer, from `state` on, that has any weight.
    pub fn first_from(&self, mut state: State) -> Option<State> {
        let current = &self.layers.current;
        while state < current.end() && current[state].weight == 0.0 {
            state = state.next();
        }
        (state < current.end()).then_some(state)
    }

    pub fn position(&self, state: State) -> Position<'_> {
        self.layers.current.position(state)
    }

    pub fn weight(&self, state: State) -> f64 {
        self.layers.current[state].weight
    }

    /// The state of the next layer that a shot leads to, if it can be cleared in `shots` more. Fewer than
    /// the least of those are known to be too few.
    pub async fn follow(
        &mut self,
        job: &Job<'_>,
        from: State,
        shot: Shot,
        shots: RangeInclusive<u32>,
    ) -> Option<State> {
        let Layers { current, next, child, .. } = self.layers;
        let start = job.play(current.position(from), shot, child).await;
        let visit = next.visit(job.meter, start).await;
        if visit.is_new {
            let after = Job { record: self.scratch, start, mask: Mask::default(), ..*job };
            next[visit.state].is_winnable = self.engine.clears_within(&after, shots).await;
        }
        next[visit.state].is_winnable.then_some(visit.state)
    }

    /// Whether no earlier shot has led from the one state to the other, as blasts at two balls of a run may.
    pub fn is_first_way(&mut self, from: State, to: State) -> bool {
        self.layers.next[to].parent.replace(from) != Some(from)
    }

    /// Adds to the weight of a state that [`LayerWalk::follow`] gave.
    pub fn credit(&mut self, state: State, weight: f64) {
        self.layers.next[state].weight += weight;
    }
}
