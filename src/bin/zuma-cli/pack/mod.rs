//! Reads packs: tables of levels, as editors and spreadsheets save them. `docs/levels.md` defines
//! the format.
//!
//! Every line that could be a level comes out as a [`Row`] or as a [`Problem`], in order. Memory
//! use is bounded, whatever the input. Nothing here depends on the rest of the tool.

mod cells;
mod layout;
mod lines;
mod row;

use std::collections::VecDeque;
use std::io::Read;

pub use row::{Problem, Row, Setting};

use cells::{BrokenQuote, Dialect, Separator, is_padding};
use layout::{Heading, Layout, bare_row, is_notation, mentions_a_column};
use lines::{Line, Lines, MAX_LINE};

/// The most lines of a title, and the most that one row may add by line breaks inside quotes.
const MAX_HELD: usize = 100;
/// What a spreadsheet saves for a failed formula. These do not start a comment.
const FORMULA_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#ERROR!"];

/// A line that is a title if a header follows, and otherwise a bad row.
struct Held {
    text: String,
    entry: Result<Row, Problem>,
    /// It is a faulty header, so the rows under it cannot be read.
    is_fatal: bool,
}

enum State {
    /// Neither a header nor a level has been seen.
    Opening,
    Bare,
    Table(Layout),
    Ended,
}

