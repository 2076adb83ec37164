//! The steps that can be taken back from one moment.

use oorandom::Rand32;

use super::costs::Costs;
use super::groups::{Group, Groups, Listed, Popping};
use super::hole::Hole;
use super::moment::{Cascade, Moment, Place, Step};
use super::spans::Spans;
use crate::budget::cost;
use crate::rules::{COLORS, Color, Counts};

/// Which steps a search takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Breadth {
    /// No group pops beside a block of its color. A play can nearly always follow such steps.
    Apart,
    /// Those of every play, so that a failure is a proof.
    #[default]
    All,
}

/// What stays the same during a search.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub spans: &'a Spans,
    /// For each number of shots up to the play's, the balls that they can reach.
    pub reach: &'a [Counts],
    pub breadth: Breadth,
}

impl Setting<'_> {
    fn is_last_shot(&self, moment: &Moment) -> bool {
        moment.shot.total() as usize + 1 == self.reach.len()
    }

    /// Whether a moment has the same steps in plays of every length. The last shot begins with other steps than the rest.
    pub fn is_alike_in_every_play(&self, moment: &Moment) -> bool {
        match moment.cascade {
            Some(Cascade { place, .. }) => !matches!(place, Place::Anywhere),
            None => !self.is_last_shot(moment),
        }
    }

    /// Whether a group of `color` can set off the one that a cascade has got to.
    fn can_set_off(&self, moment: &Moment, place: Place, color: Color) -> bool {
        let is_spare = |other| moment.quotas.most(other) >= Some(self.spans.match_length);
        // Two groups of one color need a lost group between them.
        !matches!(place, Place::Within(outer, _) if outer == color)
            || self.breadth == Breadth::All
                && Color::all().any(|other| other != color && is_spare(other))
    }
}

pub(super) enum Next {
    Step(Step),
    /// It has done a slice of work, and can go on.
    Paused,
    NoneLeft,
}

/// A place in the list of a moment's steps.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    slack: Costs,
    groups: Option<Groups>,
    /// The group that is being tried, and how many ways to pop it have been.
    group: Option<(Group, u8)>,
    /// Between shots, two for each color that has been tried. In a cascade, one for each hole.
    tried: u8,
    /// Where the lists of colors and of holes start.
    turn: u16,
}

impl Steps {
    /// `slack` is that of the moment's holes. Without `random`, the steps come in a fixed order.
    pub fn new(slack: Costs, random: Option<&mut Rand32>) -> Self {
        let turn = random.map_or(0, |random| random.rand_u32() as u16);
        Self { slack, groups: None, group: None, tried: 0, turn }
    }

    /// The hole of the last group.
    pub fn hole(&self) -> Hole {
        self.groups.as_ref().expect("a step has put a group back").hole
    }

    /// `work` grows by the work done.
    pub fn next(
        &mut self,
        setting: Setting<'_>,
        moment: &Moment,
        holes: &[Hole],
        work: &mut usize,
    ) -> Next {
        *work += cost::backward::STEP;
        match moment.cascade {
            None => self.next_shot(setting, moment).map_or(Next::NoneLeft, Next::Step),
            Some(cascade) => self.next_pop(setting, moment, cascade, holes, work),
        }
    }

    fn color(&self, offset: usize) -> Color {
        Color::from_index((usize::from(self.turn) + offset) % COLORS)
    }

    /// The shot may be of any color that leaves the earlier shots within their reach.
    fn next_shot(&mut self, setting: Setting<'_>, moment: &Moment) -> Option<Step> {
        let reach = setting.reach[moment.shot.total() as usize - 1];
        while usize::from(self.tried) < 2 * COLORS {
            let (color, is_quiet) = (self.color(usize::from(self.tried) / 2), self.tried % 2 == 1);
            self.tried += 1;
            if !moment.shot.take(color, 1).is_some_and(|earlier| reach.covers(earlier)) {
                self.tried += 1;
            } else if !is_quiet {
                return Some(Step::Cascade(color));
            } else if !setting.is_last_shot(moment) {
                return Some(Step::Quiet(color));
            }
        }
        None
    }

    fn next_pop(
        &mut self,
        setting: Setting<'_>,
        moment: &Moment,
        Cascade { trigger, place }: Cascade,
        holes: &[Hole],
        work: &mut usize,
    ) -> Next {
        let spans = setting.spans;
        loop {
            if let Some(step) = self.next_popping(trigger, spans.match_length) {
                return Next::Step(step);
            }
            if let Some(groups) = &mut self.groups {
                match groups.next(spans, work) {
                    Listed::Paused => return Next::Paused,
                    Listed::NoneLeft => self.groups = None,
                    Listed::Group(group) => {
                        let is_apart = !groups.hole.beside.contains(&group.color);
                        let may_pop = (is_apart || setting.breadth == Breadth::All)
                            && setting.can_set_off(moment, place, group.color);
                        self.group = may_pop.then_some((group, 0));
                    }
                }
                continue;
            }
            let tried = usize::from(self.tried);
            self.tried += 1;
            if tried < holes.len() {
                let hole = holes[(tried + usize::from(self.turn) / COLORS) % holes.len()];
                let color = self.color(trigger.index());
                self.groups =
                    place.includes(hole).then(|| Groups::anywhere(spans, hole, &self.slack, color));
                continue;
            }
            // Before the last shot, a cascade of lost groups alone is a quiet step.
            let is_wanted = !matches!(place, Place::Anywhere) || setting.is_last_shot(moment);
            if tried == holes.len() && is_wanted && setting.can_set_off(moment, place, trigger) {
                return Next::Step(Step::Lost(trigger));
            }
            return Next::NoneLeft;
        }
    }

    fn next_popping(&mut self, trigger: Color, match_length: usize) -> Option<Step> {
        let (group, tried) = self.group.as_mut()?;
        let blocks = group.blocks().len() as u8;
        while *tried <= blocks {
            let popping = match *tried {
                0 => Popping::ByShot,
                block if block < blocks => Popping::AcrossGap(block),
                _ => Popping::Around,
            };
            *tried += 1;
            if (popping != Popping::ByShot || group.color == trigger)
                && group.shots(popping, match_length).is_some()
            {
                return Some(Step::Group(*group, popping));
            }
        }
        self.group = None;
        None
    }
}
