//! The balls of one track, tick by tick.
//!
//! The last ball pushes all that it touches. A shot takes a while to slide in, and a pop to vanish. Matching
//! balls then pull the gap between them shut, faster and faster, and the jolt stalls the track.

use zuma::Color;

use super::course::BALL;

const SLIDE_TICKS: u32 = 10;
const POP_TICKS: u32 = 16;
/// What each tick adds to the speed of a pull.
const PULL: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Rolling,
    /// These two have the ticks so far.
    SlidingIn(u32),
    Popping(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Marble {
    pub id: u32,
    pub color: Color,
    pub along: f32,
    /// How far it went in the last tick.
    pub speed: f32,
    pub state: State,
    /// How fast the ball behind it pulls it back.
    pub pull: f32,
}

impl Marble {
    pub fn new(id: u32, color: Color, along: f32) -> Self {
        Self { id, color, along, speed: 0.0, state: State::Rolling, pull: 0.0 }
    }

    fn width(&self) -> f32 {
        match self.state {
            State::SlidingIn(ticks) => BALL * ticks as f32 / SLIDE_TICKS as f32,
            _ => BALL,
        }
    }

    pub fn is_popping(&self) -> bool {
        matches!(self.state, State::Popping(_))
    }

    pub fn is_sliding_in(&self) -> bool {
        matches!(self.state, State::SlidingIn(_))
    }

    fn matches(&self, other: &Self) -> bool {
        self.color == other.color && !self.is_popping() && !other.is_popping()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Track {
    /// The nearest to the entrance first.
    pub marbles: Vec<Marble>,
    /// Those that have yet to enter, the next one last.
    pub coming: Vec<Marble>,
    /// The ticks for which it stands still.
    stall: u32,
}

impl Track {
    /// Between a ball and the one behind it.
    fn gap(&self, index: usize) -> f32 {
        let (back, front) = (&self.marbles[index - 1], &self.marbles[index]);
        front.along - back.along - (front.width() + back.width()) / 2.0
    }

    fn touches(&self, index: usize) -> bool {
        (1..self.marbles.len()).contains(&index) && self.gap(index) < 0.5
    }

    /// Whether the ball behind this one pulls it back across a gap.
    pub fn is_pulled(&self, index: usize) -> bool {
        index > 0 && !self.touches(index) && self.marbles[index].matches(&self.marbles[index - 1])
    }

    /// Puts a shot in, at the very edge of the ball that it has hit.
    pub fn insert(&mut self, struck: usize, is_in_front: bool, mut marble: Marble) -> usize {
        let index = struck + usize::from(is_in_front);
        marble.along =
            self.marbles[struck].along + if is_in_front { BALL / 2.0 } else { -BALL / 2.0 };
        marble.state = State::SlidingIn(0);
        self.marbles.insert(index, marble);
        index
    }

    /// `recoil` is the ticks of a stall.
    pub fn tick(&mut self, speed: f32, recoil: u32) {
        if self.marbles.first().is_none_or(|last| last.along >= BALL) {
            let along = self.marbles.first().map_or(0.0, |last| (last.along - BALL).min(speed));
            self.marbles
                .splice(..0, self.coming.pop().map(|marble| Marble { along, speed, ..marble }));
        }
        let before: Vec<_> =
            (0..self.marbles.len()).map(|i| (self.marbles[i].along, self.touches(i))).collect();
        let mut joined = self.age();
        self.pull_back();
        if let Some(last) = self.marbles.first_mut().filter(|_| self.stall == 0) {
            last.along += speed;
        }
        self.stall = self.stall.saturating_sub(1);
        for (index, &(along, has_touched)) in before.iter().enumerate() {
            if index > 0 {
                self.marbles[index].along -= self.gap(index).min(0.0);
            }
            self.marbles[index].speed = self.marbles[index].along - along;
            if self.touches(index)
                && !has_touched
                && self.marbles[index].matches(&self.marbles[index - 1])
            {
                self.stall = self.stall.max(recoil);
                joined.push(index);
            }
        }
        joined.into_iter().for_each(|index| self.pop_run(index));
        self.marbles.retain(|marble| marble.state != State::Popping(POP_TICKS));
    }

    /// Returns the balls that have just slid in.
    fn age(&mut self) -> Vec<usize> {
        let mut joined = Vec::new();
        for (index, marble) in self.marbles.iter_mut().enumerate() {
            marble.state = match marble.state {
                State::SlidingIn(SLIDE_TICKS) => {
                    joined.push(index);
                    State::Rolling
                }
                State::SlidingIn(ticks) => State::SlidingIn(ticks + 1),
                State::Popping(ticks) => State::Popping(ticks + 1),
                State::Rolling => State::Rolling,
            };
        }
        joined
    }

    fn pull_back(&mut self) {
        for index in 1..self.marbles.len() {
            let is_pulled = self.is_pulled(index);
            self.marbles[index].pull =
                if is_pulled { self.marbles[index].pull + PULL } else { 0.0 };
            if is_pulled {
                let end = (index + 1..).find(|&next| !self.touches(next)).unwrap();
                let way = self.marbles[index].pull.min(self.gap(index));
                self.marbles[index..end].iter_mut().for_each(|marble| marble.along -= way);
            }
        }
    }

    fn pop_run(&mut self, index: usize) {
        let is_linked = |i: usize| self.touches(i) && self.marbles[i].matches(&self.marbles[i - 1]);
        let start = (0..=index).rev().find(|&i| !is_linked(i)).unwrap();
        let end = (index + 1..).find(|&i| !is_linked(i)).unwrap();
        if end - start >= 3 {
            self.marbles[start..end].iter_mut().for_each(|marble| marble.state = State::Popping(0));
        }
    }
}
