//! Seeded random puzzles.

use oorandom::Rand32;
use zuma::{Cascade, Chain, Color, Goal, Hand, MatchLength, Puzzle, Queue, Radius, Supply};

pub struct Draw(Rand32);

pub fn hand_of(balls: &[Color]) -> Hand {
    let mut hand = Hand::default();
    balls.iter().for_each(|&ball| hand.set_count(ball, hand.count(ball) + 1).unwrap());
    hand
}

pub fn hand_in(puzzle: &Puzzle) -> Hand {
    let Supply::Hand(hand) = puzzle.supply else { panic!("not a hand") };
    hand
}

/// The mirror image, with each color renamed to the next.
pub fn disguise(puzzle: &Puzzle) -> Puzzle {
    let next = |ball: Color| match ball {
        Color::BREAK => ball,
        _ => Color::new((ball.number() + 1) % 8).unwrap(),
    };
    let mut other = puzzle.clone();
    other.chain =
        Chain::new(&puzzle.chain.iter().copied().map(next).rev().collect::<Vec<_>>()).unwrap();
    other.mask.reverse();
    other.supply = match &puzzle.supply {
        Supply::Queue(queue) => {
            let balls: Vec<_> = queue.balls().iter().copied().map(next).collect();
            Queue::new(&balls, queue.window(), queue.allows_discard()).unwrap().into()
        }
        Supply::Hand(hand) => {
            let mut renamed = Hand::default();
            Color::all().for_each(|it| renamed.set_count(next(it), hand.count(it)).unwrap());
            renamed.into()
        }
        _ => unreachable!(),
    };
    other
}

impl Draw {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub fn between(&mut self, min: usize, max: usize) -> usize {
        self.0.rand_range(min as u32..max as u32 + 1) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.between(1, odds) == 1
    }

    pub fn color(&mut self, colors: usize) -> Color {
        Color::new(self.between(0, colors - 1) as u8).unwrap()
    }

    pub fn balls(&mut self, count: usize, colors: usize) -> Vec<Color> {
        (0..count).map(|_| self.color(colors)).collect()
    }

    /// Runs that are mostly one ball short of a match, with singles and long runs among them.
    pub fn chain(&mut self, length: usize, colors: usize, match_length: usize) -> Chain {
        let mut balls = Vec::new();
        while balls.len() < length {
            let run = if self.one_in(2) { match_length - 1 } else { self.between(1, match_length) };
            let color = self.color(colors);
            if balls.last() != Some(&color) || self.one_in(4) {
                balls.extend(vec![color; run]);
            }
        }
        Chain::new(&balls[..length]).unwrap()
    }

    /// The chain with one to `most` breaks put in anywhere, so some tracks may be empty.
    pub fn with_breaks(&mut self, chain: &[Color], most: usize) -> Chain {
        let mut chain = chain.to_vec();
        for _ in 0..self.between(1, most) {
            chain.insert(self.between(0, chain.len()), Color::BREAK);
        }
        Chain::new(&chain).unwrap()
    }

    /// A puzzle that exhaustive search can settle, with a hand of up to `most_balls`.
    pub fn small(&mut self, most_balls: usize) -> Puzzle {
        let (match_length, colors) = ([3, 3, 4, 5][self.between(0, 3)], self.between(2, 3));
        let (length, count) =
            (self.between(0, 4 * match_length + 2), self.between(0, most_balls + 2));
        let hand_colors = colors + usize::from(self.one_in(4));
        let hand = hand_of(&self.balls(count.min(most_balls), hand_colors));
        let mut puzzle = Puzzle::new(self.chain(length, colors, match_length), hand);
        puzzle.match_length = MatchLength::new(match_length).unwrap();
        puzzle
    }

    /// A small puzzle under any rules: hand or queue, either goal, with or without tracks and a mask.
    pub fn any_rules(&mut self, most_balls: usize) -> Puzzle {
        let mut puzzle = self.small(most_balls);
        if self.one_in(3) {
            puzzle.chain = self.with_breaks(&puzzle.chain, 2);
        }
        if self.one_in(2) {
            let (count, colors) =
                (self.between(0, most_balls + 2).min(most_balls), self.between(2, 3));
            let balls = self.balls(count, colors);
            puzzle.supply = Queue::new(&balls, self.between(1, 4), self.one_in(2)).unwrap().into();
        }
        if self.one_in(3) {
            puzzle.mask = (0..=puzzle.chain.len()).map(|_| self.one_in(3)).collect();
        }
        if self.one_in(3) {
            puzzle.goal = Goal::BestEffort;
        }
        puzzle
    }

