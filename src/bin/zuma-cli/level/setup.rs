//! Applies the flags to a row. A flag fills the cell of the same name, and where both state a rule, they must mean the same.

use zuma::{Color, Hand, PackColumn, PackLevel, PackRow, Puzzle};

use crate::args::{AdviceFlags, RuleFlags};
use crate::entry::Problem;
use crate::words::list;

/// The window of `advise`, if neither a flag nor a cell gives one: that of the arcade shooter.
const ADVICE_WINDOW: &str = "2";

/// What the flags say of every puzzle.
pub struct Setup {
    /// Each rule that a flag states, as a cell would.
    flags: Vec<(PackColumn, String)>,
    /// Only for `advise`.
    odds: Option<Hand>,
}

impl Setup {
    pub fn new(rules: &RuleFlags, advice: Option<&AdviceFlags>) -> Self {
        let mut flags = vec![
            (PackColumn::Match, list(rules.match_length.map(|length| length.get()))),
            (PackColumn::Cascade, list(rules.cascade)),
            (PackColumn::Radius, list(rules.radius.map(|radius| radius.get()))),
            (PackColumn::Window, list(rules.window)),
            (PackColumn::Discard, list(rules.discard.then_some("yes"))),
            // Spaces would make one range of `2..,4`.
            (PackColumn::Mask, rules.mask.join(",")),
        ];
        if let Some(AdviceFlags { room, feed, coming, recoil, .. }) = advice {
            flags.push((PackColumn::Room, list(room)));
            flags.push((PackColumn::Feed, list(feed)));
            flags.push((PackColumn::Coming, list(coming)));
            flags.push((PackColumn::Recoil, list(recoil)));
        }
        flags.retain(|(_, text)| !text.is_empty());
        Self { flags, odds: advice.map(|advice| advice.odds.unwrap_or_default()) }
    }

    pub fn is_for_advice(&self) -> bool {
        self.odds.is_some()
    }

    pub fn puzzle(&self, chain: &str, hand: &str) -> Result<Puzzle, String> {
        let mut row = PackRow::default();
        let level = set(&mut row, PackColumn::Chain, chain)
            .and_then(|()| set(&mut row, PackColumn::Hand, hand))
            .and_then(|()| self.level(&mut row));
        level.map(|level| level.puzzle).map_err(|problem| problem.cause)
    }

    pub fn level(&self, row: &mut PackRow) -> Result<PackLevel, Problem> {
        let mut twice = Vec::new();
        for (column, flag) in &self.flags {
            match row.cell(*column) {
                None => set(row, *column, flag)?,
                Some(cell) if cell != flag => twice.push((*column, flag)),
                Some(_) => {}
            }
        }
        if self.is_for_advice() && row.cell(PackColumn::Window).is_none() {
            set(row, PackColumn::Window, ADVICE_WINDOW)?;
        }
        let mut level = read(row)?;
        for (column, flag) in twice {
            check_agreement(row, &level.puzzle, column, flag)?;
        }
        let puzzle = &mut level.puzzle;
        let weights = puzzle.odds.iter_mut().chain(&mut puzzle.special_odds);
        for (weight, ball) in weights.zip(Color::all().chain(Color::SPECIALS)) {
            *weight = self.odds.map_or(0, |odds| odds.count(ball));
        }
        Ok(level)
    }
}

pub fn set(row: &mut PackRow, column: PackColumn, text: &str) -> Result<(), Problem> {
    row.set(column, text).map_err(|error| Problem::bad(row.line, None, error.to_string()))
}

/// An error in a rule that no cell of the pack states is the flag's, which does not fit the chain.
fn read(row: &PackRow) -> Result<PackLevel, Problem> {
    row.level().map_err(|problem| match problem.refused {
        Some(rule) if rule > PackColumn::Par && problem.column.is_none() => {
            let remedy = if rule == PackColumn::Discard { " with --window" } else { "" };
            let cause = format!("--{}: {}{remedy}", rule.title(), problem.message());
            Problem::bad(row.line, row.place(PackColumn::Chain), cause)
        }
        _ => problem.into(),
    })
}

fn check_agreement(
    row: &PackRow,
    puzzle: &Puzzle,
    column: PackColumn,
    flag: &str,
) -> Result<(), Problem> {
    let mut flagged = row.clone();
    set(&mut flagged, column, flag)?;
    if flagged.level().is_ok_and(|level| level.puzzle == *puzzle) {
        return Ok(());
    }
    let title = column.title();
    let cell = row.cell(column).unwrap_or_default();
    let value = if column == PackColumn::Discard { String::new() } else { format!(" {flag}") };
    let cause = format!("the {title} '{cell}' disagrees with --{title}{value}; drop one of them");
    Err(Problem::bad(row.line, row.place(column), cause))
}
