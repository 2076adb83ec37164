//! One chain seen through the model: a guess at the shots to come after any move from it.

use super::features;
use super::gain::{Forecast, GainTable, Gains, Target};
use super::model::{Features, GuessTerms, dot};
use super::risks::Risks;
use super::room::Moment;
use super::setting::Setting;
use super::soft::{Effect, SoftParses, SoftTable};
use super::urgency::Urgency;
use crate::budget::cost;
use crate::rules::{COLORS, Color, Hand, Position, Shot};

/// Rounds of choosing which colors to wait for. It nearly always settles in two.
const WAITING_ROUNDS: usize = 4;

/// What is left of the differences between guesses that are too low to be true.
const SQUEEZE: f32 = 0.001;

/// Guesses are raised by the price of so much gain, so that taking off their own does not get them squeezed.
const MOST_GAIN: f32 = 4.0;

/// A shot, and what it does.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub shot: Shot,
    pub effect: Effect,
    /// What it adds to the risk of losing.
    risk: f32,
    target: Target,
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
    fn keeping(self, window_term: f32) -> f32 {
        let shots = self.0 + window_term;
        if self == Self::CLEARS { 1.0 } else { shots.max(2.0 + SQUEEZE * shots.max(-100.0)) }
    }
}

/// A move's guess, and what each color adds to it by staying in the window.
#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    pub guess: Guess,
    kept: [f32; COLORS],
}

impl Appraisal {
    pub const NONE: Self = Self { guess: Guess::NONE, kept: [0.0; COLORS] };

    /// The value of the move, which takes a ball of color `shot` from this window.
    #[inline]
    pub fn value(&self, ready: Hand, shot: Color) -> f32 {
        self.guess.keeping(window_term(&self.kept, ready, shot))
    }
}

/// What gain adds to the guesses, where room is short.
pub(super) struct Pricing<'a> {
    pub gains: Gains<'a>,
    urgency: &'a Urgency,
    /// The prices of this shot's gain and of the next one's.
    now: f32,
    later: f32,
}

/// The storage of an evaluation.
#[derive(Default)]
pub(super) struct Evaluator {
    soft: SoftTable,
    gains: GainTable,
}

pub(super) struct Evaluation<'a> {
    pub parses: SoftParses<'a>,
    pub features: Features,
    pub terms: GuessTerms,
    pub pricing: Option<Pricing<'a>>,
    balls: usize,
    /// Balls join with the next shot, so that it cannot end the level.
    is_fed: bool,
    risk: f32,
    /// Where the look ahead puts a ball that is of no use.
    stray_slot: usize,
    /// The guess for a discard, if there may be one.
    waiting: Guess,
}

impl Evaluator {
    /// The evaluation of a chain that is not cleared, and that a play has led to at this moment.
    pub async fn evaluate<'a>(
        &'a mut self,
        setting: &'a Setting<'_>,
        position: Position<'a>,
        moment: Moment<'_>,
    ) -> Evaluation<'a> {
        let Setting { meter, shooter, grammar, danger, models } = setting;
        let (chain, balls) = (position.chain, position.balls());
        let parses = self.soft.fill(meter, grammar, chain).await;
        let features = features::of_chain(shooter, &parses, balls);
        let mut terms = models.shots.terms(&features);
        let redrawn = dot(&terms.kept, &features.odds);
        for color in
            features.colors.filter(|&color| !shooter.lasting(parses.colors()).contains(color))
        {
            terms.kept[color.index()] = redrawn;
        }
        let mut risks = Risks::new(danger, chain, moment.after(1));
        let mut pricing = None;
        if let Some(urgency) = &danger.urgency {
            let gains = self.gains.fill(setting, &urgency.rules, chain).await;
            let [now, later] = [0, 1].map(|more| urgency.price_after(moment.shots + more));
            pricing = Some(Pricing { gains, urgency, now, later });
        }
        let is_fed = danger.room.has_joined(moment.after(1));
        let (risk, stray_slot) = (risks.total(), risks.safest_slot());
        let mut evaluation = Evaluation {
            parses,
            features,
            terms,
            pricing,
            balls,
            is_fed,
            risk,
            stray_slot,
            waiting: Guess::NONE,
        };
        let mut work = cost::advice::model(evaluation.parses.run_count(), features.colors.count());
        if shooter.game.discard {
            evaluation.waiting = evaluation.wait(&mut risks);
            work += evaluation.work();
        }
        meter.spend(work + danger.room.work(chain, moment)).await;
        evaluation
    }
}

