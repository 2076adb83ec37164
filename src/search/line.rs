//! The play that a depth-first search is in the middle of, with the position after each shot.

use crate::budget::Buffer;
use crate::proof::Job;
use crate::rules::{Color, Position, Shot, Stock};

#[derive(Clone, Copy)]
struct Step {
    stock: Stock,
    chain_start: usize,
}

#[derive(Default)]
pub(super) struct Line {
    shots: Buffer<Shot>,
    steps: Buffer<Step>,
    chains: Buffer<Color>,
    child: Buffer<Color>,
}

impl Line {
    pub fn clear(&mut self) {
        self.shots.clear();
        self.steps.clear();
        self.chains.clear();
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn depth(&self) -> u32 {
        self.shots.len() as u32
    }

    /// Where the play has got to.
    #[inline]
    pub fn position<'a>(&'a self, job: &Job<'a>) -> Position<'a> {
        self.steps.last().map_or(job.start, |step| Position {
            stock: step.stock,
            chain: &self.chains[step.chain_start..],
            ..job.start
        })
    }

    pub async fn push(&mut self, job: &Job<'_>, shot: Shot) {
        let (depth, length) = (self.shots.len() + 1, self.position(job).chain.len() + 1);
        self.shots.reserve(job.meter, depth).await;
        self.steps.reserve(job.meter, depth).await;
        self.chains.reserve(job.meter, self.chains.len() + length).await;
        let parent = self.steps.last().map_or(job.start, |step| Position {
            stock: step.stock,
            chain: &self.chains[step.chain_start..],
            ..job.start
        });
        let child = job.play(parent, shot, &mut self.child).await;
        self.shots.push(shot);
        self.steps.push(Step { stock: child.stock, chain_start: self.chains.len() });
        self.chains.extend(child.chain);
    }

    /// Takes back the last shot, if there is one.
    pub fn pop(&mut self) {
        self.shots.pop();
        if let Some(step) = self.steps.pop() {
            self.chains.truncate(step.chain_start);
        }
    }
}
