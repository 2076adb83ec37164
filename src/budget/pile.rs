//! Storage that may grow to the memory limit. It adds a page at a time and never moves what it
//! holds, so no step stalls on a large copy.

use std::ops::{Index, IndexMut};

use super::meter::wait_for;
use super::{Buffer, Meter, Shed, Shortage};

/// A list with 32-bit indices, in pages of `PAGE` items. `u32::MAX` is never an index.
pub(crate) struct Pile<T, const PAGE: usize = 512> {
    pages: Buffer<Box<[T; PAGE]>>,
    len: usize,
}

impl<T, const PAGE: usize> Default for Pile<T, PAGE> {
    fn default() -> Self {
        Self { pages: Buffer::default(), len: 0 }
    }
}

impl<T: Copy + Default, const PAGE: usize> Pile<T, PAGE> {
    #[inline]
    pub fn len(&self) -> u32 {
        debug_assert!(self.len < u32::MAX as usize, "`grow` refuses more");
        self.len as u32
    }

    /// Empties the pile and keeps its pages.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes room for `more` items.
    #[inline]
    pub fn reserve(&mut self, meter: &Meter, more: usize) -> impl Future<Output = ()> {
        wait_for(move || {
            self.len + more <= self.pages.len() * PAGE || self.grow(meter, self.len + more)
        })
    }

    /// Appends an item and returns its index.
    #[inline]
    pub async fn push(&mut self, meter: &Meter, item: T) -> u32 {
        self.reserve(meter, 1).await;
        self.push_reserved(item)
    }

    /// Appends an item that holds anything, for the caller to write before it reads it.
    #[inline]
    pub async fn skip(&mut self, meter: &Meter) {
        self.reserve(meter, 1).await;
        self.len += 1;
    }

    /// Like [`Pile::push`], for an item that there is room for.
    #[inline(always)]
    pub fn push_reserved(&mut self, item: T) -> u32 {
        let index = self.len();
        self[index] = item;
        self.len += 1;
        index
    }

    /// Appends at most a page of items so that they stay adjacent, and returns where they start.
    #[inline]
    pub async fn push_slice(&mut self, meter: &Meter, items: &[T]) -> u32 {
        if self.len % PAGE + items.len() > PAGE {
            self.len = self.len.next_multiple_of(PAGE);
        }
        self.reserve(meter, items.len().max(1)).await;
        self.pages[self.len / PAGE][self.len % PAGE..][..items.len()].copy_from_slice(items);
        self.len += items.len();
        (self.len - items.len()) as u32
    }

    /// Items that [`Pile::push_slice`] stored.
    #[inline]
    pub fn slice(&self, start: u32, len: usize) -> &[T] {
        &self.pages[start as usize / PAGE][start as usize % PAGE..][..len]
    }

    #[cold]
    fn grow(&mut self, meter: &Meter, capacity: usize) -> bool {
        if capacity > u32::MAX as usize - PAGE {
            return meter.refuse(Shortage::Limit);
        }
        while self.pages.len() * PAGE < capacity {
            let mut page = Vec::new();
            if !self.pages.try_reserve(meter, self.pages.len() + 1) || !meter.grow(&mut page, PAGE)
            {
                return false;
            }
            page.resize(PAGE, T::default());
            self.pages.push(page.try_into().unwrap_or_else(|_| unreachable!("the page is full")));
        }
        true
    }
}

impl<T, const PAGE: usize> Shed for Pile<T, PAGE> {
    fn shed(&mut self) -> Option<usize> {
        self.pages.pop().map(|page| size_of_val(&*page)).or_else(|| self.pages.shed())
    }
}

impl<T, const PAGE: usize> Index<u32> for Pile<T, PAGE> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.pages[index as usize / PAGE][index as usize % PAGE]
    }
}

impl<T, const PAGE: usize> IndexMut<u32> for Pile<T, PAGE> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.pages[index as usize / PAGE][index as usize % PAGE]
    }
}
