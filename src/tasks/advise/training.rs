//! What `tools/fit_advice.rs` needs to fit the model of advice. It is built only with the feature
//! `training`, and may change in any release.
#![allow(missing_docs, reason = "the tool is the only user, and `model.rs` explains the fields")]

pub use super::appraisal::window_term;
pub use super::gain::{
    FITTED_GAIN, GAIN_RULES, GainModel, GainRules, HORIZONS, Vector, WIDTH, densities, squash,
};
pub use super::model::{Activations, CHANGES, Features, GuessTerms, HIDDEN, Hidden, Model, dot};
pub use super::weights::FITTED;

use super::gain::GainTable;
use super::ranking::Contender;
use super::risks::Risks;
use super::room::Moment;
use super::setting::{Models, Setting};
use super::shooter::{Shooter, colors_on};
use super::urgency::Urgency;
use super::{Adviser, features};
use crate::budget::Meter;
use crate::rules::{COLORS, Color, Hand, Mask, Position, Puzzle, Shot};

/// A first shot, with the model's guess and the value that one shot of looking ahead gives it.
pub struct ExploredShot {
    pub shot: Shot,
    pub guess: f32,
    pub value: f32,
    /// What the model reads of it. A discard and a shot that clears the chain are not the model's to guess.
    pub changes: Option<[f32; CHANGES]>,
}

impl Features {
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.colors
    }
}

/// Looks one shot past the best guesses that have these ranks, counted from 0. Returns what the model reads
/// of the chain, the balls in the window, and those shots with the best guess first.
pub fn explore(
    model: &Model,
    puzzle: &Puzzle,
    ranks: &[usize],
) -> (Features, Hand, Vec<ExploredShot>) {
    let (meter, start) = (&Meter::default(), Position::of(puzzle));
    let Adviser { danger, evaluator, ranking, tree, .. } = &mut Adviser::default();
    let task = async {
        danger.restart(meter, puzzle, &FITTED_GAIN).await;
        let setting =
            &Setting::new(meter, puzzle, danger, Models { shots: model, ..Models::FITTED });
        ranking.list(setting, start, Mask::of(puzzle)).await;
        let mut evaluation = evaluator.evaluate(setting, start, Moment::default()).await;
        ranking.guess(setting, start, &mut evaluation).await;
        let changes = |Contender { shot, .. }| {
            let (step, _) = evaluation
                .any_step(shot, &mut Risks::new(danger, start.chain, Moment::default().after(1)));
            let is_guessed = shot.slot.is_some() && !evaluation.is_cleared_by(&step);
            is_guessed.then(|| features::of_move(step.effect, evaluation.parses.soft_par))
        };
        let changes: Vec<_> = ranking.contenders().map(changes).collect();
        let features = evaluation.features;
        tree.restart(setting, start, ranking.contenders()).await;
        for &rank in ranks.iter().filter(|&&rank| rank < changes.len()) {
            tree.favor(rank);
            tree.grow(setting, evaluator).await;
        }
        let shots = ranking.contenders().zip(tree.findings()).zip(changes);
        let explored = shots.filter_map(|((Contender { shot, guess, .. }, value), changes)| {
            Some(ExploredShot { shot, guess, value: value?, changes })
        });
        (features, start.stock.ready, explored.collect())
    };
    meter.finish(task).expect("there is memory")
}

/// A move, with the gain model's guess for it.
#[derive(Clone, Copy)]
pub struct GainMove {
    pub shot: Shot,
    pub changes: [f32; CHANGES],
    /// The gain of the shot itself, beyond the mean.
    pub now: f32,
    /// That and the discounted gain of the shots that follow, and what each color adds by staying in the window.
    pub value: f32,
    pub kept: [f32; COLORS],
}

/// A chain seen through the gain model.
pub struct GainView {
    pub rules: GainRules,
    pub features: Features,
    pub ready: Hand,
    /// By color.
    pub moves: [Vec<GainMove>; COLORS],
}

/// Keeps its storage from one chain to the next.
#[derive(Default)]
pub struct GainViewer {
    meter: Meter,
    adviser: Adviser,
    table: GainTable,
}

impl GainViewer {
    /// The puzzle has a room and a feed for each track, and all tracks count alike.
    pub fn view(&mut self, model: &GainModel, puzzle: &Puzzle, horizon: f32) -> GainView {
        let Self { meter, adviser: Adviser { danger, evaluator, .. }, .. } = self;
        let (meter, start, shooter) = (&*meter, Position::of(puzzle), Shooter::of(puzzle));
        let (present, first) = (colors_on(start.chain), Moment::default().after(1));
        let rules = GainRules::new(
            &shooter,
            &shooter.odds(present),
            puzzle.feed[0].recoil(),
            horizon,
            model,
        );
        let task = async {
            danger.restart(meter, puzzle, model).await;
            danger.urgency = Some(Urgency { price: 1.0, rules });
            danger.motions.iter_mut().for_each(|motion| motion.weight = 1.0);
            let setting =
                &Setting::new(meter, puzzle, danger, Models { gain: model, ..Models::FITTED });
            let evaluation = evaluator.evaluate(setting, start, Moment::default()).await;
            let pricing = evaluation.pricing.as_ref().expect("room is urgent");
            let mut moves: [Vec<_>; COLORS] = Default::default();
            evaluation.for_each_move(&mut Risks::new(danger, start.chain, first), |step| {
                let forecast = evaluation.forecast(pricing, &step);
                moves[step.shot.color.index()].push(GainMove {
                    shot: step.shot,
                    changes: features::of_move(step.effect, evaluation.parses.soft_par),
                    now: forecast.now,
                    value: forecast.now + rules.discount * forecast.later,
                    kept: forecast.kept.map(|gain| rules.discount * gain),
                });
            });
            GainView { rules, features: evaluation.features, ready: start.stock.ready, moves }
        };
        meter.finish(task).expect("there is memory")
    }

    /// The color and the pattern of each run after a shot, in a level that has been viewed.
    pub fn patterns_after(
        &mut self,
        model: &GainModel,
        rules: &GainRules,
        puzzle: &Puzzle,
        shot: Shot,
    ) -> Vec<(usize, usize)> {
        let Self { meter, adviser, table } = self;
        let mut chain = puzzle.chain.clone();
        chain.shoot(shot, puzzle.match_length).expect("the shot is legal");
        let models = Models { gain: model, ..Models::FITTED };
        let setting = Setting::new(meter, puzzle, &adviser.danger, models);
        let task = table.fill(&setting, rules, &chain);
        meter.finish(task).expect("there is memory").patterns().collect()
    }
}
