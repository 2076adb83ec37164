//! Whether one shot clears a chain under any rules, by trying those that might.
//!
//! After a first shot, few might. A second one that never comes near what the first has changed does what it would
//! have done before, so one pass over the shots of the start rules out all but those nearby.

use std::ops::Range;

use super::super::setting::Setting;
use super::super::trial::Trial;
use crate::budget::Buffer;
use crate::budget::cost::{self, SLICE};
use crate::rules::{Color, KindSet, Mask, Position, Shot, Shots};

#[derive(Default)]
pub(super) struct Finisher {
    copy: Buffer<Color>,
    /// For each slot of the start, a range with every slot whose shot depends on the balls around it.
    near: Buffer<[u16; 2]>,
    /// The most balls that one of those shots removes.
    most_removed: usize,
}

impl Finisher {
    /// Tries the shots of these balls at the start, but for sweeps.
    pub async fn survey(&mut self, setting: &Setting<'_>, chain: &[Color], balls: KindSet) {
        let (meter, game, slots) = (setting.meter, &setting.shooter.game, chain.len() + 1);
        self.make_room(setting, chain).await;
        // A shot looks at fewer balls than a match length beyond those that it removes.
        let around = |balls: Range<usize>| {
            balls.start.saturating_sub(game.match_length)
                ..slots.min(balls.end + game.match_length + 1)
        };
        self.near.reset(meter, slots).await;
        for own in (0..slots).map(|slot| around(slot..slot)) {
            self.near.push([own.start as u16, own.end as u16]);
        }
        self.most_removed = 0;
        let (rules, mut work) = (game.rules(), 0);
        for ball in balls.filter(|&ball| ball != Color::SWEEP) {
            for slot in (0..slots).filter(|&slot| Shot::new(slot, ball).fits(chain)) {
                let trial = Trial::of(chain, Shot::new(slot, ball), rules, &mut self.copy);
                if trial.removed() > 0 {
                    for [from, to] in &mut self.near[around(trial.stretch())] {
                        *from = (slot as u16).min(*from);
                        *to = (slot as u16 + 1).max(*to);
                    }
                }
                self.most_removed = self.most_removed.max(trial.removed());
                work += trial.work + trial.removed();
                if work >= SLICE {
                    meter.spend(std::mem::take(&mut work)).await;
                }
            }
        }
        meter.spend(work).await;
    }

    /// The slots at which a ball that was surveyed, other than a sweep, might clear what a first shot has left.
    pub async fn slots_after(
        &mut self,
        setting: &Setting<'_>,
        start: &[Color],
        first: Shot,
        child: Position<'_>,
    ) -> Range<usize> {
        let all = 0..child.chain.len() + 1;
        if first.color == Color::SWEEP || child.balls() <= self.most_removed {
            return all;
        } else if first.slot.is_none() {
            return 0..0;
        }
        let trial = Trial::of(start, first, setting.shooter.game.rules(), &mut self.copy);
        setting.meter.spend(trial.work).await;
        let ([from, _], [_, to]) = (self.near[trial.start], self.near[trial.stretch().end]);
        from.into()..usize::from(to) + child.chain.len() - start.len()
    }

    /// Whether one of these balls clears a position: a sweep anywhere, or another at one of these slots.
    pub async fn clears(
        &mut self,
        setting: &Setting<'_>,
        position: Position<'_>,
        balls: KindSet,
        slots: Range<usize>,
    ) -> bool {
        let (meter, rules, chain) = (setting.meter, setting.shooter.game.rules(), position.chain);
        self.make_room(setting, chain).await;
        let mut work = 0;
        for ball in balls {
            let slots = if ball == Color::SWEEP { 0..chain.len() } else { slots.clone() };
            work += cost::advice::try_shot(slots.len());
            let mut shots = Shots::within(slots, KindSet::default().with(ball));
            while let Some(shot) = shots.next(chain, Mask::default()) {
                let trial = Trial::of(chain, shot, rules, &mut self.copy);
                work += trial.work;
                if trial.removed() == position.balls() {
                    meter.spend(work).await;
                    return true;
                } else if work >= SLICE {
                    meter.spend(std::mem::take(&mut work)).await;
                }
            }
        }
        meter.spend(work).await;
        false
    }

    async fn make_room(&mut self, setting: &Setting<'_>, chain: &[Color]) {
        if self.copy.len() <= chain.len() {
            self.copy.reserve(setting.meter, chain.len() + 1).await;
            self.copy.resize(chain.len() + 1, Color::BREAK);
        }
    }
}
