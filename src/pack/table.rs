//! Decides what each line is: a header, a row, a title or a comment.
//!
//! A line above the first row is a title only if a header follows, and a comment there can only be judged once the
//! columns are known. So such lines are held until a sure header or row comes.

use std::collections::VecDeque;

use super::cells::{Cells, Dialect, Quotes, SEPARATORS, unquote};
use super::column::PackColumn;
use super::header::{Header, bare_row};
use super::lines::Line;
use super::problem::{PackProblem, PackProblemKind};
use super::row::{PackEntry, PackRow};
use super::shape::{Shape, is_blank, is_formula_error, is_plain_level};
use super::text::{
    Excerpt, Fallible, NOT_TEXT, append, around, copy, cut, holds, is_padding, pieces, push, trim,
};

/// The most lines of a title that are held, and the most comments.
const MAX_HELD: usize = 100;

struct Held {
    number: usize,
    text: String,
    is_comment: bool,
}

/// What a line is, taken as a header.
#[expect(clippy::large_enum_variant, reason = "none is kept, and a box could not be made fallibly")]
enum AsHeader {
    /// With the bytes that it takes.
    Yes(Header, usize),
    No,
    /// That depends on text that has yet to arrive.
    Unknown,
}

/// What has been found and not yet given out.
#[derive(Default)]
pub(super) struct Entries {
    pub ready: VecDeque<PackEntry>,
    /// An entry has been lost for lack of memory.
    pub has_failed: bool,
}

impl Entries {
    #[inline(never)]
    fn add(&mut self, entry: PackEntry) {
        self.has_failed |= self.ready.try_reserve(1).is_err();
        if !self.has_failed {
            self.ready.push_back(entry);
        }
    }

    #[inline(never)]
    pub fn report(&mut self, problem: PackProblem) {
        self.has_failed |= problem.kind == PackProblemKind::OutOfMemory;
        self.add(PackEntry::Problem(problem));
    }

    /// Adds what was made of a row's text.
    fn add_row(&mut self, line: usize, text: &str, row: Result<PackRow, PackProblem>) {
        match row {
            _ if holds(text, &[NOT_TEXT as u8]) => self.report(PackProblem::not_text(line)),
            Ok(row) => self.add(PackEntry::Row(row)),
            Err(problem) => self.report(problem),
        }
    }

    #[inline(never)]
    fn skip(&mut self, kind: PackProblemKind, line: usize, text: &str, cause: &str) {
        let message = format_args!("{} {cause}", Excerpt(text));
        self.report(PackProblem::new(kind, line, 0, message));
    }
}

#[derive(Default)]
pub(super) struct Table {
    header: Option<Header>,
    /// A row, or a header that is surely one, has ended the title.
    is_sure: bool,
    held: Vec<Held>,
    /// Of the held lines.
    comments: usize,
    pub entries: Entries,
}

impl Table {
    /// Reads what starts at a line, and returns the bytes that it took. `None` if it needs more text.
    pub fn take(&mut self, line: &Line<'_>) -> Fallible<Option<usize>> {
        let text = trim(line.text);
        let whole_line = Ok(Some(line.text.len()));
        if is_blank(text) {
            return whole_line;
        }
        let is_comment = self.is_comment(text)?;
        // A first column may be titled `#`.
        if !is_comment || matches!(text.as_bytes(), [b'#', b',' | b';' | b'\t', ..]) {
            match self.as_header(line)? {
                AsHeader::Yes(header, length) => {
                    self.begin(header)?;
                    return Ok(Some(length));
                }
                AsHeader::Unknown => return Ok(None),
                AsHeader::No => {}
            }
        }
        if is_comment && (self.is_sure || self.comments == MAX_HELD) {
            self.judge_comment(line.number, text)?;
            return whole_line;
        }
        if !self.is_sure && (is_comment || !self.ends_title(text)?) {
            push(&mut self.held, Held { number: line.number, text: copy(line.text)?, is_comment })?;
            self.comments += usize::from(is_comment);
            if self.held.len() - self.comments > MAX_HELD {
                self.end_title()?;
            }
            return whole_line;
        }
        self.end_title()?;
        self.read_row(line)
    }

    /// Concludes that no header follows the held lines.
    pub fn end_title(&mut self) -> Fallible<()> {
        if std::mem::replace(&mut self.is_sure, true) {
            return Ok(());
        }
        let header_line = self.header.as_ref().map_or(0, |header| header.line);
        let held = std::mem::take(&mut self.held);
        let (above, below) =
            held.split_at(held.iter().filter(|it| it.number < header_line).count());
        self.comments = 0;
        self.release(above, true)?;
        if let Some(header) = &self.header {
            header.errors(&mut |problem| self.entries.report(problem));
        }
        self.release(below, false)
    }