    /// Gives a puzzle any of a cascade, a radius, wilds and bombs on its chain, and special balls in place of some
    /// that it shoots. Most often that is one or two of them.
    pub fn add_pieces(&mut self, puzzle: &mut Puzzle) {
        let (sure, odds) = (self.between(0, 5), [3, 8, 100][self.between(0, 2)]);
        let [cascade, wilds, bombs, specials @ ..] =
            [0, 1, 2, 3, 4, 5].map(|i| i == sure || self.one_in(odds));
        if cascade {
            puzzle.cascade = Cascade::ALL[self.between(1, 4)];
        }
        puzzle.radius = Radius::new([0, 1, 1, 2, 3, 8][self.between(0, 5)]).unwrap();
        let change = |&ball: &Color| match ball {
            Color::BREAK => ball,
            _ if wilds && self.one_in(6) => Color::WILD,
            _ if bombs && self.one_in(6) => ball.with_bomb().unwrap(),
            _ => ball,
        };
        puzzle.chain = Chain::new(&puzzle.chain.iter().map(change).collect::<Vec<_>>()).unwrap();
        let mut balls = crate::oracle::Oracle::of(puzzle).1.balls;
        for (special, _) in Color::SPECIALS.into_iter().zip(specials).filter(|it| it.1) {
            for _ in 0..[1, 1, 1, 2][self.between(0, 3)].min(balls.len()) {
                let place = self.between(0, balls.len() - 1);
                balls[place] = special;
            }
        }
        puzzle.supply = match &puzzle.supply {
            Supply::Queue(old) => {
                Queue::new(&balls, old.window(), old.allows_discard()).unwrap().into()
            }
            _ => hand_of(&balls).into(),
        };
    }

    /// [`Draw::any_rules`] with [`Draw::add_pieces`].
    pub fn any_pieces(&mut self, most_balls: usize) -> Puzzle {
        let mut puzzle = self.any_rules(most_balls);
        self.add_pieces(&mut puzzle);
        puzzle
    }

    /// A long puzzle whose hand is near the size of par, so that its counts matter.
    pub fn long(&mut self, length: usize) -> Puzzle {
        let colors = self.between(2, 6);
        let count = self.between(length / 8, length / 2) * colors / 4;
        Puzzle::new(self.chain(length, colors, 3), hand_of(&self.balls(count, colors)))
    }

    /// A few random edits of a puzzle's chain and hand, which is cut to `most_balls`.
    pub fn mutate(&mut self, puzzle: &Puzzle, most_balls: usize) -> Puzzle {
        let (hand, mut chain) = (hand_in(puzzle), puzzle.chain.to_vec());
        let mut balls: Vec<_> =
            Color::all().flat_map(|color| vec![color; hand.count(color).min(3) as usize]).collect();
        for _ in 0..self.between(1, 3) {
            let (at, color) = (self.between(0, chain.len() - 1), self.color(4));
            match self.between(0, 6) {
                0 => chain.insert(at, color),
                1 | 2 => chain.insert(at, chain[at]),
                3 => drop(chain.remove(at)),
                4 => chain.reverse(),
                _ => balls.push(color),
            }
        }
        while balls.len() > most_balls {
            balls.remove(self.between(0, balls.len() - 1));
        }
        let mut mutant = puzzle.clone();
        (mutant.chain, mutant.supply) = (Chain::new(&chain).unwrap(), hand_of(&balls).into());
        mutant
    }

    /// Groups in two colors that pop by cascade, side by side in a gap: the makings of a knot.
    pub fn knot(&mut self) -> Puzzle {
        let colors: Vec<_> = Color::all().collect();
        let (mut chain, mut balls) = (vec![colors[0]; self.between(1, 2)], Vec::new());
        for sibling in 0..3 {
            let own = colors[1 - sibling % 2];
            if self.one_in(3) {
                chain.extend(vec![own; self.between(2, 3)]);
                balls.push(own);
                continue;
            }
            let core = colors[(usize::from(own.number()) + self.between(1, 2)) % 3];
            let (left, mut inside) = (self.between(1, 2), vec![core; 2]);
            if self.one_in(2) {
                let wrap = colors[self.between(2, 3)];
                inside = [vec![wrap; 2], inside, vec![wrap; self.between(1, 2)]].concat();
            }
            chain.extend([vec![own; left], inside, vec![own; self.between(3 - left, 2)]].concat());
            balls.push(core);
        }
        chain.extend(vec![colors[0]; self.between(1, 2)]);
        if self.one_in(2) {
            balls.push(self.color(3));
        }
        Puzzle::new(Chain::new(&chain).unwrap(), hand_of(&balls))
    }
}
