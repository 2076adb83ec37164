//! A chain and a hand to a puzzle, under the rules of the flags and of a row's cells. Where both
//! state a rule, they must mean the same.

use std::fmt::Display;
use std::str::FromStr;

use zuma::{Cascade, Color, Feed, Hand, MatchLength, Puzzle, Queue, Radius};

use crate::args::{AdviceFlags, RuleFlags};
use crate::pack::{Column, PackProblem, PackRow, excerpt};
use crate::values::{self, Balls, Count, Interval, Told};
use crate::words::{self, count, list};

/// The window of `advise`, if neither a flag nor a cell gives one: that of the arcade shooter.
const ADVICE_WINDOW: usize = 2;

/// What the flags say of every puzzle.
pub struct Setup {
    pub rules: RuleFlags,
    /// Only for `advise`.
    pub draw: Option<AdviceFlags>,
}

/// Why there is no puzzle, and the cell to blame.
struct Refusal(Column, String);

impl Setup {
    pub fn puzzle(&self, chain: &str, hand: &str) -> Result<Puzzle, String> {
        let mut cells = Cells { row: None, warnings: &mut Vec::new() };
        self.assemble(chain, hand, &mut cells).map_err(|Refusal(_, cause)| cause)
    }

    /// Adds a warning for each cell that it ignores.
    pub fn puzzle_in(
        &self,
        row: &PackRow,
        warnings: &mut Vec<PackProblem>,
    ) -> Result<Puzzle, PackProblem> {
        let [chain, hand] = [Column::Chain, Column::Hand].map(|it| row.text(it).unwrap_or("-"));
        self.assemble(chain, hand, &mut Cells { row: Some(row), warnings })
            .map_err(|Refusal(column, cause)| row.problem(column, cause))
    }

    fn assemble(&self, chain: &str, hand: &str, cells: &mut Cells) -> Result<Puzzle, Refusal> {
        let Self { rules, draw } = self;
        let mut puzzle = Puzzle::parse(chain, "")
            .map_err(|error| Refusal(Column::Chain, words::fault("chain", error)))?;

        let flag = rules.window.map(|window| window.to_string());
        let window = cells.rule(Column::Window, flag, window)?;
        let window = window.or(draw.as_ref().map(|_| ADVICE_WINDOW));
        let flag = rules.discard.then(|| "yes".into());
        let discard = cells.rule(Column::Discard, flag, |text| discard(text, window))?;
        let refuse = |part, error| Refusal(Column::Hand, words::fault(part, error));
        puzzle.supply = match window {
            Some(window) => Queue::parse(hand, window, discard.unwrap_or(false))
                .map_err(|error| refuse("queue", error))?
                .into(),
            None => hand.parse::<Hand>().map_err(|error| refuse("hand", error))?.into(),
        };

        let flag = rules.match_length.map(|length| length.get().to_string());
        puzzle.match_length = cells.rule(Column::Match, flag, match_length)?.unwrap_or_default();
        let flag = rules.cascade.map(|mode| mode.to_string());
        puzzle.cascade = cells.rule(Column::Cascade, flag, cascade)?.unwrap_or_default();
        let flag = rules.radius.map(|radius| radius.get().to_string());
        puzzle.radius = cells.rule(Column::Radius, flag, radius)?.unwrap_or_default();
        let flag = (!rules.mask.is_empty()).then(|| list(&rules.mask));
        let mask = cells.rule(Column::Mask, flag, |text| mask(text, puzzle.chain.len()))?;
        puzzle.mask = mask.unwrap_or_default();
        if let Some(draw) = draw {
            let tracks = puzzle.chain.split(|&ball| ball == Color::BREAK).count();
            let room = cells.list(Column::Room, &draw.room, |text| one_for_each(text, tracks))?;
            puzzle.room = room.iter().map(|room| room.0).collect();
            puzzle.feed = feed(draw, tracks, cells)?;
            let weights = puzzle.odds.iter_mut().chain(&mut puzzle.special_odds);
            for (weight, ball) in weights.zip(Color::all().chain(Color::SPECIALS)) {
                *weight = draw.odds.map_or(0, |odds| odds.count(ball));
            }
        }
        Ok(puzzle)
    }
}

struct Cells<'a> {
    row: Option<&'a PackRow>,
    warnings: &'a mut Vec<PackProblem>,
}

