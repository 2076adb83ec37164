//! A level of a pack, and the text of each of its cells.

use std::fmt::{self, Write};

use super::column::{COLUMNS, PackColumn};
use super::numbers::Decimal;
use super::text::{NoMemory, copy, print, push};
use crate::error::Result;
use crate::rules::{self, Cascade, Hand, Puzzle, Rules, Supply};

/// A puzzle with all its rules, and what else its row holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackLevel {
    /// Its line, counted from 1, or 0 if it was not read from a pack.
    pub line: usize,
    /// It may be empty.
    pub name: String,
    /// The par that the pack states, which nothing has checked.
    pub par: Option<usize>,
    /// A pack holds all of it but the goal and the odds.
    pub puzzle: Puzzle,
    /// The title and the text of each cell in a column that the library does not read. A column with no title, whose
    /// empty cells are left out, or with that of an earlier one, has its number added, as in `column 5`.
    pub others: Vec<(String, String)>,
}

impl PackLevel {
    /// A level with no name and no par.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, ..Self::default() }
    }

    /// Text that two levels share just if they are the same but for a mirror and the names of their colors. A room or a
    /// feed that differs from end to end makes a mirror another level. The text may change between releases.
    pub fn canonical(&self) -> Result<String> {
        canonical(&self.puzzle)
    }

    /// The text of a cell as it is written, which is empty for a rule at its default.
    pub(crate) fn cell(&self, column: PackColumn) -> impl fmt::Display {
        fmt::from_fn(move |f| match (column, self.par) {
            (PackColumn::Name, _) => f.write_str(&self.name),
            (PackColumn::Par, Some(par)) => write!(f, "{par}"),
            _ => write_cell(&self.puzzle, column, f),
        })
    }

    /// The text in another column, which is empty if there is none.
    pub(crate) fn other(&self, title: &str) -> &str {
        self.others.iter().find(|other| other.0 == title).map_or("", |other| &other.1)
    }

    /// The heap that it holds.
    pub(super) fn bytes(&self) -> usize {
        let Puzzle { chain, mask, room, .. } = &self.puzzle;
        let lists = chain.bytes() + mask.capacity() + room.capacity() * size_of::<u32>();
        let others = self.others.iter().map(|(title, text)| title.capacity() + text.capacity());
        let pairs = self.others.capacity() * size_of::<(String, String)>();
        lists + self.puzzle.feed_bytes() + self.name.capacity() + pairs + others.sum::<usize>()
    }
}

pub(super) fn add_other(
    others: &mut Vec<(String, String)>,
    title: &str,
    text: &str,
) -> std::result::Result<(), NoMemory> {
    push(others, (copy(title)?, copy(text)?))
}

pub(crate) fn canonical(puzzle: &Puzzle) -> Result<String> {
    let Puzzle { room, feed, .. } = puzzle;
    let mut own = Puzzle::default();
    own.assign(puzzle)?;
    if !room.iter().eq(room.iter().rev()) || !feed.iter().eq(feed.iter().rev()) {
        // Under this cascade no level is mirrored.
        own.cascade = Cascade::Front;
    }
    let standard = own.canonical()?;
    let cells = fmt::from_fn(|f| {
        COLUMNS.iter().try_for_each(|&column| {
            let has_balls_or_slots =
                matches!(column, PackColumn::Chain | PackColumn::Hand | PackColumn::Mask);
            write_cell(if has_balls_or_slots { &standard } else { puzzle }, column, f)?;
            f.write_char(',')
        })
    });
    Ok(print(format_args!("{cells}"))?)
}

#[inline(never)]
fn write_cell(puzzle: &Puzzle, column: PackColumn, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    use PackColumn::*;
    let Rules { match_length, cascade, radius } = Rules::default();
    let tells = |feed: &rules::Feed| match column {
        Coming => feed.coming().is_some(),
        Recoil => feed.recoil() > 0.0,
        _ => feed.per_shot().is_some(),
    };
    match (column, &puzzle.supply) {
        (Chain, _) => write!(f, "{}", puzzle.chain),
        (Hand, Supply::Hand(hand)) => write_hand(hand, f),
        (Hand, Supply::Queue(queue)) => write!(f, "{queue}"),
        (Match, _) if puzzle.match_length != match_length => {
            write!(f, "{}", puzzle.match_length.get())
        }
        (Cascade, _) if puzzle.cascade != cascade => f.write_str(puzzle.cascade.name()),
        (Radius, _) if puzzle.radius != radius => write!(f, "{}", puzzle.radius.get()),
        (Window, Supply::Queue(queue)) => write!(f, "{}", queue.window()),
        (Discard, Supply::Queue(queue)) if queue.allows_discard() => f.write_str("yes"),
        (Mask, _) if puzzle.mask.contains(&false) => write_mask(&puzzle.mask, f),
        (Room, _) => write_tracks(puzzle, puzzle.room.len(), column, f),
        (Feed | Coming | Recoil, _) if puzzle.feed.iter().any(tells) => {
            write_tracks(puzzle, puzzle.feed.len(), column, f)
        }
        _ => Ok(()),
    }
}

/// One letter a ball, as for a chain.
fn write_hand(hand: &Hand, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if hand.total() == 0 {
        return f.write_str("-");
    }
    hand.kinds().try_for_each(|ball| match hand.count(ball) {
        Hand::UNLIMITED => write!(f, "{ball}*"),
        count => (0..count).try_for_each(|_| f.write_char(ball.letter())),
    })
}

fn write_mask(mask: &[bool], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let reaches = |slot: usize| mask.get(slot) == Some(&true);
    let mut gap = "";
    for slot in (0..mask.len()).filter(|&slot| reaches(slot)) {
        if !reaches(slot.wrapping_sub(1)) {
            write!(f, "{gap}{slot}")?;
        } else if !reaches(slot + 1) {
            write!(f, "..{slot}")?;
        }
        gap = " ";
    }
    if gap.is_empty() { f.write_str("none") } else { Ok(()) }
}

fn write_tracks(
    puzzle: &Puzzle,
    tracks: usize,
    column: PackColumn,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    for track in 0..tracks {
        f.write_str(if track > 0 { " " } else { "" })?;
        let feed = puzzle.feed.get(track).copied().unwrap_or_default();
        match (column, puzzle.room.get(track), feed.per_shot(), feed.coming()) {
            (PackColumn::Room, Some(&Hand::UNLIMITED), ..) => f.write_str("none"),
            (PackColumn::Room, Some(&balls), ..) | (PackColumn::Coming, _, _, Some(balls)) => {
                write!(f, "{balls}")
            }
            (PackColumn::Feed, _, Some(balls), _) => write!(f, "{}", Decimal(balls)),
            (PackColumn::Recoil, ..) => write!(f, "{}", Decimal(feed.recoil())),
            _ => f.write_str("unknown"),
        }?;
    }
    Ok(())
}
