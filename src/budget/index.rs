//! A hash index over items that are stored elsewhere and numbered in order.
//!
//! The standard map cannot serve here: it rehashes in one uninterruptible pass, and clearing it takes
//! time in proportion to the largest it has ever been.

use super::{Meter, Pile, cost, sheds};

/// No item.
pub(crate) const NONE: u32 = u32::MAX;
const MIN_BUCKETS: u32 = 64;

#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u32,
    /// The next item in the same bucket.
    next: u32,
}

#[derive(Default)]
pub(crate) struct Index {
    buckets: Pile<u32>,
    entries: Pile<Entry>,
}

sheds!(Index: buckets, entries);

impl Index {
    pub fn clear(&mut self) {
        self.buckets.clear();
        self.entries.clear();
    }

    /// The item with this hash that `is_equal` accepts. There are no false hits.
    #[inline]
    pub fn find(&self, hash: u32, is_equal: impl Fn(u32) -> bool) -> Option<u32> {
        let mut item = self.buckets[hash & self.buckets.len().checked_sub(1)?];
        while item != NONE {
            let entry = self.entries[item];
            if entry.hash == hash && is_equal(item) {
                return Some(item);
            }
            item = entry.next;
        }
        None
    }

    /// Adds the next item.
    #[inline]
    pub async fn push(&mut self, meter: &Meter, hash: u32) {
        if self.entries.len() == self.buckets.len() {
            meter.unbroken(self.grow(meter)).await;
        }
        let item = self.entries.push(meter, Entry { hash, next: NONE }).await;
        self.link(item);
    }

    #[inline]
    fn link(&mut self, item: u32) {
        let entry = &mut self.entries[item];
        let bucket = entry.hash & (self.buckets.len() - 1);
        entry.next = std::mem::replace(&mut self.buckets[bucket], item);
    }

    async fn grow(&mut self, meter: &Meter) {
        let buckets = self.buckets.len().saturating_mul(4).max(MIN_BUCKETS);
        self.buckets.clear();
        for _ in 0..buckets / MIN_BUCKETS {
            self.buckets.push_slice(meter, &[NONE; MIN_BUCKETS as usize]).await;
            meter.spend(cost::memo::BUCKETS).await;
        }
        for item in 0..self.entries.len() {
            self.link(item);
            meter.spend(cost::memo::RELINK).await;
        }
    }
}
