//! Which cell of a row is what: by a header, or by position where there is none.

use super::cells::{Dialect, SPACE};
use super::entry::{Column, PackCell, PackProblem, PackRow, TITLES, excerpt};
use super::shape::{is_chain, is_notation, is_plain};

/// Whether a line might be a header. It spares the others four splittings.
pub fn mentions_a_column(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["chain", "board", "hand", "name", "par"].iter().any(|title| text.contains(title))
}

/// What a line is, taken as a header.
#[expect(clippy::large_enum_variant, reason = "none is kept")]
pub enum Heading {
    /// With a warning for each column that is not read.
    Whole(Layout, Vec<Unread>),
    /// It names a chain or a hand, but not both.
    Lacking(PackProblem),
    /// It names both, but some column twice.
    Ambiguous(PackProblem),
}

pub struct Unread {
    /// Counted from 0.
    pub index: usize,
    pub is_titled: bool,
    pub warning: PackProblem,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub dialect: Dialect,
    /// For each [`Column`], counted from 0.
    places: [Option<usize>; TITLES.len()],
}

impl Layout {
    /// `None` if the cells name neither a chain nor a hand.
    pub fn of_header(line: usize, cells: &[String], separator: char) -> Option<Heading> {
        let found = TITLES.map(|title| {
            let is = |cell: &str, title| cell.eq_ignore_ascii_case(title);
            let is_titled = |cell| is(cell, title) || title == "chain" && is(cell, "board");
            (0..cells.len()).filter(|&i| is_titled(&cells[i])).collect::<Vec<_>>()
        });
        let [chain, hand, name, ..] = &found;
        if chain.is_empty() || hand.is_empty() {
            let lacking = if chain.is_empty() { "`chain` (or `board`)" } else { "`hand`" };
            let problem = PackProblem::in_line(line, format!("the header has no column {lacking}"));
            return (chain.len() + hand.len() > 0).then_some(Heading::Lacking(problem));
        }
        // A stored pack may use the later titles for any text, so having one twice must not end it.
        for (columns, title) in found[..=Column::Par as usize].iter().zip(TITLES) {
            if let [first, second, ..] = columns[..] {
                let cause = format!("column {} is also the {title}; rename one", first + 1);
                return Some(Heading::Ambiguous(PackProblem::in_cell(line, second + 1, cause)));
            }
        }
        let places = found.each_ref().map(|it| it.first().copied().filter(|_| it.len() == 1));
        let unread = (0..cells.len()).filter(|&i| !places.contains(&Some(i))).map(|index| {
            let title = &cells[index];
            let reason = match TITLES.iter().any(|known| title.eq_ignore_ascii_case(known)) {
                true => "another has the same title".into(),
                false => format!("the known ones are {}", TITLES.join(", ")),
            };
            let title = if title.is_empty() { "with no title".into() } else { excerpt(title) };
            let cause = format!("the column {title} is ignored; {reason}");
            let warning = PackProblem::in_cell(line, index + 1, cause);
            Unread { index, is_titled: !cells[index].is_empty(), warning }
        });
        let last = cells.len() - 1;
        let last_is_plain = places.contains(&Some(last)) && !name.contains(&last);
        let dialect = Dialect { separator, width: cells.len(), last_is_plain };
        Some(Heading::Whole(Self { dialect, places }, unread.collect()))
    }

    /// Whether the header could as well be a title that mentions a chain and a hand.
    pub fn may_be_prose(&self) -> bool {
        let known = self.places[..=Column::Par as usize].iter().flatten().count();
        self.dialect.is_spaced() && self.dialect.width > known
    }

    /// The cells of one line of text, by itself, in the columns of the chain and the hand.
    fn balls_in(&self, text: &str) -> Option<[String; 2]> {
        let mut cells = self.dialect.split(text).ok()?;
        let mut take =
            |column: Column| cells.get_mut(self.places[column as usize]?).map(std::mem::take);
        Some([take(Column::Chain)?, take(Column::Hand)?])
    }

