//! What the model reads of a chain and of a move. Each number is scaled to be near 1.
//!
//! The weights are fitted to exactly these, so a change here needs a new fit.

use super::model::{CHANGES, Features, RULES, dot};
use super::shooter::Shooter;
use super::soft::{Effect, SoftParses};
use crate::rules::{COLORS, ColorSet};

/// The lowest change in soft par that the model reads.
pub(super) const MOST_SAVED: f32 = -2.0;

/// What the moves of one color waste: the shot itself, less what it takes off soft par.
#[derive(Clone, Copy)]
struct ColorWaste {
    best: f32,
    second: f32,
    /// About how many of them waste less than a shot.
    cheap: f32,
}

impl ColorWaste {
    #[inline]
    fn add(&mut self, waste: f32) {
        let waste = waste.max(-1.0);
        self.second = self.second.min(self.best.max(waste));
        self.best = self.best.min(waste);
        self.cheap += (1.0 - waste).clamp(0.0, 1.0);
    }
}

fn flag(is_so: bool) -> f32 {
    u8::from(is_so).into()
}

/// Falls from 2 toward 0 as a count grows.
fn scarcity(count: f32) -> f32 {
    2.0 / (count + 1.0)
}

fn of_rules(shooter: &Shooter<'_>, odds: &[f32; COLORS]) -> [f32; RULES] {
    // The chance that two draws are alike, which is one over the number of colors if they are even.
    let (repeat, longer) = (dot(odds, odds), shooter.game.match_length as f32 - 3.0);
    [
        1.0,
        2.0 * repeat - 0.5,
        0.125 / repeat - 0.6,
        longer,
        2.0 * repeat * longer,
        flag(shooter.width == 1),
        flag(shooter.width > 2),
        flag(shooter.game.discard),
        flag(shooter.has_fixed_odds()),
    ]
}

/// `present` are the colors on the chain, of which `parses` may have more if they are those of its shadow.
pub(super) fn of_chain(
    shooter: &Shooter<'_>,
    parses: &SoftParses<'_>,
    present: ColorSet,
    balls: usize,
) -> Features {
    let stray = if shooter.game.discard { 1.0 } else { shooter.game.match_length as f32 };
    let mut wastes = [ColorWaste { best: stray, second: stray, cheap: 0.0 }; COLORS];
    for (shot, effect) in parses.shots_into_runs() {
        wastes[shot.color.index()].add(1.0 + effect.soft_par);
    }
    let (runs, demand) = (parses.runs_by_color.map(f32::from), parses.demand);
    let (odds, shots) = (shooter.odds(present), demand.iter().sum::<f32>());
    let mut features = Features {
        rules: of_rules(shooter, &odds),
        sizes: [
            1.0,
            parses.soft_par / 8.0,
            (shots - parses.soft_par) / 4.0,
            balls as f32 / 32.0,
            runs.iter().sum::<f32>() / 24.0,
        ],
        colors: shooter.colors(present).union(parses.colors()),
        odds,
        ..Features::default()
    };
    // Chance makes the draws of a color differ from their mean by about this many.
    let spread = (shots + 1.0).sqrt();
    for i in features.colors.map(|color| color.index()) {
        features.traits[i] = [
            wastes[i].best,
            wastes[i].second,
            scarcity(wastes[i].cheap),
            scarcity(demand[i]),
            scarcity(runs[i]),
            flag(runs[i] == 0.0),
            2.0 * odds[i],
            2.0 * ((demand[i] - odds[i] * shots) / spread).clamp(-2.0, 2.0),
            scarcity(shots / 4.0),
            spread.min(8.0) / 4.0,
        ];
    }
    features
}

/// `soft_par` is the chain's before the move.
#[inline]
pub(super) fn of_move(effect: Effect, soft_par: f32) -> [f32; CHANGES] {
    let colors = f32::from(effect.colors);
    [
        effect.soft_par.clamp(MOST_SAVED, 0.0),
        effect.soft_par.clamp(0.0, 1.0),
        effect.soft_par.clamp(1.0, 6.0) - 1.0,
        f32::from(effect.balls) / 4.0,
        f32::from(effect.runs) / 4.0,
        flag(effect.balls < 0),
        flag(effect.runs > 0),
        colors,
        colors * soft_par.min(16.0) / 8.0,
    ]
}
