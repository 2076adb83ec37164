//! Results that a computation writes through a shared borrow, and that its owner reads at a pause.

use std::cell::{Ref, RefCell, RefMut};

use super::meter::wait_for;
use super::{Buffer, Meter};

/// Never borrowed across a pause. The guards are not `Send`, so the check in `solver/computation.rs`
/// refuses code that tries.
#[derive(Default)]
pub(crate) struct Shared<T>(RefCell<T>);

impl<T> Shared<T> {
    pub fn read(&self) -> Ref<'_, T> {
        self.0.borrow()
    }

    pub fn write(&self) -> RefMut<'_, T> {
        self.0.borrow_mut()
    }

    /// [`Buffer::reserve`] for the buffer that `list` picks out.
    pub fn reserve<U>(
        &self,
        meter: &Meter,
        list: fn(&mut T) -> &mut Buffer<U>,
        len: usize,
    ) -> impl Future<Output = ()> {
        wait_for(move || list(&mut self.write()).try_reserve(meter, len))
    }
}
