//! Reads packs: tables of levels, as editors and spreadsheets save them. `docs/packs.md` defines
//! the format.
//!
//! Every line that could be a level comes out as a [`PackEntry`]: a row, a bad line or a warning.
//! Memory use is bounded, whatever the input. Nothing here depends on the rest of the tool.

mod cells;
mod decode;
mod entry;
mod layout;
mod lines;
mod shape;

use std::collections::VecDeque;

pub use decode::Source;
pub use entry::{Column, PackEntry, PackProblem, PackRow, excerpt};

use cells::{BrokenQuote, Dialect, is_padding};
use layout::{Heading, Layout, Unread, bare_row, mentions_a_column};
use lines::{MAX_LINE, TextLine, TextLines};
use shape::{is_chain, is_ignored, is_like_row, is_notation, is_plain};

/// The most lines of a title, and the most cells of one row that span lines.
const MAX_HELD: usize = 100;

/// A line that is a title if a header follows, and otherwise a row.
struct Held {
    line: TextLine,
    row: Result<PackRow, PackProblem>,
    /// It is a faulty header, so the rows under it cannot be read.
    is_fatal: bool,
}

#[expect(clippy::large_enum_variant, reason = "a reader has only one")]
enum ReaderState {
    /// Neither a header nor a level has been seen.
    Opening,
    Bare,
    Table(Layout),
    Ended,
}

pub struct Reader {
    lines: TextLines,
    /// Lines that were read in search of a closing quote, and given back.
    given_back: VecDeque<Result<TextLine, PackProblem>>,
    state: ReaderState,
    /// The header may be part of a title, until a level fits it.
    is_doubtful: bool,
    /// The columns of the table that are yet to be warned of.
    unread: Vec<Unread>,
    held: Vec<Held>,
    /// Comments above the first row, which wait to be compared with its columns.
    comments: Vec<TextLine>,
    ready: VecDeque<PackEntry<PackRow>>,
    /// For a source that waits for answers: a line is a title only if the header has already
    /// arrived. Otherwise it is reported at once.
    pub is_conversation: bool,
}

impl Reader {
    pub fn new(source: Source, encoding: Option<&'static encoding_rs::Encoding>) -> Self {
        let mut ready = VecDeque::new();
        let source = decode::transcode(source, encoding).unwrap_or_else(|error| {
            ready.push_back(PackEntry::Bad(PackProblem::of_reading(1, error)));
            Box::new(std::io::empty())
        });
        Self {
            lines: TextLines::new(source),
            given_back: VecDeque::new(),
            state: ReaderState::Opening,
            is_doubtful: false,
            unread: Vec::new(),
            held: Vec::new(),
            comments: Vec::new(),
            ready,
            is_conversation: false,
        }
    }

    fn next_line(&mut self) -> Option<Result<TextLine, PackProblem>> {
        let had_assumed = self.lines.assumed_at.is_some();
        let line = self.given_back.pop_front().or_else(|| self.lines.next());
        if let (false, Some(number)) = (had_assumed, self.lines.assumed_at) {
            let cause = "this is not UTF-8, so Windows-1252 is assumed; if names look wrong, give \
                         the right one with --encoding, such as --encoding windows-1251";
            self.ready.push_back(PackEntry::Note(PackProblem::in_line(number, cause)));
        }
        line
    }

    fn layout(&self) -> Option<Layout> {
        if let ReaderState::Table(layout) = self.state { Some(layout) } else { None }
    }

