//! Seeded puzzles in the manner of arcade tracks: four to six colors, and runs of about two balls.

use oorandom::Rand32;
use zuma::{Chain, Color, Goal, Hand, Method, Puzzle, Queue};

use crate::case_files;
use crate::measure::solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any number of each color.
    Unlimited,
    /// Twice par in random balls.
    Loose,
    /// A fifth more than par in random balls.
    Tight,
    /// Twice par, with no ball of one color.
    Lacking,
    /// One to three balls of one color, and any number of the others.
    Scarce,
}

pub struct Tracks {
    random: Rand32,
    colors: std::ops::Range<u32>,
}

impl Tracks {
    pub fn new(length: usize) -> Self {
        Self { random: Rand32::new(length as u64), colors: 4..7 }
    }

    pub fn with_colors(self, colors: u32) -> Self {
        Self { colors: colors..colors + 1, ..self }
    }

    fn ball(&mut self, colors: std::ops::Range<u32>) -> Color {
        Color::new(self.random.rand_range(colors) as u8).expect("the color exists")
    }

    /// A puzzle with an unlimited hand, and its number of colors.
    fn unlimited(&mut self, length: usize) -> (Puzzle, u32) {
        let (colors, mut balls) = (self.random.rand_range(self.colors.clone()), Vec::new());
        while balls.len() < length {
            let repeated = balls.last().copied().filter(|_| self.random.rand_float() < 0.3);
            balls.push(repeated.unwrap_or_else(|| self.ball(0..colors)));
        }
        let hand =
            Color::all().take(colors as usize).map(|color| format!("{color}*")).collect::<String>();
        let hand: Hand = hand.parse().expect("the hand is valid");
        (Puzzle::new(Chain::new(&balls).expect("the chain is short"), hand), colors)
    }

    fn par(puzzle: &Puzzle) -> usize {
        solver(Method::Auto)
            .solve(puzzle)
            .ok()
            .and_then(|report| report.shots)
            .expect("unlimited balls clear it")
    }

    pub fn with_hand(&mut self, length: usize, kind: Kind) -> Puzzle {
        let (mut puzzle, colors) = self.unlimited(length);
        let mut text = String::new();
        let (count, first) = match kind {
            Kind::Unlimited => return puzzle,
            Kind::Loose => (2 * Self::par(&puzzle), 0),
            Kind::Tight => ((6 * Self::par(&puzzle)).div_ceil(5), 0),
            Kind::Lacking => (2 * Self::par(&puzzle), 1),
            Kind::Scarce => {
                text.extend(
                    Color::all().take(colors as usize).skip(1).map(|color| format!("{color}*")),
                );
                text += &format!("R{}", self.random.rand_range(1..4));
                (0, 0)
            }
        };
        text.extend((0..count).map(|_| self.ball(first..colors).letter()));
        puzzle.supply = text.parse::<Hand>().expect("the hand is valid").into();
        puzzle
    }

    /// An arcade shooter with `count` random balls known, or three times par.
    pub fn with_queue(&mut self, length: usize, count: Option<usize>) -> Puzzle {
        let (mut puzzle, colors) = self.unlimited(length);
        let balls: Vec<_> = (0..count.unwrap_or_else(|| 3 * Self::par(&puzzle)))
            .map(|_| self.ball(0..colors))
            .collect();
        puzzle.supply = Queue::new(&balls, 2, false).expect("the queue is short").into();
        puzzle
    }
}

pub fn hands(length: usize, kind: Kind, count: usize) -> Vec<Puzzle> {
    let mut tracks = Tracks::new(length);
    (0..count).map(|_| tracks.with_hand(length, kind)).collect()
}

pub fn shooters(length: usize, known: Option<usize>, goal: Goal, count: usize) -> Vec<Puzzle> {
    let mut tracks = Tracks::new(length);
    let mut puzzles: Vec<_> = (0..count).map(|_| tracks.with_queue(length, known)).collect();
    puzzles.iter_mut().for_each(|puzzle| puzzle.goal = goal);
    puzzles
}

pub fn case_file(name: &str) -> Vec<Puzzle> {
    case_files::load(name).into_iter().map(|case| case.puzzle).collect()
}
