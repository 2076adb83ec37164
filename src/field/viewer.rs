//! Makes a view of a field, in steps.

use super::checked::Field;
use super::choice::Choice;
use super::fan::Fan;
use super::forecast::Forecast;
use super::kept::KeptHint;
use super::openings::{BallOpenings, SlotOpenings};
use super::stage::Stage;
use super::trains::ENTERING;
use super::view::View;
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Game, Hand, Puzzle, Shot, Stock, pops_at_once, tracks};

/// In one step of the forecast a shot flies at most so many ball sizes, and a ball rolls at most one.
const FLIGHT_PER_STEP: f64 = 1.5;
/// Steps are longer than that where there would be more than this many.
const MOST_STEPS: f64 = 256.0;
/// About how many shots are lost by one that lands in a slot beside its own.
const MISS: f64 = 2.5;
/// The handicap of a shot that pushes a ball into the hole.
const FATAL: f32 = 100.0;

#[derive(Default)]
pub(crate) struct Viewer {
    pub view: View,
    forecast: Forecast,
    fan: Fan,
    openings: SlotOpenings,
    /// They are found only if a blast or a sweep is ready.
    ball_openings: BallOpenings,
    choice: Choice,
    /// By slot, whether a ball that stays there pushes the first ball of its track into the hole.
    is_at_brink: Buffer<bool>,
}

impl Viewer {
    /// The puzzle gives the rules, the balls to shoot and the feed.
    pub async fn look(
        &mut self,
        meter: &Meter,
        field: &Field,
        puzzle: &Puzzle,
        kept: Option<KeptHint>,
    ) {
        let shooter = field.shooter.as_ref().expect("the balls are set");
        let stage = Stage { meter, paths: &field.paths, shooter, puzzle };
        self.forecast.restart(stage, field).await;
        self.fan.restart(stage).await;
        self.fly(stage).await;
        let settling = &self.forecast.settling;
        self.openings.find(stage, &self.fan, settling, field.longest_chain()).await;
        self.view.chain.reset(meter, settling.chain.len()).await;
        self.view.chain.extend(&settling.chain);
        self.measure_room(stage, field).await;
        self.aim_at_slots(stage, field).await;
        self.find_targets(stage, field).await;
        self.weigh_shots(stage, field, kept).await;
    }

    /// Plays the field forward until every shot has landed or left.
    async fn fly(&mut self, stage: Stage<'_>) {
        let (start, horizon) = (f64::from(stage.shooter.delay), stage.horizon());
        let pace = self.forecast.trains.top_speed().max(stage.shot_speed() / FLIGHT_PER_STEP);
        let (step, mut time) = ((stage.ball_size() / pace).max(horizon / MOST_STEPS), 0.0);
        while time < horizon && (self.forecast.has_flights() || !self.fan.is_spent()) {
            let end = if time < start { start.min(time + step) } else { time + step };
            self.forecast.advance(stage, end - time).await;
            if time >= start && !self.fan.is_spent() {
                self.fan.sweep(stage, &self.forecast.trains.movers, [time, end]).await;
            }
            time = end;
        }
    }

    /// A track is full when its balls, with no gaps, reach from its last ball to its hole. But a part that
    /// has rolled ahead may be at the hole well before that.
    async fn measure_room(&mut self, stage: Stage<'_>, field: &Field) {
        let Self { view, forecast, openings, is_at_brink, .. } = self;
        let size = stage.ball_size();
        view.room.reset(stage.meter, field.tracks()).await;
        is_at_brink.reset(stage.meter, view.chain.len() + 1).await;
        is_at_brink.resize(view.chain.len() + 1, false);
        for (track, (staying, balls)) in tracks(&view.chain).zip(field.balls_by_track()).enumerate()
        {
            let path = stage.paths.get(track);
            let stayers = balls.iter().filter(|&&(number, _)| forecast.settling.stays(number));
            let [last, last_stayer] = [balls.last(), stayers.clone().next_back()]
                .map(|it| it.map(|(_, ball)| f64::from(ball.along)));
            let entering = last.filter(|along| along - path.entrance() <= ENTERING * size);
            let places = (path.hole() - entering.or(last_stayer).unwrap_or(path.entrance())) / size;
            view.room.push(((places + 1.0 - staying.len() as f64) as u32).min(Hand::UNLIMITED));
            for (ahead, (number, ball)) in stayers.enumerate() {
                if path.hole() - f64::from(ball.along) >= (ahead + 1) as f64 * size {
                    break;
                }
                is_at_brink[openings.slot_in_front_of(*number)] = true;
            }
        }
        stage.meter.spend(cost::field::room(field.longest_chain())).await;
    }

