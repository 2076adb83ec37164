//! What the cells of a row mean. A cell that is no valid rule is an error, and is never passed over.

use super::column::PackColumn::{self, *};
use super::level::{PackLevel, add_other};
use super::numbers::{may_be_thousands, number, whole};
use super::problem::PackProblem;
use super::row::PackRow;
use super::text::{NoMemory, around, copy, cut, is_padding, is_same_word, pieces, push, trim};
use crate::budget::make_room;
use crate::error::{Error, ErrorKind};
use crate::rules::{self, MatchLength, Puzzle, Queue};

type Checked<T> = Result<T, PackProblem>;

impl PackRow {
    /// The level that the cells describe, or an error for the first that is wrong.
    pub fn level(&self) -> Checked<PackLevel> {
        let mut level = PackLevel { line: self.line, ..PackLevel::default() };
        self.read_puzzle(&mut level.puzzle)?;
        level.par = self.whole(Par, 0, usize::MAX, "a whole number")?;
        level.name = copy(self.cell(Name).unwrap_or_default())?;
        for (title, text) in &self.others {
            add_other(&mut level.others, title, text)?;
        }
        Ok(level)
    }

    fn read_puzzle(&self, puzzle: &mut Puzzle) -> Checked<()> {
        let chain = Puzzle::parse(self.cell(Chain).unwrap_or_default(), "");
        puzzle.chain = chain.map_err(|error| self.misread(Chain, "chain", error))?.chain;
        let window = self.whole(Window, 1, Queue::MAX_WINDOW, "1 to 4")?;
        let discard = self.discard()?;
        let hand = self.cell(Hand).unwrap_or_default();
        let supply = match window {
            Some(window) => Queue::parse(hand, window, discard).map(Into::into),
            None if discard => {
                return Err(
                    self.refuse(Discard, format_args!("needs a window; give one of 1 to 4"))
                );
            }
            None => hand.parse::<rules::Hand>().map(Into::into),
        };
        let part = if window.is_some() { "queue" } else { "hand" };
        puzzle.supply = supply.map_err(|error| self.misread(Hand, part, error))?;
        if let Some(balls) = self.whole(Match, 3, 5, "3, 4 or 5")? {
            puzzle.match_length = MatchLength::new(balls).unwrap_or_default();
        }
        if let Some(balls) = self.whole(Radius, 0, rules::Radius::MAX, "0 to 8")? {
            puzzle.radius = rules::Radius::new(balls).unwrap_or_default();
        }
        if let Some(text) = self.cell(Cascade) {
            let modes = "joined, off, front, back or either";
            puzzle.cascade = text.parse().map_err(|_| self.expect(Cascade, modes))?;
        }
        self.read_mask(puzzle)?;
        [Room, Feed, Coming, Recoil].iter().try_for_each(|&it| self.read_tracks(it, puzzle))
    }

    /// The library counts positions from 0. People count characters, like lines, from 1.
    #[inline(never)]
    fn misread(&self, column: PackColumn, part: &str, error: Error) -> PackProblem {
        if error.kind() == ErrorKind::OutOfMemory {
            return NoMemory.into();
        }
        let character = error.position().unwrap_or(0) + 1;
        let cause = error.without_position();
        self.fault(column, format_args!("the {part}, at character {character}: {cause}"))
    }

    #[inline(never)]
    fn expect(&self, column: PackColumn, forms: &str) -> PackProblem {
        if self.cell(column).is_some_and(may_be_thousands) {
            return self.refuse(column, format_args!("may be in thousands; write plain digits"));
        }
        self.refuse(column, format_args!("cannot be read; write {forms}, or nothing"))
    }

    #[inline(never)]
    fn whole(
        &self,
        column: PackColumn,
        least: usize,
        most: usize,
        forms: &str,
    ) -> Checked<Option<usize>> {
        let Some(text) = self.cell(column) else { return Ok(None) };
        let value = whole(text).filter(|value| (least..=most).contains(value));
        value.map(Some).ok_or_else(|| self.expect(column, forms))
    }

    fn discard(&self) -> Checked<bool> {
        let text = self.cell(Discard).unwrap_or("no");
        let is = |word| is_same_word(text, word);
        match whole(text) {
            Some(value @ 0..=1) => Ok(value == 1),
            _ if is("yes") || is("true") => Ok(true),
            _ if is("no") || is("false") => Ok(false),
            _ => Err(self.expect(Discard, "yes or no")),
        }
    }