/// The rows of a pack.
pub struct Reader<R> {
    lines: Lines<R>,
    /// Lines that were read in search of a closing quote, and given back.
    unread: VecDeque<Result<Line, Problem>>,
    state: State,
    /// The header may be part of a title, until a level fits it.
    is_doubtful: bool,
    held: Vec<Held>,
    ready: VecDeque<Result<Row, Problem>>,
    /// For a source that waits for answers: a line is a title only if the header has already
    /// arrived. Otherwise it is reported at once.
    pub is_conversation: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            unread: VecDeque::new(),
            state: State::Opening,
            is_doubtful: false,
            held: Vec::new(),
            ready: VecDeque::new(),
            is_conversation: false,
        }
    }

    fn next_line(&mut self) -> Option<Result<Line, Problem>> {
        self.unread.pop_front().or_else(|| self.lines.next())
    }

    fn take(&mut self, line: Line) {
        let layout = if let State::Table(layout) = self.state { Some(layout) } else { None };
        let is_level = layout.is_some_and(|layout| layout.finds_level_in(&line.text));
        let text = line.text.trim_start_matches(is_padding);
        let after_hash = text.strip_prefix('#').unwrap_or_default();
        if is_level && after_hash.starts_with(|letter: char| letter.is_ascii_digit()) {
            let cause = "this may be a comment or a level; put a space after the # of a comment, \
                         or quotes around a cell that starts with #";
            self.release_held();
            return self.ready.push_back(Err(Problem::in_cell(line.number, 1, cause)));
        }
        let is_ignored = is_ignored(text);
        // A first column may be titled `#`.
        let may_be_header = !is_level && (!is_ignored || after_hash.starts_with([',', ';', '\t']));
        let is_opening = matches!(self.state, State::Opening);
        match (may_be_header.then(|| self.heading(&line)).flatten(), layout) {
            (Some(Heading::Whole(layout)), _) => self.begin_table(layout),
            _ if is_ignored => {}
            (Some(Heading::Lacking(problem) | Heading::Ambiguous(problem)), _) if is_opening => {
                self.held.push(Held { text: line.text, entry: Err(problem), is_fatal: true });
            }
            (Some(Heading::Ambiguous(problem)), _) => {
                self.held.push(Held { text: line.text, entry: Err(problem), is_fatal: true });
                self.release_held();
            }
            (_, Some(layout)) => {
                let entry = self.table_row(&line, layout);
                self.held.push(Held { text: line.text, entry, is_fatal: false });
                if is_level || !self.is_doubtful {
                    self.release_held();
                }
            }
            (_, None) => self.take_bare(line),
        }
    }

    fn take_bare(&mut self, line: Line) {
        let entry = bare_row(&line);
        // A line with a break waits to see if a header follows, since `c/o Bob` is then a title.
        let is_level = entry
            .as_ref()
            .is_ok_and(|row| is_notation(&row.chain.text) && is_notation(&row.hand.text));
        self.held.push(Held { text: line.text, entry, is_fatal: false });
        if is_level || matches!(self.state, State::Bare) {
            self.release_held();
        }
    }

    fn heading(&mut self, line: &Line) -> Option<Heading> {
        if !mentions_a_column(&line.text) {
            return None;
        }
        let mut lacking = None;
        for separator in Separator::ALL {
            let read = |cells: &[String]| Layout::of_header(line.number, cells, separator);
            let is_header = |cells: &[String]| matches!(read(cells), Some(Heading::Whole(_)));
            let dialect = Dialect::unbounded(separator);
            let (cells, is_prose) = match self.state {
                State::Opening => (self.cells(line, dialect, is_header), false),
                State::Table(layout) => {
                    (dialect.split(&line.text), layout.dialect.separator != Separator::Space)
                }
                _ => (dialect.split(&line.text), false),
            };
            // Words between spaces are more often a title or a name than a header.
            match (cells.ok().and_then(|cells| read(&cells)), separator) {
                (Some(Heading::Lacking(_)), Separator::Space) | (None, _) => {}
                (_, Separator::Space) if is_prose => {}
                (heading @ Some(Heading::Lacking(_)), _) => lacking = lacking.or(heading),
                (heading, _) => return heading,
            }
        }
        lacking
    }

    /// Drops the title. A level in it is reported: sorting a sheet can move the header down.
    fn begin_table(&mut self, layout: Layout) {
        for held in self.held.drain(..).filter(|held| layout.finds_level_in(&held.text)) {
            let line = held.entry.map_or_else(|problem| problem.line, |row| row.line);
            let cause = "this level is above the header; move the header to the top";
            self.ready.push_back(Err(Problem::in_line(line, cause)));
        }
        (self.state, self.is_doubtful) = (State::Table(layout), layout.may_be_prose());
    }

    /// Concludes that the held lines are no title.
    fn release_held(&mut self) {
        for held in self.held.drain(..) {
            self.ready.push_back(held.entry);
            self.is_doubtful = false;
            if held.is_fatal {
                self.state = State::Ended;
                break;
            } else if matches!(self.state, State::Opening) {
                self.state = State::Bare;
            }
        }
    }

    fn table_row(&mut self, line: &Line, layout: Layout) -> Result<Row, Problem> {
        // Two stray quotes must not turn the levels between them into one cell.
        let hides_level =
            |cell: &String| cell.contains('\n') && cell.lines().any(|it| layout.finds_level_in(it));
        let cells = self.cells(line, layout.dialect, |cells| !cells.iter().any(hides_level));
        layout.row(line.number, &cells.map_err(|quote| Problem::of_quote(line.number, quote))?)
    }

    /// Splits a line. An open quote takes in later lines, if `accept` agrees with the result.
    fn cells(
        &mut self,
        line: &Line,
        dialect: Dialect,
        accept: impl Fn(&[String]) -> bool,
    ) -> Result<Vec<String>, BrokenQuote> {
        let alone = dialect.split(&line.text);
        if !matches!(alone, Err(BrokenQuote { is_open: true, .. })) {
            return alone;
        }
        let mut text = line.text.clone();
        let mut taken = Vec::new();
        while taken.len() < MAX_HELD && text.len() <= MAX_LINE {
            let Some(next) = self.next_line() else { break };
            taken.push(next);
            let Some(Ok(next)) = taken.last() else { break };
            text.extend(["\n", &next.text]);
            match dialect.split(&text) {
                Ok(cells) if accept(&cells) => return Ok(cells),
                Err(BrokenQuote { is_open: true, .. }) => {}
                _ => break,
            }
        }
        taken.into_iter().rev().for_each(|line| self.unread.push_front(line));
        alone
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Row, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !matches!(self.state, State::Ended) {
            let must_answer = self.is_conversation
                && !self.held.is_empty()
                && self.unread.is_empty()
                && !self.lines.has_line_ready();
            if must_answer || self.held.len() > MAX_HELD {
                self.release_held();
                continue;
            }
            match self.next_line() {
                Some(Ok(line)) => self.take(line),
                Some(Err(problem)) => {
                    self.release_held();
                    self.ready.push_back(Err(problem));
                }
                None => {
                    self.release_held();
                    self.state = State::Ended;
                }
            }
        }
        self.ready.pop_front()
    }
}

/// An empty row, a comment, a Markdown fence, or the line that tells Excel the separator.
fn is_ignored(text: &str) -> bool {
    let is_empty = |text: &str| text.chars().all(|it| is_padding(it) || ",;\"".contains(it));
    let is_comment = |text: &str| {
        text.starts_with('#') && !FORMULA_ERRORS.iter().any(|error| text.starts_with(error))
    };
    // A spreadsheet puts quotes around a comment that holds its separator.
    let is_quoted_comment = |separator| {
        Dialect::unbounded(separator).split(text).is_ok_and(
            |cells| matches!(&cells[..], [first, rest @ ..] if is_comment(first) && is_empty(&rest.concat())),
        )
    };
    is_empty(text)
        || is_comment(text)
        || text
            .strip_prefix("```")
            .is_some_and(|rest| rest.trim_end().chars().all(char::is_alphabetic))
        || text.starts_with("\"#") && Separator::ALL.into_iter().any(is_quoted_comment)
        || text.strip_prefix("sep=").is_some_and(is_empty)
}
