//! The cheapest parse of the chain that each first shot leaves, as far as it can be read from the left.
//!
//! That chain differs from the table's in one place. So its parse is an outside entry up to that place,
//! a block or two that the lattice lacks, and an inside entry after it. The table has no column for a
//! group that *ends* on a new block, but in the mirrored chain that group begins there.
//! `docs/proofs.md` goes through the cases.

use fearless_simd::Simd;

use crate::budget::cost;
use crate::nesting::grammar::group::{self, ROW};
use crate::nesting::table::View;
use crate::rules::{COLORS, Color, ColorSet, Shot, is_inside_run, joins_next, popped_by};

/// What a route has between its outside and its inside.
#[derive(Clone, Copy, Default)]
pub(super) enum Middle {
    #[default]
    Nothing,
    /// A group that is all shots.
    Group(Color),
    /// A block of so many balls, for the group of a column that was in a plane.
    Block { plane: u8, column: u32, balls: u8 },
}

#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    /// Of the whole parse, with the first shot.
    pub cost: u32,
    pub from: u16,
    pub middle: Middle,
    /// The shots of the middle, apart from the first shot.
    pub shots: u8,
    /// The column of a group after the middle, which begins with the first shot.
    pub inner: Option<u32>,
    pub to: u16,
    /// If not, the cost is only a limit that no route was under.
    pub is_found: bool,
}

/// The place of a shot in a list of routes. One beside its own color is listed at the run's end.
pub(super) fn place_of(chain: &[Color], slot: usize, color: Color) -> usize {
    (slot + chain[slot..].iter().take_while(|ball| color.matches(**ball)).count()) * COLORS
        + color.index()
}

/// A shot into a run that pops it.
#[derive(Clone, Copy)]
pub(super) struct Pop {
    pub place: usize,
    /// The slots on either side of all that goes.
    pub start: usize,
    pub end: usize,
    pub color: Color,
}

impl Pop {
    pub fn of(chain: &[Color], slot: usize, match_length: usize) -> Option<Self> {
        let color = chain[slot];
        let gone = popped_by(chain, Shot::new(slot, color), match_length);
        let place = place_of(chain, slot, color);
        (!gone.is_empty()).then_some(Self { place, start: gone.start, end: gone.end, color })
    }
}

/// A part of the work at one node, after which a step may end.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Unmatched,
    Parting,
    Runs,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Unmatched, Self::Parting, Self::Runs];
}

/// The search for the routes that leave the table at one node.
pub(super) struct Router<'a, S: Simd> {
    pub view: View<'a, S>,
    pub chain: &'a [Color],
    /// For each slot, its first node.
    pub nodes: &'a [u16],
    pub routes: &'a mut [Route],
}

