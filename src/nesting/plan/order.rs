//! Turns a parse into a plan.
//!
//! Separators go in first. Then each group is cleared from the inside out: its gaps first, the one
//! that makes it pop last, and then the shots that it lacks. Within a gap a sibling may go only while
//! its two neighbors differ in color, so that no two groups ever join.

use std::ops::Range;

use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter};
use crate::nesting::grammar::{Block, Gap};
use crate::rules::{COLORS, Color, ColorSet, Shot};

/// A block's place in its group. Groups are named by their first block.
#[derive(Clone, Copy, Default)]
struct Link {
    /// The group's next block, or 0.
    next: usize,
    /// In a group's first block, its last.
    last: usize,
    /// The breaks before the block.
    breaks: usize,
}

#[derive(Clone, Copy)]
enum Chore {
    ClearGaps(usize),
    Pop(usize),
}

#[derive(Default)]
pub(crate) struct Orderer {
    plan: Buffer<Shot>,
    links: Buffer<Link>,
    /// The balls of each block that are on the chain now.
    present: Buffer<u16>,
    chores: Buffer<Chore>,
    siblings: Buffer<usize>,
}

impl Orderer {
    /// The plan of a layout of `chain` with at most `shots` shots, or the slots of a gap that has no order.
    pub async fn order(
        &mut self,
        meter: &Meter,
        layout: &[Block],
        chain: &[Color],
        shots: usize,
        match_length: usize,
    ) -> Result<&[Shot], Range<usize>> {
        self.plan.reset(meter, shots).await;
        self.links.reset(meter, layout.len()).await;
        self.present.reset(meter, layout.len()).await;
        self.chores.reset(meter, layout.len()).await;
        self.siblings.reset(meter, layout.len()).await;
        self.begin(layout, chain);
        let mut work = cost::fit::link(layout.len());
        while let Some(chore) = self.chores.pop() {
            match chore {
                Chore::ClearGaps(group) => self.schedule_gaps(layout, group, match_length)?,
                Chore::Pop(group) => self.pop(layout, group),
            }
            work += cost::fit::chore(layout.len());
            if work >= SLICE {
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        meter.spend(work).await;
        Ok(&self.plan)
    }

    /// Links the groups, shoots the separators, and schedules the outermost groups.
    fn begin(&mut self, layout: &[Block], chain: &[Color]) {
        self.links.resize(layout.len(), Link::default());
        let open = &mut self.siblings;
        // Where the block starts in the chain, and the breaks and separators before it.
        let (mut index, mut breaks, mut separators) = (0, 0, 0);
        for (i, block) in layout.iter().enumerate() {
            while chain[index].is_break() {
                index += 1;
                breaks += 1;
            }
            self.links[i].breaks = breaks;
            if block.opens_group {
                if open.is_empty() {
                    self.chores.push(Chore::ClearGaps(i));
                }
                open.push(i);
            } else {
                let previous = self.links[open[open.len() - 1]].last;
                self.links[previous].next = i;
            }
            self.links[open[open.len() - 1]].last = i;
            if block.closes_group {
                open.pop();
            }
            if block.is_separator() {
                self.plan.push(Shot::new(index + separators, block.color));
                separators += 1;
            }
            self.present.push(block.balls.max(1));
            index += usize::from(block.balls);
        }
        // The first group of a track has no left neighbor, so it can always go.
        self.chores.reverse();
    }

    fn schedule_gaps(
        &mut self,
        layout: &[Block],
        group: usize,
        match_length: usize,
    ) -> Result<(), Range<usize>> {
        self.chores.push(Chore::Pop(group));
        // The gap that makes the group pop is where its first piece overflows.
        let (mut trigger, mut held) = (group, usize::from(self.present[group]));
        while let next @ 1.. = self.links[trigger].next {
            held += usize::from(self.present[next]);
            if held >= match_length {
                self.schedule_gap(layout, trigger)?;
                break;
            }
            trigger = next;
        }
        let mut block = group;
        while let next @ 1.. = self.links[block].next {
            if block != trigger {
                self.schedule_gap(layout, block)?;
            }
            block = next;
        }
        Ok(())
    }

    /// Schedules the siblings after block `left`, like cutting the ears off a three-colored polygon.
    fn schedule_gap(&mut self, layout: &[Block], left: usize) -> Result<(), Range<usize>> {
        let (enclosing, right) = (layout[left].color, self.links[left].next);
        if self.links[left + 1].last + 1 == right {
            self.chores.push(Chore::ClearGaps(left + 1));
            return Ok(());
        }
        let mut counts = [0_u16; COLORS];
        counts[enclosing.index()] += 1;
        self.siblings.clear();
        let mut sibling = left + 1;
        while sibling < right {
            self.siblings.push(sibling);
            counts[layout[sibling].color.index()] += 1;
            sibling = self.links[sibling].last + 1;
        }
        let first_chore = self.chores.len();
        while self.siblings.len() > 1 {
            if !self.cut_ears(layout, enclosing, &mut counts) {
                let slot = |block: usize| {
                    let balls = layout[..block].iter().map(|block| usize::from(block.balls));
                    balls.sum::<usize>() + self.links[left].breaks
                };
                return Err(slot(left)..slot(right + 1) + 1);
            }
        }
        self.chores.push(Chore::ClearGaps(self.siblings[0]));
        self.chores[first_chore..].reverse();
        Ok(())
    }

    /// One pass over the siblings, which keeps three colors in view until just one sibling is left.
    /// Returns whether any went.
    fn cut_ears(&mut self, layout: &[Block], enclosing: Color, counts: &mut [u16; COLORS]) -> bool {
        let (before, mut kept) = (self.siblings.len(), 0);
        let mut shown = ColorSet::matching(|color| counts[color.index()] > 0);
        for i in 0..before {
            self.siblings[kept] = self.siblings[i];
            kept += 1;
            let right = self.siblings.get(i + 1).map_or(enclosing, |&next| layout[next].color);
            while kept > 0 {
                let ear = self.siblings[kept - 1];
                let left = if kept > 1 { layout[self.siblings[kept - 2]].color } else { enclosing };
                let color = layout[ear].color;
                let others = if counts[color.index()] == 1 { shown.without(color) } else { shown };
                if left == right || Gap::new(others, kept - 1 + (before - 1 - i)).is_stuck() {
                    break;
                }
                counts[color.index()] -= 1;
                shown = others;
                self.chores.push(Chore::ClearGaps(ear));
                kept -= 1;
            }
        }
        self.siblings.truncate(kept);
        kept < before
    }

    fn pop(&mut self, layout: &[Block], group: usize) {
        let last = self.links[group].last;
        let missing = layout[last].fills();
        if missing > 0 {
            let balls: u16 = self.present[..group].iter().sum();
            let slot = usize::from(balls) + self.links[group].breaks;
            (0..missing).for_each(|_| self.plan.push(Shot::new(slot, layout[group].color)));
        }
        let mut block = group;
        self.present[block] = 0;
        while block != last {
            block = self.links[block].next;
            self.present[block] = 0;
        }
    }
}
