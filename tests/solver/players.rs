//! Simple players, and their exact chances from following every play by the oracle's rules.

use std::collections::{HashMap, HashSet};

use zuma::{Puzzle, Shot};

use crate::oracle::{Oracle, Position};

/// What a player sees in a shot.
#[derive(Clone, Copy)]
pub struct Look {
    popped: usize,
    is_beside: bool,
}

/// The weight of each shot, in any unit.
pub type Player = fn(&[Look]) -> Vec<f64>;

/// The player of docs/measures.md.
pub fn casual(looks: &[Look]) -> Vec<f64> {
    let sets: [fn(&Look) -> bool; 3] = [|it| it.popped > 0, |it| it.is_beside, |_| true];
    let mut weights = vec![0.0; looks.len()];
    for (first, share) in [0.7, 0.2, 0.1].into_iter().enumerate() {
        let set = sets[first..].iter().find(|set| looks.iter().any(set)).unwrap();
        let size = looks.iter().filter(|look| set(look)).count() as f64;
        for (weight, _) in weights.iter_mut().zip(looks).filter(|(_, look)| set(look)) {
            *weight += share / size;
        }
    }
    weights
}

pub const OTHERS: [(&str, Player); 4] = [
    ("weights of 30, 8 and 1", |looks| {
        let weight =
            |it: &Look| if it.popped > 0 { 30.0 } else { [1.0, 8.0][usize::from(it.is_beside)] };
        looks.iter().map(weight).collect()
    }),
    ("the larger a pop the better", |looks| {
        looks
            .iter()
            .map(|it| (1 + 4 * usize::from(it.is_beside) + it.popped.pow(2)) as f64)
            .collect()
    }),
    ("nearly always greedy", |looks| {
        let rank = |it: &Look| (it.popped > 0, it.is_beside);
        let best = looks.iter().map(rank).max();
        looks.iter().map(|it| if Some(rank(it)) == best { 1.0 } else { 0.01 }).collect()
    }),
    ("any shot", |looks| vec![1.0; looks.len()]),
];

/// The chance of a win, and the number of plays that win, where those through the same positions are one.
#[derive(Clone, Copy, Default)]
pub struct Wins {
    pub chance: f64,
    pub plays: usize,
}

/// The wins of a player who stops after so many shots.
pub fn wins(puzzle: &Puzzle, player: Player, shots: usize) -> Wins {
    let (oracle, start) = Oracle::of(puzzle);
    let shots = shots.min(start.balls.len());
    Plays { oracle, player, known: HashMap::new() }.from(&start, &puzzle.mask, shots)
}

struct Plays {
    oracle: Oracle,
    player: Player,
    known: HashMap<(Position, usize), Wins>,
}

impl Plays {
    fn from(&mut self, position: &Position, mask: &[bool], left: usize) -> Wins {
        if position.balls_left() == 0 {
            return Wins { chance: 1.0, plays: 1 };
        } else if let Some(&wins) = self.known.get(&(position.clone(), left)) {
            return wins;
        } else if !self.oracle.clears(position, mask, left) {
            return Wins::default();
        }
        let shots = self.oracle.shots(position, mask);
        let afters: Vec<_> = shots.iter().map(|&shot| self.oracle.play(position, shot)).collect();
        let look = |(&shot, after): (&Shot, &Position)| Look {
            popped: position.chain.len().saturating_sub(after.chain.len()),
            is_beside: position.is_beside(shot),
        };
        let weights = (self.player)(&shots.iter().zip(&afters).map(look).collect::<Vec<_>>());
        let (mut wins, mut seen) = (Wins::default(), HashSet::new());
        for (after, weight) in afters.iter().zip(&weights) {
            let later = self.from(after, &[], left - 1);
            wins.chance += later.chance * weight / weights.iter().sum::<f64>();
            wins.plays += if seen.insert(after) { later.plays } else { 0 };
        }
        self.known.insert((position.clone(), left), wins);
        wins
    }
}
