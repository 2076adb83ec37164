//! Turns a parse into a plan for balls that come in order.
//!
//! Order matters little: most of a group's shots may go in at any time, and it pops by its last shot or
//! by a cascade. So one try just gives each ball to the most urgent piece that accepts it, with some
//! chance mixed in. A try takes microseconds, and proves nothing if it fails.

use oorandom::Rand32;

use super::row::{Id, Row, Side};
use super::waste::below;
use crate::budget::{Buffer, Meter, cost};
use crate::nesting::grammar::{Block, shots_in};
use crate::proof::Sequel;
use crate::rules::{COLORS, Color, Counts, Game, Mask, Position, Shot, Stock};

/// How soon a shot is wanted. Those that others wait for come first, and those that can always be made
/// are saved for a ball that nothing else accepts.
mod urgency {
    pub const PLACEHOLDER: usize = 60;
    pub const EXTRA: usize = 50;
    pub const POP: usize = 40;
    pub const LONE_FILL: usize = 35;
    pub const FILL: usize = 25;
    pub const WASTE: usize = 10;
    /// The most that chance adds, by turns.
    pub const CHANCE: [usize; 3] = [8, 30, 80];
}

/// The play that is wanted.
#[derive(Clone, Copy)]
pub(crate) struct WantedPlay<'a> {
    pub game: Game<'a>,
    pub start: Position<'a>,
    pub mask: Mask<'a>,
    /// Its length. Where balls may be thrown away, it may be shorter.
    pub shots: u32,
}

impl<'a> WantedPlay<'a> {
    /// So many shots of a sequel.
    pub fn after(sequel: Sequel<'a>, shots: u32) -> Self {
        Self { game: sequel.job.game, start: sequel.position, mask: sequel.mask(), shots }
    }

    /// All the balls of a hand, in any order.
    pub fn free(chain: &'a [Color], match_length: usize, hand: Counts) -> Self {
        let (game, start) = (Game::with_hand(match_length), Position::new(chain, hand.into()));
        Self { game, start, mask: Mask::default(), shots: hand.total() }
    }
}

#[derive(Clone, Copy)]
enum Use {
    Due { id: Id, slot: usize },
    Waste(Color),
}

pub(crate) struct Scheduler {
    row: Row,
    random: Rand32,
    plan: Buffer<Shot>,
    /// The balls of each color that no piece has a claim on.
    spare: [u16; COLORS],
}

impl Default for Scheduler {
    fn default() -> Self {
        let (row, plan) = Default::default();
        Self { row, random: Rand32::new(0), plan, spare: [0; COLORS] }
    }
}

impl Scheduler {
    /// One try, which depends on nothing but its arguments. The parse fits the balls in reach.
    pub async fn run(
        &mut self,
        meter: &Meter,
        wanted: WantedPlay<'_>,
        layout: &[Block],
        seed: u64,
    ) -> Option<&[Shot]> {
        let WantedPlay { game, start, mut mask, shots } = wanted;
        self.random = Rand32::new(seed);
        self.plan.reset(meter, shots as usize).await;
        self.row.reserve(meter, start.chain, shots).await;
        self.row.draw(layout, start.chain, game.match_length);
        self.row.spread_fills(&mut self.random);
        let used = shots_in(layout);
        self.spare = game.reach(start.stock, shots).without(used).counts();
        let mut stock = start.stock;
        let mut placed = Some(());
        if game.waiting(stock).is_empty() && used.total() == shots {
            self.spare = [0; COLORS];
        } else if !game.discard {
            placed = self.place_spare_balls(wanted, layout.iter().any(|block| block.stays));
        }
        meter.spend(cost::schedule::draw(self.row.take_looks() + shots as usize)).await;
        placed?;
        let chance = urgency::CHANCE[(seed % urgency::CHANCE.len() as u64) as usize];
        while !self.is_done() {
            (self.plan.len() < shots as usize).then_some(())?;
            let shot = self.shoot(&game, stock, std::mem::take(&mut mask), chance);
            meter.spend(cost::schedule::shot(self.row.take_looks())).await;
            let shot = shot?;
            self.plan.push(shot);
            stock = game.take(stock, shot.color);
        }
        Some(&self.plan)
    }

