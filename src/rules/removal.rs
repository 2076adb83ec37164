//! What a shot does to a chain, under any rules. This is the statement of them; `docs/rules.md` has it in words.
//!
//! A removal takes a run, or what a blast or a sweep hits, and all that the bombs among those reach. It leaves a
//! *junction* wherever balls have met. Junctions are tested from the front, and a pop there is a removal in turn.

use std::ops::Range;

use super::gaps::Gaps;
use super::{Cascade, Color, Event, EventKind, Rules, Shot, run_at};

/// Hears what happens to a chain.
pub(crate) trait Witness {
    fn event(&mut self, _event: Event) {}

    /// Matching balls have met, after these entries of the chain.
    fn pull(&mut self, _front: &[Color]) {}
}

impl Witness for () {}

impl<F: FnMut(Event)> Witness for F {
    fn event(&mut self, event: Event) {
        self(event);
    }
}

/// Plays a shot that fits the chain in the first `len` entries of `storage`, which has one more unless the
/// shot puts no ball in. Returns the chain's new length.
pub(crate) fn play_in_place(
    storage: &mut [Color],
    len: usize,
    shot: Shot,
    rules: Rules,
    witness: &mut impl Witness,
) -> usize {
    debug_assert!(shot.fits(&storage[..len]));
    let mut chain = Changing { storage, len, rules, witness };
    match (shot.slot, shot.color) {
        (None, _) => {}
        (Some(slot), Color::BLAST) => chain.blast(slot),
        (Some(slot), Color::SWEEP) => chain.sweep(slot),
        (Some(slot), ball) => chain.insert(slot, ball),
    }
    chain.len
}

/// Tests these junctions of a chain. The balls that are left move to the front, and it returns how many they are.
pub(crate) fn close_gaps(
    balls: &mut [Color],
    gaps: &Gaps,
    rules: Rules,
    witness: &mut impl Witness,
) -> usize {
    let mut chain = Changing { len: balls.len(), storage: balls, rules, witness };
    chain.close(gaps);
    chain.len
}

/// Whether a shot that fits the chain removes any ball.
#[inline]
pub(crate) fn pops_at_once(chain: &[Color], shot: Shot, match_length: usize) -> bool {
    let Some(slot) = shot.slot.filter(|_| !shot.color.removes()) else {
        return shot.slot.is_some();
    };
    let (front, back) = chain.split_at(slot);
    let joined = |side: &mut dyn Iterator<Item = &Color>| {
        let mut last = shot.color;
        side.take(match_length)
            .take_while(|&&ball| std::mem::replace(&mut last, ball).goes_with(ball))
            .count()
    };
    joined(&mut front.iter().rev()) + 1 + joined(&mut back.iter()) >= match_length
}

/// The ball at an index, and those within the radius on its track.
pub(crate) fn within_radius(chain: &[Color], index: usize, radius: usize) -> Range<usize> {
    let before = chain[..index].iter().rev().take(radius).take_while(|ball| !ball.is_break());
    let after = chain[index + 1..].iter().take(radius).take_while(|ball| !ball.is_break());
    index - before.count()..index + 1 + after.count()
}

/// Some balls that are removed, and all that their bombs take with them.
pub(crate) fn with_bombs(chain: &[Color], mut gone: Range<usize>, radius: usize) -> Range<usize> {
    let mut seen = gone.start..gone.start;
    while seen != gone {
        let index = if seen.end < gone.end { seen.end } else { seen.start - 1 };
        seen = seen.start.min(index)..seen.end.max(index + 1);
        if chain[index].has_bomb() {
            let reached = within_radius(chain, index, radius);
            gone = gone.start.min(reached.start)..gone.end.max(reached.end);
        }
    }
    gone
}

struct Changing<'a, W> {
    storage: &'a mut [Color],
    len: usize,
    rules: Rules,
    witness: &'a mut W,
}

