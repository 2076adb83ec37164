//! The memo of a search: each position once, with a note whose type says what it means.

use std::ops::{Index, IndexMut};

use crate::budget::{self, Meter, Pile, cost, sheds};
use crate::rules::{Chain, Color, Position, Stock};

/// A position's number in a memo. They count up in the order found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State(u32);

impl State {
    /// Where the search starts.
    pub const ROOT: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Copy, Default)]
struct Stored<T> {
    stock: Stock,
    length: u16,
    chain_start: u32,
    note: T,
}

/// The result of looking up a position.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub state: State,
    pub is_new: bool,
}

/// Indexing it with a state gives that state's note.
#[derive(Default)]
pub(crate) struct Memo<T> {
    entries: Pile<Stored<T>>,
    chains: Pile<Color, { Chain::MAX_BALLS }>,
    index: budget::Index,
    /// The same for every position of a play.
    breaks: usize,
}

sheds!(Memo<T>: entries, chains, index);

impl<T: Copy + Default> Memo<T> {
    /// Forgets all positions, and adds [`State::ROOT`]. A later return to the same position is a state
    /// of its own, because by then no mask applies and a shot has been made.
    pub async fn restart(&mut self, meter: &Meter, root: Position<'_>) {
        self.entries.clear();
        self.chains.clear();
        self.index.clear();
        self.breaks = root.breaks;
        self.add(meter, root, 0).await;
    }

    /// The state that the next new position will be.
    pub fn end(&self) -> State {
        State(self.entries.len())
    }

    #[inline]
    pub fn position(&self, state: State) -> Position<'_> {
        let entry = &self.entries[state.0];
        let chain = self.chains.slice(entry.chain_start, entry.length.into());
        Position { stock: entry.stock, breaks: self.breaks, chain }
    }

    #[inline]
    pub async fn find(&self, meter: &Meter, position: Position<'_>) -> Option<State> {
        meter.spend(cost::memo::lookup(position.chain.len(), self.entries.len() as usize)).await;
        self.find_by(position.key(), position)
    }

    #[inline]
    fn find_by(&self, key: u32, position: Position<'_>) -> Option<State> {
        let is_equal = |item| State(item) != State::ROOT && self.position(State(item)) == position;
        self.index.find(key, is_equal).map(State)
    }

    /// Finds or adds a position. A new one has the default note.
    #[inline]
    pub async fn visit(&mut self, meter: &Meter, position: Position<'_>) -> Visit {
        let key = position.key();
        meter.spend(cost::memo::lookup(position.chain.len(), self.entries.len() as usize)).await;
        match self.find_by(key, position) {
            Some(state) => Visit { state, is_new: false },
            None => Visit { state: self.add(meter, position, key).await, is_new: true },
        }
    }

    #[inline]
    async fn add(&mut self, meter: &Meter, position: Position<'_>, key: u32) -> State {
        debug_assert!(position.chain.len() <= Chain::MAX_BALLS, "a chain fits a page");
        debug_assert_eq!(position.breaks, self.breaks);
        meter.spend(cost::memo::ADD).await;
        let chain_start = self.chains.push_slice(meter, position.chain).await;
        let (stock, length) = (position.stock, position.chain.len() as u16);
        self.index.push(meter, key).await;
        State(
            self.entries
                .push(meter, Stored { stock, length, chain_start, note: T::default() })
                .await,
        )
    }
}

impl<T> Index<State> for Memo<T> {
    type Output = T;

    #[inline]
    fn index(&self, state: State) -> &T {
        &self.entries[state.0].note
    }
}

impl<T> IndexMut<State> for Memo<T> {
    #[inline]
    fn index_mut(&mut self, state: State) -> &mut T {
        &mut self.entries[state.0].note
    }
}