impl Evaluation<'_> {
    #[inline]
    pub fn step(&self, shot: Shot, risks: &mut Risks<'_>) -> Move {
        self.with_effect(shot, self.parses.effect(shot), risks)
    }

    #[inline]
    fn with_effect(&self, shot: Shot, effect: Effect, risks: &mut Risks<'_>) -> Move {
        let target = if self.pricing.is_some() { risks.target(shot) } else { Target::default() };
        Move { shot, effect, risk: risks.added_by(shot, effect.balls, effect.pulls), target }
    }

    /// The work of appraising each move that the look ahead knows.
    pub fn work(&self) -> usize {
        let (runs, colors) = (self.parses.run_count(), self.features.colors.count());
        cost::advice::summary(runs, colors) + self.forecast_work(runs + colors)
    }

    /// What gain adds to the work of appraising so many moves.
    pub fn forecast_work(&self, moves: usize) -> usize {
        if self.pricing.is_some() { cost::advice::forecast(moves) } else { 0 }
    }

    /// Visits the moves that the look ahead knows, but for discards: one into each run, and for each
    /// color a stray one.
    #[inline]
    pub fn for_each_move(&self, risks: &mut Risks<'_>, mut visit: impl FnMut(Move)) {
        for (shot, effect) in self.parses.shots_into_runs() {
            visit(self.with_effect(shot, effect, risks));
        }
        for color in self.features.colors {
            let step = self.step(Shot::new(self.stray_slot, color), risks);
            if step.effect.runs > 0 {
                visit(step);
            }
        }
    }

    pub fn is_cleared_by(&self, step: &Move) -> bool {
        !self.is_fed && self.balls as isize + isize::from(step.effect.balls) == 0
    }

    #[inline]
    pub fn appraise(&self, step: &Move) -> Appraisal {
        let mut appraisal = Appraisal { guess: self.guess(step), kept: self.terms.kept };
        if let Some(pricing) = &self.pricing {
            let Forecast { now, later, kept } = self.forecast(pricing, step);
            // The guess for a discard is made of those for other moves, which have their gain.
            if step.shot.slot.is_some() {
                appraisal.guess.0 +=
                    pricing.urgency.price * MOST_GAIN - pricing.now * now - pricing.later * later;
            }
            appraisal.kept = std::array::from_fn(|i| appraisal.kept[i] - pricing.later * kept[i]);
        }
        appraisal
    }

    #[inline]
    pub fn forecast(&self, pricing: &Pricing<'_>, step: &Move) -> Forecast {
        let changes = features::of_move(step.effect, self.parses.soft_par);
        pricing.gains.forecast(&self.features, step.shot, step.effect, &changes, step.target)
    }

    /// Without the gain.
    #[inline]
    fn guess(&self, step: &Move) -> Guess {
        if step.shot.slot.is_none() {
            return self.waiting;
        } else if self.is_cleared_by(step) {
            return Guess::CLEARS;
        }
        let GuessTerms { chain, changes, shot, .. } = &self.terms;
        // A color that leaves a chain which is still fed comes back.
        let effect =
            Effect { colors: if self.is_fed { 0 } else { step.effect.colors }, ..step.effect };
        let change = dot(changes, &features::of_move(effect, self.parses.soft_par));
        // The model has seen no shot save more than this, which only a cascade past the band does.
        let beyond_model = (step.effect.soft_par - features::MOST_SAVED).min(0.0);
        Guess(chain + change + beyond_model + shot[step.shot.color.index()] + self.risk + step.risk)
    }

    /// What it costs to discard until a color comes that is worth shooting, and then to shoot it. Taking
    /// this from the other guesses, and not from the model, keeps it above the best of them.
    fn wait(&self, risks: &mut Risks<'_>) -> Guess {
        let (odds, mut best) = (&self.features.odds, [f32::INFINITY; COLORS]);
        self.for_each_move(risks, |step| {
            let best = &mut best[step.shot.color.index()];
            *best = best.min(self.appraise(&step).guess.0.max(1.0));
        });
        let discard = 1.0 + self.pricing.as_ref().map_or(0.0, |it| it.now * it.urgency.rules.mean);
        let mut waiting = f32::INFINITY;
        for _ in 0..WAITING_ROUNDS {
            let worth = (0..COLORS).filter(|&i| odds[i] > 0.0 && best[i] <= waiting);
            let (chance, sum) = worth.fold((0.0, discard), |(chance, sum), i| {
                (chance + odds[i], sum + odds[i] * best[i])
            });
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
