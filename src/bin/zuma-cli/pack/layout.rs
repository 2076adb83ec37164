//! Which cell of a row is what: by a header, or by position where there is none.

use super::cells::{Dialect, Separator};
use super::lines::Line;
use super::row::{Cell, Problem, Row, Setting};

const CHAIN: &[&str] = &["chain", "board"];
const HAND: &[&str] = &["hand"];
const NAME: &[&str] = &["name"];
const PAR: &[&str] = &["par"];
const ROOM: &[&str] = &["room"];
const MASK: &[&str] = &["mask"];

/// Whether a line might be a header. It spares the others four splittings.
pub fn mentions_a_column(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    [CHAIN, HAND, NAME, PAR].concat().iter().any(|title| text.contains(title))
}

/// Whether a cell is made like a hand, or a chain of one track. Its counts may still be past a limit.
pub fn is_notation(text: &str) -> bool {
    let is_color = |letter| zuma::Color::from_letter(letter).is_ok();
    let is_count = |letter: char| letter.is_ascii_digit() || letter == '*';
    text == "-"
        || text.starts_with(is_color)
            && text.chars().all(|letter| is_color(letter) || is_count(letter))
}

/// The same for a chain of any tracks. Breaks alone are more likely to start a remark than a level.
fn is_chain(text: &str) -> bool {
    let mut tracks = text.split('/').filter(|track| !track.is_empty()).peekable();
    tracks.peek().is_some() && tracks.all(is_notation)
}

/// What a line is, taken as a header.
pub enum Heading {
    Whole(Layout),
    /// It names a chain or a hand, but not both.
    Lacking(Problem),
    /// It names both, but some column twice.
    Ambiguous(Problem),
}

/// Where a header has a column that only some commands read. To the others it is any text, so having
/// it twice is no fault of the header.
#[derive(Clone, Copy)]
enum Place {
    Absent,
    Once(usize),
    Twice(usize, usize),
}

impl Place {
    fn of(columns: &[usize]) -> Self {
        match *columns {
            [] => Self::Absent,
            [only] => Self::Once(only),
            [first, second, ..] => Self::Twice(first, second),
        }
    }
}

/// The columns of a table, counted from 0.
#[derive(Clone, Copy)]
pub struct Layout {
    pub dialect: Dialect,
    chain: usize,
    hand: usize,
    name: Option<usize>,
    par: Option<usize>,
    room: Place,
    mask: Place,
}

impl Layout {
    /// `None` if the cells name neither a chain nor a hand.
    pub fn of_header(line: usize, cells: &[String], separator: Separator) -> Option<Heading> {
        let known = [CHAIN, HAND, NAME, PAR, ROOM, MASK];
        let [chain, hand, name, par, room, mask] = known.map(|titles| {
            let is_titled = |&i: &usize| titles.contains(&cells[i].to_ascii_lowercase().as_str());
            (0..cells.len()).filter(is_titled).collect::<Vec<_>>()
        });
        if chain.is_empty() || hand.is_empty() {
            let lacking = if chain.is_empty() { "`chain` (or `board`)" } else { "`hand`" };
            let problem = Problem::in_line(line, format!("the header has no column {lacking}"));
            return (chain.len() + hand.len() > 0).then_some(Heading::Lacking(problem));
        }
        for (columns, titles) in [(&chain, CHAIN), (&hand, HAND), (&name, NAME), (&par, PAR)] {
            if let [first, second, ..] = columns[..] {
                let problem = Problem::of_twins(line, first + 1, second + 1, titles[0]);
                return Some(Heading::Ambiguous(problem));
            }
        }
        let last_is_plain = [&chain, &hand, &par, &room, &mask].contains(&&vec![cells.len() - 1]);
        Some(Heading::Whole(Self {
            dialect: Dialect { separator, width: cells.len(), last_is_plain },
            chain: chain[0],
            hand: hand[0],
            name: name.first().copied(),
            par: par.first().copied(),
            room: Place::of(&room),
            mask: Place::of(&mask),
        }))
    }