impl<S: Simd> Router<'_, S> {
    /// `pops` are in order of their starts. Returns the work done.
    #[inline(always)]
    pub fn run(mut self, stage: Stage, pops: &[Pop]) -> usize {
        let slot = usize::from(self.view.table.lattice.nodes[self.view.node].position);
        let starts_slot = usize::from(self.nodes[slot]) == self.view.node;
        match stage {
            _ if !self.view.is_live() => {}
            Stage::Unmatched if starts_slot => self.shoot_into(slot),
            Stage::Parting if starts_slot && self.ends_short_run(slot) => {
                self.part_again(slot, self.chain[slot - 1])
            }
            Stage::Runs => self.shoot_into_runs(slot, pops),
            _ => {}
        }
        self.view.work
    }

    fn weight(&self, color: Color) -> u32 {
        self.view.table.weights.of(color) as u32
    }

    /// The colors of the hand that match neither the ball before one slot nor that after another.
    fn unmatched(&self, left: usize, right: usize) -> ColorSet {
        let neighbors = self.chain[..left].last().into_iter().chain(self.chain.get(right));
        let balls = neighbors.filter(|ball| !ball.is_break());
        balls.fold(self.view.table.weights.hand.colors(), |colors, &ball| colors.without(ball))
    }

    fn offer(&mut self, place: usize, route: Route) {
        if route.cost < self.routes[place].cost {
            self.routes[place] = Route { is_found: true, ..route };
        }
    }

    /// The length of the run that ends at a slot.
    fn run_before(&self, slot: usize) -> usize {
        let last = self.chain[..slot].last();
        last.map_or(0, |last| {
            self.chain[..slot].iter().rev().take_while(|ball| last.matches(**ball)).count()
        })
    }

    /// Whether a run ends at a slot that one more ball would not pop.
    fn ends_short_run(&self, slot: usize) -> bool {
        let is_short = (1..self.view.table.match_length - 1).contains(&self.run_before(slot));
        is_short && !is_inside_run(self.chain, slot)
    }

    /// The shots that pop from this node's slot or the end of its run, and one that lengthens that run.
    #[inline(always)]
    fn shoot_into_runs(&mut self, slot: usize, pops: &[Pop]) {
        let own = self.view.table.lattice.nodes[self.view.node];
        let run_end =
            if own.segments > 0 { place_of(self.chain, slot, own.color) / COLORS } else { slot };
        let later = &pops[pops.partition_point(|pop| pop.start < slot)..];
        for pop in later.iter().take_while(|pop| pop.start <= run_end) {
            self.pop(slot, pop);
        }
        if own.segments > 0 {
            self.lengthen(slot, run_end);
        }
    }

    /// The shots into this node's slot that match neither neighbor.
    #[inline(always)]
    fn shoot_into(&mut self, slot: usize) {
        let (table, node) = (self.view.table, self.view.node);
        let has_separator = !table.lattice.nodes[node].separators.is_empty();
        let colors = self.unmatched(slot, slot);
        let limits = std::array::from_fn(|i| self.routes[slot * COLORS + i].cost);
        let routes = self.lone_ball(node + usize::from(has_separator), colors, 0, limits);
        for color in colors {
            let route = routes[color.index()];
            self.offer(
                slot * COLORS + color.index(),
                Route { shots: route.shots.saturating_sub(1), ..route },
            );
        }
    }

    /// For each of some colors, the cheapest route under its limit with one more shot of it here,
    /// `extra` more to pay, and the rest from the node `to`.
    #[inline(always)]
    fn lone_ball(
        &mut self,
        to: usize,
        colors: ColorSet,
        extra: u32,
        limits: [u32; COLORS],
    ) -> [Route; COLORS] {
        let (table, from) = (self.view.table, self.view.node as u16);
        let (lattice, whole) = (&table.lattice, table.match_length);
        let mut best = limits.map(|cost| Route { cost, from, to: to as u16, ..Route::default() });
        let offer = |best: &mut [Route; COLORS], color: Color, middle, shots: usize, cost: u32| {
            let cost = cost + extra + shots as u32 * table.weights.of(color) as u32;
            let route = &mut best[color.index()];
            if cost < route.cost {
                route.cost = cost;
                route.middle = middle;
                route.shots = shots as u8;
            }
        };
        let block = |plane: usize, column: usize| Middle::Block {
            plane: plane as u8,
            column: column as u32,
            balls: 1,
        };
        // The most that all but the shot and `extra` may cost, for some color to gain.
        let most = |best: &[Route; COLORS]| {
            let room = |color: Color| {
                best[color.index()].cost.saturating_sub(1 + extra + table.weights.of(color) as u32)
            };
            colors.map(room).max().unwrap_or(0)
        };
        let around = self.view.around(to);
        for color in colors.filter(|&color| lattice.supplies(color, whole)) {
            offer(&mut best, color, Middle::Group(color), whole, around);
        }
        self.view.continuations(1, to, most(&best), |plane, column, cost| {
            offer(&mut best, lattice.color_of(column), block(plane, column), 1, cost);
        });
        let most = most(&best);
        for chunk in table.chunks_of(to) {
            for (column, cost) in self.view.promising(to, 1, chunk, most) {
                let color = lattice.color_of(column);
                let least = table.cheapest + cost + extra + self.weight(color);
                self.view.work += cost::outside::ENTRY;
                if colors.contains(color)
                    && least < best[color.index()].cost + table.cost(from.into(), ROW, column)
                {
                    let around = self.view.around(lattice.node_of(column));
                    offer(&mut best, color, block(group::start(whole), column), 1, around + cost);
                }
            }
        }
        best
    }

    /// The routes on which a shot of `color` begins a group, with a separator before it.
    #[inline(always)]
    fn part_again(&mut self, slot: usize, color: Color) {
        let (table, node, place) = (self.view.table, self.view.node, slot * COLORS + color.index());
        let separators = table.weights.hand.colors().without(color);
        for chunk in table.chunks_of(node) {
            let most = self.routes[place].cost.saturating_sub(1 + self.weight(color));
            for (column, cost) in self.view.promising(node, 1, chunk, most) {
                let cost = cost + self.weight(color);
                let (limit, end) = (self.routes[place].cost, table.lattice.node_of(column));
                self.view.work += cost::outside::ENTRY;
                // The same parse without the separator costs no more.
                if table.lattice.color_of(column) == color && self.view.around(end) + cost < limit {
                    let routes = self.lone_ball(end, separators, cost, [limit; COLORS]);
                    for separator in separators {
                        self.offer(
                            place,
                            Route { inner: Some(column as u32), ..routes[separator.index()] },
                        );
                    }
                }
            }
        }
    }

    /// The routes on which this node's segment takes in a shot at the end of its run, which stays short.
    #[inline(always)]
    fn lengthen(&mut self, slot: usize, run_end: usize) {
        let color = self.chain[slot];
        if self.run_before(run_end) + 1 < self.view.table.match_length {
            let place = run_end * COLORS + color.index();
            self.segment(place, run_end - slot + 1, self.nodes[run_end].into(), self.weight(color));
        }
    }

    /// The routes of a pop that starts at this node's slot, or at the end of its run.
    #[inline(always)]
    fn pop(&mut self, slot: usize, pop: &Pop) {
        let (table, node) = (self.view.table, self.view.node);
        let (to, shot) = (usize::from(self.nodes[pop.end]), self.weight(pop.color));
        let joins = pop.start > 0 && joins_next(self.chain, pop.end, self.chain[pop.start - 1]);
        if !joins && slot == pop.start {
            let cost = self.view.around(to) + shot;
            self.offer(
                pop.place,
                Route { cost, from: node as u16, to: to as u16, ..Route::default() },
            );
        } else if joins && slot == pop.start {
            let separators = self.unmatched(pop.start, pop.end);
            let routes =
                self.lone_ball(to, separators, shot, [self.routes[pop.place].cost; COLORS]);
            separators.for_each(|color| self.offer(pop.place, routes[color.index()]));
        } else if joins {
            let right = table.lattice.nodes[to];
            for segment in 0..right.segments.into() {
                let (balls, end) = right.segment(segment);
                self.segment(pop.place, pop.start - slot + balls, end, shot);
            }
        }
    }

    /// The routes with a segment of this node's color from here to the node `to`, and `extra` to pay.
    #[inline(always)]
    fn segment(&mut self, place: usize, balls: usize, to: usize, extra: u32) {
        let (table, from) = (self.view.table, self.view.node);
        let (color, mut best) = (table.lattice.nodes[from].color, self.routes[place]);
        let mut offer = |plane: usize, column: usize, cost: u32, shots: usize| {
            if cost + extra < best.cost && table.lattice.color_of(column) == color {
                let middle =
                    Middle::Block { plane: plane as u8, column: column as u32, balls: balls as u8 };
                let (from, shots, to) = (from as u16, shots as u8, to as u16);
                best = Route {
                    cost: cost + extra,
                    from,
                    middle,
                    shots,
                    inner: None,
                    to,
                    is_found: true,
                };
            }
        };
        self.view.continuations(balls, to, table.ceiling, |plane, column, cost| {
            offer(plane, column, cost, 0)
        });
        let column = table.lattice.first_column(to);
        for plane in 1..group::plane_count(table.match_length) {
            if let Some(extended) = group::extend(table.match_length, plane, balls)
                && let Some(fills) = table.price(color, extended.missing)
            {
                offer(plane, column, self.view.cost(plane, column) + fills, extended.missing);
            }
        }
        self.routes[place] = best;
    }
}