    fn read_mask(&self, puzzle: &mut Puzzle) -> Checked<()> {
        let Some(text) = self.cell(Mask) else { return Ok(()) };
        let end = puzzle.chain.len();
        make_room(&mut puzzle.mask, end + 1).map_err(|_| NoMemory)?;
        puzzle.mask.resize(end + 1, false);
        if is_same_word(text, "none") {
            return Ok(());
        }
        for item in items(text)? {
            let slot =
                |text, open| if trim(text).is_empty() { Some(open) } else { whole(trim(text)) };
            let range = match around(item, b"..") {
                // A third dot would read as a decimal point.
                Some((_, last)) if last.starts_with('.') => None,
                Some((first, last)) => slot(first, 0).zip(slot(last, end)),
                None => whole(item).map(|slot| (slot, slot)),
            };
            match range {
                Some((first, last)) if first.max(last) > end => {
                    let slot = first.max(last);
                    let fault = format_args!("has slot {slot}; write slots from 0 to {end}");
                    return Err(self.refuse(Mask, fault));
                }
                Some((first, last)) if first <= last => puzzle.mask[first..last + 1].fill(true),
                _ => return Err(self.expect(Mask, "slots and rising ranges, such as 0..4 9 12..")),
            }
        }
        Ok(())
    }

    /// Reads a list with an entry for each track.
    fn read_tracks(&self, column: PackColumn, puzzle: &mut Puzzle) -> Checked<()> {
        let Some(text) = self.cell(column) else { return Ok(()) };
        let tracks = puzzle.track_count();
        let is_rate = matches!(column, Feed | Recoil);
        let items = items(text)?;
        // On one track `4,4` can only be one number.
        let is_one_for_all = is_rate && (items.len() == 1 || tracks == 1 && number(text).is_some());
        if items.len() != tracks && !is_one_for_all {
            let or_all = if is_rate { ", or one for all" } else { "" };
            let fault = format_args!("must have one entry for each track, so {tracks}{or_all}");
            return Err(self.refuse(column, fault));
        }
        for track in 0..tracks {
            let item = items.get(track).filter(|_| !is_one_for_all).map_or(text, |item| item);
            if column == Room {
                let room = match is_same_word(item, "none") {
                    true => Some(rules::Hand::UNLIMITED),
                    false => whole(item).map(|balls| balls as u32),
                };
                let room = room.ok_or_else(|| self.expect(Room, "whole numbers or none"))?;
                push(&mut puzzle.room, room)?;
                continue;
            }
            if puzzle.feed.len() == track {
                push(&mut puzzle.feed, rules::Feed::default())?;
            }
            let forms = match column {
                Feed => "numbers from 0 to 1024 or unknown",
                Coming => "whole numbers or unknown",
                _ => "numbers from 0 to 1024",
            };
            let feed = &mut puzzle.feed[track];
            *feed = told(*feed, column, item).ok_or_else(|| self.expect(column, forms))?;
        }
        Ok(())
    }
}

/// The feed with what one more cell tells of it.
fn told(feed: rules::Feed, column: PackColumn, item: &str) -> Option<rules::Feed> {
    let mut per_shot = feed.per_shot();
    let mut coming = feed.coming();
    let mut recoil = feed.recoil();
    match column {
        Recoil => recoil = number(item)? as f32,
        _ if is_same_word(item, "unknown") => {}
        Feed => per_shot = Some(number(item)? as f32),
        _ => coming = Some(whole(item)? as u32),
    }
    rules::Feed::new(per_shot, coming, recoil).ok()
}

/// The items of a list, which commas or spaces part. A space between a number and the open end of a range parts nothing:
/// `2 .. 4` and `2.. 4` are one item, and `12.. ..4` is two.
#[inline(never)]
fn items(text: &str) -> Result<Vec<&str>, NoMemory> {
    let mut items = Vec::new();
    for piece in pieces(text, b",") {
        let mut rest = trim(piece);
        loop {
            let (mut item, mut after) = cut(rest, &is_padding);
            loop {
                let (next, beyond) = cut(trim(after), &is_padding);
                let is_range = |text| around(text, b"..").is_some();
                let goes_on = item.ends_with('.') && !is_range(next)
                    || next.starts_with('.') && !is_range(item);
                if next.is_empty() || !goes_on {
                    break;
                }
                item = rest.get(..rest.len() - beyond.len()).unwrap_or_default();
                after = beyond;
            }
            push(&mut items, item)?;
            rest = trim(after);
            if rest.is_empty() {
                break;
            }
        }
    }
    Ok(items)
}
