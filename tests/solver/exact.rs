//! Par with a hand: against exhaustive search, and by symmetry where chains are too long for that.

use zuma::{Chain, Color, Hand, Method, Puzzle};

use crate::case_files;
use crate::check::{agrees_with_oracle, assert_some_of_each, par, settled, solver};
use crate::draw::{Draw, hand_in, hand_of};
use crate::size::size;

/// Holds `auto` against the oracle on puzzles that must include some of each outcome.
fn hold_auto(puzzles: impl Iterator<Item = Puzzle>) {
    let mut solver = solver(Method::Auto);
    let mut counts = [0; 2];
    puzzles.for_each(|puzzle| counts[usize::from(agrees_with_oracle(&mut solver, &puzzle))] += 1);
    assert_some_of_each(counts);
}

fn two_color_puzzles(most_balls: usize) -> impl Iterator<Item = Puzzle> {
    let colors: Vec<_> = Color::all().collect();
    let triples = (0..125)
        .map(|code| [code % 5, code / 5 % 5, code / 25])
        .filter(|counts| counts.iter().sum::<usize>() <= 4);
    let hands: Vec<_> = triples
        .map(|counts| hand_of(&[0, 1, 2].map(|i| vec![colors[i]; counts[i]]).concat()))
        .collect();
    // The bits below the highest one spell the chain.
    (1..2_usize << most_balls).flat_map(move |code| {
        let balls: Vec<_> = (0..code.ilog2()).map(|i| colors[code >> i & 1]).collect();
        hands.clone().into_iter().map(move |hand| Puzzle::new(Chain::new(&balls).unwrap(), hand))
    })
}

fn knot_mutations(count: usize, most_balls: usize) -> impl Iterator<Item = Puzzle> {
    let (knots, mut draw) = (case_files::load("knots"), Draw::new(count as u64));
    (0..count).map(move |i| draw.mutate(&knots[i % knots.len()].puzzle, most_balls))
}

fn built_knots(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut draw = Draw::new(count as u64);
    (0..count).map(move |_| draw.knot())
}

fn any_rules(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut draw = Draw::new(count as u64);
    (0..count).map(move |i| draw.any_rules(if i % 16 == 0 { 4 } else { 3 }))
}

#[test]
fn auto_is_exact_on_two_color_chains() {
    hold_auto(two_color_puzzles(size(6, 7)));
}

#[test]
fn auto_is_exact_on_mutated_knots() {
    hold_auto(knot_mutations(size(180, 600), 3).chain(knot_mutations(size(6, 60), 4)));
}

#[test]
fn auto_is_exact_on_built_knots() {
    hold_auto(built_knots(size(100, 200)));
}

#[test]
fn auto_is_exact_on_very_long_runs() {
    let mut draw = Draw::new(6);
    hold_auto((0..size(300, 1500)).map(|_| {
        let mut puzzle = draw.small(3);
        let mut balls = puzzle.chain.to_vec();
        let at = draw.between(0, balls.len());
        balls.splice(at..at, vec![draw.color(2); draw.between(8, 45)]);
        puzzle.chain = Chain::new(&balls).unwrap();
        puzzle
    }));
}

