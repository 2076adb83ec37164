//! A lower bound on par from one pass over the chain, which spares most hints the search for a clear.
//!
//! Count how often each color is followed by each other, with the ends of a track as one more color. A
//! cascade removes runs that mirror each other, so it removes as many `RY` as `YR`. The differences between
//! such counts change only at the edges of a shot, where `AB` and `BC` become `AC`, or the reverse. So one
//! shot changes three of them by one each, and a cleared chain has none.

use crate::rules::{COLORS, Color};

/// No play clears the chain in fewer shots, whatever its balls.
pub(super) fn least_shots(chain: &[Color]) -> u32 {
    let mut follows = [[0u16; COLORS + 1]; COLORS + 1];
    let mut previous = COLORS;
    for ball in chain {
        let own = if ball.is_break() { COLORS } else { ball.index() };
        follows[previous][own] += 1;
        previous = own;
    }
    follows[previous][COLORS] += 1;
    let pairs = (0..=COLORS).flat_map(|left| (0..left).map(move |right| (left, right)));
    let differences =
        pairs.map(|(left, right)| follows[left][right].abs_diff(follows[right][left]));
    differences.map(u32::from).sum::<u32>().div_ceil(3)
}

#[test]
fn no_shot_lowers_the_bound_by_more_than_one() {
    use crate::rules::{Chain, MatchLength, Shot};
    let mut random = oorandom::Rand32::new(1);
    let mut highest = 0;
    for _ in 0..3000 {
        let colors = random.rand_range(2..9);
        let mut balls = Vec::new();
        for _ in 0..random.rand_range(0..16) {
            let color = Color::new(random.rand_range(0..colors) as u8).unwrap();
            let ball = if random.rand_range(0..12) == 0 { Color::BREAK } else { color };
            balls.extend(vec![ball; random.rand_range(1..4) as usize]);
        }
        let bound = least_shots(&balls);
        highest = highest.max(bound);
        for (slot, color) in
            (0..=balls.len()).flat_map(|slot| Color::all().map(move |it| (slot, it)))
        {
            let mut chain = Chain::new(&balls).unwrap();
            chain.shoot(Shot::new(slot, color), MatchLength::default()).unwrap();
            assert!(least_shots(&chain) + 1 >= bound, "{balls:?} becomes {chain}");
        }
    }
    assert_eq!((least_shots(&[]), least_shots(&[Color::BREAK; 2])), (0, 0));
    assert!(highest > 2);
}
