//! A header: which cell of a row is what, and which titles leave that in doubt.

use super::cells::{Cells, Dialect};
use super::column::{COLUMNS, PackColumn};
use super::level::add_other;
use super::numbers::whole;
use super::problem::{PackProblem, PackProblemKind};
use super::row::{Cell, PackRow};
use super::text::{Excerpt, Fallible, copy, cut_at, holds, pieces, print, push, trim, unguarded};
use crate::rules::Chain;

/// It bounds the time that comparing them takes.
pub(super) const MAX_TITLES: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Known(PackColumn),
    /// An earlier column is this one too.
    Twin(PackColumn),
    /// Its title is nearly this one's.
    Near(PackColumn),
    Other,
    Untitled,
}

struct Heading {
    title: String,
    role: Role,
    is_warned_of: bool,
}

pub(super) struct Header {
    pub line: usize,
    pub dialect: Dialect,
    headings: Vec<Heading>,
    /// Of each [`PackColumn`], counted from 0.
    places: [Option<usize>; COLUMNS.len()],
    /// How many of the columns are known.
    pub known: usize,
    pub is_text: bool,
}

impl Header {
    /// `None` if the cells name neither a chain nor a hand, or are too many.
    pub fn of(line: usize, titles: &[String], separator: char) -> Fallible<Option<Self>> {
        let mut places = [None; COLUMNS.len()];
        let mut known = 0;
        let mut titled = 0;
        for (index, title) in titles.iter().enumerate() {
            titled += usize::from(!title.is_empty());
            if let Some(column) = PackColumn::of(title) {
                known += 1;
                places[column as usize].get_or_insert(index);
            }
        }
        let has = |column: PackColumn| places[column as usize].is_some();
        if !has(PackColumn::Chain) && !has(PackColumn::Hand) || titled > MAX_TITLES {
            return Ok(None);
        }
        let mut headings = Vec::new();
        for (index, written) in titles.iter().enumerate() {
            let is_titled = !written.is_empty();
            let role = match PackColumn::of(written) {
                Some(column) if places[column as usize] == Some(index) => Role::Known(column),
                Some(column) => Role::Twin(column),
                None if is_titled => {
                    PackColumn::near(written, &has).map_or(Role::Other, Role::Near)
                }
                None => Role::Untitled,
            };
            let title = if is_titled { unguarded(written) } else { "column" };
            let is_own = is_titled && !titles.iter().take(index).any(|other| other == written);
            let title =
                if is_own { copy(title) } else { print(format_args!("{title} {}", index + 1)) };
            push(&mut headings, Heading { title: title?, role, is_warned_of: false })?;
        }
        let last_is_plain = matches!(headings.last(),
            Some(Heading { role: Role::Known(column), .. }) if *column != PackColumn::Name);
        let dialect = Dialect { separator, width: titles.len(), last_is_plain };
        Ok(Some(Self { line, dialect, headings, places, known, is_text: true }))
    }

    /// The places of the chain and the hand, if it has both.
    pub fn balls(&self) -> Option<(usize, usize)> {
        self.places[PackColumn::Chain as usize].zip(self.places[PackColumn::Hand as usize])
    }

    /// Whether it could as well be a title that mentions a chain and a hand.
    pub fn may_be_prose(&self) -> bool {
        self.dialect.is_spaced() && self.dialect.width > self.known
    }

    /// Gives each error in the header.
    pub fn errors(&self, report: &mut dyn FnMut(PackProblem)) {
        let line = self.line;
        if !self.is_text {
            report(PackProblem::not_text(line));
        }
        if self.balls().is_none() {
            let has_chain = self.places[PackColumn::Chain as usize].is_some();
            let title = if has_chain { "hand" } else { "chain" };
            return report(PackProblem::bad(
                line,
                0,
                format_args!("the header needs a column `{title}`"),
            ));
        }
        for (place, Heading { title, role, .. }) in (1..).zip(&self.headings) {
            match *role {
                Role::Twin(column) => {
                    let first = self.places[column as usize].unwrap_or(0) + 1;
                    let title = column.title();
                    let cause =
                        format_args!("column {first} is also the {title}; remove or rename one");
                    report(PackProblem::bad(line, place, cause));
                }
                Role::Near(column) => {
                    let (title, meant) = (Excerpt(title), column.title());
                    let cause = format_args!(
                        "the title {title} is nearly `{meant}`; write that, or a title unlike it"
                    );
                    report(PackProblem::bad(line, place, cause));
                }
                _ => {}
            }
        }
    }

    /// Gives a warning for each other column, once. Spreadsheets save empty columns, so one with no title must be filled.
    pub fn warnings(&mut self, cells: &Cells, report: &mut dyn FnMut(PackProblem)) {
        for (index, Heading { title, role, is_warned_of }) in self.headings.iter_mut().enumerate() {
            let is_titled = *role == Role::Other;
            let is_filled = *role == Role::Untitled && !cells.get(index).is_empty();
            if (is_titled || is_filled) && !std::mem::replace(is_warned_of, true) {
                let title = Excerpt(title);
                let title: &dyn std::fmt::Display =
                    if is_titled { &title } else { &"with no title" };
                let cause = format_args!("the column {title} is no rule, and has no effect");
                report(PackProblem::new(PackProblemKind::Unread, self.line, index + 1, cause));
            }
        }
    }

