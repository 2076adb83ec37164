//! Giving storage back a block at a time. Freeing hundreds of MiB at once takes longer than a frame.

/// Storage that is on its way to being dropped. After a call it is good for nothing else.
pub(crate) trait Shed {
    /// Frees one block and returns its bytes, or `None` if it has no block left.
    fn shed(&mut self) -> Option<usize>;
}

/// Makes a struct [`Shed`] by way of the named fields: those that can grow to many MiB. The others go
/// in one piece when it is dropped.
macro_rules! sheds {
    ($name:ident $(<$item:ident>)?: $($field:tt),*) => {
        impl$(<$item>)? $crate::budget::Shed for $name$(<$item>)? {
            fn shed(&mut self) -> Option<usize> {
                None$(.or_else(|| $crate::budget::Shed::shed(&mut self.$field)))*
            }
        }
    };
}

pub(crate) use sheds;
