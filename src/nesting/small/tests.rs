//! The bare parses, held against the lattice.

use oorandom::Rand32;

use super::*;
use crate::budget::Meter;
use crate::nesting::Fitter;
use crate::nesting::tests::puzzle;
use crate::proof::Bound;
use crate::rules::{Chain, Color, Counts, MatchLength};

/// Pairs of few colors, which often must be split, or else a chain like an arcade's, with runs of any length.
fn draw(random: &mut Rand32, number: u32, length: u32) -> (Vec<Color>, Counts) {
    let (colors, balls) = (2 + number % 7, random.rand_range(1..length + 6));
    let (mut chain, mut hand) = puzzle(random, length, colors, balls);
    if number.is_multiple_of(3) {
        let pairs = puzzle(random, length, 2 + number % 2, 0).0;
        chain = pairs.into_iter().flat_map(|ball| [ball; 2]).take(length as usize).collect();
    }
    if number.is_multiple_of(11) {
        hand = Counts::unlimited(hand.colors());
    }
    (chain, hand)
}

fn equal_the_lattice(puzzles: u32) {
    let (mut random, meter, mut fitter) = (Rand32::new(12), Meter::default(), Fitter::default());
    // The puzzles that the bare parses refute, that they plan, and that they leave to the lattice.
    let mut ends = [0; 3];
    for number in 0..puzzles {
        let length = random.rand_range(1..if number % 4 == 0 { MOST_BALLS as u32 + 1 } else { 17 });
        let (chain, hand) = draw(&mut random, number, length);
        let match_length = [3, 3, 3, 4, 5][random.rand_range(0..5) as usize];
        let ceiling = if number % 5 == 0 { random.rand_range(1..length + 2) } else { u32::MAX };
        let query = Query { chain: &chain, breaks: 0, hand, match_length, ceiling }.capped();
        if !is_small(&query) {
            continue;
        }
        let within = |bound: Bound| bound.shots().filter(|&shots| shots <= query.ceiling);
        let general = meter.finish(fitter.solve_on_lattice(&meter, query, None, 0)).unwrap();
        let expected = (within(general.bound), general.plan.map(|plan| plan.len() as u32));
        let whole = meter.finish(fitter.solve(&meter, query, None)).unwrap();
        let planned = whole.plan.map(|plan| plan.len() as u32);
        let (name, mut played) = (
            format!("{chain:?} with {hand:?}, match {match_length}, ceiling {ceiling}"),
            Chain::new(&chain).unwrap(),
        );
        for &shot in whole.plan.unwrap_or_default() {
            played.shoot(shot, MatchLength::new(match_length).unwrap()).unwrap();
        }
        assert_eq!(played.is_empty(), planned.is_some(), "{name}");
        assert_eq!(within(whole.bound), expected.0, "{name}");
        assert!(expected.1 != expected.0 || planned == expected.0, "{name}");
        let layout = &mut Buffer::default();
        layout.set_aside(&meter, chain.len()).unwrap();
        let bare = glimpse(&query, Wanted { floor: 0, enough: 0 }, layout);
        assert!(expected.0.is_none_or(|shots| bare.shots <= shots), "{name}");
        ends[if bare.shots > query.ceiling { 0 } else { 1 + usize::from(layout.is_empty()) }] += 1;
    }
    println!("{ends:?} refuted, planned and left");
    assert!(ends.iter().all(|&count| count > 0) && ends[2] < ends[0].min(ends[1]), "{ends:?}");
}

#[test]
fn small_puzzles_get_the_bound_and_the_par_of_the_lattice() {
    equal_the_lattice(20_000);
}

#[test]
#[ignore = "takes minutes"]
fn in_full_small_puzzles_get_the_bound_and_the_par_of_the_lattice() {
    equal_the_lattice(2_000_000);
}
