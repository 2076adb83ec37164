//! One generated level, as the pack and the JSON show it.

use serde::Serialize;
use zuma::{Chain, Color, Difficulty, Level};

use crate::rule_set::RuleSet;

#[derive(Serialize)]
pub struct GeneratedLevel {
    #[serde(skip)]
    pub balls: Chain,
    #[serde(skip)]
    pub difficulty: Option<Difficulty>,
    pub chain: String,
    pub hand: String,
    pub par: usize,
    pub name: String,
    offset: u64,
    #[serde(flatten)]
    pub rules: RuleSet,
}

impl GeneratedLevel {
    pub fn of(level: Level<'_>, seed: u64, offset: u64) -> zuma::Result<Self> {
        let letters = |balls: &[Color]| balls.iter().map(|ball| ball.to_string()).collect();
        let of_color = |color: Color| (0..level.hand.count(color)).map(move |_| color);
        let hand: Vec<Color> = Color::all().chain(Color::SPECIALS).flat_map(of_color).collect();
        let puzzle = level.puzzle()?;
        Ok(Self {
            rules: RuleSet::of(&puzzle),
            balls: puzzle.chain,
            difficulty: level.difficulty,
            chain: letters(level.chain),
            hand: letters(if level.queue.is_empty() { &hand } else { level.queue }),
            par: level.par,
            name: format!("seed{seed}-{offset}"),
            offset,
        })
    }
}
