//! The number of solutions, and the difficulty. Both follow all plays of a kind a shot at a time, and ask
//! the solver only which positions can still be won. So neither depends on the plans that it finds.

mod heap;
mod layers;
mod player;
mod rating;
mod solutions;

pub(super) use player::{CasualPlayer, narrowest_set};

use super::difficulty::Difficulty;
use super::findings::Findings;
use super::trial::Trial;
use crate::budget::{Shared, sheds};
use crate::engine::Engine;
use crate::proof::Job;
use layers::{LayerWalk, Layers};
use rating::Rater;

#[derive(Default)]
pub(super) struct Measurer {
    layers: Layers,
    rater: Rater,
}

sheds!(Measurer: layers, rater);

impl Measurer {
    /// Measures a job that is settled, and whose goal is to clear the chain.
    pub async fn measure(
        &mut self,
        engine: &mut Engine,
        trial: &mut Trial,
        job: &Job<'_>,
        findings: &Shared<Findings>,
    ) {
        let Some(par) = job.record.upper().shots() else {
            return findings.write().measures.solutions = Some(0);
        };
        let walk = LayerWalk::new(engine, &trial.record, &mut self.layers);
        let solutions = solutions::count(walk, job, &mut trial.chain).await;
        findings.write().measures.solutions = Some(solutions);
        let difficulty = self.rate(engine, &Job { record: &trial.record, ..*job }, par).await;
        findings.write().measures.difficulty = Some(difficulty);
    }

    /// The solutions of a job whose par is known, up to `most`. Its record is overwritten.
    pub async fn count_solutions(
        &mut self,
        engine: &mut Engine,
        job: &Job<'_>,
        par: u32,
        most: usize,
    ) -> usize {
        solutions::count_paths(
            &mut LayerWalk::new(engine, job.record, &mut self.layers),
            job,
            par,
            most,
            solutions::any_shot,
        )
        .await
    }

    /// The difficulty of a job whose par is known. Its record is overwritten.
    pub async fn rate(&mut self, engine: &mut Engine, job: &Job<'_>, par: u32) -> Difficulty {
        self.rater.rate(LayerWalk::new(engine, job.record, &mut self.layers), job, par).await
    }
}