    /// Only colors on one track count. With a break or a special ball, the line may be a title or a
    /// comment, such as `c/o Bob` or `Go! Go!`, so it can earn a warning but no error.
    pub fn finds_level_in(&self, text: &str) -> bool {
        self.balls_in(text).is_some_and(|balls| balls.iter().all(|cell| is_plain(cell)))
    }

    pub fn finds_any_level_in(&self, text: &str) -> bool {
        self.balls_in(text).is_some_and(|[chain, hand]| is_chain(&chain) && is_notation(&hand))
    }

    /// The same with room for mistakes, unless spaces could make cells of any sentence.
    pub fn finds_row_in(&self, text: &str) -> bool {
        let is_capitals = |it: &str| {
            it.contains(char::is_uppercase)
                && !it.contains(|it: char| it.is_lowercase() || it == SPACE)
        };
        let is_close = |balls: [String; 2]| balls.iter().any(|it| is_chain(it) || is_capitals(it));
        self.finds_any_level_in(text)
            || !self.dialect.is_spaced() && self.balls_in(text).is_some_and(is_close)
    }

    pub fn row(&self, line: usize, cells: &[String]) -> Result<PackRow, PackProblem> {
        let (width, plural) = (self.dialect.width, self.dialect.plural());
        if let Some(extra) = (width..cells.len()).find(|&i| !cells[i].is_empty()) {
            let cause = format!(
                "the header has only {width} columns; put quotes around a cell that holds {plural}"
            );
            return Err(PackProblem::in_cell(line, extra + 1, cause));
        }
        let [chain, hand] = [self.places[0], self.places[1]].map(Option::unwrap_or_default);
        // Spaces leave no trace of an empty cell, so any of the columns could be the missing one.
        let (needed, advice) = match self.dialect.is_spaced() {
            true => (width, "; write \"\" for an empty cell"),
            false => (chain.max(hand) + 1, ""),
        };
        if cells.len() < needed {
            let has = format!("{} of the header's {width} columns", cells.len());
            let cause = format!("the row has {has}, separated by {plural}{advice}");
            return Err(PackProblem::in_cell(line, cells.len() + 1, cause));
        }
        for (i, title) in [(chain, "chain"), (hand, "hand")] {
            if cells[i].is_empty() {
                let cause = format!("the {title} is missing; write - for an empty one");
                return Err(PackProblem::in_cell(line, i + 1, cause));
            }
        }
        let filled = |i: usize| {
            let text = cells.get(i).filter(|text| !text.is_empty())?;
            Some(PackCell { column: i + 1, text: text.clone() })
        };
        Ok(PackRow { line, has_header: true, cells: Box::new(self.places.map(|it| filled(it?))) })
    }
}

/// A line with no header above it: a chain, any separator, and a hand.
pub fn bare_row(line: usize, text: &str) -> Result<PackRow, PackProblem> {
    let separator = text.chars().take_while(|&it| it != '#').find(|&it| it == ',' || it == ';');
    let dialect = Dialect { separator: separator.unwrap_or(SPACE), width: 2, last_is_plain: true };
    let mut cells = dialect.split(text).map_err(|quote| quote.at(line))?;
    let filled = cells.iter().filter(|text| !text.is_empty()).count();
    // A spreadsheet's table may start further right.
    let chain = cells.iter().position(|text| !text.is_empty()).filter(|_| filled > 1).unwrap_or(0);
    if filled > 2 {
        let cause = format!(
            "the row has {filled} cells; anything but a chain and a hand needs a header above it \
             that names the columns `chain` and `hand`"
        );
        return Err(PackProblem::in_cell(line, chain + 3, cause));
    }
    cells.resize(cells.len().max(2), String::new());
    let places = std::array::from_fn(|column| (column < 2).then_some(chain + column));
    let layout = Layout { dialect: Dialect { width: cells.len(), ..dialect }, places };
    Ok(PackRow { has_header: false, ..layout.row(line, &cells)? })
}