    fn take(&mut self, line: TextLine) {
        let (layout, is_opening) = (self.layout(), matches!(self.state, ReaderState::Opening));
        let is_level = layout.is_some_and(|layout| layout.finds_level_in(&line.text));
        let text = line.text.trim_start_matches(is_padding);
        let after_hash = text.strip_prefix('#').unwrap_or_default();
        if is_level && after_hash.starts_with(|letter: char| letter.is_ascii_digit()) {
            let cause = "this may be a comment or a level; put a space after the # of a comment, \
                         or quotes around a cell that starts with #";
            self.release_held();
            return self.ready.push_back(PackEntry::Bad(PackProblem::in_cell(
                line.number,
                1,
                cause,
            )));
        }
        let is_ignored = is_ignored(text);
        // A first column may be titled `#`.
        let may_be_header = !is_level && (!is_ignored || after_hash.starts_with([',', ';', '\t']));
        let heading = may_be_header.then(|| self.heading(&line)).flatten();
        let (row, is_fatal, is_no_title) = match (heading, layout) {
            (Some(Heading::Whole(layout, unread)), _) => {
                if let Some((row, _comment)) = text.split_once(" #") {
                    self.pass_over(
                        line.number,
                        row,
                        "as a header, since its comment names columns",
                    );
                }
                return self.begin_table(layout, unread);
            }
            _ if is_ignored => {
                return self.comments.extend(line.text.contains('#').then_some(line));
            }
            (Some(Heading::Ambiguous(problem)), _) => (Err(problem), true, !is_opening),
            (Some(Heading::Lacking(problem)), _) if is_opening => (Err(problem), true, false),
            (_, Some(layout)) => {
                let is_no_title = !self.is_doubtful || layout.finds_any_level_in(&line.text);
                (self.table_row(&line, layout, is_no_title), false, is_no_title)
            }
            (_, None) => {
                let row = bare_row(line.number, &line.text);
                // A line with a break or a sign waits for a header, since `c/o Bob` or `Go! Go!` is then a title.
                let is_no_title = !is_opening || row.as_ref().is_ok_and(is_plain_level);
                (row, false, is_no_title)
            }
        };
        self.held.push(Held { line, row, is_fatal });
        if is_no_title {
            self.release_held();
        }
    }

    /// Warns if text that is not read as a level has the shape of a row.
    fn pass_over(&mut self, line: usize, text: &str, how: &str) {
        let bare = text.trim_start_matches(|it| is_padding(it) || "#\"".contains(it));
        let fits = match self.layout() {
            Some(layout) => layout.finds_row_in(text) || layout.finds_row_in(bare),
            None => bare_row(line, bare).is_ok_and(|row| is_level_of_one_track(&row)),
        };
        if fits || is_like_row(bare) {
            let cause = format!("{} has the shape of a row, but is skipped {how}", excerpt(text));
            self.ready.push_back(PackEntry::Warning(PackProblem::in_line(line, cause)));
        }
    }

    fn heading(&mut self, line: &TextLine) -> Option<Heading> {
        if !mentions_a_column(&line.text) {
            return None;
        }
        // Words between spaces are more often a title or a name than a header.
        let is_delimited = self.layout().is_some_and(|layout| !layout.dialect.is_spaced());
        let mut lacking = None;
        for dialect in Dialect::all().into_iter().filter(|it| !(is_delimited && it.is_spaced())) {
            let read = |cells: &[String]| Layout::of_header(line.number, cells, dialect.separator);
            let is_header = |cells: &[String]| matches!(read(cells), Some(Heading::Whole(..)));
            let cells = match self.state {
                ReaderState::Opening => self.cells(line, dialect, is_header),
                _ => dialect.split(&line.text),
            };
            match cells.ok().and_then(|cells| read(&cells)) {
                None => {}
                Some(Heading::Lacking(_)) if dialect.is_spaced() => {}
                heading @ Some(Heading::Lacking(_)) => lacking = lacking.or(heading),
                heading => return heading,
            }
        }
        lacking
    }

    /// Drops the title. A level in it is reported: sorting a sheet can move the header down.
    fn begin_table(&mut self, layout: Layout, unread: Vec<Unread>) {
        self.state = ReaderState::Table(layout);
        self.unread = unread;
        self.is_doubtful = layout.may_be_prose();
        for Held { line, .. } in std::mem::take(&mut self.held) {
            if layout.finds_level_in(&line.text) {
                let cause = "this level is above the header; move the header to the top";
                self.ready.push_back(PackEntry::Bad(PackProblem::in_line(line.number, cause)));
            } else {
                self.pass_over(line.number, &line.text, "as a title, since a header follows");
            }
        }
    }

