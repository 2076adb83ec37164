//! A vector that can only grow through the meter, so that no allocation is uncounted or infallible.

use std::ops::{Deref, DerefMut};

use super::meter::wait_for;
use super::{Meter, Shed};
use crate::error::{Cause, Result};

/// Up to this size a buffer doubles, so that small ones settle after a few puzzles.
const DOUBLING_BYTES: usize = 1 << 20;
const MIN_BYTES: usize = 64;

/// Contiguous storage. Adding more than was reserved is a bug, and panics.
pub(crate) struct Buffer<T>(Vec<T>);

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Buffer<T> {
    /// Makes room for `len` items in all.
    #[inline]
    pub fn reserve(&mut self, meter: &Meter, len: usize) -> impl Future<Output = ()> {
        wait_for(move || self.try_reserve(meter, len))
    }

    /// Empties the buffer, and makes room for `len` items.
    #[inline]
    pub fn reset(&mut self, meter: &Meter, len: usize) -> impl Future<Output = ()> {
        self.0.clear();
        self.reserve(meter, len)
    }

    /// Makes room at once, whatever the memory limit, before a task's first step.
    pub fn set_aside(&mut self, meter: &Meter, len: usize) -> Result<()> {
        meter.allow(0, usize::MAX);
        if self.try_reserve(meter, len) { Ok(()) } else { Err(Cause::OutOfMemory.into()) }
    }

    #[inline]
    pub(super) fn try_reserve(&mut self, meter: &Meter, len: usize) -> bool {
        len <= self.0.capacity() || self.grow(meter, len)
    }

    /// Out of line, since hundreds of places reserve.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, meter: &Meter, len: usize) -> bool {
        meter.grow(&mut self.0, Self::capacity_for(len))
    }

    fn capacity_for(len: usize) -> usize {
        match len.checked_next_power_of_two() {
            Some(round) if round <= DOUBLING_BYTES / size_of::<T>() => {
                round.max(MIN_BYTES / size_of::<T>())
            }
            _ => len.saturating_add(len / 16),
        }
    }

    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        assert!(self.0.len() < self.0.capacity(), "room was reserved");
        self.0.push(item);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.0.retain(keep);
    }
}

impl<T: Copy> Buffer<T> {
    #[inline]
    pub fn extend(&mut self, items: &[T]) {
        assert!(items.len() <= self.0.capacity() - self.0.len(), "room was reserved");
        self.0.extend_from_slice(items);
    }

    #[inline]
    pub fn resize(&mut self, len: usize, fill: T) {
        assert!(len <= self.0.capacity(), "room was reserved");
        self.0.resize(len, fill);
    }
}

impl<T> Shed for Buffer<T> {
    fn shed(&mut self) -> Option<usize> {
        Some(std::mem::take(&mut self.0).capacity() * size_of::<T>()).filter(|&bytes| bytes > 0)
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
