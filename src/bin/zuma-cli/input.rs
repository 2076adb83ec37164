//! Text from the command line or a file, and the rule flags, to puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use zuma::{Puzzle, Queue};

use crate::args::Rules;
use crate::pack::{Problem, Reader, Row};
use crate::status::Failure;
use crate::values::Span;
use crate::words;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of a file in messages.
pub fn label(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> Result<Reader<Box<dyn Read + Send>>, Failure> {
    if is_stdin(path) {
        return Ok(Reader::new(Box::new(io::stdin())));
    }
    let file =
        if path.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(path) };
    let file = file.map_err(|error| format!("cannot open {}: {error}", label(path)))?;
    Ok(Reader::new(Box::new(file)))
}

/// Why a chain and a hand are no puzzle.
pub struct Refusal {
    is_about_hand: bool,
    pub cause: String,
}

impl Refusal {
    fn of(part: &str, error: zuma::Error) -> Self {
        Self { is_about_hand: part != "chain", cause: words::fault(part, error) }
    }
}

impl Rules {
    pub fn puzzle(&self, chain: &str, hand: &str) -> Result<Puzzle, Refusal> {
        let mut puzzle = Puzzle::parse(chain, "").map_err(|error| Refusal::of("chain", error))?;
        puzzle.supply = match self.window {
            Some(window) => Queue::parse(hand, window, self.discard)
                .map_err(|error| Refusal::of("queue", error))?
                .into(),
            None => hand.parse::<zuma::Hand>().map_err(|error| Refusal::of("hand", error))?.into(),
        };
        puzzle.match_length = self.match_length.unwrap_or_default();
        puzzle.mask = mask(&self.mask, puzzle.chain.len())
            .map_err(|fault| Refusal { is_about_hand: false, cause: format!("--mask {fault}") })?;
        Ok(puzzle)
    }

    pub fn puzzle_in(&self, row: &Row) -> Result<Puzzle, Problem> {
        self.puzzle(&row.chain.text, &row.hand.text).map_err(|refusal| {
            let cell = if refusal.is_about_hand { &row.hand } else { &row.chain };
            Problem::in_cell(row.line, cell.column, refusal.cause)
        })
    }
}

/// The mask of a chain of this length. An error lacks its subject.
pub fn mask(spans: &[Span], length: usize) -> Result<Vec<bool>, String> {
    let mut mask = vec![false; if spans.is_empty() { 0 } else { length + 1 }];
    for span in spans {
        let (first, last) = (span.first.unwrap_or(0), span.last.unwrap_or(length));
        let slot = first.max(last);
        if slot > length {
            return Err(format!("has slot {slot}, but this chain's are 0 to {length}"));
        }
        mask[first..=last].fill(true);
    }
    Ok(mask)
}
