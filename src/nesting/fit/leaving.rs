//! Best effort: parses in which balls may stay, by the fewest balls, then shots, then runs.

use super::Fit;
use super::choice::Choice;
use super::grammar::Parses;
use super::terms::{Measure, Terms};
use crate::nesting::schedule::Parse;

/// The parses that leave the fewest balls. Each further measure narrows them.
pub(crate) struct Leaving<'t, 'a> {
    fit: Fit<'t, 'a>,
    balls: u32,
}

impl<'t, 'a> Leaving<'t, 'a> {
    /// `None` if every parse leaves more than `most_balls`.
    pub(in crate::nesting) async fn new(mut fit: Fit<'t, 'a>, most_balls: usize) -> Option<Self> {
        let most = most_balls.min(fit.query.chain.len()) as u32;
        (fit.is_partial, fit.measure) = (true, Measure::Balls);
        fit.terms = Terms { balls: most, runs: most, ..fit.terms };
        fit.begin(Parses::All, 0);
        fit.price_roughly().await;
        fit.close().await;
        let balls = fit.upper;
        fit.terms.balls = balls;
        (balls <= most).then_some(Self { fit, balls })
    }

    pub fn balls(&self) -> usize {
        self.balls as usize
    }

    pub async fn fewest_shots(&mut self) -> u32 {
        self.narrow(Measure::Shots, 0).await
    }

    pub async fn fewest_runs(&mut self) -> usize {
        self.narrow(Measure::Runs, self.balls.min(1)).await as usize
    }

    async fn narrow(&mut self, measure: Measure, floor: u32) -> u32 {
        let fit = &mut self.fit;
        fit.measure = measure;
        fit.begin(Parses::All, floor);
        if !fit.is_closed() {
            fit.refresh().await;
            fit.close().await;
        }
        fit.terms = fit.within(fit.upper);
        fit.upper
    }

    /// The best of them so far whose shots can be ordered if the hand is free.
    pub fn best(&self) -> Option<Parse<'_>> {
        self.fit.planned.map(|_| Parse(&self.fit.tools.planned))
    }

    /// All the parses that leave at most `balls` balls, in any runs, with the shots as they are narrowed.
    pub async fn gather(&mut self, balls: usize) -> Choice<'_, 'a> {
        let balls = balls as u32;
        self.fit.measure = Measure::Balls;
        self.fit.gather(Terms { balls, runs: balls, ..self.fit.terms }).await
    }
}
