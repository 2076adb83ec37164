//! The game and an exhaustive search, written apart from the library so that neither hides a fault in
//! the other.

use std::collections::HashMap;
use std::ops::Range;

use rustc_hash::FxBuildHasher;
use zuma::{Cascade, Color, Goal, Grade, Puzzle, Rules, Shot, Supply};

use crate::any_rules::{self, go_together, puts_ball_in};

/// An unlimited color stands for this many balls, which is more than any plan in the tests takes.
const PLENTY: u32 = 4096;

/// The balls left, the shots, and the runs left. Less is better.
pub type Score = (usize, usize, usize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub chain: Vec<Color>,
    pub balls: Vec<Color>,
}

pub struct Oracle {
    rules: Rules,
    /// There is no special ball, and cascades join. Shots are then played and ruled out in quicker ways.
    pub is_plain: bool,
    window: usize,
    discard: bool,
    /// The set of shots that clearing may use.
    pub grade: Grade,
    failed: HashMap<Position, usize, FxBuildHasher>,
    efforts: HashMap<Position, Score, FxBuildHasher>,
}

/// Every ball that can be shot.
pub fn kinds() -> impl Iterator<Item = Color> {
    Color::all().chain(Color::SPECIALS)
}

impl Position {
    pub fn balls_left(&self) -> usize {
        self.tracks().map(<[Color]>::len).sum()
    }

    pub fn score(&self, shots: usize) -> Score {
        let runs = self
            .tracks()
            .map(|track| track.chunk_by(|&left, &right| go_together(left, right)).count());
        (self.balls_left(), shots, runs.sum())
    }

    /// Whether a shot lands beside a ball that it goes with, or is a blast or a sweep.
    pub fn is_beside(&self, shot: Shot) -> bool {
        let goes = |&ball: &Color| !puts_ball_in(shot.color) || go_together(ball, shot.color);
        let is_own = |i: Option<usize>| i.and_then(|i| self.chain.get(i)).is_some_and(goes);
        is_own(shot.slot) || is_own(shot.slot.and_then(|slot| slot.checked_sub(1)))
    }

    fn tracks(&self) -> impl Iterator<Item = &[Color]> {
        self.chain.split(|&ball| ball == Color::BREAK)
    }

    /// The balls of the track that a slot belongs to.
    fn track_at(&self, slot: usize) -> Range<usize> {
        let is_break = |i: &usize| self.chain[*i] == Color::BREAK;
        let end = (slot..self.chain.len()).find(is_break).unwrap_or(self.chain.len());
        (0..slot).rfind(is_break).map_or(0, |i| i + 1)..end
    }

    /// A cascade takes one run from each side at a time, so a shot that clears hits the middle run of
    /// the only track that has balls.
    fn could_clear(&self, shot: Shot) -> bool {
        let Some(slot) = shot.slot else { return false };
        let track = self.track_at(slot);
        let (left, right) = (&self.chain[track.start..slot], &self.chain[slot..track.end]);
        let runs = |balls: &[Color]| balls.windows(2).filter(|pair| pair[0] != pair[1]).count();
        (left.last() == Some(&shot.color) || right.first() == Some(&shot.color))
            && runs(left).abs_diff(runs(right)) <= 1
    }
}

impl Oracle {
    pub fn of(puzzle: &Puzzle) -> (Self, Position) {
        let (balls, window, discard) = match &puzzle.supply {
            Supply::Queue(queue) => {
                (queue.balls().to_vec(), queue.window(), queue.allows_discard())
            }
            Supply::Hand(hand) => {
                let of_color = |color| vec![color; hand.count(color).min(PLENTY) as usize];
                (kinds().flat_map(of_color).collect::<Vec<_>>(), usize::MAX, false)
            }
            _ => unreachable!(),
        };
        let (rules, (failed, efforts)) = (puzzle.rules(), Default::default());
        let is_plain = rules.cascade == Cascade::Joined
            && puzzle
                .chain
                .iter()
                .chain(&balls)
                .all(|&ball| ball.number() < 8 || ball == Color::BREAK);
        let oracle = Self { rules, is_plain, window, discard, grade: Grade::Any, failed, efforts };
        (oracle, Position { chain: puzzle.chain.to_vec(), balls })
    }

