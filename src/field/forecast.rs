//! The field played forward in small steps: the balls roll, the flying ones land, and the chain follows.

use super::checked::Field;
use super::flight::{Flight, Touch};
use super::settling::Settling;
use super::stage::Stage;
use super::trains::Trains;
use crate::budget::{Buffer, cost};
use crate::rules::{Color, Shot};

#[derive(Default)]
pub(super) struct Forecast {
    pub trains: Trains,
    flights: Buffer<Flight>,
    pub settling: Settling,
}

impl Forecast {
    pub async fn restart(&mut self, stage: Stage<'_>, field: &Field) {
        self.settling.restart(stage, field).await;
        self.trains.restart(stage, field).await;
        self.flights.reset(stage.meter, field.flying.len()).await;
        for (number, ball) in (field.balls.len() as u16..).zip(&field.flying) {
            self.flights.push(Flight::new(number, ball));
        }
    }

    pub fn has_flights(&self) -> bool {
        !self.flights.is_empty()
    }

    /// Plays one step of this length.
    pub async fn advance(&mut self, stage: Stage<'_>, time: f64) {
        self.trains.roll(stage, &self.settling, time).await;
        let mut index = 0;
        while let Some(flight) = self.flights.get_mut(index) {
            if let Some(touch) = flight.fly(stage, &self.trains.movers, time) {
                let landed = *flight;
                self.land(stage, landed, touch);
                self.flights.retain(|other| other.number != landed.number);
                let balls = self.trains.movers.len();
                let swept = if landed.color == Color::SWEEP { balls } else { 0 };
                stage.meter.spend(cost::field::settle(balls) + cost::field::sweep(swept)).await;
            } else {
                index += 1;
            }
            stage.meter.spend(cost::field::fly(self.trains.movers.len())).await;
        }
    }

    fn land(&mut self, stage: Stage<'_>, flight: Flight, Touch { struck, is_in_front }: Touch) {
        let Self { trains, settling, .. } = self;
        let index = if !flight.color.removes() {
            trains.insert(stage, flight.number, struck, is_in_front)
        } else if settling.stays(trains.movers[struck].number) {
            struck
        } else {
            // It hits a ball that the chain does not have, so what it does is not known.
            return;
        };
        let ahead = trains.movers[..index].iter().filter(|mover| settling.stays(mover.number));
        let slot = ahead.count() + usize::from(trains.movers[index].track);
        settling.shoot(flight.number, Shot::new(slot, flight.color), stage.rules());
    }
}
