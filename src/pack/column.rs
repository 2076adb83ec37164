//! The columns that mean something, and the titles that come too close to theirs.

use super::text::{cut, is_same_word, pieces};

/// A column of a pack that the library reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PackColumn {
    /// Any text.
    Name,
    /// The chain. Its title may also be `board`.
    Chain,
    /// The hand, or with a window the queue.
    Hand,
    /// The par that the pack states.
    Par,
    /// The match length.
    Match,
    /// The cascade.
    Cascade,
    /// The radius of blasts and bombs.
    Radius,
    /// The window of a queue.
    Window,
    /// Whether a shot may throw its ball away.
    Discard,
    /// The slots that the first shot can reach.
    Mask,
    /// For advice: the room on each track.
    Room,
    /// For advice: the balls that join for each shot.
    Feed,
    /// For advice: the balls that have yet to join.
    Coming,
    /// For advice: the balls that a recoil holds back.
    Recoil,
}

use PackColumn::*;

/// In the order in which they are written.
pub(super) static COLUMNS: [PackColumn; 14] = [
    Name, Chain, Hand, Par, Match, Cascade, Radius, Window, Discard, Mask, Room, Feed, Coming,
    Recoil,
];

static TITLES: [&str; COLUMNS.len()] = [
    "name", "chain", "hand", "par", "match", "cascade", "radius", "window", "discard", "mask",
    "room", "feed", "coming", "recoil",
];

/// One slip away from a title, but words in their own right.
const OTHER_WORDS: &str = "pair part park pay per pad mark mass march math root roof feet discord";

impl PackColumn {
    /// Its title, in lower case.
    pub fn title(self) -> &'static str {
        TITLES[self as usize]
    }

    pub(crate) fn of(title: &str) -> Option<Self> {
        let title = if is_same_word(title, "board") { "chain" } else { title };
        COLUMNS.iter().copied().find(|column| is_same_word(column.title(), title))
    }

    /// The par or the rule that an unknown title may have been meant for: one of its words is that title, but for a slip
    /// or an ending. If the header `has` that column, only a title with no other word counts, such as `mask 2`.
    pub(super) fn near(title: &str, has: &dyn Fn(Self) -> bool) -> Option<Self> {
        let mut rest = title;
        let mut is_first = true;
        loop {
            let word;
            (word, rest) = next_word(rest);
            if word.is_empty() {
                return None;
            }
            let is_alone = is_first && next_word(rest).0.is_empty();
            let mut rules = COLUMNS[Par as usize..].iter().copied();
            let near = rules.find(|&rule| rule.is_near(word) && (is_alone || !has(rule)));
            if near.is_some() {
                return near;
            }
            is_first = false;
        }
    }

    fn is_near(self, word: &str) -> bool {
        let title = self.title();
        // Many words begin like the shortest titles, and many are a first letter away from all but the longest.
        let stem = title.strip_suffix('e').unwrap_or(title);
        let has_ending = !matches!(self, Par | Room | Feed)
            && word.get(..stem.len()).is_some_and(|start| is_same_word(start, stem));
        let starts_alike = title.len() > 5 || word.as_bytes()[0] | 0x20 == title.as_bytes()[0];
        let is_other_word = pieces(OTHER_WORDS, b" ").any(|other| is_same_word(other, word));
        has_ending || !is_other_word && is_one_slip_from(word, title, starts_alike)
    }
}

/// The first run of letters, and the text after it. It also ends where a capital follows a small letter.
#[inline(never)]
fn next_word(text: &str) -> (&str, &str) {
    let is_letter =
        |letter: char| letter.is_ascii_alphabetic() || ('À'..'\u{2000}').contains(&letter);
    let text = cut(text, &is_letter).1;
    let was_small = std::cell::Cell::new(false);
    cut(text, &|letter| {
        let follows_small = was_small.replace(letter.is_ascii_lowercase());
        !is_letter(letter) || follows_small && letter.is_ascii_uppercase()
    })
}

/// Whether two neighbors are swapped or, with `may_change`, one letter is added, dropped or replaced.
fn is_one_slip_from(word: &str, title: &str, may_change: bool) -> bool {
    let mut word = word.as_bytes();
    let mut title = title.as_bytes();
    while let ([a, word_rest @ ..], [b, title_rest @ ..]) = (word, title)
        && a.to_ascii_lowercase() == *b
    {
        (word, title) = (word_rest, title_rest);
    }
    while let ([word_rest @ .., a], [title_rest @ .., b]) = (word, title)
        && a.to_ascii_lowercase() == *b
    {
        (word, title) = (word_rest, title_rest);
    }
    match (word, title) {
        // The second form is a letter of two bytes, as from another keyboard.
        ([] | [_] | [0xC0..=0xDF, _], [] | [_]) => may_change,
        ([a, b], [c, d]) => [a | 0x20, b | 0x20] == [*d, *c],
        _ => false,
    }
}
