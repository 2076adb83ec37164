//! For each node, the groups that start there and beat every way to split their span. The kernel finds
//! them strip by strip, and adds each to all later strips of its row.

use crate::budget::{Buffer, Meter, sheds};
use crate::nesting::grammar::{Cost, Lattice};

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub cost: Cost,
    /// The node where it ends.
    pub end: u16,
}

/// Where one node's groups are stored. There is room for one to each later node of its track.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub start: u32,
    pub end: u32,
}

#[derive(Default)]
pub(super) struct Shortlists {
    pub lists: Buffer<List>,
    pub groups: Buffer<Group>,
    /// The room of the lists so far.
    taken: usize,
}

sheds!(Shortlists: groups);

impl Shortlists {
    pub async fn reserve(&mut self, meter: &Meter, lattice: &Lattice) {
        let nodes = lattice.last_node() + 1;
        self.lists.reset(meter, nodes).await;
        let room = lattice
            .fronts()
            .map(|front| lattice.nodes_after(front))
            .map(|it| it * (it + 1) / 2)
            .sum();
        if room > self.groups.capacity() {
            self.groups.reset(meter, room).await;
        }
    }

    #[inline(always)]
    pub fn of(&self, node: usize) -> &[Group] {
        &self.groups[self.lists[node].start as usize..self.lists[node].end as usize]
    }

    pub fn clear(&mut self) {
        self.lists.clear();
        self.taken = 0;
    }

    /// Gives an empty list to each node before `end` that has none. Returns the room that they take.
    #[inline(always)]
    pub fn open(&mut self, lattice: &Lattice, end: usize) -> usize {
        let before = self.taken;
        for node in self.lists.len()..end {
            self.lists.push(List { start: self.taken as u32, end: self.taken as u32 });
            self.taken += lattice.nodes_after(node);
        }
        if self.groups.len() < self.taken {
            self.groups.resize(self.taken, Group::default());
        }
        self.taken - before
    }
}