    /// The row that `text` was cut into.
    pub fn row(&self, line: usize, cells: &Cells, text: &str) -> Result<PackRow, PackProblem> {
        let (width, plural) = (self.dialect.width, self.dialect.plural());
        let length = cells.texts.len();
        let in_doubt = |place| {
            let cause = format_args!(
                "the row is not read until the header on line {} is mended",
                self.line
            );
            PackProblem::bad(line, place, cause)
        };
        let (chain, hand) = self.balls().ok_or_else(|| in_doubt(0))?;
        // Spaces leave no trace of an empty cell, so any of the columns could be the missing one.
        let needed = if self.dialect.is_spaced() { width } else { chain.max(hand) + 1 };
        if length < needed {
            let advice =
                if self.dialect.is_spaced() { "; write \"\" for an empty cell" } else { "" };
            let cause = format_args!(
                "the row has {length} of the header's {width} columns, separated by {plural}{advice}"
            );
            return Err(PackProblem::bad(line, length + 1, cause));
        }
        let mut row = PackRow { line, has_header: true, ..PackRow::default() };
        if let Some(extra) = (width..length).find(|&index| !cells.get(index).is_empty()) {
            let cause = format_args!(
                "the header has only {width} columns; put quotes around a cell that holds {plural}"
            );
            return Err(PackProblem::bad(line, extra + 1, cause));
        }
        for (index, Heading { title, role, .. }) in self.headings.iter().enumerate() {
            let cell = cells.get(index);
            let place = index + 1;
            match *role {
                _ if cell.is_empty() && *role != Role::Other => {}
                Role::Known(column) => {
                    let text =
                        copy(if column == PackColumn::Name { unguarded(cell) } else { cell })?;
                    push(&mut row.cells, Cell { column, place, text })?;
                }
                Role::Twin(_) | Role::Near(_) => return Err(in_doubt(place)),
                Role::Untitled if goes_on_from_list(&row, place, cell) => {
                    let cause = format_args!(
                        "this cell has no title, and may be part of the list before it; part a list with spaces"
                    );
                    return Err(PackProblem::bad(line, place, cause));
                }
                Role::Other | Role::Untitled => add_other(&mut row.others, title, unguarded(cell))?,
            }
        }
        check_filled(line, cells, chain, hand)?;
        self.check_lists(&row, text)?;
        Ok(row)
    }

    /// Refuses a list such as `4,1` that a spreadsheet with a decimal comma may have made of `4,10`.
    fn check_lists(&self, row: &PackRow, text: &str) -> Result<(), PackProblem> {
        let separator = self.dialect.separator;
        let chain = row.cell(PackColumn::Chain).unwrap_or_default();
        for &column in &COLUMNS[PackColumn::Mask as usize..] {
            let cell = row.cell(column).unwrap_or_default();
            let (first, second) = cut_at(cell, b",");
            let second = second.get(1..).unwrap_or_default();
            let is_digits = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
            let (Some(low), Some(high), true) =
                (whole(first), whole(second), is_digits(first) && is_digits(second))
            else {
                continue;
            };
            // Quotes show that a cell was text, unless they are there for its comma.
            let is_bare = pieces(text, b";\t#").any(|piece| trim(piece) == cell);
            let slots = Chain::read(chain, "", usize::MAX, |_, _| ()).unwrap_or(0);
            let may_lack_a_zero = !second.ends_with('0') && high <= slots / 10;
            let is_in_doubt = match (column, separator) {
                (PackColumn::Feed | PackColumn::Recoil, _) if !holds(chain, b"/") => false,
                (_, ';') => is_bare,
                (PackColumn::Mask, '\t') => is_bare && may_lack_a_zero,
                (PackColumn::Mask, ',') => may_lack_a_zero && high <= low,
                _ => false,
            };
            if is_in_doubt {
                let cause = format_args!(
                    "may be a list that a spreadsheet saved as a number, less its last zeros; \
                     part a list with spaces, such as {first} {second} or {first} {second}0"
                );
                return Err(row.refuse(column, cause));
            }
        }
        Ok(())
    }
}

/// A spreadsheet cuts a list such as `0,4` into cells if it had no quotes, and pads the header to match.
fn goes_on_from_list(row: &PackRow, place: usize, cell: &str) -> bool {
    let follows_list = |last: &Cell| last.place + 1 == place && last.column >= PackColumn::Mask;
    row.cells.last().is_some_and(follows_list)
        && cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

fn check_filled(line: usize, cells: &Cells, chain: usize, hand: usize) -> Result<(), PackProblem> {
    let (index, title) =
        if cells.get(chain).is_empty() { (chain, "chain") } else { (hand, "hand") };
    if !cells.get(index).is_empty() {
        return Ok(());
    }
    let cause = format_args!("the {title} is missing; write - for an empty one");
    Err(PackProblem::bad(line, index + 1, cause))
}

/// A line with no header above it: a chain, any separator, and a hand.
pub(super) fn bare_row(line: usize, text: &str) -> Result<PackRow, PackProblem> {
    let cells = Dialect::of_bare(text).split(text)?;
    cells.check_quotes(line)?;
    let filled = cells.texts.iter().filter(|text| !text.is_empty()).count();
    // A spreadsheet's table may start further right.
    let first = cells.texts.iter().position(|text| !text.is_empty());
    let chain = first.filter(|_| filled > 1).unwrap_or(0);
    if filled > 2 {
        let cause = format_args!(
            "the row has {filled} cells; anything but a chain and a hand needs a header above it \
             that names the columns `chain` and `hand`"
        );
        return Err(PackProblem::bad(line, chain + 3, cause));
    }
    check_filled(line, &cells, chain, chain + 1)?;
    let mut row = PackRow { line, ..PackRow::default() };
    for (column, index) in [(PackColumn::Chain, chain), (PackColumn::Hand, chain + 1)] {
        push(&mut row.cells, Cell { column, place: index + 1, text: copy(cells.get(index))? })?;
    }
    Ok(row)
}
