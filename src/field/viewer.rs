//! Makes a view of a field, in steps.

use super::checked::Field;
use super::fan::Fan;
use super::forecast::Forecast;
use super::kept::KeptHint;
use super::openings::{Landing, Opening, Openings};
use super::stage::Stage;
use super::trains::ENTERING;
use super::view::View;
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, Game, Hand, Puzzle, Shot, Stock, joins_next, popped_by, tracks};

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
    openings: Openings,
    /// By slot, the first slot that leaves the same chain with a ball of one color.
    classes: Buffer<u16>,
    /// By slot and then for a discard, the opening with the least risk.
    best: Buffer<Option<Opening>>,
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

    /// Finds the best opening of each class of landings.
    async fn choose(&mut self, meter: &Meter, color: Option<Color>) {
        let Self { view, fan, openings, classes, best, .. } = self;
        let slots = view.chain.len() + 1;
        classes.reset(meter, slots).await;
        let mut class = 0;
        for slot in 0..slots {
            classes.push(class);
            if !color.is_some_and(|color| joins_next(&view.chain, slot, color)) {
                class = slot as u16 + 1;
            }
        }
        best.reset(meter, slots + 1).await;
        best.resize(slots + 1, None);
        let class = |landing| match landing {
            Landing::Slot(slot) => Landing::Slot(classes[usize::from(slot)]),
            other => other,
        };
        meter.spend(cost::field::classes(slots, openings.list.len())).await;
        for opening in openings.joined(fan, class) {
            let index = if let Landing::Slot(slot) = opening.landing { slot.into() } else { slots };
            if opening.is_usable() && best[index].is_none_or(|other| opening.risk() < other.risk())
            {
                best[index] = Some(opening);
            }
            meter.spend(cost::field::CHOOSE).await;
        }
    }

    async fn aim_at_slots(&mut self, stage: Stage<'_>, field: &Field) {
        self.choose(stage.meter, None).await;
        let Self { view, fan, openings, best, .. } = self;
        view.mask.reset(stage.meter, best.len()).await;
        best[..best.len() - 1].iter().for_each(|opening| view.mask.push(opening.is_some()));
        view.aims.reset(stage.meter, best.iter().flatten().count()).await;
        for opening in best.iter().flatten() {
            view.aims.push(openings.aim(stage, fan, opening, field.balls.len()));
            stage.meter.spend(cost::field::AIM).await;
        }
    }

    /// Finds the safest aim and the handicap of each shot.
    async fn weigh_shots(&mut self, stage: Stage<'_>, field: &Field, kept: Option<KeptHint>) {
        let (colors, discard) =
            (Stock::of(&stage.puzzle.supply).ready.colors(), Game::of(stage.puzzle).discard);
        let kept = kept.and_then(|kept| kept.find(&self.view.chain));
        let shots = colors.count() * self.view.aims.len();
        self.view.colors = colors;
        self.view.safest.reset(stage.meter, shots).await;
        self.view.handicaps.reset(stage.meter, shots).await;
        for color in colors {
            self.choose(stage.meter, Some(color)).await;
            let Self { view, fan, openings, classes, best, is_at_brink, .. } = self;
            let class =
                |slot: Option<usize>| slot.map_or(classes.len(), |slot| classes[slot].into());
            let kept = kept.filter(|kept| kept.color == color).map(|kept| class(kept.slot));
            for &slot in view.aims.iter().map(|aim| &aim.slot) {
                let opening = best[class(slot)].expect("a class has the openings of its slots");
                view.safest.push(openings.aim(stage, fan, &opening, field.balls.len()));
                let mut handicap = (MISS * opening.risk()) as f32;
                if kept == Some(class(slot)) {
                    handicap -= stage.shooter.steadiness;
                }
                if let Some(slot) = slot.filter(|&slot| is_at_brink[slot]) {
                    let popped =
                        popped_by(&view.chain, Shot::new(slot, color), stage.match_length());
                    handicap += if popped.is_empty() { FATAL } else { 0.0 };
                    stage.meter.spend(cost::play::cascade(popped.len())).await;
                }
                if slot.is_some() || discard {
                    view.handicaps.push(handicap);
                }
                stage.meter.spend(cost::field::AIM).await;
            }
        }
    }
}
