//! The depth-first search from a play's last shot to its first.

use oorandom::Rand32;

use super::filling::Filler;
use super::groups::{MOST_BLOCKS, Popping};
use super::hole::Hole;
use super::lessons::Lessons;
use super::moment::{Cascade, Moment, Place, Step};
use super::quotas::Quotas;
use super::steps::{Breadth, Next, Setting, Steps};
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::rules::{Color, Counts};

#[derive(Clone, Copy)]
pub(super) struct Frame {
    steps: Steps,
    pub moment: Moment,
    /// The step that is being tried.
    pub step: Step,
    /// Its holes are all from here on, in the chain's order.
    first_hole: usize,
}

#[derive(Default)]
pub(super) struct Search {
    /// The states that lead to no play, by a search of what breadth.
    failures: Lessons<Breadth>,
    filler: Filler,
    frames: Buffer<Frame>,
    holes: Buffer<Hole>,
}

sheds!(Search: failures, filler);

/// How a play ends.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// All its balls.
    pub shot: Counts,
    /// The numbers of balls of one color that can be wasted, as bits.
    pub wasted: u64,
}

impl Search {
    pub fn clear(&mut self) {
        self.failures.clear();
        self.filler.clear();
    }

    /// The steps that [`Search::run`] has found, from the last shot to the first.
    pub fn path(&self) -> &[Frame] {
        &self.frames
    }

    /// Whether some steps lead from the end of a play back to its start.
    pub async fn run(
        &mut self,
        meter: &Meter,
        setting: Setting<'_>,
        End { shot, wasted }: End,
        mut random: Option<&mut Rand32>,
    ) -> bool {
        let spans = setting.spans;
        self.frames.clear();
        self.holes.reset(meter, spans.lattice.fronts().count()).await;
        for front in spans.lattice.fronts() {
            let to = spans.lattice.nodes[front].track_end as u8;
            self.holes.push(Hole { from: front as u8, to, beside: [Color::BREAK; 2] });
        }
        let mut moment = Moment { shot, quotas: Quotas::of(shot, wasted), cascade: None };
        let (mut first_hole, mut work) = (0, 0);
        loop {
            let holes = &self.holes[first_hole..];
            work += cost::backward::weigh(holes.len());
            if let Some(slack) = spans.slack(holes, &mut moment.quotas)
                && !self.has_failed(setting, &moment, holes, &mut work)
                && (self.keeps_filling(&moment)
                    || self.filler.can_fill(meter, spans, holes, moment.quotas).await)
            {
                if moment.shot.total() == 0 {
                    return true;
                }
                let (steps, step) =
                    (Steps::new(slack, random.as_deref_mut()), Step::Quiet(Color::BREAK));
                self.frames.reserve(meter, self.frames.len() + 1).await;
                self.frames.push(Frame { steps, moment, step, first_hole });
            } else {
                self.holes.truncate(first_hole);
            }
            if !self.choose_step(meter, setting, std::mem::take(&mut work)).await {
                return false;
            }
            first_hole = self.holes.len();
            self.holes.reserve(meter, 2 * first_hole + MOST_BLOCKS).await;
            moment = self.take_step(setting);
        }
    }

    /// Whether a moment has the holes and the quotas of the one before it.
    fn keeps_filling(&self, moment: &Moment) -> bool {
        self.frames.last().is_some_and(|frame| {
            matches!(frame.step, Step::Quiet(_) | Step::Cascade(_))
                && moment.quotas.includes(&frame.moment.quotas)
        })
    }

    fn has_failed(
        &self,
        setting: Setting<'_>,
        moment: &Moment,
        holes: &[Hole],
        work: &mut usize,
    ) -> bool {
        // The shot must be one that the holes take, or one of a lost group that they make room for.
        if moment.cascade.is_some_and(|it| moment.quotas.most(it.trigger) == Some(0)) {
            return true;
        }
        let applies = |failed: &Quotas, breadth| {
            breadth >= setting.breadth && failed.includes(&moment.quotas)
        };
        setting.is_alike_in_every_play(moment)
            && self.failures.find(moment.key(holes), work, applies).is_some()
    }

    /// Backs up to a frame that has another step, and chooses that. Returns whether there is one.
    async fn choose_step(&mut self, meter: &Meter, setting: Setting<'_>, mut work: usize) -> bool {
        while let Some(frame) = self.frames.last_mut() {
            let (holes, moment) = (&self.holes[frame.first_hole..], &frame.moment);
            let next = frame.steps.next(setting, moment, holes, &mut work);
            meter.spend(std::mem::take(&mut work)).await;
            match next {
                Next::Step(step) => {
                    frame.step = step;
                    return true;
                }
                Next::Paused => {}
                Next::NoneLeft => {
                    if setting.is_alike_in_every_play(moment) {
                        let key = moment.key(holes);
                        self.failures.add(meter, key, moment.quotas, setting.breadth).await;
                    }
                    self.holes.truncate(frame.first_hole);
                    self.frames.pop();
                }
            }
        }
        meter.spend(work).await;
        false
    }

    /// The moment before the last frame's step. It adds that moment's holes.
    fn take_step(&mut self, Setting { spans, .. }: Setting<'_>) -> Moment {
        let frame = self.frames.last().expect("a step was chosen");
        let (mut moment, own) = (frame.moment, frame.first_hole..self.holes.len());
        for index in own.clone() {
            match (self.holes[index], &frame.step) {
                (hole, Step::Group(group, _)) if hole == frame.steps.hole() => {
                    group.gaps(hole).for_each(|gap| self.holes.push(gap));
                }
                (hole, _) => self.holes.push(hole),
            }
        }
        if let Some((color, shots)) = frame.step.shots(spans.match_length) {
            moment.quotas = moment.quotas.after(color, shots);
        }
        let color = match frame.step {
            Step::Cascade(trigger) => {
                return Moment {
                    cascade: Some(Cascade { trigger, place: Place::Anywhere }),
                    ..moment
                };
            }
            Step::Quiet(color) | Step::Lost(color) => color,
            Step::Group(group, Popping::ByShot) => group.color,
            Step::Group(group, popping) => {
                let start = |block| {
                    let gap = group.gap(frame.steps.hole(), block);
                    (!gap.is_empty()).then_some(gap.from)
                };
                let before = start(0).filter(|_| popping == Popping::Around);
                let place = Place::Within(group.color, [before, start(group.cut(popping))]);
                return Moment {
                    cascade: moment.cascade.map(|it| Cascade { place, ..it }),
                    ..moment
                };
            }
        };
        moment.shot.remove(color);
        // The holes have popped by now, so their shots were made, and so were the separators beside them.
        let separators = spans.separators_beside(&self.holes[own.end..], color);
        let most = moment.shot.count(color).checked_sub(separators);
        moment.quotas.keep(color, most.map_or(0, |most| u32::MAX >> (31 - most)));
        Moment { cascade: None, ..moment }
    }
}