impl Cells<'_> {
    /// A rule that is a list. It is empty if neither a cell nor the flag states it.
    fn list<T: PartialEq + Display>(
        &mut self,
        column: Column,
        flag: &[T],
        read: impl Fn(&str) -> Result<Vec<T>, String>,
    ) -> Result<Vec<T>, Refusal> {
        let flag = (!flag.is_empty()).then(|| list(flag));
        Ok(self.rule(column, flag, read)?.unwrap_or_default())
    }

    /// The rule that a cell or the flag of the same name states, if either does. `read` says what
    /// such text means for this puzzle. Its error lacks a subject.
    fn rule<T: PartialEq>(
        &mut self,
        column: Column,
        flag: Option<String>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Refusal> {
        let (title, flagged) = (column.title(), flag.as_deref().map(&read));
        if let Some(row) = self.row
            && let Some(text) = row.text(column).filter(|&text| text != "-")
        {
            let cell = || format!("the {title} {}", excerpt(text));
            match read(text) {
                Ok(rule) if flagged.as_ref().is_none_or(|it| it.as_ref() == Ok(&rule)) => {
                    return Ok(Some(rule));
                }
                Ok(_) => {
                    let value = flag.filter(|_| column != Column::Discard);
                    let flag = format!("--{title} {}", value.unwrap_or_default());
                    let cause = format!("{} disagrees with {}", cell(), flag.trim_end());
                    return Err(Refusal(column, cause + "; drop one of them"));
                }
                Err(fault) => {
                    let cause = format!("{} is ignored, since it {fault}", cell());
                    self.warnings.push(row.problem(column, cause));
                }
            }
        }
        flagged.transpose().map_err(|fault| Refusal(Column::Chain, format!("--{title} {fault}")))
    }
}

fn unreadable(error: impl Display) -> String {
    format!("cannot be read: {error}")
}

fn match_length(text: &str) -> Result<MatchLength, String> {
    values::match_length(&values::whole(text)?.to_string()).map_err(unreadable)
}

fn cascade(text: &str) -> Result<Cascade, String> {
    text.parse().map_err(unreadable)
}

fn radius(text: &str) -> Result<Radius, String> {
    values::radius(&values::whole(text)?.to_string()).map_err(unreadable)
}

fn window(text: &str) -> Result<usize, String> {
    values::window(&values::whole(text)?.to_string()).map_err(unreadable)
}

fn discard(text: &str, window: Option<usize>) -> Result<bool, String> {
    match (text.to_ascii_lowercase().as_str(), values::whole(text)) {
        ("no" | "false", _) | (_, Ok(0)) => Ok(false),
        ("yes" | "true", _) | (_, Ok(1)) if window.is_some() => Ok(true),
        ("yes" | "true", _) | (_, Ok(1)) => Err("needs --window, or a cell `window`".into()),
        _ => Err(unreadable("expected yes or no, true or false, or 1 or 0")),
    }
}

fn items<T: FromStr<Err: Display>>(text: &str) -> Result<Vec<T>, String> {
    text.split(',').map(|item| item.trim().parse().map_err(unreadable)).collect()
}

fn mask(text: &str, length: usize) -> Result<Vec<bool>, String> {
    let mut mask = vec![false; length + 1];
    for span in items::<Interval>(text)? {
        let (first, last) = (span.first.unwrap_or(0), span.last.unwrap_or(length));
        let slot = first.max(last);
        if slot > length {
            return Err(format!("has slot {slot}, but this chain's are 0 to {length}"));
        }
        mask[first..=last].fill(true);
    }
    Ok(mask)
}

fn one_for_each<T: FromStr<Err: Display>>(text: &str, tracks: usize) -> Result<Vec<T>, String> {
    let values = items(text)?;
    if values.len() == tracks {
        return Ok(values);
    }
    let (numbers, tracks) = (count(values.len(), "number"), count(tracks, "track"));
    Err(format!("has {numbers}, but this chain has {tracks}; give one for each"))
}

fn one_for_each_or_all<T>(text: &str, tracks: usize) -> Result<Vec<T>, String>
where
    T: FromStr<Err: Display> + Copy,
{
    match items(text)?[..] {
        [value] => Ok(vec![value; tracks]),
        _ => one_for_each(text, tracks).map_err(|fault| fault + ", or one for all"),
    }
}

/// Empty if nothing is told of it.
fn feed(flags: &AdviceFlags, tracks: usize, cells: &mut Cells) -> Result<Vec<Feed>, Refusal> {
    let rates: Vec<Told<Balls>> =
        cells.list(Column::Feed, &flags.feed, |text| one_for_each_or_all(text, tracks))?;
    let coming: Vec<Told<Count>> =
        cells.list(Column::Coming, &flags.coming, |text| one_for_each(text, tracks))?;
    let recoils =
        cells.list(Column::Recoil, &flags.recoil, |text| one_for_each_or_all(text, tracks))?;
    let of_track = |track: usize| {
        let per_shot = rates.get(track).and_then(|rate| rate.0).map(|balls| balls.0);
        let coming = coming.get(track).and_then(|count| count.0).map(|balls| balls.0);
        let recoil = recoils.get(track).copied().unwrap_or_default().0;
        Feed::new(per_shot, coming, recoil).expect("each number was checked as it was read")
    };
    Ok((0..rates.len().max(coming.len()).max(recoils.len())).map(of_track).collect())
}