#[test]
fn auto_is_exact_under_all_rules() {
    hold_auto(any_rules(size(2000, 4000)));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_auto_is_exact_on_two_color_chains() {
    hold_auto(two_color_puzzles(12));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_auto_is_exact_on_mutated_knots() {
    hold_auto(knot_mutations(10_000, 4));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_auto_is_exact_on_built_knots() {
    hold_auto(built_knots(10_000));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_auto_is_exact_under_all_rules() {
    hold_auto(any_rules(1_000_000));
}

#[test]
fn auto_and_astar_agree_with_bfs() {
    let mut draw = Draw::new(1);
    let [mut auto, mut astar, mut bfs] = [Method::Auto, Method::Astar, Method::Bfs].map(solver);
    for i in 0..size(600, 1500) {
        let puzzle =
            if i % 2 == 0 { draw.small(4 + usize::from(i % 16 == 0)) } else { draw.any_rules(3) };
        let best = settled(&mut bfs, &puzzle);
        assert_eq!(settled(&mut auto, &puzzle), best, "{puzzle:?}");
        assert_eq!(settled(&mut astar, &puzzle), best, "{puzzle:?}");
    }
}

#[test]
fn unlimited_colors_give_the_par_of_enough_balls() {
    let mut draw = Draw::new(2);
    let [mut auto, mut astar] = [Method::Auto, Method::Astar].map(solver);
    for _ in 0..200 {
        let chain = draw.chain(7, 3, 3);
        let enough =
            par(&mut auto, &Puzzle::new(chain.clone(), "R14Y14B14".parse::<Hand>().unwrap()));
        let unlimited = Puzzle::new(chain, "R*Y*B14".parse::<Hand>().unwrap());
        assert_eq!((par(&mut auto, &unlimited), par(&mut astar, &unlimited)), (enough, enough));
    }
}

#[test]
fn mirroring_the_chain_and_renaming_colors_keeps_par() {
    let (mut draw, mut solver) = (Draw::new(3), solver(Method::Auto));
    let mut counts = [0; 2];
    for length in (8..120).chain(8..60) {
        let (puzzle, shift) = (draw.long(length), draw.between(1, 7) as u8);
        let rename = |color: Color| Color::new((color.number() * 3 + shift) % 8).unwrap();
        let mut hand = Hand::default();
        Color::all().for_each(|color| {
            hand.set_count(rename(color), hand_in(&puzzle).count(color)).unwrap()
        });
        let mirrored: Vec<_> = puzzle.chain.iter().rev().map(|&ball| rename(ball)).collect();
        let twin = Puzzle::new(Chain::new(&mirrored).unwrap(), hand);
        let shots = par(&mut solver, &puzzle);
        assert_eq!(shots, par(&mut solver, &twin), "{puzzle:?}");
        counts[usize::from(shots.is_some())] += 1;
    }
    assert_some_of_each(counts);
}

#[test]
fn larger_hand_never_raises_par() {
    let (mut draw, mut solver) = (Draw::new(4), solver(Method::Auto));
    let mut falls = 0;
    for length in 8..80 {
        let mut puzzle = draw.long(length);
        let mut before = usize::MAX;
        for _ in 0..6 {
            let now = par(&mut solver, &puzzle).unwrap_or(usize::MAX);
            assert!(now <= before, "{puzzle:?}");
            falls += usize::from(now < before && before != usize::MAX);
            let (mut hand, color) = (hand_in(&puzzle), draw.color(7));
            hand.set_count(color, hand.count(color) + 1).unwrap();
            (puzzle.supply, before) = (hand.into(), now);
        }
    }
    assert!(falls > 0, "the hands are so tight that a ball more can matter");
}

#[test]
fn knot_inside_a_long_chain_is_proven() {
    let (mut draw, mut solver) = (Draw::new(5), solver(Method::Auto));
    for case in case_files::load("knots").iter().filter(|case| case.puzzle.chain.len() > 22) {
        let mut puzzle = case.puzzle.clone();
        let mut balls = draw.chain(100, 5, 3).to_vec();
        let at = draw.between(0, balls.len());
        balls.splice(at..at, puzzle.chain.iter().copied());
        puzzle.supply = "R*Y*B*G*W*P*".parse::<Hand>().unwrap().into();
        puzzle.chain = Chain::new(&balls).unwrap();
        let forwards = par(&mut solver, &puzzle);
        balls.reverse();
        puzzle.chain = Chain::new(&balls).unwrap();
        assert!(forwards.is_some() && forwards == par(&mut solver, &puzzle), "{puzzle:?}");
    }
}

#[test]
fn par_beyond_255_is_proven() {
    let lone_balls = "RYBGWPOC".repeat(128);
    let puzzle = Puzzle::parse(&lone_balls, "R*Y*B*G*W*P*O*C*").unwrap();
    let mirrored = Puzzle::parse(&"COPWGBYR".repeat(128), "R*Y*B*G*W*P*O*C*").unwrap();
    let mut solver = solver(Method::Auto);
    let shots = par(&mut solver, &puzzle);
    assert!(shots > Some(255) && shots == par(&mut solver, &mirrored));
}
