//! The question that a loose parse answers.

use crate::proof::{Bound, Sequel};
use crate::rules::{Color, ColorSet, Game, Hand};

/// Plays with so many sweeps or more are bounded as if those took every color.
const MANY_SWEEPS: u32 = 3;

/// About the blocks in a piece of a sketch.
pub(super) const PIECE: usize = 32;

/// A chain that is not cleared, with a free hand.
#[derive(Clone, Copy)]
pub(crate) struct LooseQuery<'a> {
    pub(super) game: &'a Game<'a>,
    pub(super) chain: &'a [Color],
    pub(super) hand: Hand,
    /// Plans of more shots than this are of no interest.
    pub(super) ceiling: u32,
    /// The bound cannot be above this, since longer plays reach more balls.
    pub(super) highest: Bound,
    /// Only plays whose every shot pops count.
    pub(super) only_pops: bool,
    /// The blocks after which a track is cut. Only a sketch cuts, since the result then bounds nothing.
    pub(super) piece: usize,
}

impl<'a> LooseQuery<'a> {
    /// A sequel's position, with every ball that one of its next `ceiling` shots could take as a free hand.
    pub fn after(sequel: Sequel<'a>, ceiling: u32) -> Self {
        let (game, position) = (&sequel.job.game, sequel.position);
        let hand = game.reach_all(position.stock, ceiling);
        let highest = (hand.total() < sequel.shots_left()).then(|| ceiling + 1).into();
        Self {
            game,
            chain: position.chain,
            hand,
            ceiling: ceiling.min(hand.total()),
            highest,
            only_pops: false,
            piece: usize::MAX,
        }
    }

    /// The same, for only the plays whose every shot pops if `only_pops`.
    pub fn popping(self, only_pops: bool) -> Self {
        Self { only_pops, ..self }
    }

    /// The colors that a play might sweep, with the sweeps that this takes. A play with a sweep that takes no ball of
    /// the chain counts among those that sweep any one color.
    pub(super) fn sweeps(&self) -> impl Iterator<Item = (Option<ColorSet>, u32)> + use<> {
        let held = self.hand.count(Color::SWEEP);
        let colors = self
            .chain
            .iter()
            .map(|ball| ball.without_bomb())
            .filter(|ball| held > 0 && ball.is_color());
        let colors = colors.fold(ColorSet::default(), ColorSet::with);
        let one =
            colors.map(|color| ColorSet::of(&[color])).chain(colors.is_empty().then_some(colors));
        let pairs = move |first| {
            colors.filter(move |&it| it > first).map(move |it| ColorSet::of(&[first, it]))
        };
        let sets = one
            .map(|set| (set, 1))
            .chain(colors.flat_map(pairs).map(|set| (set, 2)))
            .chain([(colors, MANY_SWEEPS)]);
        sets.take_while(move |&(_, sweeps)| sweeps <= held)
            .map(|(set, sweeps)| (Some(set), sweeps))
            .chain([(None, 0)])
    }
}
