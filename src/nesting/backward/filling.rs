//! Whether some holes have parses that take just what their quotas allow, in any order.
//!
//! Prices alone let through most states that have none, and the search would then try all their orders. This asks a
//! far smaller question first, and remembers its answers: it chooses the first group of the shortest hole, and so on.

use std::ops::RangeInclusive;

use super::costs::Costs;
use super::groups::{Groups, Listed};
use super::hole::Hole;
use super::lessons::{Key, Lessons};
use super::quotas::Quotas;
use super::spans::Spans;
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::rules::Color;

/// What a lesson's quotas are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Finding {
    /// No parses are within them.
    #[default]
    TooLittle,
    /// Some parses can take any of their numbers.
    Taken,
}

#[derive(Clone, Copy)]
struct Frame {
    groups: Groups,
    quotas: Quotas,
    /// Its holes are all from here on, with the shortest last.
    first_hole: usize,
    /// The color of the group that is being tried, and the least and the most shots that it takes.
    chosen: (Color, usize, usize),
}

enum Opened {
    Fails,
    Takes(Quotas),
    Open(Costs),
}

#[derive(Default)]
pub(super) struct Filler {
    lessons: Lessons<Finding>,
    frames: Buffer<Frame>,
    holes: Buffer<Hole>,
}

sheds!(Filler: lessons);

fn key(holes: &[Hole]) -> Key<'_> {
    Key { holes, more: [0; 2] }
}

impl Filler {
    pub fn clear(&mut self) {
        self.lessons.clear();
    }

    pub async fn can_fill(
        &mut self,
        meter: &Meter,
        spans: &Spans,
        holes: &[Hole],
        mut quotas: Quotas,
    ) -> bool {
        self.frames.clear();
        self.holes.reset(meter, holes.len()).await;
        self.add_holes(holes.iter().copied());
        let (mut first_hole, mut work) = (0, 0);
        loop {
            match self.open(spans, first_hole, &mut quotas, &mut work) {
                Opened::Fails => self.holes.truncate(first_hole),
                Opened::Takes(taken) => {
                    meter.spend(work).await;
                    self.holes.truncate(first_hole);
                    self.note_success(meter, taken).await;
                    return true;
                }
                Opened::Open(slack) => {
                    let groups = Groups::leading(spans, self.holes[self.holes.len() - 1], &slack);
                    self.frames.reserve(meter, self.frames.len() + 1).await;
                    self.frames.push(Frame {
                        groups,
                        quotas,
                        first_hole,
                        chosen: Default::default(),
                    });
                }
            }
            let group = loop {
                let listed = self.frames.last_mut().map(|it| it.groups.next(spans, &mut work));
                meter.spend(std::mem::take(&mut work)).await;
                match listed {
                    None => return false,
                    Some(Listed::Group(group)) => break group,
                    Some(Listed::Paused) => {}
                    Some(Listed::NoneLeft) => self.note_failure(meter).await,
                }
            };
            let frame = self.frames.last_mut().expect("the group is of its hole");
            let (shots, hole) = (group.any_shots(spans.match_length), frame.groups.hole);
            frame.chosen = (group.color, *shots.start(), *shots.end());
            quotas = frame.quotas.after(group.color, shots);
            let others = frame.first_hole..self.holes.len() - 1;
            first_hole = self.holes.len();
            self.holes.reserve(meter, first_hole + others.len() + group.blocks().len()).await;
            for index in others {
                let other = self.holes[index];
                self.holes.push(other);
            }
            self.add_holes(group.gaps(hole));
        }
    }

    /// Adds holes that are shorter than the others of their list, without the colors beside them.
    #[inline]
    fn add_holes(&mut self, holes: impl Iterator<Item = Hole>) {
        let (first, rank) = (self.holes.len(), |hole: Hole| (hole.to - hole.from, hole.from));
        for hole in holes {
            self.holes.push(Hole { beside: Default::default(), ..hole });
            let mut place = self.holes.len() - 1;
            while place > first && rank(self.holes[place - 1]) < rank(hole) {
                self.holes.swap(place - 1, place);
                place -= 1;
            }
        }
    }

    #[inline]
    fn open(
        &self,
        spans: &Spans,
        first_hole: usize,
        quotas: &mut Quotas,
        work: &mut usize,
    ) -> Opened {
        let holes = &self.holes[first_hole..];
        if holes.is_empty() {
            let is_met = quotas.meets(&Quotas::NOTHING);
            return if is_met { Opened::Takes(Quotas::NOTHING) } else { Opened::Fails };
        }
        *work += cost::backward::weigh(holes.len());
        let Some(slack) = spans.slack(holes, quotas) else { return Opened::Fails };
        let applies = |known: &Quotas, finding| match finding {
            Finding::TooLittle => known.includes(quotas),
            Finding::Taken => known.meets(quotas),
        };
        match self.lessons.find(key(holes), work, applies) {
            Some((_, Finding::TooLittle)) => Opened::Fails,
            Some((taken, Finding::Taken)) => Opened::Takes(taken),
            None => Opened::Open(slack),
        }
    }

    async fn note_failure(&mut self, meter: &Meter) {
        let Frame { quotas, first_hole, .. } = self.frames.pop().expect("it has a frame");
        self.lessons.add(meter, key(&self.holes[first_hole..]), quotas, Finding::TooLittle).await;
        self.holes.truncate(first_hole);
    }

    async fn note_success(&mut self, meter: &Meter, mut taken: Quotas) {
        while let Some(Frame { first_hole, chosen: (color, least, most), .. }) = self.frames.pop() {
            taken = taken.with(color, RangeInclusive::new(least, most));
            self.lessons.add(meter, key(&self.holes[first_hole..]), taken, Finding::Taken).await;
            self.holes.truncate(first_hole);
        }
    }
}
