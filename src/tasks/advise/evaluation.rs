//! One chain seen through the model: a guess at the shots to come after any move from it.

use super::appraisal::{Appraisal, Guess, Holding};
use super::features;
use super::gain::{Forecast, GainTable, Gains, Target};
use super::model::{Features, GuessTerms, dot};
use super::pieces::{self, Held, PieceTable, Pieces, TrueMove, Wanted};
use super::risks::Risks;
use super::room::Moment;
use super::setting::Setting;
use super::shooter::colors_on;
use super::soft::{Effect, SoftParses, SoftTable};
use super::urgency::Urgency;
use crate::budget::cost;
use crate::rules::{Aftermath, COLORS, Color, ColorSet, KINDS, KindSet, Position, Shot};

/// Rounds of choosing which colors to wait for. It nearly always settles in two.
const WAITING_ROUNDS: usize = 4;

/// Guesses are raised by the price of so much gain, so that taking off their own does not get them squeezed.
const MOST_GAIN: f32 = 4.0;

/// A shot, and what it does.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub shot: Shot,
    pub effect: Effect,
    /// What it adds to the risk of losing, and takes from what wilds and bombs save.
    risk: f32,
    target: Target,
    /// The first ball that it removes, where the game is not plain.
    start: usize,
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
    pieces: PieceTable,
}

pub(super) struct Evaluation<'a> {
    /// Of the chain, or of its shadow.
    pub parses: SoftParses<'a>,
    /// Where the game is not plain.
    pieces: Option<Pieces<'a>>,
    /// The colors on the chain.
    pub present: ColorSet,
    /// The special balls that it has moves for.
    pub specials: KindSet,
    pub holding: Holding,
    pub features: Features,
    pub terms: GuessTerms,
    pub pricing: Option<Pricing<'a>>,
    match_length: usize,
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
        let mut risks = Risks::new(danger, chain, moment.after(1));
        let (risk, stray_slot) = (risks.total(), risks.safest_slot());
        let specials = shooter.specials(position.stock);
        let (parses, pieces, present) = if shooter.game.is_plain {
            let parses = self.soft.fill(meter, grammar, chain).await;
            let present = parses.colors();
            (parses, None, present)
        } else {
            let wanted = Wanted { present: colors_on(chain), specials, stray_slot };
            let (parses, pieces) = self.pieces.fill(setting, &mut self.soft, chain, wanted).await;
            (parses, Some(pieces), wanted.present)
        };
        let features = features::of_chain(shooter, &parses, present, balls);
        let mut terms = models.shots.terms(&features);
        if let Some(pieces) = &pieces {
            terms.chain -= pieces.trials.saved();
            terms.scale(pieces::share_of_shots(shooter));
        }
        let redrawn = dot(&terms.kept, &features.odds);
        for color in features.colors.filter(|&color| !shooter.lasting(present).contains(color)) {
            terms.kept[color.index()] = redrawn;
        }
        let mut pricing = None;
        if let Some(urgency) = &danger.urgency {
            let gains = self.gains.fill(setting, &urgency.rules, parses.chain()).await;
            let [now, later] = [0, 1].map(|more| urgency.price_after(moment.shots + more));
            pricing = Some(Pricing { gains, urgency, now, later });
        }
        let is_fed = danger.room.has_joined(moment.after(1));
        let mut evaluation = Evaluation {
            parses,
            pieces,
            present,
            specials,
            holding: Holding { held: Held::default(), kept: redrawn },
            match_length: shooter.game.match_length,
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
        if !specials.is_empty() {
            meter.spend(std::mem::take(&mut work)).await;
            evaluation.holding.held = evaluation.hold(setting, &mut risks);
            work += evaluation.work();
        }
        meter.spend(work + danger.room.work(chain, moment)).await;
        evaluation
    }
}

