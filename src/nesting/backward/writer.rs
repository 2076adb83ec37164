//! Turns the steps that a search has found into a plan.
//!
//! The steps do not say where the shots that are no separators go, nor which balls make lost groups. A try decides
//! that by chance, as it plays a real chain backwards. It takes microseconds, and proves nothing if it fails.

use std::ops::Range;

use oorandom::Rand32;

use super::groups::{Group, MOST_BLOCKS, Popping};
use super::moment::Step;
use super::rewinding::{Anchor, Rewinding};
use super::search::{End, Frame};
use super::spans::Spans;
use crate::budget::{Buffer, cost};
use crate::proof::Sequel;
use crate::rules::{Color, Counts, Shot};

#[derive(Default)]
pub(super) struct Writer {
    chain: Rewinding,
    /// The shots that each step takes.
    taken: Buffer<u8>,
    plan: Buffer<Shot>,
}

/// Where a cascade that is being put back has got to.
#[derive(Clone, Copy)]
struct Junction {
    /// Between the two pieces of the group that pops next.
    slot: usize,
    color: Color,
}

/// One try.
struct Draft<'a> {
    chain: &'a mut Rewinding,
    random: &'a mut Rand32,
    spans: &'a Spans,
    may_discard: bool,
    wasted: u64,
    /// The balls that no step takes, and no lost group yet.
    spare: Counts,
    junction: Option<Junction>,
}

impl Writer {
    pub async fn write(
        &mut self,
        sequel: Sequel<'_>,
        spans: &Spans,
        End { shot, wasted }: End,
        path: &[Frame],
        random: &mut Rand32,
    ) -> Option<&[Shot]> {
        let (Self { chain, taken, plan }, meter) = (self, sequel.job.meter);
        let (start, shots) = (sequel.position.chain, shot.total() as usize);
        chain.begin(meter, start, shots, spans.match_length).await;
        plan.reset(meter, shots).await;
        taken.reset(meter, path.len()).await;
        taken.resize(path.len(), 0);
        let may_discard = sequel.job.game.discard;
        let mut draft =
            Draft { chain, random, spans, may_discard, wasted, spare: shot, junction: None };
        draft.share_out(shot, path, taken);
        meter.spend(cost::backward::share(path.len())).await;
        for (index, &taken) in taken.iter().enumerate() {
            meter.spend(cost::backward::rewind(draft.chain.balls.len())).await;
            let next = path.get(index + 1).map(|frame| frame.step);
            if let Some(shot) = draft.take_step(path[index].step, taken.into(), next)? {
                plan.push(shot);
            }
        }
        (chain.balls.len() == start.len()).then_some(())?;
        plan.reverse();
        // Any slot of the run that the first shot joins will do.
        if let Some(slot) = plan[0].slot {
            let run = chain.run_around(slot..slot, plan[0].color);
            plan[0].slot = Some((run.start..=run.end).find(|&slot| sequel.mask().reaches(slot))?);
        }
        Some(plan)
    }
}

