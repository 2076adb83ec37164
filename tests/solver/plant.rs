//! Plays that are made first, so that each is known to work without any search.

use zuma::{Chain, Color, Goal, Hand, MatchLength, Puzzle, Queue, Shot, Solver};

use crate::draw::Draw;
use crate::oracle::{Oracle, Position, Score};

#[derive(Clone)]
pub struct Planted {
    pub chain: Vec<Color>,
    pub shots: Vec<Shot>,
    pub match_length: usize,
}

impl Planted {
    pub fn empty(match_length: usize, breaks: usize) -> Self {
        Self { chain: vec![Color::BREAK; breaks], shots: Vec::new(), match_length }
    }

    /// A puzzle with a hand, and the plan that the solver finds for it.
    pub fn solved(solver: &mut Solver, puzzle: &Puzzle) -> Option<Self> {
        solver.solve(puzzle).unwrap().shots?;
        let (chain, shots) = (puzzle.chain.to_vec(), solver.plan().to_vec());
        Some(Self { chain, shots, match_length: puzzle.match_length.get() })
    }

    fn after(&self, chain: &[Color], shots: &[Shot]) -> Position {
        let mut puzzle = Puzzle::new(Chain::default(), Hand::default());
        puzzle.supply = Queue::new(&[], 1, true).unwrap().into();
        puzzle.match_length = MatchLength::new(self.match_length).unwrap();
        let (oracle, balls) = (Oracle::of(&puzzle).0, shots.iter().map(|it| it.color).collect());
        let start = Position { chain: chain.to_vec(), balls };
        shots.iter().fold(start, |position, &shot| oracle.play(&position, shot))
    }

    /// What the first `shots` shots leave.
    pub fn score(&self, shots: usize) -> Score {
        self.after(&self.chain, &self.shots[..shots]).score(shots)
    }

    /// Puts one more shot before the play: a pop with its cascade, or any ball that is on the chain
    /// now. That may be one that splits a run, one that a group has no need of, or part of a group that
    /// is all shots.
    pub fn undo(&mut self, draw: &mut Draw, colors: usize) {
        let whole = self.match_length;
        loop {
            let mut chain = self.chain.clone();
            let mut slot = draw.between(0, chain.len());
            let color = if slot < chain.len() && draw.between(0, 4) < 3 {
                chain.remove(slot)
            } else {
                for _ in 0..draw.between(0, 2) {
                    let (left, right) = (draw.between(1, whole - 1), draw.between(1, whole));
                    chain.splice(slot..slot, vec![draw.color(colors); left + right]);
                    slot += left;
                }
                let color = draw.color(colors);
                chain.splice(slot..slot, vec![color; whole - 1 + usize::from(draw.one_in(4))]);
                color
            };
            let shot = Shot::new(slot, color);
            if color != Color::BREAK && self.after(&chain, &[shot]).chain == self.chain {
                self.chain = chain;
                return self.shots.insert(0, shot);
            }
        }
    }

    /// The puzzle with a queue that allows the play and has few balls beside it. Where it allows
    /// discards, the play gains some.
    pub fn deal(&mut self, draw: &mut Draw, window: usize, discard: bool, goal: Goal) -> Puzzle {
        for _ in 0..usize::from(discard) * draw.between(0, 3) {
            self.shots.insert(draw.between(0, self.shots.len() - 1), Shot::discard(draw.color(5)));
        }
        let mut balls = draw.balls(window - 1, 5);
        for shot in self.shots.iter().rev() {
            balls.insert(draw.between(0, window - 1), shot.color);
        }
        let queue = Queue::new(&balls, window, discard).unwrap();
        let mut puzzle = Puzzle::new(Chain::new(&self.chain).unwrap(), queue);
        (puzzle.match_length, puzzle.goal) = (MatchLength::new(self.match_length).unwrap(), goal);
        let (oracle, start) = Oracle::of(&puzzle);
        let end = self.shots.iter().fold(start, |position, &shot| oracle.play(&position, shot));
        assert_eq!(end.score(self.shots.len()), self.score(self.shots.len()));
        puzzle
    }
}