    /// The position after a shot. Panics if the shot is illegal.
    pub fn play(&self, position: &Position, shot: Shot) -> Position {
        let mut balls = position.balls.clone();
        let place = balls.iter().take(self.window).position(|&ball| ball == shot.color);
        balls.remove(place.expect("the ball is at hand"));
        assert!(shot.slot.is_some() || self.discard);
        if !self.is_plain {
            return Position { chain: any_rules::shoot(&position.chain, shot, self.rules), balls };
        }
        // The shot is played on its own track alone, and the others are put back around it.
        let track = position.track_at(shot.slot.unwrap_or(0));
        let mut chain = Vec::with_capacity(position.chain.len() + 1);
        chain.extend_from_slice(&position.chain[track.clone()]);
        if let Some(mut at) = shot.slot.map(|slot| slot - track.start) {
            chain.insert(at, shot.color);
            loop {
                let start =
                    chain[..at].iter().rposition(|&ball| ball != chain[at]).map_or(0, |i| i + 1);
                let end = (at..chain.len()).find(|&i| chain[i] != chain[at]).unwrap_or(chain.len());
                if end - start < self.rules.match_length.get() {
                    break;
                }
                chain.drain(start..end);
                at = start;
                if at == 0 || chain.get(at) != Some(&chain[at - 1]) {
                    break;
                }
            }
        }
        chain.splice(..0, position.chain[..track.start].iter().copied());
        chain.extend_from_slice(&position.chain[track.end..]);
        Position { chain, balls }
    }

    /// Every legal shot, in the order of the library's move values.
    pub fn shots(&self, position: &Position, mask: &[bool]) -> Vec<Shot> {
        let ready = &position.balls[..self.window.min(position.balls.len())];
        let slots = (0..=position.chain.len()).filter(|&slot| mask.is_empty() || mask[slot]);
        let of_color = |color| {
            slots
                .clone()
                .map(move |slot| Shot::new(slot, color))
                .chain(self.discard.then(|| Shot::discard(color)))
        };
        let shots = kinds().filter(|color| ready.contains(color)).flat_map(of_color);
        shots.filter(|&shot| any_rules::is_legal(&position.chain, shot)).collect()
    }

    fn is_in_grade(&self, position: &Position, shot: Shot) -> bool {
        match self.grade {
            Grade::Pop => self.play(position, shot).chain.len() < position.chain.len(),
            Grade::Beside => position.is_beside(shot),
            _ => true,
        }
    }

    /// Whether some play of at most `shots` shots, whose first obeys the mask, clears the chain.
    pub fn clears(&mut self, position: &Position, mask: &[bool], shots: usize) -> bool {
        let tracks = || position.tracks().filter(|track| !track.is_empty());
        if tracks().count() == 0 {
            return true;
        }
        // A shot reaches one track, and clears it only if its last pop takes both ends.
        let is_short = || {
            shots < tracks().count() || (shots == 1 && tracks().any(|it| it.first() != it.last()))
        };
        let hopeless = shots == 0 || (self.is_plain && is_short());
        let remembers = mask.is_empty() && shots > 1;
        if hopeless
            || (remembers && self.failed.get(position).is_some_and(|&failed| failed >= shots))
        {
            return false;
        }
        for shot in self.shots(position, mask) {
            let is_useless = self.is_plain && shots == 1 && !position.could_clear(shot);
            if !is_useless
                && self.is_in_grade(position, shot)
                && self.clears(&self.play(position, shot), &[], shots - 1)
            {
                return true;
            }
        }
        if remembers {
            self.failed.insert(position.clone(), shots);
        }
        false
    }

    /// The best score from a position that a shot has led to.
    fn best_after(&mut self, position: &Position, goal: Goal) -> Option<Score> {
        if goal == Goal::Clear {
            return self.par(position, &[]).map(|par| (0, par, 0));
        }
        if let Some(&known) = self.efforts.get(position) {
            return Some(known);
        }
        let values = self.values(position, &[], goal).into_iter().flatten();
        let best = values.fold(position.score(0), Score::min);
        self.efforts.insert(position.clone(), best);
        Some(best)
    }

    pub fn par(&mut self, position: &Position, mask: &[bool]) -> Option<usize> {
        (0..=position.balls.len()).find(|&shots| self.clears(position, mask, shots))
    }

    /// The best score that starts with each of [`Oracle::shots`].
    pub fn values(&mut self, position: &Position, mask: &[bool], goal: Goal) -> Vec<Option<Score>> {
        let shots = self.shots(position, mask).into_iter();
        let value = |shot| self.best_after(&self.play(position, shot), goal);
        shots
            .map(value)
            .map(|best| best.map(|(balls, shots, runs)| (balls, shots + 1, runs)))
            .collect()
    }

    /// The best score of a puzzle, if any play meets its goal.
    pub fn best(puzzle: &Puzzle) -> Option<Score> {
        let (mut oracle, start) = Self::of(puzzle);
        if puzzle.goal == Goal::Clear || start.balls_left() == 0 {
            return oracle.par(&start, &puzzle.mask).map(|par| (0, par, 0));
        }
        oracle.values(&start, &puzzle.mask, puzzle.goal).into_iter().flatten().min()
    }
}
