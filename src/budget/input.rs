//! Growing the copies of a caller's input, which are made outside any task and so outside its meter.

use crate::error::{Cause, Result};

/// Makes room for `len` items in all, and leaves the list as it is. A failed allocation is an error.
pub(crate) fn make_room<T>(list: &mut Vec<T>, len: usize) -> Result<()> {
    Ok(list.try_reserve(len.saturating_sub(list.len())).map_err(|_| Cause::OutOfMemory)?)
}