impl<W: Witness> Changing<'_, W> {
    fn chain(&self) -> &[Color] {
        &self.storage[..self.len]
    }

    fn insert(&mut self, slot: usize, color: Color) {
        self.storage.copy_within(slot..self.len, slot + 1);
        self.storage[slot] = color;
        self.len += 1;
        self.witness.event(Event {
            kind: EventKind::Insert,
            color,
            start: slot,
            count: 1,
            depth: 0,
        });
        if let Some(run) = self.long_run(slot) {
            let junction = self.pop(run, 0);
            self.cascade(junction);
        }
    }

    fn blast(&mut self, index: usize) {
        let hit = within_radius(self.chain(), index, self.rules.radius.get());
        let junction = self.remove(hit, EventKind::Blast, Color::BLAST, 0);
        self.cascade(junction);
    }

    fn sweep(&mut self, index: usize) {
        let color = self.storage[index].without_bomb();
        let (mut gone, mut junctions) = (Gaps::NONE, Gaps::NONE);
        for (index, ball) in self.chain().iter().enumerate() {
            if ball.without_bomb() == color && !gone.contains(index) {
                let reached = with_bombs(self.chain(), index..index + 1, self.rules.radius.get());
                reached.for_each(|index| gone.add(index));
            }
        }
        let (mut kept, mut next) = (0, 0);
        while next < self.len {
            let fate =
                |index: usize| (gone.contains(index), self.storage[index].without_bomb() == color);
            let own = fate(next);
            let count = (next..self.len).take_while(|&index| fate(index) == own).count();
            if let (true, is_swept) = own {
                let (kind, color) = if is_swept {
                    (EventKind::Sweep, color)
                } else {
                    (EventKind::Blast, Color::BLAST)
                };
                self.witness.event(Event { kind, color, start: kept, count, depth: 0 });
                junctions.add(kept);
            } else {
                self.storage.copy_within(next..next + count, kept);
                kept += count;
            }
            next += count;
        }
        self.len = kept;
        self.close(&junctions);
    }

    /// A pop takes any later junction that it reaches, and the others keep their distance from the end.
    fn close(&mut self, junctions: &Gaps) {
        let (before, mut slot) = (self.len, 0);
        while slot < self.len {
            if junctions.contains(slot + before - self.len) {
                slot = self.cascade(slot);
            }
            slot += 1;
        }
    }

    /// Tests a junction, and each that a pop there leaves. Returns the last.
    fn cascade(&mut self, mut junction: usize) -> usize {
        let mut depth = 1;
        while let Some(run) = self.set_off(junction) {
            junction = self.pop(run, depth);
            depth += 1;
        }
        junction
    }

    /// The run that pops at a junction.
    fn set_off(&mut self, junction: usize) -> Option<Range<usize>> {
        let (front, back) = self.storage[..self.len].split_at(junction);
        let pair = front.last().zip(back.first());
        let (&ahead, &behind) =
            pair.filter(|(ahead, behind)| !ahead.is_break() && !behind.is_break())?;
        let is_pull = ahead.goes_with(behind);
        if is_pull {
            self.witness.pull(front);
        }
        match self.rules.cascade {
            Cascade::Joined if is_pull => self.long_run(junction),
            Cascade::Joined | Cascade::Off => None,
            Cascade::Front => self.long_run(junction - 1),
            Cascade::Back => self.long_run(junction),
            Cascade::Either => self.long_run(junction - 1).or_else(|| self.long_run(junction)),
        }
    }

    fn long_run(&self, index: usize) -> Option<Range<usize>> {
        Some(run_at(self.chain(), index)).filter(|run| run.len() >= self.rules.match_length.get())
    }

    fn pop(&mut self, run: Range<usize>, depth: usize) -> usize {
        let colored = self.storage[run.clone()].iter().find(|&&ball| ball != Color::WILD);
        let color = colored.map_or(Color::WILD, |ball| ball.without_bomb());
        self.remove(run, EventKind::Pop, color, depth)
    }

    /// Returns the junction.
    fn remove(&mut self, hit: Range<usize>, kind: EventKind, color: Color, depth: usize) -> usize {
        let gone = with_bombs(self.chain(), hit.clone(), self.rules.radius.get());
        self.witness.event(Event { kind, color, start: hit.start, count: hit.len(), depth });
        for count in [hit.start - gone.start, gone.end - hit.end].into_iter().filter(|&it| it > 0) {
            let (kind, color) = (EventKind::Blast, Color::BLAST);
            self.witness.event(Event { kind, color, start: gone.start, count, depth });
        }
        self.storage.copy_within(gone.end..self.len, gone.start);
        self.len -= gone.len();
        gone.start
    }
}
