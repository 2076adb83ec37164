//! The play that a depth-first search is in the middle of, with the position after each shot.

use crate::budget::Buffer;
use crate::proof::{Job, Sequel};
use crate::rules::{Color, Position, Shot, Stock};

#[derive(Clone, Copy)]
struct Ply {
    stock: Stock,
    chain_start: usize,
}

#[derive(Default)]
pub(super) struct Line {
    shots: Buffer<Shot>,
    plies: Buffer<Ply>,
    chains: Buffer<Color>,
    child: Buffer<Color>,
}

impl Line {
    pub fn clear(&mut self) {
        self.shots.clear();
        self.plies.clear();
        self.chains.clear();
    }

    /// Where the play has got to.
    #[inline]
    pub fn sequel<'a>(&'a self, job: &'a Job<'a>) -> Sequel<'a> {
        Sequel {
            job,
            opening: &self.shots,
            position: last_position(job, &self.plies, &self.chains),
        }
    }

    pub async fn push(&mut self, job: &Job<'_>, shot: Shot) {
        let (depth, length) = (self.shots.len() + 1, self.sequel(job).position.chain.len() + 1);
        self.shots.reserve(job.meter, depth).await;
        self.plies.reserve(job.meter, depth).await;
        self.chains.reserve(job.meter, self.chains.len() + length).await;
        let parent = last_position(job, &self.plies, &self.chains);
        let child = job.play(parent, shot, &mut self.child).await;
        self.shots.push(shot);
        self.plies.push(Ply { stock: child.stock, chain_start: self.chains.len() });
        self.chains.extend(child.chain);
    }

    /// Takes back the last shot, if there is one.
    pub fn pop(&mut self) {
        self.shots.pop();
        if let Some(ply) = self.plies.pop() {
            self.chains.truncate(ply.chain_start);
        }
    }
}

#[inline]
fn last_position<'a>(job: &Job<'a>, plies: &[Ply], chains: &'a [Color]) -> Position<'a> {
    let after =
        |ply: &Ply| Position { stock: ply.stock, chain: &chains[ply.chain_start..], ..job.start };
    plies.last().map_or(job.start, after)
}