    /// The same if any line is held that may be a row, and so may be waiting for an answer.
    pub fn flush(&mut self) -> Fallible<()> {
        if self.held.len() > self.comments {
            return self.end_title();
        }
        self.comments = 0;
        let comments = std::mem::take(&mut self.held);
        self.release(&comments, true)
    }

    fn release(&mut self, lines: &[Held], is_title: bool) -> Fallible<()> {
        for Held { number, text, is_comment } in lines {
            if *is_comment {
                self.judge_comment(*number, trim(text))?;
            } else if is_title {
                self.judge_title(*number, text)?;
            } else {
                self.read_row(&Line::alone(*number, text))?;
            }
        }
        Ok(())
    }

    fn begin(&mut self, header: Header) -> Fallible<()> {
        let may_be_title = header.may_be_prose() || header.balls().is_none() && !self.is_sure;
        self.header = Some(header);
        self.is_sure = false;
        if may_be_title { Ok(()) } else { self.end_title() }
    }

    /// Whether a line is surely a row, though no sure header has come.
    fn ends_title(&self, text: &str) -> Fallible<bool> {
        if let Some(header) = &self.header {
            let opens_cell = header.dialect.split(text)?.quotes == Quotes::Open;
            return Ok(opens_cell && header.balls().is_some() || self.fit(text)? >= Shape::Faint);
        }
        with_bare_row(text, &|chain, hand| is_plain_level(chain, hand).then_some(Shape::Level))
            .map(|shape| shape == Shape::Level)
    }

    fn as_header(&self, line: &Line<'_>) -> Fallible<AsHeader> {
        let is_opening = self.header.is_none() && !self.is_sure;
        if !mentions_a_column(line.text) || self.fit(line.text)? == Shape::Level {
            return Ok(AsHeader::No);
        }
        // The comment after a row may speak of its chain and its hand.
        if let Some((row, _comment)) = around(line.text, b" #")
            && self.shape(row)? >= Shape::Row
        {
            return Ok(AsHeader::No);
        }
        // Words between spaces are more often a title or a name than a header.
        let is_delimited =
            self.is_sure && self.header.as_ref().is_some_and(|it| !it.dialect.is_spaced());
        let mut found = AsHeader::No;
        for &separator in &SEPARATORS[..SEPARATORS.len() - usize::from(is_delimited)] {
            let dialect = Dialect::of(separator);
            let alone = Line::alone(line.number, line.text);
            let Some(cells) = dialect.split_onward(if is_opening { line } else { &alone })? else {
                return Ok(AsHeader::Unknown);
            };
            let Some(mut header) = Header::of(line.number, &cells.texts, separator)? else {
                continue;
            };
            let text = line.row(&cells);
            header.is_text = !holds(text, &[NOT_TEXT as u8]);
            let mut hidden = Shape::Prose;
            for later in pieces(text, b"\r\n").skip(1) {
                hidden = hidden.max(fit_of(&header, later)?);
            }
            if cells.quotes != Quotes::Whole || hidden >= Shape::Row {
                continue;
            } else if header.balls().is_some() {
                return Ok(AsHeader::Yes(header, cells.length));
            }
            // Under rows, one known title is more likely a level's name.
            let is_lacking = !dialect.is_spaced() && (is_opening || header.known > 1);
            if is_lacking && matches!(found, AsHeader::No) {
                found = AsHeader::Yes(header, cells.length);
            }
        }
        Ok(found)
    }

    fn read_row(&mut self, line: &Line<'_>) -> Fallible<Option<usize>> {
        let number = line.number;
        let Some(dialect) = self.header.as_ref().map(|header| header.dialect) else {
            self.entries.add_row(number, line.text, bare_row(number, line.text));
            return Ok(Some(line.text.len()));
        };
        let Some(mut cells) = dialect.split_onward(line)? else { return Ok(None) };
        if cells.length > line.text.len() {
            match self.hidden_in(&cells, line.row(&cells))? {
                Shape::Prose => {}
                Shape::Faint => {
                    let cause = "opens a quoted cell with a line that is a little like a row";
                    self.entries.skip(PackProblemKind::Unread, number, line.text, cause);
                }
                // Two stray quotes must not turn the levels between them into one cell.
                _ => cells = dialect.split(line.text)?,
            }
        }
        if let Some(header) = &mut self.header {
            let text = line.row(&cells);
            if header.balls().is_some() {
                header.warnings(&cells, &mut |problem| self.entries.report(problem));
            }
            let row = cells.check_quotes(number).and_then(|()| header.row(number, &cells, text));
            self.entries.add_row(number, text, row);
        }
        Ok(Some(cells.length))
    }

