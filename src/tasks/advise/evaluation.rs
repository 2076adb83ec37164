//! One chain seen through the model: a guess at the shots to come after any move from it.

use super::danger::Risks;
use super::features;
use super::model::{Features, GuessTerms, dot};
use super::setting::Setting;
use super::soft::{Effect, SoftParses, SoftTable};
use crate::budget::cost;
use crate::rules::{COLORS, Color, Hand, Position, Shot};

/// Rounds of choosing which colors to wait for. It nearly always settles in two.
const WAITING_ROUNDS: usize = 4;

/// What is left of the differences between guesses that are too low to be true.
const SQUEEZE: f32 = 0.001;

/// A shot, and what it does.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub shot: Shot,
    pub effect: Effect,
    /// What it adds to the risk of losing.
    risk: f32,
}

/// The shots to come with a move, and the risk after it, but for what stays in the window.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Guess(f32);

impl Guess {
    /// Of a shot that clears the chain.
    const CLEARS: Self = Self(f32::NEG_INFINITY);
    /// Of no move.
    pub const NONE: Self = Self(f32::INFINITY);

    /// The move's value. A shot that does not clear the chain is followed by at least one more, so
    /// guesses below two shots are squeezed toward that, in their order.
    #[inline]
    pub fn keeping(self, window_term: f32) -> f32 {
        let shots = self.0 + window_term;
        if self == Self::CLEARS { 1.0 } else { shots.max(2.0 + SQUEEZE * shots.max(-100.0)) }
    }
}

/// The storage of an evaluation.
#[derive(Default)]
pub(super) struct Evaluator(SoftTable);

pub(super) struct Evaluation<'a> {
    pub parses: SoftParses<'a>,
    pub features: Features,
    pub terms: GuessTerms,
    balls: usize,
    risk: f32,
    /// Where the look ahead puts a ball that is of no use.
    stray_slot: usize,
    /// The guess for a discard, if there may be one.
    waiting: Guess,
}

impl Evaluator {
    /// The evaluation of a chain that is not cleared, and that `depth` shots have led to.
    pub async fn evaluate<'a>(
        &'a mut self,
        setting: &'a Setting<'_>,
        position: Position<'a>,
        depth: u32,
    ) -> Evaluation<'a> {
        let Setting { meter, shooter, grammar, danger, model } = setting;
        let (chain, balls) = (position.chain, position.balls());
        let parses = self.0.fill(meter, grammar, chain).await;
        let features = features::of_chain(shooter, &parses, balls);
        let mut terms = model.terms(&features);
        let redrawn = dot(&terms.kept, &features.odds);
        for color in
            features.colors.filter(|&color| !shooter.lasting(parses.colors()).contains(color))
        {
            terms.kept[color.index()] = redrawn;
        }
        let mut risks = danger.of(chain, depth + 1);
        let (risk, stray_slot) = (risks.total(), risks.safest_slot());
        let mut evaluation =
            Evaluation { parses, features, terms, balls, risk, stray_slot, waiting: Guess::NONE };
        let mut work = cost::advice::model(evaluation.parses.run_count(), features.colors.count());
        if shooter.game.discard {
            evaluation.waiting = evaluation.wait(&mut risks);
            work += cost::advice::summary(evaluation.parses.run_count(), features.colors.count());
        }
        meter.spend(work + danger.work(chain)).await;
        evaluation
    }
}

impl Evaluation<'_> {
    #[inline]
    pub fn step(&self, shot: Shot, risks: &mut Risks<'_>) -> Move {
        let effect = self.parses.effect(shot);
        Move { shot, effect, risk: risks.added_by(shot, effect.balls) }
    }

    /// Visits the moves that the look ahead knows, but for discards: one into each run, and for each
    /// color a stray one.
    #[inline]
    pub fn for_each_move(&self, risks: &mut Risks<'_>, mut visit: impl FnMut(Move)) {
        for (shot, effect) in self.parses.shots_into_runs() {
            visit(Move { shot, effect, risk: risks.added_by(shot, effect.balls) });
        }
        for color in self.features.colors {
            let step = self.step(Shot::new(self.stray_slot, color), risks);
            if step.effect.runs > 0 {
                visit(step);
            }
        }
    }

    pub fn is_cleared_by(&self, step: &Move) -> bool {
        self.balls as isize + isize::from(step.effect.balls) == 0
    }

    #[inline]
    pub fn guess(&self, step: &Move) -> Guess {
        if step.shot.slot.is_none() {
            return self.waiting;
        } else if self.is_cleared_by(step) {
            return Guess::CLEARS;
        }
        let GuessTerms { chain, changes, shot, .. } = &self.terms;
        let change = dot(changes, &features::of_move(step.effect, self.parses.soft_par));
        // The model has seen no shot save more than this, which only a cascade past the band does.
        let beyond_model = (step.effect.soft_par - features::MOST_SAVED).min(0.0);
        Guess(chain + change + beyond_model + shot[step.shot.color.index()] + self.risk + step.risk)
    }

    pub fn window_term(&self, ready: Hand, shot: Color) -> f32 {
        window_term(&self.terms.kept, ready, shot)
    }

    /// What it costs to discard until a color comes that is worth shooting, and then to shoot it. Taking
    /// this from the other guesses, and not from the model, keeps it above the best of them.
    fn wait(&self, risks: &mut Risks<'_>) -> Guess {
        let (odds, mut best) = (&self.features.odds, [f32::INFINITY; COLORS]);
        self.for_each_move(risks, |step| {
            let best = &mut best[step.shot.color.index()];
            *best = best.min(self.guess(&step).0.max(1.0));
        });
        let mut waiting = f32::INFINITY;
        for _ in 0..WAITING_ROUNDS {
            let worth = (0..COLORS).filter(|&i| odds[i] > 0.0 && best[i] <= waiting);
            let (chance, sum) = worth
                .fold((0.0, 1.0), |(chance, sum), i| (chance + odds[i], sum + odds[i] * best[i]));
            waiting = waiting.min(sum / chance);
        }
        Guess(waiting + risks.penalty())
    }
}

/// The mean of `terms` over the colors that stay in the window after a ball of color `shot` leaves it.
#[inline]
pub fn window_term(terms: &[f32; COLORS], mut ready: Hand, shot: Color) -> f32 {
    ready.remove(shot);
    let kept = ready.colors();
    kept.fold(0.0, |sum, color| sum + terms[color.index()]) / kept.count().max(1) as f32
}
