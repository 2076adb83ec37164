//! The moves from a chain where the game is not plain.
//!
//! The models know only plain chains, so they read a [shadow](shadow::cast) of it. But each move is played by
//! the true rules, and soft par tells what it is worth to take the same balls off the shadow.

mod savings;
mod shadow;

pub(super) use savings::{Held, share_of_shots};

use super::setting::Setting;
use super::shooter::colors_on;
use super::soft::{Effect, SoftParses, SoftTable};
use super::trial::Trial;
use crate::budget::Buffer;
use crate::budget::cost::{self, SLICE};
use crate::rules::{
    Color, ColorSet, KindSet, Mask, Rules, Shot, Shots, count_runs, is_inside_run, joins_run,
};
use savings::OnChain;

/// The look ahead tries every color beside so many wilds, which bounds the moves from a chain that is full of them.
const MOST_WILDS: usize = 16;
/// A sweep saves more than its share of the runs, since those of the colors that are left meet more often.
const SWEEP_BONUS: f32 = 1.25;

/// A shot, and what it does by the true rules.
#[derive(Clone, Copy)]
pub(super) struct TrueMove {
    pub shot: Shot,
    pub effect: Effect,
    /// As in [`Trial`].
    pub start: usize,
    /// The shots that the wilds and bombs which it removes would have saved.
    pub spent: f32,
}

/// The storage of [`Pieces`].
#[derive(Default)]
pub(super) struct PieceTable {
    shadow: Buffer<Color>,
    copy: Buffer<Color>,
    moves: Buffer<TrueMove>,
}

pub(super) struct Pieces<'a> {
    /// Those that the look ahead knows, but for discards. Each color that it was asked for has one.
    pub moves: &'a [TrueMove],
    pub trials: Trials<'a>,
}

/// Tries shots at one chain.
pub(super) struct Trials<'a> {
    chain: &'a [Color],
    rules: Rules,
    copy: &'a mut [Color],
    savings: OnChain,
}

/// What the look ahead may shoot at a chain.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// The colors on the chain.
    pub present: ColorSet,
    pub specials: KindSet,
    /// Where a ball goes that is of no use.
    pub stray_slot: usize,
}

impl PieceTable {
    /// Returns the parses of the chain's shadow too. The models read those as they are: told of what a bomb or a
    /// one-sided cascade offers, they would count it twice, and the look ahead would put off taking it.
    pub async fn fill<'a>(
        &'a mut self,
        setting: &'a Setting<'_>,
        soft: &'a mut SoftTable,
        chain: &'a [Color],
        Wanted { present, specials, stray_slot }: Wanted,
    ) -> (SoftParses<'a>, Pieces<'a>) {
        let (Self { shadow, copy, moves }, Setting { meter, shooter, grammar, .. }) =
            (self, setting);
        shadow.reset(meter, chain.len()).await;
        shadow::cast(chain, present, shadow);
        copy.reset(meter, chain.len() + 1).await;
        copy.resize(chain.len() + 1, Color::BREAK);
        meter.spend(cost::advice::shadow(chain.len())).await;
        let rules = shooter.game.rules();
        let parses = soft.fill(meter, grammar, shadow).await;
        let savings = OnChain::new(chain, rules.radius, parses.soft_par);
        let mut trials = Trials { chain, rules, copy, savings };

        moves.reset(meter, chain.len()).await;
        let mut work = 0;
        for (shot, effect) in parses.shots_into_runs() {
            let (own, units) = trials.play_knowing(&parses, shot, Some(effect));
            moves.push(own);
            work += units;
            if work >= SLICE {
                meter.spend(std::mem::take(&mut work)).await;
            }
        }

        let colors = shooter.colors(present).union(parses.colors());
        let strays = colors.map(|color| Shot::new(stray_slot, color));
        let wilds = (0..chain.len()).filter(|&index| chain[index] == Color::WILD).take(MOST_WILDS);
        // A ball of any color pops beside a wild. A slot between two of them is listed once.
        let beside = |index: usize| index + usize::from(is_inside_run(chain, index))..index + 2;
        let at_wilds =
            wilds.flat_map(beside).flat_map(|slot| colors.map(move |it| Shot::new(slot, it)));
        let is_new = |shot: &Shot| shot.slot.is_some_and(|it| !joins_run(shadow, it, shot.color));
        let mut special_shots = Shots::within(0..chain.len() + 1, specials);
        let special_shots = std::iter::from_fn(|| special_shots.next(chain, Mask::default()));
        for shot in strays.chain(at_wilds).filter(is_new).chain(special_shots) {
            let (own, units) = trials.play(&parses, shot);
            moves.reserve(meter, moves.len() + 1).await;
            moves.push(own);
            work += units;
            if work >= SLICE {
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        meter.spend(work).await;
        (parses, Pieces { moves, trials })
    }
}

impl Trials<'_> {
    /// The shots that the chain's wilds and bombs save.
    pub fn saved(&self) -> f32 {
        self.savings.of(self.chain)
    }

    /// Returns the work too. `parses` are the shadow's.
    #[inline]
    pub fn play(&mut self, parses: &SoftParses<'_>, shot: Shot) -> (TrueMove, usize) {
        self.play_knowing(parses, shot, None)
    }

    /// `usual` is the shot's effect on the shadow, which serves if it truly adds as many balls.
    #[inline]
    fn play_knowing(
        &mut self,
        parses: &SoftParses<'_>,
        shot: Shot,
        usual: Option<Effect>,
    ) -> (TrueMove, usize) {
        let Some(slot) = shot.slot else {
            return (TrueMove { shot, effect: Effect::default(), start: 0, spent: 0.0 }, 0);
        };
        let trial = Trial::of(self.chain, shot, self.rules, self.copy);
        let (effect, spent, work) = match shot.color {
            Color::SWEEP => {
                let left = &self.copy[..self.chain.len() - trial.removed()];
                let spent = self.saved() - self.savings.of(left);
                (swept(parses, self.chain, left), spent, cost::advice::shadow(self.chain.len()))
            }
            _ if let Some(usual) = usual.filter(|usual| usual.balls == trial.balls) => {
                (usual, self.savings.of(&self.chain[trial.stretch()]), 0)
            }
            _ if trial.removed() > 0 => {
                let spent = self.savings.of(&self.chain[trial.stretch()]);
                (parses.removing(trial.stretch()), spent, cost::advice::removal(trial.removed()))
            }
            Color::WILD => (parses.adding_any(slot), -self.savings.wild, cost::advice::effect(1)),
            color => (parses.adding(slot, color), 0.0, cost::advice::effect(1)),
        };
        let effect = Effect { pulls: trial.pulls, ..effect };
        (TrueMove { shot, effect, start: trial.start, spent }, trial.work + work)
    }
}

/// The effect of a sweep that leaves these balls of a chain.
fn swept(parses: &SoftParses<'_>, chain: &[Color], left: &[Color]) -> Effect {
    let runs = count_runs(chain);
    let gone = runs as i16 - count_runs(left) as i16;
    Effect {
        soft_par: -parses.soft_par * (SWEEP_BONUS * f32::from(gone) / runs as f32).min(1.0),
        balls: left.len() as i16 - chain.len() as i16,
        runs: -gone,
        colors: (colors_on(chain).count() - colors_on(left).count()) as u8,
        pulls: false,
    }
}