impl Evaluation<'_> {
    /// The move that any legal shot makes, and the work of finding that out.
    #[inline]
    pub fn any_step(&mut self, shot: Shot, risks: &mut Risks<'_>) -> (Move, usize) {
        let Some(pieces) = &mut self.pieces else { return (self.step(shot, risks), 0) };
        let (own, work) = pieces.trials.play(&self.parses, shot);
        (self.true_step(&own, risks), work)
    }

    /// The same for a discard, or in a plain game.
    #[inline]
    pub fn step(&self, shot: Shot, risks: &mut Risks<'_>) -> Move {
        self.with_effect(shot, self.parses.effect(shot), risks)
    }

    #[inline]
    fn true_step(&self, own: &TrueMove, risks: &mut Risks<'_>) -> Move {
        let step = self.with_effect(own.shot, own.effect, risks);
        Move { risk: step.risk + own.spent, start: own.start, ..step }
    }

    #[inline]
    fn with_effect(&self, shot: Shot, effect: Effect, risks: &mut Risks<'_>) -> Move {
        let target = if self.pricing.is_some() { risks.target(shot) } else { Target::default() };
        let risk = risks.added_by(shot, effect.balls, effect.pulls);
        Move { shot, effect, risk, target, start: 0 }
    }

    /// The work of appraising each move that the look ahead knows.
    pub fn work(&self) -> usize {
        let runs = self.pieces.as_ref().map_or(self.parses.run_count(), |it| it.moves.len());
        let colors = self.features.colors.count();
        cost::advice::summary(runs, colors) + self.forecast_work(runs + colors)
    }

    /// What gain adds to the work of appraising so many moves.
    pub fn forecast_work(&self, moves: usize) -> usize {
        if self.pricing.is_some() { cost::advice::forecast(moves) } else { 0 }
    }

    /// Visits the moves that the look ahead knows, but for discards: one into each run, and for each
    /// color a stray one. Where the game is not plain there are more.
    #[inline]
    pub fn for_each_move(&self, risks: &mut Risks<'_>, mut visit: impl FnMut(Move)) {
        if let Some(pieces) = &self.pieces {
            return pieces.moves.iter().for_each(|own| visit(self.true_step(own, risks)));
        }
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
        pricing.gains.forecast(
            &self.features,
            self.change(step),
            step.effect,
            &changes,
            step.target,
        )
    }

    /// What a move does to the chain of the parses, if that is one change of plain balls.
    #[inline]
    fn change(&self, &Move { shot, effect, start, .. }: &Move) -> Option<Aftermath> {
        shot.slot?;
        if self.pieces.is_none() {
            return Some(Aftermath::of(self.parses.chain(), shot, self.match_length));
        } else if effect.balls > 0 {
            let added = Some(shot.color).filter(|ball| ball.is_color());
            return added.map(|_| Aftermath { removed: start..start, added });
        }
        let removed = start..start + usize::from(effect.balls.unsigned_abs());
        (shot.color != Color::SWEEP).then_some(Aftermath { removed, added: None })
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
        let own = shot.get(step.shot.color.kind()).copied();
        let own = own.unwrap_or_else(|| dot(shot, &self.features.odds));
        Guess(chain + change + beyond_model + own + self.risk + step.risk)
    }

    /// The lowest guess for each ball, by its number.
    fn best_guesses(&self, risks: &mut Risks<'_>) -> [f32; KINDS] {
        let mut best = [f32::INFINITY; KINDS];
        self.for_each_move(risks, |step| {
            let best = &mut best[step.shot.color.kind()];
            *best = best.min(self.appraise(&step).guess.0.max(1.0));
        });
        best
    }

    /// What special balls save by being held. Shot now, each would take the place of the better of two colors.
    fn hold(&self, setting: &Setting<'_>, risks: &mut Risks<'_>) -> Held {
        let (odds, best) = (&self.features.odds, self.best_guesses(risks));
        let coming = (0..COLORS).filter(|&i| odds[i] > 0.0);
        let beside = |i: usize| coming.clone().map(|j| odds[j] * best[i].min(best[j])).sum::<f32>();
        let usual: f32 = coming.clone().map(|i| odds[i] * beside(i)).sum();
        let own = |ball: Color| Some(best[ball.kind()]).filter(|guess| guess.is_finite());
        Held::new(setting, Color::SPECIALS.map(|ball| Some(usual - own(ball)?)))
    }

    /// What it costs to discard until a color comes that is worth shooting, and then to shoot it. Taking
    /// this from the other guesses, and not from the model, keeps it above the best of them.
    fn wait(&self, risks: &mut Risks<'_>) -> Guess {
        let (odds, best) = (&self.features.odds, self.best_guesses(risks));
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
