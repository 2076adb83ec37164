//! A ball that has been shot already, and the first ball on a track that it touches.

use super::balls::FlyingBall;
use super::mover::Mover;
use super::stage::Stage;
use super::vector::{Vector, first_touch};
use crate::rules::Color;

#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub number: u16,
    pub color: Color,
    place: Vector,
    velocity: Vector,
}

/// Where a flight ends.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// The index of the mover.
    pub struck: usize,
    /// Whether it is on the side toward the hole.
    pub is_in_front: bool,
}

impl Flight {
    pub fn new(number: u16, ball: &FlyingBall) -> Self {
        let (place, velocity) = (Vector::new(ball.x, ball.y), Vector::new(ball.vx, ball.vy));
        Self { number, color: ball.color, place, velocity }
    }

    /// Flies for one step, past balls that have just taken it.
    pub fn fly(&mut self, stage: Stage<'_>, movers: &[Mover], time: f64) -> Option<Touch> {
        let (reach, size) = (stage.shooter.reach(), stage.ball_size());
        let (start, flown) = (self.place, self.velocity * time);
        self.place = start + flown;
        let mut first: Option<(f64, Touch)> = None;
        for (struck, mover) in movers.iter().enumerate().filter(|(_, mover)| !mover.is_popping) {
            let offset = start - mover.place[0];
            let motion = flown - (mover.place[1] - mover.place[0]);
            let Some(share) = first_touch(offset, motion, reach) else { continue };
            let path = stage.paths.get(mover.track.into());
            let touch = mover.touch_in_the_open(path, share, [offset, motion], reach);
            let Some((share, along)) = touch.filter(|_| mover.rolls_smoothly(size)) else {
                continue;
            };
            // Of two balls that it already overlaps, the nearer one is first.
            let rank = if share > 0.0 { share } else { offset.length() - reach };
            if first.is_none_or(|(least, _)| rank < least) {
                let is_in_front = (offset + motion * share).dot(path.forward(along, size)) > 0.0;
                first = Some((rank, Touch { struck, is_in_front }));
            }
        }
        first.map(|(_, touch)| touch)
    }
}