    async fn aim_at_slots(&mut self, stage: Stage<'_>, field: &Field) {
        let Self { view, fan, openings, choice, .. } = self;
        choice.make(stage.meter, (fan, openings), &view.chain, None).await;
        let best = choice.best();
        view.mask.reset(stage.meter, best.len()).await;
        best[..best.len() - 1].iter().for_each(|opening| view.mask.push(opening.is_some()));
        view.aims.reset(stage.meter, best.iter().flatten().count()).await;
        for opening in best.iter().flatten() {
            view.aims.push(openings.aim(stage, fan, opening, field.balls.len()));
            stage.meter.spend(cost::field::AIM).await;
        }
    }

    /// Finds the balls that a blast or a sweep can hit, on either side.
    async fn find_targets(&mut self, stage: Stage<'_>, field: &Field) {
        let Self { view, forecast, fan, ball_openings, choice, .. } = self;
        view.targets.clear();
        if stage.puzzle.aims_at_balls() {
            ball_openings.find(stage, fan, &forecast.settling, field.longest_chain()).await;
            choice.make(stage.meter, (fan, ball_openings), &view.chain, None).await;
            view.targets.reserve(stage.meter, view.chain.len()).await;
            let best = &choice.best()[..view.chain.len()];
            best.iter().for_each(|opening| view.targets.push(opening.is_some()));
        }
    }

    /// Finds the safest aim and the handicap of each shot.
    async fn weigh_shots(&mut self, stage: Stage<'_>, field: &Field, kept: Option<KeptHint>) {
        let (meter, balls) = (stage.meter, Stock::of(&stage.puzzle.supply).ready.kinds());
        let kept = kept.and_then(|kept| kept.find(&self.view.chain));
        let Self { view, fan, openings, ball_openings, choice, .. } = self;
        let targets = view.targets.iter().filter(|&&is_hit| is_hit).count() + 1;
        let shots = balls.map(|ball| if ball.removes() { targets } else { view.aims.len() }).sum();
        view.safest.reset(meter, shots).await;
        view.handicaps.reset(meter, shots).await;
        let (can_discard, may_discard) = (view.can_discard(), Game::of(stage.puzzle).discard);
        for ball in balls {
            let View { chain, mask, targets, safest, handicaps, .. } = view;
            if ball.removes() {
                choice.make(meter, (fan, ball_openings), chain, Some(ball)).await;
            } else {
                choice.make(meter, (fan, openings), chain, Some(ball)).await;
            }
            let kept = kept.filter(|kept| kept.color == ball).map(|kept| choice.class(kept.slot));
            let reached = if ball.removes() { &**targets } else { &**mask };
            let slots = (0..reached.len()).filter(|&slot| reached[slot]).map(Some);
            let slots = slots.chain(can_discard.then_some(None));
            let shots = slots.map(|slot| Shot { slot, ..Shot::discard(ball) });
            for shot in shots.filter(|shot| shot.fits(chain)) {
                let class = choice.class(shot.slot);
                let opening = choice.best()[class].expect("a class has the openings of its slots");
                let aim = if ball.removes() {
                    ball_openings.aim(stage, fan, &opening, field.balls.len())
                } else {
                    openings.aim(stage, fan, &opening, field.balls.len())
                };
                safest.push((shot.into(), aim));
                let mut handicap = (MISS * opening.risk()) as f32;
                if kept == Some(class) {
                    handicap -= stage.shooter.steadiness;
                }
                if shot.slot.is_some_and(|slot| self.is_at_brink[slot]) {
                    let match_length = stage.rules().match_length.get();
                    handicap += if pops_at_once(chain, shot, match_length) { 0.0 } else { FATAL };
                    meter.spend(cost::play::cascade(0)).await;
                }
                if shot.slot.is_some() || may_discard {
                    handicaps.push(handicap);
                }
                meter.spend(cost::field::AIM).await;
            }
        }
    }
}
