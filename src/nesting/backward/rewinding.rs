//! A chain that is played backwards, from empty to the position's own.
//!
//! Each change is the exact reverse of what a shot does. What keeps that true is that no run of the match length
//! stands on the chain, unless it is a part of one that the position has.

use std::ops::Range;

use crate::budget::{Buffer, Meter};
use crate::rules::Color;

/// Orders the balls that have a place in the position's chain: its own, and the separators between them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Anchor(u16);

impl Anchor {
    pub fn of_ball(index: usize) -> Self {
        Self(2 * index as u16 + 1)
    }

    pub fn of_separator(slot: usize) -> Self {
        Self(2 * slot as u16)
    }

    fn is_separator(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ball {
    pub color: Color,
    /// Any other shot has none.
    pub anchor: Option<Anchor>,
}

#[derive(Default)]
pub(super) struct Rewinding {
    pub balls: Buffer<Ball>,
    match_length: usize,
}

impl Rewinding {
    /// Begins with the breaks of a chain, and room for its balls and so many shots.
    pub async fn begin(
        &mut self,
        meter: &Meter,
        chain: &[Color],
        shots: usize,
        match_length: usize,
    ) {
        self.balls.reset(meter, chain.len() + shots).await;
        self.match_length = match_length;
        for (index, &color) in chain.iter().enumerate().filter(|(_, ball)| ball.is_break()) {
            self.balls.push(Ball { color, anchor: Some(Anchor::of_ball(index)) });
        }
    }

    /// Adds a ball, and returns the slot after it.
    pub fn insert(&mut self, slot: usize, color: Color, anchor: Option<Anchor>) -> usize {
        self.balls.push(Ball { color, anchor });
        self.balls[slot..].rotate_right(1);
        slot + 1
    }

    pub fn remove(&mut self, index: usize) {
        self.balls[index..].rotate_left(1);
        self.balls.pop();
    }

    /// The slots where a ball with this anchor can stand.
    pub fn slots_for(&self, anchor: Anchor) -> Range<usize> {
        let earlier = self.balls.iter().rposition(|it| it.anchor.is_some_and(|own| own < anchor));
        let later = self.balls.iter().position(|it| it.anchor.is_some_and(|own| own > anchor));
        earlier.map_or(0, |index| index + 1)..later.unwrap_or(self.balls.len()) + 1
    }

    /// The balls of a color that adjoin a stretch, with that stretch.
    pub fn run_around(&self, stretch: Range<usize>, color: Color) -> Range<usize> {
        let is_own = |ball: &&Ball| ball.color.matches(color);
        let before = self.balls[..stretch.start].iter().rev().take_while(is_own).count();
        let after = self.balls[stretch.end..].iter().take_while(is_own).count();
        stretch.start - before..stretch.end + after
    }

    /// The run that the balls on either side of a stretch would make without it, with that stretch, if it is long.
    fn long_run_around(&self, stretch: Range<usize>) -> Option<Range<usize>> {
        let run = self.run_around(stretch.clone(), self.balls.get(stretch.end)?.color);
        let joins = run.start < stretch.start && run.end > stretch.end;
        (joins && run.len() - stretch.len() >= self.match_length).then_some(run)
    }

    /// Whether a run of this color can have popped in a slot, as the last of its cascade.
    pub fn may_have_popped(&self, slot: usize, color: Color) -> bool {
        self.run_around(slot..slot, color).is_empty() && self.long_run_around(slot..slot).is_none()
    }

    /// Whether a ball can be the one that was just shot.
    pub fn may_be_last_shot(&self, index: usize) -> bool {
        let is_shot = self.balls[index].anchor.is_none_or(|anchor| {
            let [before, after] = [&self.balls[..index], &self.balls[index + 1..]];
            anchor.is_separator()
                && before.iter().rev().find_map(|it| it.anchor) == Some(Anchor(anchor.0 - 1))
                && after.iter().find_map(|it| it.anchor) == Some(Anchor(anchor.0 + 1))
        });
        is_shot
            && self.long_run_around(index..index + 1).is_none_or(|run| {
                let mut others =
                    run.filter(|&other| other != index).map(|it| self.balls[it].anchor);
                let first = others.next().flatten().filter(|first| !first.is_separator());
                first.is_some_and(|first| {
                    others.zip(1..).all(|(own, place)| own == Some(Anchor(first.0 + 2 * place)))
                })
            })
    }
}
