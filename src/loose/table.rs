//! The cheapest loose parse of every span of blocks, under one tariff.
//!
//! A row of the table belongs to a block, and a column to the end of a span in the same track. In a plane of the
//! automaton, an entry is the cost of finishing a group that has just taken the row's block, so that it ends at the
//! column. In the two other planes it is the cost of whole groups side by side. Entries above the ceiling may be too high.

use fearless_simd::prelude::*;

use super::automaton::{Automaton, Charge, Next};
use super::blocks::Blocks;
use super::prices::{Payment, SHOT, Tariff};
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::nesting::{Cost, LANES, Lanes, NEVER, Vector};
use crate::vectors::widest;

/// The plane of whole groups. It takes the place of the automaton's first state, which needs none.
pub(super) const SIBLINGS: usize = 0;
/// No table is made that has more vectors than this, which are 64 MiB.
const MOST_VECTORS: usize = 1 << 21;

/// Where a row is stored: each plane in turn, with the chunks of columns from its own block to its track's end.
#[derive(Clone, Copy, Default)]
struct Place {
    start: usize,
    first_chunk: usize,
    chunks: usize,
}

impl Place {
    #[inline(always)]
    fn of(self, plane: usize) -> std::ops::Range<usize> {
        self.start + plane * self.chunks..self.start + (plane + 1) * self.chunks
    }
}

/// A block that a group may take after the row's, and the cost of the gap between them.
#[derive(Clone, Copy)]
struct Candidate {
    place: Place,
    next: Next,
    gap: Cost,
}

#[derive(Default)]
pub(super) struct Table {
    pub blocks: Blocks,
    pub automaton: Automaton,
    pub tariff: Tariff,
    ceiling: Cost,
    /// As [`Table::fill`] returned it.
    cheapest: i32,
    places: Buffer<Place>,
    entries: Buffer<Lanes>,
    /// For the row that is being filled: those that go with its block, and the others.
    candidates: [Buffer<Candidate>; 2],
}

sheds!(Table: entries);

impl Table {
    /// Makes room for the blocks as they have been read. False if that would be too much.
    pub async fn lay_out(&mut self, meter: &Meter) -> bool {
        self.automaton.build(meter, self.blocks.features).await;
        let (count, planes, mut start) = (self.blocks.list.len(), self.planes(), 0);
        self.places.reset(meter, count).await;
        self.places.resize(count, Place::default());
        for (row, block) in self.blocks.list.iter().enumerate().rev() {
            let chunks = usize::from(block.track_end) / LANES + 1 - row / LANES;
            self.places[row] = Place { start, first_chunk: row / LANES, chunks };
            start += planes * chunks;
        }
        for candidates in &mut self.candidates {
            candidates.reset(meter, count).await;
        }
        if start <= MOST_VECTORS {
            self.entries.reset(meter, start).await;
        }
        start <= MOST_VECTORS
    }

    fn planes(&self) -> usize {
        self.automaton.states.len() + usize::from(self.blocks.pops_behind)
    }

    /// The plane of whole groups that have a sibling in front of them.
    #[inline(always)]
    pub fn later_siblings(&self) -> usize {
        if self.blocks.pops_behind { self.automaton.states.len() } else { SIBLINGS }
    }

    /// Returns the cost of the whole chain, or `ceiling + 1` if it is higher.
    pub async fn fill(&mut self, meter: &Meter, tariff: Tariff, ceiling: Cost) -> i32 {
        self.tariff = tariff;
        self.ceiling = ceiling;
        self.entries.clear();
        let mut progress = Progress { rows_left: self.blocks.list.len(), plane: 0 };
        while progress.rows_left > 0 {
            let work = self.fill_slice(&mut progress);
            meter.spend(work).await;
        }
        let costs = self.blocks.tracks().map(|track| self.cost(track.start, SIBLINGS, track.end));
        self.cheapest = costs.map(i32::from).sum::<i32>().min(i32::from(ceiling) + 1);
        self.cheapest
    }

    pub fn is_above_ceiling(&self) -> bool {
        self.cheapest > self.ceiling.into()
    }

    /// The most by which a parse of so many shots that fits the hand costs more than the cheapest, unless that may be
    /// above the ceiling.
    pub fn slack_within(&self, shots: u32) -> Option<i32> {
        let most = SHOT * shots as i32 + self.tariff.surcharge();
        (most <= self.ceiling.into()).then_some(most - self.cheapest)
    }

    /// The column lies between the row and its track's end.
    #[inline(always)]
    pub fn cost(&self, row: usize, plane: usize, column: usize) -> Cost {
        let place = self.places[row];
        self.entries[place.of(plane).start + column / LANES - place.first_chunk].0[column % LANES]
    }

    #[inline(never)]
    fn fill_slice(&mut self, progress: &mut Progress) -> usize {
        widest!(|simd| {
            let mut work = 0;
            while progress.rows_left > 0 && work < cost::table::SLICE {
                let row = progress.rows_left - 1;
                work += match progress.plane {
                    0 => self.begin_row(row),
                    state if state < self.automaton.states.len() => {
                        self.fill_state(simd, row, state)
                    }
                    _ => self.fill_siblings(simd, row),
                };
                progress.plane += 1;
                if progress.plane > self.automaton.states.len() {
                    *progress = Progress { rows_left: row, plane: 0 };
                }
            }
            work
        })
    }