    /// Concludes that the held lines are no title.
    fn release_held(&mut self) {
        for held in self.held.drain(..) {
            self.ready.push_back(held.row.map_or_else(PackEntry::Bad, PackEntry::Level));
            self.is_doubtful = false;
            if held.is_fatal {
                self.state = ReaderState::Ended;
                break;
            } else if matches!(self.state, ReaderState::Opening) {
                self.state = ReaderState::Bare;
            }
        }
    }

    fn table_row(
        &mut self,
        line: &TextLine,
        layout: Layout,
        is_sure: bool,
    ) -> Result<PackRow, PackProblem> {
        // Two stray quotes must not turn the levels between them into one cell.
        let hides_level = |cell: &String| {
            cell.contains(['\r', '\n'])
                && cell.split(['\r', '\n']).any(|it| layout.finds_level_in(it))
        };
        let cells = self.cells(line, layout.dialect, |cells| !cells.iter().any(hides_level));
        let cells = cells.map_err(|quote| quote.at(line.number))?;
        // Spreadsheets save empty columns, which are no loss.
        let is_filled = |i: usize| cells.get(i).is_some_and(|cell| !cell.is_empty());
        let lost =
            self.unread.extract_if(.., |it| is_sure && (it.is_titled || is_filled(it.index)));
        self.ready.extend(lost.map(|it| PackEntry::Warning(it.warning)));
        layout.row(line.number, &cells)
    }

    /// Splits a line. An open quote takes in later lines, if `accept` agrees with the result.
    fn cells(
        &mut self,
        line: &TextLine,
        dialect: Dialect,
        accept: impl Fn(&[String]) -> bool,
    ) -> Result<Vec<String>, BrokenQuote> {
        let alone = dialect.split(&line.text);
        if !matches!(alone, Err(BrokenQuote { is_open: true, .. })) {
            return alone;
        }
        let (mut text, mut taken) = (line.text.clone(), Vec::new());
        let (mut length, mut closed) = (text.chars().count(), 0);
        while closed < MAX_HELD && length <= MAX_LINE {
            let Some(next) = self.next_line() else { break };
            let Ok(next) = taken.push_mut(next) else { break };
            text.extend([next.joint, &next.text]);
            length += 1 + next.text.chars().count();
            // Splitting anew at every line would take time by the square of their number.
            if !next.text.replace("\"\"", "").contains('"') {
                continue;
            }
            closed += 1;
            match dialect.split(&text) {
                Ok(cells) if accept(&cells) => {
                    for part in cells.iter().flat_map(|cell| cell.split(['\r', '\n'])) {
                        self.pass_over(line.number, part, "as part of a quoted cell");
                    }
                    return Ok(cells);
                }
                Err(BrokenQuote { is_open: true, .. }) => {}
                _ => break,
            }
        }
        taken.into_iter().rev().for_each(|line| self.given_back.push_front(line));
        alone
    }
}

impl Iterator for Reader {
    type Item = PackEntry<PackRow>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !matches!(self.state, ReaderState::Ended) {
            let must_answer = self.is_conversation
                && !self.held.is_empty()
                && self.given_back.is_empty()
                && !self.lines.has_line_ready();
            if must_answer || self.held.len() > MAX_HELD {
                self.release_held();
                continue;
            }
            match self.next_line() {
                Some(Ok(line)) => self.take(line),
                Some(Err(problem)) => {
                    self.release_held();
                    self.ready.push_back(PackEntry::Bad(problem));
                }
                None => {
                    self.release_held();
                    self.state = ReaderState::Ended;
                }
            }
            if !matches!(self.state, ReaderState::Opening) || self.comments.len() > MAX_HELD {
                for comment in std::mem::take(&mut self.comments) {
                    self.pass_over(comment.number, &comment.text, "as a comment");
                }
            }
        }
        self.ready.pop_front()
    }
}

fn is_level_of_one_track(row: &PackRow) -> bool {
    row.text(Column::Chain).is_some_and(|chain| is_notation(chain) && is_chain(chain))
        && row.text(Column::Hand).is_some_and(is_notation)
}

/// Whether a row has a chain of one track and a hand, both of colors alone.
fn is_plain_level(row: &PackRow) -> bool {
    [Column::Chain, Column::Hand].iter().all(|&column| row.text(column).is_some_and(is_plain))
}
