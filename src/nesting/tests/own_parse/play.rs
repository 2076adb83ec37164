//! A winning play, and those of the case file.

use crate::rules::{Chain, Color, Counts, MatchLength, Puzzle, Shot};

#[derive(Clone, Debug)]
pub struct WinningPlay {
    pub chain: Vec<Color>,
    pub match_length: usize,
    pub shots: Vec<Shot>,
}

impl WinningPlay {
    /// The plays of `charged.tsv`, where a shot is a color and a slot.
    pub fn witnesses() -> impl Iterator<Item = Self> {
        let ball = |letter| Color::from_letter(letter).unwrap();
        let shot = move |text: &str| {
            Shot::new(text[1..].parse().unwrap(), ball(text.chars().next().unwrap()))
        };
        include_str!("../../../../tests/cases/charged.tsv").lines().skip(1).map(move |line| {
            let cells: Vec<_> = line.split('\t').collect();
            Self {
                chain: cells[1].chars().map(ball).collect(),
                match_length: cells[3].parse().unwrap(),
                shots: cells[7].split(',').map(shot).collect(),
            }
        })
    }

    /// Its chain, with just the balls that it shoots.
    pub fn puzzle(&self) -> Puzzle {
        let mut hand = Counts::default();
        self.shots.iter().for_each(|shot| hand.add(shot.color));
        let mut puzzle = Puzzle::new(Chain::new(&self.chain).unwrap(), crate::Hand::from(hand));
        puzzle.match_length = MatchLength::new(self.match_length).unwrap();
        puzzle
    }
}
