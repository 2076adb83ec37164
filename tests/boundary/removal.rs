//! What a shot does to a plain list, with its events. It is written apart from the library, to judge it.

use std::ops::Range;

use crate::sys::*;

/// As in the options.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub match_length: u32,
    pub cascade: u32,
    pub radius: u32,
}

pub fn is_on_chain(entry: u8) -> bool {
    entry & !BOMB < 8 || entry == WILD || entry == BREAK
}

pub fn can_be_shot(ball: u8) -> bool {
    ball < 8 || (WILD..=SWEEP).contains(&ball)
}

/// Whether a shot is a discard, or has a slot of the chain, or a ball to hit.
pub fn fits(chain: &[u8], shot: Shot) -> bool {
    let Ok(slot) = usize::try_from(shot.slot) else { return shot.slot == -1 };
    match (shot.color, chain.get(slot).copied()) {
        (BLAST | SWEEP, None | Some(BREAK)) | (SWEEP, Some(WILD)) => false,
        _ => slot <= chain.len(),
    }
}

fn go_together(left: u8, right: u8) -> bool {
    ![left, right].contains(&BREAK)
        && ([left, right].contains(&WILD) || left % BOMB == right % BOMB)
}

struct Row<'a> {
    rules: Rules,
    balls: &'a mut Vec<u8>,
    /// For each ball, whether an untested gap has closed in front of it.
    is_behind_gap: Vec<bool>,
    events: Vec<Event>,
}

impl<'a> Row<'a> {
    fn new(balls: &'a mut Vec<u8>, rules: Rules) -> Self {
        Self { rules, is_behind_gap: vec![false; balls.len()], balls, events: Vec::new() }
    }

    /// The places around one that `extends` lets in, each given with its inner neighbor.
    fn around(&self, place: usize, extends: impl Fn(usize, usize) -> bool) -> Range<usize> {
        let before = (0..place).rev().take_while(|&i| extends(i, i + 1)).count();
        let after = (place + 1..self.balls.len()).take_while(|&i| extends(i, i - 1)).count();
        place - before..place + after + 1
    }

    fn long_run(&self, place: usize) -> Option<Range<usize>> {
        let run = self.around(place, |i, inner| go_together(self.balls[i], self.balls[inner]));
        (run.len() >= self.rules.match_length as usize).then_some(run)
    }

    fn near(&self, place: usize) -> Range<usize> {
        let radius = self.rules.radius as usize;
        self.around(place, |i, _| self.balls[i] != BREAK && i.abs_diff(place) <= radius)
    }

    /// For each ball, whether it is one of these or their bombs reach it.
    fn doomed(&self, mut places: Vec<usize>) -> Vec<bool> {
        let mut doomed = vec![false; self.balls.len()];
        while let Some(place) = places.pop() {
            if !std::mem::replace(&mut doomed[place], true) && self.balls[place] & BOMB != 0 {
                places.extend(self.near(place));
            }
        }
        doomed
    }

    fn take(&mut self, kind: u32, color: u8, places: Range<usize>, depth: u32) {
        if places.is_empty() {
            return;
        }
        let (color, start, count) = (color.into(), places.start as u32, places.len() as u32);
        self.events.push(Event { kind, color, start, count, depth, reserved: 0 });
        self.balls.drain(places.clone());
        self.is_behind_gap.drain(places);
    }

    /// Removes some neighbors, and then what their bombs reach on each side. Returns the gap.
    fn remove(&mut self, kind: u32, color: u8, hit: Range<usize>, depth: u32) -> usize {
        let doomed = self.doomed(hit.clone().collect());
        let gap = doomed.iter().position(|&it| it).unwrap();
        let behind = doomed[hit.end..].iter().filter(|&&it| it).count();
        self.take(kind, color, hit.clone(), depth);
        self.take(BLASTED, BLAST, gap..hit.start, depth);
        self.take(BLASTED, BLAST, gap..gap + behind, depth);
        gap
    }

    fn pop(&mut self, run: Range<usize>, depth: u32) -> usize {
        let colored = self.balls[run.clone()].iter().find(|&&ball| ball != WILD);
        self.remove(POPPED, colored.map_or(WILD, |ball| ball % BOMB), run, depth)
    }

    fn sweep(&mut self, color: u8) {
        let is_own = |ball: u8| ball & !BOMB == color;
        let doomed =
            self.doomed((0..self.balls.len()).filter(|&i| is_own(self.balls[i])).collect());
        let fates: Vec<_> =
            doomed.into_iter().zip(self.balls.iter().map(|&it| is_own(it))).collect();
        let mut place = 0;
        for stretch in fates.chunk_by(|left, right| left == right) {
            let places = place..place + stretch.len();
            match stretch[0] {
                (false, _) => place = places.end,
                (true, true) => self.take(SWEPT, color, places, 0),
                (true, false) => self.take(BLASTED, BLAST, places, 0),
            }
            if stretch[0].0 {
                self.open(place);
            }
        }
    }

    fn open(&mut self, gap: usize) {
        self.is_behind_gap.get_mut(gap).into_iter().for_each(|it| *it = true);
    }

    fn set_off(&self, gap: usize) -> Option<Range<usize>> {
        let (front, back) = (self.balls[gap.checked_sub(1)?], *self.balls.get(gap)?);
        match self.rules.cascade {
            _ if front == BREAK || back == BREAK => None,
            JOINED => self.long_run(gap).filter(|_| go_together(front, back)),
            OFF => None,
            FRONT => self.long_run(gap - 1),
            BACK => self.long_run(gap),
            _ => self.long_run(gap - 1).or(self.long_run(gap)),
        }
    }

    fn close(mut self) -> Vec<Event> {
        while let Some(mut gap) = self.is_behind_gap.iter().position(|&it| it) {
            for depth in 1.. {
                self.is_behind_gap.get_mut(gap).into_iter().for_each(|it| *it = false);
                let Some(run) = self.set_off(gap) else { break };
                gap = self.pop(run, depth);
            }
        }
        self.events
    }
}

/// Applies a shot that fits, and returns its events.
pub fn shoot(chain: &mut Vec<u8>, shot: Shot, rules: Rules) -> Vec<Event> {
    let Ok(slot) = usize::try_from(shot.slot) else { return Vec::new() };
    if !matches!(shot.color, BLAST | SWEEP) {
        chain.insert(slot, shot.color);
    }
    let mut row = Row::new(chain, rules);
    let gap = match shot.color {
        BLAST => Some(row.remove(BLASTED, BLAST, row.near(slot), 0)),
        SWEEP => {
            row.sweep(row.balls[slot] % BOMB);
            None
        }
        color => {
            let (color, start) = (color.into(), slot as u32);
            row.events.push(Event { kind: INSERTED, color, start, count: 1, ..Event::default() });
            row.long_run(slot).map(|run| row.pop(run, 0))
        }
    };
    gap.into_iter().for_each(|gap| row.open(gap));
    row.close()
}

/// Closes the gaps at some slots, and returns the events.
pub fn close_gaps(chain: &mut Vec<u8>, gaps: &[u32], rules: Rules) -> Vec<Event> {
    let mut row = Row::new(chain, rules);
    gaps.iter().for_each(|&gap| row.open(gap as usize));
    row.close()
}