impl Draft<'_> {
    /// One of some numbers that passes a test, the first from a random one on.
    fn pick(
        &mut self,
        numbers: Range<usize>,
        test: impl Fn(&Self, usize) -> bool,
    ) -> Option<usize> {
        let first = numbers.start + self.below(numbers.len());
        (first..numbers.end).chain(numbers.start..first).find(|&number| test(self, number))
    }

    fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.random.rand_u32()) * end as u64) >> 32) as usize
    }

    /// Settles how many shots each step takes, from the first shot of the play on, and so which balls are spare.
    fn share_out(&mut self, all: Counts, path: &[Frame], taken: &mut [u8]) {
        let (mut so_far, is_sparing) = (Counts::default(), self.may_discard || self.below(2) == 0);
        for (frame, taken) in path.iter().zip(taken).rev() {
            let Some((color, shots)) = frame.step.shots(self.spans.match_length) else { continue };
            let (earlier, mut shots) =
                (so_far.count(color) as usize, *shots.start()..shots.end() + 1);
            let is_allowed = |shots: usize| frame.moment.quotas.allows(color, earlier + shots);
            let shots = match is_sparing {
                true => shots.find(|&shots| is_allowed(shots)),
                false => self.pick(shots, |_, shots| is_allowed(shots)),
            };
            *taken = shots.expect("a quota is made of what its steps take") as u8;
            (0..*taken).for_each(|_| so_far.add(color));
        }
        self.spare = all.without(so_far);
    }

    /// Returns the shot that the step takes back, if any, and `None` if the chain does not allow it.
    fn take_step(&mut self, step: Step, taken: usize, next: Option<Step>) -> Option<Option<Shot>> {
        match step {
            Step::Cascade(_) => Some(None),
            Step::Quiet(color) => self.take_back(color).map(Some),
            Step::Lost(color) => {
                let slot = self.slot_for(color, None)?;
                Some(Some(self.put_back_lost(slot, color)))
            }
            Step::Group(group, popping) => {
                let anchor = self.anchor(&group, 0, 0);
                let slot = self.slot_for(group.color, Some(anchor))?;
                let others = taken - group.separators();
                if popping == Popping::ByShot {
                    self.put_back_piece(slot, &group, 0..group.blocks().len(), others - 1);
                    self.junction = None;
                    return Some(Some(Shot::new(slot, group.color)));
                }
                let is_inner_before = match next {
                    _ if popping != Popping::Around => false,
                    Some(Step::Group(inner, _)) => self.anchor(&inner, 0, 0) < anchor,
                    _ => self.below(2) == 0,
                };
                self.put_back_pieces(slot, &group, popping, others, is_inner_before);
                Some(None)
            }
        }
    }

    fn anchor(&self, group: &Group, block: usize, ball: usize) -> Anchor {
        let edge = group.blocks()[block];
        let slot = usize::from(self.spans.node(edge.from).position);
        if edge.is_separator() { Anchor::of_separator(slot) } else { Anchor::of_ball(slot + ball) }
    }

    /// Where the next group of a cascade goes. Lost groups that pop after it may be put back first.
    fn slot_for(&mut self, color: Color, anchor: Option<Anchor>) -> Option<usize> {
        let whole = self.spans.match_length as u32;
        for lost in self.spare.colors() {
            // A lost group of more than M balls can pop only in a cascade.
            let is_due = !self.may_discard && !self.spare.count(lost).is_multiple_of(whole);
            if self.below(16) < if is_due { 10 } else { 1 } {
                self.wrap_lost(lost, anchor);
            }
        }
        self.open_slot(color, anchor).or_else(|| {
            self.spare
                .colors()
                .find_map(|lost| self.wrap_lost(lost, anchor).filter(|_| lost != color))?;
            self.open_slot(color, anchor)
        })
    }

    fn open_slot(&mut self, color: Color, anchor: Option<Anchor>) -> Option<usize> {
        if let Some(junction) = self.junction {
            return (junction.color != color).then_some(junction.slot);
        }
        let end = self.chain.balls.len();
        // A lost group is least in the way at an end of the chain.
        let favored = [0, end, usize::MAX][self.below(3)];
        if anchor.is_none() && favored <= end && self.chain.may_have_popped(favored, color) {
            return Some(favored);
        }
        let slots = anchor.map_or(0..end + 1, |anchor| self.chain.slots_for(anchor));
        self.pick(slots, |own, slot| own.chain.may_have_popped(slot, color))
    }

    /// The spare balls that would be left after a lost group, if they can still be wasted.
    fn spare_after(&self, color: Color, balls: usize) -> Option<Counts> {
        self.spare
            .take(color, balls as u16)
            .filter(|left| self.wasted >> left.count(color) & 1 != 0)
    }

    /// Puts back a lost group of spare balls, as two pieces around the rest of the cascade.
    fn wrap_lost(&mut self, color: Color, anchor: Option<Anchor>) -> Option<()> {
        let whole = self.spans.match_length;
        let balls =
            self.pick(whole..2 * whole - 1, |own, it| own.spare_after(color, it).is_some())?;
        let slot = self.open_slot(color, anchor)?;
        self.spare = self.spare_after(color, balls)?;
        (0..balls).for_each(|_| _ = self.chain.insert(slot, color, None));
        let before = balls + 1 - whole + self.below(2 * whole - 1 - balls);
        self.junction = Some(Junction { slot: slot + before, color });
        Some(())
    }

    fn put_back_lost(&mut self, slot: usize, color: Color) -> Shot {
        (1..self.spans.match_length).for_each(|_| _ = self.chain.insert(slot, color, None));
        self.junction = None;
        Shot::new(slot, color)
    }

    /// Puts back a group that a cascade pops, with so many shots that are no separators.
    fn put_back_pieces(
        &mut self,
        slot: usize,
        group: &Group,
        popping: Popping,
        shots: usize,
        is_reversed: bool,
    ) {
        let (pieces, cut) = (group.pieces(popping), group.cut(popping));
        let rooms = pieces.map(|balls| (self.spans.match_length - 1).saturating_sub(balls));
        let least = shots.saturating_sub(rooms[1]);
        let most = rooms[0].min(shots - usize::from(pieces[1] == 0));
        let first = least + self.below(most + 1 - least);
        let mut pieces = [(0..cut, first), (cut..group.blocks().len(), shots - first)];
        if is_reversed {
            pieces.reverse();
        }
        let [(blocks, shots), (later_blocks, later_shots)] = pieces;
        let slot = self.put_back_piece(slot, group, blocks, shots);
        self.put_back_piece(slot, group, later_blocks, later_shots);
        self.junction = Some(Junction { slot, color: group.color });
    }

    /// Puts back some blocks, with so many shots around and between them. Returns the slot after them.
    fn put_back_piece(
        &mut self,
        mut slot: usize,
        group: &Group,
        blocks: Range<usize>,
        shots: usize,
    ) -> usize {
        let mut before = [0; MOST_BLOCKS + 1];
        (0..shots).for_each(|_| before[blocks.start + self.below(blocks.len() + 1)] += 1);
        for (block, &shots) in before.iter().enumerate().take(blocks.end + 1).skip(blocks.start) {
            (0..shots).for_each(|_| slot = self.chain.insert(slot, group.color, None));
            for ball in 0..if block < blocks.end { group.blocks()[block].size() } else { 0 } {
                slot = self.chain.insert(slot, group.color, Some(self.anchor(group, block, ball)));
            }
        }
        slot
    }

    /// Takes back a shot that pops none of the position's balls. Separators go first, since they must often wait.
    fn take_back(&mut self, color: Color) -> Option<Shot> {
        let balls = 0..self.chain.balls.len();
        let may_go = |own: &Self, index: usize| {
            own.chain.balls[index].color == color && own.chain.may_be_last_shot(index)
        };
        let separator = self
            .pick(balls.clone(), |own, it| own.chain.balls[it].anchor.is_some() && may_go(own, it));
        if let Some(index) =
            separator.filter(|_| self.below(8) > 0).or_else(|| self.pick(balls, may_go))
        {
            self.chain.remove(index);
            return Some(Shot::new(index, color));
        }
        if self.may_discard {
            self.spare = self.spare.take(color, 1)?;
            return Some(Shot::discard(color));
        }
        self.spare = self.spare_after(color, self.spans.match_length)?;
        let slot = self.open_slot(color, None)?;
        Some(self.put_back_lost(slot, color))
    }
}