    /// The most that a row of several lines looks like more rows than one.
    fn hidden_in(&self, cells: &Cells, text: &str) -> Fallible<Shape> {
        let mut best = Shape::Prose;
        let mut hidden = Shape::Prose;
        for line in pieces(text, b"\r\n") {
            let shape = self.fit(&without_quotes(line)?)?;
            hidden = hidden.max(shape.min(best));
            best = best.max(shape);
        }
        for cell in cells.texts.iter().filter(|cell| holds(cell, b"\r\n")) {
            for line in pieces(cell, b"\r\n") {
                hidden = hidden.max(self.fit(line)?);
            }
        }
        Ok(hidden)
    }

    /// A spreadsheet may put quotes around a comment, or cut it into cells. But quotes also make a name of `#1`.
    fn is_comment(&self, text: &str) -> Fallible<bool> {
        let Some(quoted) = text.strip_prefix("\"#") else { return Ok(text.starts_with('#')) };
        let Some(rest) = unquote(text, &mut String::new())? else { return Ok(false) };
        let is_cut_up = quoted.starts_with(' ') && !rest.starts_with(' ');
        Ok(is_blank(rest) || is_cut_up && self.fit(text)? == Shape::Prose)
    }

    fn judge_comment(&mut self, line: usize, text: &str) -> Fallible<()> {
        let after_hash = cut(text, &|letter| !matches!(letter, '"' | '#')).1;
        let is_above_header = self.header.as_ref().is_some_and(|header| line < header.line);
        let (kind, cause) = if is_formula_error(after_hash) && !is_above_header {
            let cause = "may be a formula's error in place of a level; mend the formula, or put a \
                         space after the # of a comment";
            (PackProblemKind::Bad, cause)
        } else if self.shape(text)? == Shape::Prose {
            return Ok(());
        } else if after_hash.chars().next().is_some_and(|it| is_padding(it) && it != '\t') {
            (PackProblemKind::CommentedOut, "is a row that is commented out")
        } else {
            let cause = "may be a comment or a level; put a space after the # of a comment, or \
                         quotes around a name that starts with #";
            (PackProblemKind::Bad, cause)
        };
        self.entries.skip(kind, line, text, cause);
        Ok(())
    }

    /// Sorting a sheet can move the header down among the levels.
    fn judge_title(&mut self, line: usize, text: &str) -> Fallible<()> {
        let (kind, cause) = match self.shape(text)? {
            Shape::Prose => return Ok(()),
            Shape::Faint => {
                (PackProblemKind::Unread, "is a little like a row, but is skipped as a title")
            }
            _ => {
                let cause = "may be a level above the header; move the header to the top, or put \
                             # and a space before a title";
                (PackProblemKind::Bad, cause)
            }
        };
        self.entries.skip(kind, line, text, cause);
        Ok(())
    }

    /// The shape of a line as a row of this table.
    #[inline(never)]
    fn fit(&self, text: &str) -> Fallible<Shape> {
        match &self.header {
            Some(header) => fit_of(header, text),
            None => with_bare_row(text, &|chain, hand| Some(Shape::of_cells(chain, hand, true))),
        }
    }

    /// The same as a row of this table or any other, also without its quotes and its opening `#`.
    #[inline(never)]
    fn shape(&self, text: &str) -> Fallible<Shape> {
        let bare = without_quotes(cut(text, &|it| !matches!(it, '"' | '#' | ' ')).1)?;
        Ok(self.fit(text)?.max(self.fit(&bare)?).max(Shape::in_any_table(&bare)?))
    }
}

fn fit_of(header: &Header, text: &str) -> Fallible<Shape> {
    let cells = header.dialect.split(text)?;
    Ok(match header.balls() {
        Some((chain, hand)) if chain.max(hand) < cells.texts.len() => {
            Shape::of_cells(cells.get(chain), cells.get(hand), header.dialect.is_spaced())
        }
        _ => Shape::Prose,
    })
}

fn with_bare_row(text: &str, judge: &dyn Fn(&str, &str) -> Option<Shape>) -> Fallible<Shape> {
    match bare_row(0, text) {
        Ok(row) => {
            let cell = |column| row.cell(column).unwrap_or_default();
            Ok(judge(cell(PackColumn::Chain), cell(PackColumn::Hand)).unwrap_or(Shape::Prose))
        }
        Err(problem) => problem.check_memory().map(|()| Shape::Prose),
    }
}

/// Whether a line might be a header. It spares the others four splittings.
fn mentions_a_column(mut text: &str) -> bool {
    while !text.is_empty() {
        let word;
        (word, text) =
            cut(cut(text, &|it| it.is_ascii_alphabetic()).1, &|it| !it.is_ascii_alphabetic());
        if PackColumn::of(word).is_some() {
            return true;
        }
    }
    false
}

fn without_quotes(text: &str) -> Fallible<String> {
    let mut bare = String::new();
    pieces(text, b"\"").try_for_each(|piece| append(&mut bare, piece))?;
    Ok(bare)
}
