//! Levels to CSV that a spreadsheet keeps as it is.

use super::column::{COLUMNS, PackColumn};
use super::header::MAX_TITLES;
use super::level::PackLevel;
use super::numbers::number;
use super::text::{Fallible, append, holds, is_like_formula, pieces, print, push};
use crate::error::{Cause, Result};

/// The titles of the levels' other columns, in the order in which they first appear.
pub(super) fn other_titles(levels: &[PackLevel]) -> Result<Vec<&str>> {
    let mut titles = Vec::new();
    for (title, _) in levels.iter().flat_map(|level| &level.others) {
        if !titles.contains(&title.as_str()) {
            push(&mut titles, title.as_str())?;
        }
        if titles.len() + COLUMNS.len() > MAX_TITLES {
            return Err(Cause::TooMany { what: "columns", limit: MAX_TITLES }.into());
        }
    }
    Ok(titles)
}

/// A rule has a column only if some level needs it.
pub(super) fn write(levels: &[PackLevel], others: &[&str]) -> Fallible<String> {
    let cell = |level: &PackLevel, column| print(format_args!("{}", level.cell(column)));
    let mut is_needed = COLUMNS.map(|column| column <= PackColumn::Par);
    for level in levels {
        for &column in &COLUMNS {
            is_needed[column as usize] =
                is_needed[column as usize] || !cell(level, column)?.is_empty();
        }
    }
    for title in others {
        // A title such as `mask image` is beyond doubt only beside the real column.
        while let Some(column) = PackColumn::near(title, &|column| is_needed[column as usize])
            && !std::mem::replace(&mut is_needed[column as usize], true)
        {}
    }
    let mut text = String::new();
    for line in 0..=levels.len() {
        // The header comes first.
        let level = levels.get(line.wrapping_sub(1));
        for &column in COLUMNS.iter().filter(|&&column| is_needed[column as usize]) {
            append(&mut text, if column == PackColumn::Name { "" } else { "," })?;
            match level {
                Some(level) if column == PackColumn::Name => {
                    add_free_text(&mut text, &level.name, false)
                }
                Some(level) => append(&mut text, &cell(level, column)?),
                None => append(&mut text, column.title()),
            }?;
        }
        for &title in others {
            append(&mut text, ",")?;
            add_free_text(&mut text, level.map_or(title, |level| level.other(title)), true)?;
        }
        append(&mut text, "\n")?;
    }
    // Without a byte-order mark, spreadsheets take the text to be in a local code page.
    if text.is_ascii() { Ok(text) } else { print(format_args!("\u{FEFF}{text}")) }
}

/// An apostrophe keeps a formula text, and quotes keep a cell from starting a comment or being split.
fn add_free_text(text: &mut String, cell: &str, may_be_number: bool) -> Fallible<()> {
    let is_number = may_be_number && number(cell.strip_prefix('-').unwrap_or(cell)).is_some();
    let is_guarded = is_like_formula(cell) && !is_number && cell != "-";
    let quote = if holds(cell, b",;\t\"#\r\n") { "\"" } else { "" };
    append(text, quote)?;
    let mut joint = if is_guarded { "'" } else { "" };
    for piece in pieces(cell, b"\"") {
        append(text, joint)?;
        append(text, piece)?;
        joint = "\"\"";
    }
    append(text, quote)
}
