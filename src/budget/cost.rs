//! What each piece of work is charged, in units of about a nanosecond on a 2 GHz core.
//!
//! A cost depends only on what an algorithm does, so counts are the same on every machine. Costs
//! steer the searches, which share out work by them, so changing one may change which plan is found.

/// A module of costs. `NAME = 8;` is a constant, and `name(length) = 8 * length;` a function of some sizes.
macro_rules! costs {
    ($(#[$about:meta])* $module:ident: $($(#[$doc:meta])* $name:ident $(($($size:ident),*))? = $units:expr;)*) => {
        $(#[$about])*
        pub mod $module {
            $(costs! { @one $(#[$doc])* $name $(($($size),*))? = $units })*
        }
    };
    (@one $(#[$doc:meta])* $name:ident = $units:expr) => {
        $(#[$doc])* pub const $name: usize = $units;
    };
    (@one $(#[$doc:meta])* $name:ident($($size:ident),*) = $units:expr) => {
        $(#[$doc])* #[inline] pub fn $name($($size: usize),*) -> usize { $units }
    };
}

/// A loop that adds up its own work reports it at least this often, so that a step can end.
pub const SLICE: usize = 4096;

costs! {
    /// Playing shots, and looking at chains.
    play:
    /// Passing over a shot that the textbook pruning drops.
    PRUNED = 8;
    /// Listing a shot, and telling its kind.
    SORT = 6;
    /// Taking up a list of shots again.
    RESUME = 10;
    /// Working out how many balls a shot pops, without making the chain.
    cascade(popped) = 7 + popped;
    /// Making the chain that a shot leaves. Each ball that pops takes one unit more.
    shot(length) = 40 + length / 16;
    /// What that takes more under rules that are not plain.
    any_rules(popped) = 50 + 6 * popped;
    /// Checking a whole play.
    replay(shots, length) = 40 + score(length) + shots * (30 + length / 32);
    /// Comparing a chain with the record's.
    score(length) = length / 8;
    /// Counting a chain's colors against a hand.
    census(length, breaks) = 30 + length + 6 * breaks;
    /// The same against the balls of a queue, of which so many wait, and a look at each run.
    count(length, breaks, waiting) = census(length, breaks) + length + waiting;
}

costs! {
    /// The memo of a search, and the queues beside it.
    memo:
    /// Storing a position.
    ADD = 40;
    /// Emptying a page of buckets.
    BUCKETS = 50;
    /// Moving an item into a larger index.
    RELINK = 10;
    /// Taking a position from a priority queue.
    DEQUEUE = 20;
    /// Hashing and looking up a position, which misses the cache more often as the memo grows.
    lookup(length, stored) = 25 + length + 4 * (stored.max(1 << 12).ilog2() as usize - 10).pow(2) / 3;
}

costs! {
    /// The table of the nesting.
    table:
    /// The kernel's own [`SLICE`](super::SLICE), which is longer since it is costly to enter.
    SLICE = 8192;
    /// Finding a group that no row of smaller ones beats.
    GROUP = 10;
    /// Building the lattice.
    lattice(nodes, columns, breaks) = 20 + 4 * nodes + 2 * columns + 2 * breaks;
    /// Summing one chunk of a row from `terms` later rows.
    chunk(terms, planes) = (4 + terms) * (planes - 1);
    /// Setting room aside for this many groups.
    shortlists(room) = room / 16;
    /// Scanning part of a row, and taking the `groups` that it holds.
    scan(columns, groups) = columns / 3 + far(columns) + 15 * groups;
    /// A row crosses every strip, so a long one misses the cache in each.
    far(columns) = 3 * columns.saturating_sub(1024);
}

costs! {
    /// The bare parses of a short chain.
    small:
    /// Trying a block in a descent, or going on after it.
    BLOCK = 8;
    /// Counting the balls.
    count(length) = 30 + length;
    /// Setting so many bytes of the stack aside.
    clear(bytes) = bytes / 48;
    /// Filling a strip of the table for so many balls, from so many later rows.
    strip(balls, terms, planes) = 10 + 3 * balls * planes + terms * planes;
    /// Making a plan in one pass.
    plan(blocks) = 20 + 5 * blocks;
}

costs! {
    /// Fitting a parse to a hand, and making a plan of it.
    fit:
    /// Taking up a cell's rules again.
    CELL = 25;
    /// Trying a block.
    BLOCK = 10;
    /// Finding the vertex of a branch's rest.
    REQUEST = 15;
    /// Adding a vertex that has no branches yet.
    BARE_VERTEX = 5;
    /// Taking up a branch in a Pareto sweep.
    BRANCH = 10;
    /// Adding up a pair of its items.
    PAIR = 3;
    /// Adding an item to a Pareto set, where it cannot beat another or be beaten.
    APPEND = 8;
    /// Dropping an item by its rank alone.
    RANK = 6;
    /// Listing a vertex for the sieve.
    LIST = 2;
    /// Emptying the sets of 64 vertices.
    SPANS = 20;
    /// Trying a branch on the way through a forest.
    STEP = 20;
    /// Setting the metrics.
    METRICS = 1500;
    /// One pass of the sieve over a vertex.
    sift(branches) = 6 + 6 * branches;
    /// The cheapest parse from one node on, where balls may stay.
    tail(columns, choices) = 20 + columns / 6 + super::table::far(columns) + 10 * choices;
    /// Expanding a vertex of the forest, for which `tried` rules gave `branches`.
    vertex(tried, branches) = 35 + 5 * tried + 25 * branches;
    /// Making room for the branches of a vertex.
    room(branches) = 8 + 3 * branches;
    /// Turning the branches of a vertex inside out.
    turn(branches) = 5 + 15 * branches;
    /// Dropping an item after comparing it with this many others.
    reject(compared) = 12 + compared;
    /// Adding an item to a Pareto set of this size.
    insert(items) = 30 + 2 * items;
    /// Storing a finished Pareto set.
    store(items) = 12 + 8 * items;
    /// The linear program that proposes prices, after this many earlier parses.
    prices(parses) = 800 + 250 * parses;
    /// Writing out the blocks of an item.
    write(blocks) = 20 * blocks;
    /// Putting together the layout around an opening.
    assemble(parts) = 30 * parts;
    /// Linking the blocks of a layout into groups.
    link(blocks) = 10 * blocks;
    /// Scheduling or popping one group.
    chore(blocks) = 15 + blocks / 32;
}

costs! {
    /// The outside of a table, and the values of first shots that it gives.
    outside:
    /// Taking up a node.
    NODE = 150;
    /// Adding up two chunks.
    SUM = 2;
    /// Looking at one entry of a chunk.
    ENTRY = 8;
    /// Looking for a tally.
    LOOKUP = 30;
    /// Adding up a tally and storing it, or finding its terms.
    TALLY = 60;
    /// Reading off the value of one shot.
    OPENING = 120;
    /// Setting so many chunks to their first value.
    clear(chunks) = chunks;
    /// A loop over so many sums.
    sums(count) = 10 + SUM * count;
    /// Finding the cheapest entry of a row.
    search(chunks) = 20 + 12 * chunks;
    /// Listing the slots and pops of a chain.
    slots(length) = 100 + 40 * length;
}

costs! {
    /// Scheduling a parse against a queue.
    schedule:
    /// Drawing the row of a parse, and placing the spare balls, with so many looks at a piece.
    draw(looks) = 200 + 2 * looks;
    /// Counting the balls that a parse has no use for.
    leftovers(blocks, breaks, shots) = 300 + 10 * blocks + breaks + shots;
    /// Choosing and making one shot, with so many looks at a piece.
    shot(looks) = 50 + 3 * looks / 2;
}

costs! {
    /// The backward search through a queue's plays.
    backward:
    /// Trying a block for a group.
    BLOCK = 14;
    /// Choosing a step, and taking it.
    STEP = 50;
    /// Comparing quotas with those of a lesson.
    LESSON = 4;
    /// Listing the blocks of a lattice, with room for so many costs.
    lists(nodes, costs) = 1000 + 30 * nodes + 2 * costs;
    /// Making room for so many costs.
    room(costs) = 10 + costs;
    /// Working out one span, from so many sums for the blocks at its start and so many terms for the later ones.
    span(sums, terms) = 10 + 4 * sums + terms;
    /// About what all the spans of a lattice take.
    table(nodes, match_length) = 2000 + nodes * nodes * (nodes + 150) * (2 * match_length - 3) / 16;
    /// Counting the balls in reach of each shot.
    reach(shots) = shots * (10 + shots / 2);
    /// Going through the choices of balls that stay in the window.
    ends(choices) = 20 * choices;
    /// Finding the slack of some holes.
    weigh(holes) = 50 + 6 * holes;
    /// Storing a lesson.
    learn(holes) = 90 + 4 * holes;
    /// Sharing the balls among so many steps.
    share(steps) = 100 + 25 * steps;
    /// Taking one step on a real chain.
    rewind(length) = 80 + 4 * length;
}

costs! {
    /// Advice.
    advice:
    /// Guessing the value of one first shot.
    GUESS = 50;
    /// Listing a first shot, and counting the balls that it adds or pops.
    local_guess(balls) = 7 + balls / 2;
    /// Writing out the scores.
    publish(shots) = 100 + 3 * shots;
    /// One pass over the first shots, to choose among them.
    rank(shots) = 100 + 5 * shots;
    /// Bounding par by how far a chain is from its mirror image.
    mirror(length) = 100 + 2 * length;
    /// Listing a shot of a known ball, and following its cascade over so many balls.
    try_shot(balls) = 12 + balls;
    /// Seeing that a shot pops nothing, under any rules.
    NO_POP = 14;
    /// Playing one that does on a copy of the chain. A sweep looks at each of so many balls.
    trial(length, events, removed, swept) = 30 + (1 + events) * (15 + length / 32) + 2 * removed + 14 * swept;
    /// Making the plain chain that stands for one with wilds and bombs, or counting its runs and colors.
    shadow(length) = 60 + 4 * length;
    /// Reading from the soft table what it is worth to remove so many balls.
    removal(balls) = 90 + 3 * balls;
    /// Finding whether any of so many shots might pop.
    next_pop(length, shots) = 100 + 4 * length + 4 * shots;
    /// Weighing the room on each track, after so many pulls.
    tracks(length, tracks, pulls) = length + (30 + 2 * pulls) * tracks;
    /// Pricing the room on one track.
    URGENCY = 300;
    /// Finding the pattern of each run.
    patterns(length, runs) = 150 + 2 * length + 20 * runs;
    /// Guessing the gain with each of so many moves.
    forecast(moves) = 110 * moves;
    /// Cutting a chain into runs.
    runs(length, runs) = 150 + 2 * length + 15 * runs;
    /// One pass over some rows of the soft table, whose groups have `ends` places to begin, each of which
    /// takes `vectors` sums.
    pass(rows, ends, vectors) = 30 + 40 * rows + ends * (3 + vectors);
    /// Reading from it what a shot into one run does, which adds or pops so many balls.
    effect(balls) = 50 + 2 * balls;
    /// Working out a chain's features, and the model's terms for them.
    model(runs, colors) = 300 + 5 * runs + 80 * colors;
    /// Guessing the value of each move that the look ahead knows.
    summary(runs, colors) = 50 + 20 * runs + 50 * colors;
    /// Adding turns to the tree.
    turns(turns, branches) = 50 + 40 * turns + 12 * branches;
    /// Passing new values up the tree, by way of this many turns and branches.
    back_up(visited) = 30 + 6 * visited;
}

costs! {
    /// Making a view of a field.
    field:
    /// Finding which rays may pass a ball in one step.
    PASS = 8;
    /// Trying one of those rays.
    TRY = 9;
    /// Noting an opening, with the doubts of its edges.
    OPENING = 30;
    /// Comparing it with the best of its class.
    CHOOSE = 15;
    /// Working out an aim.
    AIM = 35;
    /// Finding a place among the points of a path. A long one misses the cache.
    search(points) = (points.ilog2() as usize).pow(2) / 4;
    /// Taking up a ball of the game's, where finding a place takes so many units.
    take_up(search) = 40 + search;
    /// Taking up a track, with the balls that will enter it.
    track(entering) = 20 + 25 * entering;
    /// Closing the gaps of a chain, or landing a ball in it.
    settle(length) = 100 + 6 * length;
    /// Landing a sweep on a chain, beyond that.
    sweep(length) = 20 * length;
    /// Working out the directions of so many rays.
    spread(rays) = 20 + 4 * rays;
    /// Starting them.
    fan(rays) = 20 + rays;
    /// Moving a ball for one step.
    roll(search) = 12 + search / 2;
    /// Moving a flying ball past so many.
    fly(balls) = 20 + 3 * balls;
    /// Looking at the rays near a ball for those that are still flying.
    shadow(rays) = 20 + rays;
    /// Finding whether that ball is hidden, and which way it rolls.
    strike(search) = 20 + 2 * search;
    /// Looking for the end of an opening.
    scan(rays) = 2 * rays;
    /// Measuring the room on each track.
    room(length) = 50 + 6 * length;
    /// Finding the slots that leave the same chain.
    classes(slots, openings) = 50 + 5 * slots + 2 * openings;
}

costs! {
    /// The bookkeeping of the tasks.
    task:
    /// Updating the value of one move.
    MOVE = 30;
    /// Taking one ball from a hand that is being dealt.
    DEAL = 30;
    /// Putting a shot on the heap of a sample, or taking the next off it.
    HEAP = 60;
    /// Finding the level that stands for all that are like it.
    likeness(length) = 300 + 8 * length;
    /// Counting a position's shots by how a casual player likes them.
    liking(length) = 40 + 12 * length;
    /// Undoing a shot, and looking at the chain before it.
    undo(length) = 200 + 15 * length;
    /// Putting a level in its place among so many.
    rank(levels) = 50 + levels;
    /// Making one shot of a plan that is kept or lent.
    lend(length) = 50 + length / 2;
    /// Listing the first shots.
    list(moves) = 8 * moves;
    /// Planting or mutating a chain.
    sketch(length) = 200 + length * (30 + length / 4);
}

costs! {
    /// The loose parse, and the beam.
    loose:
    /// Passing over a state that a block cannot be in.
    SKIPPED = 4;
    /// Beginning on one plane of a row.
    STATE = 20;
    /// Taking up a later row to lower it by, apart from its vectors.
    CANDIDATE = 5;
    /// Having the states ready.
    automaton(states) = 60 + 10 * states;
    /// Cutting a chain into blocks.
    blocks(length) = 60 + 8 * length;
    /// Beginning a row that has so many later blocks.
    row(later, vectors) = 25 + 4 * later + vectors / 2;
    /// Listing the choices for a cell.
    expand(span, choices) = 50 + 5 * span + 12 * choices;
    /// Choosing and making one shot that follows a parse.
    follow(length, groups) = 100 + 6 * length + groups / 16;
    /// The rough guess.
    rough(length) = 200 + 4 * length;
    /// Putting a position into the beam, before so many others.
    rank(moved) = 30 + moved;
}
