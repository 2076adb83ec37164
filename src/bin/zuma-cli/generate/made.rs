//! One generated level, as the pack and the JSON show it.

use serde::Serialize;
use zuma::{Color, Difficulty, Level, Recipe};

use crate::rule_set::RuleSet;

#[derive(Serialize)]
pub struct Made {
    #[serde(skip)]
    pub balls: Vec<Color>,
    #[serde(skip)]
    pub rank: Option<Difficulty>,
    pub chain: String,
    pub hand: String,
    pub par: usize,
    pub name: String,
    offset: u64,
    #[serde(flatten)]
    rules: RuleSet,
}

impl Made {
    pub fn of(level: Level<'_>, recipe: &Recipe, offset: u64) -> Self {
        let letters = |balls: &[Color]| balls.iter().map(|ball| ball.letter()).collect();
        let of_color = |color: Color| (0..level.hand.count(color)).map(move |_| color);
        let hand: Vec<Color> = Color::all().flat_map(of_color).collect();
        Self {
            balls: level.chain.to_vec(),
            rank: level.rank,
            chain: letters(level.chain),
            hand: letters(if recipe.window == 0 { &hand } else { level.queue }),
            par: level.par,
            name: format!("seed{}-{offset}", recipe.seed),
            offset,
            rules: rules(recipe),
        }
    }
}

pub fn rules(recipe: &Recipe) -> RuleSet {
    let window = Some(recipe.window).filter(|&window| window > 0);
    RuleSet::new(recipe.match_length, window, recipe.discard)
}