    /// Whether the header could as well be a title that mentions a chain and a hand.
    pub fn may_be_prose(&self) -> bool {
        let known = 2 + self.name.iter().chain(&self.par).count();
        self.dialect.separator == Separator::Space && self.dialect.width > known
    }

    /// Whether one line of text, by itself, has a chain and a hand in their columns.
    pub fn finds_level_in(&self, text: &str) -> bool {
        self.dialect.split(text).is_ok_and(|cells| {
            cells.get(self.chain).is_some_and(|cell| is_chain(cell))
                && cells.get(self.hand).is_some_and(|cell| is_notation(cell))
        })
    }

    pub fn row(&self, line: usize, cells: &[String]) -> Result<Row, Problem> {
        let Dialect { separator, width, .. } = self.dialect;
        let count = |cells: usize| {
            format!(
                "the row has {cells} of the header's {width} columns, separated by {}",
                separator.plural()
            )
        };
        if let Some(extra) = (width..cells.len()).find(|&i| !cells[i].is_empty()) {
            let cause = format!(
                "the header has only {width} columns; put quotes around a cell that holds {}",
                separator.plural()
            );
            return Err(Problem::in_cell(line, extra + 1, cause));
        }
        // Spaces leave no trace of an empty cell, so any of the columns could be the missing one.
        let is_spaced = separator == Separator::Space;
        let needed = if is_spaced { width } else { self.chain.max(self.hand) + 1 };
        if cells.len() < needed {
            let advice = if is_spaced { "; write \"\" for an empty cell" } else { "" };
            return Err(Problem::in_cell(line, cells.len() + 1, count(cells.len()) + advice));
        }
        let filled = |i: usize| {
            let text = cells.get(i).filter(|text| !text.is_empty())?;
            Some(Cell { column: i + 1, text: text.clone() })
        };
        let required = |i: usize, what: &str| {
            let cause = || format!("the {what} is missing; write - for an empty one");
            filled(i).ok_or_else(|| Problem::in_cell(line, i + 1, cause()))
        };
        let setting = |place: Place, titles: &[&str]| -> Setting {
            match place {
                Place::Absent => Ok(None),
                Place::Once(i) => Ok(filled(i).filter(|cell| cell.text != "-")),
                Place::Twice(first, second) => {
                    Err(Problem::of_twins(line, first + 1, second + 1, titles[0]))
                }
            }
        };
        Ok(Row {
            line,
            name: self.name.and_then(filled).map(|cell| cell.text),
            chain: required(self.chain, "chain")?,
            hand: required(self.hand, "hand")?,
            par: self.par.and_then(filled),
            room: setting(self.room, ROOM),
            mask: setting(self.mask, MASK),
        })
    }
}

/// A line with no header above it: a chain, any separator, and a hand.
pub fn bare_row(line: &Line) -> Result<Row, Problem> {
    let before_comment = line.text.split('#').next().unwrap_or_default();
    let separator = match before_comment.chars().find(|letter| ",;".contains(*letter)) {
        Some(',') => Separator::Comma,
        Some(_) => Separator::Semicolon,
        None => Separator::Space,
    };
    let dialect = Dialect { separator, width: 2, last_is_plain: true };
    let cells = dialect.split(&line.text).map_err(|quote| Problem::of_quote(line.number, quote))?;
    let is_filled = |text: &String| !text.is_empty();
    let filled = cells.iter().filter(|text| is_filled(text)).count();
    // A spreadsheet's table may start further right.
    let chain = cells.iter().position(is_filled).filter(|_| filled > 1).unwrap_or(0);
    if filled > 2 {
        let cause = format!(
            "the row has {filled} cells; anything but a chain and a hand needs a header above it \
             that names the columns `chain` and `hand`"
        );
        return Err(Problem::in_cell(line.number, chain + 3, cause));
    }
    let mut cells = cells;
    cells.resize(cells.len().max(2), String::new());
    let dialect = Dialect { width: cells.len(), ..dialect };
    let (room, mask) = (Place::Absent, Place::Absent);
    let layout = Layout { dialect, chain, hand: chain + 1, name: None, par: None, room, mask };
    layout.row(line.number, &cells)
}