    #[inline(always)]
    fn begin_row(&mut self, row: usize) -> usize {
        let (block, vectors) = (self.blocks.list[row], self.places[row].chunks * self.planes());
        self.entries.resize(self.places[row].start + vectors, Lanes([NEVER; LANES]));
        self.candidates.iter_mut().for_each(Buffer::clear);
        let later = row + 1..block.track_end.into();
        for index in later.clone() {
            let (other, gap) = (self.blocks.list[index], self.cost(row + 1, SIBLINGS, index));
            if gap <= self.ceiling {
                let is_kin = block.ball.goes_with(other.ball);
                let next = other.next.placed(is_kin, index > row + 1);
                self.candidates[usize::from(!is_kin)].push(Candidate {
                    place: self.places[index],
                    next,
                    gap,
                });
            }
        }
        cost::loose::row(later.len(), vectors)
    }

    #[inline(always)]
    fn fill_state<S: Simd>(&mut self, simd: S, row: usize, index: usize) -> usize {
        let Self { blocks, automaton, tariff, entries, candidates, .. } = self;
        let (state, ball, place) =
            (automaton.states[index], blocks.list[row].ball, self.places[row]);
        let lacks_bomb = (state.reach > 0 && row < blocks.bombs.start)
            || (state.reach < 0 && row >= blocks.bombs.end);
        if ball.is_break() || lacks_bomb {
            return cost::loose::SKIPPED;
        }
        let (earlier, own) = entries.split_at_mut(place.start);
        let own = &mut own[index * place.chunks..][..place.chunks];
        let core =
            state.need(&automaton.features).map_or(NEVER, |need| tariff.cheapest(need, ball));
        own[(row + 1) / LANES - place.first_chunk].0[(row + 1) % LANES] = core;
        let (wild, mut work) = (tariff.of(Payment::WILD), cost::loose::STATE);
        for candidates in &candidates[..if automaton.keeps_to_kin(state) { 1 } else { 2 }] {
            for candidate in candidates.iter() {
                work += cost::loose::CANDIDATE;
                for edge in automaton.edges(index, candidate.next) {
                    let charge = match edge.charge {
                        Charge::Nothing => 0,
                        Charge::Wild => wild,
                        Charge::Core => core,
                    };
                    let rest = &earlier[candidate.place.of(edge.to.into())];
                    lower(simd, own, rest, candidate.gap.saturating_add(charge));
                    work += rest.len();
                }
            }
        }
        work
    }

    /// A group that costs no less than some smaller ones side by side adds nothing, and is skipped.
    #[inline(always)]
    fn fill_siblings<S: Simd>(&mut self, simd: S, row: usize) -> usize {
        let later = self.later_siblings();
        let Self { blocks, automaton, entries, places, .. } = self;
        let (block, place) = (blocks.list[row], places[row]);
        let (earlier, own) = entries.split_at_mut(place.start);
        let (siblings, planes) = own.split_at_mut(place.chunks);
        let lane = |column: usize| (column / LANES - place.first_chunk, column % LANES);
        let mut work = cost::loose::STATE;
        siblings[0].0[row % LANES] = 0;
        for end in blocks.long_runs(row).filter(|_| blocks.pops_in_front) {
            // The run needs a sibling behind it, so the span cannot end with it.
            let (chunk, index) = lane(end);
            let alone = siblings[chunk].0[index];
            lower(simd, siblings, &earlier[places[end].of(SIBLINGS)], 0);
            siblings[chunk].0[index] = alone;
            work += cost::loose::CANDIDATE + place.chunks;
        }
        let starts = automaton.edges(0, block.next);
        for end in row + 1..=block.track_end.into() {
            let (chunk, index) = lane(end);
            let groups = starts
                .iter()
                .map(|edge| planes[(usize::from(edge.to) - 1) * place.chunks + chunk].0[index]);
            let group = groups.fold(NEVER, Cost::min);
            work += starts.len() + 1;
            if group < siblings[chunk].0[index] && group <= self.ceiling {
                lower(simd, siblings, &earlier[places[end].of(later)], group);
                work += cost::loose::CANDIDATE + place.chunks;
            }
        }
        if later != SIBLINGS {
            let own = &mut planes[(later - 1) * place.chunks..];
            own.copy_from_slice(siblings);
            for end in blocks.long_runs(row) {
                lower(simd, own, &earlier[places[end].of(later)], 0);
                work += cost::loose::CANDIDATE + place.chunks;
            }
        }
        work
    }
}

struct Progress {
    rows_left: usize,
    /// 0 begins a row, and the number after the last state's ends it.
    plane: usize,
}

/// Lowers the entries of a row to those of a later one, plus a cost. The two end at the same column.
#[inline(always)]
fn lower<S: Simd>(simd: S, own: &mut [Lanes], rest: &[Lanes], cost: Cost) {
    let (cost, skipped) = (Vector::splat(simd, cost), own.len() - rest.len());
    for (own, rest) in own[skipped..].iter_mut().zip(rest) {
        own.load(simd).min(rest.load(simd).saturating_add(cost)).store_array(&mut own.0);
    }
}