    fn is_done(&self) -> bool {
        self.row.ids().all(|id| self.row[id].stays && self.row[id].due == 0)
    }

    /// Keeps some spare balls in the window, and makes others due, so that the rest are whole groups.
    /// Only if `may_stay` can some be left over.
    fn place_spare_balls(
        &mut self,
        WantedPlay { game, start, shots, .. }: WantedPlay<'_>,
        may_stay: bool,
    ) -> Option<()> {
        let whole = game.match_length as u16;
        let entering = game.waiting(start.stock).iter().take(shots as usize - 1);
        for _ in shots..game.reach(start.stock, shots).total() {
            // A ball that stays narrows the window from when it enters, so late ones are best.
            let latest = entering.clone().rev().copied().chain(start.stock.ready.colors());
            let mut spare = latest.filter(|color| self.spare[color.index()] > 0);
            let first = spare.clone().next().expect("the parse has no more shots than the play");
            let color = spare.find(|_| below(&mut self.random, 3) == 0).unwrap_or(first);
            self.spare[color.index()] -= 1;
        }
        let is_placed = Color::all().all(|color| {
            let spare = &mut self.spare[color.index()];
            while !spare.is_multiple_of(whole) {
                if self.row.absorb(color, &mut self.random) {
                    *spare -= 1;
                } else if *spare > whole
                    && self
                        .row
                        .add_group(color, &mut self.random, Mask::default(), |_, _| true)
                        .is_some()
                {
                    *spare -= whole;
                } else {
                    return may_stay;
                }
            }
            true
        });
        is_placed.then_some(())
    }

    fn shoot(
        &mut self,
        game: &Game<'_>,
        stock: Stock,
        mask: Mask<'_>,
        chance: usize,
    ) -> Option<Shot> {
        let (id, slot) = match self.choose(stock.ready.plain, mask, chance)? {
            Use::Due { id, slot } => (id, slot),
            Use::Waste(color) if game.discard => {
                self.spare[color.index()] -= 1;
                return Some(Shot::discard(color));
            }
            Use::Waste(color) => {
                let (spare, whole) = (&mut self.spare[color.index()], game.match_length as u16);
                if *spare >= whole {
                    *spare -= whole;
                    self.row.add_group(color, &mut self.random, mask, |_, _| true)?
                } else {
                    *spare -= 1;
                    self.row.add_leftover(color, &mut self.random, mask)?
                }
            }
        };
        let color = self.row[id].color;
        self.row.shoot(id);
        Some(Shot::new(slot, color))
    }

    fn choose(&mut self, ready: Counts, mask: Mask<'_>, chance: usize) -> Option<Use> {
        let Self { row, random, spare, .. } = self;
        let (mut best, mut highest, mut start) = (None, 0, 0);
        for color in ready.colors().filter(|color| spare[color.index()] > 0) {
            let score = urgency::WASTE + below(random, chance);
            if score > highest {
                best = Some(Use::Waste(color));
                highest = score;
            }
        }
        for id in row.ids() {
            let piece = row[id];
            let end = start + usize::from(piece.balls);
            if piece.due > 0 && ready.count(piece.color) > 0 {
                let score = urgency_of(row, id) + below(random, chance);
                if score > highest
                    && let Some(slot) = (start..=end).find(|&slot| mask.reaches(slot))
                    && row.accepts(id)
                {
                    best = Some(Use::Due { id, slot });
                    highest = score;
                }
            }
            start = end;
        }
        if !mask.is_absent() {
            row.add_looks(start / 2);
        }
        best
    }
}

fn urgency_of(row: &Row, id: Id) -> usize {
    let group = || row.group_from(row.end_of_group(id, Side::Left), Side::Right);
    match row[id] {
        piece if piece.is_placeholder() => urgency::PLACEHOLDER,
        _ if row.is_primed(id) => urgency::POP,
        piece if piece.is_whole_group() => urgency::LONE_FILL,
        _ if group().map(|id| row[id].size()).sum::<usize>() > row.match_length => urgency::EXTRA,
        _ => urgency::FILL,
    }
}
