//! What each piece of work is charged, in units of about a nanosecond on a 2 GHz core.
//!
//! A cost depends only on what an algorithm does, so counts are the same on every machine. Costs
//! steer the searches, which share out work by them, so changing one may change which plan is found.

/// A loop that adds up its own work reports it at least this often, so that a step can end.
pub const SLICE: usize = 4096;

/// Playing shots, and looking at chains.
pub mod play {
    /// Passing over a shot that the textbook pruning drops.
    pub const PRUNED: usize = 8;
    /// Listing a shot, and telling its kind.
    pub const SORT: usize = 6;
    /// Taking up a list of shots again.
    pub const RESUME: usize = 10;

    /// Working out how many balls a shot pops, without making the chain.
    pub const fn cascade(popped: usize) -> usize {
        7 + popped
    }

    /// Making the chain that a shot leaves. Each ball that pops takes one unit more.
    pub const fn shot(length: usize) -> usize {
        40 + length / 16
    }

    /// Checking a whole play.
    pub const fn replay(shots: usize, length: usize) -> usize {
        40 + score(length) + shots * (30 + length / 32)
    }

    /// Comparing a chain with the record's.
    pub const fn score(length: usize) -> usize {
        length / 8
    }

    /// Counting a chain's colors against a hand.
    pub const fn census(length: usize, breaks: u16) -> usize {
        30 + length + 6 * breaks as usize
    }

    /// The same against the balls of a queue, of which so many wait, and a look at each run.
    pub const fn count(length: usize, breaks: u16, waiting: usize) -> usize {
        census(length, breaks) + length + waiting
    }
}

/// The memo of a search, and the queues beside it.
pub mod memo {
    /// Storing a position.
    pub const ADD: usize = 40;
    /// Emptying a page of buckets.
    pub const BUCKETS: usize = 50;
    /// Moving an item into a larger index.
    pub const RELINK: usize = 10;
    /// Taking a position from a priority queue.
    pub const DEQUEUE: usize = 20;

    /// Hashing and looking up a position, which misses the cache more often as the memo grows.
    pub fn lookup(length: usize, stored: u32) -> usize {
        let doublings = stored.max(1 << 12).ilog2() as usize - 10;
        25 + length + 4 * doublings * doublings / 3
    }
}

/// The table of the nesting.
pub mod table {
    /// The kernel's own [`SLICE`](super::SLICE), which is longer since it is costly to enter.
    pub const SLICE: usize = 8192;
    /// Finding a group that no row of smaller ones beats.
    pub const GROUP: usize = 10;

    /// Building the lattice.
    pub const fn lattice(nodes: usize, columns: usize, breaks: u16) -> usize {
        20 + 4 * nodes + 2 * columns + 2 * breaks as usize
    }

    /// Summing one chunk of a row from `terms` later rows.
    pub const fn chunk(terms: usize, planes: usize) -> usize {
        (4 + terms) * (planes - 1)
    }

    /// Setting room aside for this many groups.
    pub const fn shortlists(room: usize) -> usize {
        room / 16
    }

    /// Scanning part of a row, and taking the `groups` that it holds.
    pub const fn scan(columns: usize, groups: usize) -> usize {
        columns / 3 + far(columns) + 15 * groups
    }

    /// A row crosses every strip, so a long one misses the cache in each.
    pub(super) const fn far(columns: usize) -> usize {
        3 * columns.saturating_sub(1024)
    }
}

/// Fitting a parse to a hand, and making a plan of it.
pub mod fit {
    /// Taking up a cell's rules again.
    pub const CELL: usize = 25;
    /// Trying a block.
    pub const BLOCK: usize = 10;
    /// Finding the vertex of a branch's rest.
    pub const REQUEST: usize = 15;
    /// Adding a vertex that has no branches yet.
    pub const BARE_VERTEX: usize = 5;
    /// Taking up a branch in a Pareto sweep.
    pub const BRANCH: usize = 10;
    /// Adding up a pair of its items.
    pub const PAIR: usize = 3;
    /// Adding an item to a Pareto set, where it cannot beat another or be beaten.
    pub const APPEND: usize = 8;
    /// Dropping an item by its rank alone.
    pub const RANK: usize = 6;
    /// Listing a vertex for the sieve.
    pub const LIST: usize = 2;
    /// Emptying the sets of 64 vertices.
    pub const SPANS: usize = 20;
    /// Trying a branch on the way through a forest.
    pub const STEP: usize = 20;
    /// Setting the metrics.
    pub const METRICS: usize = 1500;

    /// One pass of the sieve over a vertex.
    pub const fn sift(branches: usize) -> usize {
        6 + 6 * branches
    }

    /// The cheapest parse from one node on, where balls may stay.
    pub const fn tail(columns: usize, choices: usize) -> usize {
        20 + columns / 6 + super::table::far(columns) + 10 * choices
    }

    /// Expanding a vertex of the forest, for which `tried` rules gave `branches`.
    pub const fn vertex(tried: usize, branches: usize) -> usize {
        35 + 5 * tried + 25 * branches
    }

    /// Making room for the branches of a vertex.
    pub const fn room(branches: usize) -> usize {
        8 + 3 * branches
    }

    /// Turning the branches of a vertex inside out.
    pub const fn turn(branches: usize) -> usize {
        5 + 15 * branches
    }

    /// Dropping an item after comparing it with this many others.
    pub const fn reject(compared: usize) -> usize {
        12 + compared
    }

    /// Adding an item to a Pareto set of this size.
    pub const fn insert(items: usize) -> usize {
        30 + 2 * items
    }

    /// Storing a finished Pareto set.
    pub const fn store(items: usize) -> usize {
        12 + 8 * items
    }

