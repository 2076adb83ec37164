//! Storage that may grow to the memory limit. It adds a page at a time and never moves what it
//! holds, so no step stalls on a large copy.

use std::ops::{Index, IndexMut};

use super::meter::wait_for;
use super::{Buffer, Meter, Shortage};

const PAGE: usize = 1 << 13;

/// A list with 32-bit indices. `u32::MAX` is never one of them.
pub(crate) struct Pile<T> {
    pages: Buffer<Buffer<T>>,
    len: usize,
}

impl<T> Default for Pile<T> {
    fn default() -> Self {
        Self { pages: Buffer::default(), len: 0 }
    }
}

impl<T: Copy> Pile<T> {
    pub fn len(&self) -> u32 {
        self.len as u32
    }

    /// Empties the pile and keeps its pages.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Appends an item and returns its index.
    #[inline]
    pub async fn push(&mut self, meter: &Meter, item: T) -> u32 {
        wait_for(|| self.make_room(meter, 1)).await;
        self.pages[self.len / PAGE].push(item);
        self.len += 1;
        self.len() - 1
    }

    /// Appends at most a page of items so that they stay adjacent, and returns where they start.
    #[inline]
    pub async fn push_slice(&mut self, meter: &Meter, items: &[T]) -> u32 {
        assert!(items.len() <= PAGE, "a slice fits a page");
        if self.len % PAGE + items.len() > PAGE {
            self.len = self.len.next_multiple_of(PAGE);
        }
        wait_for(|| self.make_room(meter, items.len())).await;
        self.pages[self.len / PAGE].extend(items);
        self.len += items.len();
        (self.len - items.len()) as u32
    }

    /// Items that [`Pile::push_slice`] stored.
    #[inline]
    pub fn slice(&self, start: u32, len: usize) -> &[T] {
        &self.pages[start as usize / PAGE][start as usize % PAGE..][..len]
    }

    #[inline]
    fn make_room(&mut self, meter: &Meter, more: usize) -> bool {
        let (page, used) = (self.len / PAGE, self.len % PAGE);
        if page == self.pages.len() {
            if page == u32::MAX as usize / PAGE {
                return meter.refuse(Shortage::Limit);
            }
            if !self.pages.try_reserve(meter, page + 1) {
                return false;
            }
            self.pages.push(Buffer::default());
        }
        self.pages[page].truncate(used);
        // Only the first page starts small, so that a small puzzle pays for little.
        self.pages[page].try_reserve(meter, if page == 0 { used + more } else { PAGE })
    }
}

impl<T> Index<u32> for Pile<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.pages[index as usize / PAGE][index as usize % PAGE]
    }
}

impl<T> IndexMut<u32> for Pile<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.pages[index as usize / PAGE][index as usize % PAGE]
    }
}
