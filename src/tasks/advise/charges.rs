//! What the search of the known balls is charged.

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
