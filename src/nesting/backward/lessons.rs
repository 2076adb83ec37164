//! A memo of what has been found out about lists of holes, under which quotas.
//!
//! A failure under some quotas is one under all that they include, so a key has a list of lessons.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::hole::Hole;
use super::quotas::Quotas;
use crate::budget::{Index, Meter, NONE, Pile, cost, sheds};

/// Some holes, and whatever else tells two questions about them apart.
#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub holes: &'a [Hole],
    pub more: [u64; 2],
}

impl Key<'_> {
    #[inline]
    fn hash(self) -> u32 {
        let mut hasher = FxHasher::default();
        self.holes.iter().for_each(|hole| hasher.write_u32(hole.bits()));
        self.more.iter().for_each(|&word| hasher.write_u64(word));
        hasher.finish() as u32
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    more: [u64; 2],
    first_hole: u32,
    holes: u32,
    latest: u32,
}

#[derive(Clone, Copy, Default)]
struct Lesson<T> {
    quotas: Quotas,
    earlier: u32,
    finding: T,
}

#[derive(Default)]
pub(super) struct Lessons<T> {
    index: Index,
    entries: Pile<Entry>,
    holes: Pile<Hole>,
    lessons: Pile<Lesson<T>>,
}

sheds!(Lessons<T>: index, entries, holes, lessons);

impl<T: Copy + Default> Lessons<T> {
    pub fn clear(&mut self) {
        self.index.clear();
        self.entries.clear();
        self.holes.clear();
        self.lessons.clear();
    }

    #[inline]
    fn entry(&self, key: Key<'_>, hash: u32) -> Option<u32> {
        self.index.find(hash, |entry| {
            let Entry { more, first_hole, holes, .. } = self.entries[entry];
            more == key.more && self.holes.slice(first_hole, holes as usize) == key.holes
        })
    }

    /// The latest lesson about a key that `applies`. `work` grows by the work done.
    #[inline]
    pub fn find(
        &self,
        key: Key<'_>,
        work: &mut usize,
        applies: impl Fn(&Quotas, T) -> bool,
    ) -> Option<(Quotas, T)> {
        *work += cost::memo::lookup(2 * key.holes.len(), self.entries.len() as usize);
        let mut next = self.entries[self.entry(key, key.hash())?].latest;
        // A longer list would hold up a step, and what is passed over can be found out again.
        for _ in 0..cost::SLICE / cost::backward::LESSON {
            let Lesson { quotas, earlier, finding } = &self.lessons[next];
            *work += cost::backward::LESSON;
            if applies(quotas, *finding) {
                return Some((*quotas, *finding));
            }
            next = Some(*earlier).filter(|&earlier| earlier != NONE)?;
        }
        None
    }

    pub async fn add(&mut self, meter: &Meter, key: Key<'_>, quotas: Quotas, finding: T) {
        let hash = key.hash();
        let entry = match self.entry(key, hash) {
            Some(entry) => entry,
            None => {
                let first_hole = self.holes.push_slice(meter, key.holes).await;
                let (more, holes) = (key.more, key.holes.len() as u32);
                self.index.push(meter, hash).await;
                self.entries.push(meter, Entry { more, first_hole, holes, latest: NONE }).await
            }
        };
        let earlier = self.entries[entry].latest;
        self.entries[entry].latest =
            self.lessons.push(meter, Lesson { quotas, earlier, finding }).await;
        meter.spend(cost::backward::learn(key.holes.len())).await;
    }
}