    /// The linear program that proposes prices, after this many earlier parses.
    pub const fn prices(parses: usize) -> usize {
        800 + 250 * parses
    }

    /// Writing out the blocks of an item.
    pub const fn write(blocks: usize) -> usize {
        20 * blocks
    }

    /// Putting together the layout around an opening.
    pub const fn assemble(parts: usize) -> usize {
        30 * parts
    }

    /// Linking the blocks of a layout into groups.
    pub const fn link(blocks: usize) -> usize {
        10 * blocks
    }

    /// Scheduling or popping one group.
    pub const fn chore(blocks: usize) -> usize {
        15 + blocks / 32
    }
}

/// The outside of a table, and the values of first shots that it gives.
pub mod outside {
    /// Taking up a node.
    pub const NODE: usize = 150;
    /// Adding up two chunks.
    pub const SUM: usize = 2;
    /// Looking at one entry of a chunk.
    pub const ENTRY: usize = 8;
    /// Looking for a tally.
    pub const LOOKUP: usize = 30;
    /// Adding up a tally and storing it, or finding its terms.
    pub const TALLY: usize = 60;
    /// Reading off the value of one shot.
    pub const OPENING: usize = 120;

    /// Setting so many chunks to their first value.
    pub const fn clear(chunks: usize) -> usize {
        chunks
    }

    /// A loop over so many sums.
    pub const fn sums(count: usize) -> usize {
        10 + SUM * count
    }

    /// Finding the cheapest entry of a row.
    pub const fn search(chunks: usize) -> usize {
        20 + 12 * chunks
    }

    /// Listing the slots and pops of a chain.
    pub const fn slots(length: usize) -> usize {
        100 + 40 * length
    }
}

/// Scheduling a parse against a queue.
pub mod schedule {
    /// Drawing the row of a parse, and placing the spare balls, with so many looks at a piece.
    pub const fn draw(looks: usize) -> usize {
        200 + 2 * looks
    }

    /// Counting the balls that a parse has no use for.
    pub const fn leftovers(blocks: usize, breaks: u16, shots: u32) -> usize {
        300 + 10 * blocks + breaks as usize + shots as usize
    }

    /// Choosing and making one shot, with so many looks at a piece.
    pub const fn shot(looks: usize) -> usize {
        50 + 3 * looks / 2
    }
}

/// Advice.
pub mod advice {
    /// Guessing the value of one first shot.
    pub const GUESS: usize = 50;

    /// Listing a first shot, and counting the balls that it adds or pops.
    pub const fn local_guess(balls: usize) -> usize {
        7 + balls / 2
    }

    /// Writing out the scores.
    pub const fn publish(shots: usize) -> usize {
        100 + 3 * shots
    }

    /// One pass over the first shots, to choose among them.
    pub const fn rank(shots: usize) -> usize {
        100 + 5 * shots
    }

    /// Bounding par by how far a chain is from its mirror image.
    pub const fn mirror(length: usize) -> usize {
        100 + 2 * length
    }

    /// Listing a shot of a known ball, and following its cascade over so many balls.
    pub const fn try_shot(balls: usize) -> usize {
        12 + balls
    }

    /// Finding whether any of so many shots might pop.
    pub const fn next_pop(length: usize, shots: usize) -> usize {
        100 + 4 * length + 4 * shots
    }

    /// Weighing the room on each track.
    pub const fn tracks(length: usize, tracks: usize) -> usize {
        length + 30 * tracks
    }

    /// Cutting a chain into runs.
    pub const fn runs(length: usize, runs: usize) -> usize {
        150 + 2 * length + 15 * runs
    }

    /// One pass over some rows of the soft table, whose groups have `ends` places to begin, each of which
    /// takes `vectors` sums.
    pub const fn pass(rows: usize, ends: usize, vectors: usize) -> usize {
        30 + 40 * rows + ends * (3 + vectors)
    }

    /// Reading from it what a shot into one run does, which adds or pops so many balls.
    pub const fn effect(balls: usize) -> usize {
        50 + 2 * balls
    }

    /// Working out a chain's features, and the model's terms for them.
    pub const fn model(runs: usize, colors: usize) -> usize {
        300 + 5 * runs + 80 * colors
    }

    /// Guessing the value of each move that the look ahead knows.
    pub const fn summary(runs: usize, colors: usize) -> usize {
        50 + 20 * runs + 50 * colors
    }

    /// Adding turns to the tree.
    pub const fn turns(turns: usize, branches: usize) -> usize {
        50 + 40 * turns + 12 * branches
    }

    /// Passing new values up the tree, by way of this many turns and branches.
    pub const fn back_up(visited: usize) -> usize {
        30 + 6 * visited
    }
}

/// The bookkeeping of the tasks.
pub mod task {
    /// Updating the value of one move.
    pub const MOVE: usize = 30;
    /// Taking one ball from a hand that is being dealt.
    pub const DEAL: usize = 30;

    /// Putting a shot on the heap of a sample, or taking the next off it.
    pub const HEAP: usize = 60;

    /// Finding the level that stands for all that are like it.
    pub const fn likeness(length: usize) -> usize {
        300 + 8 * length
    }

    /// Counting a position's shots by how a casual player likes them.
    pub const fn liking(length: usize) -> usize {
        40 + 12 * length
    }

    /// Undoing a shot, and looking at the chain before it.
    pub const fn undo(length: usize) -> usize {
        200 + 15 * length
    }

    /// Putting a level in its place among so many.
    pub const fn rank(levels: usize) -> usize {
        50 + levels
    }

    /// Listing the first shots.
    pub const fn list(moves: usize) -> usize {
        8 * moves
    }

    /// Planting or mutating a chain.
    pub const fn sketch(length: usize) -> usize {
        200 + length * (30 + length / 4)
    }
}
