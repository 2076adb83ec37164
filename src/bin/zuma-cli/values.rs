//! Reads the values of flags. Ranges are checked by the library, so that they are stated once.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use zuma::{
    Cascade, Color, Difficulty, Hand, MatchLength, PackColumn, PackRow, Puzzle, Queue, Radius,
};

use crate::status::CommandError;
use crate::words;

/// `7`, `6..9`, `6..` or `..9`, with both ends included.
#[derive(Clone, Copy)]
pub struct Interval<T = usize> {
    pub first: Option<T>,
    pub last: Option<T>,
}

impl<T: Copy + Ord> Interval<T> {
    fn read(
        text: &str,
        value: impl Fn(&str) -> Option<T>,
        forms: &'static str,
    ) -> Result<Self, &'static str> {
        let number = |text: &str| value(text.trim()).map(Some).ok_or(forms);
        let end = |text: &str| if text.is_empty() { Ok(None) } else { number(text) };
        let (first, last) = match text.split_once("..") {
            Some((first, last)) => (end(first)?, end(last)?),
            None => (number(text)?, number(text)?),
        };
        if first.zip(last).is_some_and(|(first, last)| first > last) {
            return Err("the range ends before it starts");
        }
        Ok(Self { first, last })
    }
}

impl FromStr for Interval {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "expected a whole number, or a range such as 6..9, 6.. or ..9";
        Self::read(text, |number| number.parse().ok(), FORMS)
    }
}

impl<T: Copy + Eq + fmt::Display> fmt::Display for Interval<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |end: Option<T>| end.map(|number| number.to_string()).unwrap_or_default();
        match self.first {
            Some(only) if self.last == self.first => write!(f, "{only}"),
            _ => write!(f, "{}..{}", end(self.first), end(self.last)),
        }
    }
}

/// The least and the most balls of a generated chain.
pub fn lengths(text: &str) -> Result<(usize, usize), &'static str> {
    const FORMS: &str = "expected a whole number, or a range with both ends such as 8..48";
    let span = Interval::read(text, |number| number.parse().ok(), FORMS)?;
    span.first.zip(span.last).ok_or(FORMS)
}

pub fn difficulties(text: &str) -> Result<Interval<Difficulty>, &'static str> {
    const FORMS: &str =
        "expected a range such as 4..7.5, 4.. or ..7.5, of numbers from 0 to 100000";
    let span = Interval::read(text, |number| Difficulty::new(number.parse().ok()?).ok(), FORMS)?;
    // Hardly a level has a given difficulty to the hundredth. And to the library 0 is no highest one.
    let has_width = span.last.is_none_or(|last| last > span.first.unwrap_or_default());
    has_width.then_some(span).ok_or("the range must be wider than one value, such as 4..5")
}

/// A part of the list of a flag, as a cell of the same name holds it. Whether it fits is known once there is a chain.
pub fn list_of(column: PackColumn) -> impl Fn(&str) -> Result<String, CommandError> + Clone {
    move |text| {
        let mut row = PackRow::default();
        row.set(PackColumn::Chain, &format!("R{}", Puzzle::MAX_BALLS))?;
        let items = match column {
            PackColumn::Mask => vec![text],
            _ => text.split_whitespace().collect(),
        };
        if matches!(text.trim(), "" | "-") {
            return Err("expected a value".into());
        }
        for item in items {
            row.set(column, item)?;
            row.level().map_err(|problem| problem.message().to_owned())?;
        }
        Ok(text.trim().into())
    }
}

/// A limit that was given: an amount, or `none`.
#[derive(Clone, Copy)]
pub struct Limit<T>(pub Option<T>);

fn limit<T>(text: &str, amount: Option<T>, expected: &str) -> Result<Limit<T>, String> {
    if amount.is_some() || text == "none" {
        Ok(Limit(amount))
    } else {
        Err(format!("expected {expected}, or none"))
    }
}

pub fn work(text: &str) -> Result<Limit<u64>, String> {
    limit(text, text.parse().ok(), "a whole number of work units")
}

pub fn time(text: &str) -> Result<Limit<Duration>, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit(text, time, "a number of seconds, such as 2 or 0.05")
}

pub fn memory(text: &str) -> Result<Limit<usize>, String> {
    let bytes = text.parse().ok().map(|mebibytes: usize| mebibytes.saturating_mul(1 << 20));
    limit(text, bytes, "a whole number of MiB")
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected the label of an encoding, such as utf-8, windows-1251, shift_jis or gbk")
}

pub fn match_length(text: &str) -> Result<MatchLength, CommandError> {
    Ok(MatchLength::new(text.parse()?)?)
}

pub fn cascade() -> impl TypedValueParser<Value = Cascade> {
    PossibleValuesParser::new(Cascade::ALL.iter().map(|mode| mode.name()))
        .try_map(|name| name.parse::<Cascade>())
}

pub fn radius(text: &str) -> Result<Radius, CommandError> {
    Ok(Radius::new(text.parse()?)?)
}

pub fn window(text: &str) -> Result<usize, CommandError> {
    Ok(Queue::new(&[], text.parse()?, false)?.window())
}

pub fn effort(text: &str) -> Result<u64, &'static str> {
    // To the library 0 is the default, which nobody who types it expects.
    text.parse()
        .ok()
        .filter(|&units| units > 0)
        .ok_or("expected a whole number of work units from 1 up")
}

/// The weights of the colors and the special balls, as the counts of a hand.
pub fn odds(text: &str) -> Result<Hand, String> {
    let odds: Hand = text.parse().map_err(|error| words::fault("odds", error))?;
    let per_cent = || Color::SPECIALS.map(|ball| odds.count(ball)).iter().sum::<u32>();
    if Color::all().chain(Color::SPECIALS).any(|ball| odds.count(ball) == Hand::UNLIMITED) {
        Err("* is no weight; give each color a number, such as R2YB".into())
    } else if Color::all().all(|color| odds.count(color) == 0) && per_cent() > 100 {
        Err(format!("with no color the numbers are per cent, but they add up to {}", per_cent()))
    } else if odds == Hand::default() {
        Err("no color could come; name some, such as R2YB, or leave the flag out".into())
    } else {
        Ok(odds)
    }
}

/// One of the words of a table, which the help then lists.
pub fn one_of<T: Copy + Send + Sync>(
    table: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|&(word, _)| word)).try_map(|given| {
        table.iter().find(|&&(word, _)| word == given).map(|&(_, value)| value).ok_or("unknown")
    })
}
