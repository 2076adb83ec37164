//! One generated level, as the pack and the JSON show it.

use serde::Serialize;
use zuma::{Color, Difficulty, Level, Pack, PackLevel, Puzzle};

use crate::rule_set::RuleSet;

#[derive(Serialize)]
pub struct GeneratedLevel {
    #[serde(skip)]
    pub puzzle: Puzzle,
    #[serde(skip)]
    pub difficulty: Option<Difficulty>,
    chain: String,
    hand: String,
    par: usize,
    name: String,
    offset: u64,
    #[serde(flatten)]
    rules: RuleSet,
}

impl GeneratedLevel {
    pub fn of(level: Level<'_>, seed: u64, offset: u64) -> zuma::Result<Self> {
        let letters = |balls: &[Color]| balls.iter().map(|ball| ball.to_string()).collect();
        let of_color = |color: Color| (0..level.hand.count(color)).map(move |_| color);
        let hand: Vec<Color> = Color::all().chain(Color::SPECIALS).flat_map(of_color).collect();
        let puzzle = level.puzzle()?;
        Ok(Self {
            rules: RuleSet::of(&puzzle),
            puzzle,
            difficulty: level.difficulty,
            chain: letters(level.chain),
            hand: letters(if level.queue.is_empty() { &hand } else { level.queue }),
            par: level.par,
            name: format!("seed{seed}-{offset}"),
            offset,
        })
    }

    /// A pack of this level alone: a header and a row.
    pub fn pack(&self) -> zuma::Result<String> {
        let mut level = PackLevel::new(self.puzzle.clone());
        level.name.clone_from(&self.name);
        level.par = Some(self.par);
        Pack::write(&[level])
    }
}
