//! What a shot does under any rules, written apart from the library: every ball keeps a number of its own, and
//! removals are sets of those.

use std::collections::BTreeSet;

use zuma::{Cascade, Color, Rules, Shot};

pub fn go_together(left: Color, right: Color) -> bool {
    let pair = [left, right];
    !pair.contains(&Color::BREAK)
        && (pair.contains(&Color::WILD) || left.letter() == right.letter())
}

pub fn puts_ball_in(ball: Color) -> bool {
    ball != Color::BLAST && ball != Color::SWEEP
}

pub fn is_legal(chain: &[Color], shot: Shot) -> bool {
    match (shot.slot.map(|slot| chain.get(slot)), shot.color) {
        (Some(None | Some(&Color::BREAK)), ball) => puts_ball_in(ball),
        (Some(Some(&Color::WILD)), Color::SWEEP) => false,
        _ => true,
    }
}

struct Row {
    rules: Rules,
    balls: Vec<Color>,
    /// The numbers of the balls that are left, in order.
    living: Vec<usize>,
    /// The numbers of the balls that have a junction in front of them, which has yet to be tested.
    untested: BTreeSet<usize>,
}

impl Row {
    fn ball(&self, place: usize) -> Color {
        self.balls[self.living[place]]
    }

    /// The places of the run through one, if it is long enough.
    fn long_run(&self, place: usize) -> Option<Vec<usize>> {
        let is_joined = |other: &usize| {
            (place.min(*other)..place.max(*other))
                .all(|i| go_together(self.ball(i), self.ball(i + 1)))
        };
        let run: Vec<_> = (0..self.living.len()).filter(is_joined).collect();
        (run.len() >= self.rules.match_length.get()).then_some(run)
    }

    fn near(&self, place: usize) -> Vec<usize> {
        let is_near = |other: &usize| {
            place.abs_diff(*other) <= self.rules.radius.get()
                && (place.min(*other)..=place.max(*other)).all(|i| self.ball(i) != Color::BREAK)
        };
        (0..self.living.len()).filter(is_near).collect()
    }

    fn remove(&mut self, mut places: Vec<usize>) {
        let mut gone = BTreeSet::new();
        while let Some(place) = places.pop() {
            if gone.insert(self.living[place]) && self.ball(place).has_bomb() {
                places.extend(self.near(place));
            }
        }
        let behind = self.living.windows(2).filter(|pair| gone.contains(&pair[0]));
        self.untested.extend(behind.map(|pair| pair[1]));
        self.untested.retain(|number| !gone.contains(number));
        self.living.retain(|number| !gone.contains(number));
    }

    fn set_off(&self, back: usize) -> Option<Vec<usize>> {
        let front = back.checked_sub(1)?;
        let pair = [self.ball(front), self.ball(back)];
        let tested = match self.rules.cascade {
            _ if pair.contains(&Color::BREAK) => vec![],
            Cascade::Joined if go_together(pair[0], pair[1]) => vec![front],
            Cascade::Front => vec![front],
            Cascade::Back => vec![back],
            Cascade::Either => vec![front, back],
            _ => vec![],
        };
        tested.into_iter().find_map(|place| self.long_run(place))
    }
}

/// The chain after a shot. Panics if the shot is illegal.
pub fn shoot(chain: &[Color], shot: Shot, rules: Rules) -> Vec<Color> {
    shoot_and_pull(chain, shot, rules, &mut BTreeSet::new())
}

/// The same, and notes each track on which matching balls meet.
pub fn shoot_and_pull(
    chain: &[Color],
    shot: Shot,
    rules: Rules,
    pulled: &mut BTreeSet<usize>,
) -> Vec<Color> {
    assert!(is_legal(chain, shot), "{shot:?} at {chain:?}");
    let (mut balls, Some(slot)) = (chain.to_vec(), shot.slot) else { return chain.to_vec() };
    if puts_ball_in(shot.color) {
        balls.insert(slot, shot.color);
    }
    let living = (0..balls.len()).collect();
    let mut row = Row { rules, balls, living, untested: BTreeSet::new() };
    row.remove(match shot.color {
        Color::BLAST => row.near(slot),
        Color::SWEEP => {
            (0..chain.len()).filter(|&i| chain[i].letter() == chain[slot].letter()).collect()
        }
        _ => row.long_run(slot).unwrap_or_default(),
    });
    while let Some(number) = row.untested.pop_first() {
        let back = row.living.binary_search(&number).unwrap();
        if back > 0 && go_together(row.ball(back - 1), row.ball(back)) {
            pulled.insert((0..back).filter(|&place| row.ball(place) == Color::BREAK).count());
        }
        let popped = row.set_off(back);
        row.remove(popped.unwrap_or_default());
    }
    row.living.iter().map(|&number| row.balls[number]).collect()
}
