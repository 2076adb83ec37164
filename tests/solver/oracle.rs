//! The game and an exhaustive search, written apart from the library so that neither hides a fault in
//! the other.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;
use zuma::{Color, Goal, Grade, Puzzle, Shot, Supply};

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
    match_length: usize,
    window: usize,
    discard: bool,
    /// The set of shots that clearing may use.
    pub grade: Grade,
    failed: HashMap<Position, usize, FxBuildHasher>,
    efforts: HashMap<Position, Score, FxBuildHasher>,
}

impl Position {
    pub fn score(&self, shots: usize) -> Score {
        (self.chain.len(), shots, self.chain.chunk_by(|left, right| left == right).count())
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
                (Color::all().flat_map(of_color).collect(), usize::MAX, false)
            }
            _ => unreachable!(),
        };
        let (match_length, failed, efforts) =
            (puzzle.match_length.get(), Default::default(), Default::default());
        let oracle = Self { match_length, window, discard, grade: Grade::Any, failed, efforts };
        (oracle, Position { chain: puzzle.chain.to_vec(), balls })
    }

    /// The position after a shot. Panics if the shot is illegal.
    pub fn play(&self, position: &Position, shot: Shot) -> Position {
        let mut balls = position.balls.clone();
        let place = balls.iter().take(self.window).position(|&ball| ball == shot.color);
        balls.remove(place.expect("the ball is at hand"));
        assert!(shot.slot.is_some() || self.discard);
        let mut chain = Vec::with_capacity(position.chain.len() + 1);
        chain.extend_from_slice(&position.chain);
        if let Some(mut at) = shot.slot {
            chain.insert(at, shot.color);
            loop {
                let start =
                    chain[..at].iter().rposition(|&ball| ball != chain[at]).map_or(0, |i| i + 1);
                let end = (at..chain.len()).find(|&i| chain[i] != chain[at]).unwrap_or(chain.len());
                if end - start < self.match_length {
                    break;
                }
                chain.drain(start..end);
                at = start;
                if at == 0 || chain.get(at) != Some(&chain[at - 1]) {
                    break;
                }
            }
        }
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
        Color::all().filter(|color| ready.contains(color)).flat_map(of_color).collect()
    }

    fn is_in_grade(&self, position: &Position, shot: Shot) -> bool {
        let is_own = |i: Option<usize>| i.and_then(|i| position.chain.get(i)) == Some(&shot.color);
        match self.grade {
            Grade::Pop => self.play(position, shot).chain.len() < position.chain.len(),
            Grade::Beside => {
                is_own(shot.slot) || is_own(shot.slot.and_then(|slot| slot.checked_sub(1)))
            }
            _ => true,
        }
    }

    /// Whether some play of at most `shots` shots, whose first obeys the mask, clears the chain.
    pub fn clears(&mut self, position: &Position, mask: &[bool], shots: usize) -> bool {
        if position.chain.is_empty() {
            return true;
        }
        // One shot clears only if its last pop takes both ends.
        let hopeless =
            shots == 0 || (shots == 1 && position.chain.first() != position.chain.last());
        let remembers = mask.is_empty() && shots > 1;
        if hopeless
            || (remembers && self.failed.get(position).is_some_and(|&failed| failed >= shots))
        {
            return false;
        }
        for shot in self.shots(position, mask) {
            let is_useless = shots == 1 && !is_middle_run(&position.chain, shot);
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
        if puzzle.goal == Goal::Clear || start.chain.is_empty() {
            return oracle.par(&start, &puzzle.mask).map(|par| (0, par, 0));
        }
        oracle.values(&start, &puzzle.mask, puzzle.goal).into_iter().flatten().min()
    }
}

/// A cascade takes one run from each side at a time, so a shot that clears hits the middle run.
fn is_middle_run(chain: &[Color], shot: Shot) -> bool {
    let runs = |balls: &[Color]| balls.windows(2).filter(|pair| pair[0] != pair[1]).count();
    shot.slot.is_some_and(|slot| {
        chain.get(slot) == Some(&shot.color) || (slot > 0 && chain[slot - 1] == shot.color)
    }) && shot.slot.is_some_and(|slot| runs(&chain[..slot]).abs_diff(runs(&chain[slot..])) <= 1)
}
