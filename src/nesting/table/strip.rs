//! Where the table's entries are stored.
//!
//! An entry is summed from entries of later rows in its own column. So the table is stored and filled in
//! *strips*, each one chunk of columns wide: a strip stays in the cache when the whole table cannot.

use std::ops::Range;

use crate::nesting::grammar::{LANES, Lattice};

/// The rows that have entries in one chunk of columns, stored side by side.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// Where the row of node 0 would be stored. The strip may start at a later node.
    origin: u32,
    front: u16,
    end: u16,
}

impl Strip {
    /// The strips of a lattice, from left to right.
    pub fn all(lattice: &Lattice, planes: usize) -> impl Iterator<Item = Self> {
        let (mut front, mut stored) = (0, 0);
        (0..lattice.columns.len()).map(move |chunk| {
            while lattice.column_end(front) <= chunk * LANES {
                front += lattice.nodes_after(front) + 1;
            }
            let end = lattice.node_of(lattice.last_column().min((chunk + 1) * LANES - 1)) + 1;
            let origin = ((stored - front) * planes) as u32;
            stored += end - front;
            Self { origin, front: front as u16, end: end as u16 }
        })
    }

    /// The nodes of its rows.
    #[inline(always)]
    pub fn rows(self) -> Range<usize> {
        self.front.into()..self.end.into()
    }

    /// Where plane 0 of a node's row is stored. The other planes follow.
    #[inline(always)]
    pub fn place(self, node: usize, planes: usize) -> usize {
        debug_assert!(self.rows().contains(&node));
        self.origin as usize + node * planes
    }

    /// The storage from node 0 to its last row. Any before its first row belongs to other strips.
    #[inline(always)]
    pub fn places(self, planes: usize) -> Range<usize> {
        self.origin as usize..self.origin as usize + self.rows().end * planes
    }
}
