//! The room that good play will gain in the next few shots, after any move from one chain.
//!
//! A shot's *gain* is the balls that it takes off its track, and the recoil if it is a pull. Where room is short,
//! that counts for more than the shots to come: a pull that is ready for the ball in the window is worth more than a
//! long cascade that is five shots away.

mod forecast;
mod model;
mod pattern;
#[cfg(test)]
mod tests;
mod weights;

pub(super) use forecast::{Forecast, Target};
#[cfg(feature = "training")]
pub use model::{GAIN_RULES, HORIZONS, Vector, WIDTH, densities, squash};
pub use model::{GainModel, GainRules};
pub use weights::FITTED_GAIN;

use super::danger::Motion;
use super::setting::Setting;
use crate::budget::{Buffer, cost};
use crate::rules::{Aftermath, COLORS, Color, ColorSet, runs_and_breaks};
use pattern::{Run, SIGHT, pattern};

/// The breaks at each end of the rows: a changed pattern lies within sight of a shot, and sees as far again.
const MARGIN: usize = 2 * SIGHT + 1;

#[derive(Clone, Copy)]
struct Row {
    run: Run,
    /// The index of its first ball.
    start: u16,
    pattern: u16,
    /// Of its track.
    weight: f32,
}

/// The storage of [`Gains`].
#[derive(Default)]
pub(super) struct GainTable {
    rows: Buffer<Row>,
    /// The row of the ball before each slot, and then of the last slot's end.
    row_before: Buffer<u16>,
}

/// The patterns of one chain.
pub(super) struct Gains<'a> {
    table: &'a GainTable,
    model: &'a GainModel,
    rules: &'a GainRules,
    match_length: usize,
    sums: [model::Vector; COLORS],
    worth: Worth,
}

/// What each color's patterns are worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    pub drawn: [f32; COLORS],
    pub kept: [f32; COLORS],
}

impl GainTable {
    pub async fn fill<'a>(
        &'a mut self,
        setting: &Setting<'a>,
        rules: &'a GainRules,
        chain: &[Color],
    ) -> Gains<'a> {
        let (meter, model) = (setting.meter, setting.models.gain);
        let match_length = setting.shooter.game.match_length;
        self.rows.reset(meter, chain.len() + 2 * MARGIN).await;
        self.row_before.reset(meter, chain.len() + 2).await;
        self.list_rows(chain, &setting.danger.motions);
        let mut sums = [[0.0; model::WIDTH]; COLORS];
        for index in MARGIN..self.rows.len() - MARGIN {
            let around = std::array::from_fn(|i| self.rows[index - SIGHT + i].run);
            let row = &mut self.rows[index];
            if !row.run.color.is_break() {
                row.pattern = pattern(&around, match_length) as u16;
                let vector = &model.patterns[usize::from(row.pattern)];
                add(&mut sums[row.run.color.index()], vector, row.weight);
            }
        }
        let mut worth = Worth::default();
        for (i, sum) in sums.iter().enumerate() {
            [worth.drawn[i], worth.kept[i]] = rules.worth_of(sum);
        }
        meter.spend(cost::advice::patterns(chain.len(), self.rows.len())).await;
        Gains { table: self, model, rules, match_length, sums, worth }
    }

    fn list_rows(&mut self, chain: &[Color], motions: &[Motion]) {
        let mut weights = motions.iter().map(|motion| motion.weight);
        let mut row = Row { run: Run::BREAK, start: 0, pattern: 0, weight: 0.0 };
        self.rows.resize(MARGIN, row);
        self.row_before.push(MARGIN as u16 - 1);
        for balls in runs_and_breaks(chain) {
            if row.run.color.is_break() {
                row.weight = weights.next().expect("each track has a motion");
            }
            row.run = Run { color: balls[0], balls: balls.len() as u16 };
            self.row_before.resize(self.row_before.len() + balls.len(), self.rows.len() as u16);
            self.rows.push(row);
            row.start += row.run.balls;
        }
        self.row_before.push(self.rows.len() as u16);
        self.rows.resize(self.rows.len() + MARGIN, Row { run: Run::BREAK, ..row });
    }
}

#[inline]
fn add(sum: &mut model::Vector, vector: &model::Vector, weight: f32) {
    *sum = std::array::from_fn(|i| sum[i] + weight * vector[i]);
}

impl Gains<'_> {
    /// The worth of the chain after a change to a track with this weight, or after none.
    #[inline]
    pub fn after(&self, change: Option<Aftermath>, weight: f32) -> Worth {
        let Some(Aftermath { removed, added }) = change else { return self.worth };
        let GainTable { rows, row_before } = self.table;
        let [left, right] = [removed.start, removed.end + 1].map(|it| usize::from(row_before[it]));
        let (mut sums, mut changed) = (self.sums, ColorSet::default());
        let mut count = |color: Color, pattern: usize, weight: f32| {
            add(&mut sums[color.index()], &self.model.patterns[pattern], weight);
            changed = changed.with(color);
        };

        // The runs around the shot, as it leaves them. It may have cut the two nearest from one.
        let mut runs = [Run::BREAK; 2 * MARGIN + 1];
        runs.iter_mut().zip(&rows[left + 1 - MARGIN..=left]).for_each(|(run, row)| *run = row.run);
        runs[MARGIN - 1].balls = (removed.start as u16 - rows[left].start).max(1);
        let rest = rows[right].run.balls - (removed.end as u16 - rows[right].start);
        let mut length = MARGIN;
        let shot_ball = added.map(|color| Run { color, balls: 1 });
        for run in shot_ball.into_iter().chain([Run { balls: rest, ..rows[right].run }]) {
            if run.matches(runs[length - 1]) {
                runs[length - 1].balls += run.balls;
            } else {
                runs[length] = run;
                length += 1;
            }
        }
        runs[length..].iter_mut().zip(&rows[right + 1..]).for_each(|(run, row)| *run = row.run);
        length += MARGIN - 1;

        // A run beyond a break keeps its pattern, so its weight cancels.
        for row in rows[left - SIGHT..=right + SIGHT].iter().filter(|row| !row.run.color.is_break())
        {
            count(row.run.color, row.pattern.into(), -weight);
        }
        for around in runs[..length].array_windows().filter(|it| !it[SIGHT].color.is_break()) {
            count(around[SIGHT].color, pattern(around, self.match_length), weight);
        }
        let mut worth = self.worth;
        for i in changed.map(|color| color.index()) {
            [worth.drawn[i], worth.kept[i]] = self.rules.worth_of(&sums[i]);
        }
        worth
    }

    /// The color and the pattern of each run.
    #[cfg(feature = "training")]
    pub fn patterns(&self) -> impl Iterator<Item = (usize, usize)> {
        let runs = self.table.rows.iter().filter(|row| !row.run.color.is_break());
        runs.map(|row| (row.run.color.index(), row.pattern.into()))
    }
}
